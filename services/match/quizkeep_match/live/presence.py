"""Decides which connections and disconnections are logged. A client must not be able to fill the log."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable

from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep_match.clock import steady_ms

LOGGED_DISCONNECTIONS = 50


class Presence:
    """Logs a seat's first disconnections as they happen.

    After those, the seat counts as connected through short absences. An absence that is long enough to make the
    player leave is logged, and it is the last: the seat may still watch, but for the rules it stays away.
    """

    def __init__(
        self, entries: Iterable[Entry], absence_ms: int, submit: Callable[[Command], Entry | None]
    ) -> None:
        commands = (entry.command for entry in entries)
        logged = Counter(each.disconnect for each in commands if each.HasField("disconnect"))
        # Release 0.1.0 logged any number, and its players must be able to come back after a takeover.
        self._disconnections = Counter(
            {seat: min(count, LOGGED_DISCONNECTIONS) for seat, count in logged.items()}
        )
        self._absence_s = absence_ms / 1000
        self._submit = submit
        self._timers: dict[int, asyncio.TimerHandle] = {}

    def connected(self, seat: int) -> None:
        """Note that the seat has opened its first stream."""
        if timer := self._timers.pop(seat, None):
            timer.cancel()
        if self._disconnections[seat] <= LOGGED_DISCONNECTIONS:
            self._submit(Command(at_ms=steady_ms(), connect=seat))

    def disconnected(self, seat: int) -> None:
        """Note that the seat has closed its last stream."""
        if self._disconnections[seat] < LOGGED_DISCONNECTIONS:
            self._log_disconnection(seat)
        else:
            loop = asyncio.get_running_loop()
            self._timers[seat] = loop.call_later(self._absence_s, self._log_disconnection, seat)

    def stop(self) -> None:
        """Log nothing more, and let go of the match, so that it is freed without a garbage collection."""
        self._submit = lambda _: None
        for timer in self._timers.values():
            timer.cancel()

    def _log_disconnection(self, seat: int) -> None:
        if self._submit(Command(at_ms=steady_ms(), disconnect=seat)):
            self._disconnections[seat] += 1
