"""The table `days`: each player's quests and counts of one day."""

import json
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from quizkeep.runtime.db.database import Connection
from quizkeep_progression.economy.measures import Tally
from quizkeep_progression.economy.player import Day

DayKey = tuple[str, date]
"""A player's id and a date."""

AS_VALUE = "(day, quest_ids, days.tally, days.awards, first_match_id, chest_opened)"
"""A row as one SQL value, which `day_from` reads."""

_READ = f"""
    SELECT player_id, {AS_VALUE} FROM unnest($1::uuid[], $2::date[]) AS keys (player_id, day)
    JOIN days USING (player_id, day)
"""
_WRITE = """
    INSERT INTO days VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (player_id, day) DO UPDATE
    SET (tally, awards, first_match_id, chest_opened) = ($4, $5, $6, $7)
"""


async def read(db: Connection, keys: Sequence[DayKey]) -> dict[DayKey, Day]:
    """Return those of these days that are stored."""
    rows = await db.fetch(_READ, *zip(*keys, strict=True)) if keys else []
    return {(player_id, value[0]): day_from(value) for player_id, value in rows}


async def write(db: Connection, rows: Mapping[DayKey, tuple[object, ...]]) -> None:
    if rows:
        await db.executemany(_WRITE, [(*key, *row) for key, row in rows.items()])


def row_of(day: Day) -> tuple[object, ...]:
    return day.quest_ids, json.dumps(day.tally), json.dumps(day.awards), day.first_match_id, day.chest_opened


def day_from(value: Sequence[Any]) -> Day:
    day, quest_ids, tally, awards, first_match_id, chest_opened = value
    return Day(day, quest_ids, Tally(json.loads(tally)), json.loads(awards), first_match_id, chest_opened)
