"""The queue for Argon2, in which addresses take turns, so that one caller's flood delays only that caller."""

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
class _Line:
    """The calls from one address."""

    length: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class HashingQueue:
    def __init__(self, most_per_address: int = 100, most_addresses: int = 200) -> None:
        self._most_per_address = most_per_address
        self._most_addresses = most_addresses
        # A hash takes tens of milliseconds and 19 MiB, so it stays off the event loop, and two run at a time.
        # Linux lowers the priority of these threads alone, so that moves on the same machine go first.
        self._threads = ThreadPoolExecutor(2, "argon2", initializer=os.nice, initargs=(5,))
        self._lines: dict[str, _Line] = {}

    async def run(self, network: str, work: Callable[[], Result]) -> Result:
        if network not in self._lines and len(self._lines) >= self._most_addresses:
            raise Refused(REASON_TRY_AGAIN, "Too many passwords wait to be checked: try again.")
        line = self._lines.setdefault(network, _Line())
        if line.length >= self._most_per_address:
            raise Refused(REASON_RATE_LIMITED, "Too many passwords from your address wait to be checked.")
        line.length += 1
        try:
            async with line.turn:
                return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            line.length -= 1
            if not line.length:
                del self._lines[network]
