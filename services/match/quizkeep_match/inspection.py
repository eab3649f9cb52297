"""Where a match stands, for staff. It is read from the log, so it can be told even when the owner is stuck."""

from quizkeep.api.game.v1.prompt_pb2 import Prompt
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_PLAYING
from quizkeep.api.game.v1.view_pb2 import View
from quizkeep.api.match.v1 import inspection_pb2 as pb
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.game.replay import views
from quizkeep.runtime.db.database import Database
from quizkeep_match.clock import steady_ms
from quizkeep_match.live.feed import Feed
from quizkeep_match.store import log

Inspection = pb.InspectMatchResponse


async def read(database: Database, match_id: str) -> Inspection:
    """All but the connections."""
    if not await database.fetch("SELECT FROM matches WHERE id = $1", match_id):
        raise log.not_found()
    rows = (await log.read(database, [match_id])).get(match_id, [])
    with log.refusing_damage():
        entries = [Entry.FromString(row.entry) for row in rows]
        inspection = _of_view(views.view(entries, 0))
    inspection.last_entry_at_ms = entries[-1].command.at_ms
    inspection.last_trace_id = entries[-1].traceparent[3:35]
    owner = await database.fetchrow(
        "SELECT address, epoch FROM matches JOIN replicas ON replicas.id = owner"
        " WHERE matches.id = $1 AND ended_at IS NULL AND expires_at > clock_timestamp()",
        match_id,
    )
    if owner:
        inspection.owner.CopyFrom(Inspection.Owner(**owner))
    return inspection


def add_connections(inspection: Inspection, feed: Feed) -> None:
    inspection.owner.responding = True
    for seat, connections, trips in zip(inspection.seats, feed.connections, feed.round_trips, strict=True):
        seat.connections, seat.round_trip_ms = len(connections), trips.low_ms()


def _of_view(view: View) -> Inspection:
    """Only what every seat knows, and not the question: staff could pass it on."""
    inspection = Inspection(
        match_id=view.setup.match_id,
        mode=view.setup.mode,
        status=_status(view),
        abort_reason=view.aborted.reason,
        phase=view.phase,
        round=view.round,
        sequence=view.sequence,
        server_time_ms=steady_ms(),
    )
    if inspection.status not in (pb.MATCH_STATUS_FINISHED, pb.MATCH_STATUS_ABORTED):
        inspection.deadline_ms = view.clock_stopped.abandon_at_ms or view.deadline_ms
        if view.HasField("prompt"):
            inspection.prompt.CopyFrom(_bare(view.prompt))
    for number, (seat, seen) in enumerate(zip(view.setup.seats, view.seats, strict=True)):
        awaited = (
            number in inspection.prompt.seats and seen.status == SEAT_STATUS_PLAYING and not seen.answered
        )
        inspection.seats.add(player_id=seat.player_id, status=seen.status, score=seen.score, awaited=awaited)
    return inspection


def _status(view: View) -> pb.MatchStatus.ValueType:
    if view.HasField("finished"):
        return pb.MATCH_STATUS_FINISHED
    if view.HasField("aborted"):
        return pb.MATCH_STATUS_ABORTED
    if view.HasField("clock_stopped"):
        return pb.MATCH_STATUS_CLOCK_STOPPED
    return pb.MATCH_STATUS_PLAYING if view.phase else pb.MATCH_STATUS_STARTING


def _bare(prompt: Prompt) -> Prompt:
    return Prompt(
        id=prompt.id,
        kind=prompt.kind,
        seats=prompt.seats,
        stake=prompt.stake,
        lands=prompt.lands,
        may_repair=prompt.may_repair,
        opened_at_ms=prompt.opened_at_ms,
        deadline_ms=prompt.deadline_ms,
        timer_ms=prompt.timer_ms,
    )
