"""Remembers the decks of running matches, so that two matches of one player share no question.

A player who is out of one match may start another, and still watch the first. Either match would then show them the
answer to a question of the other.
"""

from collections.abc import Sequence

from quizkeep.runtime.db.database import Connection, Database
from quizkeep_questions.player_data import ERASURES

# Ended matches are filtered out, because a replica of release 0.1.0 does not delete their decks.
_HELD = """
    SELECT array(
        SELECT DISTINCT unnest(question_ids) FROM live_decks deck
        WHERE player_id = ANY($1) AND match_id IS DISTINCT FROM $2
            AND NOT EXISTS (SELECT FROM ended_matches WHERE match_id = deck.match_id)
    )
"""
# A retried draw adds to the first one, because the match may have been given either deck.
_HOLD = """
    INSERT INTO live_decks AS old (player_id, match_id, question_ids)
    SELECT unnest($1::uuid[]), $2, $3 WHERE NOT EXISTS (SELECT FROM ended_matches WHERE match_id = $2)
    ON CONFLICT (player_id, match_id) DO UPDATE
    SET question_ids = array(SELECT DISTINCT unnest(old.question_ids || $3)), drawn_at = now()
"""


async def held(database: Database, player_ids: Sequence[str], match_id: str | None) -> list[str]:
    """Return the questions of these players' running matches, other than this one."""
    question_ids: list[str] = await database.fetchval(_HELD, player_ids, match_id)
    return question_ids


async def hold(
    database: Database, player_ids: Sequence[str], match_id: str, question_ids: Sequence[str]
) -> None:
    async with database.transaction() as db:
        await db.execute(_HOLD, await ERASURES.lock_unerased(db, player_ids), match_id, question_ids)


async def release(db: Connection, match_ids: Sequence[str], player_ids: Sequence[str]) -> None:
    await db.execute(
        "DELETE FROM live_decks WHERE player_id = ANY($2) AND match_id = ANY($1)", match_ids, player_ids
    )


async def prune(database: Database) -> None:
    """Delete the decks whose match's last event was discarded. No match lasts six hours."""
    await database.execute("DELETE FROM live_decks WHERE drawn_at < now() - interval '6 hours'")
