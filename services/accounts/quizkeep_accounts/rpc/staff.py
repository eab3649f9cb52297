"""Staff's sign-in, the management of members, and the audit trail."""

from dataclasses import dataclass

from quizkeep.api.accounts.v1 import staff_pb2 as api
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.rpc import validation
from quizkeep_accounts.staff import audit_trail
from quizkeep_accounts.staff.members import Staff
from quizkeep_accounts.staff.staff_sign_in import StaffSignIn


@dataclass(frozen=True)
class StaffSessionService:
    sign_in: StaffSignIn

    async def SignInStaff(self, request: api.SignInStaffRequest, caller: Caller) -> api.SignInStaffResponse:
        session = await self.sign_in.by_email(request.email, request.password, caller.network)
        return api.SignInStaffResponse(session=session)

    async def SetStaffPassword(
        self, request: api.SetStaffPasswordRequest, caller: Caller
    ) -> api.SetStaffPasswordResponse:
        session = await self.sign_in.set_password(request.code, request.new_password, caller.network)
        return api.SetStaffPasswordResponse(session=session)

    async def RefreshStaff(
        self, request: api.RefreshStaffRequest, caller: Caller
    ) -> api.RefreshStaffResponse:
        return api.RefreshStaffResponse(session=await self.sign_in.refresh(request.refresh_token))

    async def SignOutStaff(
        self, request: api.SignOutStaffRequest, caller: Caller
    ) -> api.SignOutStaffResponse:
        await self.sign_in.sign_out(caller)
        return api.SignOutStaffResponse()

    async def ChangeStaffPassword(
        self, request: api.ChangeStaffPasswordRequest, caller: Caller
    ) -> api.ChangeStaffPasswordResponse:
        await self.sign_in.change_password(caller, request.old_password, request.new_password)
        return api.ChangeStaffPasswordResponse()


@dataclass(frozen=True)
class StaffService:
    staff: Staff
    database: Database

    async def CreateStaffMember(
        self, request: api.CreateStaffMemberRequest, caller: Caller
    ) -> api.CreateStaffMemberResponse:
        member, issued = await self.staff.appoint(caller.id, request)
        return api.CreateStaffMemberResponse(
            member=member, code=issued.code, code_expires_at_ms=issued.expires_at_ms
        )

    async def UpdateStaffMember(
        self, request: api.UpdateStaffMemberRequest, caller: Caller
    ) -> api.UpdateStaffMemberResponse:
        staff_id, why = validation.uuid(request.staff_id, "staff_id"), validation.why(request.why)
        disabled = request.disabled if request.HasField("disabled") else None
        member = await self.staff.update(caller.id, staff_id, request.roles, disabled, why)
        return api.UpdateStaffMemberResponse(member=member)

    async def IssueStaffCode(
        self, request: api.IssueStaffCodeRequest, caller: Caller
    ) -> api.IssueStaffCodeResponse:
        issued = await self.staff.issue_code(caller.id, validation.uuid(request.staff_id, "staff_id"))
        return api.IssueStaffCodeResponse(code=issued.code, code_expires_at_ms=issued.expires_at_ms)

    async def ListStaffMembers(
        self, request: api.ListStaffMembersRequest, caller: Caller
    ) -> api.ListStaffMembersResponse:
        return await self.staff.page(request)

    async def ListAuditEntries(
        self, request: api.ListAuditEntriesRequest, caller: Caller
    ) -> api.ListAuditEntriesResponse:
        return await audit_trail.list_entries(self.database, request)
