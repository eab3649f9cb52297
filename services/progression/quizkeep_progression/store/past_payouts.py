"""Reads what a match paid and on what terms, for a void. A void is rare, so it may read a player's whole ledger."""

import json

from asyncpg import Record

from quizkeep.api.progression.v1 import ledger_pb2 as ledger
from quizkeep.runtime.db.database import Connection
from quizkeep_progression.economy import awards, emblems
from quizkeep_progression.economy.awards import HeldAward
from quizkeep_progression.economy.config import Catalogue
from quizkeep_progression.economy.payout import Payment
from quizkeep_progression.economy.player import Day, Player, Posting, Terms
from quizkeep_progression.store import entries

_EMBLEMS = """
    SELECT entries.*, voided FROM entries JOIN seats USING (player_id, match_id)
    WHERE player_id = $1 AND asset IN ('stars', 'skulls') AND 'final_tie' IN (cause, reverses) ORDER BY id
"""
_TERMS_OF_MATCH = "SELECT award_terms -> $2::text FROM seats WHERE player_id = $1 AND match_id = $3"
_LATEST_TERMS = """
    SELECT award_terms -> $2::text FROM seats WHERE player_id = $1 AND award_terms -> $2::text IS NOT NULL
    ORDER BY ended_at_ms DESC LIMIT 1
"""
# Each gives a count before and after the payout of the match $3, which wrote the entry $2.
_XP_AROUND = """
    SELECT min(balance - amount), min(balance - amount) + sum(amount) FROM entries
    WHERE player_id = $1 AND id < $2 AND match_id = $3 AND asset = 'xp'
"""
_TALLY_AROUND = """
    SELECT sum(count) FILTER (WHERE match_id <> $3), sum(count)
    FROM seats, LATERAL (SELECT (tally ->> $4::text)::integer AS count) AS counted
    WHERE player_id = $1 AND ($5::date IS NULL OR paid_day = $5)
      AND match_id IN (SELECT match_id FROM entries WHERE player_id = $1 AND id <= $2 AND asset <> 'lives'
                       GROUP BY 1 HAVING every(cause <> 'match_voided'))
"""


async def read(db: Connection, player: Player, day: Day, match_id: str, catalogue: Catalogue) -> Payment:
    rows = await entries.of_match(db, player.player_id, match_id)
    held = [*day.awards, *player.awards]
    standing = await _not_reversed(
        db, player.player_id, [*held, *(row["once"] for row in rows if row["once"])]
    )
    standing_ids = {row["id"] for row in standing}
    own = [row for row in rows if not row["once"] or (row["id"] in standing_ids and row["once"] not in held)]

    return Payment(
        lines=[line for line in map(entries.posting_of, own) if _is_payout(line)],
        awards=[await _held_award(db, player, day, key, standing, catalogue) for key in held],
        emblems=[
            emblems.EmblemEntry(entries.posting_of(row), row["voided"])
            for row in await db.fetch(_EMBLEMS, player.player_id)
        ],
    )


def _is_payout(line: Posting) -> bool:
    """All but emblems, the match's life, staff's gifts and reversals. So a later release's entries count too."""
    is_life = line.asset == ledger.ASSET_LIVES and line.cause == ledger.CAUSE_MATCH_STARTED
    is_emblem = line.asset in emblems.ASSETS and line.cause == ledger.CAUSE_FINAL_TIE
    is_amends = line.cause in (ledger.CAUSE_SUPPORT, ledger.CAUSE_MATCH_ABORTED, ledger.CAUSE_MATCH_VOIDED)
    return not (is_life or is_emblem or is_amends or line.staff_id or line.reverses)


async def _not_reversed(db: Connection, player_id: str, onces: list[str]) -> list[Record]:
    """The entries that paid these once-only things, and still stand."""
    latest = await db.fetch(
        """SELECT DISTINCT ON (once, asset, scope) * FROM entries WHERE player_id = $1 AND once = ANY($2)
           ORDER BY once, asset, scope, id DESC""",
        *(player_id, onces),
    )
    return [row for row in latest if not row["reverses"]]


async def _held_award(
    db: Connection, player: Player, day: Day, key: str, standing: list[Record], catalogue: Catalogue
) -> HeldAward:
    paid = [row for row in standing if row["once"] == key]
    if paid:
        recorded = await db.fetchval(_TERMS_OF_MATCH, player.player_id, key, paid[0]["match_id"])
    else:  # An award of no coins has no entry to name the match that paid it.
        recorded = await db.fetchval(_LATEST_TERMS, player.player_id, key)
    terms = (
        Terms(*json.loads(recorded))
        if recorded
        else await _infer_terms(db, player, day, key, paid, catalogue)
    )
    return HeldAward(key, terms, [entries.posting_of(row) for row in paid])


async def _infer_terms(
    db: Connection, player: Player, day: Day, key: str, paid: list[Record], catalogue: Catalogue
) -> Terms | None:
    """Release 0.1.0 recorded no terms. Take today's, with the nearest target that the paying match crossed."""
    terms = awards.terms_of(key, catalogue)
    if terms is None:
        return None
    target = terms.target
    if paid:
        payout = player.player_id, paid[0]["id"], paid[0]["match_id"]
        if terms.counter == awards.XP:
            [(before, after)] = await db.fetch(_XP_AROUND, *payout)
        else:
            on_day = day.day if key in day.awards else None
            [(before, after)] = await db.fetch(_TALLY_AROUND, *payout, terms.counter, on_day)
        target = min(max(target, (before or 0) + 1), after or 0)
    # So that only a void which lowers the count can take the award.
    target = min(target, awards.count(terms, key, player, day))
    return Terms(terms.counter, target) if target else None
