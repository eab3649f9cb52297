"""An operator finds the events that a service could not handle, and retries or discards them."""

import pytest

from quizkeep.api.bus.v1.account_pb2 import StaffActed
from quizkeep.api.common.v1 import parked_pb2 as api
from quizkeep.api.common.v1.access_pb2 import ROLE_OPERATOR
from quizkeep.api.common.v1.parked_pb2_grpc import ParkedEventServiceStub
from quizkeep.client import Refused
from quizkeep.proto_registry import SERVICE_NAMES
from quizkeep.runtime.bus import delivery, outbox
from tests.support.stack import eventually, new_id


async def test_an_event_that_keeps_failing_is_listed_and_takes_effect_once_its_cause_is_fixed(stack):
    event = StaffActed(
        action_id=new_id(), staff_id=new_id(), action="test.poison", subject_id=new_id(), at_ms=1
    )
    event_id = outbox.event_id(event, event.action_id)

    def listed():
        return [each for each in stack.json("parked", "list")["events"] if each["event_id"] == event_id]

    async with stack.database() as db:
        await db.execute(
            "ALTER TABLE accounts.audit_trail ADD CONSTRAINT broken CHECK (action <> 'test.poison')"
        )
        try:
            await stack.publish(event, event.action_id)
            # Skip the pauses between the service's own tries.
            use_up_attempts = "UPDATE accounts.parked SET attempts = greatest(attempts, $2)"
            use_up_attempts += " WHERE event_id = $1 RETURNING retry_at IS NULL"
            await eventually(lambda: db.fetchval(use_up_attempts, event_id, delivery.ATTEMPTS))
            (shown,) = listed()
            too_soon = stack.run("parked", "retry", event_id, check=False)
        finally:
            await db.execute("ALTER TABLE accounts.audit_trail DROP CONSTRAINT broken")
        after_fix = stack.run("parked", "retry", "--service", "accounts")

        assert (shown["service"], shown["kind"], shown["needs_operator"]) == ("accounts", "StaffActed", True)
        assert "broken" in shown["error"]
        assert (too_soon.returncode, "failed again" in too_soon.stderr) == (1, True)
        assert f"accounts: StaffActed {event_id} is handled." in after_fix.stdout
        count = "SELECT count(*) FROM accounts.audit_trail WHERE subject_id = $1"
        assert await db.fetchval(count, event.subject_id) == 1
        assert not await db.fetch("SELECT FROM accounts.parked WHERE event_id = $1", event_id)
        await eventually(lambda: db.fetchval(f"SELECT ({count}) = 2", event_id))
        assert await db.fetchval(f"{count} AND why = 'Tried a StaffActed again.'", event_id) == 2


@pytest.mark.parametrize("name", SERVICE_NAMES)
async def test_every_service_pages_its_parked_events_and_discards_one_for_good(stack, name):
    event_ids, to = sorted(new_id() for _ in range(3)), (("x-quizkeep-service", name),)
    async with stack.database() as db, stack.channel(stack.token(ROLE_OPERATOR)) as channel:
        await db.executemany(
            f"INSERT INTO {name}.parked (event_id, kind, payload, traceparent, sent_at, error, attempts)"
            " VALUES ($1, 'Unheard', '\\xff', '', '2000-01-01', 'unreadable', 6)",
            [(event_id,) for event_id in event_ids],
        )
        stub = ParkedEventServiceStub(channel)

        first = await stub.ListParkedEvents(api.ListParkedEventsRequest(page_size=2), metadata=to)
        request = api.ListParkedEventsRequest(page_size=1, page_token=first.next_page_token)
        second = await stub.ListParkedEvents(request, metadata=to)
        retried = await stub.RetryParkedEvent(api.RetryParkedEventRequest(event_id=event_ids[0]), metadata=to)
        for event_id in event_ids:
            await stub.DiscardParkedEvent(
                api.DiscardParkedEventRequest(event_id=event_id, why="Junk."), metadata=to
            )

        assert [event.event_id for event in [*first.events, *second.events]] == event_ids
        assert (retried.still_parked.attempts, retried.still_parked.needs_operator) == (7, True)
        assert (
            await db.fetchval(f"SELECT count(*) FROM {name}.inbox WHERE event_id = ANY($1)", event_ids) == 3
        )
        with pytest.raises(Refused) as refused:
            await stub.RetryParkedEvent(api.RetryParkedEventRequest(event_id=event_ids[0]), metadata=to)
        assert refused.value.reason_name == "EVENT_NOT_PARKED"
