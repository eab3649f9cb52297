"""Rate limits players' reads of a whole log. Each takes far longer than a move, so they take turns and leave gaps."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator
from weakref import WeakValueDictionary

from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.rpc.errors import try_again
from quizkeep_match import metrics

MOST_WAITING = 200
_GAP_PER_READ = 3
_LONGEST_GAP_S = 0.1


class LongReads:
    """Runs one read at a time, in at most a quarter of the replica's time. Players who wait are served in turn.

    A thread would not do: the event loop would wait for the interpreter's lock after each of its system calls.
    """

    def __init__(self) -> None:
        self._running = asyncio.Lock()
        self._by_player: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waiting = 0
        self._free_at_s = 0.0

    @contextlib.asynccontextmanager
    async def turn(self, caller: Caller, *, cost: float = 0) -> AsyncIterator[None]:
        """Charge the caller, and wait for their turn. Raises RATE_LIMITED, or TRY_AGAIN if too many wait."""
        caller.spend(cost)
        if self._waiting >= MOST_WAITING:
            raise try_again()
        self._waiting += 1
        try:
            with metrics.LONG_READS_WAITING.track_inprogress():
                async with self._by_player.setdefault(caller.id, asyncio.Lock()), self._running:
                    await asyncio.sleep(max(self._free_at_s - time.monotonic(), 0))
                    began_s = time.monotonic()
                    try:
                        yield
                    finally:
                        ended_s = time.monotonic()
                        self._free_at_s = ended_s + min((ended_s - began_s) * _GAP_PER_READ, _LONGEST_GAP_S)
        finally:
            self._waiting -= 1
