"""Rate limits players' reads of a whole log. Each takes far longer than a move, so they take turns and leave gaps."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator

from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.auth.costly_calls import OnePerCaller
from quizkeep_match import metrics

MAX_WAITING_PER_PLAYER = 16
_GAP_PER_READ = 3
_LONGEST_GAP_S = 0.1


class LongReads:
    """Runs one read at a time, in at most a quarter of the replica's time. Players who wait are served in turn.

    A thread would not do: the event loop would wait for the interpreter's lock after each of its system calls.
    """

    def __init__(self) -> None:
        self._running = asyncio.Lock()
        self._players = OnePerCaller(MAX_WAITING_PER_PLAYER)
        self._free_at_s = 0.0

    @contextlib.asynccontextmanager
    async def turn(self, caller: Caller, *, cost: float = 0) -> AsyncIterator[None]:
        """Charge the caller, and wait for their turn. Only a caller's own reads can make this raise RATE_LIMITED."""
        caller.spend(cost)
        with metrics.LONG_READS_WAITING.track_inprogress():
            async with self._players.turn(caller.id), self._running:
                await asyncio.sleep(max(self._free_at_s - time.monotonic(), 0))
                began_s = time.monotonic()
                try:
                    yield
                finally:
                    ended_s = time.monotonic()
                    self._free_at_s = ended_s + min((ended_s - began_s) * _GAP_PER_READ, _LONGEST_GAP_S)
