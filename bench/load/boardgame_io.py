"""Runs the same closed loop on boardgame.io, either in memory or with PostgreSQL set up as in Quizkeep's stack."""

import asyncio
import contextlib
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from bench.load import servers
from bench.load.closed_loop import Run
from quizkeep.ops.stack import ports, postgres
from quizkeep.ops.stack.folder import Folder
from quizkeep.ops.stack.health import is_healthy
from tests.support.stack import eventually

_FOLDER = Path(__file__).parent.parent / "boardgame_io"


@contextlib.contextmanager
def running(*, durable: bool) -> Iterator[Callable[[int], Run]]:
    """Start the server, and yield a function that measures a given number of matches."""
    with contextlib.ExitStack() as exits:
        port = ports.reserve(exits)
        processes, database_url = _database(exits) if durable else ([], "")
        server = exits.enter_context(_node("server.js", port, *filter(None, [database_url])))
        processes.append(("node", server.pid))

        def measure(matches: int) -> Run:
            with _node("load.js", f"http://127.0.0.1:{port}", matches) as load:
                before, began = servers.cpu_s(processes), time.perf_counter()
                print(file=load.stdin, flush=True)
                latencies_ms = json.loads(load.stdout.readline())
                return Run(servers.cpu_s(processes) - before, latencies_ms, time.perf_counter() - began)

        yield measure


def _database(exits: contextlib.ExitStack) -> tuple[list[tuple[str, int]], str]:
    folder = Folder(Path(exits.enter_context(tempfile.TemporaryDirectory())))
    exits.enter_context(folder.claimed())
    child = postgres.child(folder, ports.reserve(exits), exits)
    child.start()
    exits.callback(child.await_stop, 30)
    exits.callback(child.ask_to_stop)
    asyncio.run(eventually(lambda: is_healthy(child.as_process())))
    return [("postgres", child.as_process().pid)], folder.database_url(child.port, database="postgres")


@contextlib.contextmanager
def _node(*arguments: object) -> Iterator[subprocess.Popen[str]]:
    """Run a Node script, and yield it once it prints `ready`."""
    with subprocess.Popen(
        ["node", *map(str, arguments)],
        cwd=_FOLDER,
        env=os.environ | {"NODE_ENV": "production"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as script:
        try:
            if script.stdout.readline() != "ready\n":
                raise RuntimeError(f"{arguments[0]} did not start")
            yield script
        finally:
            script.terminate()
