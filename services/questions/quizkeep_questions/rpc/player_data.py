"""The bank's part of a player's export."""

from dataclasses import dataclass

from quizkeep.api.common.v1.export_pb2 import ExportPlayerRequest, ExportPlayerResponse
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.rpc import validation
from quizkeep_questions import player_data


@dataclass(frozen=True)
class PlayerDataService:
    database: Database

    async def ExportPlayer(self, request: ExportPlayerRequest, caller: Caller) -> ExportPlayerResponse:
        player_id = validation.uuid(request.player_id, "player_id")
        return ExportPlayerResponse(json=await player_data.export(self.database, player_id))
