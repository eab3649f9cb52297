"""A room's seats as they stand, and the changes to them. Change a room only while it is locked."""

from dataclasses import dataclass

from asyncpg import Record

from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.api.game.v1.setup_pb2 import ORIGIN_ROOM, BotLevel, Mode, Seat
from quizkeep.api.matchmaker.v1.lobby_pb2 import IdleReason
from quizkeep.refusals import Refused
from quizkeep.runtime.database import Connection, Database
from quizkeep_matchmaker.store import locks, places
from quizkeep_matchmaker.store.transaction import Foyer
from quizkeep_matchmaker.tables import seating as tables


@dataclass(frozen=True)
class Seating:
    code: str
    mode: Mode.ValueType
    host_id: str
    bot_levels: list[BotLevel.ValueType]
    removed_ids: list[str]
    seating: int
    rematch_of: str | None
    same_table: bool
    expires_at_ms: int
    invited_ids: list[str]
    humans: dict[str, Record]
    """Their places, by player, in the order in which they came."""

    @property
    def free_seats(self) -> list[int]:
        taken = {human["room_seat"] for human in self.humans.values()}
        return [seat for seat, bot in enumerate(self.bot_levels) if not bot and seat not in taken]

    @property
    def languages(self) -> list[str]:
        return [human["language"] for human in self.humans.values()]

    def free_seat(self) -> int:
        if not self.free_seats:
            raise Refused(reasons.REASON_ROOM_FULL, "The room is full.")
        return self.free_seats[0]

    def require_welcome(self, player_id: str, blocked_ids: list[str]) -> None:
        # One refusal for both, so that a player cannot learn who has blocked them.
        if player_id in self.removed_ids or self.humans.keys() & blocked_ids:
            raise Refused(reasons.REASON_NOT_WELCOME, "This table is closed to that player.")


async def read(db: Connection | Database, code: str) -> Seating | None:
    """One statement, so that what it returns was true at one moment. A room always has a human."""
    rows = await db.fetch(
        "SELECT code, rooms.mode, host_id, bot_levels, removed_ids, seating, rematch_of, same_table, expires_at_ms,"
        " array(SELECT player_id FROM invitations WHERE room_code = $1 AND NOT declined ORDER BY sent_at_ms),"
        " player_id, room_seat, language, castle_id, confirmed, present_until_ms"
        " FROM rooms JOIN places ON room_code = code WHERE code = $1 ORDER BY since_ms, room_seat",
        code,
    )
    if not rows:
        return None
    return Seating(*rows[0][:10], humans={row["player_id"]: row for row in rows})  # type: ignore[misc]


async def lock(db: Connection, code: str, *player_ids: str) -> Seating | None:
    """Lock the room, everyone in it, and these players, who may be outside it."""
    await locks.take(db, rooms=[code], players=player_ids)
    return await read(db, code)


def as_guest(room: Seating | None, player_id: str) -> Seating:
    if not room or player_id not in room.humans:
        raise Refused(reasons.REASON_NOT_IN_ROOM, "You have no seat in that room.")
    return room


def as_host(room: Seating | None, player_id: str) -> Seating:
    room = as_guest(room, player_id)
    if room.host_id != player_id:
        raise Refused(reasons.REASON_NOT_HOST, "Only the host may do that.")
    return room


async def stir(foyer: Foyer, db: Connection, room: Seating) -> None:
    """Something happened: keep the room open, and wake all who can see it."""
    await db.execute(
        "UPDATE rooms SET expires_at_ms = $2 WHERE code = $1",
        room.code,
        foyer.after(foyer.policy.room_idle_s),
    )
    offered = await db.fetchval(
        "SELECT array(SELECT player_id FROM seats WHERE match_id = $1)", room.rematch_of
    )
    foyer.nudges.after_commit(db, *{*room.humans, *room.invited_ids, *offered})


async def reseat(foyer: Foyer, db: Connection, room: Seating) -> None:
    """The seats have changed, so nobody has agreed to them."""
    await db.execute(
        "UPDATE rooms SET seating = seating + 1, waiting = false, same_table = false WHERE code = $1",
        room.code,
    )
    await db.execute("UPDATE places SET confirmed = false WHERE room_code = $1 AND confirmed", room.code)
    await stir(foyer, db, room)


async def unseat(
    foyer: Foyer, db: Connection, room: Seating, player_id: str, reason: IdleReason.ValueType
) -> None:
    staying = [human for human in room.humans if human != player_id]
    if not staying:
        await close(foyer, db, room, reason)
        return
    await places.free(foyer, db, [player_id], [room.code], reason)
    if room.host_id == player_id:
        await db.execute("UPDATE rooms SET host_id = $2 WHERE code = $1", room.code, staying[0])
    await db.execute(
        "DELETE FROM invitations WHERE room_code = $1 AND from_player_id = $2 AND NOT declined",
        room.code,
        player_id,
    )
    await reseat(foyer, db, room)


async def close(foyer: Foyer, db: Connection, room: Seating, reason: IdleReason.ValueType) -> None:
    await places.free(foyer, db, list(room.humans), [room.code], reason)
    await _delete(foyer, db, room)


async def start_if_agreed(foyer: Foyer, db: Connection, code: str) -> None:
    room = await lock(db, code)
    if not room or room.free_seats or not all(human["confirmed"] for human in room.humans.values()):
        return
    if not await tables.vacancies(foyer, db):
        await db.execute("UPDATE rooms SET waiting = true WHERE code = $1", code)
        return
    humans = [
        Seat(player_id=player_id, language=human["language"], castle_id=human["castle_id"])
        for player_id, human in room.humans.items()
    ]
    bots = [level for level in room.bot_levels if level]
    await tables.seat(foyer, db, tables.new_table(room.mode, ORIGIN_ROOM, humans, bots), code)
    await _delete(foyer, db, room)


async def start_waiting(foyer: Foyer) -> None:
    """Seat the rooms that agreed during an overload."""
    waiting = await foyer.database.fetch(
        "SELECT code FROM rooms WHERE waiting ORDER BY expires_at_ms LIMIT $1",
        await tables.vacancies(foyer, foyer.database),
    )
    if waiting and not await foyer.admission.in_maintenance():
        for room in waiting:
            async with foyer.database.transaction() as db:
                await start_if_agreed(foyer, db, room["code"])


async def _delete(foyer: Foyer, db: Connection, room: Seating) -> None:
    await stir(foyer, db, room)
    await db.execute("DELETE FROM rooms WHERE code = $1", room.code)
