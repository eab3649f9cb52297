"""Support's calls about cases and verdicts."""

from dataclasses import dataclass

from quizkeep.api.match.v1 import case_pb2 as pb
from quizkeep.api.match.v1 import verdict_pb2
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.rpc import validation
from quizkeep_match.disputes import cases
from quizkeep_match.disputes.case_actions import CaseActions, Complaint
from quizkeep_match.disputes.rulings import LONGEST_WHY
from quizkeep_match.disputes.verdicts import Verdicts


@dataclass(frozen=True)
class CaseService:
    actions: CaseActions
    verdicts: Verdicts

    async def OpenCase(self, request: pb.OpenCaseRequest, caller: Caller) -> pb.OpenCaseResponse:
        complaint = Complaint.of(validation.uuid(request.player_id, "player_id"), request)
        case = await self.actions.open(
            complaint, caller, validation.text(request.why, "why", longest=LONGEST_WHY)
        )
        return pb.OpenCaseResponse(case=cases.as_case(case))

    async def ListCases(self, request: pb.ListCasesRequest, caller: Caller) -> pb.ListCasesResponse:
        found, token = await cases.list_cases(self.actions.database, request)
        return pb.ListCasesResponse(cases=map(cases.as_case, found), next_page_token=token)

    async def ListCaseGroups(
        self, request: pb.ListCaseGroupsRequest, caller: Caller
    ) -> pb.ListCaseGroupsResponse:
        return pb.ListCaseGroupsResponse(groups=await cases.groups(self.actions.database))

    async def GetCase(self, request: pb.GetCaseRequest, caller: Caller) -> pb.GetCaseResponse:
        case = await self.actions.analysed(validation.uuid(request.case_id, "case_id"))
        return pb.GetCaseResponse(
            case=cases.as_case(case),
            notes=await cases.notes(self.actions.database, case["id"]),
            verdict=await self.verdicts.get(case["verdict_id"]) if case["verdict_id"] else None,
        )

    async def AssignCase(self, request: pb.AssignCaseRequest, caller: Caller) -> pb.AssignCaseResponse:
        case_id = validation.uuid(request.case_id, "case_id")
        assignee_id = validation.optional_uuid(request.assignee_id, "assignee_id")
        case = await self.actions.assign(case_id, assignee_id, caller.id)
        return pb.AssignCaseResponse(case=cases.as_case(case))

    async def AddNote(self, request: pb.AddNoteRequest, caller: Caller) -> pb.AddNoteResponse:
        case_id = validation.uuid(request.case_id, "case_id")
        text = validation.text(request.text, "text", longest=2000)
        note = await self.actions.note(case_id, validation.request_id(request.request_id), text, caller.id)
        return pb.AddNoteResponse(note=note)


@dataclass(frozen=True)
class VerdictService:
    verdicts: Verdicts

    async def PreviewVerdict(
        self, request: verdict_pb2.PreviewVerdictRequest, caller: Caller
    ) -> verdict_pb2.PreviewVerdictResponse:
        return verdict_pb2.PreviewVerdictResponse(verdict=await self.verdicts.preview(request, caller.id))

    async def GiveVerdict(
        self, request: verdict_pb2.GiveVerdictRequest, caller: Caller
    ) -> verdict_pb2.GiveVerdictResponse:
        verdict_id = validation.uuid(request.verdict_id, "verdict_id")
        return verdict_pb2.GiveVerdictResponse(verdict=await self.verdicts.give(verdict_id, caller.id))
