"""A service's own schema in PostgreSQL. UUIDs come and go as `str`."""

import contextlib
from collections.abc import AsyncIterator, Callable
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
    OSError,  # TimeoutError is one.
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    asyncpg.LockNotAvailableError,
    asyncpg.InvalidCachedStatementError,  # A migration changed a table under a prepared statement.
    asyncpg.IdleInTransactionSessionTimeoutError,
)
"""Failures that say nothing against the work itself, which is worth trying again."""


class Database:
    def __init__(self, url: str, schema: str, connections: int = 8) -> None:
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
        await self._pool
        return self

    async def __aexit__(self, *_: object) -> None:
        self._pool.terminate()

    async def connect(self) -> "asyncpg.Connection[Record]":
        """A connection outside the pool, for work that must never wait for one."""
        connection: asyncpg.Connection[Record] = await asyncpg.connect(**self._options)
        await _set_codecs(connection)
        return connection

    @contextlib.asynccontextmanager
    async def transaction(self, on: Connection | None = None) -> AsyncIterator[Connection]:
        async with contextlib.nullcontext(on) if on else self._pool.acquire(timeout=TIMEOUT_S) as connection:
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
        async with self._pool.acquire(timeout=TIMEOUT_S) as connection:
            return await connection.execute(query, *arguments)

    async def fetch(self, query: str, *arguments: object) -> list[Record]:
        async with self._pool.acquire(timeout=TIMEOUT_S) as connection:
            return await connection.fetch(query, *arguments)

    async def fetchrow(self, query: str, *arguments: object) -> Record | None:
        rows = await self.fetch(query, *arguments)
        return rows[0] if rows else None

    async def fetchval(self, query: str, *arguments: object) -> Any:
        row = await self.fetchrow(query, *arguments)
        return row[0] if row else None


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
    if len(raw) != 16:  # PostgreSQL would call it a fault of the protocol, which reads as an outage.
        raise ValueError("not a UUID")
    return raw


def _uuid_text(raw: bytes) -> str:
    """Several times as fast as `str(uuid.UUID(bytes=raw))`."""
    digits = raw.hex()
    return f"{digits[:8]}-{digits[8:12]}-{digits[12:16]}-{digits[16:20]}-{digits[20:]}"


async def _keep_session(_connection: "asyncpg.Connection[Record]") -> None:
    """Spare the round trip of asyncpg's reset: no service leaves state in a session."""
