"""Reads each case's findings from the log once its match has ended, and groups the case with others like it."""

import asyncio
import uuid

from asyncpg import Record

from quizkeep.api.accounts.v1.sanction_pb2 import ListBanTimesRequest
from quizkeep.api.accounts.v1.sanction_pb2_grpc import SanctionServiceStub
from quizkeep.api.common.v1.reason_pb2 import REASON_TRY_AGAIN, REASON_UNKNOWN_CALL
from quizkeep.api.match.v1 import finding_pb2 as pb
from quizkeep.api.match.v1.dispute_pb2 import GRIEVANCE_CONNECTION, GRIEVANCE_TIMING
from quizkeep.api.questions.v1.mending_pb2 import Fate, GetFatesRequest
from quizkeep.api.questions.v1.mending_pb2_grpc import MendingServiceStub
from quizkeep.game.origin_terms import terms_of
from quizkeep.game.replay.record import ReplayError, damage_as_error
from quizkeep.refusals import Refused
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.rpc.peers import Peers
from quizkeep_match import store
from quizkeep_match.disputes.archive import Archive
from quizkeep_match.disputes.findings import CLOCK_SKEW_MS, Evidence
from quizkeep_match.disputes.interruptions import Outage

_AT_ONCE = 50
_PEER_TIMEOUT_S = 2
_SAME_OUTAGE_MS = 2000
_EXPLAINED_BY_AN_OUTAGE = (GRIEVANCE_CONNECTION, GRIEVANCE_TIMING)
_BANK_SILENT = pb.Finding(
    kind=pb.FINDING_KIND_UNCHECKED,
    text="The question bank did not answer, so corrections and reports are not shown. Open the case again shortly.",
)
_BANS_UNKNOWN = pb.Finding(
    kind=pb.FINDING_KIND_UNCHECKED,
    text="Bans could not be checked, so a lost connection may have been a ban. Open the case again shortly.",
)
_LOG_DAMAGED = pb.Finding(
    kind=pb.FINDING_KIND_UNCHECKED, text="The match's log is damaged and cannot be read. Tell an operator."
)


class CaseAnalyser:
    def __init__(self, database: Database, archive: Archive, peers: Peers) -> None:
        self._database = database
        self._archive = archive
        self._bank = MendingServiceStub(peers.channel("questions"))
        self._accounts = SanctionServiceStub(peers.channel("accounts"))

    async def analyse_waiting(self) -> None:
        """Analyse the cases that were opened during a match that has now ended."""
        waiting = await self._database.fetchval(
            "SELECT array_agg(DISTINCT match_id) FROM cases WHERE findings IS NULL"
        )
        if not waiting:
            return
        has_ended = await store.matches.have_ended(self._database, waiting)
        for case in await self._database.fetch(
            "SELECT * FROM cases WHERE findings IS NULL AND match_id = ANY($1) ORDER BY serial LIMIT $2",
            *(list(filter(has_ended.get, waiting)), _AT_ONCE),
        ):
            await self._analyse(case)

    async def refresh(self, case: Record) -> None:
        """Analyse an open case again. A settled case keeps the findings on which it was judged."""
        if not case["verdict_id"] and (await self._archive.summary(case["match_id"])).ended_at_ms:
            await self._analyse(case)

    async def _analyse(self, case: Record) -> None:
        record = await self._archive.record(case["match_id"])
        try:
            with damage_as_error():
                evidence = await asyncio.to_thread(
                    Evidence, record.entries(), case["seat"], case["prompt_id"]
                )
                fates = await self._fates(evidence)
                bans = await self._ban_times(case["player_id"], evidence)
                findings = evidence.findings(fates or {}, bans or ())
                findings += [_BANK_SILENT] if fates is None else []
                findings += [_BANS_UNKNOWN] if bans is None else []
                was_free = not terms_of(evidence.setup.origin).costs_life
        except ReplayError:
            await self._database.execute(
                "UPDATE cases SET findings = $2 WHERE id = $1 AND verdict_id IS NULL",
                case["id"],
                [_LOG_DAMAGED.SerializeToString()],
            )
            return
        outage = evidence.outage if case["grievance"] in _EXPLAINED_BY_AN_OUTAGE else None
        await self._database.execute(
            "UPDATE cases SET (findings, question_id, outage_id, abandoned, practice) = ($2, $3, $4, $5, $6)"
            " WHERE id = $1 AND verdict_id IS NULL",
            case["id"],
            [finding.SerializeToString() for finding in findings],
            evidence.disputed.card.question_id if evidence.disputed else None,
            case["outage_id"] or (await self._outage_id(outage) if outage else None),
            evidence.aborted is not None,
            was_free,
        )

    async def _fates(self, evidence: Evidence) -> dict[str, Fate] | None:
        """Ask the bank what has become of the questions. Return None if it does not answer."""
        versions = {question.card.question_id: question.card.version for question in evidence.questions}
        try:
            reply = await self._bank.GetFates(GetFatesRequest(versions=versions), timeout=_PEER_TIMEOUT_S)
        except Refused as refusal:
            if refusal.reason != REASON_TRY_AGAIN:
                raise
            return None
        return {fate.question_id: fate for fate in reply.fates}

    async def _ban_times(self, player_id: str, evidence: Evidence) -> list[int] | None:
        """Ask when the player was banned, if they were ever away. Return None if accounts does not say."""
        if not evidence.absences:
            return []
        until_ms = evidence.absences[-1].until_ms + CLOCK_SKEW_MS
        request = ListBanTimesRequest(player_id=player_id, since_ms=evidence.opened_at_ms, until_ms=until_ms)
        try:
            return list((await self._accounts.ListBanTimes(request, timeout=_PEER_TIMEOUT_S)).banned_at_ms)
        except Refused as refusal:
            if refusal.reason not in (
                REASON_TRY_AGAIN,
                REASON_UNKNOWN_CALL,
            ):  # Release 0.1.0 lacks this call.
                raise
            return None

    async def _outage_id(self, outage: Outage) -> str:
        """Return the id of an outage. Each match logs its own, and those at the same time share one id."""
        async with self._database.transaction() as db:
            await db.execute("SELECT pg_advisory_xact_lock(hashtext('match outages'))")
            outage_id = await db.fetchval(
                "SELECT id FROM outages WHERE noticed_at_ms >= $1 AND since_ms <= $2 ORDER BY noticed_at_ms LIMIT 1",
                outage.since_ms - _SAME_OUTAGE_MS,
                outage.noticed_at_ms + _SAME_OUTAGE_MS,
            )
            if outage_id is None:
                outage_id = str(uuid.uuid4())
                await db.execute(
                    "INSERT INTO outages VALUES ($1, $2, $3)",
                    outage_id,
                    outage.since_ms,
                    outage.noticed_at_ms,
                )
        return str(outage_id)
