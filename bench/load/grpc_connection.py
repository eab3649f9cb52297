"""A minimal gRPC client, with one HTTP/2 connection for each player.

The load shares its cores with the servers, and a call through grpcio costs the caller about as much as the service.
Response headers are not decoded, so a refusal looks like a call that ends without a message.
"""

import asyncio
import functools
import struct
from collections.abc import Callable

from google.protobuf.message import Message

_DATA, _HEADERS, _RESET, _SETTINGS, _PING, _WINDOW = 0, 1, 3, 4, 6, 8
_END_STREAM = _ACK = 1
_END_HEADERS = 4
_WINDOW_BYTES = 2**30
_FRAME = struct.Struct("!IBI")

Listener = Callable[[bytes | None], None]
"""Is called with each response of a call, and with None at its end."""


class GrpcConnection(asyncio.Protocol):
    def __init__(self, port: int, source: str) -> None:
        self.port, self.source, self.token = port, source, ""
        self._listeners: dict[int, Listener] = {}
        self._is_open = False

    @classmethod
    async def to(cls, port: int, source: str = "127.0.0.1") -> "GrpcConnection":
        """On Linux, `source` may be any address of 127.0.0.0/8."""
        connection = cls(port, source)
        await connection.reopen()
        return connection

    async def reopen(self) -> None:
        """Connect, unless the connection is open."""
        if not self._is_open:
            loop = asyncio.get_running_loop()
            await loop.create_connection(lambda: self, "127.0.0.1", self.port, local_addr=(self.source, 0))

    def open(
        self, method: str, request: Message, listener: Listener, match_id: str = "", *, last: bool = True
    ) -> int:
        """Start a call. Without `last`, more requests can follow by `send`."""
        if self._transport.is_closing():
            raise ConnectionError("the gateway closed a player's connection")
        call, self._next_call = self._next_call, self._next_call + 2
        self._listeners[call] = listener
        headers = (
            f":method POST|:scheme http|:path /quizkeep.api.{method}|:authority localhost|te trailers"
            f"|content-type application/grpc|authorization Bearer {self.token}"
        ) + (f"|x-match-id {match_id}" if match_id else "")
        self._transport.write(
            _frame(_HEADERS, _END_HEADERS, call, _hpack(headers)) + _data(call, request, last)
        )
        return call

    def send(self, call: int, request: Message) -> None:
        self._transport.write(_data(call, request, last=False))

    async def last_response(self, method: str, request: Message) -> bytes | None:
        responses: list[bytes | None] = [None]
        ended = asyncio.Event()
        self.open(method, request, lambda raw: ended.set() if raw is None else responses.append(raw))
        await ended.wait()
        return responses[-1]

    def cancel(self, call: int) -> None:
        if self._listeners.pop(call, None):
            self._transport.write(_frame(_RESET, 0, call, struct.pack("!I", 8)))

    def close(self) -> None:
        self._listeners.clear()
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport: asyncio.Transport = transport  # type: ignore[assignment]
        self._is_open, self._unread, self._next_call = True, b"", 1
        self._partial: dict[int, bytes] = {}
        self._transport.write(
            b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"
            + _frame(_SETTINGS, 0, 0, struct.pack("!HI", 4, _WINDOW_BYTES))
            + _frame(_WINDOW, 0, 0, struct.pack("!I", _WINDOW_BYTES))
        )

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_open = False
        while self._listeners:
            self._listeners.popitem()[1](None)

    def data_received(self, data: bytes) -> None:
        data, at = self._unread + data, 0
        while len(data) - at >= _FRAME.size:
            size_and_kind, flags, call = _FRAME.unpack_from(data, at)
            end = at + _FRAME.size + (size_and_kind >> 8)
            if end > len(data):
                break
            self._on_frame(size_and_kind & 0xFF, flags, call, data[at + _FRAME.size : end])
            at = end
        self._unread = data[at:]

    def _on_frame(self, kind: int, flags: int, call: int, payload: bytes) -> None:
        if kind in (_SETTINGS, _PING) and not flags & _ACK:
            self._transport.write(_frame(kind, _ACK, 0, payload if kind == _PING else b""))
        elif call in self._listeners:
            if kind == _DATA:
                self._deliver(call, self._partial.pop(call, b"") + payload)
            has_ended = kind == _RESET or (kind in (_DATA, _HEADERS) and flags & _END_STREAM)
            if has_ended and (listener := self._listeners.pop(call, None)):
                listener(None)

    def _deliver(self, call: int, data: bytes) -> None:
        while call in self._listeners and len(data) >= (end := 5 + int.from_bytes(data[1:5])):
            self._listeners[call](data[5:end])
            data = data[end:]
        if data:
            self._partial[call] = data


def _frame(kind: int, flags: int, call: int, payload: bytes) -> bytes:
    return _FRAME.pack(len(payload) << 8 | kind, flags, call) + payload


def _data(call: int, request: Message, last: bool) -> bytes:
    body = request.SerializeToString()
    return _frame(_DATA, _END_STREAM * last, call, struct.pack("!BI", 0, len(body)) + body)


@functools.lru_cache(maxsize=64)
def _hpack(headers: str) -> bytes:
    """Encode the headers without compression, which is the most expensive form for the gateway to read."""
    pairs = (header.encode().split(b" ", 1) for header in headers.split("|"))
    return b"".join(b"\0" + _length(name) + name + _length(value) + value for name, value in pairs)


def _length(text: bytes) -> bytes:
    rest = len(text) - 127
    return bytes(
        [len(text)] if rest < 0 else [127, rest] if rest < 128 else [127, rest % 128 + 128, rest // 128]
    )
