"""Quests, achievements and the daily chest."""

from collections.abc import Callable
from dataclasses import dataclass

from quizkeep.api.progression.v1 import rewards_pb2 as api
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep_progression.economy.shop import open_chest
from quizkeep_progression.paging import page_of
from quizkeep_progression.player_access import Players, PlayerSnapshot
from quizkeep_progression.store.players import LockedPlayers
from quizkeep_progression.views import achievements_for, quests_for


@dataclass(frozen=True)
class RewardsService:
    players: Players
    randint: Callable[[int, int], int]

    async def ListQuests(self, request: api.ListQuestsRequest, caller: Caller) -> api.ListQuestsResponse:
        snapshot = await self.players.read(caller.id)
        return api.ListQuestsResponse(
            quests=quests_for(snapshot.today, snapshot.config),
            day_ends_at_ms=snapshot.progress().day_ends_at_ms,
        )

    async def ListAchievements(
        self, request: api.ListAchievementsRequest, caller: Caller
    ) -> api.ListAchievementsResponse:
        snapshot = await self.players.read(caller.id)
        achievements, token = page_of(achievements_for(snapshot.player, snapshot.config), request)
        return api.ListAchievementsResponse(achievements=achievements, next_page_token=token)

    async def OpenChest(self, request: api.OpenChestRequest, caller: Caller) -> api.OpenChestResponse:
        async def act(_: LockedPlayers, snapshot: PlayerSnapshot) -> int:
            return open_chest(snapshot.player, snapshot.today, snapshot.config, self.randint)

        coins, progress = await self.players.update_once(caller.id, request, act)
        return api.OpenChestResponse(coins=coins, progress=progress)
