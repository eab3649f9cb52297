"""Where a player is, asked once or watched."""

import time
from dataclasses import dataclass

from quizkeep.api.matchmaker.v1 import lobby_pb2 as api
from quizkeep.runtime.gate import Caller
from quizkeep.runtime.rpc import Stream
from quizkeep_matchmaker.places import view
from quizkeep_matchmaker.places.presence import Watchers
from quizkeep_matchmaker.store.transaction import Foyer

_HEARTBEAT_S = 8


@dataclass(frozen=True)
class LobbyService:
    foyer: Foyer
    watchers: Watchers

    async def GetPlace(self, request: api.GetPlaceRequest, caller: Caller) -> api.GetPlaceResponse:
        place = await view.visit(self.foyer, caller.id)
        return api.GetPlaceResponse(place=place, server_time_ms=self.foyer.clock())

    async def WatchPlace(
        self, request: api.WatchPlaceRequest, caller: Caller, stream: Stream[api.WatchPlaceResponse]
    ) -> None:
        with self.watchers.watching(caller.id), self.foyer.nudges.watch(caller.id) as nudge:
            place = await view.visit(self.foyer, caller.id)
            while True:
                last = request.until_match and bool(place.match.match_id)
                await stream.send(
                    api.WatchPlaceResponse(place=place, server_time_ms=self.foyer.clock(), last=last)
                )
                if last:
                    return
                sent, heartbeat_at = place, time.monotonic() + _HEARTBEAT_S
                while place == sent and (left_s := heartbeat_at - time.monotonic()) > 0:
                    await nudge.wait(left_s)
                    place = await view.place_of(self.foyer, caller.id)
