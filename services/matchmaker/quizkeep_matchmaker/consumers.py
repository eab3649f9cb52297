"""The handlers of events from the bus. Events come in any order, so each frees seats only at its own table."""

from collections.abc import Awaitable, Callable
from typing import Any

from quizkeep.api.bus.v1 import table_pb2 as bus
from quizkeep.api.bus.v1.account_pb2 import TokensRevoked
from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_NOBODY_CAME
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_ELIMINATED, SEAT_STATUS_LEFT
from quizkeep.api.matchmaker.v1 import lobby_pb2 as lobby
from quizkeep.game.origin_terms import terms_of
from quizkeep.game.seats import humans
from quizkeep_matchmaker.places import expiry
from quizkeep_matchmaker.store import places, players, tables
from quizkeep_matchmaker.store.transaction import Transaction
from quizkeep_matchmaker.tables import abandonment

_IDLE_REASONS = {
    SEAT_STATUS_ELIMINATED: lobby.IDLE_REASON_ELIMINATED,
    SEAT_STATUS_LEFT: lobby.IDLE_REASON_LEFT_MATCH,
}


async def match_created(tx: Transaction, event: bus.MatchCreated) -> None:
    await tables.mark_created(tx, event.table)


async def match_started(tx: Transaction, event: bus.MatchStarted | bus.PlayerOut | bus.MatchFinished) -> None:
    """Lock the table and record its start. Later events do this too, because they may arrive first."""
    table, player_ids = event.table, list(humans(event.table.seats))
    await tx.lock(table=table.match_id, players=player_ids)
    await tables.mark_created(tx, table)
    if terms_of(table.origin).costs_life:
        await players.set_previous_match(tx, player_ids, table.match_id, event.started_at_ms)


async def player_out(tx: Transaction, event: bus.PlayerOut) -> None:
    await match_started(tx, event)
    if event.status == SEAT_STATUS_LEFT:
        await abandonment.record_leaving(tx, event.table, event.player_id)
    reason = _IDLE_REASONS.get(event.status, lobby.IDLE_REASON_MATCH_FINISHED)
    await places.free(tx, [event.player_id], [event.table.match_id], reason)


async def match_finished(tx: Transaction, event: bus.MatchFinished) -> None:
    await match_started(tx, event)
    for standing in event.standings:
        if standing.player_id and standing.status == SEAT_STATUS_LEFT:
            await abandonment.record_leaving(tx, event.table, standing.player_id)
    await end_table(
        tx, event.table, lobby.IDLE_REASON_MATCH_FINISHED, tx.store.after(tx.store.policy.rematch_s)
    )


async def match_aborted(tx: Transaction, event: bus.MatchAborted) -> None:
    await end_table(tx, event.table, lobby.IDLE_REASON_MATCH_ABORTED)
    if event.reason == ABORT_REASON_NOBODY_CAME:
        await tables.mark_abandoned(tx, event.table.match_id, list(humans(event.table.seats)))


async def tokens_revoked(tx: Transaction, event: TokensRevoked) -> None:
    """Free the place of a player who is signed out everywhere, unless they took it with a newer token."""
    if not event.session_id:
        player = await players.read(tx, event.subject_id)
        if player.token_issued_at_ms < event.issued_before_ms:
            await expiry.sign_out(tx, player)


async def end_table(
    tx: Transaction, table: bus.Table, reason: lobby.IdleReason.ValueType, rematch_until_ms: int = 0
) -> None:
    player_ids = list(humans(table.seats))
    await tx.lock(table=table.match_id, players=player_ids)
    await tables.mark_ended(tx, table.match_id, rematch_until_ms)
    await places.free(tx, player_ids, [table.match_id], reason)


HANDLERS: dict[type[Any], Callable[[Transaction, Any], Awaitable[None]]] = {
    bus.MatchCreated: match_created,
    bus.MatchStarted: match_started,
    bus.PlayerOut: player_out,
    bus.MatchFinished: match_finished,
    bus.MatchAborted: match_aborted,
    TokensRevoked: tokens_revoked,
}
