"""What players do with a room."""

from collections.abc import Sequence

from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.api.game.v1.setup_pb2 import ORIGIN_ROOM, BotLevel
from quizkeep.api.matchmaker.v1.lobby_pb2 import IDLE_REASON_CANCELLED, IDLE_REASON_REMOVED
from quizkeep.refusals import Refused
from quizkeep.rules import seat_count
from quizkeep.runtime import fields
from quizkeep.runtime.database import Connection
from quizkeep.runtime.faults import try_again
from quizkeep.runtime.gate import Caller
from quizkeep_matchmaker.rooms import codes
from quizkeep_matchmaker.rooms import room as seating
from quizkeep_matchmaker.store import places
from quizkeep_matchmaker.store.places import Wish
from quizkeep_matchmaker.store.requests import Request
from quizkeep_matchmaker.store.transaction import Foyer
from quizkeep_matchmaker.tables import abandonment

MOST_REMOVED = 100
"""A room keeps out this many of the guests whom its host removed last."""


async def open_new(foyer: Foyer, wish: Wish, request_id: str) -> str:
    """Returns the room's code."""
    request = Request(wish.caller.id, request_id, f"room {wish.mode} {wish.language}")
    async with foyer.database.transaction() as db:
        player = await places.lock(foyer, db, wish.caller.id)
        if (code := await request.outcome(db)) is not None:
            return code
        places.require_idle(player)
    await foyer.admission.check_playable(wish.mode, [wish.language])
    async with foyer.database.transaction() as db:
        player = await places.lock(foyer, db, wish.caller.id)
        if (code := await request.outcome(db)) is None:
            places.require_idle(player)
            code = await create(foyer, db, wish, [0] * seat_count(wish.mode))
            await places.take(foyer, db, wish, room_code=code, room_seat=0)
            await request.remember(db, code, foyer.clock())
        return code


async def create(
    foyer: Foyer, db: Connection, host: Wish, bot_levels: Sequence[int], rematch_of: str | None = None
) -> str:
    """The host must be seated in the same transaction."""
    code: str | None = None
    while code is None:
        code = await db.fetchval(
            "INSERT INTO rooms (code, mode, host_id, bot_levels, rematch_of, same_table, expires_at_ms)"
            " VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (code) DO NOTHING RETURNING code",
            codes.new(),
            host.mode,
            host.caller.id,
            bot_levels,
            rematch_of,
            rematch_of is not None,
            foyer.after(foyer.policy.room_idle_s),
        )
    return code


async def join(foyer: Foyer, caller: Caller, code: str, language: str) -> None:
    found = await codes.look_up(foyer, caller, code)
    language = await foyer.admission.serving_language(found.mode, language)
    relations = await foyer.admission.relations(caller.id)
    async with foyer.database.transaction() as db:
        if not (room := await seating.lock(db, code, caller.id)):
            raise codes.not_found()
        player = await places.lock(foyer, db, caller.id)
        if caller.id not in room.humans:
            places.require_idle(player)
            room.require_welcome(caller.id, list(relations.blocked_ids))
            wish = Wish(caller, room.mode, language)
            await places.take(foyer, db, wish, room_code=code, room_seat=room.free_seat())
            await db.execute(
                "DELETE FROM invitations WHERE room_code = $1 AND player_id = $2", code, caller.id
            )
        elif player["language"] != language:
            await db.execute("UPDATE places SET language = $2 WHERE player_id = $1", caller.id, language)
        else:
            return
        await seating.reseat(foyer, db, room)


async def leave(foyer: Foyer, player_id: str, code: str) -> None:
    async with foyer.database.transaction() as db:
        room = await seating.lock(db, code)
        if room and player_id in room.humans:
            await seating.unseat(foyer, db, room, player_id, IDLE_REASON_CANCELLED)


async def confirm(foyer: Foyer, player_id: str, code: str, seen_seating: int = 0) -> None:
    async with foyer.database.transaction() as db:
        player = await places.lock(foyer, db, player_id)
        if player["came_from"] == code:
            return
        seen = seating.as_guest(await seating.read(db, code), player_id)
        await abandonment.require_within_limit(foyer, db, player_id)
    if seen_seating not in (0, seen.seating):
        raise _seating_changed()
    if seen.free_seats:
        raise Refused(reasons.REASON_ROOM_NOT_FULL, "Fill every seat first, with a friend or a bot.")
    admitted = await foyer.admission.admit(player, seen.mode, ORIGIN_ROOM, seen.languages)
    async with foyer.database.transaction() as db:
        room = await seating.lock(db, code, player_id)
        if (await places.lock(foyer, db, player_id))["came_from"] == code:
            return
        room = seating.as_guest(room, player_id)
        if room.seating != seen.seating:  # The bank was checked for other seats' languages.
            raise _seating_changed() if seen_seating else try_again()
        room.require_welcome(player_id, admitted.blocked_ids)
        await db.execute(
            "UPDATE places SET confirmed = true, castle_id = $2 WHERE player_id = $1",
            player_id,
            admitted.castle_id,
        )
        await seating.stir(foyer, db, room)
        await seating.start_if_agreed(foyer, db, code)


async def set_bot(foyer: Foyer, host_id: str, code: str, seat: int, level: BotLevel.ValueType) -> None:
    async with foyer.database.transaction() as db:
        room = seating.as_host(await seating.lock(db, code), host_id)
        if not 0 <= seat < len(room.bot_levels):
            raise fields.invalid("seat", f"must be from 0 to {len(room.bot_levels) - 1}")
        if not room.bot_levels[seat] and seat not in room.free_seats:
            raise Refused(reasons.REASON_SEAT_TAKEN, "A player has that seat.")
        if room.bot_levels[seat] != level:
            await db.execute("UPDATE rooms SET bot_levels[$2] = $3 WHERE code = $1", code, seat + 1, level)
            await seating.reseat(foyer, db, room)


async def remove_guest(foyer: Foyer, host_id: str, code: str, guest_id: str) -> None:
    if guest_id == host_id:
        raise fields.invalid("player_id", "must be a guest: a host leaves with LeaveRoom")
    async with foyer.database.transaction() as db:
        room = seating.as_host(await seating.lock(db, code), host_id)
        if guest_id in room.humans:
            await db.execute(
                "UPDATE rooms SET removed_ids = ($2::uuid || removed_ids)[:$3] WHERE code = $1",
                code,
                guest_id,
                MOST_REMOVED,
            )
            await seating.unseat(foyer, db, room, guest_id, IDLE_REASON_REMOVED)


def _seating_changed() -> Refused:
    return Refused(reasons.REASON_SEATING_CHANGED, "The seats have changed: look again before you confirm.")
