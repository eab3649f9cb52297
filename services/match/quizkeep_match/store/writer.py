"""Group commit: one writer appends the rows of many matches at once, each fenced by its match's epoch."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

import asyncpg
import structlog

from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.db.database import UNAVAILABLE, Connection, Database
from quizkeep_match import metrics
from quizkeep_match.clock import steady_ms
from quizkeep_match.live.bus_events import OutgoingEvent
from quizkeep_match.ownership.stall_detector import LEASE_MS, STALL_MS, StallDetector
from quizkeep_match.store.dedicated_connection import DedicatedConnection
from quizkeep_match.store.log import Row

# Only reading the epoch would not fence: a takeover could commit between the read and the insert. The lock makes a
# takeover wait for this append, and then read it.
_APPEND = """
    WITH held AS (
        SELECT id FROM matches JOIN unnest($1::uuid[], $2::integer[]) AS claimed (id, epoch) USING (id, epoch)
        WHERE id = ANY($1) ORDER BY id FOR SHARE OF matches
    ), appended AS (
        INSERT INTO log SELECT * FROM unnest($3::uuid[], $4::integer[], $5::bytea[], $6::bytea[])
            AS rows (match_id, sequence, entry, hash)
        WHERE match_id IN (SELECT id FROM held)
    )
    SELECT array(SELECT unnest($1) EXCEPT SELECT id FROM held)
"""

_PATIENCE_MS = LEASE_MS + STALL_MS
_BUSY_GAP_MS = 10
"""Once matches share commits, the next begins no sooner than this: a commit costs as much as several moves."""
_BAD_ROWS = (asyncpg.IntegrityConstraintViolationError, asyncpg.DataError, ValueError)
"""Failures that one match's rows cause, and after which nothing was committed."""

log = structlog.get_logger()


class HeldClaim:
    """One claim on one match. Once it is lost, nothing more of it is written."""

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


class Append(NamedTuple):
    tenure: HeldClaim
    row: Row
    announcements: Sequence[OutgoingEvent]
    on_commit: Callable[[], None]


class Writer:
    def __init__(self, database: Database, outbox: Outbox, pulse: StallDetector) -> None:
        self._database = database
        self._outbox = outbox
        self._pulse = pulse
        self._line = DedicatedConnection(database, _PATIENCE_MS)
        # Bounded by the live matches: none runs far ahead of its committed rows.
        self._queue: list[Append] = []
        self._has_work = asyncio.Event()
        self._is_idle = asyncio.Event()

    def append(self, append: Append) -> None:
        if not self._queue:
            self._pulse.rows_queued()
            self._is_idle.clear()
            self._has_work.set()
        self._queue.append(append)

    async def drain(self) -> None:
        await self._is_idle.wait()

    async def run(self) -> None:
        """Commits happen in this task, where no caller's cancellation can reach them."""
        while True:
            if not self._queue:
                self._is_idle.set()
                self._has_work.clear()
                await self._has_work.wait()
            batch, self._queue = [append for append in self._queue if not append.tenure.is_lost], []
            began_ms = steady_ms()
            self._pulse.commit_began()
            if batch:
                _settle(batch, await self._commit(batch))
            self._pulse.commit_ended()
            if any(append.tenure is not batch[0].tenure for append in batch):
                await asyncio.sleep((began_ms + _BUSY_GAP_MS - steady_ms()) / 1000)

    async def _commit(self, batch: list[Append]) -> set[str]:
        """Returns the matches whose rows are not known to be in the log."""
        try:
            with metrics.COMMIT_LATENCY.time():
                return await self._write(batch)
        except Exception as error:
            metrics.FAILED_COMMITS.inc()
            bug = None if isinstance(error, UNAVAILABLE) else error
            log.warning("a commit failed", error=repr(error), rows=len(batch), exc_info=bug)
            match_ids = list({append.tenure.match_id for append in batch})
            if not isinstance(error, _BAD_ROWS):
                # It may have been committed all the same, so only the log can say where these matches stand.
                return set(match_ids)
            if len(match_ids) == 1:
                batch[0].tenure.is_faulty = not isinstance(error, asyncpg.UniqueViolationError)
                return set(match_ids)
        half = set(match_ids[::2])  # Halve the batch until the bad match is alone.
        lost = await self._commit([append for append in batch if append.tenure.match_id in half])
        return lost | await self._commit([append for append in batch if append.tenure.match_id not in half])

    async def _write(self, batch: list[Append]) -> set[str]:
        """Returns the matches whose rows were fenced off."""
        async with self._line.open() as db:
            if not any(append.announcements for append in batch):
                return await _append_rows(db, batch)
            async with self._database.transaction(db):
                lost = await _append_rows(db, batch)
                await self._announce(db, [append for append in batch if append.row.match_id not in lost])
            return lost

    async def _announce(self, db: Connection, batch: list[Append]) -> None:
        """All at once: each round trip waits its turn in the event loop, and a wave of endings would time out."""
        await self._outbox.add_all(db, [news for append in batch for news in append.announcements])
        ended = [
            append.row.match_id
            for append in batch
            if any(news.ends_the_match for news in append.announcements)
        ]
        if ended:
            await db.execute("UPDATE matches SET ended_at = now() WHERE id = ANY($1)", ended)


def _settle(batch: list[Append], lost: set[str]) -> None:
    for append in batch:
        if append.tenure.match_id in lost:
            append.tenure.lose()
        elif not append.tenure.is_lost:
            append.on_commit()


async def _append_rows(db: Connection, batch: list[Append]) -> set[str]:
    epochs = {append.tenure.match_id: append.tenure.epoch for append in batch}
    columns = zip(*(append.row for append in batch), strict=True)
    return set(await db.fetchval(_APPEND, list(epochs), list(epochs.values()), *columns))
