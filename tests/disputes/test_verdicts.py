"""Previewing and giving verdicts, and the remedies that follow."""

import asyncio

import pytest

from quizkeep.api.accounts.v1.account_pb2 import ExportAccountRequest
from quizkeep.api.accounts.v1.account_pb2_grpc import AccountServiceStub
from quizkeep.api.accounts.v1.moderation_pb2 import BanPlayerRequest, GetPlayerRequest
from quizkeep.api.accounts.v1.moderation_pb2_grpc import ModerationServiceStub
from quizkeep.api.common.v1.access_pb2 import ROLE_EDITOR, ROLE_OPERATOR
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.match.v1 import verdict_pb2 as pb
from quizkeep.api.match.v1.case_pb2 import CASE_SHELF_SETTLED, AssignCaseRequest
from quizkeep.api.match.v1.dispute_pb2 import (
    DISPUTE_STATUS_DISMISSED,
    DISPUTE_STATUS_UPHELD,
    GRIEVANCE_CHEATING,
    GRIEVANCE_QUESTION,
    Redress,
)
from quizkeep.api.match.v1.inspection_pb2 import AbortMatchRequest
from quizkeep.api.match.v1.inspection_pb2_grpc import InspectionServiceStub
from quizkeep.api.progression.v1.ledger_pb2 import ASSET_COINS, ASSET_LIVES, ASSET_XP, CAUSE_SUPPORT
from quizkeep.api.questions.v1.bank_pb2 import (
    CorrectQuestionRequest,
    GetQuestionRequest,
    RestoreQuestionRequest,
)
from quizkeep.api.questions.v1.bank_pb2_grpc import BankServiceStub
from quizkeep.runtime.db import schema
from quizkeep.runtime.db.database import Database
from quizkeep_match.disputes import verdicts
from tests.disputes.support_client import dispute, disputes_of, kinds, support_client
from tests.support.live_table import table
from tests.support.refusals import refusal
from tests.support.stack import eventually, new_id

DAY_MS = 86_400_000


async def test_a_dismissal_reaches_the_player_with_the_reply_and_without_the_reason(support, duel):
    opened = await dispute(duel.players[0], duel.id)

    verdict = await support.settle(opened, reply="Your rival was nearer.", why="Chancer.")

    [seen] = await disputes_of(duel.players[0])
    assert (seen.status, seen.reply, seen.redress) == (
        DISPUTE_STATUS_DISMISSED,
        "Your rival was nearer.",
        Redress(),
    )
    assert "Chancer" not in str(seen)
    assert not verdict.remedies
    assert await support.case_ids(match_id=duel.id) == []
    assert await support.case_ids(match_id=duel.id, shelf=CASE_SHELF_SETTLED) == [opened.dispute_id]
    assert await support.audited(1) == [("case.dismiss", opened.dispute_id, "Chancer.")]
    assert await refusal(support.preview(opened)) == "CASE_SETTLED"


async def test_a_preview_does_nothing_and_its_verdict_is_carried_out_once_however_often_it_is_given(
    support, duel
):
    player = duel.players[0]
    await support.paid(duel)
    opened, before = await dispute(player, duel.id), await support.entries(player, duel.id)

    preview = await support.preview(opened, refund_life=True, coins=25)
    assert await support.entries(player, duel.id) == before
    assert list(await disputes_of(player)) == [opened]
    await asyncio.gather(*(support.give(preview) for _ in range(5)))
    await support.carried_out(preview)

    gifts = [entry for entry in await support.entries(player, duel.id) if entry.cause == CAUSE_SUPPORT]
    assert sorted((gift.asset, gift.amount, gift.staff_id) for gift in gifts) == [
        (ASSET_LIVES, 1, support.id),
        (ASSET_COINS, 25, support.id),
    ]
    [seen] = await disputes_of(player)
    assert (seen.status, seen.redress) == (DISPUTE_STATUS_UPHELD, Redress(life_refunded=True, coins=25))
    assert [action for action, *_ in await support.audited(3)] == [
        "case.uphold",
        "player.grant_coins",
        "player.refund_life",
    ]
    export = (await AccountServiceStub(player.channel).ExportAccount(ExportAccountRequest())).json
    assert "CAUSE_SUPPORT" in export and preview.ruling.reply in export
    assert preview.ruling.why not in export and support.id not in export

    again = await support.settle(await dispute(player, duel.id, duel.question.id), refund_life=True)
    assert "No life was due" in again.remedies[0].remark
    assert (await disputes_of(player))[0].redress == Redress()


