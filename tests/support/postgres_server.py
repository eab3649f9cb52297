"""A PostgreSQL with no stack around it."""

import asyncio
import contextlib
import itertools
from urllib.parse import urlsplit

import asyncpg

from quizkeep.ops.stack.backup_database import exclusive_database
from quizkeep.ops.stack.folder import Folder
from quizkeep.runtime.db import schema
from quizkeep.runtime.db.database import Database


class PostgresServer:
    """It has every service's role, and a migrated database named `quizkeep`."""

    def __init__(self, folder, port):
        self.folder, self.port = folder, port
        self._numbers = itertools.count()

    def url(self, database="quizkeep", role="postgres"):
        return self.folder.database_url(self.port, role, database)

    def unused_name(self):
        """Return a name that no database has yet."""
        return f"test_{next(self._numbers)}"

    def open_schema(self, service_name, database="quizkeep"):
        """Return the service's `Database`, under the service's own role. Use it with `async with`."""
        return Database(self.url(database, schema.role(service_name)), service_name)

    async def execute(self, *statements, database="postgres"):
        """Run the statements as the administrator."""
        admin = await asyncpg.connect(self.url(database))
        try:
            for statement in statements:
                await admin.execute(statement)
        finally:
            await admin.close()


@contextlib.contextmanager
def postgres_server(path):
    """Create a cluster in this folder and run it. It never waits for the disk, since no test cuts the power."""
    folder = Folder(path)
    with exclusive_database(folder) as running:
        server = PostgresServer(folder, urlsplit(running.url).port)
        asyncio.run(server.execute("ALTER SYSTEM SET fsync = off", "SELECT pg_reload_conf()"))
        yield server
