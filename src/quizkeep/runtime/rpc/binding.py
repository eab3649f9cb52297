"""Turns a class of handlers into a gRPC service. Access, telemetry and statuses are written here, once.

The class is named as its service in the protos, and has a method for each RPC:

    async def Unary(self, request, caller) -> Response
    async def ServerStream(self, request, caller, stream) -> None
    async def TwoWayStream(self, caller, stream) -> None
"""

import abc
import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Generic, NoReturn, Protocol, TypeVar

import grpc
import structlog
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass

from quizkeep import proto_registry
from quizkeep.api.common.v1.access_pb2 import ROLE_ANYONE, ROLE_PLAYER
from quizkeep.api.common.v1.reason_pb2 import (
    REASON_INTERNAL,
    REASON_INVALID_ARGUMENT,
    REASON_MESSAGE_TOO_LARGE,
)
from quizkeep.refusals import Refused, trailers_of
from quizkeep.runtime.auth.authorizer import Authorizer, Caller
from quizkeep.runtime.rpc.call_telemetry import CallTelemetry, note_match
from quizkeep.runtime.rpc.errors import as_refusal

LARGEST_REQUEST_BYTES = 64 * 1024
LARGEST_STAFF_REQUEST_BYTES = 1024 * 1024
"""For calls that no player can make, such as a batch of an import."""
LARGEST_HEADERS_KB = 60
"""The URL and all headers of a request together."""

log = structlog.get_logger()
Response = TypeVar("Response", bound=Message)
Context = grpc.aio.ServicerContext[bytes, bytes]


class Exchange(Protocol):
    """A handler's side of a busy stream, as callbacks. They cost much less than a task that waits for each message."""

    def on_request(self, request: Any) -> None: ...

    def take_response(self) -> bytes:
        """Return all that is ready, as one serialised response. It may be empty."""

    def on_sent(self) -> bool:
        """Note that the response has been sent, and return whether it was the last."""


class Stream(abc.ABC, Generic[Response]):
    """The open stream of a call, as its handler sees it, over gRPC or over a WebSocket."""

    caller: Caller
    refusal: Refused | None = None
    """Set by a transport that has refused a message itself, before it cancels the handler."""
    silence_limit_ms = 0
    """If not 0, the transport keeps a two-way stream from being silent for this long, by sending empty responses."""

    @abc.abstractmethod
    async def send(self, message: Response | bytes) -> None:
        """Send a response, and wait while the client is not reading. Bytes are an already serialised response."""

    @abc.abstractmethod
    async def receive(self) -> Any:
        """Return the next request of a two-way stream, or None once the client has sent its last."""

    @abc.abstractmethod
    async def exchange(self, exchange: Exchange) -> None:
        """Pass on each request, and take a response at the start and after each `wake`, until the last is sent."""

    @abc.abstractmethod
    def wake(self) -> None:
        """Say that the exchange has a response. It is taken after the current callback, once the client is reading."""


class GrpcStream(Stream[Any]):
    def __init__(self, context: Context, method: "Method") -> None:
        self._context = context
        self._method = method
        self._headers: asyncio.Future[None] | None = None
        self._idle: asyncio.Future[None] | None = None

    async def finish_headers(self) -> None:
        if self._headers:
            await asyncio.gather(self._headers, return_exceptions=True)

    async def send(self, message: Message | bytes) -> None:
        try:
            if self._headers is None:
                # The headers are sent first, and their sending is never cancelled. If it were, gRPC would fail
                # to send the status, and would leave the stream open for ever.
                self._headers = asyncio.ensure_future(self._context.send_initial_metadata(()))
            if not self._headers.done():
                await asyncio.shield(self._headers)
            await self._context.write(message if isinstance(message, bytes) else message.SerializeToString())
        except (grpc.aio.BaseError, RuntimeError) as error:
            raise ConnectionResetError from error

    async def receive(self) -> Any:
        raw = await self._context.read()
        if not isinstance(raw, bytes):
            return None
        await self.caller.spend_on_message()
        return self._method.parse(raw)

    async def exchange(self, exchange: Exchange) -> None:
        loop = asyncio.get_running_loop()
        async with asyncio.TaskGroup() as group:
            listening = group.create_task(self._listen(exchange)) if self._method.is_two_way else None
            while True:
                idle = self._idle = loop.create_future()
                await self.send(exchange.take_response())
                if exchange.on_sent():
                    break
                await idle
            if listening:
                listening.cancel()

    def wake(self) -> None:
        if self._idle and not self._idle.done():
            self._idle.set_result(None)

    async def _listen(self, exchange: Exchange) -> None:
        while (request := await self.receive()) is not None:
            exchange.on_request(request)


