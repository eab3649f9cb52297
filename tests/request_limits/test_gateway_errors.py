"""What the gateway refuses by itself has a reason, in the same form as a service's refusal."""

import asyncio
import base64
import contextlib
import http.client
import json
import socket
from urllib.parse import urlsplit

import pytest
from google.rpc.error_details_pb2 import ErrorInfo
from google.rpc.status_pb2 import Status

from quizkeep.gateway import serve
from quizkeep.ops.stack import ports, programs
from quizkeep.ops.stack.child_process import ChildProcess
from quizkeep.runtime.rpc.binding import LARGEST_HEADERS_KB, LARGEST_STAFF_REQUEST_BYTES
from tests.support.protocols import Reply, grpc_outcome, methods, over_grpc_web, over_http, path_of
from tests.support.stack import TIMEOUT_S, eventually

SERVER_INFO = path_of(methods()["ServerService.GetServerInfo"])
GET_VIEW = path_of(methods()["MatchService.GetView"])
GUEST = "/v1/sessions:guest"
TOO_LONG = "x" * (LARGEST_HEADERS_KB * 1024)


def in_json(reply):
    body = reply.json()
    assert reply.headers["content-type"] == "application/json"
    assert body["code"] > 0
    assert body["message"]
    assert (body["details"][0]["reason"], body["details"][0]["domain"]) == (reply.reason, "quizkeep")
    return reply.status, reply.reason


def in_grpc_web(reply):
    status, info = (
        Status.FromString(base64.b64decode(reply.headers["grpc-status-details-bin"] + "==")),
        ErrorInfo(),
    )
    status.details[0].Unpack(info)
    assert (reply.status, reply.headers.get_all("grpc-status")) == (200, [str(status.code)])
    assert reply.headers["content-type"].startswith("application/grpc")
    assert reply.reason == info.reason
    return reply.reason


def sent_raw(url, request):
    address = urlsplit(url)
    with socket.create_connection((address.hostname, address.port), TIMEOUT_S) as connection:
        connection.sendall(request)
        with contextlib.closing(http.client.HTTPResponse(connection)) as response:
            response.begin()
            return Reply(response.status, response.headers, response.read())


BAD_JSON_CALLS = {
    "malformed JSON": ("POST", GUEST, b'{"name": ', 400, "INVALID_ARGUMENT"),
    "JSON with quotes to escape": ("POST", GUEST, b'{"a\\"\n": "\\', 400, "INVALID_ARGUMENT"),
    "a lone surrogate": ("POST", GUEST, rb'{"name": "\ud800"}', 400, "INVALID_ARGUMENT"),
    "bytes that are not UTF-8": ("POST", GUEST, b'{"name": "\xff\xed\xa0\x80"}', 400, "INVALID_ARGUMENT"),
    "a value of the wrong type": ("POST", GUEST, b'{"name": {"a": 1}}', 400, "INVALID_ARGUMENT"),
    "deep nesting": ("POST", GUEST, b'{"a":' * 5000, 400, "INVALID_ARGUMENT"),
    "an unknown parameter": ("GET", "/v1/matches/a?colour=red", None, 400, "INVALID_ARGUMENT"),
    "a parameter that is no number": (
        "GET",
        "/v1/matches/a:watch?after_sequence=%ff",
        None,
        400,
        "INVALID_ARGUMENT",
    ),
    "a null in the path": ("GET", "/v1/matches/%00", None, 400, "INVALID_ARGUMENT"),
    "an unknown route": ("GET", "/v1/nothing", None, 404, "UNKNOWN_CALL"),
    "the wrong verb": ("DELETE", GUEST, None, 404, "UNKNOWN_CALL"),
    "a call that names no service": ("GET", "/v1/staff/parkedEvents", None, 404, "UNKNOWN_CALL"),
    "a long URL, which is let through": ("GET", f"/v1/matches/{TOO_LONG[1000:]}", None, 401, "TOKEN_MISSING"),
    "too long a URL": ("GET", f"/v1/matches/{TOO_LONG}", None, 431, "MESSAGE_TOO_LARGE"),
}


@pytest.mark.parametrize("fault", BAD_JSON_CALLS)
def test_a_bad_json_call_is_refused_with_a_reason(limited_stack, new_address, fault):
    verb, path, body, *wanted = BAD_JSON_CALLS[fault]

    assert in_json(over_http(limited_stack.url, verb, path, body, new_address())) == tuple(wanted)


def test_a_refusal_of_bad_json_says_what_is_wrong(limited_stack, new_address):
    reply = over_http(
        limited_stack.url, "GET", "/v1/matches/a:watch?after_sequence=soon", headers=new_address()
    )

    assert "soon" in reply.json()["message"]


