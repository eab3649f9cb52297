"""The `quizkeep` command. Results go to standard output; progress and failures go to standard error."""

import importlib
import io
import sys
from collections.abc import Iterable
from typing import Any

import typer

from quizkeep.failure import Failure
from quizkeep.refusals import Refused
from quizkeep.runtime import gc_tuning

# Each command's module in `commands`, which holds a function of the command's name, or an `app` of subcommands.
_MODULES = {
    "up": "up",
    "serve": "serve",
    "provision": "provision",
    "migrate": "provision",
    "upgrade": "upgrade",
    "backup": "backup",
    "restore": "backup",
    "status": "status",
    "autoplay": "autoplay",
    "replay": "replay",
    "simulate": "simulate",
    "login": "login",
    "logout": "login",
    "token": "login",
    "match": "match",
    "player": "player",
    "questions": "questions",
    "ledger": "ledger",
    "staff": "staff",
    "parked": "parked",
    "keys": "keys",
    "maintenance": "maintenance",
}


def build_app(commands: Iterable[str] = _MODULES) -> typer.Typer:
    app = typer.Typer(
        help="Quizkeep: the backend of a trivia conquest game.",
        callback=lambda: None,  # So that a lone command keeps its name.
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for name in commands:
        module = importlib.import_module(f"quizkeep.cli.commands.{_MODULES[name]}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command()(getattr(module, name))
    return app


class _Output(io.FileIO):
    """A reader such as `head` may leave early. The command still finishes, and its status tells only of its work."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:
            return len(data)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout = io.TextIOWrapper(
            io.BufferedWriter(_Output(sys.stdout.fileno(), "w", closefd=False)),
            encoding="utf-8",  # Names and questions must print under any locale.
            errors="backslashreplace",
            line_buffering=sys.stdout.line_buffering or sys.stdout.write_through,
        )
    with gc_tuning.loading():  # Only the command that is asked for, as all of them take twice as long.
        app = build_app(_MODULES.keys() & sys.argv[1:2] or _MODULES)
    try:
        app(prog_name="quizkeep")
    except (Failure, Refused) as error:
        sys.exit(str(error))
