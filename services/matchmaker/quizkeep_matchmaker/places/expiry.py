"""Letting go of absent players, idle rooms and old rows."""

from quizkeep.api.matchmaker.v1.lobby_pb2 import IDLE_REASON_ABSENT, IDLE_REASON_ROOM_EXPIRED, IdleReason
from quizkeep_matchmaker.rooms import room as seating
from quizkeep_matchmaker.store import places
from quizkeep_matchmaker.store.transaction import Foyer

DAY_S = 24 * 3600
_OUTAGE_MS = 10_000
_END_OF_TIME_MS = 2**63 - 1


class Sweeper:
    """Nobody can give a sign of life to a service that is down, so absence counts only from the last outage."""

    def __init__(self, foyer: Foyer) -> None:
        self._foyer = foyer
        self._healthy_since_ms = self._swept_at_ms = foyer.clock()

    async def sweep(self) -> None:
        foyer = self._foyer
        if foyer.clock() - self._swept_at_ms > _OUTAGE_MS:
            self._healthy_since_ms = foyer.clock()
        if (absent_since_ms := foyer.after(-foyer.policy.ticket_grace_s)) >= self._healthy_since_ms:
            await drop_tickets(foyer, IDLE_REASON_ABSENT, absent_since_ms)
        if (absent_since_ms := foyer.after(-foyer.policy.room_seat_grace_s)) >= self._healthy_since_ms:
            await _drop_room_seats(foyer, absent_since_ms)
        await _close_idle_rooms(foyer)
        self._swept_at_ms = foyer.clock()


async def drop_tickets(
    foyer: Foyer, reason: IdleReason.ValueType, absent_since_ms: int = _END_OF_TIME_MS
) -> None:
    async with foyer.database.transaction() as db:
        rows = await db.fetch(
            "SELECT player_id, ticket_id FROM places JOIN players USING (player_id)"
            " WHERE ticket_id IS NOT NULL AND present_until_ms <= $1 FOR UPDATE OF players SKIP LOCKED",
            absent_since_ms,
        )
        if rows:
            player_ids, ticket_ids = zip(*rows, strict=True)
            await places.free(foyer, db, player_ids, ticket_ids, reason)


async def _drop_room_seats(foyer: Foyer, absent_since_ms: int) -> None:
    absent = await foyer.database.fetch(
        "SELECT player_id, room_code FROM places WHERE room_code IS NOT NULL AND present_until_ms <= $1 LIMIT 200",
        absent_since_ms,
    )
    for player_id, code in absent:
        async with foyer.database.transaction() as db:
            room = await seating.lock(db, code)
            human = room.humans.get(player_id) if room else None
            if room and human and human["present_until_ms"] <= absent_since_ms:
                await seating.unseat(foyer, db, room, player_id, IDLE_REASON_ABSENT)


async def _close_idle_rooms(foyer: Foyer) -> None:
    idle = await foyer.database.fetch(
        "SELECT code FROM rooms WHERE expires_at_ms <= $1 LIMIT 200", foyer.clock()
    )
    for (code,) in idle:
        async with foyer.database.transaction() as db:
            room = await seating.lock(db, code)
            if room and room.expires_at_ms <= foyer.clock():
                await seating.close(foyer, db, room, IDLE_REASON_ROOM_EXPIRED)


async def prune(foyer: Foyer) -> None:
    """Tombstones stay for good."""
    await foyer.database.execute("DELETE FROM wrong_codes WHERE until_ms < $1", foyer.clock())
    await foyer.database.execute("DELETE FROM requests WHERE at_ms < $1", foyer.after(-DAY_S))
    await foyer.database.execute("DELETE FROM tables WHERE ended_at_ms < $1", foyer.after(-2 * DAY_S))
    await foyer.database.execute(
        "DELETE FROM players WHERE NOT erased AND active_at_ms < $1 AND cool_down_until_ms < $1"
        " AND NOT EXISTS (SELECT FROM places WHERE player_id = players.player_id)",
        foyer.after(-30 * DAY_S),
    )
