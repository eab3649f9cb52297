"""Group commit: one writer appends the rows of many matches at once, each fenced by its match's epoch."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

import asyncpg
import structlog
from google.protobuf.message import Message

from quizkeep.api.bus.v1.table_pb2 import MatchAborted, MatchFinished
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.db.database import UNAVAILABLE, Connection, Database
from quizkeep_match import metrics, store
from quizkeep_match.clock import steady_ms
from quizkeep_match.ownership.stall_detector import LEASE_MS, STALL_MS, StallDetector
from quizkeep_match.store.dedicated_connection import DedicatedConnection
from quizkeep_match.store.log import Row

_TIMEOUT_MS = LEASE_MS + STALL_MS
_BUSY_GAP_MS = 10
"""Once matches share commits, the next begins no sooner than this: a commit costs as much as several moves."""
_BAD_ROWS = (asyncpg.IntegrityConstraintViolationError, asyncpg.DataError, ValueError)
"""Failures that one match's rows cause, and after which nothing was committed."""

log = structlog.get_logger()


class HeldClaim:
    """This replica's claim on one match. Once it is lost, no more of the match's rows are written under it."""

    def __init__(self, match_id: str, epoch: int, on_loss: Callable[["HeldClaim"], None]) -> None:
        self.match_id = match_id
        self.epoch = epoch
        self.is_lost = False
        self.is_faulty = False
        """Its rows cannot be stored, so deciding them again would not help."""
        self._on_loss = on_loss

    def lose(self) -> None:
        if not self.is_lost:
            self.is_lost = True
            self._on_loss(self)


class OutgoingEvent(NamedTuple):
    event: Message
    cause: str
    traceparent: str


class Append(NamedTuple):
    """A row to commit, the bus events that are committed with it, and what to call afterwards."""

    claim: HeldClaim
    row: Row
    bus_events: Sequence[OutgoingEvent]
    on_commit: Callable[[], None]


class Writer:
    """Queues the rows of all this replica's matches, and commits them in batches."""

    def __init__(self, database: Database, outbox: Outbox, stall_detector: StallDetector) -> None:
        self._database = database
        self._outbox = outbox
        self._stall_detector = stall_detector
        self._connection = DedicatedConnection(database, _TIMEOUT_MS)
        # Bounded by the live matches: none runs far ahead of its committed rows.
        self._queue: list[Append] = []
        self._has_work = asyncio.Event()
        self._is_idle = asyncio.Event()

    def append(self, append: Append) -> None:
        if not self._queue:
            self._stall_detector.rows_queued()
            self._is_idle.clear()
            self._has_work.set()
        self._queue.append(append)

    async def drain(self) -> None:
        """Wait until the queue is empty and its last commit has ended."""
        await self._is_idle.wait()

    async def run(self) -> None:
        """Commit batches for ever.

        This is a task of its own, so that no caller's cancellation can interrupt a commit.
        """
        while True:
            if not self._queue:
                self._is_idle.set()
                self._has_work.clear()
                await self._has_work.wait()
            batch, self._queue = [append for append in self._queue if not append.claim.is_lost], []
            began_ms = steady_ms()
            self._stall_detector.commit_began()
            if batch:
                _report(batch, await self._commit(batch))
            self._stall_detector.commit_ended()
            if any(append.claim is not batch[0].claim for append in batch):
                await asyncio.sleep((began_ms + _BUSY_GAP_MS - steady_ms()) / 1000)

    async def _commit(self, batch: list[Append]) -> set[str]:
        """Commit a batch, and return the matches whose rows are not known to be in the log."""
        try:
            with metrics.COMMIT_LATENCY.time():
                return await self._write(batch)
        except Exception as error:
            metrics.FAILED_COMMITS.inc()
            bug = None if isinstance(error, UNAVAILABLE) else error
            log.warning("a commit failed", error=repr(error), rows=len(batch), exc_info=bug)
            match_ids = list({append.claim.match_id for append in batch})
            if not isinstance(error, _BAD_ROWS):
                # It may have been committed all the same, so only the log can say where these matches stand.
                return set(match_ids)
            if len(match_ids) == 1:
                batch[0].claim.is_faulty = not isinstance(error, asyncpg.UniqueViolationError)
                return set(match_ids)
        half = set(match_ids[::2])  # Halve the batch until the bad match is alone.
        lost = await self._commit([append for append in batch if append.claim.match_id in half])
        return lost | await self._commit([append for append in batch if append.claim.match_id not in half])

    async def _write(self, batch: list[Append]) -> set[str]:
        """Write a batch in one transaction, and return the matches whose rows were fenced off."""
        async with self._connection.open() as db:
            if not any(append.bus_events for append in batch):
                return await _append_rows(db, batch)
            async with self._database.transaction(db):
                lost = await _append_rows(db, batch)
                await self._add_bus_events(
                    db, [append for append in batch if append.row.match_id not in lost]
                )
            return lost

    async def _add_bus_events(self, db: Connection, batch: list[Append]) -> None:
        """Add the batch's bus events to the outbox, and mark the ended matches.

        This is batched because a query for each match would time out when many end together.
        """
        outgoing = [(append.row.match_id, each) for append in batch for each in append.bus_events]
        await self._outbox.add_all(db, [each for _, each in outgoing])
        if ended := [key for key, each in outgoing if isinstance(each.event, MatchFinished | MatchAborted)]:
            await store.matches.mark_ended(db, ended)


def _report(batch: list[Append], lost: set[str]) -> None:
    """Tell each match that its row is committed, or that its claim is lost."""
    for append in batch:
        if append.claim.match_id in lost:
            append.claim.lose()
        elif not append.claim.is_lost:
            append.on_commit()


async def _append_rows(db: Connection, batch: list[Append]) -> set[str]:
    epochs = {append.claim.match_id: append.claim.epoch for append in batch}
    return await store.log.append(db, epochs, [append.row for append in batch])
