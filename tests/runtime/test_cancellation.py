"""No background task outlives the job that started it."""

import asyncio
import contextlib

import pytest

from quizkeep.runtime.tasks import cancel_all


async def test_tasks_are_ended_even_if_the_one_that_cancels_them_is_cancelled():
    has_swallowed_one = asyncio.Event()

    async def swallow_one_cancellation():
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.Future()
        has_swallowed_one.set()
        await asyncio.Future()

    stubborn = asyncio.create_task(swallow_one_cancellation())
    cancelling = asyncio.create_task(cancel_all([stubborn]))
    await has_swallowed_one.wait()

    cancelling.cancel()

    with pytest.raises(asyncio.CancelledError):
        await cancelling
    assert stubborn.cancelled()
