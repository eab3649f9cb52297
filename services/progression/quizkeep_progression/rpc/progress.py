"""The caller's balances, statistics and ledger."""

from dataclasses import dataclass

from quizkeep.api.progression.v1 import progress_pb2 as api
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep_progression.paging import page_of_entries
from quizkeep_progression.player_access import Players
from quizkeep_progression.views import statistics_of


@dataclass(frozen=True)
class ProgressService:
    players: Players

    async def GetProgress(self, request: api.GetProgressRequest, caller: Caller) -> api.GetProgressResponse:
        return api.GetProgressResponse(progress=(await self.players.read(caller.id)).progress())

    async def GetStatistics(
        self, request: api.GetStatisticsRequest, caller: Caller
    ) -> api.GetStatisticsResponse:
        return statistics_of((await self.players.read(caller.id)).player)

    async def ListEntries(self, request: api.ListEntriesRequest, caller: Caller) -> api.ListEntriesResponse:
        entries, token = await page_of_entries(self.players, caller.id, request)
        return api.ListEntriesResponse(entries=entries, next_page_token=token)
