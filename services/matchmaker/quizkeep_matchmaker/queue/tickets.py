"""Joining and leaving the queue."""

from dataclasses import dataclass
from functools import cached_property, partial

from quizkeep.api.matchmaker.v1.lobby_pb2 import IDLE_REASON_CANCELLED
from quizkeep.runtime.batching import Batcher
from quizkeep_matchmaker.admission import Admission
from quizkeep_matchmaker.places.place import InQueue, TableRequest
from quizkeep_matchmaker.queue.joining import Outcomes, Search, join_all
from quizkeep_matchmaker.store import places, players, requests
from quizkeep_matchmaker.store.transaction import Store


@dataclass(frozen=True)
class Tickets:
    store: Store
    admission: Admission

    async def join(self, request: TableRequest, request_id: str, *, decline_bots: bool) -> None:
        """Give the player a ticket. One who already waits for the same game keeps the ticket that they have."""
        search, outcomes = Search(request, request_id, decline_bots), Outcomes()
        while search not in outcomes:  # A batch takes only one search of each player.
            outcomes = await self._searches.add(search)
        if refusal := outcomes[search]:
            raise refusal

    @cached_property
    def _searches(self) -> Batcher[Search, Outcomes]:
        return Batcher(partial(join_all, self.store, self.admission), pauses=True)

    async def leave(self, player_id: str, request_id: str = "") -> None:
        """Cancel the ticket that this request made or will make. With no request, cancel any ticket."""
        async with self.store.transaction() as tx:
            place = (await players.lock_caller(tx, player_id)).place
            ticket_id = place.ticket_id if isinstance(place, InQueue) else None
            if request_id:
                key = requests.IdempotencyKey(player_id, request_id, None)
                outcome = await requests.outcome(tx, key)
                if outcome is None:
                    await requests.remember(tx, key, "")
                if outcome != ticket_id:
                    return
            if ticket_id:
                await places.free(tx, [player_id], ticket_id, IDLE_REASON_CANCELLED)
