"""The handlers for the queue and for practice."""

from dataclasses import dataclass

from quizkeep.api.game.v1.setup_pb2 import BOT_LEVEL_MEDIUM
from quizkeep.api.matchmaker.v1 import queue_pb2 as api
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.rpc import validation
from quizkeep_matchmaker.admission import Admission
from quizkeep_matchmaker.places.view import PlaceView
from quizkeep_matchmaker.queue.tickets import Tickets
from quizkeep_matchmaker.rpc import table_request
from quizkeep_matchmaker.tables.practice import Practice


@dataclass(frozen=True)
class QueueService:
    tickets: Tickets
    practice: Practice
    admission: Admission
    view: PlaceView

    async def JoinQueue(self, request: api.JoinQueueRequest, caller: Caller) -> api.JoinQueueResponse:
        request_id = validation.request_id(request.request_id)
        wanted = await table_request.table_request(self.admission, caller, request.mode, request.language)
        await self.tickets.join(wanted, request_id, decline_bots=request.decline_bots)
        return api.JoinQueueResponse(place=await self.view.renew_and_get_place(caller.id))

    async def LeaveQueue(self, request: api.LeaveQueueRequest, caller: Caller) -> api.LeaveQueueResponse:
        join_id = request.join_request_id and validation.request_id(
            request.join_request_id, "join_request_id"
        )
        await self.tickets.leave(caller.id, join_id)
        return api.LeaveQueueResponse(place=await self.view.renew_and_get_place(caller.id))

    async def StartPractice(
        self, request: api.StartPracticeRequest, caller: Caller
    ) -> api.StartPracticeResponse:
        request_id = validation.request_id(request.request_id)
        wanted = await table_request.table_request(self.admission, caller, request.mode, request.language)
        await self.practice.start(
            wanted, request_id, table_request.bot_level(request.bot_level) or BOT_LEVEL_MEDIUM
        )
        return api.StartPracticeResponse(place=await self.view.renew_and_get_place(caller.id))