BAD_HTTP = {
    "no HTTP at all": b"hello\r\n\r\n",
    "HTTP/1.0": b"GET /v1/server HTTP/1.0\r\n\r\n",
    "no host": b"GET /v1/server HTTP/1.1\r\n\r\n",
    "an unknown encoding": b"POST /v1/server HTTP/1.1\r\nhost: a\r\ntransfer-encoding: odd\r\n\r\n",
    "a WebSocket": b"GET / HTTP/1.1\r\nhost: a\r\nconnection: upgrade\r\nupgrade: websocket\r\n\r\n",
}


@pytest.mark.parametrize("fault", BAD_HTTP)
def test_bad_http_is_refused_with_a_reason(limited_stack, fault):
    assert in_json(sent_raw(limited_stack.url, BAD_HTTP[fault]))[1] == "INVALID_ARGUMENT"


BAD_GRPC_CALLS = {
    "an unknown package": ("/nowhere/Nothing", b"", {}, "UNKNOWN_CALL"),
    "an unknown service": ("/quizkeep.api.match.v1.NoService/Act", b"", {}, "UNKNOWN_CALL"),
    "an unknown method": (f"{GET_VIEW}s", b"", {}, "UNKNOWN_CALL"),
    "a service's own health check": ("/grpc.health.v1.Health/Watch", b"", {}, "UNKNOWN_CALL"),
    "a message that gRPC will not read": (
        GET_VIEW,
        bytes(LARGEST_STAFF_REQUEST_BYTES + 1),
        {},
        "MESSAGE_TOO_LARGE",
    ),
    "a long header, which is let through": (GET_VIEW, b"", {"cookie": TOO_LONG[1000:]}, "TOKEN_MISSING"),
    "a long token": (GET_VIEW, b"", {"authorization": f"Bearer {TOO_LONG[1000:]}"}, "TOKEN_INVALID"),
}


@pytest.mark.parametrize("fault", BAD_GRPC_CALLS)
async def test_a_bad_call_is_refused_alike_in_grpc_and_grpc_web(limited_stack, new_address, fault):
    path, request, headers, reason = BAD_GRPC_CALLS[fault]

    assert await grpc_outcome(limited_stack.url, path, request, headers | new_address()) == reason
    assert in_grpc_web(over_grpc_web(limited_stack.url, path, request, headers | new_address())) == reason


def test_too_long_a_header_is_refused_as_too_large(limited_stack):
    assert (
        over_grpc_web(limited_stack.url, GET_VIEW, headers={"cookie": TOO_LONG}).reason == "MESSAGE_TOO_LARGE"
    )


@pytest.fixture
async def gateway_without_services(tmp_path):
    """The match service is down, accounts takes connections and never answers, and Envoy's timeout is short."""
    async with contextlib.AsyncExitStack() as exits:
        port, down = ports.reserve(exits), ports.reserve(exits)
        silent = exits.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        addresses = {f"{name}_address": f"127.0.0.1:{down}" for name in serve.SERVICE_NAMES}
        addresses["accounts_address"] = f"127.0.0.1:{silent}"
        config = serve.configuration(serve.Settings(listen=f"127.0.0.1:{port}", **addresses))
        (listener,) = config["static_resources"]["listeners"]
        listener["filter_chains"][0]["filters"][0]["typed_config"]["stream_idle_timeout"] = "0.5s"
        (tmp_path / "envoy.json").write_text(json.dumps(config))
        command = [programs.envoy(), "--config-path", tmp_path / "envoy.json", "--disable-hot-restart"]
        envoy = ChildProcess("gateway", port, [*command, "--concurrency", "1"], tmp_path)
        exits.callback(envoy.await_stop, 0)
        envoy.start()
        url = f"http://127.0.0.1:{port}"

        async def answers():
            with contextlib.suppress(OSError):
                return await asyncio.to_thread(over_http, url, "GET", "/healthz")

        await eventually(answers)
        yield url


async def test_a_service_that_is_down_or_silent_is_to_be_tried_again_in_every_protocol(
    gateway_without_services,
):
    assert in_json(over_http(gateway_without_services, "GET", "/v1/matches/a")) == (503, "TRY_AGAIN")
    assert in_json(over_http(gateway_without_services, "GET", "/v1/matches/a:watch")) == (503, "TRY_AGAIN")
    assert in_json(over_http(gateway_without_services, "POST", GUEST, b"{}")) == (504, "TRY_AGAIN")
    assert in_json(over_http(gateway_without_services, "POST", GUEST, b"{", {"content-length": "9"})) == (
        408,
        "TRY_AGAIN",
    )
    upgrade = {"connection": "upgrade", "upgrade": "websocket"}
    assert in_json(over_http(gateway_without_services, "GET", "/v1/matches/a/socket", None, upgrade)) == (
        503,
        "TRY_AGAIN",
    )
    for path in GET_VIEW, SERVER_INFO:
        assert await grpc_outcome(gateway_without_services, path) == "TRY_AGAIN"
        assert in_grpc_web(over_grpc_web(gateway_without_services, path)) == "TRY_AGAIN"
