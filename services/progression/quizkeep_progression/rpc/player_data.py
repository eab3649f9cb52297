"""Progression's part of a player's export."""

from dataclasses import dataclass

from quizkeep.api.common.v1.export_pb2 import ExportPlayerRequest, ExportPlayerResponse
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.rpc import validation
from quizkeep_progression import player_data
from quizkeep_progression.players import Treasury


@dataclass(frozen=True)
class PlayerDataService:
    treasury: Treasury

    async def ExportPlayer(self, request: ExportPlayerRequest, caller: Caller) -> ExportPlayerResponse:
        player_id = validation.uuid(request.player_id, "player_id")
        return ExportPlayerResponse(json=await player_data.export(self.treasury, player_id))
