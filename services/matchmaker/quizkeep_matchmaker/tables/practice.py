"""A table of one human and bots."""

import uuid

from asyncpg import Record

from quizkeep.api.game.v1.setup_pb2 import ORIGIN_PRACTICE, BotLevel, Seat
from quizkeep.rules import seat_count
from quizkeep.runtime.database import Connection
from quizkeep.runtime.faults import try_again
from quizkeep_matchmaker.store import places
from quizkeep_matchmaker.store.places import Wish
from quizkeep_matchmaker.store.requests import Request
from quizkeep_matchmaker.store.transaction import Foyer
from quizkeep_matchmaker.tables import abandonment, seating


async def start(foyer: Foyer, wish: Wish, request_id: str, level: BotLevel.ValueType) -> None:
    request = Request(wish.caller.id, request_id, f"practice {wish.mode} {wish.language} {level}")

    async def in_need_of_table(db: Connection) -> Record | None:
        player = await places.lock(foyer, db, wish.caller.id)
        if await request.outcome(db) is not None:
            return None
        places.require_idle(player)
        await abandonment.require_within_limit(foyer, db, wish.caller.id)
        if not await seating.vacancies(foyer, db):
            raise try_again()
        return player

    async with foyer.database.transaction() as db:
        if not (player := await in_need_of_table(db)):
            return
    admitted = await foyer.admission.admit(player, wish.mode, ORIGIN_PRACTICE, [wish.language])
    human = Seat(player_id=wish.caller.id, language=wish.language, castle_id=admitted.castle_id)
    table = seating.new_table(wish.mode, ORIGIN_PRACTICE, [human], [level] * (seat_count(wish.mode) - 1))
    async with foyer.database.transaction() as db:
        if await in_need_of_table(db):
            # A ticket that is seated in the transaction that makes it, and so is never seen.
            await places.take(foyer, db, wish, ticket_id=str(uuid.uuid4()))
            await seating.seat(foyer, db, table)
            await request.remember(db, table.match_id, foyer.clock())
