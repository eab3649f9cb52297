"""The history of ended matches, with what each player earned in them."""

from asyncpg import Record

from quizkeep.api.bus.v1.table_pb2 import MatchAborted, MatchFinished
from quizkeep.api.progression.v1.history_pb2 import MATCH_OUTCOME_VOIDED, MatchOutcome, PlayedMatch
from quizkeep.runtime.db.database import Connection
from quizkeep.runtime.rpc.paging import Key
from quizkeep_progression.store.leaderboards import LAST_ID

FIRST_PAGE_KEY = (2**63 - 1, LAST_ID)

_PLAYED = """
    SELECT player_id, voided, result, earned.*
    FROM seats JOIN matches USING (match_id), LATERAL (
        SELECT sum(amount) FILTER (WHERE asset = 'xp') AS xp,
               sum(amount) FILTER (WHERE asset = 'coins') AS coins,
               sum(amount) FILTER (WHERE asset = 'rating') AS rating
        FROM entries WHERE (entries.player_id, entries.match_id) = (seats.player_id, seats.match_id)
    ) AS earned
    WHERE player_id = $1 AND ended_at_ms IS NOT NULL
"""


async def record_end(
    db: Connection, match: MatchFinished | MatchAborted, outcome: MatchOutcome.ValueType
) -> bool:
    """Store a match's result. Return False if it has one: a later event must not replace the log's hash."""
    match_id = match.table.match_id
    result = PlayedMatch(
        match_id=match_id,
        mode=match.table.mode,
        origin=match.table.origin,
        choices=match.table.choices if match.table.HasField("choices") else None,
        outcome=outcome,
        ended_at_ms=match.ended_at_ms,
        standings=match.standings if isinstance(match, MatchFinished) else [],
    )
    inserted = await db.fetchval(
        "INSERT INTO matches VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING true",
        *(match_id, result.SerializeToString(), match.log_hash),
    )
    return bool(inserted)


async def log_hash(db: Connection, match_id: str) -> bytes | None:
    """Return the hash of a match's log, or None if the match has not ended."""
    held: bytes | None = await db.fetchval("SELECT log_hash FROM matches WHERE match_id = $1", match_id)
    return held


async def played(db: Connection, player_id: str, match_id: str) -> PlayedMatch | None:
    row = await db.fetchrow(f"{_PLAYED} AND match_id = $2", player_id, match_id)
    return _played_match(row) if row else None


async def newest(db: Connection, player_id: str, before: Key, limit: int | None) -> list[PlayedMatch]:
    rows = await db.fetch(
        f"""{_PLAYED} AND (ended_at_ms, seats.match_id) < ($2, $3)
            ORDER BY ended_at_ms DESC, seats.match_id DESC LIMIT $4""",
        *(player_id, *before, limit),
    )
    return [_played_match(row) for row in rows]


def _played_match(row: Record) -> PlayedMatch:
    match = PlayedMatch.FromString(row["result"])
    match.MergeFrom(PlayedMatch(xp=row["xp"], coins=row["coins"], rating_change=row["rating"]))
    if row["voided"]:
        match.outcome = MATCH_OUTCOME_VOIDED
    for standing in match.standings:
        if standing.player_id == row["player_id"]:
            match.place, match.score = standing.place, standing.score
    return match
