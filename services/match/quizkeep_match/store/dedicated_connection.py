"""A connection to PostgreSQL for one job. It never waits for the pool, and it has its own timeout."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

import asyncpg

from quizkeep.runtime.db.database import Connection, Database, noticing_loss

_SETTINGS = """
    -- Neither a frozen replica nor a statement that was given up may keep its locks.
    SET idle_in_transaction_session_timeout = '2s';
    -- Planning a small commit costs as much as running it. One plan is kept, so it must suit tables that grow.
    SET plan_cache_mode = force_generic_plan;
    SET enable_seqscan = off;
"""


class DedicatedConnection:
    def __init__(self, database: Database, timeout_ms: int) -> None:
        self._database = database
        self._timeout_s = timeout_ms / 1000
        self._connection: asyncpg.Connection[asyncpg.Record] | None = None

    @contextlib.asynccontextmanager
    async def open(self) -> AsyncIterator[Connection]:
        """Yield the connection, and terminate it if the block fails or times out.

        Cancelling the query would not do, because that needs a working link to the database.
        """
        connection, is_new = self._connection, False
        if connection is None or connection.is_closed():
            connection = self._connection = await self._database.connect()
            is_new = True
        timer = asyncio.get_running_loop().call_later(self._timeout_s, connection.terminate)
        try:
            with noticing_loss(connection):
                if is_new:
                    await connection.execute(f"{_SETTINGS} SET statement_timeout = '{self._timeout_s}s'")
                yield connection
        except BaseException:
            connection.terminate()
            raise
        finally:
            timer.cancel()
