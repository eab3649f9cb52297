"""50:50 and the audience."""

import pytest

from quizkeep.api.game.v1.prompt_pb2 import HINT_AUDIENCE, HINT_FIFTY_FIFTY, HINT_UNSPECIFIED
from quizkeep.api.game.v1.setup_pb2 import MODE_CAMPAIGN
from tests.rules.scenarios import BLUE, GREEN, RED, RIGHT, WRONG, started, war

BOTH = [HINT_FIFTY_FIFTY, HINT_AUDIENCE]


def test_every_player_who_is_asked_has_the_same_two_hints():
    game = war().attack(3)

    assert [game.view(seat).prompt.hints for seat in (RED, BLUE, GREEN)] == [BOTH, BOTH, []]


def test_each_hint_can_be_used_once_a_match():
    game = war().attack(3).move(RED, hint=HINT_FIFTY_FIFTY).answers().attack(2)

    assert [game.view(seat).prompt.hints for seat in (RED, BLUE)] == [[HINT_AUDIENCE], BOTH]
    with game.refuses("HINT_UNAVAILABLE"):
        game.move(RED, hint=HINT_FIFTY_FIFTY)


@pytest.mark.parametrize(
    "arrive",
    [
        pytest.param(started, id="before the war"),
        pytest.param(war, id="while choosing a target"),
        pytest.param(lambda: war().attack(3).move(RED, option=WRONG), id="after answering"),
        pytest.param(lambda: war().attack(3).answers(red=RIGHT, blue=RIGHT), id="in a tie-break"),
        pytest.param(lambda: war().attack(3).move(RED, hint=HINT_FIFTY_FIFTY), id="after another hint"),
        pytest.param(lambda: war(MODE_CAMPAIGN).attack(3), id="in the campaign"),
    ],
)
def test_there_is_no_hint(arrive):
    game = arrive()

    assert not game.view(RED).prompt.hints
    with game.refuses("HINT_UNAVAILABLE"):
        game.move(RED, hint=HINT_AUDIENCE)


def test_a_leaver_is_offered_no_hint():
    assert not war().attack(3).resign(RED).view(RED).prompt.hints


def test_a_watcher_cannot_use_a_hint():
    game = war().attack(3)

    with game.refuses("NOT_YOUR_TURN"):
        game.move(GREEN, hint=HINT_AUDIENCE)


@pytest.mark.parametrize("hint", [HINT_UNSPECIFIED, 99])
def test_there_are_no_other_hints(hint):
    game = war().attack(3)

    with game.refuses("HINT_UNAVAILABLE"):
        game.move(RED, hint=hint)


def test_hints_work_in_a_repair():
    assert war(red="castle:1/2").repair().move(RED, hint=HINT_AUDIENCE).every("hint_used")


def test_only_that_player_sees_the_result():
    game = war().attack(3)
    rivals = [game.seen_by(BLUE), game.seen_by(GREEN)]

    game.move(RED, hint=HINT_FIFTY_FIFTY)

    assert game.view(RED).own_hint == game.last("hint_used")
    assert [game.seen_by(BLUE), game.seen_by(GREEN)] == rivals


def test_the_timer_runs_on():
    game = war().attack(3).wait(19_000).move(RED, hint=HINT_AUDIENCE)

    assert game.wait(1_250).every("question_closed")


def test_fifty_fifty_removes_two_wrong_options():
    uses = [war(seed=seed).attack(3).move(RED, hint=HINT_FIFTY_FIFTY).last("hint_used") for seed in range(20)]

    assert {tuple(used.removed_options) for used in uses} == {(0, 1), (0, 3), (1, 3)}


def test_the_audience_shows_the_percents_frozen_into_the_deck():
    used = war().attack(3).move(RED, hint=HINT_AUDIENCE).last("hint_used")

    assert (used.audience_percents, used.removed_options) == ([10, 15, 70, 5], [])


def test_an_answer_after_a_hint_says_so_and_can_be_left_out_of_the_audiences_votes():
    game = war().attack(3).move(RED, hint=HINT_AUDIENCE).answers(red=RIGHT, blue=WRONG)

    assert [answer.hint for answer in game.last("question_closed").answers] == [
        HINT_AUDIENCE,
        HINT_UNSPECIFIED,
    ]
