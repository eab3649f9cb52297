"""Questions, answers, and the time that they take."""

import pytest

from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_NUMERIC
from quizkeep.api.game.v1.setup_pb2 import MODE_CAMPAIGN
from quizkeep.game.rules import due_at_ms
from tests.rules.scenarios import BLUE, EXACT, GREEN, RED, RIGHT, T0, WRONG, started, war


def rights(game):
    return {answer.seat for answer in game.last("question_closed").answers if answer.right}


def test_everyone_asked_a_numeric_question_answers_at_once():
    game = started()

    assert game.prompt.kind == PROMPT_KIND_NUMERIC
    assert game.prompt.seats == [RED, BLUE, GREEN]


def test_the_smaller_distance_ranks_higher():
    game = started().answers(red=EXACT + 9, blue=EXACT - 20, green=EXACT - 3)

    assert game.ranking() == [GREEN, RED, BLUE]
    assert [answer.rank for answer in game.last("question_closed").answers] == [1, 2, 3]


@pytest.mark.parametrize("seed", range(5))
def test_at_equal_distance_the_faster_answer_ranks_higher(seed):
    game = started(seed=seed).answers(blue=EXACT + 5, green=EXACT - 5, red=EXACT + 5)

    assert game.ranking() == [BLUE, GREEN, RED]


def test_silence_ranks_below_every_answer_even_where_the_key_is_near_zero():
    assert started().answers(blue=-(10**15), green=10**15).ranking() == [GREEN, BLUE, RED]


def test_what_is_still_equal_is_settled_by_lot():
    assert len({tuple(started(seed=seed).answers().ranking()) for seed in range(40)}) == 6


def test_three_answers_in_the_same_instant_are_all_accepted_and_ranked_by_lot():
    winners = set()
    for seed in range(20):
        game = started(seed=seed).move(RED, number=7).move(BLUE, number=7).move(GREEN, number=7)
        assert [answer.number for answer in game.last("question_closed").answers] == [7, 7, 7]
        winners.add(game.ranking()[0])

    assert winners == {RED, BLUE, GREEN}


@pytest.mark.parametrize("number", [10**15 + 1, -(10**15) - 1, -(2**63)])
def test_answers_lie_within_ten_to_the_fifteenth(number):
    game = started()

    with game.refuses("ILLEGAL_MOVE"):
        game.move(RED, number=number)


def test_a_numeric_answer_is_right_when_it_is_exact_or_ranks_first():
    assert rights(started().answers(red=EXACT, blue=EXACT, green=EXACT + 1)) == {RED, BLUE}
    assert rights(started().answers(red=5, blue=6)) == {BLUE}


def test_silence_is_never_right():
    assert rights(started().answers()) == set()


def test_a_choice_question_has_four_options_and_one_is_right():
    right = [option for option in range(4) if rights(war().attack(3).answers(red=option))]

    assert right == [RIGHT]


@pytest.mark.parametrize(
    "move", [{"option": -1}, {"option": 4}, {"number": 2}, {"land": 3}, {"repair": {}}, {}]
)
def test_a_choice_question_takes_only_one_of_its_options(move):
    game = war().attack(3)

    with game.refuses("ILLEGAL_MOVE"):
        game.move(RED, **move)


def test_all_see_the_options_in_one_order_and_the_words_in_their_own_language():
    game = war().attack(3)

    red, blue = (game.view(seat).prompt.question for seat in (RED, BLUE))
    assert red.options == blue.options == list("abcd")
    assert (red.text, blue.text) == ("c0 in en?", "c0 in ro?")


def test_silence_counts_as_wrong_even_when_the_first_option_is_right():
    game = war()
    with game.changing_the_deck() as deck:
        deck.choice[0].right_option = 0

    assert rights(game.attack(3).answers(red=0)) == {RED}


def test_answers_are_final():
    game = war().attack(3).move(RED, option=WRONG)

    with game.refuses("ALREADY_MOVED"):
        game.move(RED, option=RIGHT)
    game.move(BLUE, option=WRONG)
    with game.refuses("ALREADY_MOVED"):
        game.move(RED, option=RIGHT)


def test_a_question_closes_when_all_who_were_asked_have_answered():
    game = war().attack(3).move(RED, option=WRONG)
    assert not game.every("question_closed")

    assert game.move(BLUE, option=WRONG).every("question_closed")


def test_a_question_closes_at_its_deadline_once_the_lag_cap_has_been_waited_out():
    game = started().wait(15_249)
    assert not game.send(tick={}).news

    assert game.wait(1).every("question_closed")


