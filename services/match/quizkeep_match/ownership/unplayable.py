"""Ends the matches that cannot be played, without the rules and without reading their logs. Their lives come back."""

import structlog

from quizkeep.api.bus.v1.table_pb2 import MatchAborted, Table
from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_FAULT, Aborted, AbortReason, Event
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.game import rules
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.db.database import Database
from quizkeep_match import metrics
from quizkeep_match.clock import steady_ms
from quizkeep_match.store.log import Row

STRANDED_MS = 120_000
"""How long a match waits for a replica that has its version of the rules."""

_STRANDED = """
    SELECT id, epoch FROM matches WHERE ended_at IS NULL AND ($1::uuid IS NULL OR id = $1)
        AND rules_version > greatest($2, (SELECT max(rules_version) FROM replicas WHERE expires_at > clock_timestamp()))
"""

log = structlog.get_logger()


class UnplayableMatches:
    def __init__(self, database: Database, outbox: Outbox) -> None:
        self._database, self._outbox = database, outbox
        self._stranded_since_ms: dict[str, int] = {}

    async def stranded(self, match_id: str | None = None) -> dict[str, int]:
        """The epochs of the live matches, or of this one, whose rules no running replica has."""
        rows = await self._database.fetch(_STRANDED, match_id, rules.RULES_VERSION)
        return {row["id"]: row["epoch"] for row in rows}

    async def set_aside_stranded(self) -> None:
        """The wait is counted from when this replica saw it begin, so an outage of all of them is no part of it."""
        epochs, now_ms = await self.stranded(), steady_ms()
        self._stranded_since_ms = {key: self._stranded_since_ms.get(key, now_ms) for key in epochs}
        for match_id, since_ms in self._stranded_since_ms.items():
            if now_ms - since_ms >= STRANDED_MS and await self.set_aside(match_id, epochs[match_id]):
                log.warning("a match is set aside", match_id=match_id, error="No replica has its rules.")

    async def set_aside(
        self, match_id: str, epoch: int, reason: AbortReason.ValueType = ABORT_REASON_FAULT
    ) -> int | None:
        """The number of its last entry; or None if it has ended, or been claimed since that epoch."""
        async with self._database.transaction() as db:
            # As a claim does, this waits for the last owner's last append, and fences off any other.
            seated = await db.fetchval(
                "UPDATE matches SET epoch = epoch + 1, ended_at = now()"
                " WHERE id = $1 AND epoch = $2 AND ended_at IS NULL RETURNING seated",
                *(match_id, epoch),
            )
            if seated is None:
                return None
            last = await db.fetchrow(
                "SELECT match_id, sequence, entry, hash FROM log WHERE match_id = $1 ORDER BY sequence DESC LIMIT 1",
                match_id,
            )
            at_ms = steady_ms()
            entry = Entry(
                command=Command(at_ms=at_ms, abort=reason), events=[Event(aborted=Aborted(reason=reason))]
            )
            row = Row(**last).followed_by(entry) if last else Row.first(match_id, entry)
            await db.execute("INSERT INTO log VALUES ($1, $2, $3, $4)", *row)
            aborted = MatchAborted(
                table=Table.FromString(seated), reason=reason, ended_at_ms=at_ms, log_hash=row.hash
            )
            await self._outbox.add(db, aborted, match_id)
        if reason == ABORT_REASON_FAULT:
            metrics.SET_ASIDE.inc()
        return row.sequence
