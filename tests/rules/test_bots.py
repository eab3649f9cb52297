"""Bots play legally, like people, and as well as their level says."""

from collections import Counter

import pytest

from quizkeep.api.game.v1.deck_pb2 import Card
from quizkeep.api.game.v1.prompt_pb2 import HINT_AUDIENCE, HINT_FIFTY_FIFTY
from quizkeep.api.game.v1.setup_pb2 import (
    BOT_LEVEL_EASY,
    BOT_LEVEL_HARD,
    BOT_LEVEL_MEDIUM,
    MODE_CAMPAIGN,
    MODE_LONG,
    MODE_ONE_ON_ONE,
    MODE_SHORT,
)
from quizkeep.game.rules import fold
from quizkeep.game.rules.bots import next_command
from quizkeep.game.rules.bots.answers import guess_number
from quizkeep.game.rules.bots.skill import SKILLS
from quizkeep.game.rules.lots import Lot
from tests.rules.scenarios import BLUE, EXACT, GREEN, RED, RIGHT, T0, opened, started, war

MIXED = {RED: BOT_LEVEL_EASY, BLUE: BOT_LEVEL_HARD, GREEN: BOT_LEVEL_MEDIUM}
HARD_RED = {RED: BOT_LEVEL_HARD}


def wanted(game):
    return next_command(game.state).act.move


def guesses(right, level=BOT_LEVEL_EASY):
    return [guess_number(SKILLS[level], Card(right_number=right), Lot(b"seed", str(n))) for n in range(200)]


@pytest.mark.parametrize("mode", [MODE_SHORT, MODE_LONG, MODE_ONE_ON_ONE, MODE_CAMPAIGN])
def test_a_table_of_bots_plays_to_the_end_with_no_timer_running_out(mode):
    game = opened(mode, bots=MIXED).play_until()

    assert (game.last("finished").reached_war, game.now) == (True, T0)


def test_each_level_beats_the_one_below():
    def wins(weaker, stronger):
        bots = {RED: weaker, BLUE: stronger}
        games = (opened(MODE_ONE_ON_ONE, bots=bots, seed=seed).play_until() for seed in range(30))
        return Counter(game.places[0] for game in games)[BLUE]

    assert wins(BOT_LEVEL_EASY, BOT_LEVEL_MEDIUM) > 20
    assert wins(BOT_LEVEL_MEDIUM, BOT_LEVEL_HARD) > 20


def test_a_bot_makes_the_same_move_after_a_restart():
    def check(game):
        assert next_command(fold(game.log)) == next_command(game.state)

    game = started(MODE_ONE_ON_ONE, bots={BLUE: BOT_LEVEL_MEDIUM}).play_until(check)
    assert game.every("answered")


def test_a_bot_takes_a_human_share_of_the_timer_at_any_pace():
    for timer_ms in (15_000, 750):
        games = [started(bots={BLUE: BOT_LEVEL_EASY}, seed=n, timers__numeric_ms=timer_ms) for n in range(20)]
        shares = {(next_command(game.state).at_ms - T0) / timer_ms for game in games}

        assert len(shares) > 10 and min(shares) > 0.1 and max(shares) < 0.8


def test_a_bot_never_uses_a_rivals_answer():
    games = [started(bots={BLUE: BOT_LEVEL_HARD}).move(RED, number=number) for number in (EXACT, 5)]

    assert next_command(games[0].state) == next_command(games[1].state)


def test_a_bot_that_the_service_kept_waiting_is_not_late():
    game = war(bots=HARD_RED)
    game.now += 60_000

    assert game.send(act=next_command(game.state).act).every("attack_declared")


def test_a_bot_in_doubt_uses_a_hint_and_heeds_it():
    used = set()
    for seed in range(40):
        game = war(bots=HARD_RED, seed=seed).attack(3).play_until(lambda game: game.every("answered"))
        for hint in game.every("hint_used"):
            used.add(hint.hint)
            option = game.last("answered").answer.option
            assert option == RIGHT if hint.hint == HINT_AUDIENCE else option not in hint.removed_options

    assert used == {HINT_FIFTY_FIFTY, HINT_AUDIENCE}


def test_a_hard_bot_goes_for_the_dearest_land_and_for_a_castles_last_tower():
    assert wanted(war(bots=HARD_RED, green="castle:15 12@400")).land == 12
    assert wanted(war(bots=HARD_RED, green="castle:15 12@400", blue="castle:3/1")).land == 3


def test_a_hard_bot_repairs_a_last_tower_only_if_a_rival_can_still_attack_it():
    assert wanted(war(bots=HARD_RED, red="castle:1/1")).HasField("repair")
    assert not wanted(war(bots=HARD_RED, red="castle:1/1 2 6")).HasField("repair")
    assert not wanted(war(bots=HARD_RED, red="castle:1/1", order=[[RED]] * 6, round=6)).HasField("repair")


def test_a_guess_at_a_year_looks_like_a_year_and_is_not_in_the_future():
    assert all(1700 < guess < 1950 for guess in guesses(1812))
    assert all(1970 < guess <= 2025 for guess in guesses(2020))


def test_a_guess_at_a_quantity_is_a_round_number_of_the_right_size():
    assert all(guess % 100 == 0 and 3_000 < guess < 25_000 for guess in guesses(8_849))
    assert all(guess >= 0 for guess in guesses(1) + guesses(0))
    assert all(guess < 0 for guess in guesses(-273))


def test_a_guess_is_a_legal_answer_however_large():
    assert all(abs(guess) <= 10**15 for guess in guesses(10**15) + guesses(-(10**15)))


def test_a_bot_has_no_connection():
    game = opened(bots=HARD_RED)

    with game.refuses("INVALID_ARGUMENT"):
        game.connect(RED)
