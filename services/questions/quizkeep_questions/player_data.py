"""What this service holds about a player: what they have seen and reported, and their running matches."""

import json
from collections.abc import Iterable

from quizkeep.api.questions.v1.reports_pb2 import Complaint
from quizkeep.runtime.db.database import Connection, Database


async def lock(db: Connection, player_ids: Iterable[str]) -> list[str]:
    """Order these players' matches, reports and erasure, and return those who are not erased."""
    ordered = sorted(set(player_ids))
    await db.execute(
        "SELECT pg_advisory_xact_lock(hashtextextended('questions ' || id, 0)) FROM unnest($1::uuid[]) id",
        ordered,
    )
    erased = await db.fetchval(
        "SELECT array(SELECT player_id FROM erased_players WHERE player_id = ANY($1))", ordered
    )
    return [player_id for player_id in ordered if player_id not in erased]


async def erase(db: Connection, player_id: str) -> None:
    """Votes stay, as they name no one. The tombstone keeps a late match from writing the player down again."""
    await lock(db, [player_id])
    await db.execute("INSERT INTO erased_players VALUES ($1) ON CONFLICT DO NOTHING", player_id)
    for table in ("seen", "reports", "held_reports", "live_decks"):
        await db.execute(f"DELETE FROM {table} WHERE player_id = $1", player_id)


async def export(database: Database, player_id: str) -> str:
    seen = await database.fetch(
        "SELECT question_id, seen_at FROM seen WHERE player_id = $1 ORDER BY seen_at DESC", player_id
    )
    reports = await database.fetch(
        "SELECT question_id, complaint, comment, reported_at FROM reports WHERE player_id = $1 UNION ALL"
        " SELECT question_id, complaint, comment, reported_at FROM held_reports WHERE player_id = $1",
        player_id,
    )
    # Not the decks' questions, which are secret while they may still be asked.
    decks = await database.fetch("SELECT match_id, drawn_at FROM live_decks WHERE player_id = $1", player_id)
    data = {
        "questions_seen": {id: seen_at.isoformat(timespec="seconds") for id, seen_at in seen},
        "decks_drawn": {id: drawn_at.isoformat(timespec="seconds") for id, drawn_at in decks},
        "reports": [
            {
                "question_id": id,
                "complaint": Complaint.Name(complaint).removeprefix("COMPLAINT_").lower(),
                "comment": comment,
                "reported_at": reported_at.isoformat(timespec="seconds"),
            }
            for id, complaint, comment, reported_at in reports
        ],
    }
    return json.dumps(data, ensure_ascii=False)
