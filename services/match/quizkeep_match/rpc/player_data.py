"""The match service's part of a player's export."""

from quizkeep.api.common.v1.export_pb2 import ExportPlayerRequest, ExportPlayerResponse
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.rpc import validation
from quizkeep_match import player_data


class PlayerDataService:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def ExportPlayer(self, request: ExportPlayerRequest, caller: Caller) -> ExportPlayerResponse:
        player_id = validation.uuid(request.player_id, "player_id")
        return ExportPlayerResponse(json=await player_data.export(self._database, player_id))
