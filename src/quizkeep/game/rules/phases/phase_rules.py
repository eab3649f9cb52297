"""What every phase can be asked."""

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
        """A phase that shares out the map is left out once the map is full."""
        return bool(state.board.free())

    def round_tracker(self, state: State) -> list[Order]:
        """The order of every round, where that is known as the phase begins."""
        return []

    @abstractmethod
    def go_on(self, decision: Decision) -> bool:
        """Nothing is being waited for: take the next step, or return False if the phase is over."""

    def choose(self, decision: Decision, chosen: LandChosen) -> None:
        """A legal land was named, by a player or by lot."""
        raise NotImplementedError(f"{type(self).__name__} asks for no land")

    def settle(self, decision: Decision, closed: QuestionClosed) -> None:
        """The phase's question has closed."""
        raise NotImplementedError(f"{type(self).__name__} asks no question")

    @abstractmethod
    def most_questions(self, seat_count: int) -> DeckSize:
        """The most that the phase can ask."""
