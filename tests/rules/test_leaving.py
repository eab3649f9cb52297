"""The start, and those who leave."""

from quizkeep.api.game.v1.event_pb2 import (
    ABORT_REASON_NOBODY_CAME,
    DUEL_VERDICT_DEFENDER_WINS,
    PHASE_CONQUEST,
)
from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_NUMERIC, STAKE_MARKS
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_LEFT
from quizkeep.api.game.v1.setup_pb2 import BOT_LEVEL_EASY, MODE_CAMPAIGN, MODE_ONE_ON_ONE
from tests.rules.scenarios import BLUE, EXACT, GREEN, RED, RIGHT, opened, started, war


def test_a_match_starts_when_every_human_has_connected():
    game = opened(bots={GREEN: BOT_LEVEL_EASY}).connect(RED)
    assert not game.every("started")

    assert game.connect(BLUE).every("started")


def test_a_match_starts_after_15_seconds_if_at_least_one_has_connected():
    game = opened().connect(RED).wait(14_999)
    assert not game.every("started")

    assert game.wait(1).every("started")


def test_a_match_to_which_nobody_comes_is_abandoned_without_having_started():
    game = opened(bots={GREEN: BOT_LEVEL_EASY}).wait(15_000)

    assert game.last("aborted").reason == ABORT_REASON_NOBODY_CAME
    assert not game.every("started")


def test_a_match_that_is_resigned_before_the_start_still_starts_before_it_ends():
    game = opened(MODE_ONE_ON_ONE).connect(RED).resign(RED)

    assert [event.WhichOneof("kind") for event in game.news] == ["seat_out", "started", "finished"]


def test_a_repeated_connect_or_disconnect_changes_nothing():
    assert not war().connect(RED).news
    assert not war().disconnect(RED, RED).news


def test_a_player_leaves_by_resigning():
    game = war().resign(BLUE)

    out = game.last("seat_out")
    assert (out.seat, out.status, out.resigned) == (BLUE, SEAT_STATUS_LEFT, True)
    with game.refuses("SEAT_OUT"):
        game.resign(BLUE)


def test_a_player_leaves_after_120_seconds_without_a_connection():
    game = war().wait(500).disconnect(BLUE).wait(119_999)
    assert not game.every("seat_out")

    out = game.wait(1).last("seat_out")
    assert (out.seat, out.status, out.resigned) == (BLUE, SEAT_STATUS_LEFT, False)


def test_a_player_who_never_comes_leaves_120_seconds_after_the_opening():
    assert opened().connect(RED, BLUE).wait(120_000).last("seat_out").seat == GREEN


def test_coming_back_starts_the_120_seconds_afresh():
    game = war().disconnect(BLUE).wait(100_000).connect(BLUE).disconnect(BLUE).wait(100_000)

    assert not game.every("seat_out")


def test_time_during_which_the_service_was_down_is_no_absence():
    game = war().disconnect(BLUE).wait(100_000).outage(500_000).wait(3_000 + 19_999)
    assert not game.every("seat_out")

    assert game.wait(1).every("seat_out")


def test_a_leavers_lands_stay_on_the_map_and_can_be_attacked():
    game = war().resign(BLUE).attack(3).answers(red=RIGHT)

    assert (game.lands_of(BLUE), game.land(3).seat) == ([4, 5, 10], RED)


def test_a_leaver_counts_as_silent_even_on_a_question_already_answered():
    game = war().attack(3).move(BLUE, option=RIGHT).resign(BLUE).answers(red=RIGHT)

    assert game.land(3).seat == RED


def test_a_leaver_ranks_below_other_silent_players():
    for seed in range(10):
        assert started(seed=seed).move(RED, number=EXACT).resign(RED).answers().ranking()[-1] == RED


def test_a_leaver_is_never_waited_for():
    assert war().attack(3).move(RED, option=RIGHT).resign(BLUE).every("question_closed")
    assert war().resign(BLUE).attack(3).move(RED, option=RIGHT).every("question_closed")


def test_a_leavers_siege_ends():
    game = war(green="castle:8").attack(8).move(RED, option=RIGHT).time_out().resign(RED).skip_pause()

    assert (game.holding(8).towers, game.mover, game.state.attack) == (2, BLUE, None)


def test_a_defender_can_still_win_the_duel_that_the_attacker_left():
    game = war().attack(3).resign(RED).answers(blue=RIGHT)

    assert game.last("duel_decided").verdict == DUEL_VERDICT_DEFENDER_WINS


def test_a_leavers_repair_ends():
    on_a_question = war(red="castle:1/1").repair().resign(RED).skip_pause()
    in_a_pause = war(red="castle:1/1").repair().move(RED, option=RIGHT).resign(RED).skip_pause()

    assert (on_a_question.holding(1).towers, on_a_question.mover) == (1, BLUE)
    assert (in_a_pause.holding(1).towers, in_a_pause.mover) == (2, BLUE)


def test_a_leavers_picks_are_made_by_lot():
    game = started().answers(red=EXACT, blue=1).resign(RED)

    assert [(pick.seat, pick.by_lot) for pick in game.every("land_picked")] == [(RED, True)] * 2
    assert game.mover == BLUE
    assert (game.pick().prompt.kind, game.prompt.seats) == (PROMPT_KIND_NUMERIC, [BLUE, GREEN])


def test_a_leavers_castle_is_placed_by_lot():
    game = started(MODE_CAMPAIGN)
    leaver = game.mover

    castle = game.resign(leaver).last("castle_placed")

    assert (castle.seat, castle.by_lot) == (leaver, True)


def test_a_leaver_marks_nothing():
    game = started(MODE_CAMPAIGN).play_to(PHASE_CONQUEST)
    leaver = game.mover

    assert game.resign(leaver).pick().pick().prompt.stake == STAKE_MARKS
    assert leaver not in {mark.seat for mark in game.play_until().every("land_marked")}


def test_a_leavers_war_turns_are_skipped():
    game = war().resign(RED)

    assert game.mover == BLUE
    assert game.pass_turns(2).mover == BLUE
