"""Starts the stack in order, restarts what dies, and stops it all on a signal."""

import asyncio
import contextlib
import signal
import sys
import time
from collections.abc import Callable, Iterator

from quizkeep.ops.stack import postgres
from quizkeep.ops.stack.child_process import ChildProcess
from quizkeep.ops.stack.folder import Folder, RunningStack, StackError
from quizkeep.ops.stack.health import has_lost_jetstream, is_healthy
from quizkeep.ops.stack.launch_plan import LaunchPlan, Options, build_plan

_START_TIMEOUT_S = 120
_STOP_TIMEOUT_S = 10
_POLL_S = 0.05
_JETSTREAM_POLL_S = 2
_RESTART_INTERVAL_S = 1
"""A process that keeps dying is started no more often than this."""


def run(folder: Folder, options: Options, on_ready: Callable[[LaunchPlan], None]) -> None:
    """Run the stack until SIGINT, SIGTERM or SIGHUP. When this returns, every child has ended."""
    with contextlib.suppress(KeyboardInterrupt), folder.claimed(), contextlib.ExitStack() as exits:
        with _explaining_os_errors(folder):
            plan = build_plan(folder, options, exits)
        asyncio.run(_supervise(folder, plan, on_ready))


async def _supervise(folder: Folder, plan: LaunchPlan, on_ready: Callable[[LaunchPlan], None]) -> None:
    task = asyncio.current_task()
    assert task
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    try:
        with contextlib.suppress(asyncio.CancelledError):
            await start([plan.postgres, plan.nats])
            await postgres.prepare(folder, plan.postgres.port)
            await start(plan.services)
            await start([plan.gateway])
            with _explaining_os_errors(folder):
                folder.record(_running(plan))
            on_ready(plan)
            await asyncio.gather(
                _restart_exited(folder, plan), _kill_nats_without_jetstream(folder, plan.nats)
            )
    finally:
        # Stop the services first, so that they can still hand over their matches and tell their players.
        stop(plan.services)
        stop([plan.gateway, plan.nats, plan.postgres])


async def start(children: list[ChildProcess]) -> None:
    for child in children:
        child.start()
    for child in children:
        while not await is_healthy(child.as_process()):
            if not child.is_alive or time.monotonic() - child.started_at > _START_TIMEOUT_S:
                raise StackError(f"{child.label} did not start (see {child.log}): {child.last_log_line()}")
            await asyncio.sleep(_POLL_S)


def stop(children: list[ChildProcess], timeout_s: float = _STOP_TIMEOUT_S) -> None:
    """Ask all of them to stop, and kill any that takes longer than the timeout."""
    for child in children:
        child.ask_to_stop()
    for child in children:
        child.await_stop(timeout_s)


async def _restart_exited(folder: Folder, plan: LaunchPlan) -> None:
    """Restart every child that exits. If that fails, as on a full disk, retry until it works."""
    recorded = _running(plan)
    while True:
        await asyncio.sleep(_POLL_S * 2)
        for child in plan.children:
            if not child.is_alive and time.monotonic() - child.started_at > _RESTART_INTERVAL_S:
                _warn(f"{child.label} stopped, and is being started again; see {child.log}")
                try:
                    child.start()
                except OSError as error:
                    _warn(f"{child.label} could not be started: {error.strerror}")
        if (running := _running(plan)) != recorded:
            with contextlib.suppress(OSError):
                folder.record(running)
                recorded = running


async def _kill_nats_without_jetstream(folder: Folder, nats: ChildProcess) -> None:
    """Kill NATS when it has lost JetStream. Only a restart helps, and it may then ignore a request to stop."""
    url = folder.nats_url(nats.port)
    while True:
        await asyncio.sleep(_JETSTREAM_POLL_S)
        if await has_lost_jetstream(url):
            _warn(f"NATS can no longer store events: is the disk of {folder.path} full?")
            nats.kill()


def _running(plan: LaunchPlan) -> RunningStack:
    return RunningStack(plan.url, [child.as_process() for child in plan.children])


def _warn(message: str) -> None:
    with contextlib.suppress(OSError):  # Standard error may be a file on the full disk.
        print(message, file=sys.stderr)


@contextlib.contextmanager
def _explaining_os_errors(folder: Folder) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StackError(
            f"Cannot set up {folder.path} ({error.strerror}): mend that, or choose another --dir."
        ) from None
