"""A client that stops reading makes the sender wait, or is disconnected. No buffer grows without a limit."""

import asyncio
import contextlib
from unittest import mock

import grpc
import pytest

from quizkeep.api.common.v1.access_pb2 import ROLE_EDITOR
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.match.v1.match_pb2 import WatchRequest
from quizkeep.api.match.v1.match_pb2_grpc import MatchServiceStub
from quizkeep.client import Refused
from quizkeep.runtime.rpc.binding import GrpcStream
from quizkeep_match.live.client_stream import ClientStream, RoundTrips
from tests.support.live_table import table
from tests.support.protocols import bearer, methods, path_of, rpc_outcome

EXPORT = path_of(methods()["BankService.ExportQuestions"])


def stalling_channel(url, window_bytes):
    """Open a connection whose window does not grow, so that unread data stays with the sender."""
    options = {"grpc.http2.bdp_probe": 0, "grpc.http2.lookahead_bytes": window_bytes}
    options |= {"grpc.use_local_subchannel_pool": 1, "grpc.enable_http_proxy": 0}
    return grpc.aio.insecure_channel(url.removeprefix("http://"), list(options.items()))


async def test_the_gateway_makes_a_service_wait_for_a_client_that_stops_reading_and_serves_the_rest(
    limited_stack, new_address
):
    def export(headers):
        return channel.unary_stream(EXPORT)(b"", metadata=tuple(headers.items()))

    stalled, reading = (bearer(limited_stack.token(ROLE_EDITOR)) | new_address() for _ in range(2))
    async with stalling_channel(limited_stack.url, 16_384) as channel, contextlib.AsyncExitStack() as exits:
        calls = [export(stalled) for _ in range(3)]
        for call in calls:
            exits.callback(call.cancel)
            await call.initial_metadata()

        whole = b"".join([part async for part in export(reading)])

        # They began first, so had the gateway swallowed them, the service would have finished with them by now.
        assert await rpc_outcome(channel, EXPORT, headers=stalled) == "TOO_MANY_STREAMS"
        assert b"".join([part async for part in calls[0]]) == whole


async def test_a_seats_stream_is_let_go_once_too_much_waits_to_be_sent():
    blocked = asyncio.Event()

    async def send_to_nobody(_message):
        blocked.set()
        await asyncio.Future()

    context = mock.AsyncMock(write=send_to_nobody)
    connection, stream = ClientStream(0, RoundTrips(), b""), GrpcStream(context, mock.Mock(is_two_way=False))
    pumping = asyncio.create_task(connection.serve(stream, on_move=None, views=None))
    await blocked.wait()

    for _ in range(2000):
        connection.push(b"update")
        await asyncio.sleep(0)

    assert pumping.done()
    with pytest.raises(Refused) as refused:
        await pumping
    assert refused.value.reason_name == "TRY_AGAIN"


async def test_a_match_is_played_out_beside_a_stream_of_it_that_nobody_reads(stack):
    async with table(stack, MODE_ONE_ON_ONE) as game, stalling_channel(stack.url, 64) as channel:
        headers = tuple(bearer(game.players[0].session.access_token).items())
        unread = MatchServiceStub(channel).Watch(WatchRequest(match_id=game.id), metadata=headers)
        await unread.initial_metadata()

        assert len(await game.finish()) == 2
        unread.cancel()
