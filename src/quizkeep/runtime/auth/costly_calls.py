"""Makes costly calls take turns, so that no caller can fill the queue in which they wait."""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import AsyncIterator
from weakref import WeakValueDictionary

from quizkeep.api.common.v1.reason_pb2 import REASON_RATE_LIMITED
from quizkeep.refusals import Refused

MAX_COSTLY_WAITING = 100
_CALL_S = 0.001
"""The time that costly work is given for each call that it counts as: a little more than an ordinary call takes."""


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
