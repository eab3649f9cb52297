"""Players' reports on the questions that they were asked."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.refusals import Refused
from quizkeep.runtime.clock import now_ms
from quizkeep.runtime.db.database import Connection, Database
from quizkeep_questions.player_data import ERASURES

MAX_HELD = 50
_TYPICAL_MATCH_MS = 600_000

# A report that an editor has closed is reopened only for a newer version of the question.
_UPSERT = """
    INSERT INTO reports (player_id, question_id, version, complaint, comment, closed)
    SELECT player_id, question_id, seen.version, $3, $4, seen.version < counted_from
    FROM seen JOIN questions USING (question_id) WHERE player_id = $1 AND question_id = $2
    ON CONFLICT (player_id, question_id) DO UPDATE SET
        version = excluded.version, complaint = $3, comment = $4, reported_at = now(),
        closed = excluded.closed OR (reports.closed AND reports.version = excluded.version)
    RETURNING true
"""


@dataclass(frozen=True)
class Report:
    player_id: str
    question_id: str
    complaint: int
    comment: str


async def submit(database: Database, report: Report, match_id: str | None) -> None:
    """Store a report on a question that the player has seen. During a match, hold it until the match ends."""
    async with database.transaction() as db:
        if not await ERASURES.lock_unerased(db, [report.player_id]):
            raise Refused(reasons.REASON_PLAYER_NOT_FOUND, "This account was erased.")
        is_stored = await db.fetchval(_UPSERT, *astuple(report))
        may_be_asking = match_id and await db.fetchval(
            "SELECT NOT EXISTS (SELECT FROM ended_matches WHERE match_id = $1)"
            " AND EXISTS (SELECT FROM questions WHERE question_id = $2)",
            match_id,
            report.question_id,
        )
        # A stored report is held too, because the live match may be asking a newer version.
        if may_be_asking:
            await _hold(db, report, match_id)
        elif not is_stored:
            raise Refused(
                reasons.REASON_QUESTION_NOT_ASKED, "You can report only a question that you were asked."
            )


async def _hold(db: Connection, report: Report, match_id: str | None) -> None:
    others = await db.fetchval(
        "SELECT count(*) FROM held_reports WHERE player_id = $1 AND question_id <> $2",
        report.player_id,
        report.question_id,
    )
    if others >= MAX_HELD:
        raise Refused(
            reasons.REASON_RATE_LIMITED,
            "Too many of your reports wait for their matches to end.",
            {"until_ms": str(now_ms() + _TYPICAL_MATCH_MS)},
        )
    await db.execute(
        "INSERT INTO held_reports (player_id, question_id, complaint, comment, match_id) VALUES ($1, $2, $3, $4, $5)"
        " ON CONFLICT (player_id, question_id) DO UPDATE SET complaint = $3, comment = $4, match_id = $5",
        *astuple(report),
        match_id,
    )


async def release(db: Connection, match_ids: Sequence[str], player_ids: Sequence[str]) -> None:
    """Store the reports held for these matches if the player has seen their questions, and drop the others."""
    held = await db.fetch(
        "DELETE FROM held_reports WHERE player_id = ANY($2) AND match_id = ANY($1)"
        " RETURNING player_id, question_id, complaint, comment",
        match_ids,
        player_ids,
    )
    for report in held:
        await db.execute(_UPSERT, *report)


async def prune(database: Database) -> None:
    await database.execute("DELETE FROM held_reports WHERE reported_at < now() - interval '1 day'")
