"""Exporting and erasing all that progression holds of a player."""

import asyncio
import json
from typing import Any

from asyncpg import Record
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message

from quizkeep.api.progression.v1.history_pb2 import PlayedMatch
from quizkeep.runtime.db.database import Connection
from quizkeep_progression import views
from quizkeep_progression.players import Treasury, Visit
from quizkeep_progression.store import entries, history, leaderboards
from quizkeep_progression.store.players import lock_players

PERSONAL_TABLES = ("balances", "bans", "days", "entries", "requests", "seats")
_EMPTY_THE_ROW = """
    UPDATE players SET erased = true, free_stock = DEFAULT, refilled_at_ms = DEFAULT, last_charge_ms = DEFAULT,
        emptied_at_ms = DEFAULT, castle_id = DEFAULT, sigmas = DEFAULT, career = DEFAULT, awards = DEFAULT
    WHERE player_id = $1
"""


async def erase(db: Connection, player_id: str) -> None:
    """Leave only a tombstone. Rivals' histories keep the id, to which no name belongs any more."""
    for player in (await lock_players(db, [player_id])).values():
        for table in PERSONAL_TABLES:
            await db.execute(f"DELETE FROM {table} WHERE player_id = $1", player.player_id)
        await db.execute(_EMPTY_THE_ROW, player.player_id)
        boards = [
            account for account, matches in player.ranked_matches.items() if matches and not player.banned
        ]
        await leaderboards.count_moves(db, {(on, player.balance(*on)): -1 for on in boards})


async def export(treasury: Treasury, player_id: str) -> str:
    visit = await treasury.look(player_id)
    async with treasury.snapshot() as db:
        matches = await history.newest(db, player_id, history.AFTER_ALL, None)
        rows = await entries.newest(db, player_id, None, entries.AFTER_ALL, None)
    # A long history takes a while to write out, and other calls must not wait for it.
    return await asyncio.to_thread(_document, visit, matches, rows)


def _document(visit: Visit, matches: list[PlayedMatch], rows: list[Record]) -> str:
    catalogue = visit.catalogue
    document = {
        "progress": _plain(visit.progress()),
        "statistics": _plain(views.statistics_of(visit.player)),
        "quests": [_plain(goal) for goal in views.quests_for(visit.today, catalogue)],
        "achievements": [_plain(goal) for goal in views.achievements_for(visit.player, catalogue)],
        "matches": [_plain(match) for match in matches],
        "ledger": [_plain(entries.entry_of(row, catalogue)) for row in rows],
    }
    return json.dumps(document, ensure_ascii=False)


def _plain(message: Message) -> dict[str, Any]:
    return MessageToDict(message, preserving_proto_field_name=True, always_print_fields_with_no_presence=True)
