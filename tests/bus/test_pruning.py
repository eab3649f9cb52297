"""What the bus leaves in the database does not pile up, and goes no sooner than it is safe to."""

from datetime import timedelta

from quizkeep.runtime.bus import nats_session
from quizkeep.runtime.bus.inbox import Inbox
from quizkeep.runtime.bus.outbox import Outbox

A_LITTLE = timedelta(minutes=1)


async def test_an_outbox_row_goes_once_it_is_old_and_safely_in_the_present_stream(new_database):
    database, old = await new_database("match"), nats_session.KEPT + A_LITTLE
    kept = [
        ("recent", nats_session.KEPT - A_LITTLE, nats_session.KEPT - A_LITTLE, "present"),
        ("never published", old * 100, None, None),
        ("restored from a backup", old, old, "dropped"),
        ("only just published again", old, timedelta(), "present"),
    ]
    await database.execute(
        "INSERT INTO outbox (event_id, kind, payload, traceparent, created_at, published_at, stream_id)"
        " SELECT gen_random_uuid(), kind, '', '', now() - age, now() - published, stream_id"
        " FROM unnest($1::text[], $2::interval[], $3::interval[], $4::text[])"
        " AS rows (kind, age, published, stream_id)",
        *zip(*kept, ("old", old, old, "present"), strict=True),
    )

    await Outbox(database).prune("present")

    assert {row["kind"] for row in await database.fetch("TABLE outbox")} == {kind for kind, *_ in kept}


async def test_an_inbox_row_stays_for_as_long_as_its_event_can_come_again(new_database):
    database = await new_database("match")
    insert = "INSERT INTO inbox VALUES (gen_random_uuid(), now() - $1::interval) RETURNING event_id"
    # Published again on its outbox's last day, and then kept by the stream for as long again.
    can_come_again = await database.fetchval(insert, nats_session.KEPT * 2 + A_LITTLE)
    await database.fetchval(insert, nats_session.KEPT * 3)
    await database.execute("UPDATE bookmark SET present_since = '2000-01-01'")

    await Inbox(database, "match").prune()

    assert [row["event_id"] for row in await database.fetch("TABLE inbox")] == [can_come_again]


async def test_an_inbox_restored_from_an_old_backup_still_knows_what_the_outboxes_publish_again(new_database):
    database = await new_database("match")
    await database.execute("INSERT INTO inbox VALUES (gen_random_uuid(), now() - interval '31 days')")
    await database.execute(
        "UPDATE bookmark SET present_since = '2000-01-01', pruned_at = now() - interval '30 days'"
    )

    for _ in range(2):
        await Inbox(database, "match").prune()

    assert await database.fetchval("SELECT count(*) FROM inbox") == 1
