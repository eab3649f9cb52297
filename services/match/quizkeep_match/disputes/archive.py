"""Matches as support meets them: found, read back once they have ended, and voided."""

from dataclasses import dataclass

from asyncpg import Record as DatabaseRow
from google.protobuf.message import DecodeError

from quizkeep.api.bus.v1.table_pb2 import MatchVoided, Table
from quizkeep.api.common.v1.reason_pb2 import REASON_NO_RESULT, REASON_NOT_YOUR_MATCH
from quizkeep.api.game.v1.setup_pb2 import Setup
from quizkeep.api.match.v1.archive_pb2 import FindMatchesRequest, FindMatchesResponse, MatchSummary
from quizkeep.api.match.v1.log_pb2 import Entry, Row
from quizkeep.game.replay.record import MatchRecord
from quizkeep.refusals import Refused
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.clock import to_ms
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.db.sql_where import where
from quizkeep.runtime.rpc import validation
from quizkeep.runtime.rpc.paging import Page
from quizkeep_match.store import log

_SUMMARIES = "SELECT *, EXISTS (SELECT FROM voids WHERE match_id = id) AS voided FROM matches"


@dataclass(frozen=True)
class Archive:
    database: Database
    outbox: Outbox

    async def find(self, request: FindMatchesRequest) -> FindMatchesResponse:
        page = Page.of(request, first=[""])
        condition, values = where(
            {
                "id = {}": validation.optional_uuid(request.match_id, "match_id"),
                "player_ids @> ARRAY[{}::uuid]": validation.optional_uuid(request.player_id, "player_id"),
                "(created_at, id) < (SELECT created_at, id FROM matches WHERE id = {})": validation.optional_uuid(
                    str(page.after[0]), "page_token"
                ),
            }
        )
        found = await self.database.fetch(
            f"{_SUMMARIES} WHERE {condition} ORDER BY created_at DESC, id DESC LIMIT {page.limit}", *values
        )
        rows, token = page.cut(found, lambda row: [row["id"]])
        return FindMatchesResponse(matches=map(_as_summary, rows), next_page_token=token)

    async def summary(self, match_id: str) -> MatchSummary:
        row = await self.database.fetchrow(f"{_SUMMARIES} WHERE id = $1", match_id)
        if row is None:
            raise log.not_found()
        return _as_summary(row)

    async def summary_for(self, player_id: str, match_id: str) -> MatchSummary:
        summary = await self.summary(match_id)
        if player_id not in summary.player_ids:
            raise Refused(REASON_NOT_YOUR_MATCH, "The player had no seat in this match.")
        return summary

    async def record(self, match_id: str) -> MatchRecord:
        """Refuses a match that is live."""
        rows = await log.read_ended(self.database, match_id)
        return MatchRecord(
            match_id, [Row(sequence=row.sequence, entry=row.entry, hash=row.hash) for row in rows]
        )

    async def table(self, match_id: str) -> Table:
        return Table.FromString(
            await self.database.fetchval("SELECT seated FROM matches WHERE id = $1", match_id)
        )

    async def void(self, match_id: str, staff_id: str, why: str) -> bool:
        """False if it was voided before. Progression does the rest, whether or not it has paid yet."""
        if _was_abandoned(await self.record(match_id)):
            raise Refused(REASON_NO_RESULT, "The match was abandoned, so there is nothing to void.")
        table = await self.table(match_id)
        async with self.database.transaction() as db:
            if not await db.fetchval(
                "INSERT INTO voids VALUES ($1) ON CONFLICT DO NOTHING RETURNING true", match_id
            ):
                return False
            await self.outbox.add(db, MatchVoided(table=table), match_id)
            await self.outbox.audit(db, staff_id, "match.void", match_id, why)
        return True


def _was_abandoned(record: MatchRecord) -> bool:
    """False if the log is too damaged to say: voiding an abandoned match changes nothing."""
    try:
        return any(event.HasField("aborted") for event in Entry.FromString(record.rows[-1].entry).events)
    except (DecodeError, IndexError):
        return False


def setup_of(entries: list[Entry]) -> Setup:
    return entries[0].events[0].opened.setup


def seat_of(player_id: str, setup: Setup) -> int:
    return [seat.player_id for seat in setup.seats].index(player_id)


def _as_summary(row: DatabaseRow) -> MatchSummary:
    return MatchSummary(
        match_id=row["id"],
        mode=row["mode"],
        player_ids=row["player_ids"],
        created_at_ms=to_ms(row["created_at"]),
        ended_at_ms=to_ms(row["ended_at"]) if row["ended_at"] else 0,
        voided=row["voided"],
    )
