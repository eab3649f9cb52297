"""The queue for password hashing. Addresses take turns, so a flood from one address delays only that address."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from quizkeep.api.common.v1.reason_pb2 import REASON_TRY_AGAIN
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.costly_calls import OnePerCaller

Result = TypeVar("Result")


class HashingQueue:
    """Runs hashes in threads, one at a time for each address, and refuses calls when too many wait."""

    def __init__(self, max_per_address: int = 100, max_addresses: int = 200) -> None:
        self._addresses = OnePerCaller(max_per_address)
        self._max_addresses = max_addresses
        # A hash takes tens of milliseconds and 19 MiB, so it stays off the event loop, and two run at a time.
        # Linux lowers the priority of these threads alone, so that other calls go first.
        self._threads = ThreadPoolExecutor(2, "argon2", initializer=os.nice, initargs=(5,))

    async def run(self, network: str, work: Callable[[], Result]) -> Result:
        waiting = self._addresses.waiting
        if network not in waiting and len(waiting) >= self._max_addresses:
            raise Refused(REASON_TRY_AGAIN, "Too many passwords wait to be checked: try again.")
        async with self._addresses.turn(network):
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
