"""Asking the match service about open tables, so that each ends even if an event about it was discarded."""

import uuid
from typing import TYPE_CHECKING

import structlog
from asyncpg import Record

from quizkeep.api.bus.v1 import table_pb2 as bus
from quizkeep.api.game.v1.setup_pb2 import Seat
from quizkeep.api.match.v1 import table_pb2 as pb
from quizkeep.api.matchmaker.v1.lobby_pb2 import IDLE_REASON_UNSPECIFIED
from quizkeep.refusals import Refused
from quizkeep.runtime import tracing
from quizkeep_matchmaker import metrics
from quizkeep_matchmaker.consumers import Consumers
from quizkeep_matchmaker.store.transaction import Foyer

if TYPE_CHECKING:
    from quizkeep.api.match.v1.table_pb2_grpc import TableServiceAsyncStub

BATCH = 200
MIN_AGE_S = 10
"""A younger table is left to its events."""

_BEFORE_ALL = str(uuid.UUID(int=0))
_OPEN_TABLES = """
    SELECT match_id, mode, origin, bot_levels, seated_at_ms, created,
        array(SELECT player_id FROM seats WHERE match_id = open.match_id ORDER BY player_id) AS player_ids,
        array(SELECT language FROM seats WHERE match_id = open.match_id ORDER BY player_id) AS languages,
        array(SELECT player_id FROM seats JOIN places USING (match_id, player_id)
            WHERE match_id = open.match_id) AS seated_ids
    FROM (
        SELECT * FROM tables WHERE ended_at_ms IS NULL AND match_id > $1 AND seated_at_ms <= $2
        ORDER BY match_id LIMIT $3
    ) AS open ORDER BY match_id
"""

log = structlog.get_logger()


class Reconciler:
    """Goes round the open tables, one batch at a time. What it does is safe to repeat, so every replica runs one."""

    def __init__(self, foyer: Foyer, match_service: "TableServiceAsyncStub") -> None:
        self._foyer, self._match_service = foyer, match_service
        self._consumers = Consumers(foyer)
        self._after_id = _BEFORE_ALL

    async def check_batch(self) -> None:
        rows = await self._foyer.database.fetch(
            _OPEN_TABLES, self._after_id, self._foyer.after(-MIN_AGE_S), BATCH
        )
        self._after_id = rows[-1]["match_id"] if len(rows) == BATCH else _BEFORE_ALL
        if not rows:
            return
        asked = [bus.TableSeated(table=_table(row), seated_at_ms=row["seated_at_ms"]) for row in rows]
        try:
            reply = await self._match_service.ReconcileTables(pb.ReconcileTablesRequest(tables=asked))
        except Refused as refusal:  # The match service is down, or is of a release without this call.
            log.info("open tables could not be checked", error=str(refusal))
            return
        for row, seated, state in zip(rows, asked, reply.states, strict=True):
            if missed := _missed(row, state):
                with (
                    tracing.about_match(row["match_id"]),
                    tracing.span("reconcile table", {"missed": missed}),
                ):
                    await self._catch_up(seated.table, state)
                    log.info("a table is brought up to date", missed=missed)
                metrics.RECONCILED.labels(missed).inc()

    async def _catch_up(self, table: bus.Table, state: pb.TableState) -> None:
        """Do what the table's events would have done."""
        consumers, started_at_ms = self._consumers, state.started_at_ms
        async with self._foyer.database.transaction() as db:
            if started_at_ms:
                await consumers.match_started(db, bus.MatchStarted(table=table, started_at_ms=started_at_ms))
            for player_id, status in state.players_out.items():
                out = bus.PlayerOut(
                    table=table, player_id=player_id, status=status, started_at_ms=started_at_ms
                )
                await consumers.player_out(db, out)
            match state.stage:
                case pb.TABLE_STAGE_LIVE:
                    await consumers.match_created(db, bus.MatchCreated(table=table))
                case pb.TABLE_STAGE_FINISHED:
                    await consumers.match_finished(db, bus.MatchFinished(table=table))
                case pb.TABLE_STAGE_ABORTED:
                    await consumers.match_aborted(db, bus.MatchAborted(table=table))
                case pb.TABLE_STAGE_ENDED_LONG_AGO:
                    await consumers.end_table(db, table, IDLE_REASON_UNSPECIFIED)


def _table(row: Record) -> bus.Table:
    """The order of its seats is not kept, and an erased player's seat is gone."""
    humans = [
        Seat(player_id=player_id, language=language)
        for player_id, language in zip(row["player_ids"], row["languages"], strict=True)
    ]
    bots = [Seat(bot_level=level) for level in row["bot_levels"] if level]
    return bus.Table(match_id=row["match_id"], mode=row["mode"], origin=row["origin"], seats=humans + bots)


def _missed(row: Record, state: pb.TableState) -> str | None:
    """The latest thing that happened to the table and that the matchmaker has not heard of."""
    if state.stage == pb.TABLE_STAGE_WAITING:
        return None
    if state.stage != pb.TABLE_STAGE_LIVE:
        return "end"
    if any(player_id in state.players_out for player_id in row["seated_ids"]):
        return "player_out"
    return None if row["created"] else "creation"
