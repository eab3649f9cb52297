"""What only a WebSocket has: its first message, its frames, its signs of life and its close."""

import asyncio
import contextlib
import json

import pytest
from picows import WSCloseCode, WSMsgType

from quizkeep.api.game.v1.prompt_pb2 import Move
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.match.v1.match_pb2 import END_MATCH_OVER, PlayRequest, PlayResponse
from quizkeep.api.matchmaker.v1.lobby_pb2 import WatchPlaceRequest, WatchPlaceResponse
from quizkeep.client import Player
from tests.support.live_table import table
from tests.support.stack import new_id
from tests.support.two_way import (
    PLACE_SOCKET,
    SUBPROTOCOLS,
    each_two_way,
    joined,
    open_socket,
    read_until,
    refusal_of,
    socket_path,
)

each_format = pytest.mark.parametrize("way", SUBPROTOCOLS)


@contextlib.asynccontextmanager
async def second_stream(stack, way="socket"):
    """Yield a duel at its first question, and another stream of seat 0 with its first response."""
    async with (
        table(stack, MODE_ONE_ON_ONE) as game,
        joined(stack.url, way, game.players[0].session.access_token, game.id) as stream,
    ):
        yield game, stream, await stream.read()


@each_two_way
async def test_a_moves_update_and_its_outcome_are_one_message(stack, way):
    async with second_stream(stack, way) as (_, stream, first):
        await stream.write(PlayRequest(move=Move(prompt_id=first.snapshot.prompt.id, number=7)))

        response = await read_until(stream, lambda each: each.updates or each.outcomes)

    assert [each.receipt.sequence for each in response.outcomes] == [response.updates[-1].sequence]


@each_format
async def test_a_socket_closes_normally_after_the_end_of_its_match(stack, way):
    async with second_stream(stack, way) as (game, socket, _):
        await game.matches[1].resign()

        assert (await read_until(socket, lambda each: each.end)).end == END_MATCH_OVER
        assert await socket.close_code() == WSCloseCode.OK


async def test_a_silent_socket_is_sent_empty_messages_and_a_grpc_stream_keeps_its_pace(stack):
    async with (
        second_stream(stack) as (_, socket, first),
        second_stream(stack, "play") as (_, call, over_grpc),
    ):
        assert (first.heartbeat.silence_limit_ms, over_grpc.heartbeat.silence_limit_ms) == (4000, 0)
        assert await socket.read() == PlayResponse()
        assert (await call.read()).heartbeat.nonce


async def test_a_message_may_come_in_fragments_with_a_ping_between_them(stack):
    async with second_stream(stack) as (_, socket, first):
        raw = PlayRequest(move=Move(prompt_id=first.snapshot.prompt.id, number=7)).SerializeToString()

        socket.transport.send(WSMsgType.BINARY, raw[:2], fin=False)
        await socket.transport.measure_roundtrip_time(1)
        socket.transport.send(WSMsgType.CONTINUATION, raw[2:])

        assert (await read_until(socket, lambda each: each.outcomes)).outcomes[0].receipt.sequence


BAD_FRAMES = {
    "no message": ("socket", [(WSMsgType.BINARY, b"\xff")], "INVALID_ARGUMENT"),
    "text under the binary subprotocol": ("socket", [(WSMsgType.TEXT, b"{}")], "INVALID_ARGUMENT"),
    "a fragment of nothing": ("socket", [(WSMsgType.CONTINUATION, b"")], "INVALID_ARGUMENT"),
    "too large": ("socket", [(WSMsgType.BINARY, bytes(70_000))], "MESSAGE_TOO_LARGE"),
    "too large in JSON": ("json", [(WSMsgType.TEXT, b"{}".ljust(4097))], "MESSAGE_TOO_LARGE"),
    "too large in fragments": (
        "socket",
        [(WSMsgType.BINARY, bytes(40_000), False), (WSMsgType.CONTINUATION, bytes(40_000), False)],
        "MESSAGE_TOO_LARGE",
    ),
    "pings without end": ("socket", [(WSMsgType.PING, b"")] * 300, "RATE_LIMITED"),
    "moves without end": ("socket", [(WSMsgType.BINARY, b"\x12\x00")] * 3000, "RATE_LIMITED"),
    "binary under the JSON subprotocol": ("json", [(WSMsgType.BINARY, b"{}")], "INVALID_ARGUMENT"),
    **{
        f"the JSON {text[:30]!r}": ("json", [(WSMsgType.TEXT, text)], "INVALID_ARGUMENT")
        for text in (
            b"",
            b"\xff",
            b"null",
            b"7",
            b'{"move": {"land": "x"}}',
            b'{"echo": "\\ud800"}',
            b"[" * 4096,
        )
    },
}


async def test_a_bad_frame_is_refused_with_its_reason_and_the_match_goes_on(stack):
    seen = {}
    async with table(stack, MODE_ONE_ON_ONE, transport="socket") as game:
        for name, (way, frames, _) in BAD_FRAMES.items():
            async with joined(stack.url, way, game.players[0].session.access_token, game.id) as socket:
                await socket.read()
                for frame in frames:
                    socket.transport.send(*frame)
                seen[name] = (await refusal_of(socket)).reason_name

        assert seen == {name: reason for name, (_, _, reason) in BAD_FRAMES.items()}
        assert len(await game.finish()) == 2


async def test_a_socket_that_names_no_subprotocol_speaks_json(stack):
    async with open_socket(stack.url, socket_path(new_id()), way=None) as socket:
        await socket.write(b'{"join": {}}')

        assert json.loads(await socket.receive())["refusal"]["reason"] == "TOKEN_MISSING"


async def test_a_frame_far_too_large_is_not_even_read(stack):
    async with open_socket(stack.url, socket_path(new_id())) as socket:
        socket.transport.underlying_transport.write(b"\x82\xff" + (2**30).to_bytes(8) + b"mask")

        assert await socket.close_code() == WSCloseCode.MESSAGE_TOO_BIG


@each_format
@pytest.mark.parametrize(
    ("first", "field"), [({"echo": "nonce"}, "join"), ({"join": {"match_id": new_id()}}, "match_id")]
)
async def test_the_first_message_must_join_the_match_of_the_path(stack, way, first, field):
    async with open_socket(stack.url, socket_path(new_id()), way) as socket:
        await socket.write(PlayRequest(**first))

        refusal = await refusal_of(socket)

        assert (refusal.reason_name, refusal.metadata) == ("INVALID_ARGUMENT", {"field": field})
        assert await socket.close_code() == WSCloseCode.POLICY_VIOLATION


@each_format
async def test_the_lobbys_socket_follows_a_player_to_their_match_and_closes(stack, way):
    async with (
        Player.guest(stack.url) as player,
        open_socket(stack.url, PLACE_SOCKET, way, response_class=WatchPlaceResponse) as socket,
    ):
        await socket.write(WatchPlaceRequest(access_token=player.session.access_token, until_match=True))
        assert (await socket.read()).place.HasField("idle")

        match_id, last = await asyncio.gather(
            player.practice(MODE_ONE_ON_ONE), read_until(socket, lambda each: each.last)
        )

        assert last.place.match.match_id == match_id
        assert await socket.close_code() == WSCloseCode.OK