async def test_a_void_returns_every_life_and_reverses_the_rewards_once_and_leaves_the_log_alone(
    support, duel
):
    winner, leaver = duel.players
    await support.paid(duel)
    log, first, second = await duel.log(), await dispute(winner, duel.id), await dispute(leaver, duel.id)

    await asyncio.gather(support.settle(first, void_match=True), support.void(duel.id), support.void(duel.id))
    again = await support.settle(second, void_match=True, refund_life=True)

    async def is_undone():
        return not await support.net(winner, duel.id, ASSET_XP)

    await eventually(is_undone)
    for player in duel.players:
        lives = [
            entry.amount for entry in await support.entries(player, duel.id) if entry.asset == ASSET_LIVES
        ]
        assert (lives, await support.net(player, duel.id, ASSET_COINS)) == ([1, -1], 0)
    assert (list(again.remedies), len(again.caveats)) == ([], 1)
    assert [action for action, *_ in await support.audited(3)] == ["case.uphold", "case.uphold", "match.void"]
    assert await duel.log() == log


async def test_one_verdict_settles_exactly_the_previewed_cases_of_a_question(stack, support, duel):
    group = {"question_id": duel.question.question.question_id}
    async with support_client(stack) as colleague:
        opened = [await dispute(duel.players[0], duel.id, duel.question.id, grievance=GRIEVANCE_QUESTION)]
        stale = await colleague.preview(group)
        opened.append(await dispute(duel.players[1], duel.id, duel.question.id, grievance=GRIEVANCE_QUESTION))
        whole_match = await dispute(duel.players[1], duel.id)
        [listed] = [each for each in await support.groups() if each.question_id == group["question_id"]]

        preview = await support.preview(group, coins=10)
        assert await refusal(colleague.give(preview)) == "PREVIEW_NOT_FOUND"
        await support.carried_out(preview)

        assert listed.open_cases == len(preview.case_ids)
        assert preview.case_ids[-2:] == [each.dispute_id for each in opened]
        assert await support.case_ids(match_id=duel.id) == [whole_match.dispute_id]
        assert await refusal(colleague.give(stale)) == "CASE_SETTLED"
        assert [(await support.get(each)).case.dispute.redress.coins for each in opened] == [10, 10]


async def test_a_questions_verdict_leaves_a_charge_of_cheating_open(support, duel):
    group = {"question_id": duel.question.question.question_id}
    wrong = await dispute(duel.players[0], duel.id, duel.question.id, grievance=GRIEVANCE_QUESTION)
    cheated = await dispute(duel.players[1], duel.id, duel.question.id, grievance=GRIEVANCE_CHEATING)
    assert await support.case_ids(match_id=duel.id, **group) == [wrong.dispute_id]

    await support.settle(group)

    assert await support.case_ids(match_id=duel.id) == [cheated.dispute_id]


@pytest.fixture
async def question_restored(stack, duel):
    """Restore the duel's question afterwards, because other tests share the stack."""
    async with stack.channel(stack.token(ROLE_EDITOR)) as channel:
        bank, named = BankServiceStub(channel), {"question_id": duel.question.question.question_id}
        before = (await bank.GetQuestion(GetQuestionRequest(**named))).question
        yield
        now = (await bank.RestoreQuestion(RestoreQuestionRequest(why="Tidying.", **named))).question
        await bank.CorrectQuestion(
            CorrectQuestionRequest(version=now.version, content=before.content, why="Tidying.", **named)
        )


@pytest.mark.usefixtures("question_restored")
async def test_a_verdict_corrects_a_question_and_other_cases_then_find_it_corrected(support, duel):
    first, second = [await dispute(player, duel.id, duel.question.id) for player in duel.players]
    bank, request = (
        BankServiceStub(support.channel),
        GetQuestionRequest(question_id=duel.question.question.question_id),
    )
    question = (await bank.GetQuestion(request)).question
    question.content.right_number += 1
    correction = pb.Correction(version=question.version, content=question.content)

    stale = pb.Correction(version=question.version + 1, content=question.content)
    assert await refusal(support.preview(first, correct_question=stale)) == "QUESTION_CHANGED"
    preview = await support.preview(first, correct_question=correction)
    assert (await bank.GetQuestion(request)).question.version == question.version
    await support.carried_out(preview)

    latest = (await bank.GetQuestion(request)).versions[-1]
    assert (latest.content.right_number, latest.staff_id) == (question.content.right_number, support.id)
    assert "QUESTION_CORRECTED" in kinds((await support.get(second)).case.findings)
    await support.settle(second, retire_question=True)
    assert (await bank.GetQuestion(request)).question.retired


