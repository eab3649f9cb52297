"""A player's past matches, and the stream that waits for a match's payout."""

import time
from dataclasses import dataclass
from functools import cached_property, partial

from quizkeep.api.common.v1.reason_pb2 import REASON_NOT_YOUR_MATCH
from quizkeep.api.progression.v1 import history_pb2 as api
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.batching import Batcher
from quizkeep.runtime.bus.broadcast import Wakeups
from quizkeep.runtime.rpc import validation
from quizkeep.runtime.rpc.binding import Stream
from quizkeep_progression.paging import page_of_matches
from quizkeep_progression.player_access import Players
from quizkeep_progression.store import entries, history
from quizkeep_progression.store.seats import SeatKey

HEARTBEAT_S = 10
WATCH_TIMEOUT_S = 600


@dataclass(frozen=True)
class HistoryService:
    players: Players
    wakeups: Wakeups

    async def ListMatches(self, request: api.ListMatchesRequest, caller: Caller) -> api.ListMatchesResponse:
        matches, token = await page_of_matches(self.players, caller.id, request)
        return api.ListMatchesResponse(matches=matches, next_page_token=token)

    async def WatchEarnings(
        self, request: api.WatchEarningsRequest, caller: Caller, stream: Stream[api.WatchEarningsResponse]
    ) -> None:
        match_id = validation.uuid(request.match_id, "match_id")
        pending = api.PlayedMatch(match_id=match_id, outcome=api.MATCH_OUTCOME_PENDING)
        deadline = time.monotonic() + WATCH_TIMEOUT_S
        with self.wakeups.watch(match_id) as wakeup:
            while time.monotonic() < deadline:
                if earnings := await self._earnings(caller.id, match_id):
                    await stream.send(earnings)
                    return
                await stream.send(api.WatchEarningsResponse(match=pending))
                await wakeup.wait(HEARTBEAT_S)

    @cached_property
    def _reads(self) -> Batcher[SeatKey, dict[SeatKey, history.Earnings]]:
        """The streams that one payout wakes all read at the same moment, so they share a statement."""
        return Batcher(partial(history.earnings, self.players.database))

    async def _earnings(self, player_id: str, match_id: str) -> api.WatchEarningsResponse | None:
        seat = player_id, match_id
        if not (earnings := (await self._reads.add(seat)).get(seat)):
            return None
        match, rows = earnings
        if match is None:
            raise Refused(REASON_NOT_YOUR_MATCH, "You had no seat in this match.")
        return api.WatchEarningsResponse(
            match=match,
            entries=[entries.entry_of(row, self.players.config) for row in rows],
            progress=(await self.players.read(player_id)).progress(),
        )
