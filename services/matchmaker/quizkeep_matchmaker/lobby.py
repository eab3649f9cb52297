"""A player's place, as they are shown it."""

from asyncpg import Record

from quizkeep.api.matchmaker.v1.lobby_pb2 import (
    Idle,
    Invitation,
    Place,
    RematchOffer,
    Room,
    RoomSeat,
    SeatedMatch,
    Ticket,
)
from quizkeep_matchmaker import presence, seating
from quizkeep_matchmaker.foyer import Foyer
from quizkeep_matchmaker.policy import in_ms
from quizkeep_matchmaker.seating import Seating

_MOST_INVITATIONS = 20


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
    place = Place(invitations=await _invitations(foyer, player_id) if row["invited"] else ())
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
        if row["rematch_of"] and (offer := await _rematch(foyer, row["rematch_of"])):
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


async def _invitations(foyer: Foyer, player_id: str) -> list[Invitation]:
    rows = await foyer.database.fetch(
        "SELECT code, from_player_id, mode, sent_at_ms FROM invitations JOIN rooms ON code = room_code"
        " WHERE player_id = $1 AND NOT declined"
        " AND cardinality(array_positions(bot_levels, 0)) > (SELECT count(*) FROM places WHERE room_code = code)"
        " ORDER BY sent_at_ms DESC LIMIT $2",
        player_id,
        _MOST_INVITATIONS,
    )
    return [Invitation(**row) for row in rows]


async def _rematch(foyer: Foyer, match_id: str) -> RematchOffer | None:
    row = await foyer.database.fetchrow(
        "SELECT match_id, tables.mode, rematch_until_ms AS expires_at_ms,"
        " array(SELECT player_id FROM places WHERE room_code = rooms.code ORDER BY since_ms) AS accepted_ids"
        " FROM tables LEFT JOIN rooms ON rematch_of = match_id"
        " WHERE match_id = $1 AND rematch_until_ms > $2 AND (rematch_code IS NULL OR rooms.code IS NOT NULL)",
        match_id,
        foyer.clock(),
    )
    return RematchOffer(**row) if row else None
