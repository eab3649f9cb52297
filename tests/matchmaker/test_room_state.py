"""The rules of a room, which need no database."""

from quizkeep.api.game.v1.setup_pb2 import BOT_LEVEL_HARD, MODE_SHORT, RoomChoices
from quizkeep_matchmaker.rooms.invitations import MOST_FRIENDS_PER_ROOM, decline, invite
from quizkeep_matchmaker.rooms.room import MOST_REMOVED, Member, RoomState, Seen
from tests.support.refusals import refused


def room_of(host, *guests):
    room = RoomState.open(Member(host, "en", 0), MODE_SHORT, [0, 0, 0])
    for guest in guests:
        room = room.join(Member(guest, "en", 0), [])
    return room


def test_a_room_is_agreed_only_while_it_is_full_and_all_have_confirmed_its_seats():
    room = (
        room_of("ann", "bob").set_bot("ann", 2, BOT_LEVEL_HARD).confirm("ann", Seen(0, RoomChoices()), "", [])
    )
    agreed = room.confirm("bob", Seen(room.seating, room.choices), "", [])

    assert (room.is_agreed, agreed.is_agreed) == (False, True)
    assert agreed.join(Member("bob", "en", 0), []) is agreed
    assert not agreed.join(Member("bob", "ro", 0), []).is_agreed


def test_a_host_who_leaves_takes_only_their_own_open_invitations():
    room = room_of("ann", "bob")
    for member, friend in ("ann", "cat"), ("ann", "dan"), ("bob", "eve"):
        room = invite(room, member, friend, 0)

    room = decline(room, "dan").leave("ann")

    assert (room.host_id, list(room.invitations), room.invited_ids) == ("bob", ["dan", "eve"], ["eve"])


def test_a_room_keeps_out_only_the_latest_guests_whom_it_removed():
    room, guests = room_of("ann"), [f"guest {number}" for number in range(MOST_REMOVED + 1)]

    for guest in guests:
        room = room.join(Member(guest, "en", 0), []).remove_guest("ann", guest)

    assert set(room.removed_ids) == set(guests[1:])


def test_a_room_invites_only_so_many_friends():
    room = room_of("ann")
    for number in *range(MOST_FRIENDS_PER_ROOM), 0:
        room = invite(room, "ann", f"friend {number}", 0)

    with refused("TOO_MANY_INVITATIONS"):
        invite(room, "ann", "one more", 0)
