"""A player's place, as they are shown it."""

from asyncpg import Record

from quizkeep.api.matchmaker.v1.lobby_pb2 import (
    Idle,
    Place,
    Room,
    RoomSeat,
    SeatedMatch,
    Ticket,
)
from quizkeep_matchmaker.places import offers, presence
from quizkeep_matchmaker.policy import in_ms
from quizkeep_matchmaker.rooms import room as seating
from quizkeep_matchmaker.rooms.room import Seating
from quizkeep_matchmaker.store.transaction import Foyer


async def visit(foyer: Foyer, player_id: str) -> Place:
    """The place of a player who is calling, and so is present."""
    await presence.renew(foyer, [player_id])
    return await place_of(foyer, player_id)


async def place_of(foyer: Foyer, player_id: str) -> Place:
    (row,) = await foyer.database.fetch(
        "SELECT places.*, idle_reason, cool_down_until_ms, rematch_of, origin, created,"
        " EXISTS (SELECT FROM invitations WHERE player_id = $1 AND NOT declined) AS invited"
        " FROM (SELECT $1::uuid AS player_id) AS asked LEFT JOIN players USING (player_id)"
        " LEFT JOIN places USING (player_id) LEFT JOIN tables USING (match_id)",
        player_id,
    )
    place = Place(invitations=await offers.invitations(foyer, player_id) if row["invited"] else ())
    if (row["cool_down_until_ms"] or 0) > foyer.clock():
        place.cool_down_until_ms = row["cool_down_until_ms"]
    if row["ticket_id"]:
        place.ticket.CopyFrom(_ticket(foyer, row))
    elif row["match_id"]:
        match_id = row["match_id"] if row["created"] else ""
        place.match.CopyFrom(SeatedMatch(match_id=match_id, mode=row["mode"], origin=row["origin"]))
    elif row["room_code"]:
        room = await seating.read(foyer.database, row["room_code"])
        if not room or player_id not in room.humans:  # They moved on between the two reads.
            return await place_of(foyer, player_id)
        place.room.CopyFrom(show(foyer, room))
    else:
        place.idle.CopyFrom(Idle(reason=row["idle_reason"]))
        if row["rematch_of"] and (offer := await offers.rematch(foyer, player_id, row["rematch_of"])):
            place.rematch.CopyFrom(offer)
    return place


def show(foyer: Foyer, room: Seating) -> Room:
    seats = [RoomSeat(bot_level=level, confirmed=bool(level)) for level in room.bot_levels]
    for player_id, human in room.humans.items():
        seats[human["room_seat"]] = RoomSeat(
            player_id=player_id,
            language=human["language"],
            confirmed=human["confirmed"],
            connected=human["present_until_ms"] > foyer.clock(),
        )
    return Room(
        code=room.code,
        link=f"{foyer.public_url.rstrip('/')}/#/room/{room.code}",
        mode=room.mode,
        host_id=room.host_id,
        seats=seats,
        seating=room.seating,
        invited_ids=room.invited_ids,
        expires_at_ms=room.expires_at_ms,
        rematch_of=room.rematch_of or "",
    )


def _ticket(foyer: Foyer, row: Record) -> Ticket:
    return Ticket(
        ticket_id=row["ticket_id"],
        mode=row["mode"],
        language=row["language"],
        queued_at_ms=row["since_ms"],
        bots_at_ms=0 if row["decline_bots"] else row["since_ms"] + in_ms(foyer.policy.bot_fill_s),
    )
