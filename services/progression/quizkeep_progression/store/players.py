"""Loads, locks, saves and erases players, with their seats, days and balances."""

import json
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import date

from asyncpg import Record

from quizkeep.api.common.v1.reason_pb2 import REASON_PLAYER_NOT_FOUND
from quizkeep.refusals import Refused
from quizkeep.runtime.db.database import Connection, Database
from quizkeep_progression.economy.awards import new_day
from quizkeep_progression.economy.config import Config
from quizkeep_progression.economy.measures import Tally
from quizkeep_progression.economy.player import BalanceKey, Day, Player, Requirement, Seat
from quizkeep_progression.store import entries, leaderboards

# Stored inside the column `awards`, because release 0.1.0 keeps and erases that column. It would ignore a new one.
_SPENT_BEYOND_STOCK = "spent_beyond_stock"
# A player has a balance for every week in which they played. Their own calls need none of those.
_ALL_BALANCES = "SELECT * FROM balances WHERE player_id = ANY($1)"
_BALANCES_BUT_WEEKS = (
    f"{_ALL_BALANCES} AND asset < 'week_points' UNION ALL {_ALL_BALANCES} AND asset > 'week_points'"
)
PERSONAL_TABLES = ("balances", "bans", "days", "entries", "requests", "seats")
_EMPTY_THE_ROW = """
    UPDATE players SET erased = true, free_stock = DEFAULT, refilled_at_ms = DEFAULT, last_charge_ms = DEFAULT,
        emptied_at_ms = DEFAULT, castle_id = DEFAULT, sigmas = DEFAULT, career = DEFAULT, awards = DEFAULT
    WHERE player_id = $1
"""


class LockedPlayers:
    """The players that one transaction has locked. Erased players are not in `by_id`, so nothing changes them."""

    def __init__(self, db: Connection, config: Config, players: dict[str, Player]) -> None:
        self.db = db
        self.by_id = players
        self._config = config
        self._stored = {id_: _balance_rows(player) for id_, player in players.items()}
        self._seats: dict[tuple[str, str], Seat] = {}
        self._days: dict[tuple[str, date], Day] = {}

    async def seat(self, player: Player, match_id: str) -> Seat:
        key = player.player_id, match_id
        if key not in self._seats:
            self._seats[key] = await _read_seat(self.db, *key)
        return self._seats[key]

    async def day(self, player: Player, day: date) -> Day:
        key = player.player_id, day
        if key not in self._days:
            self._days[key] = await read_day(self.db, *key, self._config)
        return self._days[key]

    async def save(self, at_ms: int) -> None:
        for player in self.by_id.values():
            await _write_player(self.db, player)
        for (player_id, _), seat in self._seats.items():
            await _write_seat(self.db, player_id, seat)
        for (player_id, _), day in self._days.items():
            await _write_day(self.db, player_id, day)
        await entries.append(self.db, self.by_id.values(), at_ms)
        await self._write_balances()

    async def _write_balances(self) -> None:
        rows = []
        moves = Counter[tuple[BalanceKey, int]]()
        for player_id, player in self.by_id.items():
            for key, (balance, matches) in _balance_rows(player).items():
                old_balance, old_matches = self._stored[player_id].get(key, (0, 0))
                if (balance, matches) != (old_balance, old_matches):
                    rows.append((player_id, entries.asset_name(key[0]), key[1], balance, matches))
                    moves[key, old_balance] -= old_matches > 0
                    moves[key, balance] += matches > 0
        if rows:
            await self.db.executemany(
                """INSERT INTO balances VALUES ($1, $2, $3, $4, $5)
                   ON CONFLICT (player_id, asset, scope) DO UPDATE SET balance = $4, matches = $5""",
                rows,
            )
        await leaderboards.update_rank_counts(self.db, moves)


@asynccontextmanager
async def lock_and_save(
    db: Connection, player_ids: Iterable[str], config: Config, now_ms: int, *, with_weeks: bool = True
) -> AsyncIterator[LockedPlayers]:
    """Lock the players, creating any who are new, and save them when the block ends. Needs an open transaction."""
    locked = LockedPlayers(db, config, await _lock(db, player_ids, with_weeks=with_weeks))
    yield locked
    await locked.save(now_ms)


async def _lock(db: Connection, player_ids: Iterable[str], *, with_weeks: bool = True) -> dict[str, Player]:
    # Every transaction takes its locks in the order of the ids, so two cannot deadlock.
    ids = sorted(player_ids)
    await db.execute("INSERT INTO players SELECT unnest($1::uuid[]) ON CONFLICT DO NOTHING", ids)
    rows = await db.fetch(
        "SELECT * FROM players WHERE player_id = ANY($1) ORDER BY player_id FOR UPDATE", ids
    )
    return await _players_of(db, rows, with_weeks=with_weeks)


async def read_player(db: Connection, player_id: str) -> Player:
    """Read a player without a lock. Return a new player if nothing is stored, and refuse one who is erased."""
    rows = await db.fetch("SELECT * FROM players WHERE player_id = $1", player_id)
    if rows and rows[0]["erased"]:
        raise erased()
    return (await _players_of(db, rows, with_weeks=False))[player_id] if rows else Player(player_id)


