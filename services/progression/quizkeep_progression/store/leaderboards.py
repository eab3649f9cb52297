"""Leaderboards. Pages come from an index and ranks from `rank_counts`, so neither slows as a board grows."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from quizkeep.api.progression.v1.leaderboard_pb2 import GetLeaderboardResponse, Ranking
from quizkeep.runtime.db.database import Connection
from quizkeep.runtime.rpc.paging import Page
from quizkeep_progression.economy.player import BalanceKey
from quizkeep_progression.store.entries import asset_name

SHIFTS = (0, 8, 16)
LAST_ID = "ffffffff-ffff-ffff-ffff-ffffffffffff"
_ROWS = "SELECT balance, player_id, matches FROM balances WHERE asset = $1 AND scope = $2"


class BoardRow(NamedTuple):
    """One player on a board. Rows sort from the greatest down, and the id orders equal scores for paging."""

    score: int
    player_id: str
    matches: int = 0

    def ranked(self, rank: int) -> Ranking:
        return Ranking(rank=rank, player_id=self.player_id, score=self.score, matches=self.matches)


ABOVE_ALL = BoardRow(2**31 - 1, LAST_ID)


async def update_rank_counts(db: Connection, moves: Mapping[tuple[BalanceKey, int], int]) -> None:
    """Record in `rank_counts` how many players reached or left each score of each board."""
    changes = Counter[tuple[str, str, int, int]]()
    for ((asset, scope), score), players in moves.items():
        for shift in SHIFTS:
            changes[asset_name(asset), scope, shift, score >> shift] += players
    # Payouts share these rows. Each locks them last and in the same order, so waits are short and never deadlock.
    if rows := sorted((*bucket, players) for bucket, players in changes.items() if players):
        await db.execute(
            """INSERT INTO rank_counts
               SELECT * FROM unnest($1::text[], $2::text[], $3::integer[], $4::integer[], $5::integer[])
               ON CONFLICT (asset, scope, shift, bucket)
               DO UPDATE SET players = rank_counts.players + excluded.players""",
            *zip(*rows, strict=True),
        )


class Leaderboard:
    """Reads one board. Use a `read_only` transaction, so that the rows and the rank counts agree."""

    def __init__(self, db: Connection, key: BalanceKey) -> None:
        self._db = db
        self._key = asset_name(key[0]), key[1]

    async def among_everyone(
        self, player_id: str, page: Page, after: BoardRow | None
    ) -> GetLeaderboardResponse:
        """Rank the rows below `after`, or the rows around the player if it is None."""
        mine = next(iter(await self._rows_of([player_id])), None)
        if after:
            rows = await self._below(after, page.limit)
        else:
            rows = await self._around(mine, page.size // 2, page.limit) if mine else []
        size = (
            "SELECT coalesce(sum(players), 0) FROM rank_counts WHERE asset = $1 AND scope = $2 AND shift = 16"
        )
        return GetLeaderboardResponse(
            rankings=await self._rank(rows),
            me=mine.ranked(await self._rank_of(mine.score)) if mine else None,
            players=int(await self._db.fetchval(size, *self._key)),
        )

    async def among_friends(
        self, player_id: str, friends: Sequence[str], after: BoardRow
    ) -> GetLeaderboardResponse:
        """Rank the player and their friends among themselves, and return the rows below `after`."""
        rankings = _rank_in_order(await self._rows_of([player_id, *friends]))
        return GetLeaderboardResponse(
            rankings=[each for each in rankings if (each.score, each.player_id) < after[:2]],
            me=next((each for each in rankings if each.player_id == player_id), None),
            players=len(rankings),
        )

    async def _rows_of(self, player_ids: Sequence[str]) -> list[BoardRow]:
        # With `matches > 0` in the SQL, the planner would scan all of a new week's board, which it thinks is tiny.
        rows = await self._select("player_id = ANY($3)", player_ids)
        return sorted((row for row in rows if row.matches > 0), reverse=True)

    async def _below(self, row: BoardRow, limit: int) -> list[BoardRow]:
        order = (
            "matches > 0 AND (balance, player_id) < ($3, $4) ORDER BY balance DESC, player_id DESC LIMIT $5"
        )
        return await self._select(order, row.score, row.player_id, limit)

    async def _around(self, row: BoardRow, above: int, limit: int) -> list[BoardRow]:
        order = "matches > 0 AND (balance, player_id) > ($3, $4) ORDER BY balance, player_id LIMIT $5"
        better = await self._select(order, row.score, row.player_id, above)
        return [*reversed(better), row, *await self._below(row, limit - len(better) - 1)]

    async def _rank_of(self, score: int) -> int:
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

    async def _rank(self, rows: Sequence[BoardRow]) -> list[Ranking]:
        """Rank consecutive rows. Only the first score can be shared with players above these rows."""
        if not rows:
            return []
        top = rows[0].score
        rest = [row for row in rows if row.score != top]
        rank = await self._rank_of(top)
        rankings = [row.ranked(rank) for row in rows if row.score == top]
        return rankings + (_rank_in_order(rest, await self._rank_of(rest[0].score)) if rest else [])

    async def _select(self, condition: str, *arguments: object) -> list[BoardRow]:
        return [
            BoardRow(*row) for row in await self._db.fetch(f"{_ROWS} AND {condition}", *self._key, *arguments)
        ]


def _rank_in_order(rows: Sequence[BoardRow], first_rank: int = 1) -> list[Ranking]:
    ranks: dict[int, int] = {}
    return [row.ranked(ranks.setdefault(row.score, place)) for place, row in enumerate(rows, first_rank)]
