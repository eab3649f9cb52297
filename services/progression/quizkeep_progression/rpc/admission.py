"""Whether a player may sit down, for the matchmaker."""

from dataclasses import dataclass

from quizkeep.api.common.v1.reason_pb2 import REASON_NO_LIVES
from quizkeep.api.game.v1.setup_pb2 import ORIGIN_PRACTICE
from quizkeep.api.progression.v1.admission_pb2 import AdmitRequest, AdmitResponse
from quizkeep.api.progression.v1.ledger_pb2 import ASSET_LIVES, ASSET_RATING
from quizkeep.game.rules import MODE_NAMES
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.rpc import validation
from quizkeep_progression.economy import lives
from quizkeep_progression.players import Treasury


@dataclass(frozen=True)
class AdmissionService:
    treasury: Treasury

    async def Admit(self, request: AdmitRequest, caller: Caller) -> AdmitResponse:
        player_id = validation.uuid(request.player_id, "player_id")
        catalogue = self.treasury.catalogue
        if request.mode not in MODE_NAMES:
            raise validation.invalid("mode", "must name a mode")
        if request.previous_match_id:
            match_id = validation.uuid(request.previous_match_id, "previous_match_id")
            async with self.treasury.locked(player_id) as (books, player):
                lives.charge(
                    player, await books.seat(player, match_id), request.previous_started_at_ms, catalogue
                )
        player = (await self.treasury.look(player_id)).player
        if catalogue.lives and request.origin != ORIGIN_PRACTICE and not player.balance(ASSET_LIVES):
            full_at_ms = lives.full_at_ms(player, catalogue.economy)
            raise Refused(REASON_NO_LIVES, "You have no life left.", {"full_at_ms": str(full_at_ms)})
        return AdmitResponse(
            rating=player.balance(ASSET_RATING, MODE_NAMES[request.mode]), castle_id=player.castle_id
        )
