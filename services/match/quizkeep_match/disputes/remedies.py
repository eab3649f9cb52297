"""Carries out verdicts. A remedy is asked of its service until that answers, and is safe to ask twice."""

import asyncio
from datetime import timedelta
from typing import NamedTuple

import structlog
from asyncpg import Record

from quizkeep.api.accounts.v1.moderation_pb2 import BanPlayerRequest
from quizkeep.api.accounts.v1.sanction_pb2 import ApplyBanRequest
from quizkeep.api.accounts.v1.sanction_pb2_grpc import SanctionServiceStub
from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.api.match.v1 import verdict_pb2 as pb
from quizkeep.api.progression.v1.remedy_pb2 import ApplyRemedyRequest
from quizkeep.api.progression.v1.remedy_pb2_grpc import RemedyServiceStub
from quizkeep.api.progression.v1.staff_pb2 import GrantCoinsRequest, RefundLifeRequest
from quizkeep.api.questions.v1.bank_pb2 import CorrectQuestionRequest, RetireQuestionRequest
from quizkeep.api.questions.v1.mending_pb2 import MendQuestionRequest
from quizkeep.api.questions.v1.mending_pb2_grpc import MendingServiceStub
from quizkeep.refusals import Refused
from quizkeep.runtime.clock import to_ms
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.rpc.errors import as_refusal
from quizkeep.runtime.rpc.peers import Peers
from quizkeep_match.disputes.archive import Archive

# Few, because they share the database's pool with live matches.
_AT_ONCE = 4
_RETRY = timedelta(seconds=3)
_DAY_MS = 86_400_000
_REFUSING_STATUSES = {"INVALID_ARGUMENT", "NOT_FOUND", "ALREADY_EXISTS", "FAILED_PRECONDITION", "ABORTED"}

# Putting off `due_at` keeps other replicas away for a while, and is the retry if this one dies.
_TAKE = """
    UPDATE remedies SET due_at = now() + $3::interval FROM verdicts
    WHERE verdicts.id = verdict_id AND (verdict_id, place) IN (
        SELECT verdict_id, place FROM remedies WHERE due_at <= now() AND ($1::uuid IS NULL OR verdict_id = $1)
        ORDER BY due_at, place LIMIT $2 FOR UPDATE SKIP LOCKED
    )
    RETURNING remedies.*, staff_id, ruling, given_at
"""

log = structlog.get_logger()


class _Order(NamedTuple):
    remedy: pb.Remedy
    ruling: pb.Ruling
    staff_id: str
    request_id: str
    given_at_ms: int = 0
    validate_only: bool = False


