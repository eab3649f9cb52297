"""A player's calls to open and list their own disputes."""

from dataclasses import dataclass

from quizkeep.api.match.v1 import dispute_pb2 as pb
from quizkeep.api.match.v1.case_pb2 import CASE_SHELF_ALL, ListCasesRequest
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep_match.disputes import cases
from quizkeep_match.disputes.case_actions import CaseActions, Complaint, has_too_many_open


@dataclass(frozen=True)
class DisputeService:
    actions: CaseActions

    async def OpenDispute(self, request: pb.OpenDisputeRequest, caller: Caller) -> pb.OpenDisputeResponse:
        case = await self.actions.open(Complaint.of(caller.id, request), caller)
        return pb.OpenDisputeResponse(dispute=cases.as_dispute(case))

    async def ListDisputes(self, request: pb.ListDisputesRequest, caller: Caller) -> pb.ListDisputesResponse:
        own = ListCasesRequest(
            shelf=CASE_SHELF_ALL,
            player_id=caller.id,
            match_id=request.match_id,
            page_size=request.page_size,
            page_token=request.page_token,
        )
        found, token = await cases.list_cases(self.actions.database, own)
        return pb.ListDisputesResponse(
            disputes=map(cases.as_dispute, found),
            next_page_token=token,
            too_many_open=await has_too_many_open(self.actions.database, caller.id),
        )
