"""Staff calls made to one chosen replica of the match service."""

from quizkeep.api.common.v1.access_pb2 import ROLE_OPERATOR
from quizkeep.api.match.v1.inspection_pb2 import AbortMatchRequest, InspectMatchRequest
from quizkeep.api.match.v1.inspection_pb2_grpc import InspectionServiceStub
from quizkeep.client.channel import open_channel


def channel(stack, replica, role=ROLE_OPERATOR, staff_id=None):
    return open_channel(f"http://{address_of(stack, replica)}", stack.token(role, staff_id))


async def inspect(stack, match_id, replica, **caller):
    async with channel(stack, replica, **caller) as to_replica:
        return await InspectionServiceStub(to_replica).InspectMatch(InspectMatchRequest(match_id=match_id))


async def abort(stack, match_id, replica, why="Stuck.", **caller):
    async with channel(stack, replica, **caller) as to_replica:
        return await InspectionServiceStub(to_replica).AbortMatch(
            AbortMatchRequest(match_id=match_id, why=why)
        )


async def is_owned_by(stack, match_id, replica):
    owner = (await inspect(stack, match_id, replica)).owner
    return owner.responding and owner.address == address_of(stack, replica)


def address_of(stack, replica):
    return f"127.0.0.1:{stack.process('match', replica).port}"


def replica_at(stack, address):
    return next(replica for replica in (1, 2) if address == address_of(stack, replica))
