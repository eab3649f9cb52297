"""Playing a finished table again. The first player to accept opens a room, and the others join it."""

from dataclasses import dataclass
from typing import NamedTuple

from quizkeep.api.common.v1.reason_pb2 import REASON_NO_REMATCH
from quizkeep.game.room_choices import origin_of
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep_matchmaker.admission import Admission
from quizkeep_matchmaker.places.place import Admitted, InRoom, Player
from quizkeep_matchmaker.rooms import codes
from quizkeep_matchmaker.rooms.actions import start_if_agreed
from quizkeep_matchmaker.rooms.options import RoomOptions
from quizkeep_matchmaker.rooms.room import Member, RoomState
from quizkeep_matchmaker.store import players, rooms, tables
from quizkeep_matchmaker.store.transaction import Store, Transaction
from quizkeep_matchmaker.tables import abandonment
from quizkeep_matchmaker.tables.seating import seat_players


class _Offer(NamedTuple):
    player: Player
    table: tables.PlayedTable
    room: RoomState | None


@dataclass(frozen=True)
class Rematches:
    store: Store
    admission: Admission
    options: RoomOptions

    async def accept(self, caller: Caller, match_id: str) -> None:
        async def ask(offer: _Offer) -> Admitted:
            player, table, room = offer
            choices = (room or table).choices
            self.options.require_offered(table.mode, choices)
            return await self.admission.admit(
                player, table.mode, origin_of(choices), table.languages.values(), choices
            )

        async def seat(tx: Transaction, offer: _Offer, admitted: Admitted) -> None:
            language, issued_at_ms = offer.table.languages[caller.id], caller.claims.issued_at_ms
            member = Member(caller.id, language, issued_at_ms, admitted.castle_id, confirmed=True)
            if offer.room:
                room = offer.room.accept_rematch(member, admitted.blocked_ids)
                await rooms.save(tx, offer.room, room)
            else:
                room = RoomState.open(
                    member, offer.table.mode, offer.table.bot_levels, match_id, offer.table.choices
                )
                room = await codes.insert_with_new_code(tx, room)
            await start_if_agreed(tx, room)

        await seat_players(self.store, lambda tx: _lock_offer(tx, caller.id, match_id), ask, seat)

    async def decline(self, player_id: str, match_id: str) -> None:
        await players.decline_rematch(self.store, player_id, match_id)


async def _lock_offer(tx: Transaction, player_id: str, match_id: str) -> _Offer | None:
    """Lock and check the offer. Return None if the player has already accepted it."""
    no_rematch = Refused(REASON_NO_REMATCH, "No rematch of that match is on offer.")
    table = await tables.lock_played(tx, match_id)
    if not table or player_id not in table.languages:
        raise no_rematch
    code = table.rematch_code
    room = await rooms.lock(tx, code, player_id) if code else None
    player = await players.lock_caller(tx, player_id)
    if code and (player.place == InRoom(code) or player.is_seated_from(code)):
        return None
    player.require_idle()
    room_is_gone = code and not (room and room.rematch_of == match_id)
    if player.rematch_of != match_id or table.rematch_until_ms <= tx.store.clock() or room_is_gone:
        raise no_rematch
    await abandonment.require_within_limit(tx, player_id)
    return _Offer(player, table, room)
