"""Seating a table, which hands it to the match service."""

import random
import uuid
from collections.abc import Sequence

from quizkeep.api.bus.v1.table_pb2 import Table, TableSeated
from quizkeep.api.game.v1.setup_pb2 import ORIGIN_PRACTICE, BotLevel, Mode, Origin, Seat
from quizkeep.runtime import tracing
from quizkeep.runtime.database import Connection, Database
from quizkeep_matchmaker.store.transaction import Foyer


async def vacancies(foyer: Foyer, db: Connection | Database) -> int:
    """How many more tables the match service can be handed now. Replicas that ask at once may overshoot."""
    pending: int = await db.fetchval("SELECT count(*) FROM tables WHERE NOT created AND ended_at_ms IS NULL")
    return max(foyer.policy.max_pending_tables - pending, 0)


def new_table(
    mode: Mode.ValueType, origin: Origin.ValueType, humans: Sequence[Seat], bots: Sequence[BotLevel.ValueType]
) -> Table:
    # Bots borrow a human's language, so that they ask nothing more of the bank.
    seats = [*humans, *(Seat(bot_level=level, language=humans[0].language) for level in bots)]
    random.shuffle(seats)
    return Table(match_id=str(uuid.uuid4()), mode=mode, origin=origin, seats=seats)


def humans_at(table: Table) -> list[str]:
    return [seat.player_id for seat in table.seats if seat.player_id]


async def seat(foyer: Foyer, db: Connection, table: Table, room_code: str | None = None) -> None:
    """Publish the table, and move its locked players there from their tickets or their room."""
    player_ids = humans_at(table)
    with tracing.about_match(table.match_id), tracing.span("seat table", {tracing.PLAYER_IDS: player_ids}):
        await db.execute(
            "WITH the_table AS (INSERT INTO tables (match_id, mode, origin, bot_levels, room_code, seated_at_ms)"
            "   VALUES ($1, $2, $3, $4, $5, $6)),"
            " its_seats AS (INSERT INTO seats SELECT $1, * FROM unnest($7::uuid[], $8::text[])),"
            " offers AS (UPDATE players SET rematch_of = $9 WHERE player_id = ANY($7))"
            " UPDATE places SET match_id = $1, ticket_id = NULL, room_code = NULL, room_seat = NULL,"
            "   blocked_ids = '{}', since_ms = $6 WHERE player_id = ANY($7)",
            table.match_id,
            table.mode,
            table.origin,
            [each.bot_level for each in table.seats],
            room_code,
            foyer.clock(),
            player_ids,
            [each.language for each in table.seats if each.player_id],
            None if table.origin == ORIGIN_PRACTICE else table.match_id,
        )
        await foyer.outbox.add(db, TableSeated(table=table, seated_at_ms=foyer.clock()), table.match_id)
    foyer.nudges.after_commit(db, *player_ids)