def test_players_who_are_not_asked_watch():
    game = war().attack(3)

    assert game.view(GREEN).prompt.question.text
    with game.refuses("NOT_YOUR_TURN"):
        game.move(GREEN, option=RIGHT)


def test_no_question_comes_twice_in_a_match():
    game = started(MODE_CAMPAIGN).play_until()

    asked = [event.prompt_opened.question.question_id for event in game.seen_by(RED)]
    asked = [question_id for question_id in asked if question_id]
    assert len(asked) == len(set(asked)) > 30


def test_the_timers_are_20_15_10_and_15_seconds():
    prompts = [war().attack(3).prompt, started().prompt, started().answers().prompt, war().prompt]

    assert [prompt.deadline_ms - prompt.opened_at_ms for prompt in prompts] == [
        20_000,
        15_000,
        10_000,
        15_000,
    ]


def test_there_are_three_seconds_to_look_at_a_result():
    game = war().attack(3).move(RED, option=WRONG).move(BLUE, option=WRONG)

    assert game.last("paused").until_ms == due_at_ms(game.state) == T0 + 3_000
    assert not game.wait(2_999).prompt
    assert game.wait(1).prompt


def test_a_pause_of_nothing_goes_straight_on():
    game = war(timers__result_ms=0).attack(3).move(RED, option=WRONG).move(BLUE, option=WRONG)

    assert game.mover == BLUE


def test_a_prompt_opened_by_a_slow_tick_has_its_whole_timer():
    game = started()
    game.now += 60_000

    game.send(tick={})

    assert due_at_ms(game.state) == game.now + 3_000


def test_a_player_on_a_slow_link_wins_a_tie_by_being_quicker():
    game = started().wait(1_000).move(RED, number=EXACT)

    game.wait(150).move(BLUE, number=EXACT, round_trip_ms=200).answers()

    assert game.ranking() == [BLUE, RED, GREEN]


@pytest.mark.parametrize(
    ("after_ms", "round_trip_ms", "credit_ms"),
    [(1_000, 80, 80), (1_000, 9_000, 250), (30, 80, 30), (30, -80, 0)],
)
def test_the_lag_credit_is_the_least_of_the_round_trip_the_cap_and_the_raw_time(
    after_ms, round_trip_ms, credit_ms
):
    answer = started().wait(after_ms).move(RED, number=1, round_trip_ms=round_trip_ms).last("answered").answer

    assert (answer.raw_ms, answer.lag_credit_ms, answer.time_ms) == (
        after_ms,
        credit_ms,
        after_ms - credit_ms,
    )


def test_the_delay_in_sending_a_prompt_is_in_nobodys_time():
    assert started().wait(1_000).move(RED, number=1, send_delay_ms=40).last("answered").answer.raw_ms == 960


def test_an_answer_is_late_when_its_time_after_the_credit_exceeds_the_timer():
    game = started().wait(15_100)

    game.move(RED, number=1, round_trip_ms=100).move(BLUE, number=EXACT, round_trip_ms=99)

    assert [answered.seat for answered in game.every("answered")] == [RED]
    assert game.last("answer_late").late_by_ms == 1
    assert rights(game.answers()) == {RED}


def test_only_the_first_late_answer_is_recorded():
    game = started().wait(15_100).move(RED, number=1)

    with game.refuses("TOO_LATE"):
        game.move(RED, number=1, round_trip_ms=250)
    game.time_out()
    with game.refuses("TOO_LATE"):
        game.move(RED, number=1)


def test_a_late_answer_never_lands_on_the_next_question():
    game = war(blue="castle:3").attack(3)
    first = game.prompt.id
    game.answers(red=RIGHT)

    game.move(BLUE, prompt_id=first, option=RIGHT)

    assert [event.WhichOneof("kind") for event in game.news] == ["answer_late"]
    with game.refuses("TOO_LATE"):
        game.move(BLUE, prompt_id=first, option=RIGHT)
    assert game.move(BLUE, option=WRONG).last("answered").prompt_id == first + 1


def test_the_late_answer_that_cost_a_player_their_castle_is_recorded():
    game = war(blue="castle:3/1").attack(3)
    question = game.prompt.id

    game.answers(red=RIGHT).move(BLUE, prompt_id=question, option=RIGHT)

    assert game.last("answer_late").late_by_ms == 3_250


def test_a_late_pick_is_refused():
    game = started().answers().wait(10_001)

    with game.refuses("TOO_LATE"):
        game.pick()


def test_a_move_for_a_prompt_that_is_not_open_is_stale():
    game = war().pass_turns(2)

    for prompt_id in (2, 99):
        with game.refuses("STALE_PROMPT"):
            game.move(RED, prompt_id=prompt_id, option=RIGHT)
