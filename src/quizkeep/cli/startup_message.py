"""What `quizkeep up` prints once the game can be played: its addresses, and a QR code for phones."""

import io
import shlex
import shutil
import sys
from pathlib import Path
from typing import TextIO
from urllib.parse import urlsplit

import segno

from quizkeep.cli.target import DEFAULT_DIR
from quizkeep.ops.stack.addresses import ALL_INTERFACES, is_loopback

_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


def print_startup_message(out: TextIO, host: str, public_url: str, folder: Path = DEFAULT_DIR) -> None:
    public_url = public_url.rstrip("/")
    lines = [
        f"Play at {public_url}/",
        f"The staff console is at {public_url}/console/ and has no default password. For a first sign-in, run:",
        f"  {_bootstrap_command(folder)}",
    ]
    if not is_loopback(urlsplit(public_url).hostname or ""):
        lines += ["", "Phones can scan this, and room links lead here too:", *_qr_code(f"{public_url}/", out)]
        if host in ALL_INTERFACES:
            lines.append("If they cannot reach it, set QUIZKEEP_PUBLIC_URL to an address that they can.")
    elif host in ALL_INTERFACES:
        lines.append(
            "Room links lead to this machine alone. For phones, join a network or set QUIZKEEP_PUBLIC_URL."
        )
    else:
        lines.append("To let phones on this network join, start with --host 0.0.0.0.")
    print("\n".join(lines), file=out, flush=True)


def _bootstrap_command(folder: Path) -> str:
    """Return a command that can be pasted. It has the full path if `quizkeep` is not on PATH, as with `make run`."""
    program = "quizkeep" if shutil.which("quizkeep") else str(Path(sys.executable).with_name("quizkeep"))
    place = [] if folder == DEFAULT_DIR else ["--dir", str(folder)]
    return shlex.join([program, "staff", "bootstrap", "you@example.com", *place])


def _qr_code(url: str, out: TextIO) -> list[str]:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=2)
    lines = drawing.getvalue().splitlines()
    # The blocks are the code's light squares, so they must be white on any terminal.
    return [f"{_WHITE_ON_BLACK}{line}{_PLAIN}" for line in lines] if out.isatty() else lines
