"""A TCP proxy on loopback that can cut, silence and delay its connections. Tests use it too."""

import asyncio
import contextlib
import functools
import time
from collections.abc import Iterator
from typing import Self

from quizkeep.ops.stack import ports
from quizkeep.runtime.sockets.addresses import socket_port

LOOPBACK = "127.0.0.1"
_CHUNK_BYTES = 256 * 1024
_CHUNKS_IN_FLIGHT = 256

_Chunks = asyncio.Queue[tuple[float, bytes]]
"""Data with the time at which to deliver it. Empty data means that the sender has closed."""


class Connection:
    """The sockets to one client and to the server."""

    def __init__(self, client: asyncio.StreamWriter) -> None:
        self.sockets = [client]

    def reset(self) -> None:
        for socket in self.sockets:
            socket.transport.abort()


class TcpProxy:
    """Forwards connections to a port on loopback. Use it with `async with`."""

    def __init__(self, server_port: int) -> None:
        self.connections: set[Connection] = set()
        self._server_port = server_port
        self._is_cut = False
        self._delay_s = 0.0
        self._flowing = asyncio.Event()
        self._flowing.set()

    async def __aenter__(self) -> Self:
        self._exits = contextlib.ExitStack()
        self.port = await self._start()
        self.url = f"http://{LOOPBACK}:{self.port}"
        return self

    async def __aexit__(self, *_: object) -> None:
        self._exits.close()
        self._reset_all()
        self._flowing.set()

    @contextlib.contextmanager
    def cut(self) -> Iterator[None]:
        """Reset every connection, old and new."""
        self._is_cut = True
        self._reset_all()
        try:
            yield
        finally:
            self._is_cut = False

    @contextlib.contextmanager
    def silenced(self) -> Iterator[None]:
        """Hold back all data, and the closing of either end. Deliver it all afterwards."""
        self._flowing.clear()
        try:
            yield
        finally:
            self._flowing.set()

    @contextlib.contextmanager
    def delayed(self, one_way_s: float) -> Iterator[None]:
        """Add latency in both directions."""
        self._delay_s = one_way_s
        try:
            yield
        finally:
            self._delay_s = 0

    def inspect(self, connection: Connection, data: bytes, from_client: bool) -> bool:
        """Return whether to deliver the data. A subclass returns False to close the connection instead."""
        return True

    async def _start(self) -> int:
        return await self._forward(0, self._server_port)

    async def _forward(self, port: int, server_port: int) -> int:
        listener = await asyncio.start_server(functools.partial(self._accept, server_port), LOOPBACK, port)
        self._exits.callback(listener.close)
        return int(listener.sockets[0].getsockname()[1])

    def _reset_all(self) -> None:
        for connection in self.connections:
            connection.reset()

    async def _accept(
        self, server_port: int, client_reader: asyncio.StreamReader, client_writer: asyncio.StreamWriter
    ) -> None:
        self.connections.add(connection := Connection(client_writer))
        try:
            with contextlib.suppress(OSError, asyncio.CancelledError):
                server_reader, server_writer = await asyncio.open_connection(LOOPBACK, server_port)
                connection.sockets.append(server_writer)
                if not self._is_cut:
                    await asyncio.gather(
                        self._relay(connection, client_reader, server_writer),
                        self._relay(connection, server_reader, client_writer),
                    )
        finally:
            connection.reset()
            self.connections.discard(connection)

    async def _relay(
        self, connection: Connection, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        """Forward one direction. A separate task reads ahead, so that the delays of chunks do not add up."""
        chunks, from_client = _Chunks(_CHUNKS_IN_FLIGHT), writer is not connection.sockets[0]
        reading = asyncio.create_task(self._read(reader, chunks))
        with contextlib.suppress(OSError), contextlib.ExitStack() as exits:
            exits.callback(reading.cancel)
            while True:
                due, data = await chunks.get()
                await asyncio.sleep(due - time.monotonic())
                await self._flowing.wait()
                if not data or writer.is_closing() or not self.inspect(connection, data, from_client):
                    break
                writer.write(data)
                await writer.drain()
        await self._flowing.wait()
        for socket in connection.sockets:
            socket.close()

    async def _read(self, reader: asyncio.StreamReader, chunks: _Chunks) -> None:
        with contextlib.suppress(OSError):
            while data := await reader.read(_CHUNK_BYTES):
                await chunks.put((time.monotonic() + self._delay_s, data))
        await chunks.put((time.monotonic() + self._delay_s, b""))


class ReplicaProxy(TcpProxy):
    """Stands in front of both of a replica's ports: that of gRPC, and that of its WebSockets."""

    async def _start(self) -> int:
        port = ports.reserve_for_replica(self._exits)
        await self._forward(socket_port(port), socket_port(self._server_port))
        return await self._forward(port, self._server_port)
