"""Lets concurrent callers share one statement, or one call to another service."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

LARGEST_BATCH = 100
_PAUSE_PER_ITEM_S = 0.02
_LONGEST_PAUSE_S = 0.2

Item = TypeVar("Item")
Result = TypeVar("Result")


def pause_after(items: int) -> float:
    """Return how long to let new items gather after a batch of this size.

    A quiet service hardly waits. On a busy one, each pause makes the next batch larger, so an item costs less. A full
    batch means a backlog, which needs no pause.
    """
    return min(items * _PAUSE_PER_ITEM_S, _LONGEST_PAUSE_S) if items < LARGEST_BATCH else 0


class Batcher(Generic[Item, Result]):
    """Does the work for many callers' items at once. A batch starts after all its callers came, so nothing is stale.

    A batch holds the callers of one moment. With `pauses`, it holds all who came during `pause_after` the last one.
    """

    def __init__(self, work: Callable[[list[Item]], Awaitable[Result]], *, pauses: bool = False) -> None:
        self._work = work
        self._pauses = pauses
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
        if self._pauses:
            self._next_start = time.monotonic() + pause_after(len(items))
        if self._items is items:
            self._items = []
        return await self._work(items)
