"""An event on its way to a handler: the transaction in which it takes effect once, and its parking if that fails."""

import contextlib
import time
import uuid
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from typing import NamedTuple

import structlog
from google.protobuf.message import Message
from nats.aio.msg import Msg
from prometheus_client import Histogram

from quizkeep.runtime.bus import event_spans, nats_session
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.rpc.errors import is_outage
from quizkeep.runtime.telemetry import tracing
from quizkeep.runtime.telemetry.metrics import WAIT_BUCKETS_S

ATTEMPTS = 6
"""After this many failures of its own, an event waits for an operator. Outages are retried for ever."""

_LONGEST_BACKOFF_S = 4
_DELAY = Histogram(
    "quizkeep_event_delay_seconds",
    "From an event's publication until its effect is committed.",
    ["kind"],
    buckets=WAIT_BUCKETS_S,
)
# The rows are taken in the order of their ids, so two replicas whose batches overlap cannot deadlock.
_RECORD = """
    INSERT INTO inbox SELECT * FROM unnest($1::uuid[], $2::timestamptz[]) ORDER BY 1
    ON CONFLICT DO NOTHING RETURNING event_id
"""

log = structlog.get_logger()


class Delivery(NamedTuple):
    """One event, as it was received from NATS or read from the parked events."""

    event_id: str
    kind: str
    payload: bytes
    traceparent: str
    sent_at: datetime
    attempts: int = 0

    @classmethod
    def of(cls, message: Msg) -> "Delivery":
        headers = {name.lower(): value for name, value in (message.headers or {}).items()}
        try:
            event_id = uuid.UUID(headers[nats_session.EVENT_ID_HEADER])
        except (KeyError, ValueError):
            event_id = uuid.uuid5(uuid.NAMESPACE_OID, message.subject + message.data.hex())
        traceparent = headers.get("traceparent", "")
        if not traceparent.isprintable():  # It could not even be parked.
            traceparent = ""
        return cls(str(event_id), kind_of(message), message.data, traceparent, message.metadata.timestamp)


def kind_of(message: Msg) -> str:
    return message.subject.removeprefix(f"{nats_session.EVENTS}.")


class Handler(NamedTuple):
    """What a service does with one kind of event."""

    kind: type[Message]
    function: Callable[..., Awaitable[None]]
    batch_size: int

    async def run(self, database: Database, batch: Sequence[Delivery]) -> None:
        """Handle those of these events that are new, and record them as handled, in one transaction."""
        by_id = {each.event_id: each for each in batch}
        async with database.transaction() as db:
            recorded = await db.fetch(_RECORD, list(by_id), [each.sent_at for each in by_id.values()])
            new_ids = {event_id for (event_id,) in recorded}
            if new := [each for each in by_id.values() if each.event_id in new_ids]:
                await self.function(db, *(self.kind.FromString(each.payload) for each in new))
            if parked_ids := [each.event_id for each in batch if each.attempts]:
                await db.execute("DELETE FROM parked WHERE event_id = ANY($1)", parked_ids)
        for each in new:
            _DELAY.labels(each.kind).observe(max(time.time() - each.sent_at.timestamp(), 0))

    async def run_together(self, database: Database, batch: Sequence[Delivery]) -> None:
        """Run a batch, with a span for each event in that event's own trace."""
        with contextlib.ExitStack() as spans:
            for each in batch:
                spans.enter_context(event_spans.span("process", each.kind, each.payload, each.traceparent))
            with tracing.about_match(""):
                await self.run(database, batch)


async def park(database: Database, delivery: Delivery, error: Exception) -> None:
    """Store an event whose handler failed, with the time of its next attempt if it gets one."""
    attempts = delivery.attempts + 1
    is_bug = not is_outage(error)
    if not is_bug:  # However long it lasts, it leaves the event some attempts of its own.
        attempts = max(delivery.attempts, min(attempts, ATTEMPTS // 2))
    backoff_s = min(0.25 * 2 ** min(attempts, ATTEMPTS), _LONGEST_BACKOFF_S)
    log.warning(
        "an event is parked",
        kind=delivery.kind,
        event_id=delivery.event_id,
        attempts=attempts,
        error=repr(error),
        exc_info=error if is_bug else None,
    )
    await database.execute(
        "INSERT INTO parked (event_id, kind, payload, traceparent, sent_at, attempts, error, retry_at)"
        " VALUES ($1, $2, $3, $4, $5, $6, $7, now() + make_interval(secs => $8))"
        " ON CONFLICT (event_id) DO UPDATE SET attempts = $6, error = $7, retry_at = excluded.retry_at",
        *delivery._replace(attempts=attempts),
        ascii(error),
        None if is_bug and attempts >= ATTEMPTS else backoff_s,
    )
