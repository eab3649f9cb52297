"""The `quizkeep` command. Results go to standard output; progress and failures go to standard error."""

import io
import sys

import typer

from quizkeep.cli import (
    autoplay,
    backup,
    keys,
    ledger,
    login,
    maintenance,
    match,
    parked,
    player,
    provision,
    questions,
    replay,
    serve,
    simulate,
    staff,
    status,
    up,
)
from quizkeep.cli.output import Failure
from quizkeep.refusals import Refused
from quizkeep.runtime.settings import StartError
from quizkeep.stack.folder import StackError

app = typer.Typer(
    help="Quizkeep: the backend of a trivia conquest game.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(up.up)
app.command()(serve.serve)
app.command()(provision.provision)
app.command()(provision.migrate)
app.command()(backup.backup)
app.command()(backup.restore)
app.command()(status.status)
app.command()(autoplay.autoplay)
app.command()(replay.replay)
app.command()(simulate.simulate)
app.add_typer(match.app, name="match")
app.add_typer(player.app, name="player")
app.add_typer(questions.app, name="questions")
app.add_typer(ledger.app, name="ledger")
app.command()(login.login)
app.command()(login.logout)
app.command()(login.token)
app.add_typer(staff.app, name="staff")
app.add_typer(parked.app, name="parked")
app.add_typer(keys.app, name="keys")
app.add_typer(maintenance.app, name="maintenance")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # Names and questions must print under any locale.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(prog_name="quizkeep")
    except (Failure, Refused, StackError, StartError) as error:
        sys.exit(str(error))