class RemedyRunner:
    def __init__(self, database: Database, archive: Archive, peers: Peers) -> None:
        self._database = database
        self._archive = archive
        self._progression = RemedyServiceStub(peers.channel("progression"))
        self._bank = MendingServiceStub(peers.channel("questions"))
        self._accounts = SanctionServiceStub(peers.channel("accounts"))

    async def rehearse(self, verdict: pb.Verdict) -> None:
        """Refuse now what only another service can judge: too many coins, or a faulty correction."""
        for kind, remedy in {remedy.kind: remedy for remedy in verdict.remedies}.items():
            if kind in (pb.REMEDY_KIND_GRANT_COINS, pb.REMEDY_KIND_CORRECT_QUESTION):
                await self._do(
                    _Order(remedy, verdict.ruling, verdict.staff_id, verdict.verdict_id, validate_only=True)
                )

    async def catch_up(self) -> None:
        while await self.carry_out() == _AT_ONCE:
            pass

    async def carry_out(self, verdict_id: str | None = None) -> int:
        """Try a few remedies that are due, of this verdict or of any. Returns how many were tried."""
        due = await self._database.fetch(_TAKE, verdict_id, _AT_ONCE, _RETRY)
        await asyncio.gather(*map(self._attempt, due))
        return len(due)

    async def _attempt(self, row: Record) -> None:
        request_id = f"{row['verdict_id']}/{row['place']}"
        ruling = pb.Ruling.FromString(row["ruling"])
        order = _Order(as_remedy(row), ruling, row["staff_id"], request_id, to_ms(row["given_at"]))
        try:
            status, remark = pb.REMEDY_STATUS_DONE, await self._do(order)
        except Exception as error:
            refusal = as_refusal(error)
            if refusal.status.name not in _REFUSING_STATUSES:
                fault = None if refusal.reason == reasons.REASON_TRY_AGAIN else error
                log.warning("a remedy must wait", remedy=request_id, error=repr(error), exc_info=fault)
                return
            status, remark = pb.REMEDY_STATUS_REFUSED, str(refusal)
        await self._database.execute(
            "UPDATE remedies SET status = $3, remark = $4, due_at = NULL"
            " WHERE verdict_id = $1 AND place = $2 AND due_at IS NOT NULL",
            *(row["verdict_id"], row["place"], status, remark),
        )

    async def _do(self, order: _Order) -> str:
        """Returns why nothing changed, if nothing did."""
        match order.remedy.kind:
            case pb.REMEDY_KIND_VOID_MATCH:
                await self._archive.void(order.remedy.match_id, order.staff_id, order.ruling.why)
            case pb.REMEDY_KIND_REFUND_LIFE | pb.REMEDY_KIND_GRANT_COINS:
                if not (await self._progression.ApplyRemedy(_gift(order))).given:
                    return "No life was due: it had come back already, or the player's stock is full."
            case pb.REMEDY_KIND_RETIRE_QUESTION | pb.REMEDY_KIND_CORRECT_QUESTION:
                await self._bank.MendQuestion(_mending(order))
            case pb.REMEDY_KIND_BAN:
                if (await self._accounts.ApplyBan(_ban(order))).longer_ban_stands:
                    return "The player has a longer ban, which stands."
            case _:
                raise Refused(reasons.REASON_TRY_AGAIN, "Only a newer release knows this remedy.")
        return ""


def as_remedy(row: Record) -> pb.Remedy:
    remedy = pb.Remedy.FromString(row["remedy"])
    remedy.status, remedy.remark = row["status"], row["remark"]
    return remedy


def _gift(order: _Order) -> ApplyRemedyRequest:
    remedy, why = order.remedy, order.ruling.why
    request = ApplyRemedyRequest(staff_id=order.staff_id, validate_only=order.validate_only)
    gift: RefundLifeRequest | GrantCoinsRequest = request.refund_life
    if remedy.kind == pb.REMEDY_KIND_GRANT_COINS:
        gift, request.grant_coins.coins = request.grant_coins, order.ruling.coins
    gift.player_id, gift.match_id, gift.request_id, gift.why = (
        remedy.player_id,
        remedy.match_id,
        order.request_id,
        why,
    )
    return request


def _mending(order: _Order) -> MendQuestionRequest:
    question_id, why, correction = order.remedy.question_id, order.ruling.why, order.ruling.correct_question
    if order.remedy.kind == pb.REMEDY_KIND_RETIRE_QUESTION:
        retire = RetireQuestionRequest(question_id=question_id, why=why)
        return MendQuestionRequest(staff_id=order.staff_id, retire=retire)
    correct = CorrectQuestionRequest(
        question_id=question_id, version=correction.version, content=correction.content, why=why
    )
    return MendQuestionRequest(staff_id=order.staff_id, correct=correct, validate_only=order.validate_only)


def _ban(order: _Order) -> ApplyBanRequest:
    until_ms = order.given_at_ms + order.ruling.ban.days * _DAY_MS
    ban = BanPlayerRequest(player_id=order.remedy.player_id, until_ms=until_ms, why=order.ruling.why)
    return ApplyBanRequest(staff_id=order.staff_id, ban=ban)
