"""Holds the services' records against the players' diaries and the list of faults. It imports no service's code."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from chaos.checker import clocks, logs, payouts
from chaos.checker.snapshot import Books, read_books
from chaos.observations import Evidence
from quizkeep.api.game.v1.event_pb2 import OutageCause

__all__ = ["PROMISES", "Books", "Breach", "check", "read_books", "tally"]


class Breach(NamedTuple):
    promise: str
    what: str


def _nothing_else(evidence: Evidence, books: Books) -> Iterator[str]:
    yield from evidence.mishaps
    yield from books.unsettled_events


PROMISES: dict[str, Callable[[Evidence, Books], Iterator[str]]] = {
    "every acknowledged move is in the log, once": logs.acknowledged_once,
    "all that a player saw is in the log": logs.seen_is_logged,
    "every match ended": logs.all_ended,
    "every log verifies": logs.all_verify,
    "each player spent one life and was paid once": payouts.charged_and_paid_once,
    "each vote counted once": payouts.votes_counted_once,
    "each ledger adds up": payouts.ledgers_add_up,
    "the clock stood still through every outage": clocks.stopped_in_outages,
    "nobody was timed out, or became a leaver, early": clocks.nobody_hurried,
    "nobody is left seated": payouts.nobody_seated,
    "every player can be seated again": payouts.all_seated_again,
    "no player was stopped, no process died, no event is stuck": _nothing_else,
}


def check(evidence: Evidence, books: Books) -> list[Breach]:
    return [Breach(promise, what) for promise, judge in PROMISES.items() for what in judge(evidence, books)]


def tally(evidence: Evidence, books: Books) -> dict[str, int]:
    """How much there was to check."""
    matches = books.matches.values()
    causes = Counter(
        OutageCause.Name(event.clock_stopped.cause).removeprefix("OUTAGE_CAUSE_")
        for match in matches
        for _, event in match.events("clock_stopped")
    )
    return {
        "matches finished": sum(match.standings is not None for match in matches),
        "matches aborted": sum(bool(match.events("aborted")) for match in matches),
        "players": len(evidence.player_ids),
        "receipts": sum(len(diary.receipts) for diary in evidence.diaries),
        "updates received": sum(len(diary.updates) for diary in evidence.diaries),
        "log entries": sum(len(match.rows) for match in matches),
        "votes": sum(count.answers for count in books.counts.values()),
        "takeovers logged": causes["TAKEOVER"],
        "stalls logged": causes["STALL"],
        "losses of all connections logged": causes["CONNECTIONS_LOST"],
        "known outages held against a match's clock": sum(1 for _ in clocks.known_outages(evidence, books)),
        "leavers by absence": sum(len(clocks.absentees(match)) for match in matches),
    }
