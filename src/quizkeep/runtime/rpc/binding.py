"""Turns a class of handlers into a gRPC service. Access, telemetry and statuses are written here, once.

The class is named as its service in the protos, and has a method for each RPC:

    async def Unary(self, request, caller) -> Response
    async def ServerStream(self, request, caller, stream) -> None
    async def TwoWayStream(self, caller, stream) -> None
"""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, Generic, NoReturn, Self, TypeVar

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


class Stream(Generic[Response]):
    """The open stream of a call, as its handler sees it."""

    def __init__(self, context: Context, caller: Caller, parse: Callable[[bytes], Message]) -> None:
        self._context = context
        self._caller = caller
        self._parse = parse
        self._headers: asyncio.Future[None] | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._headers:
            await asyncio.gather(self._headers, return_exceptions=True)

    async def send(self, message: Response | bytes) -> None:
        """Send a response, and wait while the client is not reading.

        Bytes are a response that is already serialised.
        """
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
        """Return the next request of a two-way stream, or None once the client has sent its last."""
        raw = await self._context.read()
        if not isinstance(raw, bytes):
            return None
        await self._caller.spend_on_message()
        return self._parse(raw)


class _Method:
    """Runs one RPC's handler, with the checks, metrics and error statuses that all RPCs share."""

    def __init__(
        self, method: MethodDescriptor, handler: Callable[..., Awaitable[Any]], authorizer: Authorizer
    ) -> None:
        self._name = f"{method.containing_service.full_name}/{method.name}"
        self._request_class = GetMessageClass(method.input_type)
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
            caller, request = await self._admit(context), self._parse(raw)
            with self._metrics.span(request, caller):
                try:
                    response: Message = await self._handler(request, caller)
                except Exception as error:
                    raise self._as_refusal(error) from None  # Here, so that the log line names the trace.
            status = "OK"
            return response.SerializeToString()
        except Exception as error:
            refusal = self._as_refusal(error)
            status = refusal.status.name
            await refuse(context, refusal)
        finally:
            self._metrics.ended(status, began_s)

    async def server_stream(self, raw: bytes, context: Context) -> None:
        async with self._streaming(context) as (caller, stream):
            request = self._parse(raw)
            note_match(request, caller)
            await self._handler(request, caller, stream)

    async def two_way_stream(self, _requests: object, context: Context) -> None:
        async with self._streaming(context) as (caller, stream):
            await self._handler(caller, stream)

    @contextlib.asynccontextmanager
    async def _streaming(self, context: Context) -> AsyncIterator[tuple[Caller, Stream[Any]]]:
        """Admit a stream and count it. It has no span, which would be exported only at its end."""
        status = "CANCELLED"
        try:
            caller = await self._admit(context)
            stream: Stream[Any] = Stream(context, caller, self._parse)
            async with stream, self._authorizer.streaming(caller):
                with self._metrics.open_streams.track_inprogress():
                    yield caller, stream
            status = "OK"
        except Exception as error:
            refusal = self._as_refusal(error)
            if not isinstance(_first(error), ConnectionResetError):  # Else the client has left.
                status = refusal.status.name
            await refuse(context, refusal)
        finally:
            self._metrics.ended(status)

    async def _admit(self, context: Context) -> Caller:
        headers: Any = context.invocation_metadata() or ()
        return await self._authorizer.admit(dict(headers), self._allowed, self._cost)

    def _parse(self, raw: bytes) -> Message:
        if len(raw) > self._largest_bytes:
            raise Refused(
                REASON_MESSAGE_TOO_LARGE, f"A request may be at most {self._largest_bytes:,} bytes."
            )
        try:
            return self._request_class.FromString(raw)
        except DecodeError:
            raise Refused(REASON_INVALID_ARGUMENT, "The request is not a valid message.") from None

    def _as_refusal(self, error: Exception) -> Refused:
        refusal = as_refusal(error := _first(error))
        if refusal is error:
            return refusal
        if refusal.reason == REASON_INTERNAL:
            log.error("a call failed", method=self._name, exc_info=error)
        elif not isinstance(error, ConnectionResetError):
            log.warning("a call was refused", method=self._name, error=repr(error))
        return refusal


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
        method = _Method(descriptor, getattr(handlers, descriptor.name), authorizer)
        if descriptor.client_streaming:
            bound[descriptor.name] = grpc.stream_stream_rpc_method_handler(method.two_way_stream)
        elif descriptor.server_streaming:
            bound[descriptor.name] = grpc.unary_stream_rpc_method_handler(method.server_stream)
        else:
            bound[descriptor.name] = grpc.unary_unary_rpc_method_handler(method.unary)
    return service.full_name, bound
