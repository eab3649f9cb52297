"""Who sits with whom: a pure function of the waiting tickets and the time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from quizkeep.api.game.v1.setup_pb2 import BOT_LEVEL_EASY, BOT_LEVEL_HARD, BOT_LEVEL_MEDIUM, BotLevel, Mode
from quizkeep.game.rules import seat_count
from quizkeep_matchmaker.policy import Policy, in_ms

_MOST_CANDIDATES = 100
"""How many near ratings one ticket considers. It keeps a pass linear, whoever has blocked whom."""

_MEDIUM_BOTS_FROM = 1000
_HARD_BOTS_FROM = 1300


class Ticket(NamedTuple):
    ticket_id: str
    player_id: str
    mode: Mode.ValueType
    language: str
    rating: int
    since_ms: int
    decline_bots: bool = False
    blocked_ids: frozenset[str] = frozenset()


Party = list[Ticket]
"""The humans of one table, the longest waiting first. Bots take the seats that are left."""


def pair(tickets: Iterable[Ticket], now_ms: int, policy: Policy) -> list[Party]:
    """Group tickets into parties. Whoever has waited longest gets the nearest ratings that their window allows."""
    by_wait = sorted(tickets, key=lambda ticket: (ticket.since_ms, ticket.ticket_id))
    pools: dict[tuple[int, str], list[Ticket]] = defaultdict(list)
    for ticket in by_wait:
        pools[ticket.mode, ticket.language].append(ticket)
    by_rating = {key: _RatingList(pool) for key, pool in pools.items()}

    parties = []
    for ticket in by_wait:
        others = by_rating[ticket.mode, ticket.language]
        if ticket in others and (party := _party_of(ticket, others, now_ms - ticket.since_ms, policy)):
            parties.append(party)
            for seated in party:
                others.remove(seated)
    return parties


def window(waited_ms: int, policy: Policy) -> int:
    """Return the widest gap between two ratings at a table whose first player has waited this long."""
    return policy.rating_window + policy.rating_window_per_s * max(waited_ms, 0) // 1000


def bot_level(party: Party) -> BotLevel.ValueType:
    rating = sum(ticket.rating for ticket in party) / len(party)
    if rating >= _HARD_BOTS_FROM:
        return BOT_LEVEL_HARD
    return BOT_LEVEL_MEDIUM if rating >= _MEDIUM_BOTS_FROM else BOT_LEVEL_EASY


def _party_of(first: Ticket, others: "_RatingList", waited_ms: int, policy: Policy) -> Party | None:
    widest = window(waited_ms, policy)
    party = _fill_party(first, others.near(first, widest), widest)
    if len(party) == seat_count(first.mode):
        return party
    if first.decline_bots or waited_ms < in_ms(policy.bot_fill_s):
        return None
    return _fill_party(
        first, (rival for rival in others.near(first, widest) if not rival.decline_bots), widest
    )


def _fill_party(first: Ticket, rivals: Iterable[Ticket], widest: int) -> Party:
    party, seats = [first], seat_count(first.mode)
    for rival in rivals:
        if all(_compatible(rival, seated, widest) for seated in party):
            party.append(rival)
            if len(party) == seats:
                break
    return party


def _compatible(one: Ticket, other: Ticket, widest: int) -> bool:
    return (
        abs(one.rating - other.rating) <= widest
        and one.player_id not in other.blocked_ids
        and other.player_id not in one.blocked_ids
    )


class _RatingList:
    """One pool's tickets, linked in the order of their ratings, so that removing one takes constant time."""

    def __init__(self, by_wait: list[Ticket]) -> None:
        # The sort is stable, so among equal ratings the next one up is the next in the queue.
        ordered = sorted(by_wait, key=lambda ticket: ticket.rating)
        ids = [ticket.ticket_id for ticket in ordered]
        self._below: dict[str, Ticket | None] = dict(zip(ids, [None, *ordered[:-1]], strict=True))
        self._above: dict[str, Ticket | None] = dict(zip(ids, [*ordered[1:], None], strict=True))

    def __contains__(self, ticket: Ticket) -> bool:
        return ticket.ticket_id in self._above

    def remove(self, ticket: Ticket) -> None:
        below, above = self._below.pop(ticket.ticket_id), self._above.pop(ticket.ticket_id)
        if below:
            self._above[below.ticket_id] = above
        if above:
            self._below[above.ticket_id] = below

    def near(self, ticket: Ticket, widest: int) -> Iterator[Ticket]:
        """Yield the others within that gap, nearest first."""
        for rival in islice(self._outwards(ticket), _MOST_CANDIDATES):
            if abs(rival.rating - ticket.rating) > widest:
                return
            yield rival

    def _outwards(self, ticket: Ticket) -> Iterator[Ticket]:
        below, above = self._below[ticket.ticket_id], self._above[ticket.ticket_id]
        while below or above:
            if below and (not above or ticket.rating - below.rating <= above.rating - ticket.rating):
                yield below
                below = self._below[below.ticket_id]
            elif above:
                yield above
                above = self._above[above.ticket_id]
