"""Settles matches from the bus's events, which may come late, twice and in any order."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from quizkeep.api.bus.v1.account_pb2 import BanChanged, PlayerErased
from quizkeep.api.bus.v1.table_pb2 import (
    MatchAborted,
    MatchFinished,
    MatchStarted,
    MatchVoided,
    PlayerOut,
    Table,
)
from quizkeep.api.game.v1.setup_pb2 import ORIGIN_PRACTICE
from quizkeep.api.progression.v1 import ledger_pb2 as ledger
from quizkeep.api.progression.v1.history_pb2 import MATCH_OUTCOME_ABORTED, MATCH_OUTCOME_FINISHED
from quizkeep.game.rules import MODE_NAMES
from quizkeep.runtime.bus.broadcast import Wakeups
from quizkeep.runtime.clock import Clock
from quizkeep.runtime.db.database import Connection
from quizkeep.runtime.rpc import validation
from quizkeep_progression import player_data
from quizkeep_progression.economy import lives, payout, rating
from quizkeep_progression.economy.config import Catalogue
from quizkeep_progression.economy.days import day_of
from quizkeep_progression.economy.player import Player, Posting, Seat
from quizkeep_progression.store import bans, history, past_payouts
from quizkeep_progression.store import leavers as rivals
from quizkeep_progression.store.players import Books, open_books

Seated = dict[str, tuple[Player, Seat]]


@dataclass(frozen=True)
class Consumers:
    """Each method runs inside the transaction that records its event as handled."""

    catalogue: Catalogue
    clock: Clock
    wakeups: Wakeups

    async def match_started(self, db: Connection, event: MatchStarted | PlayerOut) -> None:
        if event.table.origin != ORIGIN_PRACTICE:
            async with self._seated(db, event.table) as (_, seated):
                for player, seat in seated.values():
                    lives.charge(player, seat, event.started_at_ms, self.catalogue)

    async def match_finished(self, db: Connection, match: MatchFinished) -> None:
        if not await history.record_end(db, match, MATCH_OUTCOME_FINISHED):
            return
        self.wakeups.after_commit(db, match.table.match_id)
        async with self._seated(db, match.table) as (books, seated):
            for _, seat in seated.values():
                seat.ended_at_ms = match.ended_at_ms
            if match.table.origin != ORIGIN_PRACTICE and not any(seat.voided for _, seat in seated.values()):
                await self._pay(books, seated, match)

    async def match_aborted(self, db: Connection, match: MatchAborted) -> None:
        if not await history.record_end(db, match, MATCH_OUTCOME_ABORTED):
            return
        self.wakeups.after_commit(db, match.table.match_id)
        async with self._seated(db, match.table) as (_, seated):
            for player, seat in seated.values():
                seat.ended_at_ms = match.ended_at_ms
                self._refund(player, seat, ledger.CAUSE_MATCH_ABORTED)

    async def match_voided(self, db: Connection, event: MatchVoided) -> None:
        async with self._seated(db, event.table) as (books, seated):
            for player, seat in seated.values():
                if seat.paid_day and not seat.voided:
                    day = await books.day(player, seat.paid_day)
                    paid = await past_payouts.read(db, player, day, seat.match_id, self.catalogue)
                    payout.reverse(player, seat, day, paid)
                seat.voided = True
                self._refund(player, seat, ledger.CAUSE_MATCH_VOIDED)

    async def player_erased(self, db: Connection, event: PlayerErased) -> None:
        await player_data.erase(db, validation.uuid(event.player_id, "player_id"))

    async def ban_changed(self, db: Connection, change: BanChanged) -> None:
        player_id = validation.uuid(change.player_id, "player_id")
        async with open_books(db, [player_id], self.catalogue, self.clock()) as books:
            await bans.record(books, change, self.clock())

    async def _pay(self, books: Books, seated: Seated, match: MatchFinished) -> None:
        ended_on = day_of(match.ended_at_ms, self.catalogue.economy.time_zone)
        by_place = sorted((each for each in match.standings if each.player_id), key=lambda each: each.place)
        standings = {standing.player_id.lower(): standing for standing in by_place}
        uncounted = {
            id_: await rivals.uncounted_leavers(books, id_, match, self.catalogue.economy.leavers)
            for id_ in standings
            if id_ in seated
        }
        for player_id, leavers in uncounted.items():
            player, seat = seated[player_id]
            lives.charge(player, seat, match.started_at_ms, self.catalogue)
            day = await books.day(player, ended_on)
            payout.pay(player, seat, day, match, standings[player_id], leavers, self.catalogue)
        if rating.is_rated(match):
            # A rival who has since been erased counts as a newcomer.
            players = [books.players.get(id_) or Player(id_) for id_ in standings]
            mode = MODE_NAMES[match.table.mode]
            changes = {
                id_: rating.change_for(books.players[id_], players, leavers, mode)
                for id_, leavers in uncounted.items()
            }
            for player_id, change in changes.items():
                if change:
                    payout.change_rating(*seated[player_id], mode, change)

    def _refund(self, player: Player, seat: Seat, cause: ledger.Cause.ValueType) -> None:
        lives.catch_up(player, self.clock(), self.catalogue.economy)
        lives.refund(player, seat, Posting(ledger.ASSET_LIVES, 1, cause))

    @asynccontextmanager
    async def _seated(self, db: Connection, table: Table) -> AsyncIterator[tuple[Books, Seated]]:
        match_id = table.match_id
        humans = [validation.uuid(seat.player_id, "player_id") for seat in table.seats if seat.player_id]
        async with open_books(db, humans, self.catalogue, self.clock()) as books:
            yield (
                books,
                {id_: (each, await books.seat(each, match_id)) for id_, each in books.players.items()},
            )
