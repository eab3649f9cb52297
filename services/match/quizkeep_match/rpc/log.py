"""Staff's call to read the log of an ended match."""

from dataclasses import dataclass

from quizkeep.api.match.v1 import log_pb2 as pb
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.rpc import validation
from quizkeep_match.disputes.archive import Archive


@dataclass(frozen=True)
class LogService:
    archive: Archive

    async def GetLog(self, request: pb.GetLogRequest, caller: Caller) -> pb.GetLogResponse:
        record = await self.archive.audited_record(validation.uuid(request.match_id, "match_id"), caller.id)
        return pb.GetLogResponse(rows=record.rows)
