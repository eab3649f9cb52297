"""Seeded play of the rules alone, checked by an independent referee."""

from quizkeep.game.simulator.coverage import CASES, Tally
from quizkeep.game.simulator.referee import Breach
from quizkeep.game.simulator.report import match_lines, tally_lines
from quizkeep.game.simulator.runner import Failure, run

__all__ = ["CASES", "Breach", "Failure", "Tally", "match_lines", "run", "tally_lines"]
