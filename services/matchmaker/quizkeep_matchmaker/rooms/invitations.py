"""The rules for inviting a friend to a room, with no I/O."""

from dataclasses import replace

from quizkeep.api.common.v1.reason_pb2 import REASON_INVITATION_DECLINED, REASON_TOO_MANY_INVITATIONS
from quizkeep.refusals import Refused
from quizkeep_matchmaker.rooms.room import Invitation, RoomState

MOST_PER_FRIEND = 3
MOST_FRIENDS_PER_ROOM = 50


def invite(room: RoomState, member_id: str, friend_id: str, now_ms: int) -> RoomState:
    """Add an invitation. One from the host also lets a removed guest come back."""
    if friend_id in room.members:
        return room
    room.require_free_seat()
    sent = room.invitations.get(friend_id, Invitation(member_id, now_ms))
    if sent.declined and sent.times_sent >= MOST_PER_FRIEND:
        raise Refused(
            REASON_INVITATION_DECLINED, f"That friend has declined this room {MOST_PER_FRIEND} times."
        )
    if len(room.invitations.keys() - {friend_id}) >= MOST_FRIENDS_PER_ROOM:
        advice = f"A room may invite {MOST_FRIENDS_PER_ROOM} friends: send anyone else the link."
        raise Refused(REASON_TOO_MANY_INVITATIONS, advice)
    if member_id == room.host_id:
        room = room.readmit(member_id, friend_id)
    # The friend's blocks are checked only when they join, so that the inviter learns nothing about them.
    room.require_welcome(friend_id, blocked_ids=())
    if sent.declined or sent.from_player_id != member_id:
        sent = Invitation(member_id, now_ms, times_sent=sent.times_sent + sent.declined)
    return replace(room, invitations={**room.invitations, friend_id: sent})


def decline(room: RoomState, player_id: str) -> RoomState:
    if player_id not in room.invited_ids:
        return room
    declined = room.invitations[player_id]._replace(declined=True)
    return replace(room, invitations={**room.invitations, player_id: declined})
