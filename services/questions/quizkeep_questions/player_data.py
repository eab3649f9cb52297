"""Exports and erases a player's data: the questions they have seen, their reports and their live decks."""

import json

from quizkeep.api.questions.v1.reports_pb2 import Complaint
from quizkeep.runtime.db.database import Connection, Database
from quizkeep.runtime.player_data import ErasureMarkers

ERASURES = ErasureMarkers("questions")


async def erase(db: Connection, player_id: str) -> None:
    """Delete the player's rows, and mark the player as erased. Votes are kept, because they name nobody."""
    await ERASURES.mark_erased(db, player_id)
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
    # The questions of these decks are left out, because they may still be asked.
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
