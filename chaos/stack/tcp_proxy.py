"""A loopback TCP link that can be cut, silenced and delayed, and that can lose the reply to a commit."""

import asyncio
import contextlib
from collections.abc import Iterator

from quizkeep.ops.stack.launch_plan import LOOPBACK

# Pieces of PostgreSQL's protocol. An append outside a transaction is committed once the session is idle again.
_APPEND = b"INSERT INTO log SELECT"
_COMMITTED = b"C\0\0\0\x0bCOMMIT\0"
_INSERTED = b"INSERT 0 1\0"
_BOUND = b"2\0\0\0\x04"
_IDLE = b"Z\0\0\0\x05I"


class Link:
    def __init__(self, name: str, far_port: int) -> None:
        self.name = name
        self.port = 0
        self._far_port = far_port
        self._wires: set[_Wire] = set()
        self._is_cut = False
        self._delay_s = 0.0
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._reply_dropped: asyncio.Event | None = None
        self._drops_only_appends = False

    async def open(self) -> None:
        self._server = await asyncio.start_server(self._accept, LOOPBACK, 0)
        self.port = self._server.sockets[0].getsockname()[1]

    def close(self) -> None:
        self._server.close()
        self._reset()

    @contextlib.contextmanager
    def cut(self) -> Iterator[None]:
        """Reset every connection, old and new."""
        self._is_cut = True
        self._reset()
        try:
            yield
        finally:
            self._is_cut = False

    @contextlib.contextmanager
    def silenced(self) -> Iterator[None]:
        """Pass nothing, not even the news that one end has closed, and then all of it at once."""
        self._flowing.clear()
        try:
            yield
        finally:
            self._flowing.set()

    @contextlib.contextmanager
    def delayed(self, one_way_s: float) -> Iterator[None]:
        self._delay_s = one_way_s
        try:
            yield
        finally:
            self._delay_s = 0

    @contextlib.contextmanager
    def dropping_a_reply(self, *, of_an_append: bool) -> Iterator[asyncio.Event]:
        """Let the next commit reach PostgreSQL, and reset its connection in place of the reply."""
        self._reply_dropped, self._drops_only_appends = asyncio.Event(), of_an_append
        try:
            yield self._reply_dropped
        finally:
            self._reply_dropped = None

    def _reset(self) -> None:
        for wire in self._wires:
            wire.reset()

    async def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        wire = _Wire(writer)
        self._wires.add(wire)
        try:
            with contextlib.suppress(OSError, asyncio.CancelledError):
                far_reader, far_writer = await asyncio.open_connection(LOOPBACK, self._far_port)
                wire.ends.append(far_writer)
                if not self._is_cut:
                    await asyncio.gather(
                        self._carry(wire, reader, far_writer), self._carry(wire, far_reader, writer)
                    )
        finally:
            wire.reset()
            self._wires.discard(wire)

    async def _carry(self, wire: "_Wire", reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(OSError):
            while data := await reader.read(256 * 1024):
                if self._delay_s:
                    await asyncio.sleep(self._delay_s)
                await self._flowing.wait()
                if writer.is_closing() or self._drops(wire, data):
                    break
                wire.overhear(data)
                writer.write(data)
                await writer.drain()
        await self._flowing.wait()
        for end in wire.ends:
            end.close()

    def _drops(self, wire: "_Wire", data: bytes) -> bool:
        if self._reply_dropped is None or self._reply_dropped.is_set():
            return False
        if wire.carries_appends:
            is_commit = _COMMITTED in data or (data.startswith(_BOUND) and data.endswith(_IDLE))
        else:
            is_commit = _COMMITTED in data and wire.has_inserted and not self._drops_only_appends
        if is_commit:
            self._reply_dropped.set()
        return is_commit


class _Wire:
    """One connection through a link."""

    def __init__(self, near_end: asyncio.StreamWriter) -> None:
        self.ends = [near_end]
        self.carries_appends = False
        self.has_inserted = False

    def overhear(self, data: bytes) -> None:
        self.carries_appends = self.carries_appends or _APPEND in data
        self.has_inserted = (self.has_inserted or _INSERTED in data) and not data.endswith(_IDLE)

    def reset(self) -> None:
        for end in self.ends:
            end.transport.abort()
