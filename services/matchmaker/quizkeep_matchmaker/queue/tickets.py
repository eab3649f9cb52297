"""Joining and leaving the queue."""

import uuid

from asyncpg import Record

from quizkeep.api.game.v1.setup_pb2 import ORIGIN_QUEUE
from quizkeep.api.matchmaker.v1.lobby_pb2 import IDLE_REASON_CANCELLED
from quizkeep.runtime.database import Connection
from quizkeep_matchmaker.store import places
from quizkeep_matchmaker.store.places import Wish
from quizkeep_matchmaker.store.requests import Request
from quizkeep_matchmaker.store.transaction import Foyer
from quizkeep_matchmaker.tables import abandonment


async def join(foyer: Foyer, wish: Wish, request_id: str, *, decline_bots: bool) -> None:
    request = Request(wish.caller.id, request_id, f"queue {wish.mode} {wish.language} {decline_bots}")

    async def in_need_of_ticket(db: Connection) -> Record | None:
        player = await places.lock(foyer, db, wish.caller.id)
        if await request.outcome(db) is not None:
            return None
        held = player["mode"], player["language"], player["decline_bots"]
        if player["ticket_id"] and held == (wish.mode, wish.language, decline_bots):
            await request.remember(db, player["ticket_id"], foyer.clock())
            return None
        places.require_idle(player)
        if player["cool_down_until_ms"] > foyer.clock():
            raise abandonment.cooling_down(player["cool_down_until_ms"], foyer.clock())
        await abandonment.require_within_limit(foyer, db, wish.caller.id)
        return player

    async with foyer.database.transaction() as db:
        if not (player := await in_need_of_ticket(db)):
            return
    admitted = await foyer.admission.admit(player, wish.mode, ORIGIN_QUEUE, [wish.language])
    async with foyer.database.transaction() as db:
        if await in_need_of_ticket(db):
            ticket_id = str(uuid.uuid4())
            await places.take(
                foyer, db, wish, ticket_id=ticket_id, decline_bots=decline_bots, **admitted._asdict()
            )
            await request.remember(db, ticket_id, foyer.clock())


async def leave(foyer: Foyer, player_id: str, request_id: str = "") -> None:
    """Cancel the ticket that this request made or will make; with no request, whichever the player holds."""
    async with foyer.database.transaction() as db:
        ticket_id = (await places.lock(foyer, db, player_id))["ticket_id"]
        if request_id:
            request = Request(player_id, request_id, None)
            outcome = await request.outcome(db)
            if outcome is None:
                await request.remember(db, "", foyer.clock())
            if outcome != ticket_id:
                return
        if ticket_id:
            await places.free(foyer, db, [player_id], [ticket_id], IDLE_REASON_CANCELLED)
