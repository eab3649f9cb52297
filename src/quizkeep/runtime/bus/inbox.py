"""The durable consumer: each event takes effect once, however often and in whatever order it is delivered.

An event whose handler fails is parked in the database and tried again from there, so that it holds up no other.
Each kind of event is handled one at a time, beside the other kinds. So a slow handler delays only its own kind, and
holds only one of the pool's connections.
"""

import asyncio
import contextlib
import time
import uuid
from collections import defaultdict
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from typing import Any, NamedTuple, TypeVar

import nats.errors
import nats.js.errors
import structlog
from google.protobuf.message import Message
from nats.aio.msg import Msg
from prometheus_client import Histogram

from quizkeep.runtime.bus import event_spans, nats_session
from quizkeep.runtime.bus.nats_session import NatsSession
from quizkeep.runtime.db.database import UNAVAILABLE, Connection, Database
from quizkeep.runtime.rpc.errors import is_outage, log_job_failure
from quizkeep.runtime.tasks import cancel_all, retry_while_db_down
from quizkeep.runtime.telemetry import tracing
from quizkeep.runtime.telemetry.metrics import WAIT_BUCKETS_S, Gauges

ATTEMPTS = 6
"""After this many failures of its own, an event waits for an operator. Outages are retried for ever."""

_ACK_WAIT_S = 5
_TURN_WAIT_S = 2
"""An event that has waited this long for its turn is parked: the broker would soon deliver it again."""
_MOST_RUNNING = 100
_BOOKMARK_S = 30
_LONGEST_BACKOFF_S = 4
_LONG_ABSENCE = timedelta(hours=6)
_DELAY = Histogram(
    "quizkeep_event_delay_seconds",
    "From an event's publication until its effect is committed.",
    ["kind"],
    buckets=WAIT_BUCKETS_S,
)

log = structlog.get_logger()
Event = TypeVar("Event", bound=Message)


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
        kind = message.subject.removeprefix(f"{nats_session.EVENTS}.")
        traceparent = headers.get("traceparent", "")
        if not traceparent.isprintable():  # It could not even be parked.
            traceparent = ""
        return cls(str(event_id), kind, message.data, traceparent, message.metadata.timestamp)


