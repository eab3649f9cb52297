"""The server's public information, and the operators' calls that change it."""

from dataclasses import dataclass

from quizkeep.api.accounts.v1 import server_pb2 as api
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep_accounts.server_info import ServerInfo


@dataclass(frozen=True)
class ServerService:
    server_info: ServerInfo

    async def GetServerInfo(
        self, request: api.GetServerInfoRequest, caller: Caller
    ) -> api.GetServerInfoResponse:
        return await self.server_info.get()


@dataclass(frozen=True)
class MaintenanceService:
    server_info: ServerInfo

    async def SetMaintenance(
        self, request: api.SetMaintenanceRequest, caller: Caller
    ) -> api.SetMaintenanceResponse:
        return api.SetMaintenanceResponse(
            maintenance=await self.server_info.set_maintenance(caller.id, request)
        )

    async def EndMaintenance(
        self, request: api.EndMaintenanceRequest, caller: Caller
    ) -> api.EndMaintenanceResponse:
        await self.server_info.end_maintenance(caller.id)
        return api.EndMaintenanceResponse()

    async def SetMinClientVersion(
        self, request: api.SetMinClientVersionRequest, caller: Caller
    ) -> api.SetMinClientVersionResponse:
        await self.server_info.set_min_client_version(caller.id, request.version)
        return api.SetMinClientVersionResponse()
