"""The server's notice, and the operators' calls that set it."""

from dataclasses import dataclass

from quizkeep.api.accounts.v1 import server_pb2 as api
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep_accounts.server_info import Notice


@dataclass(frozen=True)
class ServerService:
    notice: Notice

    async def GetServerInfo(
        self, request: api.GetServerInfoRequest, caller: Caller
    ) -> api.GetServerInfoResponse:
        return await self.notice.server_info()


@dataclass(frozen=True)
class MaintenanceService:
    notice: Notice

    async def SetMaintenance(
        self, request: api.SetMaintenanceRequest, caller: Caller
    ) -> api.SetMaintenanceResponse:
        return api.SetMaintenanceResponse(maintenance=await self.notice.set_maintenance(caller.id, request))

    async def EndMaintenance(
        self, request: api.EndMaintenanceRequest, caller: Caller
    ) -> api.EndMaintenanceResponse:
        await self.notice.end_maintenance(caller.id)
        return api.EndMaintenanceResponse()

    async def SetMinClientVersion(
        self, request: api.SetMinClientVersionRequest, caller: Caller
    ) -> api.SetMinClientVersionResponse:
        await self.notice.set_min_client_version(caller.id, request.version)
        return api.SetMinClientVersionResponse()
