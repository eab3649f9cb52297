"""Creates, configures and migrates the local stack's PostgreSQL."""

import contextlib
import os
import pwd
import shutil
import signal
import subprocess
from pathlib import Path
from typing import Any

from quizkeep.ops.deployment import upgrade
from quizkeep.ops.deployment.database import administrator
from quizkeep.ops.deployment.database import prepare as prepare_database
from quizkeep.ops.stack import programs
from quizkeep.ops.stack.child_process import ChildProcess
from quizkeep.ops.stack.folder import Folder, StackError
from quizkeep.proto_registry import SERVICE_NAMES
from quizkeep.runtime.auth.keyring import write_secret
from quizkeep.runtime.db import schema


def data_version(folder: Folder) -> int | None:
    """Return the major version of PostgreSQL that wrote the folder's data, or None if it has no data."""
    file = folder.path / "postgres/data/PG_VERSION"
    return int(file.read_text()) if file.exists() else None


def child(folder: Folder, port: int, exits: contextlib.ExitStack) -> ChildProcess:
    home = folder.path / "postgres"
    home.mkdir(mode=0o700, exist_ok=True)
    bin_dir = programs.postgres_bin(version := data_version(folder))
    reachable_home, popen_options = _as_ordinary_user(home, exits)
    environment = programs.environment(bin_dir / "postgres") | {"LC_ALL": "C"}
    if version is None:
        _create_cluster(folder, bin_dir, reachable_home, env=os.environ | environment, **popen_options)
    settings = {
        "port": port,
        "listen_addresses": "127.0.0.1",
        "unix_socket_directories": "",
        "max_connections": 200,
        "shared_buffers": "128MB",
    }
    options = [f"--{name}={value}" for name, value in settings.items()]
    return ChildProcess(
        "postgres",
        port,
        [bin_dir / "postgres", "-D", reachable_home / "data", *options],
        folder.logs,
        environment,
        stop_signal=signal.SIGINT,  # The fast shutdown, which does not wait for clients.
        popen_options=popen_options,
    )


def _as_ordinary_user(home: Path, exits: contextlib.ExitStack) -> tuple[Path, dict[str, Any]]:
    """Return the path to `home` and the `Popen` options for PostgreSQL, which refuses to run as root.

    Another user may have no access to the folders above `home`, so it inherits `home` as an open descriptor.
    """
    if os.geteuid() != 0:
        return home, {}
    user = pwd.getpwnam("nobody")
    with contextlib.suppress(KeyError):
        user = pwd.getpwnam("postgres")
    if home.stat().st_uid != user.pw_uid:
        for path in [home, *home.rglob("*")]:
            os.chown(path, user.pw_uid, user.pw_gid)
    descriptor = os.open(home, os.O_RDONLY | os.O_DIRECTORY)
    exits.callback(os.close, descriptor)
    options = {
        "user": user.pw_uid,
        "group": user.pw_gid,
        "extra_groups": [],
        "pass_fds": [descriptor],
        "cwd": "/",
    }
    return Path(f"/proc/self/fd/{descriptor}") if Path("/proc/self/fd").is_dir() else home, options


def _create_cluster(folder: Folder, bin_dir: Path, home: Path, **popen_options: Any) -> None:
    """Run `initdb` in a temporary folder and rename it, so that an interrupted start leaves no partial cluster."""
    draft, password = home / "draft", home / "password"
    shutil.rmtree(draft, ignore_errors=True)
    write_secret(password, folder.keyring.secret("password-postgres"))
    os.chown(password, home.stat().st_uid, -1)
    options = ["--username=postgres", f"--pwfile={password}", "--auth=scram-sha-256", "--encoding=UTF8"]
    result = subprocess.run(
        [bin_dir / "initdb", "-D", draft, "--no-locale", "--data-checksums", *options],
        capture_output=True,
        text=True,
        **popen_options,
    )
    password.unlink()
    if result.returncode:
        output = " ".join(result.stderr.split())
        raise StackError(
            f"PostgreSQL could not make its data in {folder.path} ({output}): choose another --dir."
        )
    draft.rename(home / "data")


async def prepare(folder: Folder, port: int, database: str = "quizkeep") -> None:
    """Create the database and each service's role, migrate, and finish the upgrade: no older release runs here."""
    passwords = {name: folder.keyring.secret(f"password-{schema.role(name)}") for name in SERVICE_NAMES}
    url = folder.database_url(port, database=database)
    await prepare_database(url, passwords)
    async with administrator(url) as admin:
        await upgrade.finish(admin)
