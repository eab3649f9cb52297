"""Claims and appends, against PostgreSQL as the match service's own role."""

import asyncio
from unittest import mock

import asyncpg
import pytest

from quizkeep.api.bus.v1.table_pb2 import MatchFinished
from quizkeep.runtime.bus.outbox import LARGEST_EVENT_BYTES, Outbox, event_id
from quizkeep_match.clock import steady_ms
from quizkeep_match.live.bus_events import OutgoingEvent
from quizkeep_match.ownership.lease import Lease
from quizkeep_match.ownership.stall_detector import StallDetector
from quizkeep_match.store.log import Row
from quizkeep_match.store.writer import Append, HeldClaim, Writer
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
    """Its lease lasts for as long as the test wants."""
    lease = Lease(database, address := new_id())
    await lease.begin()
    await database.execute("UPDATE replicas SET expires_at = 'infinity' WHERE address = $1", address)
    return lease


async def commit(database, *appends):
    """One group commit of `(tenure, announcements)` pairs. Gives the matches that were told of it."""
    writer, told = Writer(database, Outbox(database), StallDetector()), set()
    for tenure, news in appends:
        row = Row(tenure.match_id, 1, b"entry", b"hash")
        writer.append(Append(tenure, row, news, lambda row=row: told.add(row.match_id)))
    running = asyncio.create_task(writer.run())
    await writer.drain()
    running.cancel()
    assert {row["match_id"] for row in await database.fetch("TABLE log")} == told
    return told


def tenure(match_id, epoch=0):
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
    await commit(database, (tenure(await new_match(database)), []))

    with pytest.raises(asyncpg.InsufficientPrivilegeError):
        await database.execute(change)

    assert await database.fetchval("SELECT entry FROM log") == b"entry"


async def test_an_append_under_an_old_epoch_is_dropped_with_its_events_and_its_neighbours_are_not(database):
    taken, kept = await new_match(database), await new_match(database)
    await (await new_replica(database)).claim({taken: 0})
    stale = tenure(taken)

    told = await commit(database, (stale, [OutgoingEvent(MatchFinished(), taken, "")]), (tenure(kept), []))

    assert (told, stale.is_lost, stale.is_faulty) == ({kept}, True, False)
    assert not await database.fetch("SELECT FROM outbox UNION SELECT FROM matches WHERE ended_at IS NOT NULL")


async def test_a_match_whose_rows_cannot_be_stored_fails_no_other_in_its_commit(database):
    bad, *good = [tenure(await new_match(database)) for _ in range(5)]
    too_large = OutgoingEvent(MatchFinished(log_hash=bytes(LARGEST_EVENT_BYTES)), bad.match_id, "")

    told = await commit(database, *((each, []) for each in good), (bad, [too_large]))

    assert told == {each.match_id for each in good}
    assert bad.is_lost and bad.is_faulty


async def test_a_wave_of_endings_is_announced_in_order_in_a_few_round_trips(database):
    live, *ending = [await new_match(database) for _ in range(50)]
    endings = [(tenure(each), [OutgoingEvent(MatchFinished(), each, "")]) for each in ending]

    execute = asyncpg.Connection.execute
    with mock.patch.object(asyncpg.Connection, "execute", autospec=True, side_effect=execute) as statements:
        await commit(database, (tenure(live), []), *endings)

    assert 0 < statements.call_count < 10
    announced = await database.fetchval("SELECT array_agg(event_id ORDER BY position) FROM outbox")
    assert announced == [event_id(MatchFinished(), each) for each in ending]
    assert await database.fetchval("SELECT array_agg(id) FROM matches WHERE ended_at IS NULL") == [live]


async def test_of_replicas_that_claim_at_once_one_gets_the_match(database):
    match_id, replicas = await new_match(database), [await new_replica(database) for _ in range(4)]

    claims = await asyncio.gather(*(replica.claim({match_id: 0}) for replica in replicas))
    loser = replicas[claims.index([])]

    assert [claim.epoch for each in claims for claim in each] == [1]
    assert await loser.claim({match_id: 1}) == []


async def test_a_replica_that_has_given_up_its_lease_claims_nothing(database):
    match_id, replica = await new_match(database), await new_replica(database)
    await replica.end(steady_ms())
    await replica.renew(steady_ms())

    assert await replica.claim({match_id: 0}) == []


async def test_an_adopter_that_dies_before_it_logs_the_outage_does_not_shorten_it(database):
    match_id, adopter, next_one = (
        await new_match(database),
        await new_replica(database),
        await new_replica(database),
    )
    last_entry_at_ms = steady_ms() - 5000
    await adopter.claim({match_id: 0})
    await adopter.end(healthy_at_ms := steady_ms() + 100)

    (claim,) = await next_one.claim({match_id: 1})

    assert claim.outage_since_ms(last_entry_at_ms) == last_entry_at_ms
    assert claim.outage_since_ms(healthy_at_ms - 50) == healthy_at_ms, "had it logged anything"
