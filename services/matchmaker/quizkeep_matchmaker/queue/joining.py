"""Gives tickets to a batch of players. They share the statements and the calls, and each is refused on their own."""

import uuid
from collections.abc import Sequence
from typing import NamedTuple

from quizkeep.refusals import Refused
from quizkeep_matchmaker.admission import Admission
from quizkeep_matchmaker.places.place import Admitted, InQueue, Player, TableRequest
from quizkeep_matchmaker.store import places, players, requests
from quizkeep_matchmaker.store.transaction import Store, Transaction
from quizkeep_matchmaker.tables import abandonment
from quizkeep_matchmaker.tables.seating import seat_players


class Search(NamedTuple):
    """One call to join the queue."""

    request: TableRequest
    request_id: str
    decline_bots: bool

    @property
    def key(self) -> requests.IdempotencyKey:
        player_id, _, mode, language = self.request
        return requests.IdempotencyKey(
            player_id, self.request_id, f"queue {mode} {language} {self.decline_bots}"
        )

    def is_served_by(self, ticket: InQueue) -> bool:
        wanted = self.request.mode, self.request.language, self.decline_bots
        return (ticket.mode, ticket.language, ticket.decline_bots) == wanted


Outcomes = dict[Search, Refused | None]


async def join_all(store: Store, admission: Admission, searches: Sequence[Search]) -> Outcomes:
    """Return the refusal, or None, of each player's first search. Their other searches are left out."""
    undecided = {search.request.player_id: search for search in reversed(searches)}
    outcomes: Outcomes = dict.fromkeys(undecided.values())

    async def check(tx: Transaction) -> list[Player] | None:
        locked = await players.lock_callers(tx, list(undecided))
        decided = await _decide(tx, {search: locked[player_id] for player_id, search in undecided.items()})
        outcomes.update(decided)
        for search in decided:
            del undecided[search.request.player_id]
        return [locked[player_id] for player_id in undecided] or None

    async def ask(idle: list[Player]) -> dict[str, Admitted | Refused]:
        return await admission.admit_to_queue({player: undecided[player.id].request for player in idle})

    async def seat(tx: Transaction, _: list[Player], answers: dict[str, Admitted | Refused]) -> None:
        tickets, ticket_ids = [], {}
        for player_id, search in undecided.items():
            if isinstance(answer := answers[player_id], Refused):
                outcomes[search] = answer
            else:
                ticket_id = ticket_ids[search.key] = str(uuid.uuid4())
                tickets.append(
                    places.NewPlace(search.request, ticket_id, search.decline_bots, **answer._asdict())
                )
        await places.take(tx, *tickets)
        await requests.remember_all(tx, ticket_ids)

    await seat_players(store, check, ask, seat)
    return outcomes


async def _decide(tx: Transaction, searches: dict[Search, Player]) -> Outcomes:
    """Return the outcomes of the searches that need no new ticket: those that are repeated, and those refused."""
    earlier = await requests.earlier(tx, [search.key for search in searches])
    limited = await abandonment.limited_until_ms(tx, [player.id for player in searches.values()])
    decided: Outcomes = {}
    for search, player in searches.items():
        try:
            player.require_not_erased()
            if known := earlier.get(search.key):
                known.require_repeated_by(search.key)
                decided[search] = None
            elif isinstance(player.place, InQueue) and search.is_served_by(player.place):
                await requests.remember(tx, search.key, player.place.ticket_id)
                decided[search] = None
            else:
                player.require_idle()
                abandonment.require_cooled_down(player.cool_down_until_ms, tx.store.clock())
                abandonment.require_cooled_down(limited.get(player.id, 0), tx.store.clock())
        except Refused as refusal:
            decided[search] = refusal
    return decided
