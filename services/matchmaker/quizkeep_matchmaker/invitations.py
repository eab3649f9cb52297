"""Calling a friend to a room."""

from quizkeep.api.common.v1.reason_pb2 import REASON_NOT_A_FRIEND
from quizkeep.refusals import Refused
from quizkeep_matchmaker import seating
from quizkeep_matchmaker.foyer import Foyer


async def send(foyer: Foyer, player_id: str, code: str, friend_id: str) -> None:
    if friend_id not in (await foyer.admission.relations(player_id)).friend_ids:
        raise Refused(REASON_NOT_A_FRIEND, "Only a friend can be invited: send anyone else the link.")
    async with foyer.database.transaction() as db:
        room = seating.as_guest(await seating.lock(db, code), player_id)
        if friend_id in room.humans:
            return
        room.free_seat()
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
            "INSERT INTO invitations SELECT $1, $2, $3, $4"
            " WHERE NOT EXISTS (SELECT FROM players WHERE player_id = $2 AND erased) ON CONFLICT DO NOTHING",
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
