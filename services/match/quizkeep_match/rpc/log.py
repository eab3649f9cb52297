"""Logs of ended matches, for staff."""

from quizkeep.api.match.v1 import log_pb2 as pb
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.rpc import validation
from quizkeep_match.store import log


class LogService:
    def __init__(self, database: Database, outbox: Outbox) -> None:
        self._database, self._outbox = database, outbox

    async def GetLog(self, request: pb.GetLogRequest, caller: Caller) -> pb.GetLogResponse:
        match_id = validation.uuid(request.match_id, "match_id")
        rows = await log.read_ended(self._database, match_id)
        async with self._database.transaction() as db:
            await self._outbox.audit(
                db, caller.id, "match.read_log", match_id, "Read the log, with its whole deck."
            )
        return pb.GetLogResponse(
            rows=[pb.Row(sequence=row.sequence, entry=row.entry, hash=row.hash) for row in rows]
        )
