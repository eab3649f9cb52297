"""The queue, and practice."""

from dataclasses import dataclass

from quizkeep.api.game.v1.setup_pb2 import BOT_LEVEL_MEDIUM
from quizkeep.api.matchmaker.v1 import queue_pb2 as api
from quizkeep.runtime import fields
from quizkeep.runtime.gate import Caller
from quizkeep_matchmaker.places import view
from quizkeep_matchmaker.queue import tickets
from quizkeep_matchmaker.rpc import choices
from quizkeep_matchmaker.store.transaction import Foyer
from quizkeep_matchmaker.tables import practice


@dataclass(frozen=True)
class QueueService:
    foyer: Foyer

    async def JoinQueue(self, request: api.JoinQueueRequest, caller: Caller) -> api.JoinQueueResponse:
        request_id = fields.request_id(request.request_id)
        wish = await choices.wish(self.foyer, request, caller)
        await tickets.join(self.foyer, wish, request_id, decline_bots=request.decline_bots)
        return api.JoinQueueResponse(place=await view.visit(self.foyer, caller.id))

    async def LeaveQueue(self, request: api.LeaveQueueRequest, caller: Caller) -> api.LeaveQueueResponse:
        join_id = request.join_request_id and fields.request_id(request.join_request_id, "join_request_id")
        await tickets.leave(self.foyer, caller.id, join_id)
        return api.LeaveQueueResponse(place=await view.visit(self.foyer, caller.id))

    async def StartPractice(
        self, request: api.StartPracticeRequest, caller: Caller
    ) -> api.StartPracticeResponse:
        request_id = fields.request_id(request.request_id)
        wish = await choices.wish(self.foyer, request, caller)
        await practice.start(
            self.foyer, wish, request_id, choices.bot_level(request.bot_level) or BOT_LEVEL_MEDIUM
        )
        return api.StartPracticeResponse(place=await view.visit(self.foyer, caller.id))
