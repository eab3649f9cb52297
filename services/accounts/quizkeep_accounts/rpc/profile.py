"""Looks up players' names by their ids."""

from dataclasses import dataclass

from quizkeep.api.accounts.v1 import profile_pb2 as api
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep_accounts.players import Players


@dataclass(frozen=True)
class ProfileService:
    players: Players

    async def BatchGetProfiles(
        self, request: api.BatchGetProfilesRequest, caller: Caller
    ) -> api.BatchGetProfilesResponse:
        return api.BatchGetProfilesResponse(profiles=await self.players.profiles(request.player_ids))
