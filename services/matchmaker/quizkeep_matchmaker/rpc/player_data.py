"""The matchmaker's part of a player's export."""

from dataclasses import dataclass

from quizkeep.api.common.v1.export_pb2 import ExportPlayerRequest, ExportPlayerResponse
from quizkeep.runtime import fields
from quizkeep.runtime.gate import Caller
from quizkeep_matchmaker import player_data
from quizkeep_matchmaker.store.transaction import Foyer


@dataclass(frozen=True)
class PlayerDataService:
    foyer: Foyer

    async def ExportPlayer(self, request: ExportPlayerRequest, caller: Caller) -> ExportPlayerResponse:
        player_id = fields.uuid(request.player_id, "player_id")
        return ExportPlayerResponse(json=await player_data.export(self.foyer, player_id))
