"""Freeing the places of players who are absent or signed out, and closing idle rooms."""

from quizkeep.api.matchmaker.v1 import lobby_pb2 as lobby
from quizkeep_matchmaker.places.place import InQueue, InRoom, Player
from quizkeep_matchmaker.store import places, rooms
from quizkeep_matchmaker.store.transaction import Store, Transaction

_OUTAGE_MS = 10_000


class Sweeper:
    """Frees what has expired. Absence counts only from the last outage, since nobody could call during it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._healthy_since_ms = self._swept_at_ms = store.clock()

    async def sweep(self) -> None:
        store = self._store
        if store.clock() - self._swept_at_ms > _OUTAGE_MS:
            self._healthy_since_ms = store.clock()
        if (absent_since_ms := store.after(-store.policy.ticket_grace_s)) >= self._healthy_since_ms:
            await places.drop_tickets(store, lobby.IDLE_REASON_ABSENT, absent_since_ms)
        if (absent_since_ms := store.after(-store.policy.room_seat_grace_s)) >= self._healthy_since_ms:
            await self._drop_members(absent_since_ms)
        await self._close_idle_rooms()
        self._swept_at_ms = store.clock()

    async def _drop_members(self, absent_since_ms: int) -> None:
        for player_id, code in (await rooms.absent_members(self._store, absent_since_ms)).items():
            async with self._store.transaction() as tx:
                room = await rooms.lock(tx, code)
                if (
                    room
                    and (member := room.members.get(player_id))
                    and member.present_until_ms <= absent_since_ms
                ):
                    await rooms.save(tx, room, room.leave(player_id), lobby.IDLE_REASON_ABSENT)

    async def _close_idle_rooms(self) -> None:
        for code in await rooms.expired_codes(self._store):
            async with self._store.transaction() as tx:
                room = await rooms.lock(tx, code)
                if room and room.expires_at_ms <= self._store.clock():
                    await rooms.save(tx, room, room.close(), lobby.IDLE_REASON_ROOM_EXPIRED)


async def sign_out(tx: Transaction, player: Player) -> None:
    """Free a player's ticket or seat in a room. Only the match can free a seat at a table."""
    match player.place:
        case InQueue(ticket_id):
            await tx.lock(players=[player.id])
            await places.free(tx, [player.id], ticket_id, lobby.IDLE_REASON_SIGNED_OUT)
        case InRoom(code) if room := await rooms.lock(tx, code):
            await rooms.save(tx, room, room.leave(player.id), lobby.IDLE_REASON_SIGNED_OUT)
