"""Rate limits in memory: how often each caller may call, and how fast costly calls may start."""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from weakref import WeakValueDictionary

from quizkeep.api.common.v1.reason_pb2 import REASON_RATE_LIMITED
from quizkeep.refusals import Refused

BURST_S = 10
MAX_COSTLY_WAITING = 100
PACED_AT_ONCE = 4
"""How many of a caller's calls or messages pass together, where others would wait behind them."""
_SLOWEST_PACE_PER_S = 50
_CALL_S = 0.001
"""The time that costly work is given for each call that it counts as: a little more than an ordinary call takes."""


def paced_gap_s(calls_per_s: float) -> float:
    """Return the time between two paced calls. A low rate is paced like the default one, and 0 is not paced."""
    return 1 / max(calls_per_s, _SLOWEST_PACE_PER_S) if calls_per_s else 0


class RateLimiter:
    """A token bucket for each caller. It is stored as one number: the time at which it will be full again."""

    def __init__(self, calls_per_s: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._cost_s = 1 / calls_per_s if calls_per_s else 0
        self._gap_s = paced_gap_s(calls_per_s)
        self._clock = clock
        self._full_at: dict[str, float] = {}
        self._paced_until: dict[str, float] = {}

    def spend(self, key: str, calls: float = 1) -> None:
        """Charge some calls, or raise RATE_LIMITED.

        No call costs more than half a bucket, so none becomes impossible.
        """
        now = self._clock()
        full_at = max(self._full_at.get(key, now), now) + min(calls * self._cost_s, BURST_S / 2)
        if full_at > now + BURST_S:
            raise Refused(REASON_RATE_LIMITED, "You are calling too often: slow down.")
        self._full_at[key] = full_at

    def pace(self, key: str) -> float:
        """Count one message of a stream, and return the seconds that it must wait."""
        if not self._cost_s:
            return 0
        now = self._clock()
        full_at = self._paced_until[key] = max(self._paced_until.get(key, now), now) + self._gap_s
        return max(0, full_at - now - PACED_AT_ONCE * self._gap_s)

    def prune(self) -> None:
        now = self._clock()
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}
        self._paced_until = {key: at for key, at in self._paced_until.items() if at > now}


class OnePerCaller:
    """Lets each caller's work through one piece at a time. In front of a shared queue, it makes callers take turns."""

    def __init__(self, max_waiting: int) -> None:
        self.waiting = Counter[str]()
        self._max_waiting = max_waiting
        self._locks = WeakValueDictionary[str, asyncio.Lock]()

    @contextlib.asynccontextmanager
    async def turn(self, key: str) -> AsyncIterator[None]:
        """Wait for the caller's earlier work. Raises RATE_LIMITED if too much of it waits."""
        if self.waiting[key] >= self._max_waiting:
            raise Refused(REASON_RATE_LIMITED, "Too many of your costly calls are waiting: slow down.")
        self.waiting[key] += 1
        try:
            async with self._locks.setdefault(key, asyncio.Lock()):
                yield
        finally:
            self.waiting[key] -= 1
            if not self.waiting[key]:
                del self.waiting[key]


class CostlyWork:
    """Starts a process's costly calls one after another, so that ordinary ones run between. Addresses take turns."""

    def __init__(self) -> None:
        self._addresses = OnePerCaller(MAX_COSTLY_WAITING)
        self._queue = asyncio.Lock()
        self._next_at = 0.0

    async def wait_to_start(self, network: str, cost: int) -> None:
        async with self._addresses.turn(network), self._queue:
            await asyncio.sleep(self._next_at - time.monotonic())
            self._next_at = time.monotonic() + cost * _CALL_S
