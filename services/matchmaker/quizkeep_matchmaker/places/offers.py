"""The invitations and the rematch that a player is shown.

Blocks are judged each time, so that one counts whether it was made before the offer or after it.
"""

from quizkeep.api.accounts.v1.relations_pb2 import GetRelationsResponse
from quizkeep.api.matchmaker.v1.lobby_pb2 import Invitation, RematchOffer
from quizkeep.refusals import Refused
from quizkeep_matchmaker.store.transaction import Foyer

_MOST_INVITATIONS = 20


async def invitations(foyer: Foyer, player_id: str) -> list[Invitation]:
    """Those of friends, to rooms that have a free seat and nobody whom a block keeps apart from the player."""
    if not (relations := await _relations(foyer, player_id)):
        return []
    rows = await foyer.database.fetch(
        "SELECT code, from_player_id, mode, sent_at_ms FROM invitations JOIN rooms ON code = room_code"
        " WHERE player_id = $1 AND NOT declined AND from_player_id = ANY($2)"
        " AND cardinality(array_positions(bot_levels, 0)) > (SELECT count(*) FROM places WHERE room_code = code)"
        " AND NOT EXISTS (SELECT FROM places WHERE room_code = code AND player_id = ANY($3))"
        " ORDER BY sent_at_ms DESC LIMIT $4",
        player_id,
        list(relations.friend_ids),
        list(relations.blocked_ids),
        _MOST_INVITATIONS,
    )
    return [Invitation(**row) for row in rows]


async def rematch(foyer: Foyer, player_id: str, match_id: str) -> RematchOffer | None:
    row = await foyer.database.fetchrow(
        "SELECT match_id, tables.mode, rematch_until_ms AS expires_at_ms,"
        " array(SELECT player_id FROM places WHERE room_code = rooms.code ORDER BY since_ms) AS accepted_ids"
        " FROM tables LEFT JOIN rooms ON rematch_of = match_id"
        " WHERE match_id = $1 AND rematch_until_ms > $2 AND (rematch_code IS NULL OR rooms.code IS NOT NULL)",
        match_id,
        foyer.clock(),
    )
    if row and row["accepted_ids"]:
        relations = await _relations(foyer, player_id)
        if not relations or set(row["accepted_ids"]).intersection(relations.blocked_ids):
            return None
    return RematchOffer(**row) if row else None


async def _relations(foyer: Foyer, player_id: str) -> GetRelationsResponse | None:
    """None while accounts is down. No offer could be taken then, and the player must still be told their place."""
    try:
        return await foyer.admission.relations(player_id)
    except Refused:
        return None
