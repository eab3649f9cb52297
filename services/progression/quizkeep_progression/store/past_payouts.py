"""Reads what a match paid, so that a void can reverse it. Voids are rare, so this may read a player's whole ledger."""

import json

from asyncpg import Record

from quizkeep.api.progression.v1 import ledger_pb2 as ledger
from quizkeep.runtime.db.database import Connection
from quizkeep_progression.economy import awards, emblems
from quizkeep_progression.economy.awards import HeldAward
from quizkeep_progression.economy.config import Config
from quizkeep_progression.economy.payout import PastPayout
from quizkeep_progression.economy.player import Day, Player, Posting, Requirement
from quizkeep_progression.store import entries

_EMBLEMS = """
    SELECT entries.*, voided FROM entries JOIN seats USING (player_id, match_id)
    WHERE player_id = $1 AND asset IN ('stars', 'skulls') AND 'final_tie' IN (cause, reverses) ORDER BY id
"""
_REQUIREMENT_IN_MATCH = "SELECT award_terms -> $2::text FROM seats WHERE player_id = $1 AND match_id = $3"
_LATEST_REQUIREMENT = """
    SELECT award_terms -> $2::text FROM seats WHERE player_id = $1 AND award_terms -> $2::text IS NOT NULL
    ORDER BY ended_at_ms DESC LIMIT 1
"""
# Each query returns a count before and after the payout of the match $3, which wrote the entry $2.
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


async def read(db: Connection, player: Player, day: Day, match_id: str, config: Config) -> PastPayout:
    rows = await entries.of_match(db, player.player_id, match_id)
    held = [*day.awards, *player.awards]
    once_keys = [*held, *(row["once"] for row in rows if row["once"])]
    in_force = await _not_reversed(db, player.player_id, once_keys)
    in_force_ids = {row["id"] for row in in_force}
    own = [row for row in rows if not row["once"] or (row["id"] in in_force_ids and row["once"] not in held)]

    return PastPayout(
        postings=[posting for posting in map(entries.posting_of, own) if _is_payout(posting)],
        awards=[await _held_award(db, player, day, key, in_force, config) for key in held],
        emblems=[
            emblems.EmblemEntry(entries.posting_of(row), row["voided"])
            for row in await db.fetch(_EMBLEMS, player.player_id)
        ],
    )


def _is_payout(posting: Posting) -> bool:
    """Return True for all but emblems, the match's life, grants and reversals, so a later release's entries count."""
    is_life = posting.asset == ledger.ASSET_LIVES and posting.cause == ledger.CAUSE_MATCH_STARTED
    is_emblem = posting.asset in emblems.ASSETS and posting.cause == ledger.CAUSE_FINAL_TIE
    is_refund = posting.cause in (ledger.CAUSE_MATCH_ABORTED, ledger.CAUSE_MATCH_VOIDED)
    is_grant = posting.cause == ledger.CAUSE_SUPPORT or posting.staff_id
    return not (is_life or is_emblem or is_refund or is_grant or posting.reverses)


async def _not_reversed(db: Connection, player_id: str, once_keys: list[str]) -> list[Record]:
    """Return the entries that paid these once-only keys and have not been reversed."""
    latest = await db.fetch(
        """SELECT DISTINCT ON (once, asset, scope) * FROM entries WHERE player_id = $1 AND once = ANY($2)
           ORDER BY once, asset, scope, id DESC""",
        *(player_id, once_keys),
    )
    return [row for row in latest if not row["reverses"]]


async def _held_award(
    db: Connection, player: Player, day: Day, key: str, in_force: list[Record], config: Config
) -> HeldAward:
    paid = [row for row in in_force if row["once"] == key]
    if paid:
        recorded = await db.fetchval(_REQUIREMENT_IN_MATCH, player.player_id, key, paid[0]["match_id"])
    else:  # An award of no coins has no entry to name the match that paid it.
        recorded = await db.fetchval(_LATEST_REQUIREMENT, player.player_id, key)
    if recorded:
        requirement: Requirement | None = Requirement(*json.loads(recorded))
    else:
        requirement = await _infer_requirement(db, player, day, key, paid, config)
    return HeldAward(key, requirement, [entries.posting_of(row) for row in paid])


async def _infer_requirement(
    db: Connection, player: Player, day: Day, key: str, paid: list[Record], config: Config
) -> Requirement | None:
    """Estimate a requirement that release 0.1.0 did not store: today's, with a target that the paying match crossed."""
    requirement = awards.requirement_of(key, config)
    if requirement is None:
        return None
    target = requirement.target
    if paid:
        payout = player.player_id, paid[0]["id"], paid[0]["match_id"]
        if requirement.counter == awards.XP:
            [(before, after)] = await db.fetch(_XP_AROUND, *payout)
        else:
            on_day = day.day if key in day.awards else None
            [(before, after)] = await db.fetch(_TALLY_AROUND, *payout, requirement.counter, on_day)
        target = min(max(target, (before or 0) + 1), after or 0)
    # The target must be met now, so that only a void which lowers the count can take the award.
    target = min(target, awards.count(requirement, key, player, day))
    return Requirement(requirement.counter, target) if target else None
