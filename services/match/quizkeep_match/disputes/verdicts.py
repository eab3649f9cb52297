"""Previews and gives verdicts. A preview fixes the cases and the remedies, and giving it does exactly that."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from asyncpg import Record

from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.api.match.v1 import verdict_pb2 as pb
from quizkeep.refusals import Refused
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.clock import to_ms
from quizkeep.runtime.db.database import Connection, Database
from quizkeep.runtime.rpc import validation
from quizkeep_match import store
from quizkeep_match.disputes import cases, rulings
from quizkeep_match.disputes.case_actions import CaseActions
from quizkeep_match.disputes.remedies import RemedyRunner, as_remedy

PREVIEW_LIFETIME = timedelta(hours=1)
MOST_CASES = 500


@dataclass(frozen=True)
class Verdicts:
    database: Database
    outbox: Outbox
    actions: CaseActions
    remedy_runner: RemedyRunner

    async def preview(self, request: pb.PreviewVerdictRequest, staff_id: str) -> pb.Verdict:
        """Store and return what a ruling would do, without doing it."""
        ruling = rulings.checked(request.ruling)
        case_rows = await self._cases(request)
        match_ids = [case["match_id"] for case in case_rows]
        if ruling.HasField("ban") and not await store.matches.played_in_any(
            self.database, ruling.ban.player_id, match_ids
        ):
            raise validation.invalid("ruling.ban.player_id", "must have sat in one of the matches")
        voided = await self.database.fetchval(
            "SELECT array(SELECT match_id FROM voids WHERE match_id = ANY($1))", match_ids
        )
        verdict = pb.Verdict(
            verdict_id=str(uuid.uuid4()),
            staff_id=staff_id,
            ruling=ruling,
            case_ids=[case["id"] for case in case_rows],
            remedies=rulings.remedies(ruling, case_rows, voided),
            caveats=rulings.caveats(ruling, case_rows, voided),
            colleague_ids=sorted({case["assignee_id"] for case in case_rows} - {None, staff_id}),
        )
        await self.remedy_runner.validate(verdict)
        async with self.database.transaction() as db:
            await _insert_preview(db, verdict)
        return verdict

    async def give(self, verdict_id: str, staff_id: str) -> pb.Verdict:
        """Settle a preview's cases and start its remedies. Giving it again only retries those that are due."""
        async with self.database.transaction() as db:
            preview = await db.fetchrow(
                "SELECT * FROM verdicts WHERE id = $1 AND staff_id = $2"
                " AND (given_at IS NOT NULL OR previewed_at > now() - $3::interval) FOR UPDATE",
                *(verdict_id, staff_id, PREVIEW_LIFETIME),
            )
            if preview is None:
                raise Refused(
                    reasons.REASON_PREVIEW_NOT_FOUND, "You have no such preview: preview the verdict again."
                )
            if not preview["given_at"]:
                await self._settle(db, preview)
        await self.remedy_runner.apply_due(verdict_id)
        return await self.get(verdict_id)

    async def get(self, verdict_id: str) -> pb.Verdict:
        [row] = await self.database.fetch("SELECT * FROM verdicts WHERE id = $1", verdict_id)
        remedies = await self.database.fetch(
            "SELECT * FROM remedies WHERE verdict_id = $1 ORDER BY place", verdict_id
        )
        return pb.Verdict(
            verdict_id=verdict_id,
            staff_id=row["staff_id"],
            ruling=pb.Ruling.FromString(row["ruling"]),
            case_ids=row["case_ids"],
            remedies=map(as_remedy, remedies),
            caveats=row["caveats"],
            given_at_ms=to_ms(row["given_at"]),
        )

    async def _cases(self, request: pb.PreviewVerdictRequest) -> Sequence[Record]:
        if (about := request.WhichOneof("cases")) is None:
            raise validation.invalid("cases", "must name a case, a question or an outage")
        key = validation.uuid(getattr(request, about), about)
        if about == "case_id":
            case = await self.actions.analysed(key)
            if case["verdict_id"]:
                raise cases.settled()
            if case["findings"] is None:
                raise Refused(
                    reasons.REASON_MATCH_LIVE, "The match is still being played: wait until it ends."
                )
            return [case]
        belongs = cases.BLAMES_THE_QUESTION if about == "question_id" else "true"
        group = await self.database.fetch(
            f"SELECT * FROM cases WHERE {about} = $1 AND {belongs} AND verdict_id IS NULL ORDER BY serial LIMIT $2",
            key,
            MOST_CASES,
        )
        if not group:
            raise Refused(reasons.REASON_CASE_NOT_FOUND, "No open case is about this.")
        return group

    async def _settle(self, db: Connection, preview: Record) -> None:
        # Locked in one order, so that two verdicts on groups that overlap cannot deadlock.
        case_rows = await db.fetch(
            "SELECT id, verdict_id FROM cases WHERE id = ANY($1) ORDER BY serial FOR UPDATE",
            preview["case_ids"],
        )
        if not case_rows:
            raise cases.not_found()
        if any(case["verdict_id"] for case in case_rows):
            raise Refused(reasons.REASON_CASE_SETTLED, "A case was settled since the preview: preview again.")
        await self.remedy_runner.correct_question(db, preview)
        await db.execute(
            "UPDATE cases SET verdict_id = $1 WHERE id = ANY($2)", preview["id"], preview["case_ids"]
        )
        await db.execute("UPDATE verdicts SET given_at = now() WHERE id = $1", preview["id"])
        await db.execute(
            "UPDATE remedies SET status = $2, due_at = now() WHERE verdict_id = $1 AND status = 0",
            *(preview["id"], pb.REMEDY_STATUS_PENDING),
        )
        ruling = pb.Ruling.FromString(preview["ruling"])
        action = "case.uphold" if rulings.upholds(ruling) else "case.dismiss"
        for case in case_rows:
            await self.outbox.audit(db, preview["staff_id"], action, case["id"], ruling.why)


async def prune(database: Database) -> None:
    """Delete the previews that were never given, and the verdicts whose players have all been erased."""
    await database.execute(
        "DELETE FROM verdicts WHERE previewed_at < now() - 2 * $1::interval"
        " AND NOT EXISTS (SELECT FROM cases WHERE verdict_id = verdicts.id)"
        " AND NOT EXISTS (SELECT FROM remedies WHERE verdict_id = verdicts.id AND due_at IS NOT NULL)",
        PREVIEW_LIFETIME,
    )


async def _insert_preview(db: Connection, verdict: pb.Verdict) -> None:
    await db.execute(
        "INSERT INTO verdicts (id, staff_id, ruling, case_ids, caveats) VALUES ($1, $2, $3, $4, $5)",
        *(verdict.verdict_id, verdict.staff_id, verdict.ruling.SerializeToString()),
        *(list(verdict.case_ids), list(verdict.caveats)),
    )
    await db.executemany(
        "INSERT INTO remedies (verdict_id, place, remedy, kind, player_id, match_id) VALUES ($1, $2, $3, $4, $5, $6)",
        [
            (
                verdict.verdict_id,
                place,
                remedy.SerializeToString(),
                remedy.kind,
                remedy.player_id or None,
                remedy.match_id or None,
            )
            for place, remedy in enumerate(verdict.remedies)
        ],
    )
