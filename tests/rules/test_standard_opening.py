"""Castles, picking and the order of the war, in `short`, `long` and `one_on_one`."""

from collections import Counter
from itertools import combinations

import pytest

from quizkeep.api.game.v1.event_pb2 import PHASE_DECIDING_ROLL, PHASE_EXPANSION, PHASE_WAR
from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_CASTLE, PROMPT_KIND_NUMERIC, STAKE_DRAW
from quizkeep.api.game.v1.setup_pb2 import MODE_CAMPAIGN, MODE_LONG, MODE_ONE_ON_ONE, MODE_SHORT
from tests.rules.scenarios import BLUE, EXACT, GREEN, RED, Land, position, started


def expansion(red="castle:1", blue="castle:5", green="castle:13", **options):
    return position(PHASE_EXPANSION, red=red, blue=blue, green=green, **options)


def awards(game):
    return [list(award.seats) for award in game.every("picks_awarded")]


def test_a_castle_has_three_towers_and_is_worth_1000():
    game = started()

    assert [game.holding(castle.land).towers for castle in game.every("castle_placed")] == [3, 3, 3]
    assert game.scores == [1000, 1000, 1000]


@pytest.mark.parametrize("mode", [MODE_SHORT, MODE_LONG, MODE_ONE_ON_ONE, MODE_CAMPAIGN])
def test_castles_never_touch(mode):
    for seed in range(20):
        game = started(mode, seed=seed).play_until(lambda game: all(game.scores))

        castles = [castle.land for castle in game.every("castle_placed")]
        assert not any(one in game.state.board.neighbours[other] for one, other in combinations(castles, 2))


@pytest.mark.parametrize("mode", [MODE_SHORT, MODE_LONG])
def test_three_players_start_with_castles_placed_by_lot(mode):
    games = [started(mode, seed=seed) for seed in range(20)]

    assert all(castle.by_lot for game in games for castle in game.every("castle_placed"))
    assert len({game.lands_of(RED)[0] for game in games}) > 5


def test_a_pick_must_touch_one_of_the_players_lands():
    game = expansion(red="castle:1 2").answers(red=EXACT)

    assert game.prompt.lands == [3, 6, 7]
    for land in (8, 2, 5, 0, 16):
        with game.refuses("ILLEGAL_LAND"):
            game.pick(land)


def test_if_no_free_land_touches_any_free_land_will_do():
    game = expansion(blue="castle:5 2 6").answers(red=EXACT)

    assert game.prompt.lands == [3, 4, 7, 8, 9, 10, 11, 12, 14, 15]


def test_at_the_deadline_a_legal_land_is_picked_by_lot():
    picks = [expansion(seed=seed).answers(red=EXACT).time_out().last("land_picked") for seed in range(12)]

    assert {(pick.seat, pick.land, pick.by_lot) for pick in picks} == {(RED, 2, True), (RED, 6, True)}


def test_each_single_pick_has_its_own_timer():
    game = expansion().answers(red=EXACT).wait(9_000).pick()

    assert game.mover == RED
    assert game.prompt.deadline_ms == game.now + 10_000


def test_nobody_picks_out_of_turn():
    game = expansion().answers(red=EXACT)

    with game.refuses("NOT_YOUR_TURN"):
        game.move(BLUE, land=4)


def test_a_picked_land_starts_with_price_and_worth_200():
    assert expansion().answers(red=EXACT).pick(2).land(2) == Land(RED, worth=200, price=200)


def test_the_best_picks_two_then_the_second_one_and_the_third_none():
    game = expansion().answers(green=EXACT, red=EXACT + 1, blue=EXACT + 2).pick(8).pick(3).pick(2)

    assert [game.lands_of(seat) for seat in (GREEN, RED, BLUE)] == [[3, 8, 13], [1, 2], [5]]
    assert game.prompt.kind == PROMPT_KIND_NUMERIC


def test_with_three_or_fewer_lands_free_only_the_best_picks_and_only_one():
    three_free = expansion(green="castle:13 6 7 8 9 10 11 12 14 15").answers(red=EXACT, blue=1)
    four_free = expansion(green="castle:13 6 7 8 9 10 11 12 14").answers(red=EXACT, blue=1)

    assert awards(three_free) == [[RED]]
    assert awards(four_free) == [[RED, RED, BLUE]]


