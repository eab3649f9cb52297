"""The events that one command causes, while they are being decided."""

from collections.abc import Sequence

from quizkeep.api.game.v1.event_pb2 import Event, Holding, RoundBegan
from quizkeep.game.rules.clock import NEVER
from quizkeep.game.rules.evolution import evolve
from quizkeep.game.rules.state import State


class Decision:
    """Collects a command's events, and applies each at once so that the next rule sees its effect."""

    __slots__ = ("events", "now_ms", "state")

    def __init__(self, state: State, now_ms: int) -> None:
        self.state = state
        self.now_ms = now_ms
        self.events: list[Event] = []

    def emit(self, event: Event, holdings: Sequence[Holding] = ()) -> None:
        """Record an event, with the lands that it changes and the scores that follow from them."""
        if holdings:
            event.holdings.extend(holdings)
            scores = self.state.board.changed(holdings).scores(len(self.state.players))
            if tuple(scores) != self.state.scores:
                event.scores.extend(scores)
        self.events.append(event)
        self.state = evolve(self.state, event)

    def begin_round(self) -> None:
        self.emit(Event(round_began=RoundBegan(round=self.state.round + 1)))

    def deadline_ms(self, length_ms: int) -> int:
        """Return the end of a wait that begins now. During an outage it is provisional: `clock_resumed` moves it."""
        deadline_ms = self.state.clock.after(self.now_ms, length_ms)
        return self.now_ms + length_ms if deadline_ms == NEVER else deadline_ms
