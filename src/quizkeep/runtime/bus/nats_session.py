"""The connection to NATS, and the jobs that run on it.

PostgreSQL holds the truth, and NATS may lose anything without a sign. So nothing looks for losses. Every job starts
again on every connection, and first repeats the last few minutes.
"""

import asyncio
import contextlib
import ssl
import uuid
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import nats.errors
import nats.js.errors
import structlog
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.js import JetStreamContext, api

from quizkeep.runtime.rpc.errors import log_job_failure
from quizkeep.runtime.tasks import cancel_all

STREAM = "QUIZKEEP"
EVENTS = "quizkeep.events"
EVENT_ID_HEADER = "quizkeep-event-id"
REWIND = timedelta(minutes=5)
KEPT = timedelta(days=3)
"""How long outboxes and the stream keep an event."""

_RETRY_S = 0.5
_IDLE_S = 5
_BATCH = 100

log = structlog.get_logger()


@dataclass(frozen=True)
class NatsSession:
    """One connection to NATS, and the stream that it found."""

    client: Client
    jetstream: JetStreamContext
    stream_id: str
    """Changes when the stream is made anew."""


Job = Callable[[NatsSession], Coroutine[Any, Any, None]]


async def stay_connected(url: str, name: str, jobs: list[Job], ca_file: Path | None = None) -> None:
    """Run the jobs for as long as a connection lasts, and again on the next."""
    last_error = ""
    while True:
        client = Client()
        try:
            await _run(client, url, name, jobs, tls(ca_file))
        except (OSError, nats.errors.Error) as error:
            if last_error != (latest := repr(error)):
                log.warning("no connection to NATS", error=(last_error := latest))
        except Exception as error:
            log_job_failure("the bus", error)
        finally:
            with contextlib.suppress(Exception):
                await asyncio.wait_for(client.close(), 1)
        await asyncio.sleep(_RETRY_S)


def tls(ca_file: Path | None) -> ssl.SSLContext | None:
    """Return a TLS context for a private authority. With one, or a `tls://` address, TLS is required."""
    return ssl.create_default_context(cafile=ca_file) if ca_file else None


async def _run(client: Client, url: str, name: str, jobs: list[Job], context: ssl.SSLContext | None) -> None:
    closed = asyncio.Event()

    async def on_close() -> None:
        closed.set()

    async def on_error(error: Exception) -> None:
        log.debug("NATS error", error=repr(error))

    await client.connect(
        url.split(","),
        name=name,
        tls=context,
        no_echo=True,
        allow_reconnect=False,
        closed_cb=on_close,
        error_cb=on_error,
        ping_interval=10,
    )
    jetstream = client.jetstream(timeout=5)
    session = NatsSession(client, jetstream, await _stream_id(jetstream))
    await _run_together([_until_broken(session, closed), *(job(session) for job in jobs)])


async def _run_together(jobs: list[Coroutine[Any, Any, None]]) -> None:
    """Run the jobs until one fails, and raise its error. The others are ended before the next connection."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_EXCEPTION)
        for task in done:
            task.result()
    finally:
        await cancel_all(tasks)


async def _until_broken(session: NatsSession, closed: asyncio.Event) -> None:
    while not closed.is_set() and await _stream_id(session.jetstream) == session.stream_id:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(closed.wait(), _IDLE_S)
    raise ConnectionError("the connection closed, or the stream was replaced")


async def _stream_id(jetstream: JetStreamContext) -> str:
    try:
        stream = await jetstream.stream_info(STREAM)
    except nats.js.errors.NotFoundError:
        with contextlib.suppress(nats.js.errors.BadRequestError):  # Another service was quicker.
            await jetstream.add_stream(
                name=STREAM,
                subjects=[f"{EVENTS}.>"],
                max_age=KEPT.total_seconds(),
                description=str(uuid.uuid4()),
            )
        stream = await jetstream.stream_info(STREAM)
    return f"{stream.config.description}"


def starting_at(since: datetime | None, **config: Any) -> api.ConsumerConfig:
    policy = api.DeliverPolicy.BY_START_TIME if since else api.DeliverPolicy.ALL
    return api.ConsumerConfig(deliver_policy=policy, opt_start_time=since, **config)


async def pull(subscription: JetStreamContext.PullSubscription) -> list[Msg]:
    """Wait briefly for one message, and return it with those behind it. Asking for a batch would wait to fill it."""
    messages: list[Msg] = []
    # An APIError is the consumer's deletion by another replica, which makes it again at once.
    with contextlib.suppress(TimeoutError, nats.js.errors.APIError):
        messages += await subscription.fetch(1, timeout=1)
        if behind := messages[0].metadata.num_pending:
            messages += await subscription.fetch(min(behind, _BATCH), timeout=0.1)
    return messages
