"""Staff's calls to inspect and abort a match."""

from dataclasses import dataclass

from quizkeep.api.match.v1 import inspection_pb2 as pb
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.rpc import validation
from quizkeep_match.inspection import Inspector


@dataclass(frozen=True)
class InspectionService:
    inspector: Inspector

    async def InspectMatch(self, request: pb.InspectMatchRequest, caller: Caller) -> pb.InspectMatchResponse:
        return await self.inspector.inspect(validation.uuid(request.match_id, "match_id"), caller)

    async def AbortMatch(self, request: pb.AbortMatchRequest, caller: Caller) -> pb.AbortMatchResponse:
        match_id, why = validation.uuid(request.match_id, "match_id"), validation.why(request.why)
        return pb.AbortMatchResponse(sequence=await self.inspector.abort(match_id, why, caller))