def test_three_rounds_of_three_lands_and_three_of_one_fill_the_map():
    game = started().play_to(PHASE_WAR)

    assert [len(award) for award in awards(game)[1:]] == [3, 3, 3, 1, 1, 1]
    assert not game.state.board.free()


@pytest.mark.parametrize(("mode", "rounds"), [(MODE_SHORT, 6), (MODE_LONG, 9), (MODE_ONE_ON_ONE, 6)])
def test_everyone_moves_once_a_round_in_the_order_shown_when_the_war_starts(mode, rounds):
    game = started(mode).play_to(PHASE_WAR)
    tracker = [list(order.seats) for order in game.view(BLUE).rounds]

    game.play_until()

    assert [sorted(order) for order in tracker] == [list(game.state.seats)] * rounds
    assert [attack.attacker for attack in game.every("attack_declared")] == [s for o in tracker for s in o]


@pytest.mark.parametrize(("mode", "times"), [(MODE_SHORT, 2), (MODE_LONG, 3), (MODE_ONE_ON_ONE, 3)])
def test_each_player_has_each_place_in_the_order_equally_often(mode, times):
    trackers = {started(mode, seed=seed).play_to(PHASE_WAR).state.rounds for seed in range(8)}

    assert len(trackers) > 4
    for tracker in trackers:
        places = Counter(place_and_seat for order in tracker for place_and_seat in enumerate(order))
        assert set(places.values()) == {times}


def test_the_winner_of_the_draw_places_a_castle_first_and_the_other_not_touching_it():
    game = started(MODE_ONE_ON_ONE)
    assert game.prompt.stake == STAKE_DRAW

    game.answers(red=1, blue=EXACT)
    assert (game.prompt.kind, game.mover, len(game.prompt.lands)) == (PROMPT_KIND_CASTLE, BLUE, 15)

    game.pick(8)
    assert (game.mover, game.prompt.lands) == (RED, [1, 2, 4, 5, 6, 10, 11, 12, 14, 15])


def test_at_the_deadline_a_castles_site_is_chosen_by_lot():
    castle = started(MODE_ONE_ON_ONE).answers(red=EXACT).time_out().last("castle_placed")

    assert (castle.seat, castle.by_lot) == (RED, True)


def test_one_on_one_has_four_rounds_in_which_the_winner_picks_two_and_the_loser_one():
    game = started(MODE_ONE_ON_ONE).answers().pick().pick()

    for _ in range(4):
        game.answers(blue=EXACT).pick().pick().pick()

    assert awards(game)[1:] == [[BLUE, BLUE, RED]] * 4
    assert game.state.phase == PHASE_DECIDING_ROLL


def last_land(seed, red="castle:1 2 3 4 5 6 7", blue="castle:15 9 10 11 12 13 14"):
    return position(PHASE_DECIDING_ROLL, MODE_ONE_ON_ONE, red=red, blue=blue, seed=seed)


def test_the_higher_die_takes_the_last_free_land():
    faces = set()
    for seed in range(30):
        game = last_land(seed)
        red, blue = game.last("dice_rolled").dice

        assert game.land(8) == Land(RED if red > blue else BLUE, worth=200, price=200)
        faces |= {red, blue}
    assert faces == {1, 2, 3, 4, 5, 6}


def test_on_a_tie_both_roll_again():
    matches = [[len(set(roll.dice)) for roll in last_land(seed).every("dice_rolled")] for seed in range(30)]

    assert any(len(rolls) > 1 for rolls in matches)
    assert all(rolls == [1] * (len(rolls) - 1) + [2] for rolls in matches)


def test_the_player_with_more_lands_opens_the_first_round():
    for seed in range(10):
        assert last_land(seed, red="castle:1 2 3 4 5", blue="castle:15 6 7 9 10 11 12 13 14").mover == BLUE
        assert (game := last_land(seed)).mover == game.land(8).seat
