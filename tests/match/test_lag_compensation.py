"""Lag compensation: the faster player wins a tie, and not the faster network."""

import asyncio
import contextlib

import pytest

from chaos.stack.tcp_proxy import TcpProxy
from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_NUMERIC, Move
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.match.v1.match_pb2 import PlayRequest
from quizkeep.client import Player
from tests.support.live_table import TRANSPORTS, read_log, seated
from tests.support.two_way import joined, read_until

LAG_CAP_MS = 250
SAMPLES = 4


each_way = pytest.mark.parametrize("way", ["play", "socket"])


@contextlib.asynccontextmanager
async def echoing_heartbeats(url, way, player, match_id, after_s):
    """Join by hand, and have the link measured. Yields the open stream."""
    async with joined(url, way, player.session.access_token, match_id) as stream:
        for _ in range(SAMPLES):
            response = await read_until(stream, lambda each: each.HasField("heartbeat"))
            await asyncio.sleep(after_s)
            await stream.write(PlayRequest(echo=response.heartbeat.nonce))
        yield stream


async def tie_five_times(match, thinking_s):
    """Give the same number as the rival to the draw and the four rounds of expansion."""
    answered = 0
    async for prompt in match.prompts():
        if prompt.kind != PROMPT_KIND_NUMERIC:
            await match.move(prompt, land=prompt.lands[0])
            continue
        await asyncio.sleep(thinking_s)
        await match.move(prompt, number=7)
        if (answered := answered + 1) == 5:
            return


def reveals(log):
    return [
        each.question_closed for entry in log for each in entry.events if each.HasField("question_closed")
    ]


@each_way
async def test_a_player_100_ms_away_wins_a_tie_by_being_50_ms_quicker(stack, way):
    async with (
        seated(stack.url, MODE_ONE_ON_ONE) as ((near, far), match_id),
        TcpProxy(stack.process("gateway").port) as proxy,
        Player(proxy.url, far.session) as far,
    ):
        with proxy.delayed(one_way_s=0.1):
            async with (
                echoing_heartbeats(proxy.url, way, far, match_id, after_s=0),
                far.play(match_id, **TRANSPORTS[way]) as far_match,
                near.play(match_id) as near_match,
            ):
                await asyncio.gather(tie_five_times(far_match, 0.01), tie_five_times(near_match, 0.06))

    ties = [closed.answers for closed in reveals(await read_log(stack, match_id))]
    won_though_later = [
        first for first, second in ties if first.seat == far_match.view.seat and first.raw_ms > second.raw_ms
    ]
    # The scheduler of a busy machine can hold either player up for longer than the margin, now and then.
    assert len(ties) == 5
    assert len(won_though_later) >= 3


@each_way
async def test_a_client_that_delays_its_echoes_gains_no_more_than_the_cap_and_the_log_shows_it(stack, way):
    async with (
        seated(stack.url, MODE_ONE_ON_ONE) as ((honest, liar), match_id),
        echoing_heartbeats(stack.url, way, liar, match_id, after_s=0.4) as call,
        honest.play(match_id) as match,
    ):
        question = await anext(match.prompts())
        await asyncio.sleep(0.4)
        await call.write(PlayRequest(echo="a nonce that was never sent"))
        await call.write(PlayRequest(move=Move(prompt_id=question.id, number=7)))
        await match.until(lambda view: view.seats[1 - view.seat].answered)
        await match.move(question, number=7)

    log = await read_log(stack, match_id)
    (lie,) = [each for each in reveals(log)[0].answers if each.seat != match.view.seat]
    assert lie.lag_credit_ms == LAG_CAP_MS
    assert lie.time_ms == lie.raw_ms - LAG_CAP_MS
    assert next(each.command.act for each in log if each.command.HasField("act")).round_trip_ms >= 400
