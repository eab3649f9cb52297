"""`quizkeep replay`: prints, verifies or exports an ended match."""

import contextlib
import functools
import sys
import uuid
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import grpc
import typer

from quizkeep.api.accounts.v1.profile_pb2 import BatchGetProfilesRequest
from quizkeep.api.accounts.v1.profile_pb2_grpc import ProfileServiceStub
from quizkeep.api.common.v1.reason_pb2 import REASON_MATCH_NOT_FOUND
from quizkeep.api.game.v1.result_pb2 import SeatStatus
from quizkeep.api.game.v1.view_pb2 import View
from quizkeep.api.match.v1.log_pb2 import GetLogRequest
from quizkeep.api.match.v1.log_pb2_grpc import LogServiceStub
from quizkeep.api.progression.v1.staff_pb2 import GetLogHashRequest
from quizkeep.api.progression.v1.staff_pb2_grpc import LedgerServiceStub
from quizkeep.cli import standings
from quizkeep.cli.output import AsJson, message_to_dict, print_json, print_table, printable
from quizkeep.cli.target import DEFAULT_DIR, Dir, Target, Token, Url
from quizkeep.failure import Failure
from quizkeep.game.replay import narration, verification, views
from quizkeep.game.replay.narration import narrated_name
from quizkeep.game.replay.record import MatchRecord, ReplayError, damage_as_error
from quizkeep.game.rules import Seated
from quizkeep.refusals import Refused
from quizkeep.runtime.clock import to_datetime


def replay(
    match: Annotated[str, typer.Argument(help="A match's id, or an exported file.")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Check the hashes, and decide every command again.")
    ] = False,
    export: Annotated[Path | None, typer.Option(help="Write the match to this file.")] = None,
    step: Annotated[int | None, typer.Option(min=1, help="Stop at this entry, and show the board.")] = None,
    seat: Annotated[
        int | None, typer.Option(min=0, help="Tell only what this seat saw; the first is 0.")
    ] = None,
    as_json: AsJson = False,
    folder: Dir = DEFAULT_DIR,
    url: Url = "",
    token: Token = "",
) -> None:
    """Tell an ended match from its log."""
    try:
        record, names = _load(
            match, Target(folder, url, token), verify, needs_hash=verify or export is not None
        )
        if export:
            record.write(export)
            print(f"Exported to {export}.", file=sys.stderr)
        proof = verification.verify(record) if verify else None
        _show(record, names, step, seat, proof, as_json)
    except (ReplayError, verification.VerificationError) as error:
        raise Failure(str(error)) from None


def _load(match: str, target: Target, verify: bool, needs_hash: bool) -> tuple[MatchRecord, dict[str, str]]:
    with contextlib.suppress(OSError):  # For example, it may be too long for a file name.
        if Path(match).exists():
            return _read(Path(match), is_verified_later=verify), {}
    try:
        match_id = str(uuid.UUID(match))
    except ValueError:
        raise Failure(f"{printable(match)} is neither a file nor a match's id.") from None
    return target.as_staff(functools.partial(_fetch, match_id, needs_hash))


def _read(path: Path, is_verified_later: bool) -> MatchRecord:
    """Read an exported match, and check its hash chain unless `--verify` will. A damaged file is refused."""
    record = MatchRecord.read(path)
    try:
        if not is_verified_later:
            list(verification.chained(record))
    except verification.VerificationError as forgery:
        raise Failure(f"{path} is damaged at entry {forgery.sequence}: export it again.") from None
    return record


async def _fetch(
    match_id: str, needs_hash: bool, channel: grpc.aio.Channel
) -> tuple[MatchRecord, dict[str, str]]:
    rows = (await LogServiceStub(channel).GetLog(GetLogRequest(match_id=match_id))).rows
    log_hash, names = b"", {}
    try:
        if needs_hash:
            log_hash = (
                await LedgerServiceStub(channel).GetLogHash(GetLogHashRequest(match_id=match_id))
            ).log_hash
    except Refused as refusal:
        if refusal.reason != REASON_MATCH_NOT_FOUND:
            raise
    record = MatchRecord(match_id, list(rows), log_hash)
    with contextlib.suppress(Refused, ReplayError):  # Names are optional.
        seats = record.entries()[0].events[0].opened.setup.seats
        request = BatchGetProfilesRequest(player_ids=[seat.player_id for seat in seats if seat.player_id])
        profiles = (await ProfileServiceStub(channel).BatchGetProfiles(request)).profiles
        names = {profile.player_id: profile.name for profile in profiles}
    return record, names


def _show(
    record: MatchRecord,
    player_names: dict[str, str],
    step: int | None,
    seat: int | None,
    proof: verification.VerificationResult | None,
    as_json: bool,
) -> None:
    entries = record.entries()
    setup = entries[0].events[0].opened.setup
    if step and step > len(entries):
        raise Failure(f"--step must be at most {len(entries)}, the log's last entry.")
    if seat and seat >= len(setup.seats):
        raise Failure(f"--seat must be from 0 to {len(setup.seats) - 1}.")
    names = narration.seat_names(setup, player_names)
    with damage_as_error():
        lines = list(narration.narrate(entries[:step], names, seat))
        view = views.view(entries[:step], Seated(seat or 0))
        result, opened_at = standings.result(view), to_datetime(lines[0].at_ms)
    if as_json:
        document: dict[str, Any] = result | {"story": [line._asdict() for line in lines]}
        document |= {"view": message_to_dict(view)} if step or seat is not None else {}
        print_json(document | ({"verified": True, "unchecked": proof.unchecked} if proof else {}))
        return
    print(f"Match {record.match_id}, opened {opened_at:%Y-%m-%d %H:%M:%S} UTC\n")
    for line in lines:
        minutes, ms = divmod(line.at_ms - lines[0].at_ms, 60_000)
        print(f"{line.sequence:>4}  {minutes:02}:{ms / 1000:06.3f}  {printable(line.text)}")
    print()
    _show_board(view, names) if step else _show_standings(view, names)
    if proof:
        print(f"\nVerified: all {proof.entries} entries are sound. The last hash is {proof.last_hash.hex()}.")
        for caveat in proof.unchecked:
            print(caveat)


def _show_board(view: View, names: Sequence[str]) -> None:
    lands = {land.id: narrated_name(land.names) for land in view.setup.map.lands}
    print_table(
        ["Land", "Owner", "Worth", "Price", "Bonus", "Towers"],
        [
            (lands[held.land], names[held.seat], held.worth, held.price, held.bonus or "", held.towers or "")
            for held in view.holdings
        ],
    )
    print(
        "\nScores:",
        printable(
            ", ".join(f"{seat.score} for {name}" for name, seat in zip(names, view.seats, strict=True))
        ),
    )


def _show_standings(view: View, names: Sequence[str]) -> None:
    rows = [
        (
            each.place,
            names[each.seat],
            each.score,
            each.right_answers,
            narration.words(SeatStatus, each.status),
            each.player_id,
        )
        for each in view.finished.standings
    ]
    if rows:
        print_table(["Place", "Player", "Score", "Right answers", "At the end", "Id"], rows)
