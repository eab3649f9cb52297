"""What the bus tells the matchmaker. Events come in any order, and each frees seats only at its own table."""

from dataclasses import dataclass

from asyncpg import Record

from quizkeep.api.bus.v1.account_pb2 import PlayerErased, TokensRevoked
from quizkeep.api.bus.v1.table_pb2 import (
    MatchAborted,
    MatchCreated,
    MatchFinished,
    MatchStarted,
    PlayerOut,
    Table,
)
from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_NOBODY_CAME
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_ELIMINATED, SEAT_STATUS_LEFT
from quizkeep.api.game.v1.setup_pb2 import ORIGIN_PRACTICE
from quizkeep.api.matchmaker.v1 import lobby_pb2 as lobby
from quizkeep.runtime.database import Connection
from quizkeep.runtime.faults import try_again
from quizkeep_matchmaker import player_data
from quizkeep_matchmaker.places import expiry
from quizkeep_matchmaker.rooms import room as seating
from quizkeep_matchmaker.store import locks, places
from quizkeep_matchmaker.store.transaction import Foyer
from quizkeep_matchmaker.tables import abandonment
from quizkeep_matchmaker.tables.seating import humans_at

_WHY_OUT = {
    SEAT_STATUS_ELIMINATED: lobby.IDLE_REASON_ELIMINATED,
    SEAT_STATUS_LEFT: lobby.IDLE_REASON_LEFT_MATCH,
}


@dataclass(frozen=True)
class Consumers:
    foyer: Foyer

    async def match_created(self, db: Connection, event: MatchCreated) -> None:
        await self._created(db, event.table)

    async def match_started(self, db: Connection, event: MatchStarted) -> None:
        await self._started(db, event.table, event.started_at_ms)

    async def player_out(self, db: Connection, event: PlayerOut) -> None:
        await self._started(db, event.table, event.started_at_ms)
        if event.status == SEAT_STATUS_LEFT:
            await self._cool_down(db, event.table, event.player_id)
        reason = _WHY_OUT.get(event.status, lobby.IDLE_REASON_MATCH_FINISHED)
        await places.free(self.foyer, db, [event.player_id], [event.table.match_id], reason)

    async def match_finished(self, db: Connection, event: MatchFinished) -> None:
        await self._started(db, event.table, event.started_at_ms)
        for standing in event.standings:
            if standing.player_id and standing.status == SEAT_STATUS_LEFT:
                await self._cool_down(db, event.table, standing.player_id)
        rematch_until_ms = self.foyer.after(self.foyer.policy.rematch_s)
        await self.end_table(db, event.table, lobby.IDLE_REASON_MATCH_FINISHED, rematch_until_ms)

    async def match_aborted(self, db: Connection, event: MatchAborted) -> None:
        await self.end_table(db, event.table, lobby.IDLE_REASON_MATCH_ABORTED)
        if event.reason == ABORT_REASON_NOBODY_CAME:
            await abandonment.record(self.foyer, db, event.table.match_id, humans_at(event.table))

    async def tokens_revoked(self, db: Connection, event: TokensRevoked) -> None:
        """A place taken with a newer token stands. A seat at a table is the match's to give up."""
        if event.session_id:
            return
        place = await db.fetchrow(
            "SELECT * FROM places WHERE player_id = $1 AND token_issued_at_ms < $2",
            event.subject_id,
            event.issued_before_ms,
        )
        if place:
            await self._turn_out(db, place)

    async def player_erased(self, db: Connection, event: PlayerErased) -> None:
        locked_rooms = await player_data.lock_mentions(db, event.player_id)
        await player_data.leave_tombstone(db, event.player_id)
        if place := await db.fetchrow("SELECT * FROM places WHERE player_id = $1", event.player_id):
            if place["room_code"] not in (None, *locked_rooms):
                raise try_again()  # A call that was under way has just taken them into a room.
            await self._turn_out(db, place)
        await player_data.erase(self.foyer, db, event.player_id)

    async def _turn_out(self, db: Connection, place: Record) -> None:
        player_id, reason = place["player_id"], lobby.IDLE_REASON_SIGNED_OUT
        if place["ticket_id"]:
            await locks.take(db, players=[player_id])
            await places.free(self.foyer, db, [player_id], [place["ticket_id"]], reason)
        elif place["room_code"]:
            room = await seating.lock(db, place["room_code"])
            if room and player_id in room.humans:
                await seating.unseat(self.foyer, db, room, player_id, reason)

    async def _created(self, db: Connection, table: Table) -> None:
        await db.execute("UPDATE tables SET created = true WHERE match_id = $1", table.match_id)
        self.foyer.nudges.after_commit(db, *humans_at(table))

    async def _started(self, db: Connection, table: Table, started_at_ms: int) -> None:
        await locks.take(db, table=table.match_id, players=humans_at(table))
        await self._created(db, table)
        if table.origin != ORIGIN_PRACTICE:
            await db.execute(
                "UPDATE players SET previous_match_id = $2, previous_started_at_ms = $3"
                " WHERE player_id = ANY($1) AND previous_started_at_ms < $3 AND NOT erased",
                humans_at(table),
                table.match_id,
                started_at_ms,
            )

    async def end_table(
        self, db: Connection, table: Table, reason: lobby.IdleReason.ValueType, rematch_until_ms: int = 0
    ) -> None:
        await locks.take(db, table=table.match_id, players=humans_at(table))
        await db.execute(
            "UPDATE tables SET ended_at_ms = $2, rematch_until_ms = $3 WHERE match_id = $1 AND ended_at_ms IS NULL",
            table.match_id,
            self.foyer.clock(),
            rematch_until_ms,
        )
        await places.free(self.foyer, db, humans_at(table), [table.match_id], reason)

    async def _cool_down(self, db: Connection, table: Table, player_id: str) -> None:
        """Two events may tell of one leaving, which counts once."""
        await abandonment.record(self.foyer, db, table.match_id, [player_id])
        is_news = table.origin != ORIGIN_PRACTICE and await db.fetchval(
            "UPDATE seats SET left_at_ms = $3 WHERE match_id = $1 AND player_id = $2 AND left_at_ms IS NULL"
            " RETURNING true",
            table.match_id,
            player_id,
            self.foyer.clock(),
        )
        if is_news:
            left = await db.fetchval(
                "SELECT count(*) FROM seats WHERE player_id = $1 AND left_at_ms > $2",
                player_id,
                self.foyer.after(-expiry.DAY_S),
            )
            wait_s = self.foyer.policy.cool_downs_s[:left][-1]
            await db.execute(
                "UPDATE players SET cool_down_until_ms = $2 WHERE player_id = $1",
                player_id,
                self.foyer.after(wait_s) if wait_s else 0,
            )
