"""Staff's view into a live match, and an operator's order to abort one."""

import asyncio
import contextlib
from dataclasses import dataclass

import structlog

from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_OPERATOR
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_PLAYING
from quizkeep.api.game.v1.view_pb2 import View
from quizkeep.api.match.v1 import inspection_pb2 as pb
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.game.replay import views
from quizkeep.game.rules import Spectator
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.rpc.errors import try_again
from quizkeep_match import errors, store
from quizkeep_match.clock import steady_ms
from quizkeep_match.live.feed import Feed
from quizkeep_match.ownership.forwarding import Forwarding
from quizkeep_match.ownership.owned_matches import OwnedMatches
from quizkeep_match.ownership.unplayable import UnplayableMatches

Inspection = pb.InspectMatchResponse

_OWNER_TIMEOUT_S = 3

log = structlog.get_logger()


@dataclass(frozen=True)
class Inspector:
    database: Database
    outbox: Outbox
    owned: OwnedMatches
    forwarding: Forwarding
    unplayable: UnplayableMatches

    async def inspect(self, match_id: str, caller: Caller) -> Inspection:
        """Return where a match stands. If its owner is silent, return what the log says, with `responding=false`."""
        found = await self._from_log(match_id)
        if (owner := await store.claims.owner_of(self.database, match_id)) is None:
            return found
        found.owner.CopyFrom(Inspection.Owner(**owner))
        if match := self.owned.matches.get(match_id):
            _add_streams(found, match.feed)
            return found
        with contextlib.suppress(Refused, TimeoutError):
            async with asyncio.timeout(_OWNER_TIMEOUT_S):
                replica = self.forwarding.to(owner["address"], caller)
                request = pb.InspectMatchRequest(match_id=match_id)
                return Inspection.FromString(await replica.call("InspectionService/InspectMatch", request))
        return found

    async def abort(self, match_id: str, why: str, caller: Caller) -> int:
        """Abort a match, and return the number of its last entry."""
        if (epoch := (await store.claims.unsupported(self.database, match_id)).get(match_id)) is not None:
            await self._audit_abort(match_id, why, caller)
            if (last := await self.unplayable.abort(match_id, epoch, ABORT_REASON_OPERATOR)) is None:
                raise try_again()
            return last
        match = await self.owned.find(match_id)
        if isinstance(match, str):
            request = pb.AbortMatchRequest(match_id=match_id, why=why)
            reply = await self.forwarding.to(match, caller).call("InspectionService/AbortMatch", request)
            return pb.AbortMatchResponse.FromString(reply).sequence
        if not match.state.over:
            await self._audit_abort(match_id, why, caller)
        if match.state.over:  # It may also have ended during the audit.
            raise errors.match_over()
        sequence = match.abort(ABORT_REASON_OPERATOR)
        if not match.state.over:  # This replica is giving the match up.
            raise try_again()
        await match.feed.reached(sequence)
        log.info("a match is aborted by an operator", staff_id=caller.id)
        return sequence

    async def _from_log(self, match_id: str) -> Inspection:
        """Return what a spectator sees. That has no open question, which staff could pass on to a player."""
        if not await store.matches.get(self.database, match_id):
            raise errors.match_not_found()
        rows = await store.log.read(self.database, match_id)
        with errors.refusing_damage():
            entries = [Entry.FromString(row.entry) for row in rows]
            inspection = _of_view(views.view(entries, Spectator()))
        inspection.last_entry_at_ms = entries[-1].command.at_ms
        inspection.last_trace_id = entries[-1].traceparent[3:35]
        return inspection

    async def _audit_abort(self, match_id: str, why: str, caller: Caller) -> None:
        """Record the order before it is carried out, so that a crash cannot leave an abort without its audit entry."""
        async with self.database.transaction() as db:
            await self.outbox.audit(db, caller.id, "match.abort", match_id, why)


def _add_streams(inspection: Inspection, feed: Feed) -> None:
    inspection.owner.responding = True
    for seat, streams, trips in zip(inspection.seats, feed.streams, feed.round_trips, strict=True):
        seat.connections, seat.round_trip_ms = len(streams), trips.low_ms()


def _of_view(view: View) -> Inspection:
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
            inspection.prompt.CopyFrom(view.prompt)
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
