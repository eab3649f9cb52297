"""Support's calls about players."""

from dataclasses import dataclass

from quizkeep.api.accounts.v1 import moderation_pb2 as api
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.rpc import validation
from quizkeep_accounts.moderation.actions import Moderation
from quizkeep_accounts.moderation.reports import Reports
from quizkeep_accounts.player_data import PlayerData


@dataclass(frozen=True)
class ModerationService:
    moderation: Moderation
    reports: Reports
    player_data: PlayerData

    async def FindPlayers(self, request: api.FindPlayersRequest, caller: Caller) -> api.FindPlayersResponse:
        return await self.moderation.find(request)

    async def GetPlayer(self, request: api.GetPlayerRequest, caller: Caller) -> api.GetPlayerResponse:
        return api.GetPlayerResponse(
            player=await self.moderation.get_player(validation.uuid(request.player_id, "player_id"))
        )

    async def ResetName(self, request: api.ResetNameRequest, caller: Caller) -> api.ResetNameResponse:
        player = await self.moderation.reset_name(
            caller.id, validation.uuid(request.player_id, "player_id"), validation.why(request.why)
        )
        return api.ResetNameResponse(player=player)

    async def BanPlayer(self, request: api.BanPlayerRequest, caller: Caller) -> api.BanPlayerResponse:
        player_id, why = validation.uuid(request.player_id, "player_id"), validation.why(request.why)
        player = await self.moderation.ban(caller.id, player_id, request.until_ms, why)
        return api.BanPlayerResponse(player=player)

    async def LiftBan(self, request: api.LiftBanRequest, caller: Caller) -> api.LiftBanResponse:
        player = await self.moderation.lift_ban(
            caller.id, validation.uuid(request.player_id, "player_id"), validation.why(request.why)
        )
        return api.LiftBanResponse(player=player)

    async def IssueRecoveryCode(
        self, request: api.IssueRecoveryCodeRequest, caller: Caller
    ) -> api.IssueRecoveryCodeResponse:
        player_id, why = validation.uuid(request.player_id, "player_id"), validation.why(request.why)
        issued = await self.moderation.issue_recovery_code(caller.id, player_id, why)
        return api.IssueRecoveryCodeResponse(code=issued.code, expires_at_ms=issued.expires_at_ms)

    async def ExportPlayerAccount(
        self, request: api.ExportPlayerAccountRequest, caller: Caller
    ) -> api.ExportPlayerAccountResponse:
        export = await self.player_data.export_for(
            caller.id, validation.uuid(request.player_id, "player_id"), validation.why(request.why)
        )
        return api.ExportPlayerAccountResponse(json=export)

    async def ErasePlayer(self, request: api.ErasePlayerRequest, caller: Caller) -> api.ErasePlayerResponse:
        await self.player_data.erase_for(
            caller.id, validation.uuid(request.player_id, "player_id"), validation.why(request.why)
        )
        return api.ErasePlayerResponse()

    async def ListPlayerReports(
        self, request: api.ListPlayerReportsRequest, caller: Caller
    ) -> api.ListPlayerReportsResponse:
        return await self.reports.page(request)

    async def ClosePlayerReport(
        self, request: api.ClosePlayerReportRequest, caller: Caller
    ) -> api.ClosePlayerReportResponse:
        report_id, why = validation.uuid(request.report_id, "report_id"), validation.why(request.why)
        report = await self.reports.close(caller.id, report_id, request.upheld, why)
        return api.ClosePlayerReportResponse(report=report)
