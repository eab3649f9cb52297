"""All that the matchmaker holds about one player: exporting it, and erasing it."""

import json

from google.protobuf.json_format import MessageToDict

from quizkeep.api.game.v1.setup_pb2 import Mode, Origin
from quizkeep.runtime.clock import to_datetime
from quizkeep.runtime.database import Connection
from quizkeep_matchmaker.places import view
from quizkeep_matchmaker.store import locks
from quizkeep_matchmaker.store.transaction import Foyer


async def export(foyer: Foyer, player_id: str) -> str:
    """A ticket's blocks are left out, because they would tell the player who has blocked them."""
    seats = await foyer.database.fetch(
        "SELECT match_id, mode, origin, language, seated_at_ms, left_at_ms, abandoned_at_ms"
        " FROM seats JOIN tables USING (match_id) WHERE player_id = $1 ORDER BY seated_at_ms",
        player_id,
    )
    invitations = await foyer.database.fetch(
        "SELECT * FROM invitations WHERE $1 IN (player_id, from_player_id) ORDER BY sent_at_ms", player_id
    )
    data = {
        "place": MessageToDict(await view.place_of(foyer, player_id), preserving_proto_field_name=True),
        "recent_tables": [
            {
                "match_id": seat["match_id"],
                "mode": Mode.Name(seat["mode"]),
                "origin": Origin.Name(seat["origin"]),
                "language": seat["language"],
                "seated_at": to_datetime(seat["seated_at_ms"]).isoformat(),
                "left_early": bool(seat["left_at_ms"] or seat["abandoned_at_ms"]),
            }
            for seat in seats
        ],
        "invitations": [
            {
                "from_player_id": invitation["from_player_id"],
                "to_player_id": invitation["player_id"],
                "sent_at": to_datetime(invitation["sent_at_ms"]).isoformat(),
                "declined": invitation["declined"],
                "times_sent": invitation["times_sent"],
            }
            for invitation in invitations
        ],
    }
    return json.dumps(data)


async def lock_mentions(db: Connection, player_id: str) -> list[str]:
    """Lock the player, and the rooms and tickets that name them. Returns the rooms' codes."""
    ((codes, player_ids),) = await db.fetch(
        "SELECT array(SELECT room_code FROM places WHERE player_id = $1 AND room_code IS NOT NULL"
        "   UNION SELECT room_code FROM invitations WHERE $1 IN (player_id, from_player_id)"
        "   UNION SELECT code FROM rooms WHERE $1 = ANY(removed_ids)),"
        " array(SELECT player_id FROM places WHERE $1 = ANY(blocked_ids))",
        player_id,
    )
    await locks.take(db, rooms=codes, players=[player_id, *player_ids])
    return list(codes)


async def leave_tombstone(db: Connection, player_id: str) -> None:
    await db.execute(
        "INSERT INTO players (player_id, erased) VALUES ($1, true) ON CONFLICT (player_id) DO UPDATE"
        " SET erased = true, active_at_ms = 0, idle_reason = 0, cool_down_until_ms = 0,"
        " previous_match_id = NULL, previous_started_at_ms = 0, rematch_of = NULL",
        player_id,
    )


async def erase(foyer: Foyer, db: Connection, player_id: str) -> None:
    """The player must already be out of any room."""
    for statement in (
        "DELETE FROM places WHERE player_id = $1",
        "DELETE FROM seats WHERE player_id = $1",
        "DELETE FROM requests WHERE player_id = $1",
        "DELETE FROM wrong_codes WHERE guesser = $1",
        "UPDATE places SET blocked_ids = array_remove(blocked_ids, $1) WHERE $1 = ANY(blocked_ids)",
        "UPDATE rooms SET removed_ids = array_remove(removed_ids, $1) WHERE $1 = ANY(removed_ids)",
    ):
        await db.execute(statement, player_id)
    withdrawn = await db.fetch(
        "DELETE FROM invitations WHERE $1 IN (player_id, from_player_id) RETURNING player_id, from_player_id",
        player_id,
    )
    foyer.nudges.after_commit(db, *{each for invitation in withdrawn for each in invitation})
