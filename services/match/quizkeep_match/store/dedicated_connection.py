"""A connection to PostgreSQL for one job, which waits neither for the pool nor for a reply that will never come."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

import asyncpg

from quizkeep.runtime.db.database import Connection, Database, noticing_loss


class DedicatedConnection:
    def __init__(self, database: Database, patience_ms: int) -> None:
        self._database = database
        self._patience_s = patience_ms / 1000
        self._connection: asyncpg.Connection[asyncpg.Record] | None = None

    @contextlib.asynccontextmanager
    async def open(self) -> AsyncIterator[Connection]:
        """Work that fails, or outlasts the patience, ends the connection. A cancellation would need the link too."""
        connection, is_new = self._connection, False
        if connection is None or connection.is_closed():
            connection = self._connection = await self._database.connect()
            is_new = True
        watchdog = asyncio.get_running_loop().call_later(self._patience_s, connection.terminate)
        try:
            with noticing_loss(connection):
                if is_new:  # Neither a frozen replica nor a statement that was given up may keep its locks.
                    await connection.execute(
                        "SET idle_in_transaction_session_timeout = '2s';"
                        f" SET statement_timeout = '{self._patience_s}s'"
                    )
                yield connection
        except BaseException:
            connection.terminate()
            raise
        finally:
            watchdog.cancel()
