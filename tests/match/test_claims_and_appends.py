"""Claims and appends, against PostgreSQL as the match service's own role."""

import asyncio
from unittest import mock

import asyncpg
import pytest

from quizkeep.api.bus.v1.table_pb2 import MatchFinished
from quizkeep.runtime.bus.outbox import LARGEST_EVENT_BYTES, Outbox, event_id
from quizkeep_match import store
from quizkeep_match.clock import steady_ms
from quizkeep_match.ownership.lease import Lease
from quizkeep_match.ownership.stall_detector import StallDetector
from quizkeep_match.store.log import Row
from quizkeep_match.store.writer import Append, HeldClaim, OutgoingEvent, Writer
from tests.support.stack import new_id


@pytest.fixture
async def database(new_database):
    return await new_database("match")


async def new_match(database):
    return await database.fetchval(
        "INSERT INTO matches (id, mode, player_ids, rules_version, seated) VALUES ($1, 1, '{}', 1, '') RETURNING id",
        new_id(),
    )


async def new_replica(database):
    """Return a lease that lasts until the test ends it."""
    lease = Lease(database, address := new_id())
    await lease.begin()
    await database.execute("UPDATE replicas SET expires_at = 'infinity' WHERE address = $1", address)
    return lease


async def commit(database, *appends):
    """Commit `(claim, bus_events)` pairs as one batch, and return the matches that heard of their commit."""
    writer, confirmed = Writer(database, Outbox(database), StallDetector()), set()
    for held_claim, bus_events in appends:
        row = Row(held_claim.match_id, 1, b"entry", b"hash")
        writer.append(Append(held_claim, row, bus_events, lambda row=row: confirmed.add(row.match_id)))
    running = asyncio.create_task(writer.run())
    await writer.drain()
    running.cancel()
    assert {row["match_id"] for row in await database.fetch("TABLE log")} == confirmed
    return confirmed


async def claim(database, lease, epochs):
    return await store.claims.claim(database, lease.replica_id, epochs)


def held(match_id, epoch=0):
    return HeldClaim(match_id, epoch, lambda _: None)


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE log SET entry = ''",
        "DELETE FROM log",
        "TRUNCATE log",
        "DROP TABLE log",
        "ALTER TABLE log DROP hash",
    ],
)
async def test_the_services_role_cannot_change_the_log(database, change):
    await commit(database, (held(await new_match(database)), []))

    with pytest.raises(asyncpg.InsufficientPrivilegeError):
        await database.execute(change)

    assert await database.fetchval("SELECT entry FROM log") == b"entry"


async def test_an_append_under_an_old_epoch_is_dropped_with_its_events_and_its_neighbours_are_not(database):
    taken, kept = await new_match(database), await new_match(database)
    await claim(database, await new_replica(database), {taken: 0})
    stale = held(taken)

    confirmed = await commit(database, (stale, [OutgoingEvent(MatchFinished(), taken, "")]), (held(kept), []))

    assert (confirmed, stale.is_lost, stale.is_faulty) == ({kept}, True, False)
    assert not await database.fetch("SELECT FROM outbox UNION SELECT FROM matches WHERE ended_at IS NOT NULL")


async def test_a_match_whose_rows_cannot_be_stored_fails_no_other_in_its_commit(database):
    bad, *good = [held(await new_match(database)) for _ in range(5)]
    too_large = OutgoingEvent(MatchFinished(log_hash=bytes(LARGEST_EVENT_BYTES)), bad.match_id, "")

    confirmed = await commit(database, *((each, []) for each in good), (bad, [too_large]))

    assert confirmed == {each.match_id for each in good}
    assert bad.is_lost and bad.is_faulty


async def test_many_endings_are_published_in_order_in_a_few_round_trips(database):
    live, *ending = [await new_match(database) for _ in range(50)]
    endings = [(held(each), [OutgoingEvent(MatchFinished(), each, "")]) for each in ending]

    execute = asyncpg.Connection.execute
    with mock.patch.object(asyncpg.Connection, "execute", autospec=True, side_effect=execute) as statements:
        await commit(database, (held(live), []), *endings)

    assert 0 < statements.call_count < 10
    published = await database.fetchval("SELECT array_agg(event_id ORDER BY position) FROM outbox")
    assert published == [event_id(MatchFinished(), each) for each in ending]
    assert await database.fetchval("SELECT array_agg(id) FROM matches WHERE ended_at IS NULL") == [live]


async def test_of_replicas_that_claim_at_once_one_gets_the_match(database):
    match_id, replicas = await new_match(database), [await new_replica(database) for _ in range(4)]

    claims = await asyncio.gather(*(claim(database, replica, {match_id: 0}) for replica in replicas))
    loser = replicas[claims.index([])]

    assert [result.epoch for each in claims for result in each] == [1]
    assert await claim(database, loser, {match_id: 1}) == []


async def test_a_replica_that_has_given_up_its_lease_claims_nothing(database):
    match_id, replica = await new_match(database), await new_replica(database)
    await replica.end(steady_ms())
    await replica.renew(steady_ms())

    assert await claim(database, replica, {match_id: 0}) == []


async def test_a_new_owner_that_dies_before_it_logs_the_outage_does_not_shorten_it(database):
    match_id, new_owner, next_one = (
        await new_match(database),
        await new_replica(database),
        await new_replica(database),
    )
    last_entry_at_ms = steady_ms() - 5000
    await claim(database, new_owner, {match_id: 0})
    await new_owner.end(healthy_at_ms := steady_ms() + 100)

    (result,) = await claim(database, next_one, {match_id: 1})

    assert result.outage_since_ms(last_entry_at_ms) == last_entry_at_ms
    assert result.outage_since_ms(healthy_at_ms - 50) == healthy_at_ms, "had it logged anything"
