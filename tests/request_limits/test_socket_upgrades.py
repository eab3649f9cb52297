"""Which upgrades the gateway refuses and in what form, and the limits on sockets that have not joined."""

import contextlib

import picows
import pytest

from quizkeep.api.matchmaker.v1.lobby_pb2 import WatchPlaceRequest, WatchPlaceResponse
from tests.support.protocols import over_http
from tests.support.stack import new_id
from tests.support.two_way import PLACE_SOCKET, open_socket, outcome_of, refusal_of, socket_path

UPGRADE = {
    "connection": "Upgrade",
    "upgrade": "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": "cXVpemtlZXAtc29ja2V0cw==",
}
PATH = socket_path(new_id())
UNJOINED_PER_ADDRESS = 15

BAD_UPGRADES = {
    "another site's page": (PATH, UPGRADE | {"origin": "https://elsewhere.example"}, 403, "NOT_ALLOWED"),
    "a page with no origin": (PLACE_SOCKET, UPGRADE | {"origin": "null"}, 403, "NOT_ALLOWED"),
    "a lookalike's page": (PATH, UPGRADE | {"origin": "https://game.example.org"}, 403, "NOT_ALLOWED"),
    "an unknown subprotocol": (PATH, UPGRADE | {"sec-websocket-protocol": "chat"}, 400, "INVALID_ARGUMENT"),
    "an unknown version": (PATH, UPGRADE | {"sec-websocket-version": "8"}, 400, "INVALID_ARGUMENT"),
    "a key that is none": (PATH, UPGRADE | {"sec-websocket-key": "?"}, 400, "INVALID_ARGUMENT"),
    "no upgrade": (PATH, {}, 400, "INVALID_ARGUMENT"),
    "a path with no socket": ("/v1/account", UPGRADE, 400, "INVALID_ARGUMENT"),
    "an RPC's path": (
        "/quizkeep.api.match.v1.MatchService/Play",
        UPGRADE | {"content-type": "application/grpc"},
        None,
        "INVALID_ARGUMENT",
    ),
    "the replica's health check": ("/v1/matches/../../healthz", UPGRADE, 400, "INVALID_ARGUMENT"),
}


@pytest.mark.parametrize("fault", BAD_UPGRADES)
def test_a_bad_upgrade_is_refused_in_the_form_of_any_other_error(limited_stack, new_address, fault):
    path, headers, status, reason = BAD_UPGRADES[fault]

    reply = over_http(limited_stack.url, "GET", path, headers=headers | new_address())

    assert reply.reason == reason
    if status:
        assert (reply.status, reply.json()["details"][0]["reason"]) == (status, reason)


def test_the_games_own_pages_and_the_allowed_sites_may_upgrade(limited_stack, new_address):
    for origin in limited_stack.url, "https://game.example":
        offer = {"origin": origin, "sec-websocket-protocol": "chat, quizkeep.json", "cookie": "x" * 30_000}

        reply = over_http(
            limited_stack.url, "GET", f"{PATH}?any=query", headers=UPGRADE | offer | new_address()
        )

        assert (reply.status, reply.headers["sec-websocket-protocol"]) == (101, "quizkeep.json")


def test_the_pages_may_open_a_socket_to_their_own_host_only(limited_stack, new_address):
    reply = over_http(limited_stack.url, "GET", "/", headers={"host": "quiz.example:8443"} | new_address())

    policy = reply.headers["content-security-policy"]
    assert "connect-src 'self' ws://quiz.example:8443 wss://quiz.example:8443;" in policy


async def test_an_address_has_few_sockets_that_have_not_joined_and_they_are_soon_closed(
    limited_stack, new_address
):
    async def opened(address):
        socket = open_socket(
            limited_stack.url, PLACE_SOCKET, headers=address, response_class=WatchPlaceResponse
        )
        return await exits.enter_async_context(socket)

    async def join(socket):
        await socket.write(WatchPlaceRequest(access_token=limited_stack.token()))
        return await outcome_of(socket)

    busy = new_address()
    async with contextlib.AsyncExitStack() as exits:
        first, *idle, one_too_many = [await opened(busy) for _ in range(UNJOINED_PER_ADDRESS + 1)]

        assert await outcome_of(one_too_many) == "RATE_LIMITED"
        assert await join(await opened(new_address())) == "OK"
        assert await join(first) == "OK"
        assert await join(await opened(busy)) == "OK"
        assert {(await refusal_of(each)).reason_name for each in idle} == {"TRY_AGAIN"}
        assert await idle[0].close_code() == picows.WSCloseCode.TRY_AGAIN_LATER
        assert not first.transport.is_disconnected
