"""Lets concurrent callers share one statement, or one call to another service."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

LARGEST_BATCH = 100

Item = TypeVar("Item")
Result = TypeVar("Result")


class Batcher(Generic[Item, Result]):
    """Does the work for many callers' items at once. A batch starts after all its callers came, so nothing is stale.

    Batches start at least `pause_s` apart. So a lone caller does not wait, and batches grow with the load.
    """

    def __init__(self, work: Callable[[list[Item]], Awaitable[Result]], pause_s: float = 0) -> None:
        self._work = work
        self._pause_s = pause_s
        self._next_start = 0.0
        self._items: list[Item] = []

    async def add(self, item: Item) -> Result:
        """Add an item to the next batch, and return the result of that whole batch, or raise its error."""
        if len(self._items) in (0, LARGEST_BATCH):
            self._items = []
            self._task = asyncio.create_task(self._run(self._items))
            # If all callers have left, nobody else reads the error.
            self._task.add_done_callback(lambda task: task.cancelled() or task.exception())
        self._items.append(item)
        return await asyncio.shield(self._task)

    async def _run(self, items: list[Item]) -> Result:
        await asyncio.sleep(self._next_start - time.monotonic())
        self._next_start = time.monotonic() + self._pause_s
        if self._items is items:
            self._items = []
        return await self._work(items)
