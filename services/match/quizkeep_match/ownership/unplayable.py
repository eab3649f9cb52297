"""Aborts the matches that cannot be played, without the rules and without parsing their logs. Lives are refunded."""

import structlog

from quizkeep.api.bus.v1.table_pb2 import MatchAborted
from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_FAULT, Aborted, AbortReason, Event
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.db.database import Database
from quizkeep_match import metrics, store
from quizkeep_match.clock import steady_ms
from quizkeep_match.store.log import Row

UNSUPPORTED_WAIT_MS = 120_000
"""How long a match waits for a replica that has its version of the rules."""

log = structlog.get_logger()


class UnplayableMatches:
    def __init__(self, database: Database, outbox: Outbox) -> None:
        self._database, self._outbox = database, outbox
        self._unsupported_since_ms: dict[str, int] = {}

    async def abort_unsupported(self) -> None:
        """Abort the matches that have waited too long for a replica with their version of the rules.

        The wait counts from when this replica first saw it, so an outage of all replicas is no part of it.
        """
        epochs, now_ms = await store.claims.unsupported(self._database), steady_ms()
        self._unsupported_since_ms = {key: self._unsupported_since_ms.get(key, now_ms) for key in epochs}
        for match_id, since_ms in self._unsupported_since_ms.items():
            if now_ms - since_ms >= UNSUPPORTED_WAIT_MS and await self.abort(match_id, epochs[match_id]):
                log.warning("a match is set aside", match_id=match_id, error="No replica has its rules.")

    async def abort(
        self, match_id: str, epoch: int, reason: AbortReason.ValueType = ABORT_REASON_FAULT
    ) -> int | None:
        """End a match, and return its last entry's number. Return None if it has ended or was claimed since `epoch`."""
        async with self._database.transaction() as db:
            if (table := await store.matches.claim_and_end(db, match_id, epoch)) is None:
                return None
            rows = await store.log.read(db, match_id)
            at_ms = steady_ms()
            entry = Entry(
                command=Command(at_ms=at_ms, abort=reason), events=[Event(aborted=Aborted(reason=reason))]
            )
            row = rows[-1].followed_by(entry) if rows else Row.first(match_id, entry)
            await store.log.append(db, {match_id: epoch + 1}, [row])
            aborted = MatchAborted(table=table, reason=reason, ended_at_ms=at_ms, log_hash=row.hash)
            await self._outbox.add(db, aborted, match_id)
        if reason == ABORT_REASON_FAULT:
            metrics.SET_ASIDE.inc()
        return row.sequence
