"""Moves that arrive at the same time, and moves that are sent again."""

import asyncio

import pytest

from quizkeep.api.game.v1.prompt_pb2 import (
    HINT_AUDIENCE,
    HINT_FIFTY_FIFTY,
    PROMPT_KIND_NUMERIC,
    STAKE_DUEL,
    Move,
)
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_LEFT
from quizkeep.client import Refused
from tests.support.live_table import each_transport, table


@each_transport
async def test_three_answers_in_the_same_instant_are_all_accepted_and_ranked(stack, transport):
    async with table(stack, transport=transport) as game:
        question = await game.prompt()

        receipts = await asyncio.gather(*(match.move(question, number=7) for match in game.matches))

        log = await game.log()
        (closed,) = [each.question_closed for each in log[-1].events if each.HasField("question_closed")]
        assert [log[receipt.sequence - 1].command.act.seat for receipt in receipts] == [0, 1, 2]
        assert [(answer.number, answer.rank) for answer in closed.answers] == [(7, 1), (7, 2), (7, 3)]


@each_transport
async def test_an_answer_or_a_hint_sent_again_gets_the_same_receipt_and_counts_once(stack, transport):
    async with table(stack, transport=transport) as game:
        duel = await game.play_until(lambda prompt: prompt.stake == STAKE_DUEL)
        match, before = game.matches[duel.seats[0]], len(await game.log())

        hints = await asyncio.gather(*(match.move(duel, hint=HINT_FIFTY_FIFTY) for _ in range(3)))
        answers = await asyncio.gather(*(match.move(duel, option=2) for _ in range(3)))
        await game.matches[duel.seats[1]].move(duel, option=0)
        hints.append(await match.move(duel, hint=HINT_FIFTY_FIFTY))
        answers.append(await match.move(duel, option=2))

        assert {receipt.sequence for receipt in hints} == {before + 1}
        assert {receipt.sequence for receipt in answers} == {before + 2}
        assert len(await game.log()) == before + 3


@each_transport
async def test_a_changed_answer_or_hint_is_refused(stack, transport):
    async with table(stack, transport=transport) as game:
        duel = await game.play_until(lambda prompt: prompt.stake == STAKE_DUEL)
        match = game.matches[duel.seats[0]]
        await match.move(duel, hint=HINT_AUDIENCE)
        await match.move(duel, option=2)

        for change in ({"option": 3}, {"hint": HINT_FIFTY_FIFTY}):
            with pytest.raises(Refused) as refused:
                await match.move(duel, **change)
            assert refused.value.reason_name == "ALREADY_MOVED"

        view = await match.until(lambda view: view.HasField("own_answer"))
        assert view.own_answer.option == 2
        assert sum(view.own_hint.audience_percents) == 100


async def test_an_answer_that_is_sent_again_late_never_lands_on_the_next_question(stack):
    async with table(stack) as game:
        first = await game.prompt()
        receipt, *_ = await asyncio.gather(*(match.move(first, number=7) for match in game.matches))
        await game.prompt(after=first.id)
        second = await game.play_until(lambda prompt: prompt.kind == PROMPT_KIND_NUMERIC)

        assert await game.matches[0].move(first, number=7) == receipt
        assert (await game.matches[0].move(second, number=8)).sequence == len(await game.log())


async def test_a_receipt_is_still_given_after_the_match_has_ended(stack):
    async with table(stack) as game:
        answer = Move(prompt_id=(await game.prompt()).id, number=7)
        receipt = await game.matches[0].send(answer)
        await game.finish()

        assert await game.matches[0].send(answer) == receipt


async def test_a_player_who_resigns_ranks_last_and_the_others_finish(stack):
    async with table(stack) as game:
        await game.matches[1].resign()

        *_, last = await game.finish()

        assert (last.seat, last.place, last.status) == (1, 3, SEAT_STATUS_LEFT)