class Inbox:
    """Runs a service's handlers for events, and parks the events whose handlers fail."""

    def __init__(self, database: Database, consumer_name: str) -> None:
        self._database = database
        self._name = consumer_name
        self._session: NatsSession | None = None
        self._handlers: dict[str, tuple[type[Message], Callable[[Connection, Any], Awaitable[None]]]] = {}
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        # Half of the pool is left to calls, however many kinds are slow.
        self._connections = asyncio.Semaphore(max(2, database.connections // 2))
        self._retries: dict[str, asyncio.Task[None]] = {}

    def on(self, kind: type[Event], handler: Callable[[Connection, Event], Awaitable[None]]) -> None:
        """Register the handler of a kind. One replica runs it, in the transaction that records the event as handled."""
        if kind.DESCRIPTOR.name in self._handlers:
            raise ValueError(f"{kind.DESCRIPTOR.name} already has a handler")
        self._handlers[kind.DESCRIPTOR.name] = kind, handler

    @property
    def kinds(self) -> list[str]:
        return sorted(self._handlers)

    def report_to(self, gauges: Gauges) -> None:
        gauges.add("quizkeep_consumer_lag", "Events yet to be taken; absent while NATS is away.", self._lag)
        gauges.query(
            "quizkeep_events_parked",
            "Events whose handler failed: `retrying` by themselves, or `stuck` until an operator acts.",
            "SELECT state, (SELECT count(*) FROM parked WHERE (retry_at IS NULL) = (state = 'stuck'))"
            " FROM unnest(ARRAY['retrying', 'stuck']) AS state",
            ["state"],
        )
        gauges.query(
            "quizkeep_retrying_age_seconds",
            "The age of the oldest parked event that is still tried again by itself.",
            "SELECT coalesce(extract(epoch FROM now() - min(sent_at)), 0) FROM parked WHERE retry_at IS NOT NULL",
        )

    async def _lag(self) -> list[tuple[int]]:
        if self._session and self._session.client.is_connected:
            with contextlib.suppress(nats.errors.Error):
                consumer = await self._session.jetstream.consumer_info(nats_session.STREAM, self._name)
                return [((consumer.num_pending or 0) + (consumer.num_ack_pending or 0),)]
        return []

    async def consume(self, session: NatsSession) -> None:
        """Take events from NATS for as long as the connection lasts."""
        self._session = session
        # Read first, or a replica without its database would leave the others without their consumer.
        since = await retry_while_db_down(self._starting_point)
        with contextlib.suppress(nats.js.errors.NotFoundError):
            await session.jetstream.delete_consumer(nats_session.STREAM, self._name)
        await self._add_consumer(session, since)
        subscription = await session.jetstream.pull_subscribe_bind(self._name, nats_session.STREAM)
        marked_at = time.monotonic()
        running: set[asyncio.Task[None]] = set()
        try:
            while True:
                if messages := await nats_session.pull(subscription):
                    for message in await retry_while_db_down(self._acknowledge_known, messages):
                        running.add(asyncio.create_task(self._take(message)))
                else:
                    await self._ensure_consumer(session)
                await _await_room(running)
                if time.monotonic() - marked_at > _BOOKMARK_S:
                    await self.move_bookmark(session)
                    marked_at = time.monotonic()
        finally:
            await cancel_all(running)

    async def move_bookmark(self, session: NatsSession) -> None:
        """Record the time up to which every event is acknowledged.

        The latest event taken would be wrong, because a replica may die with an earlier one while the others run far
        ahead.
        """
        with contextlib.suppress(nats.js.errors.APIError, *UNAVAILABLE):
            floor = (await session.jetstream.consumer_info(nats_session.STREAM, self._name)).ack_floor
            if floor and floor.stream_seq:
                message = await session.jetstream.get_msg(nats_session.STREAM, floor.stream_seq)
                await self._database.execute("UPDATE bookmark SET sent_at = $1", message.time)

    async def _starting_point(self) -> datetime | None:
        since: datetime | None = await self._database.fetchval(
            "SELECT sent_at - $1::interval FROM bookmark", nats_session.REWIND
        )
        return since

    async def _ensure_consumer(self, session: NatsSession) -> None:
        try:
            await session.jetstream.consumer_info(nats_session.STREAM, self._name)
        except nats.js.errors.NotFoundError:
            await self._add_consumer(session, await retry_while_db_down(self._starting_point))

    async def _add_consumer(self, session: NatsSession, since: datetime | None) -> None:
        config = nats_session.starting_at(since, durable_name=self._name, ack_wait=_ACK_WAIT_S)
        with contextlib.suppress(nats.js.errors.APIError):  # Another replica was quicker.
            await session.jetstream.add_consumer(nats_session.STREAM, config)

    async def _acknowledge_known(self, messages: list[Msg]) -> list[Msg]:
        """Acknowledge the messages that have no handler, or are handled or parked already. Return the others."""
        deliveries = [Delivery.of(message) for message in messages]
        wanted = {each.event_id for each in deliveries if each.kind in self._handlers}
        if wanted:
            known = await self._database.fetchval(
                "SELECT array(SELECT event_id FROM inbox WHERE event_id = ANY($1)"
                " UNION SELECT event_id FROM parked WHERE event_id = ANY($1))",
                list(wanted),
            )
            wanted.difference_update(known)
        new = []
        for message, delivery in zip(messages, deliveries, strict=True):
            if delivery.event_id in wanted:
                new.append(message)
            else:
                await message.ack()
        return new

    async def _take(self, message: Msg) -> None:
        """Handle or park a message, and acknowledge it. If the database is down, NATS delivers it again."""
        delivery = Delivery.of(message)
        try:
            if not await self._deliver_in_turn(delivery, _TURN_WAIT_S):
                await self._park(delivery, TimeoutError("it waited too long behind other events"))
        except UNAVAILABLE as error:
            log.warning("an event is left on the bus", event_id=delivery.event_id, error=repr(error))
        else:
            await message.ack()

    async def _deliver_in_turn(self, delivery: Delivery, timeout_s: float | None = None) -> bool:
        """Deliver an event after the earlier ones of its kind. Return False if the wait timed out."""
        async with contextlib.AsyncExitStack() as held:
            try:
                async with asyncio.timeout(timeout_s):
                    await held.enter_async_context(self._turns[delivery.kind])
                    await held.enter_async_context(self._connections)
            except TimeoutError:
                return False
            await self.deliver(delivery)
            return True

    async def deliver(self, delivery: Delivery) -> None:
        """Handle an event now, and park it if that fails."""
        with event_spans.span("process", delivery.kind, delivery.payload, delivery.traceparent) as span:
            try:
                await self._handle(delivery)
            except Exception as error:
                tracing.fail(span, type(error).__name__)
                await self._park(delivery, error)

    async def _handle(self, delivery: Delivery) -> None:
        kind, handler = self._handlers[delivery.kind]
        event = kind.FromString(delivery.payload)
        async with self._database.transaction() as db:
            is_new = await db.fetchval(
                "INSERT INTO inbox VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING true",
                delivery.event_id,
                delivery.sent_at,
            )
            if is_new:
                await handler(db, event)
            if delivery.attempts:
                await db.execute("DELETE FROM parked WHERE event_id = $1", delivery.event_id)
        if is_new:
            _DELAY.labels(delivery.kind).observe(max(time.time() - delivery.sent_at.timestamp(), 0))

    async def _park(self, delivery: Delivery, error: Exception) -> None:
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
        await self._database.execute(
            "INSERT INTO parked (event_id, kind, payload, traceparent, sent_at, attempts, error, retry_at)"
            " VALUES ($1, $2, $3, $4, $5, $6, $7, now() + make_interval(secs => $8))"
            " ON CONFLICT (event_id) DO UPDATE SET attempts = $6, error = $7, retry_at = excluded.retry_at",
            *delivery._replace(attempts=attempts),
            ascii(error),
            None if is_bug and attempts >= ATTEMPTS else backoff_s,
        )

    async def retry_parked(self) -> list[asyncio.Task[None]]:
        """Start retrying each kind that is due, unless that is still going on. Return the running retries."""
        due = await self._database.fetch(
            "SELECT DISTINCT kind FROM parked WHERE retry_at <= now() AND kind = ANY($1)",
            list(self._handlers),
        )
        for (kind,) in due:
            if kind not in self._retries or self._retries[kind].done():
                self._retries[kind] = asyncio.create_task(self._retry(kind))
        return [task for task in self._retries.values() if not task.done()]

    async def _retry(self, kind: str) -> None:
        try:
            for row in await self._database.fetch(
                "SELECT event_id, kind, payload, traceparent, sent_at, attempts FROM parked"
                " WHERE retry_at <= now() AND kind = $1 ORDER BY sent_at LIMIT 500",
                kind,
            ):
                await self._deliver_in_turn(Delivery(*row))
        except Exception as error:
            log_job_failure(f"retrying {kind}", error)

    async def stop_retrying(self) -> None:
        await cancel_all(self._retries.values())

    async def prune(self) -> None:
        """Delete the records of events that can no longer arrive again.

        An event can be published again for `KEPT`, and then stay in the stream as long again. After a long time off
        the bus, as after a restore, outboxes publish even older events. So the time of every row then starts again.
        """
        await self._database.execute(
            "WITH noted AS (UPDATE bookmark SET pruned_at = now(),"
            " present_since = CASE WHEN pruned_at > now() - $2::interval THEN present_since ELSE now() END"
            " RETURNING present_since)"
            " DELETE FROM inbox WHERE sent_at < now() - $1::interval"
            " AND (SELECT present_since FROM noted) < now() - $1::interval",
            *(nats_session.KEPT * 2.5, _LONG_ABSENCE),
        )


async def _await_room(running: set[asyncio.Task[None]]) -> None:
    """Forget the tasks that have ended, raising any failure, and wait while too many are left."""
    while True:
        for task in [task for task in running if task.done()]:
            running.remove(task)
            task.result()
        if len(running) < _MOST_RUNNING:
            return
        await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
