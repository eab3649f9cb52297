"""Retries while PostgreSQL is down, and reliable cancellation of tasks."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from typing import Any, TypeVar

import structlog

from quizkeep.runtime.db.database import UNAVAILABLE

_RETRY_S = 0.5

log = structlog.get_logger()
Result = TypeVar("Result")


async def retry_while_db_down(work: Callable[..., Awaitable[Result]], *arguments: object) -> Result:
    """Retry the work for as long as the database is down. The work must be safe to repeat."""
    has_logged = False
    while True:
        try:
            return await work(*arguments)
        except UNAVAILABLE as error:
            if not has_logged:
                log.warning("events wait for the database", error=repr(error))
            has_logged = True
        await asyncio.sleep(_RETRY_S)


async def cancel_all(tasks: Collection[asyncio.Task[Any]]) -> None:
    """Cancel the tasks until they have all ended, even if the caller is cancelled meanwhile. Their errors are dropped.

    Once is not enough, because a library may swallow a cancellation that coincides with its own timeout.
    """
    interruption = None
    while pending := [task for task in tasks if not task.done()]:
        for task in pending:
            task.cancel()
        try:
            await asyncio.wait(pending, timeout=0.2)
        except asyncio.CancelledError as error:
            interruption = error
    for task in tasks:
        if not task.cancelled():
            task.exception()
    if interruption:
        raise interruption