async def read_day(db: Connection, player_id: str, day: date, config: Config) -> Day:
    row = await db.fetchrow("SELECT * FROM days WHERE player_id = $1 AND day = $2", player_id, day)
    if row is None:
        return new_day(player_id, day, config)
    tally, awards = Tally(json.loads(row["tally"])), json.loads(row["awards"])
    return Day(day, row["quest_ids"], tally, awards, row["first_match_id"], row["chest_opened"])


async def has_row(database: Database, player_id: str) -> bool:
    """Return whether the player is stored, and refuse one who is erased."""
    row = await database.fetchrow("SELECT erased FROM players WHERE player_id = $1", player_id)
    if row and row["erased"]:
        raise erased()
    return row is not None


def erased() -> Refused:
    return Refused(REASON_PLAYER_NOT_FOUND, "This player has erased their account.")


async def erase(db: Connection, player_id: str) -> None:
    """Delete a player's data, and mark their row as erased. Rivals' histories keep the id, which has no name now."""
    for player in (await _lock(db, [player_id])).values():
        for table in PERSONAL_TABLES:
            await db.execute(f"DELETE FROM {table} WHERE player_id = $1", player.player_id)
        await db.execute(_EMPTY_THE_ROW, player.player_id)
        boards = [key for key, matches in player.ranked_matches.items() if matches and not player.banned]
        await leaderboards.update_rank_counts(db, {(key, player.balance(*key)): -1 for key in boards})


def _balance_rows(player: Player) -> dict[BalanceKey, tuple[int, int]]:
    """Return each balance and its matches as stored. A ban negates the matches, which hides the row from boards."""
    sign = -1 if player.banned else 1
    return {
        key: (player.balance(*key), sign * player.ranked_matches.get(key, 0))
        for key in {*player.balances, *player.ranked_matches}
    }


async def _players_of(db: Connection, rows: list[Record], *, with_weeks: bool) -> dict[str, Player]:
    players = {
        row["player_id"]: Player(
            player_id=row["player_id"],
            free_stock=row["free_stock"],
            refilled_at_ms=row["refilled_at_ms"],
            last_charge_ms=row["last_charge_ms"],
            emptied_at_ms=row["emptied_at_ms"],
            castle_id=row["castle_id"],
            sigmas=json.loads(row["sigmas"]),
            career=Tally(json.loads(row["career"])),
            awards=json.loads(row["awards"]),
        )
        for row in rows
        if not row["erased"]
    }
    for player in players.values():
        player.spent_beyond_stock = player.awards.pop(_SPENT_BEYOND_STOCK, 0)
    for row in await db.fetch(_ALL_BALANCES if with_weeks else _BALANCES_BUT_WEEKS, list(players)):
        player, key = players[row["player_id"]], (entries.asset_of(row["asset"]), row["scope"])
        player.balances[key] = row["balance"]
        player.ranked_matches[key] = abs(row["matches"])
    banned = "SELECT player_id FROM bans WHERE player_id = ANY($1) AND until_ms > 0"
    for (player_id,) in await db.fetch(banned, list(players)):
        players[player_id].banned = True
    return players


async def _read_seat(db: Connection, player_id: str, match_id: str) -> Seat:
    row = await db.fetchrow(
        """SELECT charged, life_taken, refunded, voided, ended_at_ms, paid_day, tally, sigma_change, award_terms
           FROM seats WHERE player_id = $1 AND match_id = $2""",
        *(player_id, match_id),
    )
    if row is None:
        return Seat(match_id)
    return replace(
        Seat(match_id, **dict(row.items())),
        tally=Tally(json.loads(row["tally"])),
        award_terms={key: Requirement(*terms) for key, terms in json.loads(row["award_terms"]).items()},
    )


async def _write_player(db: Connection, player: Player) -> None:
    spent = {_SPENT_BEYOND_STOCK: player.spent_beyond_stock} if player.spent_beyond_stock else {}
    await db.execute(
        """UPDATE players
           SET (free_stock, refilled_at_ms, last_charge_ms, emptied_at_ms, castle_id, sigmas, career, awards)
               = ($2, $3, $4, $5, $6, $7, $8, $9) WHERE player_id = $1""",
        *(player.player_id, player.free_stock, player.refilled_at_ms, player.last_charge_ms),
        *(player.emptied_at_ms, player.castle_id),
        *map(json.dumps, (player.sigmas, player.career, player.awards | spent)),
    )


async def _write_seat(db: Connection, player_id: str, seat: Seat) -> None:
    await db.execute(
        """INSERT INTO seats VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
           ON CONFLICT (player_id, match_id) DO UPDATE
           SET (charged, life_taken, refunded, voided, ended_at_ms, paid_day, tally, sigma_change, award_terms)
               = ($3, $4, $5, $6, $7, $8, $9, $10, $11)""",
        *(player_id, seat.match_id, seat.charged, seat.life_taken, seat.refunded, seat.voided),
        *(seat.ended_at_ms, seat.paid_day, json.dumps(seat.tally)),
        *(seat.sigma_change, json.dumps(seat.award_terms)),
    )


async def _write_day(db: Connection, player_id: str, day: Day) -> None:
    await db.execute(
        """INSERT INTO days VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (player_id, day) DO UPDATE
           SET (tally, awards, first_match_id, chest_opened) = ($4, $5, $6, $7)""",
        *(player_id, day.day, day.quest_ids, json.dumps(day.tally), json.dumps(day.awards)),
        *(day.first_match_id, day.chest_opened),
    )
