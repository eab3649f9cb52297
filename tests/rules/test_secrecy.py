"""What a seat and a spectator see, and how a view follows the match."""

import pytest

from quizkeep.api.game.v1.event_pb2 import PHASE_CONQUEST, Event
from quizkeep.api.game.v1.prompt_pb2 import HINT_AUDIENCE
from quizkeep.api.game.v1.setup_pb2 import BOT_LEVEL_HARD, MODE_CAMPAIGN, MODE_ONE_ON_ONE, MODE_SHORT
from quizkeep.api.game.v1.view_pb2 import Update, View
from quizkeep.game.rules import Seated, Secrecy, Spectator, advance
from tests.rules.scenarios import BLUE, GREEN, RED, RIGHT, WRONG, started, war


def test_until_the_reveal_a_player_learns_only_that_a_rival_has_answered():
    one = war().attack(3).wait(500).move(BLUE, option=RIGHT, round_trip_ms=90)
    other = war().attack(3).move(BLUE, hint=HINT_AUDIENCE).wait(7_000).move(BLUE, option=WRONG)

    assert one.seen_by(RED) == other.seen_by(RED)
    assert [seat.answered for seat in one.view(RED).seats] == [False, True, False]
    assert one.view(BLUE).own_answer.option == RIGHT


def test_the_reveal_shows_everyone_the_key_and_every_answer():
    reveal = war().attack(3).move(RED, option=1).move(BLUE, option=RIGHT).view(GREEN).reveal

    assert (reveal.prompt.question.text, reveal.closed.right_option) == ("c0 in ro?", RIGHT)
    assert [answer.option for answer in reveal.closed.answers] == [1, RIGHT]
    assert reveal.duel.attack.land == 3


def test_nothing_that_a_seat_sees_depends_on_the_key_or_a_later_question():
    one, other = war(), war()
    with other.changing_the_deck() as deck:
        deck.choice[0].right_option = WRONG
        deck.choice[0].audience_percents.reverse()
        deck.choice[1].wordings["en"].text = "Something else?"

    assert one.attack(3).seen_by(RED) == other.attack(3).seen_by(RED)


def questions_read(game, seat):
    prompts = (event.prompt_opened for event in game.seen_by(seat))
    return [prompt.question.question_id for prompt in prompts if prompt.HasField("question")]


def test_a_player_who_resigns_against_bots_reads_none_of_the_questions_that_they_go_on_to():
    game = started(bots={BLUE: BOT_LEVEL_HARD, GREEN: BOT_LEVEL_HARD}).resign(RED).play_until()

    assert len(game.every("question_closed")) > 10
    assert questions_read(game, RED) == ["n0"]


def test_a_player_who_has_left_reads_no_more_questions_and_the_others_do():
    game = war().attack(3).resign(GREEN).answers().attack()

    assert (questions_read(game, GREEN), questions_read(game, RED)) == (["c0"], ["c0", "c1"])


def test_an_eliminated_player_reads_on_for_as_long_as_a_human_plays():
    game = war(red="castle:1 2 3 4", blue="castle:5/1", bots={GREEN: BOT_LEVEL_HARD})
    game.attack(5).answers(red=RIGHT, blue=WRONG).play_until(lambda game: game.state.choice_count == 2)

    game.resign(RED).play_until()

    assert not game.state.plays(BLUE)
    assert questions_read(game, BLUE) == ["c0", "c1"]


def spectated(game, language=""):
    return Secrecy.after(game.log).seen(game.log, Spectator(language))


def texts(events):
    return [event.prompt_opened.question.text for event in events if event.prompt_opened.HasField("question")]


