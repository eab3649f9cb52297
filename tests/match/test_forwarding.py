"""The channels by which a replica forwards calls to a match's owner."""

import asyncio
from unittest import mock

import grpc
import pytest

from quizkeep.api.match.v1.match_pb2 import WatchRequest
from quizkeep_match.ownership import forwarding
from tests.support.stack import eventually


async def test_an_evicted_channel_is_closed_once_its_stream_has_ended(monkeypatch):
    may_end, received = asyncio.Event(), asyncio.Queue()

    async def watch(request, context):
        yield b"first"
        await may_end.wait()
        yield b"last"

    server = grpc.aio.server()
    methods = {"Watch": grpc.unary_stream_rpc_method_handler(watch)}
    server.add_generic_rpc_handlers(
        [grpc.method_handlers_generic_handler("quizkeep.api.match.v1.MatchService", methods)]
    )
    address, another = (f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}" for _ in range(2))
    await server.start()
    monkeypatch.setattr(forwarding, "_CACHED_CHANNELS", 1)
    replicas, caller = forwarding.Forwarding(), mock.Mock(headers={"authorization": "Bearer token"})
    owner = replicas.to(address, caller)
    watching = asyncio.create_task(
        owner.watch(WatchRequest(), mock.Mock(send=received.put, silence_limit_ms=0))
    )
    assert await received.get() == b"first"

    replicas.to(another, caller)
    await asyncio.sleep(0)
    may_end.set()
    await watching

    assert received.get_nowait() == b"last"
    await eventually(lambda: owner._channel._channel.closed())
    with pytest.raises(grpc.aio.UsageError):
        await owner.call("MatchService/Act", WatchRequest())
    await server.stop(0)
