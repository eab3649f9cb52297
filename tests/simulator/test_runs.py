"""Simulated runs break no rule, reach the rare cases, and can be repeated from their seed."""

import os
import subprocess
import sys
from functools import cache

import pytest
from typer.testing import CliRunner

from quizkeep.cli.main import build_app
from quizkeep.game.rules import LAND_COUNTS, MODES
from quizkeep.game.simulator import CASES, made_up_maps, run
from quizkeep.game.simulator.match import SimulatedMatch
from quizkeep.game.simulator.play_styles import STYLES


@cache
def short_run(mode):
    return run(mode, seed=1, numbers=range(1, 37))


@pytest.mark.parametrize(
    ("mode", "choice", "numeric"),
    [("short", 33, 35), ("long", 42, 44), ("one_on_one", 22, 24), ("campaign", 52, 44)],
)
def test_seeded_matches_break_no_rule_on_a_deck_of_the_stated_size(mode, choice, numeric):
    coverage = short_run(mode)

    assert coverage.matches == 36
    assert coverage.deck == {"choice": choice, "numeric": numeric}


@pytest.mark.parametrize("lands", LAND_COUNTS)
def test_every_mode_breaks_no_rule_on_every_size_of_map(lands):
    maps = made_up_maps(lands, seed=1)

    assert {len(each.lands) for each in maps} == {lands}
    for mode in MODES:
        assert run(mode, seed=1, numbers=[lands, lands + 3], maps=maps).matches == 2


def test_even_a_short_run_reaches_every_hard_case():
    reached = {case for mode in MODES for case, matches in short_run(mode).reached.items() if matches}

    # The last numeric card takes the longest possible war and then a tie of all three.
    assert reached >= set(CASES) - {"the last numeric card"}


def test_the_longest_possible_match_uses_the_whole_deck_and_no_more():
    endless = range(list(STYLES).index("endless"), 600, len(STYLES))
    tallies = (run("short", seed=1, numbers=[number]) for number in endless)

    assert any(coverage.most_cards == coverage.deck for coverage in tallies)


def test_the_seed_and_the_number_decide_a_match():
    def log(seed, number):
        match = SimulatedMatch(MODES["short"], seed, number)
        match.play()
        return match.log

    assert log(5, 1) == log(5, 1)
    assert log(5, 1) != log(6, 1)
    assert log(5, 1) != log(5, 7)


_PRINT_LOGS = """
import hashlib, itertools
from quizkeep.game.rules import MODES
from quizkeep.game.simulator.match import SimulatedMatch
from quizkeep.game.simulator.play_styles import STYLES

for number, mode in zip(range(len(STYLES)), itertools.cycle(MODES.values())):
    match = SimulatedMatch(mode, 5, number)
    match.play()
    print(hashlib.sha256(repr(match.log).encode()).hexdigest())
"""


def test_a_match_does_not_depend_on_the_order_of_hashes():
    """That order is fixed for the life of a process, so it takes two."""

    def logs(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", _PRINT_LOGS], env=environment).split()

    first = logs("1")

    assert len(set(first)) == len(STYLES)
    assert first == logs("2")


def test_the_command_says_what_was_played_and_reached():
    result = CliRunner().invoke(
        build_app(), ["simulate", "--mode", "one_on_one", "--matches", "3", "--seed", "9"]
    )

    assert result.exit_code == 0
    assert result.stdout.startswith("3 matches of one_on_one with seed 9 broke no rule")
    assert all(case in result.stdout for case in CASES)


@pytest.mark.parametrize(
    "arguments", [["--mode", "blitz"], ["--matches", "0"], ["--lands", "25"], ["--map", "absent.json"]]
)
def test_the_command_refuses_bad_arguments(arguments):
    assert CliRunner().invoke(build_app(), ["simulate", *arguments]).exit_code == 2
