"""Runs many simulated matches, and stops at the first failure."""

from collections.abc import Iterable, Sequence

from quizkeep.api.game.v1.setup_pb2 import GameMap
from quizkeep.game.rules import MODES
from quizkeep.game.simulator.coverage import Coverage
from quizkeep.game.simulator.match import SimulatedMatch
from quizkeep.game.simulator.referee import RuleViolation


class Failure(Exception):
    """A match broke a rule, or the rules crashed on it."""

    def __init__(self, mode: str, seed: int, number: int, match: SimulatedMatch, cause: Exception) -> None:
        fault = f"broke a rule ({cause})" if isinstance(cause, RuleViolation) else f"crashed with {cause!r}"
        super().__init__(f"Match {number} of {mode} with seed {seed} {fault}.")
        self.number = number
        self.match = match


def run(mode: str, seed: int, numbers: Iterable[int], maps: Sequence[GameMap] = ()) -> Coverage:
    """Play the matches with these numbers on `maps`, which are of one size, or else on the built-in maps."""
    coverage = Coverage()
    for number in numbers:
        match = SimulatedMatch(MODES[mode], seed, number, maps)
        try:
            match.play()
        except Exception as cause:
            raise Failure(mode, seed, number, match, cause) from cause
        coverage.add(match)
    return coverage
