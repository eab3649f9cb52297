"""The local stack's folder: its data, secrets and logs, and a record of what is running."""

import contextlib
import fcntl
import json
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from quizkeep.failure import Failure
from quizkeep.runtime.auth.keyring import Keyring, write_secret


class StackError(Failure):
    """Why the stack cannot run, and what to do, in one sentence."""


@dataclass(frozen=True)
class ProcessInfo:
    name: str
    replica: int
    pid: int
    host: str
    port: int
    tls: bool = False


@dataclass(frozen=True)
class RunningStack:
    """The content of `running.json`, from which other commands find the stack."""

    url: str
    processes: list[ProcessInfo]

    def port(self, name: str) -> int:
        return next(process.port for process in self.processes if process.name == name)


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.keyring = Keyring(self.path / "secrets")
        self.logs = self.path / "logs"
        self._lock = self.path / "lock"
        self._record = self.path / "running.json"

    @contextlib.contextmanager
    def claimed(self) -> Iterator[None]:
        """Lock the folder for one stack. The system releases the lock however this process ends."""
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.logs.mkdir(exist_ok=True)
            lock = self._lock.open("a")
        except OSError as error:
            raise StackError(
                f"Cannot write to {self.path} ({error.strerror}): choose another --dir."
            ) from None
        with lock:
            for _ in range(5):
                if _try_lock(lock.fileno(), fcntl.LOCK_EX):
                    break
                time.sleep(0.05)  # `running` holds the lock for an instant.
            else:
                raise StackError(f"Another Quizkeep is using {self.path}: stop it, or choose another --dir.")
            self._record.unlink(missing_ok=True)
            try:
                yield
            finally:
                self._record.unlink(missing_ok=True)

    def record(self, running: RunningStack) -> None:
        write_secret(self._record, json.dumps(asdict(running)))

    def running(self) -> RunningStack | None:
        try:
            with self._lock.open() as lock:
                if _try_lock(lock.fileno(), fcntl.LOCK_SH):
                    return None
            record = json.loads(self._record.read_text())
        except FileNotFoundError:
            return None
        return RunningStack(record["url"], [ProcessInfo(**process) for process in record["processes"]])

    def database_url(self, port: int, role: str = "postgres", database: str = "quizkeep") -> str:
        password = self.keyring.secret(f"password-{role}")
        return f"postgresql://{role}:{password}@127.0.0.1:{port}/{database}?sslmode=disable"

    def nats_url(self, port: int) -> str:
        return f"nats://quizkeep:{self.keyring.secret('password-nats')}@127.0.0.1:{port}"


def _try_lock(descriptor: int, kind: int) -> bool:
    try:
        fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
