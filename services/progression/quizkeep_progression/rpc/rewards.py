"""Quests, achievements and the daily chest."""

from collections.abc import Callable
from dataclasses import dataclass

from quizkeep.api.common.v1.reason_pb2 import REASON_CHEST_ALREADY_OPENED
from quizkeep.api.progression.v1 import rewards_pb2 as api
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep_progression.economy.shop import open_chest
from quizkeep_progression.paging import page_of
from quizkeep_progression.players import Treasury, Visit
from quizkeep_progression.store.players import Books
from quizkeep_progression.views import achievements_for, quests_for


@dataclass(frozen=True)
class RewardsService:
    treasury: Treasury
    # A number from the first to the second, both included.
    roll: Callable[[int, int], int]

    async def ListQuests(self, request: api.ListQuestsRequest, caller: Caller) -> api.ListQuestsResponse:
        visit = await self.treasury.look(caller.id)
        return api.ListQuestsResponse(
            quests=quests_for(visit.today, visit.catalogue), day_ends_at_ms=visit.progress().day_ends_at_ms
        )

    async def ListAchievements(
        self, request: api.ListAchievementsRequest, caller: Caller
    ) -> api.ListAchievementsResponse:
        visit = await self.treasury.look(caller.id)
        achievements, token = page_of(achievements_for(visit.player, visit.catalogue), request)
        return api.ListAchievementsResponse(achievements=achievements, next_page_token=token)

    async def OpenChest(self, request: api.OpenChestRequest, caller: Caller) -> api.OpenChestResponse:
        async def act(_: Books, visit: Visit) -> int:
            if visit.today.chest_opened:
                raise Refused(REASON_CHEST_ALREADY_OPENED, "You have opened today's chest.")
            rules = visit.catalogue.economy.coins
            coins = self.roll(rules.chest_min, rules.chest_max)
            open_chest(visit.player, visit.today, coins)
            return coins

        coins, progress = await self.treasury.once(caller.id, request.request_id, request, act)
        return api.OpenChestResponse(coins=coins, progress=progress)
