"""The matchmaker's part in the export and the erasure of a player."""

import json

from google.protobuf.json_format import MessageToDict

from quizkeep.runtime.rpc.errors import try_again
from quizkeep_matchmaker.places import expiry
from quizkeep_matchmaker.places.place import InRoom
from quizkeep_matchmaker.places.view import PlaceView
from quizkeep_matchmaker.store import players, retention
from quizkeep_matchmaker.store.transaction import Transaction


async def export(view: PlaceView, player_id: str) -> str:
    """Return the player's data as JSON. A ticket's blocks are left out: they would show who has blocked the player."""
    place = MessageToDict(await view.get_place(player_id), preserving_proto_field_name=True)
    return json.dumps({"place": place, **await retention.export(view.store, player_id)})


async def erase(tx: Transaction, player_id: str) -> None:
    locked_codes = await retention.lock_and_mark_erased(tx, player_id)
    player = await players.read(tx, player_id)
    if isinstance(player.place, InRoom) and player.place.code not in locked_codes:
        raise try_again()  # A call that was under way has just taken them into a room.
    await expiry.sign_out(tx, player)
    await retention.erase(tx, player_id)
