"""Stands in for a container engine: runs a container's command and variables as a process on loopback.

Only what the engine would provide is mapped: a container's mounts to folders, and `HOST:PORT` to loopback.
"""

import contextlib
import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from quizkeep.ops.stack import ports, postgres, programs, supervisor
from quizkeep.ops.stack.child_process import ChildProcess
from quizkeep.ops.stack.folder import Folder
from quizkeep.ops.stack.health import is_healthy
from quizkeep.runtime.auth.keyring import write_secret
from tests.support.command import run_command
from tests.support.stack import QUIZKEEP, eventually

DEPLOY = Path(__file__).parents[2] / "deploy"

_ADDRESS = re.compile(r"(?<![\w.-])([a-z][a-z-]*|0\.0\.0\.0|127\.0\.0\.1):(\d{4})(?![\w@])")


@dataclass
class Container:
    host: str
    command: list[str]
    environment: dict[str, str]
    mounts: dict[str, Path] = field(default_factory=dict)
    replicas: int = 1


class Host:
    def __init__(self, path):
        self.folder = Folder(path)
        self.folder.logs.mkdir(parents=True)
        self._exits = contextlib.ExitStack()
        self._ports = {}
        self._replicas = {}
        self._children = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        supervisor.stop(self._children[::-1])
        self._exits.close()

    def port(self, host, port, replica=1):
        """The loopback port that stands for a container's."""
        if (host, port, replica) not in self._ports:
            self._ports[host, port, replica] = ports.reserve_for_replica(self._exits)
        return self._ports[host, port, replica]

    async def start_postgres(self, password):
        """At postgres:5432."""
        self.folder.keyring.folder.mkdir()
        write_secret(self.folder.keyring.folder / "password-postgres", password)
        await self._start([postgres.child(self.folder, self.port("postgres", 5432), self._exits)])

    async def start_nats(self, container):
        """At nats:4222."""
        command, environment = self._mapped(container)
        assert command[0] == "nats-server"
        command[0] = programs.nats_server()
        await self._start(
            [ChildProcess("nats", self.port("nats", 4222), command, self.folder.logs, environment)]
        )

    async def start(self, *containers):
        """Start containers of Quizkeep's image, and wait until all are healthy."""
        self._replicas |= {container.host: container.replicas for container in containers}
        children = []
        for container in containers:
            inner_port = int(container.environment["QUIZKEEP_LISTEN"].removeprefix("0.0.0.0:"))
            for replica in range(1, container.replicas + 1):
                command, environment = self._mapped(container, replica)
                port = self.port(container.host, inner_port, replica)
                children.append(
                    ChildProcess(
                        command[1], port, [*QUIZKEEP, *command], self.folder.logs, environment, replica
                    )
                )
        await self._start(children)

    def run(self, container, *command, **options):
        """Run a container of Quizkeep's image to its end, with its own command or this one."""
        own_command, environment = self._mapped(container)
        return run_command(*(command or own_command), environment=os.environ | environment, **options)

    async def _start(self, children):
        for child in children:
            self._children.append(child)
            child.start()
        for child in children:

            async def is_ready(child=child):
                assert child.is_alive, f"{child.label}: {child.last_log_line()}"
                return await is_healthy(child.as_process())

            await eventually(is_ready)

    def _mapped(self, container, replica=1):
        def address(found):
            host, port = found[1], int(found[2])
            if host[0].isdigit():
                return f"127.0.0.1:{self.port(container.host, port, replica)}"
            replicas = range(1, self._replicas.get(host, 1) + 1)
            addresses = ",".join(f"127.0.0.1:{self.port(host, port, each)}" for each in replicas)
            return f"ipv4:{addresses}" if len(replicas) > 1 else addresses

        def mapped(text):
            if not text.startswith("/"):
                return _ADDRESS.sub(address, text)
            mounts = [target for target in container.mounts if Path(text).is_relative_to(target)]
            assert mounts, f"{container.host} mounts nothing at {text}"
            return str(container.mounts[max(mounts)] / Path(text).relative_to(max(mounts)))

        return [*map(mapped, container.command)], {
            name: mapped(value) for name, value in container.environment.items()
        }
