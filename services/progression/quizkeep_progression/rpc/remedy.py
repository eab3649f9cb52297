"""Applies the refunds and grants that the verdict of a dispute orders."""

from dataclasses import dataclass

from quizkeep.api.progression.v1.remedy_pb2 import ApplyRemedyRequest, ApplyRemedyResponse
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.rpc import validation
from quizkeep_progression.staff_grants import StaffGrants


@dataclass(frozen=True)
class RemedyService:
    grants: StaffGrants

    async def ApplyRemedy(self, request: ApplyRemedyRequest, caller: Caller) -> ApplyRemedyResponse:
        staff_id = validation.text(request.staff_id, "staff_id", longest=200)
        if request.validate_only:
            if request.HasField("grant_coins"):
                self.grants.check_grant(request.grant_coins.coins)
            return ApplyRemedyResponse()
        match request.WhichOneof("remedy"):
            case "refund_life":
                given, _ = await self.grants.refund_life(request.refund_life, staff_id)
            case "grant_coins":
                given, _ = await self.grants.grant_coins(request.grant_coins, staff_id)
            case _:
                raise validation.invalid("remedy", "must be set")
        return ApplyRemedyResponse(given=given)