@pytest.mark.usefixtures("question_restored")
async def test_a_correction_that_fixes_nothing_or_that_an_editor_overtook_settles_nothing(
    stack, support, duel
):
    opened, named = (
        await dispute(duel.players[0], duel.id, duel.question.id),
        duel.question.question.question_id,
    )
    async with stack.channel(stack.token(ROLE_EDITOR)) as channel:
        bank = BankServiceStub(channel)
        question = (await bank.GetQuestion(GetQuestionRequest(question_id=named))).question
        correction = pb.Correction(version=question.version, content=question.content)
        for category in (question.content.category, "another"):
            correction.content.category = category
            assert await refusal(support.preview(opened, correct_question=correction)) == "INVALID_ARGUMENT"
        correction.content.right_number += 1
        preview = await support.preview(opened, correct_question=correction, coins=5)
        question.content.right_number += 2
        await bank.CorrectQuestion(
            CorrectQuestionRequest(
                question_id=named, version=question.version, content=question.content, why="Mine."
            )
        )

    assert await refusal(support.give(preview)) == "QUESTION_CHANGED"
    assert list(await disputes_of(duel.players[0])) == [opened]


async def test_a_preview_names_the_colleague_who_has_the_case(stack, support, duel):
    opened = await dispute(duel.players[0], duel.id)
    await support.cases.AssignCase(AssignCaseRequest(case_id=opened.dispute_id, assignee_id=support.id))

    async with support_client(stack) as other:
        assert (await other.preview(opened)).colleague_ids == [support.id]
    assert not (await support.preview(opened)).colleague_ids


async def test_a_verdict_bans_a_rival_without_telling_the_player_or_shortening_a_ban(support, duel):
    player, cheat = duel.players
    moderation = ModerationServiceStub(support.channel)
    first, second = await dispute(player, duel.id), await dispute(player, duel.id, duel.question.id)

    verdict = await support.settle(first, ban=pb.BanOrder(player_id=cheat.id, days=7))

    ban = (await moderation.GetPlayer(GetPlayerRequest(player_id=cheat.id))).player.ban
    assert ban.until_ms == verdict.given_at_ms + 7 * DAY_MS
    assert (await disputes_of(player))[-1].redress == Redress()
    longer = BanPlayerRequest(player_id=cheat.id, until_ms=ban.until_ms + 90 * DAY_MS, why="Again.")
    await moderation.BanPlayer(longer)
    [remedy] = (await support.settle(second, ban=pb.BanOrder(player_id=cheat.id, days=1))).remedies
    assert "longer ban" in remedy.remark
    assert (
        await moderation.GetPlayer(GetPlayerRequest(player_id=cheat.id))
    ).player.ban.until_ms == longer.until_ms


async def test_a_ruling_that_could_not_be_carried_out_is_refused_at_the_preview(support, duel):
    opened = await dispute(duel.players[0], duel.id)

    for ruling in (
        {"reply": ""},
        {"why": " "},
        {"translated_replies": {"ru": " "}},
        {"translated_replies": {"Russian": "Да."}},
        {"coins": -1},
        {"coins": 2**31 - 1},
        {"retire_question": True},
        {"ban": {"player_id": new_id(), "days": 1}},
        {"ban": {"player_id": duel.players[1].id}},
    ):
        assert await refusal(support.preview(opened, **ruling)) == "INVALID_ARGUMENT", ruling
    assert await refusal(support.preview({})) == "INVALID_ARGUMENT"
    assert await refusal(support.preview({"outage_id": new_id()})) == "CASE_NOT_FOUND"


async def test_an_abandoned_match_has_nothing_to_void_and_the_preview_says_so(stack, support):
    async with table(stack, MODE_ONE_ON_ONE) as duel, stack.channel(stack.token(ROLE_OPERATOR)) as operator:
        await InspectionServiceStub(operator).AbortMatch(AbortMatchRequest(match_id=duel.id, why="Stuck."))
        opened = await dispute(duel.players[0], duel.id)

        verdict = await support.settle(opened, void_match=True, refund_life=True)

        assert not verdict.remedies
        assert "1 match was abandoned" in verdict.caveats[0]
        assert (await disputes_of(duel.players[0]))[0].redress == Redress()
        assert await refusal(support.void(duel.id)) == "NO_RESULT"


async def test_a_preview_expires_and_is_forgotten_while_a_verdict_is_kept(stack, support, duel):
    settled, waiting = [await dispute(player, duel.id) for player in duel.players]
    verdict, preview = await support.settle(settled), await support.preview(waiting)
    ids = [verdict.verdict_id, preview.verdict_id]
    url = stack.folder.database_url(stack.process("postgres").port, schema.role("match"))
    async with Database(url, "match") as database:
        await database.execute(
            "UPDATE verdicts SET previewed_at = now() - interval '1 day' WHERE id = ANY($1)", ids
        )

        assert await refusal(support.give(preview)) == "PREVIEW_NOT_FOUND"
        await verdicts.prune(database)

        assert (
            await database.fetchval("SELECT array(SELECT id FROM verdicts WHERE id = ANY($1))", ids)
            == ids[:1]
        )
    assert await support.give(verdict) == verdict
