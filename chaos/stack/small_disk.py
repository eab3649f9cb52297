"""A small filesystem that can really be filled: a tmpfs that only this run uses, and that ends with it."""

import contextlib
import errno
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import AbstractAsyncContextManager
from pathlib import Path

from quizkeep.runtime.db.database import CANNOT_CONNECT, Connection

_MOUNT_AND_WAIT = 'mount -t tmpfs -o "size=$1m,mode=700" tmpfs "$2" && echo mounted && exec cat'


class NoSmallDisk(Exception):
    """This system does not let this user mount one."""


class SmallDisk:
    def __init__(self, path: Path, holder_pid: int, ballast: int) -> None:
        self.path = path
        self._holder_pid = holder_pid
        self._ballast = ballast

    def inside(self, command: Sequence[str | Path]) -> list[str]:
        """The same command, run where the disk has an ordinary path. Envoy takes its configuration from no other."""
        as_user = ["--user", "--preserve-credentials"] if os.geteuid() else []
        words = [str(word).removeprefix(f"/proc/{self._holder_pid}/root") for word in command]
        return ["nsenter", f"--target={self._holder_pid}", "--mount", *as_user, *words]

    def fill(self) -> None:
        """Take all the room that is left. Call it again to take what others have freed since."""
        while room := shutil.disk_usage(self.path).free:
            try:
                os.posix_fallocate(self._ballast, os.fstat(self._ballast).st_size, room)
            except OSError as error:
                if error.errno != errno.ENOSPC:  # Otherwise another writer took some of it first.
                    raise

    def make_room(self) -> None:
        os.ftruncate(self._ballast, 0)


@contextlib.contextmanager
def small_disk(megabytes: int) -> Iterator[SmallDisk]:
    """A child mounts it in a mount namespace of its own, and other processes reach it through that child's root.

    An ordinary user needs a user namespace for that, which some systems forbid. The child ends when its input closes.
    """
    if not shutil.which("unshare"):
        raise NoSmallDisk("this system has no `unshare`")
    unshare = ["unshare", "--mount", *(["--map-current-user", "--keep-caps"] if os.geteuid() else [])]
    with (
        tempfile.TemporaryDirectory(prefix="quizkeep-disk-") as mount_point,
        subprocess.Popen(
            [*unshare, "sh", "-c", _MOUNT_AND_WAIT, "sh", str(megabytes), mount_point],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,  # Ctrl-C must leave the disk until the stack has stopped.
        ) as holder,
    ):
        assert holder.stdout
        if (said := holder.stdout.readline().strip()) != "mounted":
            raise NoSmallDisk(said)
        path = Path(f"/proc/{holder.pid}/root{mount_point}")
        if shutil.disk_usage(path).total != megabytes * 2**20:
            raise NoSmallDisk(f"{path} is not the filesystem that was mounted")
        with (path / "ballast").open("wb") as ballast:
            yield SmallDisk(path, holder.pid, ballast.fileno())


async def use_up_wal(connecting: AbstractAsyncContextManager[Connection]) -> None:
    """On a full disk, make PostgreSQL panic now. It would once the room that its write-ahead log holds ran out."""
    with contextlib.suppress(*CANNOT_CONNECT):
        async with connecting as db:
            while True:
                await db.execute("SELECT pg_logical_emit_message(true, '', ''), pg_switch_wal()")
