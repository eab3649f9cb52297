"""`quizkeep status`: shows the health of the local stack."""

import asyncio

from quizkeep.cli.output import AsJson, print_json, print_table
from quizkeep.cli.target import DEFAULT_DIR, Dir
from quizkeep.ops.stack.folder import Folder, ProcessInfo
from quizkeep.ops.stack.health import is_healthy


def status(as_json: AsJson = False, folder: Dir = DEFAULT_DIR) -> None:
    """Show the local stack's processes and their health."""
    running = Folder(folder).running()
    processes = running.processes if running else []
    rows = [
        {"name": each.name, "replica": each.replica, "pid": each.pid, "port": each.port, "healthy": healthy}
        for each, healthy in zip(processes, asyncio.run(_check(processes)), strict=True)
    ]
    if as_json:
        print_json({"url": running.url if running else None, "processes": rows})
    elif running:
        print(f"Quizkeep is running at {running.url}")
        print_table(
            ["Process", "Pid", "Port", "Health"],
            [(row["name"], row["pid"], row["port"], "healthy" if row["healthy"] else "DOWN") for row in rows],
        )
    else:
        print(f"No Quizkeep is running in {folder}.")


async def _check(processes: list[ProcessInfo]) -> list[bool]:
    return await asyncio.gather(*map(is_healthy, processes))
