"""Leaderboards. Pages come from an index and ranks from `rank_counts`, so neither slows as a board grows."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from quizkeep.api.progression.v1.leaderboard_pb2 import Ranking
from quizkeep.runtime.db.database import Connection
from quizkeep_progression.economy.player import Account
from quizkeep_progression.store.entries import asset_name

SHIFTS = (0, 8, 16)
LAST_ID = "ffffffff-ffff-ffff-ffff-ffffffffffff"
_LINES = "SELECT balance, player_id, matches FROM balances WHERE asset = $1 AND scope = $2"


class Line(NamedTuple):
    """A board runs from the greatest line to the least: the id gives equal scores an order to page through."""

    score: int
    player_id: str
    matches: int = 0

    def ranked(self, rank: int) -> Ranking:
        return Ranking(rank=rank, player_id=self.player_id, score=self.score, matches=self.matches)


ABOVE_ALL = Line(2**31 - 1, LAST_ID)


async def count_moves(db: Connection, moves: Mapping[tuple[Account, int], int]) -> None:
    """Note how many players came to each score of each board, or left it."""
    changes = Counter[tuple[str, str, int, int]]()
    for ((asset, scope), score), players in moves.items():
        for shift in SHIFTS:
            changes[asset_name(asset), scope, shift, score >> shift] += players
    # Payouts share these rows. Each takes them last, and in one order, so that they wait briefly and never deadlock.
    if rows := sorted((*bucket, players) for bucket, players in changes.items() if players):
        await db.executemany(
            """INSERT INTO rank_counts VALUES ($1, $2, $3, $4, $5)
               ON CONFLICT (asset, scope, shift, bucket) DO UPDATE SET players = rank_counts.players + $5""",
            rows,
        )


class Leaderboard:
    """One board. Its connection should be in a snapshot, so that lines and counts agree."""

    def __init__(self, db: Connection, account: Account) -> None:
        self._db = db
        self._key = asset_name(account[0]), account[1]

    async def size(self) -> int:
        players = await self._db.fetchval(
            "SELECT sum(players) FROM rank_counts WHERE asset = $1 AND scope = $2 AND shift = 16", *self._key
        )
        return int(players or 0)

    async def lines_of(self, player_ids: Sequence[str]) -> list[Line]:
        # Not `matches > 0` in SQL: on a new week's board, which it takes for tiny, the planner would scan that index.
        lines = await self._lines("player_id = ANY($3)", player_ids)
        return sorted((line for line in lines if line.matches > 0), reverse=True)

    async def below(self, line: Line, limit: int) -> list[Line]:
        order = (
            "matches > 0 AND (balance, player_id) < ($3, $4) ORDER BY balance DESC, player_id DESC LIMIT $5"
        )
        return await self._lines(order, line.score, line.player_id, limit)

    async def around(self, line: Line, above: int, limit: int) -> list[Line]:
        order = "matches > 0 AND (balance, player_id) > ($3, $4) ORDER BY balance, player_id LIMIT $5"
        better = await self._lines(order, line.score, line.player_id, above)
        return [*reversed(better), line, *await self.below(line, limit - len(better) - 1)]

    async def rank_of(self, score: int) -> int:
        better = await self._db.fetchval(
            """SELECT sum(players)
               FROM (VALUES (0, $3::integer, $3::integer | 255), (8, $3 >> 8, ($3 >> 8) | 255), (16, $3 >> 16, 32767))
                    AS run (shift, own, last),
                    LATERAL (SELECT sum(players) AS players FROM rank_counts
                             WHERE (asset, scope, shift) = ($1, $2, run.shift)
                               AND bucket > run.own AND bucket <= run.last) AS better""",
            *self._key,
            score,
        )
        return 1 + int(better or 0)

    async def rank(self, lines: Sequence[Line]) -> list[Ranking]:
        """Rank consecutive lines. Only the first score can have players who are not among them."""
        if not lines:
            return []
        top = lines[0].score
        rest = [line for line in lines if line.score != top]
        rank = await self.rank_of(top)
        rankings = [line.ranked(rank) for line in lines if line.score == top]
        return rankings + (rank_in_order(rest, await self.rank_of(rest[0].score)) if rest else [])

    async def _lines(self, condition: str, *arguments: object) -> list[Line]:
        rows = await self._db.fetch(f"{_LINES} AND {condition}", *self._key, *arguments)
        return [Line(*row) for row in rows]


def rank_in_order(lines: Sequence[Line], first_rank: int = 1) -> list[Ranking]:
    ranks: dict[int, int] = {}
    return [line.ranked(ranks.setdefault(line.score, place)) for place, line in enumerate(lines, first_rank)]
