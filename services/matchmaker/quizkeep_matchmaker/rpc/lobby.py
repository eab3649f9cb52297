"""The handlers that tell a player their place, once or as a stream."""

import time
from dataclasses import dataclass

from quizkeep.api.matchmaker.v1 import lobby_pb2 as api
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.bus.broadcast import Wakeups
from quizkeep.runtime.clock import Clock
from quizkeep.runtime.rpc.binding import Stream
from quizkeep_matchmaker.places.presence import Watchers
from quizkeep_matchmaker.places.view import PlaceView
from quizkeep_matchmaker.policy import in_ms
from quizkeep_matchmaker.tables import abandonment

_HEARTBEAT_S = 8


@dataclass(frozen=True)
class LobbyService:
    view: PlaceView
    watchers: Watchers
    wakeups: Wakeups
    clock: Clock

    async def GetPlace(self, request: api.GetPlaceRequest, caller: Caller) -> api.GetPlaceResponse:
        place = await self.view.renew_and_get_place(caller.id)
        response = api.GetPlaceResponse(place=place, server_time_ms=self.clock())
        if place.HasField("match"):
            wait_s = await abandonment.next_cool_down_s(self.view.store, caller.id, place.match.origin)
            response.leaving_cool_down_ms = in_ms(wait_s)
        return response

    async def WatchPlace(
        self, request: api.WatchPlaceRequest, caller: Caller, stream: Stream[api.WatchPlaceResponse]
    ) -> None:
        with self.watchers.watching(caller.id), self.wakeups.watch(caller.id) as wakeup:
            place = await self.view.renew_and_get_place(caller.id)
            while True:
                last = request.until_match and bool(place.match.match_id)
                await stream.send(api.WatchPlaceResponse(place=place, server_time_ms=self.clock(), last=last))
                if last:
                    return
                sent, heartbeat_at = place, time.monotonic() + _HEARTBEAT_S
                while place == sent and (left_s := heartbeat_at - time.monotonic()) > 0:
                    await wakeup.wait(left_s)
                    place = await self.view.get_place(caller.id)
