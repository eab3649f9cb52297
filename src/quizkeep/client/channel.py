"""Opens gRPC channels to the gateway."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

import grpc

from quizkeep.refusals import Refused

DEADLINE_S = 30

_OPTIONS = [
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.max_receive_message_length", 64 * 1024 * 1024),
    # Without pings, a reopened stream would use the same dead connection.
    ("grpc.keepalive_time_ms", 10_000),
    ("grpc.keepalive_timeout_ms", 10_000),
    ("grpc.http2.ping_timeout_ms", 10_000),
    ("grpc.http2.max_pings_without_data", 0),
]


def connect(url: str, interceptors: Any = None) -> grpc.aio.Channel:
    """Return a channel to `http://host:port`, or one with TLS to `https://host`."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(f"{url!r} is not an http:// or https:// address")
    target = parts.netloc if parts.port else f"{parts.netloc}:{443 if parts.scheme == 'https' else 80}"
    options = [
        *_OPTIONS,
        ("grpc.enable_http_proxy", int(parts.hostname not in ("127.0.0.1", "::1", "localhost"))),
    ]
    if parts.scheme == "https":
        return grpc.aio.secure_channel(target, grpc.ssl_channel_credentials(), options, None, interceptors)
    return grpc.aio.insecure_channel(target, options, None, interceptors)


def open_channel(url: str, token: str = "") -> grpc.aio.Channel:
    """Return a channel whose calls carry this token. Unary calls raise `Refused`, and are never retried."""
    return connect(url, [_CallOnceInterceptor(token), StreamTokenInterceptor(lambda: token)])


def _with_token(details: Any, token: str) -> Any:
    metadata = [*(details.metadata or ()), *([("authorization", f"Bearer {token}")] if token else ())]
    return details._replace(metadata=grpc.aio.Metadata(*metadata))


async def call_once(continuation: Any, details: Any, request: Any, token: str) -> Any:
    details = _with_token(details, token)._replace(timeout=details.timeout or DEADLINE_S)
    try:
        return await (await continuation(details, request))
    except grpc.aio.AioRpcError as error:
        raise Refused.from_rpc_error(error) from None


class _CallOnceInterceptor(grpc.aio.UnaryUnaryClientInterceptor):
    def __init__(self, token: str) -> None:
        self._token = token

    async def intercept_unary_unary(self, continuation: Any, client_call_details: Any, request: Any) -> Any:
        return await call_once(continuation, client_call_details, request, self._token)


class StreamTokenInterceptor(grpc.aio.UnaryStreamClientInterceptor):
    def __init__(self, current_token: Callable[[], str]) -> None:
        self._current_token = current_token

    async def intercept_unary_stream(self, continuation: Any, client_call_details: Any, request: Any) -> Any:
        return await continuation(_with_token(client_call_details, self._current_token()), request)
