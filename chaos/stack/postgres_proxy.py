"""A proxy in front of PostgreSQL that can lose the reply to a commit."""

import asyncio
import contextlib
from collections.abc import Iterator
from weakref import WeakSet

from chaos.stack.tcp_proxy import Connection, TcpProxy

# Pieces of PostgreSQL's protocol. An append outside a transaction is committed once the session is idle again.
_APPEND = b"INSERT INTO log SELECT"
_COMMITTED = b"C\0\0\0\x0bCOMMIT\0"
_INSERTED = b"INSERT 0 1\0"
_BOUND = b"2\0\0\0\x04"
_IDLE = b"Z\0\0\0\x05I"


class PostgresProxy(TcpProxy):
    def __init__(self, server_port: int) -> None:
        super().__init__(server_port)
        self._log_writers: WeakSet[Connection] = WeakSet()
        self._with_open_insert: WeakSet[Connection] = WeakSet()
        self._reply_dropped: asyncio.Event | None = None
        self._drops_only_appends = False

    @contextlib.contextmanager
    def dropping_a_reply(self, *, of_an_append: bool) -> Iterator[asyncio.Event]:
        """Let the next commit reach PostgreSQL, and close its connection instead of delivering the reply."""
        self._reply_dropped, self._drops_only_appends = asyncio.Event(), of_an_append
        try:
            yield self._reply_dropped
        finally:
            self._reply_dropped = None

    def inspect(self, connection: Connection, data: bytes, from_client: bool) -> bool:
        if (
            self._reply_dropped
            and not self._reply_dropped.is_set()
            and self._confirms_commit(connection, data)
        ):
            self._reply_dropped.set()
            return False
        if _APPEND in data:
            self._log_writers.add(connection)
        if data.endswith(_IDLE):
            self._with_open_insert.discard(connection)
        elif _INSERTED in data:
            self._with_open_insert.add(connection)
        return True

    def _confirms_commit(self, connection: Connection, data: bytes) -> bool:
        if connection in self._log_writers:
            return _COMMITTED in data or (data.startswith(_BOUND) and data.endswith(_IDLE))
        return _COMMITTED in data and connection in self._with_open_insert and not self._drops_only_appends
