"""Friends, blocks and reports."""

from dataclasses import dataclass

from quizkeep.api.accounts.v1 import friends_pb2 as api
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.rpc import validation
from quizkeep_accounts.moderation.reports import Reports
from quizkeep_accounts.social.friends import Friends


@dataclass(frozen=True)
class FriendService:
    friends: Friends
    reports: Reports

    async def AddFriend(self, request: api.AddFriendRequest, caller: Caller) -> api.AddFriendResponse:
        if bool(request.player_id) == bool(request.friend_code):
            raise validation.invalid("player_id", "or `friend_code` must be given, and not both")
        other_id = request.player_id or await self.friends.player_with_code(request.friend_code)
        if request.friend_code and other_id == caller.id:
            raise validation.invalid("friend_code", "is your own")
        return api.AddFriendResponse(
            friend=await self.friends.add(caller.id, validation.uuid(other_id, "player_id"))
        )

    async def RemoveFriend(
        self, request: api.RemoveFriendRequest, caller: Caller
    ) -> api.RemoveFriendResponse:
        await self.friends.remove(caller.id, validation.uuid(request.player_id, "player_id"))
        return api.RemoveFriendResponse()

    async def ListFriends(self, request: api.ListFriendsRequest, caller: Caller) -> api.ListFriendsResponse:
        return await self.friends.page(caller.id, request)

    async def StayOnline(self, request: api.StayOnlineRequest, caller: Caller) -> api.StayOnlineResponse:
        return await self.friends.stay_online(caller.id)

    async def BlockPlayer(self, request: api.BlockPlayerRequest, caller: Caller) -> api.BlockPlayerResponse:
        await self.friends.block(caller.id, validation.uuid(request.player_id, "player_id"))
        return api.BlockPlayerResponse()

    async def UnblockPlayer(
        self, request: api.UnblockPlayerRequest, caller: Caller
    ) -> api.UnblockPlayerResponse:
        await self.friends.unblock(caller.id, validation.uuid(request.player_id, "player_id"))
        return api.UnblockPlayerResponse()

    async def ListBlocks(self, request: api.ListBlocksRequest, caller: Caller) -> api.ListBlocksResponse:
        return await self.friends.blocks(caller.id, request)

    async def ReportPlayer(
        self, request: api.ReportPlayerRequest, caller: Caller
    ) -> api.ReportPlayerResponse:
        return api.ReportPlayerResponse(report_id=await self.reports.file(caller.id, request))
