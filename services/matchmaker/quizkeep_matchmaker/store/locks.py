"""The one order in which rows are locked, which rules out deadlock: a table, rooms by code, then players by id."""

from collections.abc import Sequence

from quizkeep.runtime.database import Connection


async def take(
    db: Connection, *, table: str | None = None, rooms: Sequence[str] = (), players: Sequence[str] = ()
) -> None:
    """Lock these, and everyone who sits in these rooms. Their places, seats and invitations may then be changed.

    Name every player in one call: a transaction that holds one player and then waits for another can deadlock.
    Code that locks a single row, or skips the rows that are locked, needs no order.
    """
    if table:
        await db.execute("SELECT FROM tables WHERE match_id = $1 FOR UPDATE", table)
    if rooms:
        await db.execute("SELECT FROM rooms WHERE code = ANY($1) ORDER BY code FOR UPDATE", rooms)
    if rooms or players:
        await db.execute(
            "SELECT FROM players"
            " WHERE player_id = ANY($1::uuid[] || array(SELECT player_id FROM places WHERE room_code = ANY($2)))"
            " ORDER BY player_id FOR UPDATE",
            players,
            rooms,
        )
