"""Reports that players make about each other, and support's queue of them."""

import uuid
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from asyncpg import Record

from quizkeep.api.accounts.v1 import moderation_pb2 as api
from quizkeep.api.accounts.v1.friends_pb2 import OFFENCE_UNSPECIFIED, Offence, ReportPlayerRequest
from quizkeep.api.accounts.v1.profile_pb2 import Profile
from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.refusals import Refused
from quizkeep.runtime.auth import guess_limits
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.clock import to_ms
from quizkeep.runtime.db.database import Connection, Database
from quizkeep.runtime.rpc import validation
from quizkeep_accounts.paging import TimePage
from quizkeep_accounts.social.friends import lock_pair

REPORTS_PER_DAY = 20
MAX_OPEN_REPORTS = 500
_DAY = timedelta(days=1)
MAX_COMMENT_LENGTH = 1000

_REPORTS = """
    SELECT *, (SELECT name FROM players WHERE id = reporter_id) AS reporter_name,
        (SELECT name FROM players WHERE id = player_id) AS player_name
    FROM player_reports
"""
_OPEN = "closed_at IS NULL AND (created_at, id) > ($1, $2) ORDER BY created_at, id"
_CLOSED = "closed_at IS NOT NULL AND (closed_at, id) < ($1, $2) ORDER BY closed_at DESC, id DESC"


@dataclass(frozen=True)
class Reports:
    """Files, lists and closes reports. Filing one that is already open returns its id."""

    database: Database
    outbox: Outbox

    async def file(self, reporter_id: str, request: ReportPlayerRequest) -> str:
        if request.offence == OFFENCE_UNSPECIFIED or request.offence not in Offence.values():
            raise validation.invalid("offence", "must say what the player did")
        player_id = validation.uuid(request.player_id, "player_id")
        match_id = request.match_id and validation.uuid(request.match_id, "match_id")
        comment = validation.text(request.comment, "comment", longest=MAX_COMMENT_LENGTH, required=False)
        complaint = reporter_id, player_id, Offence.Name(request.offence), match_id
        async with self.database.transaction() as db:
            await lock_pair(db, reporter_id, player_id)
            report_id: str | None = await db.fetchval(
                "SELECT id FROM player_reports"
                " WHERE (reporter_id, player_id, offence, match_id) = ($1, $2, $3, $4) AND closed_at IS NULL",
                *complaint,
            )
            if report_id:
                return report_id
            await _count_report(db, reporter_id)
            report_id = str(uuid.uuid4())
            await db.execute(
                "INSERT INTO player_reports (reporter_id, player_id, offence, match_id, id, comment, name_then)"
                " VALUES ($1, $2, $3, $4, $5, $6, (SELECT name FROM players WHERE id = $2))",
                *(*complaint, report_id, comment),
            )
            return report_id

    async def page(self, request: api.ListPlayerReportsRequest) -> api.ListPlayerReportsResponse:
        page = TimePage.newest_first(request) if request.closed else TimePage.oldest_first(request)
        found = await self.database.fetch(
            f"{_REPORTS} WHERE ($4::uuid IS NULL OR player_id = $4)"
            f" AND {_CLOSED if request.closed else _OPEN} LIMIT $3",
            *(*page.bounds, validation.optional_uuid(request.player_id, "player_id")),
        )
        rows, token = page.cut(found, by="closed_at" if request.closed else "created_at")
        return api.ListPlayerReportsResponse(reports=map(_as_report, rows), next_page_token=token)

    async def close(self, staff_id: str, report_id: str, upheld: bool, why: str) -> api.PlayerReport:
        async with self.database.transaction() as db:
            player_id = await db.fetchval(
                "UPDATE player_reports SET closed_at = clock_timestamp(), closed_by = $2, upheld = $3, why = $4"
                " WHERE id = $1 AND closed_at IS NULL RETURNING player_id",
                *(report_id, staff_id, upheld, why),
            )
            if player_id:
                action = "player.uphold_report" if upheld else "player.dismiss_report"
                await self.outbox.audit(db, staff_id, action, player_id, why)
            row = await db.fetchrow(f"{_REPORTS} WHERE id = $1", report_id)
        if row is None:
            raise Refused(reasons.REASON_PLAYER_REPORT_NOT_FOUND, "There is no such report.")
        if row["upheld"] != upheld:
            outcome = "upheld" if row["upheld"] else "dismissed"
            raise Refused(reasons.REASON_PLAYER_REPORT_CLOSED, f"The report was already {outcome}.")
        return _as_report(row)


async def _count_report(db: Connection, reporter_id: str) -> None:
    waiting = await db.fetchval(
        "SELECT count(*) FROM player_reports WHERE reporter_id = $1 AND closed_at IS NULL", reporter_id
    )
    if waiting >= MAX_OPEN_REPORTS:
        raise Refused(
            reasons.REASON_RATE_LIMITED,
            "Too many of your reports wait for support.",
            {"until_ms": str(to_ms(datetime.now(UTC) + _DAY))},
        )
    await guess_limits.count(db, f"reports by {reporter_id}", REPORTS_PER_DAY, _DAY, "Too many reports today")


def _as_report(row: Record) -> api.PlayerReport:
    return api.PlayerReport(
        report_id=row["id"],
        reporter=Profile(player_id=row["reporter_id"], name=row["reporter_name"]),
        player=Profile(player_id=row["player_id"], name=row["player_name"]),
        name_then=row["name_then"],
        offence=row["offence"],
        match_id=row["match_id"],
        comment=row["comment"],
        created_at_ms=to_ms(row["created_at"]),
        closed_at_ms=row["closed_at"] and to_ms(row["closed_at"]),
        closed_by_id=row["closed_by"],
        upheld=row["upheld"],
        why=row["why"],
    )
