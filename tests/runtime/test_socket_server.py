"""The WebSocket server by itself, with clients that vanish or stop reading, and a port that is taken."""

import asyncio
import contextlib
import socket
import struct

import pytest
from structlog.testing import capture_logs

from quizkeep.api.common.v1.access_pb2 import ROLE_PLAYER
from quizkeep.api.match.v1.match_pb2 import END_RECONNECT, PlayRequest, PlayResponse
from quizkeep.ops.stack import ports
from quizkeep.runtime.auth import tokens
from quizkeep.runtime.auth.authorizer import Authorizer
from quizkeep.runtime.clock import now_ms
from quizkeep.runtime.settings import RateSettings
from quizkeep.runtime.sockets import connection, server
from quizkeep.runtime.sockets.addresses import socket_port
from quizkeep.runtime.tasks import cancel_all
from quizkeep_match.live.client_stream import ClientStream, RoundTrips
from tests.support.stack import eventually, new_id
from tests.support.two_way import open_socket, outcome_of, read_until, refusal_of, socket_path


class MatchService:
    """Serves each socket a `ClientStream` of no match."""

    def __init__(self):
        self.clients = []

    async def Play(self, caller, stream):
        self.clients.append(client := ClientStream(0, RoundTrips(), b""))
        try:
            await client.serve(stream, on_move=None, views=None)
        finally:
            self.clients.remove(client)


class Running:
    def __init__(self, keyring, grpc_port):
        self.handlers, self.address = MatchService(), f"127.0.0.1:{grpc_port}"
        self.authorizer = Authorizer(keyring, RateSettings(), 16)
        self.server = server.SocketServer(self.authorizer, 0)
        self.server.expose(self.handlers)
        self.port = socket_port(grpc_port)
        self._keyring = keyring

    @contextlib.asynccontextmanager
    async def socket(self, joins=True, **options):
        async with open_socket(f"http://127.0.0.1:{self.port}", socket_path(new_id()), **options) as client:
            if joins:
                token = tokens.issue(self._keyring, new_id(), [ROLE_PLAYER], new_id(), now_ms())
                await client.write(PlayRequest(join={"access_token": token}))
                await client.read()
            yield client


@pytest.fixture
async def running(keyring):
    with contextlib.ExitStack() as exits:
        running = Running(keyring, ports.reserve_for_replica(exits))
        await running.server.start(running.address)
        watching = asyncio.create_task(running.server.watch())
        yield running
        running.server.stop_listening()
        await running.server.stop(0)
        await cancel_all([watching])


async def test_a_client_that_answers_no_ping_is_dropped_and_one_that_does_stays(running, monkeypatch):
    monkeypatch.setattr(connection, "_PING_AFTER_CHECKS", 1)
    monkeypatch.setattr(connection, "_DEAD_AFTER_CHECKS", 3)
    async with running.socket() as alive, running.socket(enable_auto_pong=False) as gone:
        await gone.transport.wait_disconnected()

        await eventually(lambda: len(running.handlers.clients) == 1)
        assert await alive.read() == PlayResponse()


async def test_a_client_that_stops_reading_is_let_go_and_told_why(running):
    update = PlayResponse(heartbeat={"nonce": "x" * 1000}).SerializeToString()
    async with running.socket() as stalled:
        stalled.transport.underlying_transport.pause_reading()
        (client,) = running.handlers.clients

        for _ in range(20_000):
            client.push(update)
            await asyncio.sleep(0)
            if not running.handlers.clients:
                break

        assert not running.handlers.clients
        stalled.transport.underlying_transport.resume_reading()
        assert (await refusal_of(stalled)).reason_name == "TRY_AGAIN"


async def test_a_socket_whose_connection_is_reset_ends_its_call_and_no_other(running):
    async with running.socket() as other, running.socket() as reset:
        first, second = running.handlers.clients
        link = reset.transport.underlying_transport.get_extra_info("socket")
        link.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        reset.transport.disconnect(graceful=False)

        while second in running.handlers.clients:
            second.push(b"")
            await asyncio.sleep(0)

        first.push(PlayResponse(end=END_RECONNECT).SerializeToString())
        assert (await other.read()).end == END_RECONNECT


async def test_the_oldest_unjoined_socket_makes_room_for_a_new_one(running, monkeypatch):
    monkeypatch.setattr(server, "MOST_UNJOINED", 1)
    monkeypatch.setattr(server, "JOIN_TIMEOUT_S", 3600)
    async with running.socket(joins=False) as oldest, running.socket():
        assert await outcome_of(oldest) == "TRY_AGAIN"


@pytest.mark.parametrize(("size", "outcome"), [(4096, "TOKEN_MISSING"), (4097, "MESSAGE_TOO_LARGE")])
async def test_a_stranger_cannot_have_much_json_parsed(running, size, outcome):
    async with running.socket(joins=False, way="json") as stranger:
        await stranger.write(b'{"join": {}}'.ljust(size))

        assert await outcome_of(stranger) == outcome


async def test_a_withdrawn_key_closes_the_sockets_of_its_tokens_and_no_others(running, keyring):
    leaked_id, _ = keyring.signing_key()
    async with running.socket() as forged:
        keyring.add_key()
        async with running.socket() as honest:
            _, second = running.handlers.clients
            keyring.remove_key(leaked_id)

            await running.authorizer.prune()

            await eventually(lambda: running.handlers.clients == [second])
            assert (await refusal_of(forged)).reason_name == "TOKEN_REVOKED"
            second.end(END_RECONNECT)
            assert await read_until(honest, lambda each: each.end)


async def test_a_server_that_stops_tells_every_socket_to_try_again(running):
    async with running.socket() as playing, running.socket(joins=False) as unjoined:
        running.server.stop_listening()
        running.authorizer.close_streams()
        await running.server.stop(60)

        assert [(await refusal_of(each)).reason_name for each in (playing, unjoined)] == ["TRY_AGAIN"] * 2


async def test_a_service_whose_socket_port_is_taken_says_so_and_starts_without_it(keyring):
    with contextlib.ExitStack() as exits, capture_logs() as lines:
        running = Running(keyring, ports.reserve_for_replica(exits))
        exits.enter_context(socket.create_server(("127.0.0.1", running.port)))

        await running.server.start(running.address)

    assert [(line["event"], line["address"]) for line in lines] == [
        ("no WebSockets are served", f"127.0.0.1:{running.port}")
    ]
