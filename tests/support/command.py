"""Runs the `quizkeep` command in a real process, without paying for its imports each time.

The process is forked from a server that has already imported the command line. It has its own environment, standard
streams and exit status.
"""

import multiprocessing.connection
import os
import pkgutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from quizkeep import cli
from quizkeep.cli.main import main

_FORK_SERVER = multiprocessing.get_context("forkserver")
_FORK_SERVER.set_forkserver_preload(
    ["pytest", *(module.name for module in pkgutil.walk_packages(cli.__path__, "quizkeep.cli."))]
)
_reading_statuses = threading.Lock()  # `start` and `join` both read them, and each can be read only once.


def run_command(*arguments, environment=os.environ, input="", check=True):
    """Return the finished process, as `subprocess.run` does. With `check`, assert that it succeeded."""
    arguments = [*map(str, arguments)]
    with tempfile.TemporaryDirectory() as folder:
        stdin, stdout, stderr = streams = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        stdin.write_text(input)
        process = _FORK_SERVER.Process(target=_run, args=(arguments, dict(environment), streams), daemon=True)
        with _reading_statuses:
            process.start()
        multiprocessing.connection.wait([process.sentinel])
        with _reading_statuses:
            process.join()
        result = subprocess.CompletedProcess(
            arguments, process.exitcode, stdout.read_text(), stderr.read_text()
        )
    assert not check or result.returncode == 0, result.stderr
    return result


def _run(arguments, environment, streams):
    for descriptor, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR | os.O_CREAT), descriptor)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv, sys.stdin = ["quizkeep", *arguments], os.fdopen(0)
    main()
