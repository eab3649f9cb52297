"""Turns, duels, sieges and repairs."""

import pytest

from quizkeep.api.game.v1.event_pb2 import (
    DUEL_VERDICT_ATTACKER_WINS,
    DUEL_VERDICT_DEFENDER_WINS,
    DUEL_VERDICT_NOTHING_CHANGES,
)
from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_CHOICE, PROMPT_KIND_NUMERIC, STAKE_DUEL, STAKE_REPAIR
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_ELIMINATED
from tests.rules.scenarios import BLUE, EXACT, GREEN, RED, RIGHT, WRONG, Land, war


def verdict(game):
    return game.last("duel_decided").verdict


def test_an_attack_is_on_an_enemy_land_that_touches_one_of_the_players_own():
    game = war()

    assert game.prompt.lands == [3, 8, 11, 12]
    for land in (2, 4):
        with game.refuses("ILLEGAL_LAND"):
            game.attack(land)


def test_a_turn_is_one_attack():
    assert war().attack(3).answers(red=RIGHT).mover == BLUE


def test_at_the_deadline_a_target_is_chosen_by_lot_and_never_a_repair():
    games = [war(red="castle:1/1 2", seed=seed).time_out() for seed in range(20)]

    attacks = [game.last("attack_declared") for game in games]
    assert {(attack.land, attack.by_lot) for attack in attacks} == {(3, True), (6, True), (7, True)}


def test_turns_of_eliminated_players_are_skipped():
    game = war(blue="castle:3/1").attack(3).answers(red=RIGHT)

    assert game.mover == GREEN
    assert game.pass_turns(2).mover == GREEN


def test_attacker_and_defender_get_the_same_choice_question():
    prompt = war().attack(8).prompt

    assert (prompt.kind, prompt.stake, prompt.seats) == (PROMPT_KIND_CHOICE, STAKE_DUEL, [RED, GREEN])


def test_right_against_wrong_the_attacker_wins():
    assert verdict(war().attack(3).answers(red=RIGHT, blue=WRONG)) == DUEL_VERDICT_ATTACKER_WINS


def test_wrong_against_right_the_defender_wins():
    assert verdict(war().attack(3).answers(red=WRONG, blue=RIGHT)) == DUEL_VERDICT_DEFENDER_WINS


def test_when_both_are_wrong_nothing_changes_and_the_turn_ends():
    game = war()
    board = game.state.board

    game.attack(3).answers(red=WRONG, blue=WRONG)

    assert (verdict(game), game.state.board, game.mover) == (DUEL_VERDICT_NOTHING_CHANGES, board, BLUE)


def test_when_both_are_right_a_numeric_tie_break_follows_between_the_two():
    game = war().attack(3).answers(red=RIGHT, blue=RIGHT)

    assert (game.prompt.kind, game.prompt.seats) == (PROMPT_KIND_NUMERIC, [RED, BLUE])
    assert not game.every("duel_decided")


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ({"red": EXACT, "blue": 1}, DUEL_VERDICT_ATTACKER_WINS),
        ({"red": 1, "blue": EXACT}, DUEL_VERDICT_DEFENDER_WINS),
        ({"red": 1}, DUEL_VERDICT_ATTACKER_WINS),
        ({"blue": 1}, DUEL_VERDICT_DEFENDER_WINS),
    ],
)
def test_the_better_answer_wins_the_tie_break(answers, expected):
    assert verdict(war().attack(3).answers(red=RIGHT, blue=RIGHT).answers(**answers)) == expected


def test_if_both_are_silent_in_the_tie_break_nothing_changes():
    game = war().attack(3).answers(red=RIGHT, blue=RIGHT).answers()

    assert (verdict(game), game.land(3), game.mover) == (
        DUEL_VERDICT_NOTHING_CHANGES,
        Land(BLUE, 200, 200),
        BLUE,
    )


def test_each_tower_is_its_own_duel_for_as_long_as_the_attacker_wins():
    game = war(blue="castle:3").attack(3).answers(red=RIGHT)
    assert (game.holding(3).towers, game.prompt.stake) == (2, STAKE_DUEL)

    game.answers(red=RIGHT, blue=RIGHT).answers(red=EXACT)
    assert (game.holding(3).towers, game.prompt.stake) == (1, STAKE_DUEL)


@pytest.mark.parametrize("blue", [RIGHT, WRONG])
def test_any_other_outcome_ends_the_siege_and_fallen_towers_stay_fallen(blue):
    game = war(blue="castle:3").attack(3).answers(red=RIGHT).answers(red=WRONG, blue=blue)

    assert game.mover == BLUE
    assert game.pass_turns(3).holding(3).towers == 2


def test_when_the_last_tower_falls_the_ruins_and_all_lands_go_to_the_attacker():
    game = war(red="castle:1 2", blue="castle:3/1 4 15").attack(3).answers(red=RIGHT)

    assert game.lands_of(RED) == [1, 2, 3, 4, 15]
    assert (game.holding(3).ruins, game.holding(3).towers) == (True, 0)
    assert game.state.players[BLUE].status == SEAT_STATUS_ELIMINATED


def test_an_eliminated_players_score_becomes_nothing():
    game = war(blue="castle:3/1 4").attack(3).answers(blue=RIGHT).pass_turns(2)

    assert game.attack(3).answers(red=RIGHT).scores[BLUE] == 0


def test_ruins_are_an_ordinary_land_taken_in_one_duel():
    game = war(blue="castle:5 ruins:3").attack(3).answers(red=RIGHT)

    assert (game.land(3).seat, game.mover) == (RED, BLUE)


def test_a_repair_needs_a_damaged_castle():
    game = war()

    assert not game.prompt.may_repair
    with game.refuses("ILLEGAL_MOVE"):
        game.repair()


def test_the_repairer_alone_gets_a_choice_question():
    prompt = war(red="castle:1/2").repair().prompt

    assert (prompt.kind, prompt.stake, prompt.seats) == (PROMPT_KIND_CHOICE, STAKE_REPAIR, [RED])


def test_each_right_answer_restores_a_tower_until_there_are_three_and_that_takes_the_turn():
    game = war(red="castle:1/1").repair().answers(red=RIGHT)
    assert (game.holding(1).towers, game.prompt.stake) == (2, STAKE_REPAIR)

    game.answers(red=RIGHT)
    assert (game.holding(1).towers, game.mover) == (3, BLUE)


def test_a_wrong_answer_ends_the_repair():
    game = war(red="castle:1/1").repair().answers(red=RIGHT).answers(red=WRONG)

    assert (game.holding(1).towers, game.mover) == (2, BLUE)


def test_a_repair_is_allowed_once_a_match_and_is_spent_even_if_the_first_answer_is_wrong():
    game = war(red="castle:1/1").repair().answers(red=WRONG).pass_turns(2)

    assert (game.mover, game.prompt.may_repair) == (RED, False)
    with game.refuses("ILLEGAL_MOVE"):
        game.repair()
