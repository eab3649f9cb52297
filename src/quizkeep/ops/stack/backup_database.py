"""Gives `backup` and `restore` the local stack's database. If the stack is stopped, only PostgreSQL is started."""

import asyncio
import contextlib
from collections.abc import Iterator

from quizkeep.ops.backup import Postgres
from quizkeep.ops.stack import ports, postgres, programs, supervisor
from quizkeep.ops.stack.folder import Folder

_STOP_TIMEOUT_S = 60


@contextlib.contextmanager
def database(folder: Folder) -> Iterator[Postgres]:
    if running := folder.running():
        yield _database_at(folder, running.port("postgres"))
    else:
        with exclusive_database(folder) as exclusive:
            yield exclusive


@contextlib.contextmanager
def exclusive_database(folder: Folder) -> Iterator[Postgres]:
    """Lock the folder, so that no stack starts, and run its PostgreSQL. A new folder gets its secrets and roles."""
    with folder.claimed(), contextlib.ExitStack() as exits:
        is_new = postgres.data_version(folder) is None
        child = postgres.child(folder, ports.reserve(exits), exits)
        exits.callback(supervisor.stop, [child], _STOP_TIMEOUT_S)
        asyncio.run(supervisor.start([child]))
        if is_new:
            asyncio.run(postgres.prepare(folder, child.port))
        yield _database_at(folder, child.port)


def _database_at(folder: Folder, port: int) -> Postgres:
    bin_dir = programs.postgres_bin(postgres.data_version(folder))
    return Postgres(folder.database_url(port), bin_dir, programs.environment(bin_dir / "pg_dump"))
