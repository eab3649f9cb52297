"""Waiting out PostgreSQL's absence, and ending tasks for certain."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from typing import Any, TypeVar

import structlog

from quizkeep.runtime.db.database import UNAVAILABLE

_RETRY_S = 0.5

log = structlog.get_logger()
Result = TypeVar("Result")


async def retry_while_db_down(work: Callable[..., Awaitable[Result]], *arguments: object) -> Result:
    """Try again for as long as the database is away. The work must be safe to repeat."""
    has_complained = False
    while True:
        try:
            return await work(*arguments)
        except UNAVAILABLE as error:
            if not has_complained:
                log.warning("events wait for the database", error=repr(error))
            has_complained = True
        await asyncio.sleep(_RETRY_S)


async def cancel_all(tasks: Collection[asyncio.Task[Any]]) -> None:
    """Insist, because a library may swallow a cancellation that meets one of its own timeouts."""
    pending = set(tasks)
    while pending:
        for task in pending:
            task.cancel()
        _, pending = await asyncio.wait(pending, timeout=0.2)