class Method:
    """Runs one RPC's handler, with the checks, metrics and error statuses that all RPCs share."""

    def __init__(
        self,
        method: MethodDescriptor,
        handler: Callable[..., Awaitable[Any]],
        authorizer: Authorizer,
        name_suffix: str = "",
    ) -> None:
        self._name = f"{method.containing_service.full_name}/{method.name}{name_suffix}"
        self.request_class = GetMessageClass(method.input_type)
        self.response_class: Any = GetMessageClass(method.output_type)
        self.is_two_way = method.client_streaming
        self._allowed = proto_registry.allowed_roles(method)
        self._cost = proto_registry.cost(method)
        is_for_players = bool(self._allowed & {ROLE_ANYONE, ROLE_PLAYER})
        self._largest_bytes = LARGEST_REQUEST_BYTES if is_for_players else LARGEST_STAFF_REQUEST_BYTES
        self._handler = handler
        self._authorizer = authorizer
        self._metrics = CallTelemetry(self._name)

    async def unary(self, raw: bytes, context: Context) -> bytes:
        began_s, status = time.perf_counter(), "CANCELLED"
        try:
            caller, request = await self._admit(_headers(context)), self.parse(raw)
            with self._metrics.span(request, caller):
                try:
                    response: Message = await self._handler(request, caller)
                except Exception as error:
                    raise self.as_refusal(error) from None  # Here, so that the log line names the trace.
            status = "OK"
            return response.SerializeToString()
        except Exception as error:
            refusal = self.as_refusal(error)
            status = refusal.status.name
            await refuse(context, refusal)
        finally:
            self._metrics.ended(status, began_s)

    async def server_stream(self, raw: bytes, context: Context) -> None:
        stream = GrpcStream(context, self)
        try:
            refusal = await self.run_stream(stream, _headers(context), raw)
        finally:
            await stream.finish_headers()
        if refusal:
            await refuse(context, refusal)

    async def two_way_stream(self, _requests: object, context: Context) -> None:
        await self.server_stream(b"", context)

    async def run_stream(
        self, stream: Stream[Any], headers: Mapping[str, Any], request: Message | bytes | None
    ) -> Refused | None:
        """Admit a stream, count it, run it, and return its refusal, if any. A two-way stream receives its own requests.

        It has no span, which would be exported only at its end.
        """
        status = "CANCELLED"
        try:
            caller = stream.caller = await self._admit(headers)
            async with self._authorizer.streaming(caller):
                with self._metrics.open_streams.track_inprogress():
                    if self.is_two_way:
                        await self._handler(caller, stream)
                    else:
                        parsed: Any = self.parse(request) if isinstance(request, bytes) else request
                        note_match(parsed, caller)
                        await self._handler(parsed, caller, stream)
            status = "OK"
            return None
        except Exception as error:
            refusal = self.as_refusal(error)
            if not isinstance(_first(error), ConnectionResetError):  # Else the client has left.
                status = refusal.status.name
            return refusal
        finally:
            self._metrics.ended(stream.refusal.status.name if stream.refusal else status)

    async def _admit(self, headers: Mapping[str, Any]) -> Caller:
        return await self._authorizer.admit(headers, self._allowed, self._cost)

    def parse(self, raw: bytes) -> Message:
        if len(raw) > self._largest_bytes:
            raise too_large(self._largest_bytes)
        try:
            return self.request_class.FromString(raw)
        except DecodeError:
            raise Refused(REASON_INVALID_ARGUMENT, "The request is not a valid message.") from None

    def as_refusal(self, error: Exception) -> Refused:
        refusal = as_refusal(error := _first(error))
        if refusal is error:
            return refusal
        if refusal.reason == REASON_INTERNAL:
            log.error("a call failed", method=self._name, exc_info=error)
        elif not isinstance(error, ConnectionResetError):
            log.warning("a call was refused", method=self._name, error=repr(error))
        return refusal


def too_large(largest_bytes: int) -> Refused:
    return Refused(REASON_MESSAGE_TOO_LARGE, f"A request may be at most {largest_bytes:,} bytes.")


def _headers(context: Context) -> dict[str, Any]:
    headers: Any = context.invocation_metadata() or ()
    return dict(headers)


def _first(error: Exception) -> Exception:
    while isinstance(error, ExceptionGroup):
        error = error.exceptions[0]
    return error


async def refuse(context: Context, refusal: Refused) -> NoReturn:
    await context.abort(refusal.status, str(refusal), trailers_of(refusal))


def bind(
    handlers: object, authorizer: Authorizer
) -> tuple[str, "dict[str, grpc.RpcMethodHandler[Any, Any]]"]:
    """Return the service's full name, and gRPC's handler for each of its methods."""
    service = proto_registry.rpc_services()[type(handlers).__name__]
    bound: dict[str, grpc.RpcMethodHandler[Any, Any]] = {}
    for descriptor in service.methods:
        method = Method(descriptor, getattr(handlers, descriptor.name), authorizer)
        if descriptor.client_streaming:
            bound[descriptor.name] = grpc.stream_stream_rpc_method_handler(method.two_way_stream)
        elif descriptor.server_streaming:
            bound[descriptor.name] = grpc.unary_stream_rpc_method_handler(method.server_stream)
        else:
            bound[descriptor.name] = grpc.unary_unary_rpc_method_handler(method.unary)
    return service.full_name, bound
