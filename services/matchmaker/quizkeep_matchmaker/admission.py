"""Asking the other services whether a player may play. Never ask while holding a lock."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from quizkeep.api.accounts.v1.relations_pb2 import GetRelationsRequest, GetRelationsResponse
from quizkeep.api.accounts.v1.server_pb2 import GetServerInfoRequest
from quizkeep.api.common.v1.reason_pb2 import REASON_BANK_TOO_SMALL, REASON_MAINTENANCE
from quizkeep.api.game.v1.settings_pb2 import Settings
from quizkeep.api.game.v1.setup_pb2 import MODE_SHORT, ORIGIN_PRACTICE, GameMap, Mode, Origin, RoomChoices
from quizkeep.api.progression.v1.admission_pb2 import AdmitRequest
from quizkeep.api.questions.v1.decks_pb2 import CheckBankRequest, CheckBankResponse, DeckNeeds
from quizkeep.game import room_choices, rules
from quizkeep.pack.languages import Languages
from quizkeep.refusals import Refused
from quizkeep_matchmaker.places.place import Admitted, Player

if TYPE_CHECKING:
    from quizkeep.api.accounts.v1.relations_pb2_grpc import RelationsServiceAsyncStub
    from quizkeep.api.accounts.v1.server_pb2_grpc import ServerServiceAsyncStub
    from quizkeep.api.progression.v1.admission_pb2_grpc import AdmissionServiceAsyncStub
    from quizkeep.api.questions.v1.decks_pb2_grpc import DeckServiceAsyncStub

_CASTLE_TIMEOUT_S = 1


@dataclass(frozen=True)
class Admission:
    """The matchmaker's client of accounts, questions and progression."""

    languages: Languages
    server: "ServerServiceAsyncStub"
    accounts: "RelationsServiceAsyncStub"
    decks: "DeckServiceAsyncStub"
    progression: "AdmissionServiceAsyncStub"
    rule_settings: Settings
    maps: Sequence[GameMap]

    async def admit(
        self,
        player: Player,
        mode: Mode.ValueType,
        origin: Origin.ValueType,
        languages: Iterable[str],
        choices: RoomChoices | None = None,
    ) -> Admitted:
        """Admit a player, or refuse with the first that applies of MAINTENANCE, BANK_TOO_SMALL and NO_LIVES."""
        request = AdmitRequest(
            player_id=player.id,
            mode=mode,
            origin=origin,
            previous_match_id=player.previous_match_id or "",
            previous_started_at_ms=player.previous_started_at_ms,
        )
        # All three are awaited before any failure is raised, so the refusal does not depend on which was quickest.
        playable, admitted, relations = await asyncio.gather(
            self.check_playable(mode, languages, choices),
            self.progression.Admit(request),
            self.relations(player.id),
            return_exceptions=True,
        )
        if isinstance(playable, BaseException):
            raise playable
        if isinstance(admitted, BaseException):
            raise admitted
        if isinstance(relations, BaseException):
            raise relations
        return Admitted(admitted.rating, admitted.castle_id, list(relations.blocked_ids))

    async def castle_of(self, player_id: str) -> str:
        """Return the look of a player's castle, even if they have no life. It is plain if progression is down."""
        request = AdmitRequest(player_id=player_id, mode=MODE_SHORT, origin=ORIGIN_PRACTICE)
        try:
            return (await self.progression.Admit(request, timeout=_CASTLE_TIMEOUT_S)).castle_id
        except Refused:
            return ""

    async def check_playable(
        self, mode: Mode.ValueType, languages: Iterable[str], choices: RoomChoices | None = None
    ) -> None:
        if await self.in_maintenance():
            raise Refused(REASON_MAINTENANCE, "No match starts during maintenance.")
        await self.check_bank(mode, languages, choices)

    async def serving_language(self, mode: Mode.ValueType, language: str) -> str:
        """Return the language of a player's questions. For pt-br that is pt, unless the bank can fill a deck in it."""
        language = self.languages.played(language)
        base, _, region = language.partition("-")
        if region:
            try:
                await self.check_bank(mode, [language])
            except Refused as refusal:
                if refusal.reason != REASON_BANK_TOO_SMALL:
                    raise
                return base
        return language

    async def check_bank(
        self, mode: Mode.ValueType, languages: Iterable[str], choices: RoomChoices | None = None
    ) -> CheckBankResponse:
        choices = choices or RoomChoices()
        settings = room_choices.settings_with(choices, mode, self.rule_settings)
        size = rules.largest_deck(mode, settings, room_choices.maps_with(choices, self.maps) or self.maps)
        needs = DeckNeeds(
            languages=sorted(set(languages)),
            choice=size.choice,
            numeric=size.numeric,
            categories=choices.categories,
        )
        return await self.decks.CheckBank(CheckBankRequest(needs=needs))

    async def in_maintenance(self) -> bool:
        info = await self.server.GetServerInfo(GetServerInfoRequest())
        return info.maintenance.active

    async def relations(self, player_id: str) -> GetRelationsResponse:
        return await self.accounts.GetRelations(GetRelationsRequest(player_id=player_id))
