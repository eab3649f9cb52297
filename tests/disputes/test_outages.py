"""Disputes when services go down. These tests have a stack to themselves."""

import asyncio
import contextlib
import signal

import pytest

from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.match.v1.dispute_pb2 import GRIEVANCE_CHEATING
from quizkeep.api.match.v1.verdict_pb2 import REMEDY_STATUS_DONE, REMEDY_STATUS_PENDING
from quizkeep.api.progression.v1.ledger_pb2 import ASSET_COINS, ASSET_LIVES, ASSET_XP
from quizkeep.api.progression.v1.staff_pb2 import GetLogHashRequest
from quizkeep.refusals import Refused
from quizkeep.runtime.clock import now_ms
from tests.disputes.support_client import dispute, disputes_of, end, kinds, short_duel, support_client
from tests.support.live_table import table
from tests.support.stack import Stack, eventually

NUMERIC_MS = 6000


@pytest.fixture(scope="module")
def stack(new_stack_folder, tmp_path_factory):
    rules = tmp_path_factory.mktemp("rules") / "rules.toml"
    rules.write_text(
        f"[timers]\nnumeric_ms = {NUMERIC_MS}\npick_ms = 120_000\nstart_ms = 120_000\nresult_ms = 0\n"
    )
    with Stack(new_stack_folder(), QUIZKEEP_RULES_FILE=str(rules)) as stack:
        yield stack


@contextlib.contextmanager
def down(stack, name):
    """Take a service down. It is frozen so that it is not restarted, and later killed so that its memory is lost."""
    stack.kill(name, how=signal.SIGSTOP)
    try:
        yield
    finally:
        stack.kill(name)


async def answer_after_the_first_deadline(duel, question):
    """The rival answers after the first deadline, and then resigns to end the match."""
    await duel.matches[1].until(lambda view: view.prompt.deadline_ms > question.deadline_ms)
    await duel.matches[1].move(question, number=2)
    await end(duel)


async def test_an_answer_outlives_an_outage_past_the_deadline_and_the_disputes_open_with_that_outage(stack):
    async with contextlib.AsyncExitStack() as exits:
        duels = await asyncio.gather(
            *(exits.enter_async_context(table(stack, MODE_ONE_ON_ONE)) for _ in range(2))
        )
        questions = [await duel.prompt() for duel in duels]
        for duel, question in zip(duels, questions, strict=True):
            await duel.matches[0].move(question, number=1)
        with down(stack, "match"):
            await eventually(lambda: now_ms() > max(question.deadline_ms for question in questions) + 300)
        await asyncio.gather(*map(answer_after_the_first_deadline, duels, questions))

        duel, question = duels[0], questions[0]
        events = [event for entry in await duel.log() for event in entry.events]
        [closed] = [event.question_closed for event in events if event.HasField("question_closed")]
        assert sorted((answer.seat, answer.number) for answer in closed.answers) == [(0, 1), (1, 2)]
        told = (await asyncio.to_thread(stack.run, "replay", duel.id, "--verify")).stdout
        assert told.index("answers 1 in") < told.index("Outage: the match moved") < told.index("answers 2 in")

        support = await exits.enter_async_context(support_client(stack))
        opened = [
            await dispute(duel.players[1], duel.id, question.id),
            await dispute(duels[1].players[0], duels[1].id),
        ]
        cheated = await dispute(duel.players[0], duel.id, grievance=GRIEVANCE_CHEATING)
        case = (await support.get(opened[0])).case
        outage = next(finding for finding in case.findings if kinds([finding]) == ["OUTAGE"])
        assert outage.at_disputed_question and "LATE_ANSWER" not in kinds(case.findings)
        assert [(group.outage_id, group.open_cases) for group in await support.groups()] == [
            (case.outage_id, 2)
        ]
        verdict = await support.settle({"outage_id": case.outage_id}, void_match=True)
        assert [remedy.match_id for remedy in verdict.remedies] == [each.id for each in duels]
        assert await support.case_ids() == [cheated.dispute_id]


async def test_a_verdict_given_before_the_payout_has_arrived_is_carried_out_when_progression_returns(stack):
    async with (
        support_client(stack) as support,
        short_duel(stack) as earlier,
        table(stack, MODE_ONE_ON_ONE) as duel,
    ):
        gift = await support.preview(await dispute(earlier.players[1], earlier.id), coins=40)
        player = duel.players[0]
        with down(stack, "progression"):
            await end(duel)
            await support.settle(await dispute(player, duel.id), void_match=True)
            assert [remedy.status for remedy in (await support.give(gift)).remedies] == [
                REMEDY_STATUS_PENDING
            ]
            assert (await disputes_of(player))[0].redress.match_voided
            assert (await disputes_of(earlier.players[1]))[0].redress.coins == 0

        assert [remedy.status for remedy in (await support.carried_out(gift)).remedies] == [
            REMEDY_STATUS_DONE
        ]

        async def is_even():
            with contextlib.suppress(Refused):
                await support.ledger.GetLogHash(GetLogHashRequest(match_id=duel.id))
                return not any(
                    [
                        await support.net(player, duel.id, each)
                        for each in (ASSET_LIVES, ASSET_XP, ASSET_COINS)
                    ]
                )

        await eventually(is_even)
        assert await support.net(earlier.players[1], earlier.id, ASSET_COINS) == 40
        assert (await disputes_of(earlier.players[1]))[0].redress.coins == 40
