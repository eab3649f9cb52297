"""`quizkeep match`: inspects or aborts a match."""

from typing import Annotated

import typer
from google.protobuf.message import Message

from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_PLAYING
from quizkeep.api.match.v1 import inspection_pb2 as api
from quizkeep.api.match.v1.inspection_pb2_grpc import InspectionServiceStub
from quizkeep.cli.output import AsJson, print_json, print_table
from quizkeep.cli.target import DEFAULT_DIR, Dir, Target, Token, Url
from quizkeep.runtime.clock import to_datetime

app = typer.Typer(help="Look into a match, or end one that is stuck.", no_args_is_help=True)

MatchId = Annotated[str, typer.Argument(metavar="MATCH", help="The match's id.")]


@app.command()
def show(
    match_id: MatchId, as_json: AsJson = False, folder: Dir = DEFAULT_DIR, url: Url = "", token: Token = ""
) -> None:
    """Show a match's owner, open prompt, deadline and connections."""
    request = api.InspectMatchRequest(match_id=match_id)
    match = Target(folder, url, token).as_staff(
        lambda channel: InspectionServiceStub(channel).InspectMatch(request)
    )
    if as_json:
        print_json(match)
        return
    for title, fact in _facts(match).items():
        print(f"{title + ':':<12}{fact}")
    print()
    print_table(
        ["Seat", "Player", "Status", "Score", "Connections", "Round trip"],
        (
            [number, seat.player_id or "a bot", _seat_status(seat), seat.score, *_connections(match, seat)]
            for number, seat in enumerate(match.seats)
        ),
    )


@app.command()
def abort(
    match_id: MatchId,
    why: Annotated[
        str, typer.Option(help="The reason, for the audit trail.")
    ] = "Aborted from the command line.",
    folder: Dir = DEFAULT_DIR,
    url: Url = "",
    token: Token = "",
) -> None:
    """End a match without a result. Its players are freed, and get their lives back."""
    request = api.AbortMatchRequest(match_id=match_id, why=why)
    Target(folder, url, token).as_staff(lambda channel: InspectionServiceStub(channel).AbortMatch(request))
    print(f"Match {match_id} is aborted: its players are freed, and get their lives back.")


def _facts(match: api.InspectMatchResponse) -> dict[str, str]:
    status = _enum_field(match, "status")
    if match.abort_reason:
        status += f" ({_enum_field(match, 'abort_reason')})"
    if match.phase:
        status += f", in {_enum_field(match, 'phase')}" + (f" round {match.round}" if match.round else "")
    facts = {"Match": f"{match.match_id} ({_enum_field(match, 'mode')})", "Status": status}
    if match.status not in (api.MATCH_STATUS_FINISHED, api.MATCH_STATUS_ABORTED):
        facts["Owner"] = _owner(match)
        facts["Prompt"] = (
            f"{match.prompt.id}, {_enum_field(match.prompt, 'kind')}" if match.prompt.id else "none open"
        )
        facts["Deadline"] = _moment(match.deadline_ms, match.server_time_ms)
    facts["Last entry"] = f"{match.sequence}, at {_moment(match.last_entry_at_ms, match.server_time_ms)}"
    facts["Last trace"] = match.last_trace_id or "none: the match is not sampled"
    return facts


def _owner(match: api.InspectMatchResponse) -> str:
    if not match.HasField("owner"):
        return "none: the first call, or any replica's sweep, will claim it"
    warning = "" if match.owner.responding else ", NOT ANSWERING"
    return f"{match.owner.address}, epoch {match.owner.epoch}{warning}"


def _seat_status(seat: api.InspectMatchResponse.Seat) -> str:
    if seat.status == SEAT_STATUS_PLAYING:
        return "to move" if seat.awaited else "seated"
    return _enum_field(seat, "status")


def _connections(match: api.InspectMatchResponse, seat: api.InspectMatchResponse.Seat) -> tuple[str, str]:
    if not seat.player_id or not match.HasField("owner"):
        return "-", "-"
    if not match.owner.responding:
        return "unknown", "unknown"
    return str(seat.connections), f"{seat.round_trip_ms} ms" if seat.connections else "-"


def _moment(unix_ms: int, now_ms: int) -> str:
    seconds = (unix_ms - now_ms) / 1000
    distance = f"in {seconds:.1f} s" if seconds > 0 else f"{abs(seconds):.1f} s ago"
    return f"{to_datetime(unix_ms):%Y-%m-%d %H:%M:%S} UTC ({distance})"


def _enum_field(message: Message, field: str) -> str:
    """Return an enum field in words, such as `war turn`. A value from a newer server is shown as its number."""
    enum = message.DESCRIPTOR.fields_by_name[field].enum_type
    assert enum, f"{field} is not an enum"
    values = enum.values_by_number
    if (number := getattr(message, field)) not in values:
        return str(number)
    prefix = values[0].name.removesuffix("UNSPECIFIED")
    return str(values[number].name.removeprefix(prefix).lower().replace("_", " "))
