"""Playing a finished table again, through a room that its first taker opens."""

from asyncpg import Record

from quizkeep.api.common.v1.reason_pb2 import REASON_NO_REMATCH
from quizkeep.api.game.v1.setup_pb2 import ORIGIN_ROOM
from quizkeep.refusals import Refused
from quizkeep.runtime.database import Connection
from quizkeep.runtime.gate import Caller
from quizkeep_matchmaker.admission import Admitted
from quizkeep_matchmaker.rooms import actions
from quizkeep_matchmaker.rooms import room as seating
from quizkeep_matchmaker.rooms.room import Seating
from quizkeep_matchmaker.store import locks, places
from quizkeep_matchmaker.store.places import Wish
from quizkeep_matchmaker.store.transaction import Foyer
from quizkeep_matchmaker.tables import abandonment


async def accept(foyer: Foyer, caller: Caller, match_id: str) -> None:
    async with foyer.database.transaction() as db:
        if not (offer := await _lock_offer(foyer, db, caller.id, match_id)):
            return
    table, _, player = offer
    admitted = await foyer.admission.admit(player, table["mode"], ORIGIN_ROOM, table["languages"])
    async with foyer.database.transaction() as db:
        if offer := await _lock_offer(foyer, db, caller.id, match_id):
            table, room, _ = offer
            wish = Wish(caller, table["mode"], table["language"])
            if room:
                await _join(foyer, db, wish, admitted, room)
            else:
                await _open(foyer, db, wish, admitted, table)


async def decline(foyer: Foyer, player_id: str, match_id: str) -> None:
    await foyer.database.execute(
        "UPDATE players SET rematch_of = NULL WHERE player_id = $1 AND rematch_of = $2", player_id, match_id
    )
    foyer.nudges.send(player_id)


async def _lock_offer(
    foyer: Foyer, db: Connection, player_id: str, match_id: str
) -> tuple[Record, Seating | None, Record] | None:
    """The finished table, its rematch's room and the player; None if the player has accepted already."""
    await locks.take(db, table=match_id)
    table = await db.fetchrow(
        "SELECT tables.*, language, array(SELECT language FROM seats WHERE match_id = $1) AS languages"
        " FROM tables JOIN seats USING (match_id) WHERE match_id = $1 AND player_id = $2",
        match_id,
        player_id,
    )
    if not table:
        raise _no_rematch()
    code = table["rematch_code"]
    room = await seating.lock(db, code, player_id) if code else None
    player = await places.lock(foyer, db, player_id)
    if code and code in (player["room_code"], player["came_from"]):
        return None
    places.require_idle(player)
    room_is_gone = code and not (room and room.rematch_of == match_id)
    if player["rematch_of"] != match_id or table["rematch_until_ms"] <= foyer.clock() or room_is_gone:
        raise _no_rematch()
    await abandonment.require_within_limit(foyer, db, player_id)
    return table, room, player


async def _open(foyer: Foyer, db: Connection, wish: Wish, admitted: Admitted, table: Record) -> None:
    code = await actions.create(foyer, db, wish, table["bot_levels"], table["match_id"])
    await db.execute("UPDATE tables SET rematch_code = $2 WHERE match_id = $1", table["match_id"], code)
    seat = table["bot_levels"].index(0)
    await places.take(
        foyer, db, wish, room_code=code, room_seat=seat, castle_id=admitted.castle_id, confirmed=True
    )
    await seating.stir(foyer, db, seating.as_guest(await seating.read(db, code), wish.caller.id))
    await seating.start_if_agreed(foyer, db, code)


async def _join(foyer: Foyer, db: Connection, wish: Wish, admitted: Admitted, room: Seating) -> None:
    room.require_welcome(wish.caller.id, admitted.blocked_ids)
    seat = room.free_seat()
    await places.take(
        foyer, db, wish, room_code=room.code, room_seat=seat, castle_id=admitted.castle_id, confirmed=True
    )
    await db.execute(
        "DELETE FROM invitations WHERE room_code = $1 AND player_id = $2", room.code, wish.caller.id
    )
    if room.same_table:  # It is the table that the others agreed to, so their confirmations stand.
        await seating.stir(foyer, db, room)
        await seating.start_if_agreed(foyer, db, room.code)
    else:
        await seating.reseat(foyer, db, room)


def _no_rematch() -> Refused:
    return Refused(REASON_NO_REMATCH, "No rematch of that match is on offer.")
