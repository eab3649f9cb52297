import os
import shutil
import signal
import socket
import subprocess
import sys

import pytest

from quizkeep.client import Player
from quizkeep.ops.stack import programs
from quizkeep.ops.stack.folder import StackError
from quizkeep.ops.stack.health import is_healthy
from tests.support.stack import QUIZKEEP, Stack, eventually


def descendants_of(stack):
    """The pids of its processes, and of their children."""
    leaders = {process.pid for process in stack.folder.running().processes}
    return leaders | {pid for pid, parent in processes().items() if parent in leaders}


def processes():
    """By pid, the parent of each process that still runs."""
    listing = subprocess.run(
        ["ps", "-A", "-o", "pid=,ppid=,stat="], capture_output=True, text=True, check=True
    )
    rows = map(str.split, listing.stdout.splitlines())
    return {int(pid): int(parent) for pid, parent, state in rows if not state.startswith("Z")}


def refusal_of_up(*flags):
    result = subprocess.run([*QUIZKEEP, "up", *map(str, flags)], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (1, "")
    return result.stderr


async def test_killed_processes_are_restarted_ctrl_c_leaves_none_and_the_data_is_kept(new_stack):
    stack = new_stack(first_start=True)
    async with Player.guest(stack.url) as player:
        player_id = player.id
    token = stack.run("token").stdout.strip()
    killed = {name: stack.process(name).pid for name in ("nats", "progression", "gateway")}

    for name in killed:
        stack.kill(name)
    for name, pid in killed.items():
        await eventually(lambda name=name, pid=pid: stack.process(name).pid != pid)
        await eventually(lambda name=name: is_healthy(stack.process(name)))

    family, supervisor = descendants_of(stack), stack.supervisor
    stack.stop()
    assert supervisor.returncode == 0
    assert not family & processes().keys()
    assert stack.folder.running() is None

    stack.start()
    assert stack.json("player", "show", player_id, "--token", token)["player_id"] == player_id

    if shutil.which("setpriv"):  # With which not even a supervisor that is killed outright leaves orphans.
        family = descendants_of(stack)
        stack.supervisor.send_signal(signal.SIGKILL)
        await eventually(lambda: not family & processes().keys())


async def test_ctrl_c_in_the_middle_of_a_start_leaves_no_process(new_stack_folder):
    stack = Stack(new_stack_folder(first_start=True))
    stack.supervisor = subprocess.Popen([*QUIZKEEP, "up", "--port", "0"], env=stack.environment)  # noqa: ASYNC220
    supervisor = stack.supervisor
    try:
        await eventually((stack.folder.logs / "nats.log").exists)
        children = {pid for pid, parent in processes().items() if parent == supervisor.pid}
    finally:
        stack.stop()

    assert supervisor.returncode == 0
    assert children
    assert not children & processes().keys()


def test_a_busy_port_gets_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]

        assert refusal_of_up("--port", port, "--dir", tmp_path) == (
            f"Cannot listen on 127.0.0.1:{port} (Address already in use): choose another --port or --host.\n"
        )


def test_a_folder_in_use_gets_one_sentence_and_its_stack_is_left_alone(stack):
    before = stack.folder.running()

    assert refusal_of_up("--port", 0, "--dir", stack.folder.path) == (
        f"Another Quizkeep is using {stack.folder.path}: stop it, or choose another --dir.\n"
    )
    assert stack.folder.running() == before


@pytest.mark.parametrize(
    ("platform", "has_apt", "sentence"),
    [
        ("darwin", False, "nats-server is missing: run `brew install nats-server`."),
        ("linux", False, "nats-server is missing: install it with this system's package manager."),
        ("linux", True, "nats-server could not be downloaded: run `sudo apt-get install nats-server`."),
    ],
)
def test_a_program_that_cannot_be_had_gets_one_sentence(platform, has_apt, sentence, tmp_path, monkeypatch):
    for name in ("apt-get", "dpkg") if has_apt else ():
        (tmp_path / name).write_text("#!/bin/sh\nexit 100\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("QUIZKEEP_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(shutil, "which", lambda name, path=None: os.access(tmp_path / name, os.X_OK))
    monkeypatch.setattr(sys, "platform", platform)

    with pytest.raises(StackError) as refusal:
        programs.nats_server()

    assert str(refusal.value) == sentence
    assert not list(tmp_path.glob("cache/*"))
