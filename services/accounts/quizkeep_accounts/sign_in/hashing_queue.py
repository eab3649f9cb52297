"""The queue for password hashing. Addresses take turns, so a flood from one address delays only that address."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TypeVar

from quizkeep.api.common.v1.reason_pb2 import REASON_RATE_LIMITED, REASON_TRY_AGAIN
from quizkeep.refusals import Refused

Result = TypeVar("Result")


@dataclass
class _AddressQueue:
    """The calls from one address."""

    length: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class HashingQueue:
    """Runs hashes in threads, one at a time for each address, and refuses calls when too many wait."""

    def __init__(self, max_per_address: int = 100, max_addresses: int = 200) -> None:
        self._max_per_address = max_per_address
        self._max_addresses = max_addresses
        # A hash takes tens of milliseconds and 19 MiB, so it stays off the event loop, and two run at a time.
        # Linux lowers the priority of these threads alone, so that moves on the same machine go first.
        self._threads = ThreadPoolExecutor(2, "argon2", initializer=os.nice, initargs=(5,))
        self._queues: dict[str, _AddressQueue] = {}

    async def run(self, network: str, work: Callable[[], Result]) -> Result:
        if network not in self._queues and len(self._queues) >= self._max_addresses:
            raise Refused(REASON_TRY_AGAIN, "Too many passwords wait to be checked: try again.")
        queue = self._queues.setdefault(network, _AddressQueue())
        if queue.length >= self._max_per_address:
            raise Refused(REASON_RATE_LIMITED, "Too many passwords from your address wait to be checked.")
        queue.length += 1
        try:
            async with queue.lock:
                return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            queue.length -= 1
            if not queue.length:
                del self._queues[network]
