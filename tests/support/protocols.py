"""Raw calls in each of the gateway's three protocols, with no SDK in between."""

import http.client
import json
import struct
from typing import NamedTuple
from urllib.parse import urlsplit

import grpc

from quizkeep import proto_registry
from quizkeep.client.channel import connect
from quizkeep.refusals import Refused
from tests.support.stack import TIMEOUT_S


def methods():
    """Return every RPC in the descriptors, by `Service.Method`."""
    return {
        f"{service.name}.{method.name}": method
        for service in proto_registry.rpc_services().values()
        for method in service.methods
    }


def path_of(method):
    return f"/{method.containing_service.full_name}/{method.name}"


def bearer(token):
    return {"authorization": f"Bearer {token}"} if token else {}


def frame(message):
    return struct.pack("!BI", 0, len(message)) + message


async def first_reply(channel, path, request, headers):
    """Send one message to an RPC of any kind, and return its first reply, or raise. On the wire all kinds are alike."""
    call = channel.unary_stream(path)(request, metadata=tuple(headers.items()), timeout=TIMEOUT_S)
    try:
        return await call.read()
    finally:
        call.cancel()


async def rpc_outcome(channel, path, request=b"", headers=None):
    """Make a call, and return "OK", the reason of its refusal, or the status of a failure that has no reason."""
    try:
        await first_reply(channel, path, request, headers or {})
    except grpc.aio.AioRpcError as error:
        reason = error.trailing_metadata().get("quizkeep-reason")
        assert reason is None or Refused.from_rpc_error(error).reason_name == reason
        return reason or f"status {error.code().name}"
    return "OK"


async def grpc_outcome(url, path, request=b"", headers=None):
    async with connect(url) as channel:
        return await rpc_outcome(channel, path, request, headers)


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def reason(self):
        return self.headers["quizkeep-reason"]

    def json(self):
        return json.loads(self.body)


def over_http(url, verb, path, body=None, headers=None, tls=None):
    """Make one HTTP request. The path is sent exactly as it is given."""
    address = urlsplit(url).netloc
    connection = (
        http.client.HTTPSConnection(address, timeout=TIMEOUT_S, context=tls)
        if tls
        else http.client.HTTPConnection(address, timeout=TIMEOUT_S)
    )
    try:
        connection.request(verb, path, body, headers or {})
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())
    finally:
        connection.close()


def over_grpc_web(url, path, request=b"", headers=None, tls=None):
    headers = {"content-type": "application/grpc-web+proto", **(headers or {})}
    return over_http(url, "POST", path, frame(request), headers, tls)


def over_json(url, path, body, headers=None):
    return over_http(
        url, "POST", path, json.dumps(body), {"content-type": "application/json", **(headers or {})}
    )
