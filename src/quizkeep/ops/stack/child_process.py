"""Starts and stops one process of the stack, and keeps its log."""

import os
import shutil
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from quizkeep.ops.stack.folder import ProcessInfo

_MAX_LOG_BYTES = 20 * 1024 * 1024


@dataclass
class ChildProcess:
    name: str
    port: int
    command: Sequence[str | Path]
    logs: Path
    environment: Mapping[str, str] = field(default_factory=dict)
    replica: int = 1
    host: str = "127.0.0.1"
    tls: bool = False
    stop_signal: signal.Signals = signal.SIGTERM
    popen_options: Mapping[str, Any] = field(default_factory=dict)
    started_at: float = field(init=False, default=0)
    _process: subprocess.Popen[bytes] | None = field(init=False, default=None)

    @property
    def label(self) -> str:
        return self.name if self.replica == 1 else f"{self.name}-{self.replica}"

    @property
    def log(self) -> Path:
        return self.logs / f"{self.label}.log"

    @property
    def is_alive(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def as_process(self) -> ProcessInfo:
        return ProcessInfo(
            self.name, self.replica, self._process.pid if self._process else 0, self.host, self.port, self.tls
        )

    def start(self) -> None:
        self.started_at = time.monotonic()
        if self.log.exists() and self.log.stat().st_size > _MAX_LOG_BYTES:
            self.log.replace(self.log.with_suffix(".old"))
        # With `setpriv`, the system stops the child even if the supervisor gets SIGKILL.
        setpriv = shutil.which("setpriv")
        prefix = [setpriv, "--pdeathsig", self.stop_signal.name.removeprefix("SIG")] if setpriv else []
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(
                [*prefix, *self.command],
                env={**os.environ, **self.environment},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,  # Ctrl-C is for the supervisor, which stops its children in order.
                **self.popen_options,
            )

    def ask_to_stop(self) -> None:
        if self._process:
            self._process.send_signal(self.stop_signal)
            self._process.send_signal(signal.SIGCONT)

    def kill(self) -> None:
        if self._process:
            self._process.kill()

    def await_stop(self, timeout_s: float) -> None:
        if self._process:
            try:
                self._process.wait(timeout_s)
            except subprocess.TimeoutExpired:
                os.killpg(self._process.pid, signal.SIGKILL)
                self._process.wait()

    def last_log_line(self) -> str:
        lines = self.log.read_text(errors="replace").strip().splitlines()
        return lines[-1].strip() if lines else ""
