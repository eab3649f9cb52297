"""Decks, for the match service and the matchmaker."""

from dataclasses import dataclass

from quizkeep.api.questions.v1.decks_pb2 import (
    CheckBankRequest,
    CheckBankResponse,
    DeckNeeds,
    DrawDeckRequest,
    DrawDeckResponse,
)
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.rpc import validation
from quizkeep_questions.decks.drawer import DeckDrawer
from quizkeep_questions.metrics import BankGauges

_LARGEST_DECK = 1000


@dataclass(frozen=True)
class DeckService:
    dealer: DeckDrawer
    freshness: BankGauges

    async def DrawDeck(self, request: DrawDeckRequest, caller: Caller) -> DrawDeckResponse:
        player_ids = [validation.uuid(player_id, "player_ids") for player_id in request.player_ids]
        needs = _needs(request.needs)
        deck = await self.dealer.draw(
            needs, player_ids, validation.optional_uuid(request.match_id, "match_id")
        )
        self.freshness.dealt(needs.languages, player_ids)
        return DrawDeckResponse(deck=deck)

    async def CheckBank(self, request: CheckBankRequest, caller: Caller) -> CheckBankResponse:
        await self.dealer.check(_needs(request.needs))
        return CheckBankResponse()


def _needs(needs: DeckNeeds) -> DeckNeeds:
    languages = sorted({validation.language(language, "needs.languages") for language in needs.languages})
    if not languages:
        raise validation.invalid("needs.languages", "must not be empty")
    if not (0 <= needs.choice <= _LARGEST_DECK and 0 <= needs.numeric <= _LARGEST_DECK):
        raise validation.invalid("needs", f"must ask for 0 to {_LARGEST_DECK} questions of each kind")
    return DeckNeeds(languages=languages, choice=needs.choice, numeric=needs.numeric)
