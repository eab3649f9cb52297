"""Seeded play of the rules alone, checked by an independent referee."""

from quizkeep.game.simulator.coverage import CASES, Coverage
from quizkeep.game.simulator.maps import made_up_maps
from quizkeep.game.simulator.referee import RuleViolation
from quizkeep.game.simulator.report import coverage_lines, match_lines
from quizkeep.game.simulator.runner import Failure, run

__all__ = [
    "CASES",
    "Coverage",
    "Failure",
    "RuleViolation",
    "coverage_lines",
    "made_up_maps",
    "match_lines",
    "run",
]
