"""Joining and leaving the queue."""

import uuid
from dataclasses import dataclass

from quizkeep.api.game.v1.setup_pb2 import ORIGIN_QUEUE
from quizkeep.api.matchmaker.v1.lobby_pb2 import IDLE_REASON_CANCELLED
from quizkeep_matchmaker.admission import Admission
from quizkeep_matchmaker.places.place import Admitted, InQueue, Player, TableRequest
from quizkeep_matchmaker.store import places, players, requests
from quizkeep_matchmaker.store.transaction import Store, Transaction
from quizkeep_matchmaker.tables import abandonment
from quizkeep_matchmaker.tables.seating import seat_players


@dataclass(frozen=True)
class Tickets:
    store: Store
    admission: Admission

    async def join(self, request: TableRequest, request_id: str, *, decline_bots: bool) -> None:
        """Give the player a ticket. One who already waits for the same game keeps the ticket that they have."""
        player_id, _, mode, language = request
        key = requests.IdempotencyKey(player_id, request_id, f"queue {mode} {language} {decline_bots}")

        async def check(tx: Transaction) -> Player | None:
            player = await players.lock_caller(tx, player_id)
            if await requests.outcome(tx, key) is not None:
                return None
            match player.place:
                case InQueue(ticket_id, request.mode, request.language) as held if (
                    held.decline_bots == decline_bots
                ):
                    await requests.remember(tx, key, ticket_id)
                    return None
            player.require_idle()
            abandonment.require_cooled_down(player.cool_down_until_ms, self.store.clock())
            await abandonment.require_within_limit(tx, player_id)
            return player

        async def ask(player: Player) -> Admitted:
            return await self.admission.admit(player, mode, ORIGIN_QUEUE, [language])

        async def seat(tx: Transaction, _: Player, admitted: Admitted) -> None:
            ticket_id = str(uuid.uuid4())
            await places.take(
                tx, request, ticket_id=ticket_id, decline_bots=decline_bots, **admitted._asdict()
            )
            await requests.remember(tx, key, ticket_id)

        await seat_players(self.store, check, ask, seat)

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
                await places.free(tx, [player_id], [ticket_id], IDLE_REASON_CANCELLED)
