"""Looking into a match, and ending it by an operator's order."""

import asyncio
import contextlib

import structlog

from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_OPERATOR
from quizkeep.api.match.v1 import inspection_pb2 as pb
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.rpc import validation
from quizkeep.runtime.rpc.errors import try_again
from quizkeep_match import inspection
from quizkeep_match.live.match import LiveMatch
from quizkeep_match.ownership.forwarding import Forwarding
from quizkeep_match.ownership.owned_matches import OwnedMatches
from quizkeep_match.ownership.unplayable import UnplayableMatches
from quizkeep_match.store.log import over

_OWNER_PATIENCE_S = 3

log = structlog.get_logger()


class InspectionService:
    def __init__(
        self,
        hall: OwnedMatches,
        forwarding: Forwarding,
        database: Database,
        outbox: Outbox,
        undertaker: UnplayableMatches,
    ) -> None:
        self._undertaker = undertaker
        self._hall = hall
        self._forwarding = forwarding
        self._database = database
        self._outbox = outbox

    async def InspectMatch(self, request: pb.InspectMatchRequest, caller: Caller) -> pb.InspectMatchResponse:
        found = await inspection.read(self._database, validation.uuid(request.match_id, "match_id"))
        if not found.HasField("owner"):
            return found
        if match := self._hall.matches.get(found.match_id):
            inspection.add_connections(found, match.feed)
            return found
        with contextlib.suppress(Refused, TimeoutError):  # An owner that does not answer is the very news.
            async with asyncio.timeout(_OWNER_PATIENCE_S):
                owner = self._forwarding.to(found.owner.address, caller)
                return found.FromString(await owner.call("InspectionService/InspectMatch", request))
        return found

    async def AbortMatch(self, request: pb.AbortMatchRequest, caller: Caller) -> pb.AbortMatchResponse:
        match_id = validation.uuid(request.match_id, "match_id")
        why = validation.why(request.why)
        if (epoch := (await self._undertaker.stranded(match_id)).get(match_id)) is not None:
            await self._record_order(caller, match_id, why)
            if (last := await self._undertaker.set_aside(match_id, epoch, ABORT_REASON_OPERATOR)) is None:
                raise try_again()
            return pb.AbortMatchResponse(sequence=last)
        match = await self._hall.find(match_id)
        if isinstance(match, str):
            owner = self._forwarding.to(match, caller)
            return pb.AbortMatchResponse.FromString(await owner.call("InspectionService/AbortMatch", request))
        _require_live(match)
        await self._record_order(caller, match_id, why)
        _require_live(match)
        sequence = match.abort(ABORT_REASON_OPERATOR)
        if not match.state.over:  # This replica is giving the match up.
            raise try_again()
        await match.feed.reached(sequence)
        log.info("a match is aborted by an operator", staff_id=caller.id)
        return pb.AbortMatchResponse(sequence=sequence)

    async def _record_order(self, caller: Caller, match_id: str, why: str) -> None:
        """Before it is carried out, so that no crash leaves an abort that nobody gave."""
        async with self._database.transaction() as db:
            await self._outbox.audit(db, caller.id, "match.abort", match_id, why)


def _require_live(match: LiveMatch) -> None:
    if match.state.over:
        raise over()
