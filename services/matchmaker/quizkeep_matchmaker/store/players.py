"""The table `players`. A player's row is also the lock on their place."""

from collections.abc import Sequence

from quizkeep.api.common.v1.reason_pb2 import REASON_TOKEN_REVOKED
from quizkeep.refusals import Refused
from quizkeep_matchmaker.places.place import AtTable, InQueue, InRoom, Player
from quizkeep_matchmaker.store.transaction import Store, Transaction


async def read(source: Store | Transaction, player_id: str) -> Player:
    """Return a player with their place. One who has no row is idle."""
    (row,) = await source.db.fetch(
        "SELECT coalesce(token_issued_at_ms, 0), erased IS TRUE, coalesce(idle_reason, 0),"
        " coalesce(cool_down_until_ms, 0), previous_match_id, coalesce(previous_started_at_ms, 0), rematch_of,"
        " EXISTS (SELECT FROM invitations WHERE player_id = $1 AND NOT declined),"
        " ticket_id, places.room_code, match_id, places.mode, language, decline_bots, since_ms,"
        " origin, created, tables.room_code"
        " FROM (SELECT $1::uuid AS player_id) AS asked LEFT JOIN players USING (player_id)"
        " LEFT JOIN places USING (player_id) LEFT JOIN tables USING (match_id)",
        player_id,
    )
    *facts, ticket_id, code, match_id, mode, language, no_bots, since_ms, origin, created, from_code = row
    if ticket_id:
        return Player(player_id, InQueue(ticket_id, mode, language, no_bots, since_ms), *facts)
    if match_id:
        return Player(player_id, AtTable(match_id, mode, origin, created, from_code), *facts)
    return Player(player_id, InRoom(code) if code else None, *facts)


async def lock_caller(tx: Transaction, player_id: str) -> Player:
    """Lock and return a player who is calling. If it locks anything else, `tx.lock` must name this player first."""
    await tx.db.execute(
        "INSERT INTO players (player_id, active_at_ms) VALUES ($1, $2)"
        " ON CONFLICT (player_id) DO UPDATE SET active_at_ms = $2",
        *(player_id, tx.store.clock()),
    )
    player = await read(tx, player_id)
    if player.erased:
        raise Refused(REASON_TOKEN_REVOKED, "The account was erased.")
    return player


async def set_previous_match(
    tx: Transaction, player_ids: Sequence[str], match_id: str, started_at_ms: int
) -> None:
    """Record the last match that cost these players a life, unless a later one is known."""
    await tx.db.execute(
        "UPDATE players SET previous_match_id = $2, previous_started_at_ms = $3"
        " WHERE player_id = ANY($1) AND previous_started_at_ms < $3 AND NOT erased",
        *(player_ids, match_id, started_at_ms),
    )


async def set_cool_down(tx: Transaction, player_id: str, until_ms: int) -> None:
    await tx.db.execute(
        "UPDATE players SET cool_down_until_ms = $2 WHERE player_id = $1", player_id, until_ms
    )


async def decline_rematch(store: Store, player_id: str, match_id: str) -> None:
    await store.db.execute(
        "UPDATE players SET rematch_of = NULL WHERE player_id = $1 AND rematch_of = $2", player_id, match_id
    )
    store.wakeups.send(player_id)
