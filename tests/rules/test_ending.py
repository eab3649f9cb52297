"""The end, the places and final ties."""

import pytest

from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_OPERATOR
from quizkeep.api.game.v1.prompt_pb2 import HINT_AUDIENCE, STAKE_FINAL_TIE
from quizkeep.api.game.v1.result_pb2 import (
    EMBLEM_SKULL,
    EMBLEM_STAR,
    EMBLEM_UNSPECIFIED,
    SEAT_STATUS_ELIMINATED,
    SEAT_STATUS_LEFT,
    Feats,
)
from quizkeep.api.game.v1.setup_pb2 import BOT_LEVEL_EASY, MODE_CAMPAIGN, MODE_ONE_ON_ONE, MODE_SHORT
from quizkeep.game.rules import due_at_ms
from tests.rules.scenarios import BLUE, EXACT, GREEN, RED, RIGHT, T0, WRONG, opened, started, war


def after_the_war(mode=MODE_SHORT, red="castle:1 2 6 7 11", blue="castle:5 3 4 9 10", **options):
    """By default all three have 1800."""
    return war(mode, red=red, blue=blue, round=6, **options).pass_turns(3)


def results(game):
    return [(standing.seat, standing.score, standing.emblem) for standing in game.last("finished").standings]


def test_the_match_ends_after_the_last_war_round_and_the_higher_score_ranks_higher():
    game = war(blue="castle:5 3 4 10@250", round=6).pass_turns(2)
    assert not game.state.over

    game.attack(7).move(GREEN, option=WRONG).move(RED, option=WRONG)

    assert game.places == [GREEN, BLUE, RED]
    assert [(game.standing(seat).place, game.standing(seat).score) for seat in game.places] == [
        (1, 2200),
        (2, 1650),
        (3, 1600),
    ]
    assert game.last("finished").reached_war


def test_the_last_turn_is_played_to_its_end():
    game = war(red="castle:7", round=6).pass_turns(2).attack(7).answers(green=RIGHT)

    assert not game.state.over


def test_leaving_the_last_duel_does_not_rob_its_defender():
    game = war(blue="castle:5", round=6).pass_turns(2).attack(7).resign(GREEN).answers(red=RIGHT)

    assert results(game)[0] == (RED, 1650, 0)


def test_the_match_ends_at_once_when_one_player_has_taken_every_castle():
    game = war(MODE_ONE_ON_ONE, blue="castle:3/1").attack(3).move(RED, option=RIGHT).move(BLUE, option=WRONG)

    assert game.places == [RED, BLUE]


def test_the_match_ends_at_once_when_only_one_is_still_playing():
    assert war().attack(3).resign(GREEN).resign(BLUE).places[0] == RED


@pytest.mark.parametrize("mode", [MODE_SHORT, MODE_CAMPAIGN])
@pytest.mark.parametrize(("answers", "places"), [({"red": 1}, [RED, BLUE]), ({"blue": 1}, [BLUE, RED])])
def test_equal_scores_are_settled_by_a_numeric_question_that_gives_no_points(mode, answers, places):
    game = after_the_war(mode, red="castle:1 2 6 7", blue="castle:5 3 4 10")
    assert (game.prompt.stake, game.prompt.seats) == (STAKE_FINAL_TIE, [RED, BLUE])

    game.answers(**answers)

    assert results(game) == [(GREEN, 2200, 0), (places[0], 1600, 0), (places[1], 1600, 0)]


def test_places_are_never_shared_even_if_the_tied_stay_silent():
    game = after_the_war().answers().answers()

    assert [standing.place for standing in game.last("finished").standings] == [1, 2, 3]


def test_a_standard_three_way_tie_takes_one_question_for_first_place_and_one_for_second():
    game = after_the_war().answers(green=EXACT, red=EXACT + 1, blue=EXACT + 2)
    assert game.prompt.seats == [RED, BLUE]

    game.answers(blue=EXACT, red=EXACT + 1)

    assert results(game) == [(GREEN, 1800, 0), (BLUE, 1800, 0), (RED, 1800, 0)]


def test_a_campaigns_three_way_tie_takes_one_question_and_gives_20_and_a_star_10_and_a_skull():
    game = after_the_war(MODE_CAMPAIGN).answers(green=EXACT, red=EXACT + 1, blue=EXACT + 2)

    assert results(game) == [
        (GREEN, 1820, EMBLEM_STAR),
        (RED, 1810, EMBLEM_UNSPECIFIED),
        (BLUE, 1800, EMBLEM_SKULL),
    ]


