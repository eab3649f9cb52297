"""A pass over the queue.

Replicas need no leader. Each pairs the tickets that it read, and then seats only the parties whose players it can
lock and whose tickets still stand.
"""

import asyncio

from quizkeep.api.common.v1.reason_pb2 import REASON_PLAYER_NOT_FOUND
from quizkeep.api.game.v1.setup_pb2 import ORIGIN_QUEUE, Seat
from quizkeep.api.matchmaker.v1.lobby_pb2 import IDLE_REASON_MAINTENANCE
from quizkeep.refusals import Refused
from quizkeep.rules import seat_count
from quizkeep_matchmaker import metrics
from quizkeep_matchmaker.places import expiry
from quizkeep_matchmaker.queue import pairing, tickets
from quizkeep_matchmaker.queue.pairing import Party, Ticket
from quizkeep_matchmaker.store.transaction import Foyer
from quizkeep_matchmaker.tables import seating

TABLES_PER_COMMIT = 25


async def run_pass(foyer: Foyer) -> int:
    """Returns how many tables it seated."""
    queue = await waiting(foyer)
    if not queue:
        return 0
    if await foyer.admission.in_maintenance():
        await expiry.drop_tickets(foyer, IDLE_REASON_MAINTENANCE)
        return 0
    parties = pairing.pair(queue, foyer.clock(), foyer.policy)[
        : await seating.vacancies(foyer, foyer.database)
    ]
    seated = 0
    for first in range(0, len(parties), TABLES_PER_COMMIT):
        some = parties[first : first + TABLES_PER_COMMIT]
        at_peace = await asyncio.gather(*(_still_at_peace(foyer, party) for party in some))
        seated += await _seat(foyer, [party for party, peace in zip(some, at_peace, strict=True) if peace])
    return seated


async def waiting(foyer: Foyer) -> list[Ticket]:
    """The tickets whose players are present."""
    rows = await foyer.database.fetch(
        "SELECT ticket_id::text, player_id::text, mode, language, rating, since_ms, decline_bots,"
        " blocked_ids::text[] FROM places WHERE ticket_id IS NOT NULL AND present_until_ms > $1",
        foyer.clock(),
    )
    return [Ticket._make((*facts, frozenset(blocked_ids))) for *facts, blocked_ids in rows]


async def _still_at_peace(foyer: Foyer, party: Party) -> bool:
    """Notice a block made during the wait. Both sides of a block know of it, so one player need not be asked."""
    for ticket in party[1:]:
        try:
            blocked_ids = set((await foyer.admission.relations(ticket.player_id)).blocked_ids)
        except Refused as refusal:
            if refusal.reason != REASON_PLAYER_NOT_FOUND:
                raise
            # Erased, and the event is on its way. Their ticket must not hold up the queue until it comes.
            await tickets.leave(foyer, ticket.player_id)
            return False
        if any(rival.player_id in blocked_ids for rival in party):
            await foyer.database.execute(
                "UPDATE places SET blocked_ids = $3 WHERE player_id = $1 AND ticket_id = $2",
                ticket.player_id,
                ticket.ticket_id,
                list(blocked_ids),
            )
            return False
    return True


async def _seat(foyer: Foyer, parties: list[Party]) -> int:
    async with foyer.database.transaction() as db:
        locked = await db.fetchval(
            "SELECT array(SELECT player_id FROM players WHERE player_id = ANY($1) FOR UPDATE SKIP LOCKED)",
            [ticket.player_id for party in parties for ticket in party],
        )
        standing = await db.fetch(
            "SELECT ticket_id, player_id, language, castle_id FROM places"
            " WHERE player_id = ANY($1) AND ticket_id IS NOT NULL AND present_until_ms > $2",
            locked,
            foyer.clock(),
        )
        seats = {
            ticket_id: Seat(player_id=player_id, language=language, castle_id=castle_id)
            for ticket_id, player_id, language, castle_id in standing
        }
        whole = [party for party in parties if all(ticket.ticket_id in seats for ticket in party)]
        for party in whole:
            mode, humans = party[0].mode, [seats[ticket.ticket_id] for ticket in party]
            bots = [pairing.bot_level(party)] * (seat_count(mode) - len(party))
            await seating.seat(foyer, db, seating.new_table(mode, ORIGIN_QUEUE, humans, bots))
    metrics.seated((ticket for party in whole for ticket in party), foyer.clock())
    return len(whole)
