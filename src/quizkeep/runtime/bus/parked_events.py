"""The RPCs with which an operator lists, retries and discards parked events. Every service serves them."""

from asyncpg import Record

from quizkeep.api.common.v1 import parked_pb2 as pb
from quizkeep.api.common.v1.reason_pb2 import REASON_EVENT_NOT_PARKED
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.bus import event_spans
from quizkeep.runtime.bus.delivery import Delivery
from quizkeep.runtime.bus.inbox import Inbox
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.clock import to_ms
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.rpc import validation
from quizkeep.runtime.rpc.paging import Page

_BEFORE_ALL = (-1, "00000000-0000-0000-0000-000000000000")


class ParkedEventService:
    def __init__(self, database: Database, inbox: Inbox, outbox: Outbox) -> None:
        self._database, self._inbox, self._outbox = database, inbox, outbox

    async def ListParkedEvents(
        self, request: pb.ListParkedEventsRequest, caller: Caller
    ) -> pb.ListParkedEventsResponse:
        page = Page.of(request, _BEFORE_ALL)
        found = await self._database.fetch(
            "SELECT * FROM parked, CAST(extract(epoch FROM sent_at) * 1000000 AS bigint) AS sent_at_us"
            " WHERE (sent_at_us, event_id) > ($1, $2) ORDER BY sent_at_us, event_id LIMIT $3",
            *page.after,
            page.limit,
        )
        rows, token = page.cut(found, key=lambda row: (row["sent_at_us"], row["event_id"]))
        return pb.ListParkedEventsResponse(events=map(_shown, rows), next_page_token=token)

    async def RetryParkedEvent(
        self, request: pb.RetryParkedEventRequest, caller: Caller
    ) -> pb.RetryParkedEventResponse:
        event_id = validation.uuid(request.event_id, "event_id")
        if (row := await self._find(event_id)) is None:
            raise _not_parked()
        async with self._database.transaction() as db:
            await self._outbox.audit(db, caller.id, "event.retry", event_id, f"Tried a {row['kind']} again.")
        await self._inbox.deliver(Delivery(*(row[field] for field in Delivery._fields)))
        row = await self._find(event_id)
        return pb.RetryParkedEventResponse(still_parked=_shown(row) if row else None)

    async def DiscardParkedEvent(
        self, request: pb.DiscardParkedEventRequest, caller: Caller
    ) -> pb.DiscardParkedEventResponse:
        event_id = validation.uuid(request.event_id, "event_id")
        why = validation.why(request.why)
        async with self._database.transaction() as db:
            sent_at = await db.fetchval("DELETE FROM parked WHERE event_id = $1 RETURNING sent_at", event_id)
            if sent_at is None:
                raise _not_parked()
            # Recorded as handled, or the next time that it is delivered would park it again.
            await db.execute("INSERT INTO inbox VALUES ($1, $2) ON CONFLICT DO NOTHING", event_id, sent_at)
            await self._outbox.audit(db, caller.id, "event.discard", event_id, why)
        return pb.DiscardParkedEventResponse()

    async def _find(self, event_id: str) -> Record | None:
        return await self._database.fetchrow("SELECT * FROM parked WHERE event_id = $1", event_id)


def _shown(row: Record) -> pb.ParkedEvent:
    return pb.ParkedEvent(
        event_id=row["event_id"],
        kind=row["kind"],
        match_id=event_spans.table_of(row["kind"], row["payload"]).match_id,
        sent_at_ms=to_ms(row["sent_at"]),
        attempts=row["attempts"],
        error=row["error"],
        needs_operator=row["retry_at"] is None,
    )


def _not_parked() -> Refused:
    return Refused(REASON_EVENT_NOT_PARKED, "This service has parked no event with that id.")
