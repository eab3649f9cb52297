"""Calling a friend to a room."""

from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.refusals import Refused
from quizkeep.runtime.database import Connection
from quizkeep_matchmaker.rooms import room as seating
from quizkeep_matchmaker.store.transaction import Foyer

MOST_PER_FRIEND = 3
MOST_FRIENDS_PER_ROOM = 50


async def send(foyer: Foyer, player_id: str, code: str, friend_id: str) -> None:
    if friend_id not in (await foyer.admission.relations(player_id)).friend_ids:
        raise Refused(reasons.REASON_NOT_A_FRIEND, "Only a friend can be invited: send anyone else the link.")
    async with foyer.database.transaction() as db:
        room = seating.as_guest(await seating.lock(db, code), player_id)
        if friend_id in room.humans:
            return
        room.free_seat()
        await _require_within_limits(db, code, friend_id)
        if player_id == room.host_id:
            await db.execute(
                "UPDATE rooms SET removed_ids = array_remove(removed_ids, $2) WHERE code = $1",
                code,
                friend_id,
            )
        else:
            # The friend's blocks are judged only when they join, so that an inviter learns nothing of them.
            room.require_welcome(friend_id, [])
        await db.execute(
            "INSERT INTO invitations AS sent (room_code, player_id, from_player_id, sent_at_ms) SELECT $1, $2, $3, $4"
            " WHERE NOT EXISTS (SELECT FROM players WHERE player_id = $2 AND erased)"
            " ON CONFLICT (room_code, player_id) DO UPDATE SET from_player_id = $3, sent_at_ms = $4, declined = false,"
            " times_sent = sent.times_sent + sent.declined::int WHERE sent.declined OR sent.from_player_id <> $3",
            code,
            friend_id,
            player_id,
            foyer.clock(),
        )
        await seating.stir(foyer, db, room)
        foyer.nudges.after_commit(db, friend_id)


async def decline(foyer: Foyer, player_id: str, code: str) -> None:
    async with foyer.database.transaction() as db:
        room = await seating.lock(db, code)
        if room and player_id in room.invited_ids:
            await db.execute(
                "UPDATE invitations SET declined = true WHERE room_code = $1 AND player_id = $2",
                code,
                player_id,
            )
            await seating.stir(foyer, db, room)


async def _require_within_limits(db: Connection, code: str, friend_id: str) -> None:
    ((others, has_had_enough),) = await db.fetch(
        "SELECT count(*) FILTER (WHERE player_id <> $2), bool_or(player_id = $2 AND declined AND times_sent >= $3)"
        " FROM invitations WHERE room_code = $1",
        code,
        friend_id,
        MOST_PER_FRIEND,
    )
    if has_had_enough:
        raise Refused(
            reasons.REASON_INVITATION_DECLINED, f"That friend has declined this room {MOST_PER_FRIEND} times."
        )
    if others >= MOST_FRIENDS_PER_ROOM:
        raise Refused(
            reasons.REASON_TOO_MANY_INVITATIONS,
            f"A room may invite {MOST_FRIENDS_PER_ROOM} friends: send anyone else the link.",
        )
