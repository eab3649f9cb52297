"""One pass over the queue, which pairs the tickets and seats the parties.

Replicas need no leader. Each pairs the tickets that it read, and then seats only the parties whose players it can
lock and who are still waiting.
"""

import asyncio
from collections.abc import Mapping

from quizkeep.api.common.v1.reason_pb2 import REASON_PLAYER_NOT_FOUND
from quizkeep.api.game.v1.setup_pb2 import ORIGIN_QUEUE
from quizkeep.api.matchmaker.v1.lobby_pb2 import IDLE_REASON_MAINTENANCE
from quizkeep.game.rules import seat_count
from quizkeep.refusals import Refused
from quizkeep_matchmaker import metrics
from quizkeep_matchmaker.admission import Admission
from quizkeep_matchmaker.queue.pairing import Party, bot_level, pair
from quizkeep_matchmaker.queue.tickets import Tickets
from quizkeep_matchmaker.store import places, tables
from quizkeep_matchmaker.store.transaction import Store
from quizkeep_matchmaker.tables.seating import start_table

TABLES_PER_COMMIT = 25


async def run_pass(store: Store, admission: Admission) -> int:
    """Seat as many parties as the match service can take, and return how many."""
    queue = await places.waiting_tickets(store)
    if not queue:
        return 0
    if await admission.in_maintenance():
        await places.drop_tickets(store, IDLE_REASON_MAINTENANCE)
        return 0
    parties = pair(queue, store.clock(), store.policy)[: await tables.vacancies(store)]
    seated = 0
    for first in range(0, len(parties), TABLES_PER_COMMIT):
        batch = parties[first : first + TABLES_PER_COMMIT]
        asked = [ticket.player_id for party in batch for ticket in party[1:]]
        blocks = await admission.blocks(asked) if asked else {}
        allowed = await asyncio.gather(*(_nobody_blocked(store, admission, party, blocks) for party in batch))
        seated += await _seat(store, [party for party, ok in zip(batch, allowed, strict=True) if ok])
    return seated


async def _nobody_blocked(
    store: Store, admission: Admission, party: Party, blocks: Mapping[str, list[str]]
) -> bool:
    """Check for a block made during the wait. Both sides of a block list it, so the first player is not asked."""
    for ticket in party[1:]:
        try:
            if (blocked_ids := blocks.get(ticket.player_id)) is None:
                blocked_ids = list((await admission.relations(ticket.player_id)).blocked_ids)
        except Refused as refusal:
            if refusal.reason != REASON_PLAYER_NOT_FOUND:
                raise
            # The player was erased. Their ticket must not hold up the queue until that event comes.
            await Tickets(store, admission).leave(ticket.player_id)
            return False
        if any(rival.player_id in blocked_ids for rival in party):
            await places.set_blocks(store, ticket, blocked_ids)
            return False
    return True


async def _seat(store: Store, parties: list[Party]) -> int:
    async with store.transaction() as tx:
        seats = await places.lock_tickets(tx, [ticket.player_id for party in parties for ticket in party])
        complete = [party for party in parties if all(ticket.ticket_id in seats for ticket in party)]
        for party in complete:
            mode, players = party[0].mode, [seats[ticket.ticket_id] for ticket in party]
            await start_table(
                tx, mode, ORIGIN_QUEUE, players, [bot_level(party)] * (seat_count(mode) - len(party))
            )
    metrics.record_waits((ticket for party in complete for ticket in party), store.clock())
    return len(complete)
