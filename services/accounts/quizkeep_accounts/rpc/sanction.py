"""Applies the bans that verdicts order, and tells the match service when a player was banned."""

from dataclasses import dataclass

from quizkeep.api.accounts.v1 import sanction_pb2 as api
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.rpc import validation
from quizkeep_accounts.moderation.actions import Moderation


@dataclass(frozen=True)
class SanctionService:
    moderation: Moderation

    async def ApplyBan(self, request: api.ApplyBanRequest, caller: Caller) -> api.ApplyBanResponse:
        staff_id, ban = validation.uuid(request.staff_id, "staff_id"), request.ban
        player_id, why = validation.uuid(ban.player_id, "ban.player_id"), validation.why(ban.why)
        player = await self.moderation.ban(staff_id, player_id, ban.until_ms, why, may_shorten=False)
        return api.ApplyBanResponse(longer_ban_stands=player.ban.until_ms > ban.until_ms)

    async def ListBanTimes(
        self, request: api.ListBanTimesRequest, caller: Caller
    ) -> api.ListBanTimesResponse:
        player_id = validation.uuid(request.player_id, "player_id")
        times = await self.moderation.ban_times(player_id, request.since_ms, request.until_ms)
        return api.ListBanTimesResponse(banned_at_ms=times)
