"""The rules of a room, with no I/O. A change returns a new state, or the same object if there is nothing to do."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.api.game.v1.setup_pb2 import BotLevel, Mode, Origin, RoomChoices
from quizkeep.game.room_choices import origin_of
from quizkeep.refusals import Refused
from quizkeep.runtime.rpc import validation

MOST_REMOVED = 100
"""A room keeps out this many of the guests whom its host removed last."""


class Member(NamedTuple):
    player_id: str
    language: str
    token_issued_at_ms: int
    castle_id: str = ""
    confirmed: bool = False
    seat: int = 0
    present_until_ms: int = 0


class Invitation(NamedTuple):
    from_player_id: str
    sent_at_ms: int
    declined: bool = False
    times_sent: int = 1


class Seen(NamedTuple):
    """The room as a player saw it when they confirmed."""

    seating: int
    """0 stands for any seating."""
    choices: RoomChoices


@dataclass(frozen=True)
class RoomState:
    mode: Mode.ValueType
    host_id: str
    bot_levels: Sequence[BotLevel.ValueType]
    """One for each seat: 0 for a member's seat or a free one."""
    code: str = ""
    members: Mapping[str, Member] = field(default_factory=dict)
    """By player, in the order in which they came. A room with no members is closed."""
    invitations: Mapping[str, Invitation] = field(default_factory=dict)
    """By invited player."""
    removed_ids: Sequence[str] = ()
    choices: RoomChoices = field(default_factory=RoomChoices)
    seating: int = 1
    """The version of the seats and choices. Each change raises it, so a player confirms only what they saw."""
    rematch_of: str | None = None
    same_table: bool = False
    """True for a rematch whose seats and choices nobody has changed."""
    expires_at_ms: int = 0

    @classmethod
    def open(
        cls,
        host: Member,
        mode: Mode.ValueType,
        bot_levels: Sequence[BotLevel.ValueType],
        rematch_of: str | None = None,
        choices: RoomChoices | None = None,
    ) -> Self:
        room = cls(
            mode,
            host.player_id,
            bot_levels,
            choices=choices or RoomChoices(),
            rematch_of=rematch_of,
            same_table=bool(rematch_of),
        )
        return room._add(host, blocked_ids=())

    @property
    def origin(self) -> Origin.ValueType:
        return origin_of(self.choices)

    @property
    def languages(self) -> list[str]:
        return [member.language for member in self.members.values()]

    @property
    def free_seats(self) -> list[int]:
        taken = {member.seat for member in self.members.values()}
        return [seat for seat, bot in enumerate(self.bot_levels) if not bot and seat not in taken]

    @property
    def invited_ids(self) -> list[str]:
        return [player_id for player_id, sent in self.invitations.items() if not sent.declined]

    @property
    def is_agreed(self) -> bool:
        return not self.free_seats and all(member.confirmed for member in self.members.values())

    def join(self, guest: Member, blocked_ids: Collection[str]) -> Self:
        """Give a guest the first free seat. A member who joins again can only change their language."""
        if not (member := self.members.get(guest.player_id)):
            return self._add(guest, blocked_ids)._next_seating()
        if member.language == guest.language:
            return self
        return self._with(member._replace(language=guest.language))._next_seating()

    def accept_rematch(self, guest: Member, blocked_ids: Collection[str]) -> Self:
        """Seat a player of the finished match. Confirmations are kept while it is still the same table."""
        room = self._add(guest, blocked_ids)
        return room if self.same_table else room._next_seating()

    def confirm(self, player_id: str, seen: Seen, castle_id: str, blocked_ids: Collection[str]) -> Self:
        self.require_confirmable(seen)
        self.require_welcome(player_id, blocked_ids)
        return self._with(self.members[player_id]._replace(confirmed=True, castle_id=castle_id))

    def leave(self, player_id: str) -> Self:
        """Free a seat and withdraw its player's open invitations. The earliest member replaces a host who leaves."""
        if player_id not in self.members:
            return self
        members = {key: member for key, member in self.members.items() if key != player_id}
        kept = {
            key: sent
            for key, sent in self.invitations.items()
            if sent.declined or sent.from_player_id != player_id
        }
        host_id = next(iter(members), "") if player_id == self.host_id else self.host_id
        return replace(self, members=members, invitations=kept, host_id=host_id)._next_seating()

    def close(self) -> Self:
        return replace(self, members={})

    def set_bot(self, host_id: str, seat: int, level: BotLevel.ValueType) -> Self:
        """Put a bot in a seat, or take it out with the level 0."""
        self.require_host(host_id)
        if not 0 <= seat < len(self.bot_levels):
            raise validation.invalid("seat", f"must be from 0 to {len(self.bot_levels) - 1}")
        if not self.bot_levels[seat] and seat not in self.free_seats:
            raise Refused(reasons.REASON_SEAT_TAKEN, "A player has that seat.")
        if self.bot_levels[seat] == level:
            return self
        levels = [*self.bot_levels[:seat], level, *self.bot_levels[seat + 1 :]]
        return replace(self, bot_levels=levels)._next_seating()

    def set_choices(self, host_id: str, choices: RoomChoices) -> Self:
        self.require_host(host_id)
        return self if choices == self.choices else replace(self, choices=choices)._next_seating()

    def remove_guest(self, host_id: str, guest_id: str) -> Self:
        """Take a guest out, and keep them out until the host readmits them."""
        self.require_host(host_id)
        if guest_id not in self.members:
            return self
        return replace(self.leave(guest_id), removed_ids=[guest_id, *self.removed_ids][:MOST_REMOVED])

    def readmit(self, host_id: str, guest_id: str) -> Self:
        self.require_host(host_id)
        if guest_id not in self.removed_ids:
            return self
        return replace(self, removed_ids=[each for each in self.removed_ids if each != guest_id])

    def require_confirmable(self, seen: Seen) -> None:
        """Refuse unless the room is full, with the seats and the choices that the player saw.

        The seating alone would not do: a client from before there were choices sends it, and shows none.
        """
        if seen.seating not in (0, self.seating):
            raise Refused(
                reasons.REASON_SEATING_CHANGED, "The room has changed: look again before you confirm."
            )
        if seen.choices != self.choices:
            advice = (
                "Show the player this room's choices, and send them with the confirmation. An old app cannot."
            )
            raise Refused(reasons.REASON_CHOICES_NOT_SEEN, advice)
        if self.free_seats:
            raise Refused(reasons.REASON_ROOM_NOT_FULL, "Fill every seat first, with a friend or a bot.")

    def require_free_seat(self) -> int:
        if not self.free_seats:
            raise Refused(reasons.REASON_ROOM_FULL, "The room is full.")
        return self.free_seats[0]

    def require_welcome(self, player_id: str, blocked_ids: Collection[str]) -> None:
        """Refuse a removed or blocked player. The refusal is the same, so that nobody learns who blocked them."""
        if player_id in self.removed_ids or self.members.keys() & blocked_ids:
            raise Refused(reasons.REASON_NOT_WELCOME, "This table is closed to that player.")

    def require_host(self, player_id: str) -> None:
        if player_id != self.host_id:
            raise Refused(reasons.REASON_NOT_HOST, "Only the host may do that.")

    def _add(self, guest: Member, blocked_ids: Collection[str]) -> Self:
        self.require_welcome(guest.player_id, blocked_ids)
        others = {key: sent for key, sent in self.invitations.items() if key != guest.player_id}
        return replace(self, invitations=others)._with(guest._replace(seat=self.require_free_seat()))

    def _with(self, member: Member) -> Self:
        return replace(self, members={**self.members, member.player_id: member})

    def _next_seating(self) -> Self:
        """Clear the confirmations, because nobody has agreed to the changed room."""
        members = {key: member._replace(confirmed=False) for key, member in self.members.items()}
        return replace(self, members=members, seating=self.seating + 1, same_table=False)


def require_member(room: RoomState | None, player_id: str) -> RoomState:
    if not room or player_id not in room.members:
        raise Refused(reasons.REASON_NOT_IN_ROOM, "You have no seat in that room.")
    return room
