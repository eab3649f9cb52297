"""The interface that every phase implements."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from quizkeep.api.game.v1.event_pb2 import LandChosen, Phase, QuestionClosed
from quizkeep.game.rules.decision import Decision
from quizkeep.game.rules.state import State
from quizkeep.game.rules.turn_order import Order


class DeckSize(NamedTuple):
    """A number of questions of each kind."""

    choice: int = 0
    numeric: int = 0


class PhaseRules(ABC):
    """The rules of one phase, with the numbers that a mode gives it. Its progress is all in the state."""

    phase: Phase.ValueType

    def is_needed(self, state: State) -> bool:
        """Return whether to play the phase. One that shares out the map is skipped once the map is full."""
        return bool(state.board.free())

    def round_tracker(self, state: State) -> list[Order]:
        """Return the turn order of every round, if that is known when the phase begins."""
        return []

    @abstractmethod
    def next_step(self, decision: Decision) -> bool:
        """Take the next step, or return False if the phase is over. Called when the match waits for nothing."""

    def choose(self, decision: Decision, chosen: LandChosen) -> None:
        """Apply the choice of a legal land, by a player or by lot."""
        raise NotImplementedError(f"{type(self).__name__} asks for no land")

    def settle(self, decision: Decision, closed: QuestionClosed) -> None:
        """Apply the result of the phase's question, which has just closed."""
        raise NotImplementedError(f"{type(self).__name__} asks no question")

    @abstractmethod
    def most_questions(self, seat_count: int, land_count: int) -> DeckSize:
        """Return the most questions that the phase can ask."""
