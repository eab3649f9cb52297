"""Tells the matchmaker whether a player may join a table."""

from dataclasses import dataclass

from quizkeep.api.game.v1.setup_pb2 import Origin
from quizkeep.api.progression.v1.admission_pb2 import AdmitRequest, AdmitResponse
from quizkeep.api.progression.v1.ledger_pb2 import ASSET_RATING
from quizkeep.game.origin_terms import terms_of
from quizkeep.game.rules import MODE_NAMES
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.rpc import validation
from quizkeep_progression.player_access import Players


@dataclass(frozen=True)
class AdmissionService:
    players: Players

    async def Admit(self, request: AdmitRequest, caller: Caller) -> AdmitResponse:
        player_id = validation.uuid(request.player_id, "player_id")
        if request.mode not in MODE_NAMES:
            raise validation.invalid("mode", "must name a mode")
        if not request.origin or request.origin not in Origin.values():
            raise validation.invalid("origin", "must name an origin")
        previous_id = validation.optional_uuid(request.previous_match_id, "previous_match_id")
        terms = terms_of(request.origin)
        player = await self.players.admit(player_id, terms, previous_id, request.previous_started_at_ms)
        rating = player.balance(ASSET_RATING, MODE_NAMES[request.mode])
        return AdmitResponse(rating=rating, castle_id=player.castle_id)
