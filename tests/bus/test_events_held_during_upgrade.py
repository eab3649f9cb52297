"""An event that an older release would drop waits until the upgrade is finished."""

import asyncio

import pytest
from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

from quizkeep.api.bus.v1 import format_pb2
from quizkeep.api.bus.v1.account_pb2 import PlayerErased
from quizkeep.ops.deployment import upgrade
from quizkeep.ops.deployment.database import administrator
from quizkeep.runtime import upgrades
from quizkeep.runtime.bus.outbox import Outbox, event_id


def event_since(since_format):
    file = descriptor_pb2.FileDescriptorProto(name="new.proto")
    kind = file.message_type.add(name=f"Since{since_format}")
    kind.options.Extensions[format_pb2.since_format] = since_format
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName(kind.name))()


OLD, NEW, NEXT = PlayerErased(), event_since(upgrades.FORMAT), event_since(upgrades.FORMAT + 1)


@pytest.fixture
async def database(new_database):
    return await new_database("accounts", upgrading=True)


@pytest.fixture
async def finish(postgres, database):
    name = await database.fetchval("SELECT current_database()")
    async with administrator(postgres.url(name)) as admin:
        yield lambda: upgrade.finish(admin)


async def add(database, event, *causes):
    async with database.transaction() as db:
        await Outbox(database).add_all(db, [(event, cause, "") for cause in causes])


async def to_publish(database):
    await Outbox(database).release_held()
    return await database.fetchval("SELECT array(SELECT event_id FROM outbox ORDER BY position)")


async def test_a_new_kind_waits_for_the_finish_and_an_old_kind_does_not(database, finish):
    await add(database, NEW, "a")
    await add(database, OLD, "b")
    assert not await upgrades.is_finished(database)
    assert await to_publish(database) == [event_id(OLD, "b")]

    await finish()

    assert await upgrades.is_finished(database)
    assert await to_publish(database) == [event_id(OLD, "b"), event_id(NEW, "a")]


async def test_replicas_release_held_events_once_in_their_order_and_before_later_ones(database, finish):
    causes = [str(number) for number in range(450)]
    await add(database, NEW, *causes, "7")
    await finish()
    await add(database, NEW, "later", "8")

    await asyncio.gather(*(Outbox(database).release_held() for _ in range(3)))

    assert await to_publish(database) == [event_id(NEW, cause) for cause in [*causes, "later"]]
    assert not await database.fetch("TABLE held_events")


async def test_an_event_that_is_being_held_during_the_finish_is_not_left_behind(database, finish):
    async with database.transaction() as db:
        await Outbox(database).add(db, NEW, "a")
        finishing = asyncio.create_task(finish())
        while not await database.fetch(
            "SELECT FROM pg_locks WHERE relation = 'migrations'::regclass AND NOT granted"
        ):
            assert not finishing.done()
    await finishing

    assert await to_publish(database) == [event_id(NEW, "a")]


async def test_each_event_waits_only_for_its_own_format(database, finish):
    await add(database, NEXT, "a")
    await finish()
    await add(database, NEW, "b")

    assert await database.fetchval("SELECT array(SELECT event_id FROM outbox)") == [event_id(NEW, "b")]
    assert await to_publish(database) == [event_id(NEW, "b")]
