import asyncio

import pytest

from quizkeep.runtime.batching import LARGEST_BATCH, Batcher, pause_after


async def echo(items):
    return list(items)


async def test_callers_who_come_together_share_a_batch_of_a_bounded_size():
    batcher = Batcher(echo)

    batches = await asyncio.gather(*map(batcher.add, range(LARGEST_BATCH + 2)))

    assert batches[0] == batches[LARGEST_BATCH - 1] == list(range(LARGEST_BATCH))
    assert batches[-1] == [LARGEST_BATCH, LARGEST_BATCH + 1]


async def test_a_caller_never_joins_or_waits_for_a_batch_that_has_begun():
    begun = asyncio.Event()

    async def hang_at_first(items):
        if not begun.is_set():
            begun.set()
            await asyncio.Future()
        return items

    batcher = Batcher(hang_at_first)
    first = asyncio.create_task(batcher.add("early"))
    await begun.wait()

    assert await batcher.add("late") == ["late"]
    first.cancel()


async def test_a_caller_who_leaves_takes_nothing_from_the_others():
    batcher = Batcher(echo)
    leaver, stayer = (asyncio.create_task(batcher.add(name)) for name in ("leaver", "stayer"))
    await asyncio.sleep(0)

    leaver.cancel()

    assert await stayer == ["leaver", "stayer"]


async def test_a_failure_reaches_its_own_batch_and_no_later_one():
    async def invert(items):
        return [1 / item for item in items]

    batcher = Batcher(invert)
    with pytest.raises(ZeroDivisionError):
        await batcher.add(0)

    assert await batcher.add(2) == [0.5]


def test_the_pause_grows_with_the_batch_up_to_a_bound_and_a_backlog_gets_none():
    assert [pause_after(items) for items in (0, 1, 5, 50, LARGEST_BATCH)] == [0, 0.02, 0.1, 0.2, 0]
