"""A service's own schema in PostgreSQL. UUIDs come and go as `str`."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

import asyncpg
from asyncpg import Record
from asyncpg.pool import PoolConnectionProxy

from quizkeep.runtime import upgrades

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[Record] | PoolConnectionProxy[Record]
else:
    Connection = asyncpg.Connection

TIMEOUT_S = 10

UNAVAILABLE = (
    ConnectionError,
    TimeoutError,
    asyncpg.ConnectionDoesNotExistError,
    asyncpg.ConnectionFailureError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,  # A full disk is one.
    asyncpg.TransactionRollbackError,
    asyncpg.LockNotAvailableError,
    asyncpg.InvalidCachedStatementError,  # A migration changed a table under a prepared statement.
    asyncpg.OutdatedSchemaCacheError,
    asyncpg.IdleInTransactionSessionTimeoutError,
)
"""Failures that say nothing against the work itself, which is worth trying again.

The driver raises the same classes for a lost connection as for a wrong query, so they are not listed. `Database`
tells the two apart, and raises `ConnectionError` for the first.
"""

CANNOT_CONNECT = (OSError, asyncpg.InterfaceError, asyncpg.InternalClientError, asyncpg.PostgresError)
"""What the driver raises when it gets no connection."""


class Database:
    """A pool of connections to one service's schema."""

    def __init__(self, url: str, schema: str, connections: int = 8) -> None:
        self.connections = connections
        self._options: dict[str, Any] = {
            "dsn": url,
            "timeout": TIMEOUT_S,
            "command_timeout": TIMEOUT_S,
            "server_settings": {
                "application_name": upgrades.application_name(schema),
                "search_path": schema,
                "jit": "off",
                # A frozen replica must not keep its locks from the others.
                "idle_in_transaction_session_timeout": f"{TIMEOUT_S}s",
                "lock_timeout": f"{TIMEOUT_S // 2}s",
            },
        }
        self._pool = asyncpg.create_pool(
            min_size=1, max_size=connections, init=_set_codecs, reset=_keep_session, **self._options
        )
        self._after_commit: dict[int, list[Callable[[], object]]] = {}

    async def __aenter__(self) -> "Database":
        with _connecting():
            await self._pool
        return self

    async def __aexit__(self, *_: object) -> None:
        self._pool.terminate()

    async def connect(self) -> "asyncpg.Connection[Record]":
        """Open a connection outside the pool, for work that must never wait for one."""
        with _connecting():
            connection: asyncpg.Connection[Record] = await asyncpg.connect(**self._options)
            await _set_codecs(connection)
        return connection

    @contextlib.asynccontextmanager
    async def _pooled(self) -> AsyncIterator[Connection]:
        with _connecting():
            async with asyncio.timeout(TIMEOUT_S):  # The pool's own timeout would start a task each time.
                connection = await self._pool.acquire()
        try:
            with noticing_loss(connection):
                yield connection
        finally:
            with _connecting():
                await self._pool.release(connection, timeout=TIMEOUT_S)

    @contextlib.asynccontextmanager
    async def transaction(self, on: Connection | None = None) -> AsyncIterator[Connection]:
        async with contextlib.nullcontext(on) if on else self._pooled() as connection:
            callbacks = self._after_commit[id(connection)] = []
            try:
                async with connection.transaction():
                    yield connection
            finally:
                del self._after_commit[id(connection)]
        for callback in callbacks:
            callback()

    def after_commit(self, connection: Connection, callback: Callable[[], object]) -> None:
        """Call back once this connection's `transaction()` has committed."""
        self._after_commit[id(connection)].append(callback)

    async def execute(self, query: str, *arguments: object) -> str:
        async with self._pooled() as connection:
            return await connection.execute(query, *arguments)

    async def fetch(self, query: str, *arguments: object) -> list[Record]:
        async with self._pooled() as connection:
            return await connection.fetch(query, *arguments)

    async def fetchrow(self, query: str, *arguments: object) -> Record | None:
        rows = await self.fetch(query, *arguments)
        return rows[0] if rows else None

    async def fetchval(self, query: str, *arguments: object) -> Any:
        row = await self.fetchrow(query, *arguments)
        return row[0] if row else None


@contextlib.contextmanager
def _connecting() -> Iterator[None]:
    try:
        yield
    except CANNOT_CONNECT as error:
        raise ConnectionError(str(error) or type(error).__name__) from error


@contextlib.contextmanager
def noticing_loss(connection: Connection) -> Iterator[None]:
    """Turn the driver's error into `ConnectionError` if the connection is gone. A wrong query leaves it open."""
    try:
        yield
    except CANNOT_CONNECT as error:
        if _is_lost(connection):
            raise ConnectionError(f"the connection to PostgreSQL was lost: {error!r}") from error
        raise


def _is_lost(connection: Connection) -> bool:
    try:
        return connection.is_closed()
    except asyncpg.InterfaceError:  # The pool takes a connection back as soon as it closes.
        return True


async def _set_codecs(connection: "asyncpg.Connection[Record]") -> None:
    await connection.set_type_codec(
        "uuid",
        schema="pg_catalog",
        format="binary",
        encoder=_uuid_bytes,
        decoder=_uuid_text,
    )


def _uuid_bytes(text: object) -> bytes:
    raw = bytes.fromhex(str(text).replace("-", ""))
    if len(raw) != 16:  # PostgreSQL would call it a fault of the protocol, and not a bad value.
        raise ValueError("not a UUID")
    return raw


def _uuid_text(raw: bytes) -> str:
    """Format a UUID. This is several times as fast as `str(uuid.UUID(bytes=raw))`."""
    digits = raw.hex()
    return f"{digits[:8]}-{digits[8:12]}-{digits[12:16]}-{digits[16:20]}-{digits[20:]}"


async def _keep_session(_connection: "asyncpg.Connection[Record]") -> None:
    """Do nothing, in place of asyncpg's reset, which costs a round trip. No service leaves state in a session."""
