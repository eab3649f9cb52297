"""The campaign's own rule book."""

from itertools import permutations

from quizkeep.api.game.v1.event_pb2 import (
    DUEL_VERDICT_DEFENDER_WINS,
    PHASE_CONQUEST,
    PHASE_FREE_LANDS,
    PHASE_WAR,
)
from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_CHOICE, PROMPT_KIND_MARK
from quizkeep.api.game.v1.setup_pb2 import MODE_CAMPAIGN
from tests.rules.scenarios import BLUE, EXACT, GREEN, RED, RIGHT, WRONG, position, started, war

ALL_ORDERS = sorted(permutations([RED, BLUE, GREEN]))


def conquest(red="castle:1", blue="castle:3", green="castle:13", phase=PHASE_CONQUEST):
    order = ALL_ORDERS if phase == PHASE_CONQUEST else ()
    return position(phase, MODE_CAMPAIGN, red=red, blue=blue, green=green, order=order)


def value(game, land):
    holding = game.holding(land)
    return holding.seat, holding.worth, holding.bonus


def test_players_place_their_castles_one_after_another_in_an_order_drawn_by_lot():
    orders = set()
    for seed in range(40):
        castles = started(MODE_CAMPAIGN, seed=seed).pick(1).pick(5).pick(13).every("castle_placed")
        assert [(castle.land, castle.by_lot) for castle in castles] == [(1, False), (5, False), (13, False)]
        orders.add(tuple(castle.seat for castle in castles))

    assert sorted(orders) == ALL_ORDERS


def test_the_conquest_has_at_most_six_rounds_each_in_a_different_order():
    marks = [mark.seat for mark in started(MODE_CAMPAIGN).play_to(PHASE_FREE_LANDS).every("land_marked")]

    assert sorted(tuple(marks[first : first + 3]) for first in range(0, len(marks), 3)) == ALL_ORDERS


def test_a_mark_follows_the_picking_rule():
    prompt = conquest().prompt

    assert (prompt.kind, prompt.seats, prompt.lands) == (PROMPT_KIND_MARK, [RED], [2, 6])


def test_a_marked_land_no_longer_counts_as_free():
    assert conquest().pick(2).prompt.lands == [4, 8]
    assert conquest(green="castle:13 4 8").pick(2).prompt.lands == [5, 6, 7, 9, 10, 11, 12, 14, 15]


def test_at_the_deadline_a_mark_is_made_by_lot():
    mark = conquest().time_out().last("land_marked")

    assert mark.by_lot and mark.land in (2, 6)


def test_after_the_marks_all_get_the_same_choice_question():
    prompt = conquest().pick(2).pick(4).pick(8).prompt

    assert (prompt.kind, prompt.seats) == (PROMPT_KIND_CHOICE, [RED, BLUE, GREEN])


def test_whoever_is_right_takes_their_marked_land_at_200_and_the_other_marks_lapse():
    game = conquest().pick(2).pick(4).pick(8).answers(red=WRONG, blue=RIGHT, green=RIGHT)

    assert (value(game, 4), value(game, 8)) == ((BLUE, 200, 0), (GREEN, 200, 0))
    assert game.prompt.lands == [2, 6]


def test_the_conquest_ends_early_when_fewer_than_three_lands_are_free():
    game = conquest(green="castle:13 5 6 7 9 10 11 12 14 15")
    assert game.state.phase == PHASE_CONQUEST

    assert game.pick().pick().pick().answers(red=RIGHT).state.phase == PHASE_FREE_LANDS


def test_the_war_follows_a_conquest_that_fills_the_map():
    game = conquest(green="castle:13 5 6 7 9 10 11 12 14 15").pick().pick().pick()

    game.answers(red=RIGHT, blue=RIGHT, green=RIGHT)

    assert [began.phase for began in game.every("phase_began")] == [PHASE_CONQUEST, PHASE_WAR]


def test_the_best_answer_picks_any_free_land_at_300():
    game = conquest(phase=PHASE_FREE_LANDS).answers(red=EXACT, blue=1).pick(15)

    assert value(game, 15) == (RED, 300, 0)


def test_free_lands_go_one_to_a_question_until_the_map_is_full():
    game = conquest(phase=PHASE_FREE_LANDS).play_to(PHASE_WAR)

    assert len(game.every("question_closed")) == len(game.every("land_picked")) == 12


def test_the_war_has_each_of_the_six_orders_once_drawn_by_lot():
    trackers = {started(MODE_CAMPAIGN, seed=seed).play_to(PHASE_WAR).state.rounds for seed in range(4)}

    assert [sorted(tracker) for tracker in trackers] == [ALL_ORDERS] * 4


def test_a_defender_who_is_right_against_wrong_gets_a_bonus_of_100_apart_from_the_value():
    game = war(MODE_CAMPAIGN, blue="castle:5 3@300").attack(3).answers(red=WRONG, blue=RIGHT)

    assert (value(game, 3), game.scores[BLUE]) == ((BLUE, 300, 100), 1400)


def test_a_castle_earns_the_defence_bonus_too():
    assert value(war(MODE_CAMPAIGN, blue="castle:3").attack(3).answers(blue=RIGHT), 3) == (BLUE, 1000, 100)


def test_there_is_no_bonus_for_winning_the_tie_break():
    game = war(MODE_CAMPAIGN).attack(3).answers(red=RIGHT, blue=RIGHT).answers(blue=EXACT)

    assert value(game, 3) == (BLUE, 200, 0)


def test_when_both_are_wrong_the_defender_wins_with_no_bonus():
    game = war(MODE_CAMPAIGN).attack(3).answers(red=WRONG, blue=WRONG)

    assert (game.last("duel_decided").verdict, value(game, 3)) == (DUEL_VERDICT_DEFENDER_WINS, (BLUE, 200, 0))


def test_a_taken_land_becomes_400_and_the_defender_loses_its_value_and_bonuses():
    game = war(MODE_CAMPAIGN, red="castle:1 2", blue="castle:5 3").attack(3).answers(blue=RIGHT).pass_turns(2)

    game.attack(3).answers(red=RIGHT)

    assert (value(game, 3), game.scores[:2]) == ((RED, 400, 0), [1600, 1000])


def test_taken_ruins_become_400_too():
    game = war(MODE_CAMPAIGN, blue="castle:3/1").attack(3).answers(red=RIGHT)
    assert game.holding(3).price == 400

    assert value(game.attack(3).answers(green=RIGHT), 3) == (GREEN, 400, 0)


def test_when_a_castle_falls_its_lands_pass_at_their_values_and_their_bonuses_lapse():
    game = war(MODE_CAMPAIGN, red="castle:1 2", blue="castle:3/1 7@300")
    game.attack(3).answers(blue=RIGHT).pass_turns().attack(7).answers(blue=RIGHT)
    assert game.scores[:2] == [1200, 1500]

    game.attack(3).answers(red=RIGHT)

    assert (value(game, 3), value(game, 7)) == ((RED, 1000, 0), (RED, 300, 0))
    assert game.scores[:2] == [2500, 0]


def test_a_castle_can_be_rebuilt_as_often_as_it_is_damaged():
    game = war(MODE_CAMPAIGN, red="castle:1/1")

    for _ in range(5):
        game.repair().answers(red=WRONG).pass_turns(2)

    assert game.repair().answers(red=RIGHT).holding(1).towers == 2
