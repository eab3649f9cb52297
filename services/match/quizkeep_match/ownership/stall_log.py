"""Logs a stall in every match, a few matches at a time.

Logging it in thousands at once, and telling all their players, takes so long that it would be the next stall.
"""

import asyncio
from collections.abc import Iterable

from quizkeep_match.live.match import LiveMatch

MATCHES_AT_ONCE = 50
_GAP_S = 0.03


class StallLog:
    """A match that gets a command or reaches a deadline before its turn logs the stall by itself."""

    def __init__(self) -> None:
        self.since_ms: int | None = None
        """When the earliest stall began that some match has yet to log."""
        self._waiting: list[LiveMatch] = []

    def add(self, matches: Iterable[LiveMatch], since_ms: int) -> None:
        """Log a stall in all these matches, which include all those that still wait to log an earlier one."""
        is_running = self.since_ms is not None
        self.since_ms, self._waiting = min(since_ms, self.since_ms or since_ms), list(matches)
        for match in self._waiting:
            match.unlogged_stall_ms = min(since_ms, match.unlogged_stall_ms or since_ms)
        if not is_running:
            self._log_some()

    def _log_some(self) -> None:
        some, self._waiting = self._waiting[:MATCHES_AT_ONCE], self._waiting[MATCHES_AT_ONCE:]
        for match in some:
            match.log_stall()
        if self._waiting:
            asyncio.get_running_loop().call_later(_GAP_S, self._log_some)
        else:
            self.since_ms = None
