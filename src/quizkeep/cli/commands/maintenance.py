"""`quizkeep maintenance`: stops new matches, and sets the oldest client version allowed."""

from typing import Annotated

import typer

from quizkeep.api.accounts.v1 import server_pb2 as api
from quizkeep.api.accounts.v1.server_pb2_grpc import MaintenanceServiceStub, ServerServiceStub
from quizkeep.cli.output import AsJson, format_time, print_json, printable
from quizkeep.cli.target import DEFAULT_DIR, Dir, Target, Token, Url
from quizkeep.runtime.clock import now_ms

app = typer.Typer(help="Stop new matches for a while, or turn old clients away.", no_args_is_help=True)

_MINUTES_IN_A_YEAR = 525_600


@app.command()
def start(
    message: Annotated[str, typer.Argument(help="What players are told.")],
    delay: Annotated[
        int, typer.Option("--in", metavar="MINUTES", min=0, max=_MINUTES_IN_A_YEAR, help="Announce it ahead.")
    ] = 0,
    length: Annotated[
        int, typer.Option("--for", metavar="MINUTES", min=0, max=_MINUTES_IN_A_YEAR, help="What to expect.")
    ] = 0,
    folder: Dir = DEFAULT_DIR,
    url: Url = "",
    token: Token = "",
) -> None:
    """Let no match start until `quizkeep maintenance end`. Running matches finish."""
    starts_at_ms = now_ms() + delay * 60_000
    request = api.SetMaintenanceRequest(
        message=message,
        starts_at_ms=starts_at_ms if delay else 0,
        expected_end_ms=starts_at_ms + length * 60_000 if length else 0,
    )
    target = Target(folder, url, token)
    reply = target.as_staff(lambda channel: MaintenanceServiceStub(channel).SetMaintenance(request))
    print(_describe(reply.maintenance))


@app.command()
def end(folder: Dir = DEFAULT_DIR, url: Url = "", token: Token = "") -> None:
    """Let matches start again."""
    request = api.EndMaintenanceRequest()
    Target(folder, url, token).as_staff(
        lambda channel: MaintenanceServiceStub(channel).EndMaintenance(request)
    )
    print("No maintenance: matches can start.")


@app.command()
def min_client(
    version: Annotated[str, typer.Argument(help="Such as 1.4.0.")],
    folder: Dir = DEFAULT_DIR,
    url: Url = "",
    token: Token = "",
) -> None:
    """Set the oldest client version allowed."""
    request = api.SetMinClientVersionRequest(version=version)
    target = Target(folder, url, token)
    target.as_staff(lambda channel: MaintenanceServiceStub(channel).SetMinClientVersion(request))
    print(f"Oldest client allowed: {version}")


@app.command()
def show(as_json: AsJson = False, folder: Dir = DEFAULT_DIR, url: Url = "") -> None:
    """Print what clients are told."""
    request = api.GetServerInfoRequest()
    info = Target(folder, url).as_anyone(lambda channel: ServerServiceStub(channel).GetServerInfo(request))
    if as_json:
        print_json(info)
    else:
        print(
            _describe(info.maintenance)
            if info.HasField("maintenance")
            else "No maintenance: matches can start."
        )
        print(f"Oldest client allowed: {info.min_client_version}")


def _describe(notice: api.Maintenance) -> str:
    state = "began at" if notice.active else "starts at"
    end = (
        f", and is expected to end at {format_time(notice.expected_end_ms)}" if notice.expected_end_ms else ""
    )
    return f"Maintenance {state} {format_time(notice.starts_at_ms)}{end}: {printable(notice.message)}"