def test_until_the_reveal_a_spectator_sees_no_question_no_answer_and_no_hint():
    one, other = war(), war()
    with other.changing_the_deck() as deck:
        deck.choice[0].wordings["en"].text = "Something else?"

    one.attack(3).move(RED, option=RIGHT)
    other.attack(3).move(RED, hint=HINT_AUDIENCE).move(RED, option=WRONG)

    assert spectated(one, "en") == spectated(other, "en")
    assert (texts(spectated(one)), spectated(one)[-1].answered.prompt_id) == ([], one.state.prompt.id)


def test_a_spectator_reads_a_question_as_it_closes_and_earlier_updates_stay_the_same():
    game = war().attack(3).move(RED, option=1)
    before, view = spectated(game, "ro"), View(seat=-1)

    after = spectated(game.move(BLUE, option=RIGHT), "ro")
    advance(view, Update(events=after))

    assert after[: len(before)] == before
    assert (view.reveal.prompt.question.text, view.reveal.closed.right_option) == ("c0 in ro?", RIGHT)


def test_a_spectator_reads_only_the_languages_of_the_table():
    game = war().attack(3).answers()
    with game.changing_the_deck() as deck:
        deck.choice[0].wordings["de"].text = "c0 in de?"

    assert texts(spectated(game, "de")) == ["c0 in en?"]


def test_a_spectator_reads_no_question_that_only_bots_played():
    game = started(bots={BLUE: BOT_LEVEL_HARD, GREEN: BOT_LEVEL_HARD}).resign(RED).play_until()

    assert texts(spectated(game, "en")) == ["n0 in en?"]


def test_the_seed_is_secret_until_the_end():
    game = war().resign(BLUE)
    seed = game.state.setup.seed
    assert not any(seed in event.SerializeToString() for event in game.seen_by(RED))

    assert game.resign(GREEN).view(RED).finished.seed == seed


def test_a_rival_cannot_tell_which_hints_are_spent_from_a_prompt():
    assert not war().attack(3).view(GREEN).prompt.hint_offers


def test_only_its_sender_sees_a_late_answer():
    game = started().wait(15_100).move(RED, number=1)

    assert [Secrecy.after(game.log).visible(game.log[-1], Seated(seat)) for seat in (RED, BLUE)] == [
        game.log[-1],
        None,
    ]


def test_a_public_event_is_passed_on_as_the_very_same_object():
    event = Event(turn_ended={"seat": BLUE})

    assert Secrecy(war().state.setup).visible(event, Seated(RED)) is event


def test_an_event_of_an_unknown_kind_is_hidden():
    assert Secrecy(war().state.setup).visible(Event(scores=[1, 2, 3]), Seated(RED)) is None


def test_every_kind_of_event_is_seen_by_the_seat_that_it_concerns():
    for kind in Event.DESCRIPTOR.oneofs_by_name["kind"].fields:
        assert Secrecy(war().state.setup).visible(Event(**{kind.name: {}}), Seated(RED)), kind.name


def test_marks_show_until_their_question_closes():
    game = started(MODE_CAMPAIGN).play_to(PHASE_CONQUEST).pick().pick().pick()
    assert len(game.view(RED).marks) == 3

    assert not game.time_out().view(RED).marks


@pytest.mark.parametrize("mode", [MODE_SHORT, MODE_ONE_ON_ONE, MODE_CAMPAIGN])
def test_a_view_agrees_with_the_state_after_every_command(mode):
    view = View(seat=RED)
    read = 0

    def check(game):
        nonlocal read
        state = game.state
        advance(view, Secrecy.after(game.log).update(Seated(RED), 0, 0, game.log[read:]))
        read = len(game.log)
        assert list(view.holdings) == [holding for _, holding in sorted(state.board.holdings.items())]
        assert [seat.score for seat in view.seats] == game.scores
        assert (view.phase, view.round) == (state.phase, state.round)
        assert view.prompt.id == (state.prompt.id if state.prompt else 0)
        assert view.deadline_ms == (sum(state.wait) if state.wait else 0)

    check(started(mode, bots={BLUE: BOT_LEVEL_HARD}).play_until(check))
    assert view.finished.standings
