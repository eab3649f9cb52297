"""Friends and blocks, for the other services."""

from dataclasses import dataclass

from quizkeep.api.accounts.v1 import relations_pb2 as api
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.rpc import validation
from quizkeep_accounts.social.friends import Friends


@dataclass(frozen=True)
class RelationsService:
    friends: Friends

    async def GetRelations(
        self, request: api.GetRelationsRequest, caller: Caller
    ) -> api.GetRelationsResponse:
        return await self.friends.relations(validation.uuid(request.player_id, "player_id"))
