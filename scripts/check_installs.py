"""Installs Quizkeep as its users do, outside the checkout, and plays on each install.

    .venv/bin/python scripts/check_installs.py python3.11 python3.15

Each Python gets a built wheel and, apart from it, the last commit by its git URL, with the newest dependencies that
pyproject.toml allows. Each install writes a pack, runs `up` with it and `autoplay`, and then Chromium plays a match on
its pages.
"""

import argparse
import asyncio
import contextlib
import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.async_api import async_playwright

ROOT = Path(__file__).resolve().parents[1]
UV = Path(sys.executable).with_name("uv")
TIMEOUT_S = 300
GAME = "Installed Towers"
# Leave out the variables that could point an install at the checkout, or at another stack.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name == "QUIZKEEP_CACHE_DIR" or not name.startswith(("PYTHON", "QUIZKEEP_", "VIRTUAL_ENV"))
}


def run(*command: str | Path, cwd: Path) -> str:
    result = subprocess.run(
        command, cwd=cwd, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True, timeout=TIMEOUT_S
    )
    if result.returncode:
        sys.exit(f"`{' '.join(map(str, command))}` failed.")
    return result.stdout


def build_wheel(out: Path) -> str:
    """Build the wheel from the source distribution, so that a file missing from either is noticed."""
    run(UV, "build", "--quiet", "--out-dir", out, ROOT, cwd=out)
    return str(next(out.glob("*.whl")))


def git_url() -> str:
    return f"git+{ROOT.as_uri()}@{run('git', 'rev-parse', 'HEAD', cwd=ROOT).strip()}"


@contextlib.contextmanager
def running(quizkeep: Path, home: Path) -> Iterator[str]:
    """Run `quizkeep up`, and yield its URL."""
    environment = ENVIRONMENT | {"QUIZKEEP_RULES_FILE": str(ROOT / "tests/support/long_timers.toml")}
    command = [str(quizkeep), "up", "--port", "0", "--pack", "pack"]
    with subprocess.Popen(command, cwd=home, env=environment, stdout=subprocess.PIPE, text=True) as up:
        try:
            assert up.stdout
            if not (line := up.stdout.readline()).startswith("ready: "):
                sys.exit("`quizkeep up` did not get ready.")
            yield line.split()[1]
        finally:
            up.send_signal(signal.SIGINT)


def check(python: str, source: str, home: Path) -> str:
    """Install from `source`, play on the install, and return its Python's version."""
    run(UV, "venv", "--quiet", "--no-python-downloads", "--python", python, "venv", cwd=home)
    run(UV, "pip", "install", "--quiet", "--python", "venv/bin/python", source, cwd=home)
    quizkeep = home / "venv/bin/quizkeep"
    run(quizkeep, "pack", "new", "pack", "--name", GAME, cwd=home)
    run(quizkeep, "pack", "check", "pack", "--strict", cwd=home)
    run(quizkeep, "pack", "translate", "pack", "hu", cwd=home)
    with running(quizkeep, home) as url:
        match = json.loads(run(quizkeep, "autoplay", "--json", cwd=home))
        replay = json.loads(run(quizkeep, "replay", match["match_id"], "--verify", "--json", cwd=home))
        if replay["standings"] != match["standings"]:
            sys.exit("The replay's standings are not those that the players saw.")
        asyncio.run(play_in_chromium(url))
    return run(home / "venv/bin/python", "--version", cwd=home).strip()


async def play_in_chromium(url: str) -> None:
    """Open a room as a guest, and click through a match against a rival."""
    from tests.browser.game_page import GamePage, rival
    from tests.browser.tab import PHONE, launch

    async with async_playwright() as playwright, await launch(playwright) as browser:
        game = GamePage(await browser.new_page(viewport=PHONE, locale="en", reduced_motion="reduce"), url)
        await game.enter("Installer")
        shown = f"{await game.page.title()} {await game.page.inner_text('body')}"
        if GAME not in shown or "Quizkeep" in shown:
            sys.exit(f"The page does not have the pack's name: {shown}")
        link = await game.open_room("ONE_ON_ONE")
        joining = asyncio.create_task(rival(url, link))
        await game.tap("room.confirm")
        await asyncio.gather(joining, game.play_to_the_end())
        names = {name for name, _ in await game.standings()}
        if game.errors or names != {"Installer", "Rival"}:
            sys.exit(
                f"The match in Chromium ended with the standings of {names} and the errors {game.errors}."
            )


def main() -> None:
    sys.path.insert(0, str(ROOT))  # The browser tests' page objects are imported from there.
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "pythons", nargs="*", default=[sys.executable], help="names or paths; this one by default"
    )
    pythons = [str(Path(name).absolute()) if os.sep in name else name for name in parser.parse_args().pythons]
    with tempfile.TemporaryDirectory() as dist:
        sources = {"the wheel": build_wheel(Path(dist)), "the git URL": git_url()}
        for python in pythons:
            for kind, source in sources.items():
                with tempfile.TemporaryDirectory() as home:
                    print(f"{check(python, source, Path(home))}, from {kind}: ok", flush=True)


if __name__ == "__main__":
    main()
