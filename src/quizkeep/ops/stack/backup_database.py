"""The local stack's database, for a command that needs it whether or not the stack runs."""

import asyncio
import contextlib
from collections.abc import Iterator
from pathlib import Path

from quizkeep.ops.backup import Postgres
from quizkeep.ops.stack import ports, postgres, programs, supervisor
from quizkeep.ops.stack.folder import Folder

_STOP_PATIENCE_S = 60


def has_data(folder: Folder) -> bool:
    return _version_file(folder).exists()


@contextlib.contextmanager
def database(folder: Folder) -> Iterator[Postgres]:
    if running := folder.running():
        yield _reached(folder, running.port("postgres"))
    else:
        with database_alone(folder) as alone:
            yield alone


@contextlib.contextmanager
def database_alone(folder: Folder) -> Iterator[Postgres]:
    """Hold the folder, so that no stack starts, and run its PostgreSQL. A new folder gets its secrets and roles."""
    with folder.claimed(), contextlib.ExitStack() as exits:
        is_new = not has_data(folder)
        child = postgres.child(folder, ports.reserve(exits), exits)
        exits.callback(child.await_stop, _STOP_PATIENCE_S)
        exits.callback(child.ask_to_stop)
        asyncio.run(supervisor.start([child]))
        if is_new:
            asyncio.run(postgres.prepare(folder, child.port))
        yield _reached(folder, child.port)


def _reached(folder: Folder, port: int) -> Postgres:
    bin_dir = programs.postgres_bin(int(_version_file(folder).read_text()))
    return Postgres(folder.database_url(port), bin_dir, programs.environment(bin_dir / "pg_dump"))


def _version_file(folder: Folder) -> Path:
    return folder.path / "postgres/data/PG_VERSION"
