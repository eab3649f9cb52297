"""Calls, streams and sign-in attempts, past their limits."""

import contextlib
import itertools

import pytest

from quizkeep.api.game.v1.prompt_pb2 import Move
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.match.v1.match_pb2 import PlayRequest
from quizkeep.client import Refused
from quizkeep.client.channel import connect
from quizkeep.runtime.auth.rate_limit import BURST_S, RateLimiter
from tests.support.live_table import table
from tests.support.protocols import bearer, methods, over_grpc_web, over_http, over_json, path_of, rpc_outcome
from tests.support.stack import eventually, new_id
from tests.support.two_way import each_two_way, joined, read_until, socket_outcomes

SERVER_INFO = path_of(methods()["ServerService.GetServerInfo"])
WATCH_PLACE = path_of(methods()["LobbyService.WatchPlace"])
MOST_CALLS = 5000


def until_refused(call):
    """Repeat the call until it is rate limited. Return how many calls passed, and the refusal."""
    replies = ((count, call()) for count in range(MOST_CALLS))
    return next((count, reply) for count, reply in replies if reply.reason == "RATE_LIMITED")


def test_a_rate_limit_is_a_burst_and_then_a_steady_rate_for_each_player():
    def spendable(player_id):
        count = 0
        with contextlib.suppress(Refused):
            while count < MOST_CALLS:
                limiter.spend(player_id)
                count += 1
        return count

    now = 0
    limiter = RateLimiter(4, clock=lambda: now)

    assert [spendable("ann"), spendable("ann"), spendable("bob")] == [4 * BURST_S, 0, 4 * BURST_S]
    now += 2
    limiter.prune()
    assert spendable("ann") == 8
    now += 3600
    assert spendable("ann") == 4 * BURST_S


async def test_an_address_past_its_rate_limit_is_refused_alike_in_every_protocol(limited_stack, new_address):
    busy = new_address()

    count, in_json = until_refused(lambda: over_http(limited_stack.url, "GET", "/healthz", headers=busy))
    page = busy | {"origin": "https://game.example"}
    _, in_grpc_web = until_refused(lambda: over_grpc_web(limited_stack.url, SERVER_INFO, headers=page))

    upgrade = busy | {"connection": "upgrade", "upgrade": "websocket"}
    _, upgraded = until_refused(
        lambda: over_http(limited_stack.url, "GET", "/v1/place/socket", headers=upgrade)
    )

    assert (upgraded.status, upgraded.json()) == (in_json.status, in_json.json())
    assert count >= 15 * BURST_S
    assert (in_json.status, in_json.json()["details"][0]["reason"]) == (429, "RATE_LIMITED")
    assert (in_grpc_web.status, in_grpc_web.headers["grpc-status"]) == (200, "8")
    assert in_grpc_web.headers["access-control-allow-origin"] == "https://game.example"
    async with connect(limited_stack.url) as channel:
        for _ in range(MOST_CALLS):
            if (seen := await rpc_outcome(channel, "/nowhere/Nothing", headers=busy)) != "UNKNOWN_CALL":
                break
        assert seen == "RATE_LIMITED"
        assert await rpc_outcome(channel, SERVER_INFO, headers=new_address()) == "OK"


@pytest.mark.parametrize(
    "chain",
    ["203.0.{}.{}, 198.51.100.1", "198.51.100.2, 10.0.{}.{}", "2001:db8:ffff::{}:{}"],
    ids=["what a client claims", "which trusted proxy it passed", "where in its subnet it is"],
)
def test_an_address_is_the_same_whatever_changes_around_it(limited_stack, chain):
    headers = ({"x-forwarded-for": chain.format(*pair)} for pair in itertools.product(range(250), repeat=2))

    count, _ = until_refused(lambda: over_http(limited_stack.url, "GET", "/healthz", headers=next(headers)))

    assert count >= 15 * BURST_S


def guesses(stack, addresses):
    account = {"email": f"{new_id()}@example.org", "password": "not the password"}
    return [over_json(stack.url, "/v1/sessions:email", account, address).reason for address in addresses]


def test_wrong_passwords_are_counted_by_the_address_that_a_trusted_proxy_names(limited_stack, new_address):
    guesser = new_address()

    seen = guesses(limited_stack, [guesser, guesser, guesser, new_address()])

    assert seen == ["WRONG_CREDENTIALS", "WRONG_CREDENTIALS", "TOO_MANY_ATTEMPTS", "WRONG_CREDENTIALS"]


def test_with_no_trusted_proxy_a_client_cannot_choose_its_address(stack):
    claims = [dict.fromkeys(["x-forwarded-for", "x-quizkeep-address"], f"203.0.113.{n}") for n in range(11)]

    assert guesses(stack, claims) == ["WRONG_CREDENTIALS"] * 10 + ["TOO_MANY_ATTEMPTS"]


def test_a_player_past_their_rate_limit_is_refused_from_any_address_and_others_are_not(
    limited_stack, new_address
):
    def call(token):
        return over_http(limited_stack.url, "GET", "/v1/place", headers=bearer(token) | new_address())

    busy = limited_stack.token()

    count, refused = until_refused(lambda: call(busy))

    assert count >= 8 * BURST_S
    assert refused.status == 429
    assert call(limited_stack.token()).status == 200


@each_two_way
async def test_a_flood_of_moves_ends_its_stream_and_the_match_goes_on(limited_stack, new_address, way):
    async with table(limited_stack, MODE_ONE_ON_ONE) as game:
        token = game.players[0].session.access_token
        async with joined(limited_stack.url, way, token, game.id, new_address()) as stream:
            await stream.read()
            with pytest.raises(Refused) as refused:
                for _ in range(MOST_CALLS):
                    await stream.write(PlayRequest(move=Move(prompt_id=999)))
                    # In step, because grpcio loses the status of a call that ends while it is being written to.
                    await read_until(stream, lambda response: response.outcomes)

        assert refused.value.reason_name == "RATE_LIMITED"
        await game.matches[1].resign()
        await game.matches[0].until(lambda view: view.HasField("finished"))


async def test_a_player_may_open_another_stream_only_once_one_has_closed(limited_stack, new_address):
    token = limited_stack.token()

    async def opens():
        return await rpc_outcome(channel, WATCH_PLACE, headers=bearer(token) | new_address()) == "OK"

    async with connect(limited_stack.url) as channel, contextlib.AsyncExitStack() as exits:
        headers = bearer(token) | new_address()
        calls = [channel.unary_stream(WATCH_PLACE)(b"", metadata=tuple(headers.items())) for _ in range(3)]
        for call in calls:
            exits.callback(call.cancel)
            await call.read()

        assert await rpc_outcome(channel, WATCH_PLACE, headers=headers) == "TOO_MANY_STREAMS"
        over_sockets = await socket_outcomes(limited_stack.url, token, new_address())
        assert over_sockets["LobbyService.WatchPlace"] == "TOO_MANY_STREAMS"
        assert (
            await rpc_outcome(channel, WATCH_PLACE, headers=headers | bearer(limited_stack.token())) == "OK"
        )
        calls[0].cancel()
        await eventually(opens)
