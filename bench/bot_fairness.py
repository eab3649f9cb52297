"""Measures whether harder bots win more, and whether a seat has an advantage. Its argument is a match count."""

import math
import sys
from collections import Counter
from random import Random

from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.setup_pb2 import BotLevel
from quizkeep.game import rules
from quizkeep.game.rules import bots
from quizkeep.game.simulator.setups import random_setup

EASY, MEDIUM, HARD = BotLevel.BOT_LEVEL_EASY, BotLevel.BOT_LEVEL_MEDIUM, BotLevel.BOT_LEVEL_HARD


def winner(mode, levels, rng):
    """Play a match of bots, and return the seat that comes first."""
    state, events = rules.open_match(random_setup(mode, levels, rng), 0)
    while not state.over:
        command = bots.next_command(state) or Command(at_ms=rules.due_at_ms(state), tick=Command.Tick())
        state, events = rules.step(state, command)
    return events[-1].finished.standings[0].seat


def hard_bots_share(mode, matches):
    """Return how often one hard bot wins among easy ones. It takes each seat in turn."""
    rng, seats = Random(f"strength {mode}"), rules.seat_count(mode)
    tables = (
        [HARD if seat == number % seats else EASY for seat in range(seats)] for number in range(matches)
    )
    return sum(levels[winner(mode, levels, rng)] == HARD for levels in tables) / matches


def wins_by_seat(mode, matches):
    rng, seats = Random(f"seats {mode}"), rules.seat_count(mode)
    wins = Counter(winner(mode, [MEDIUM] * seats, rng) for _ in range(matches))
    return [wins[seat] for seat in range(seats)]


def chi_squared(wins):
    """Return Pearson's statistic against equal shares, and its p-value. The formula holds for two or three seats."""
    expected = sum(wins) / len(wins)
    statistic = sum((won - expected) ** 2 / expected for won in wins)
    return statistic, math.erfc(math.sqrt(statistic / 2)) if len(wins) == 2 else math.exp(-statistic / 2)


def main(matches):
    print("| Mode | Hard bot wins | By rng | Wins by seat, equal bots | χ² | p |\n|---|---|---|---|---|---|")
    for name, mode in rules.MODES.items():
        share, wins = hard_bots_share(mode, matches), wins_by_seat(mode, matches)
        statistic, p = chi_squared(wins)
        by_seat = ", ".join(map(str, wins))
        print(f"| `{name}` | {share:.1%} | {1 / len(wins):.1%} | {by_seat} | {statistic:.2f} | {p:.2f} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
