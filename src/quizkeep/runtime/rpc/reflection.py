"""gRPC's reflection. It needs no token, so its streams and its speed are bounded for all callers together."""

from collections.abc import AsyncIterator
from typing import Any

from grpc_reflection.v1alpha import reflection

from quizkeep import proto_registry
from quizkeep.api.common.v1.reason_pb2 import REASON_TOO_MANY_STREAMS
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.authorizer import ADDRESS_HEADER
from quizkeep.runtime.auth.costly_calls import CostlyWork
from quizkeep.runtime.rpc.binding import refuse

MOST_STREAMS = 32
_COST_OF_AN_ANSWER = 10


class Reflection:
    """Lists this process's services, or all that the gateway routes when the call comes through the gateway."""

    def __init__(self, own: list[str], costly_work: CostlyWork) -> None:
        servicer: Any = reflection.aio.ReflectionServicer
        self._own = servicer(own)
        self._public = servicer([service.full_name for service in proto_registry.public_services()])
        self._costly_work = costly_work
        self._streams = 0

    async def ServerReflectionInfo(self, requests: Any, context: Any) -> None:
        if self._streams >= MOST_STREAMS:
            await refuse(context, Refused(REASON_TOO_MANY_STREAMS, "Too many clients are using reflection."))
        servicer = self._public if ADDRESS_HEADER in dict(context.invocation_metadata()) else self._own
        self._streams += 1
        try:
            async for response in servicer.ServerReflectionInfo(self._paced(requests), context):
                await context.write(response)
        finally:
            self._streams -= 1

    async def _paced(self, requests: Any) -> AsyncIterator[Any]:
        async for request in requests:
            await self._costly_work.wait_to_start("reflection", _COST_OF_AN_ANSWER)
            yield request
