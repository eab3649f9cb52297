"""What the match service keeps about a player: its export, and its erasure."""

import json

from google.protobuf.json_format import MessageToDict

from quizkeep.api.bus.v1.account_pb2 import PlayerErased
from quizkeep.api.game.v1.setup_pb2 import Mode
from quizkeep.runtime.db.database import Connection, Database
from quizkeep_match.disputes import cases


async def lock(db: Connection, player_id: str) -> bool:
    """Order this player's disputes and erasure. True if they are erased."""
    await db.execute("SELECT pg_advisory_xact_lock(hashtextextended('disputes ' || $1, 0))", player_id)
    return bool(await db.fetchval("SELECT true FROM erased_players WHERE player_id = $1", player_id))


async def erase(db: Connection, erased: PlayerErased) -> None:
    """Staff's notes go with the cases, since they may quote the player. The log holds only an id."""
    await lock(db, erased.player_id)
    await db.execute("INSERT INTO erased_players VALUES ($1) ON CONFLICT DO NOTHING", erased.player_id)
    await db.execute("DELETE FROM cases WHERE player_id = $1", erased.player_id)


async def export(database: Database, player_id: str) -> str:
    matches = await database.fetch(
        "SELECT id, mode, created_at FROM matches WHERE player_ids @> ARRAY[$1::uuid] ORDER BY created_at",
        player_id,
    )
    disputes = await database.fetch(f"{cases.CASES} WHERE player_id = $1 ORDER BY serial", player_id)
    data = {
        "matches": [
            {"match_id": match_id, "mode": Mode.Name(mode), "created_at": created_at.isoformat()}
            for match_id, mode, created_at in matches
        ],
        "disputes": [
            MessageToDict(cases.as_dispute(row), preserving_proto_field_name=True) for row in disputes
        ],
    }
    return json.dumps(data)