@pytest.mark.parametrize("mode", [MODE_SHORT, MODE_CAMPAIGN])
def test_whoever_leaves_a_final_tie_break_drops_out_of_it(mode):
    game = after_the_war(mode).move(RED, number=EXACT).resign(RED).answers(green=1, blue=0)

    assert results(game) == [(GREEN, 1800, 0), (BLUE, 1800, 0), (RED, 1800, 0)]


def test_a_tie_between_two_ends_when_one_of_them_leaves():
    game = after_the_war(red="castle:1 2 6 7", blue="castle:5 3 4 10").resign(RED)

    assert game.places == [GREEN, BLUE, RED]


def test_the_eliminated_rank_below_those_playing_and_leavers_below_everyone():
    game = war(blue="castle:3/1").attack(3).answers(red=RIGHT).resign(GREEN)

    assert game.scores[GREEN] > game.scores[BLUE]
    assert game.places == [RED, BLUE, GREEN]


def test_whoever_was_eliminated_later_ranks_higher():
    for seed in range(6):
        game = (
            war(blue="castle:3/1", green="castle:12/1", seed=seed).attack(3).answers(red=RIGHT).pass_turns()
        )

        assert game.attack(12).answers(red=RIGHT).places == [RED, GREEN, BLUE]


def test_whoever_left_later_ranks_higher_whatever_the_scores():
    assert war().resign(GREEN).resign(BLUE).places == [RED, BLUE, GREEN]


def test_of_those_who_left_together_the_higher_score_ranks_higher():
    for seed in range(6):
        assert war(seed=seed).disconnect(BLUE, GREEN).wait(120_000).places == [RED, GREEN, BLUE]


def test_those_who_left_together_with_equal_scores_are_ranked_by_lot():
    level = {"red": "castle:1 2 6 7 11", "blue": "castle:5 3 4 9 10"}
    games = [war(**level, seed=seed).disconnect(BLUE, GREEN).wait(120_000) for seed in range(10)]

    assert {tuple(game.places) for game in games} == {(RED, BLUE, GREEN), (RED, GREEN, BLUE)}


def test_a_leaver_whose_castle_falls_is_still_a_leaver():
    game = war(blue="castle:3/1").resign(BLUE).attack(3).answers(red=RIGHT).resign(GREEN)

    assert (game.standing(BLUE).status, game.standing(BLUE).score) == (SEAT_STATUS_LEFT, 0)


def test_an_eliminated_player_has_finished_and_may_go_without_becoming_a_leaver():
    game = war(blue="castle:3/1").attack(3).answers(red=RIGHT).disconnect(BLUE)

    with game.refuses("SEAT_OUT"):
        game.resign(BLUE)
    assert game.play_until().standing(BLUE).status == SEAT_STATUS_ELIMINATED


def test_a_castle_not_yet_placed_scores_nothing():
    game = started(MODE_ONE_ON_ONE).answers(red=EXACT).pick().resign(RED)

    assert results(game) == [(BLUE, 0, 0), (RED, 1000, 0)]
    assert not game.last("finished").reached_war


@pytest.mark.parametrize("in_a_pause", [False, True])
def test_a_match_that_no_human_still_plays_is_played_out_at_once(in_a_pause):
    game = started(bots={BLUE: BOT_LEVEL_EASY, GREEN: BOT_LEVEL_EASY})
    game.play_until(lambda game: game.every("paused" if in_a_pause else "answered"))
    left_at_ms = game.wait(1).now

    game.resign(RED).play_until()

    assert game.last("finished").reached_war
    assert game.now == left_at_ms > T0


def test_standings_count_right_answers_and_feats():
    game = war(red="castle:1/2 2 6 7", blue="castle:3/2", order=[[RED, GREEN]] * 6)
    game.attack(8).answers(red=RIGHT, green=RIGHT).answers(red=EXACT)
    game.attack(8).move(RED, hint=HINT_AUDIENCE).answers(red=RIGHT)
    game.repair().answers(red=RIGHT).pass_turns()
    game.attack(3).answers(red=RIGHT).answers(red=RIGHT).resign(GREEN)

    standing = game.standing(RED)
    assert (standing.player_id, standing.right_answers) == ("red", 6)
    assert standing.feats == Feats(
        lands_taken=1,
        lands_defended=1,
        towers_felled=2,
        castles_taken=1,
        towers_repaired=1,
        exact_answers=1,
        tie_breaks_won=1,
        hints_used=1,
    )


@pytest.mark.parametrize("arrive", [opened, war])
def test_any_live_match_can_be_aborted_and_then_nothing_more_happens(arrive):
    game = arrive().send(abort=ABORT_REASON_OPERATOR)

    assert game.last("aborted").reason == ABORT_REASON_OPERATOR
    assert due_at_ms(game.state) is None
    assert not game.disconnect(RED).news
    with game.refuses("MATCH_OVER"):
        game.resign(RED)
