"""Keeps banned players off the leaderboards. Their scores stay, and come back with them."""

from quizkeep.api.bus.v1.account_pb2 import BanChanged
from quizkeep_progression.players import Treasury
from quizkeep_progression.store.players import Books, open_books

_BATCH = 200


async def record(books: Books, change: BanChanged, now_ms: int) -> None:
    """Apply a change, unless a later one was heard first or the player is erased."""
    player = books.players.get(change.player_id.lower())
    until_ms = change.until_ms if change.until_ms > now_ms else 0
    if player and await books.db.fetchval(
        """INSERT INTO bans VALUES ($1, $2, $3) ON CONFLICT (player_id) DO UPDATE
           SET version = $2, until_ms = $3 WHERE bans.version < $2 RETURNING true""",
        *(player.player_id, change.version, until_ms),
    ):
        player.banned = until_ms > 0


async def end_expired(treasury: Treasury) -> None:
    now_ms = treasury.clock()
    expired = "until_ms > 0 AND until_ms <= $1"
    rows = await treasury.database.fetch(
        f"SELECT player_id FROM bans WHERE {expired} LIMIT $2", now_ms, _BATCH
    )
    for (player_id,) in rows:
        async with (
            treasury.database.transaction() as db,
            open_books(db, [player_id], treasury.catalogue, now_ms) as books,
        ):
            # Asked again under the player's lock, since the ban may have been made longer meanwhile.
            end = f"UPDATE bans SET until_ms = 0 WHERE {expired} AND player_id = $2 RETURNING true"
            if await db.fetchval(end, now_ms, player_id):
                books.players[player_id].banned = False
