"""Checks each match's log against what its players sent and received, and against the rules."""

from collections import Counter
from collections.abc import Iterator

from chaos.checker.snapshot import LoggedMatch, Snapshot
from chaos.observations import ClientRecord, Observations
from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_FAULT
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.game.replay import views
from quizkeep.game.replay.record import MatchRecord
from quizkeep.game.replay.verification import VerificationError, verify
from quizkeep.game.rules import Seated


def acknowledged_once(observed: Observations, snapshot: Snapshot) -> Iterator[str]:
    for client, match, seat in _seats(observed, snapshot):
        logged = {
            entry.sequence: entry.command.act.move
            for entry in match.entries
            if _is_accepted_move(entry) and entry.command.act.seat == seat
        }
        for move, sequence in client.receipts:
            if logged.get(sequence) != move:
                yield f"match {match.id}: seat {seat} holds a receipt for entry {sequence}, which is not its move"
        for sequence, move in logged.items():
            if move not in client.sent:
                yield f"match {match.id}: entry {sequence} is a move that seat {seat} never sent"
        for (prompt_id, _), times in Counter(
            (each.prompt_id, each.HasField("hint")) for each in logged.values()
        ).items():
            if times > 1:
                yield f"match {match.id}: seat {seat}'s move on prompt {prompt_id} is logged {times} times"


def seen_is_logged(observed: Observations, snapshot: Snapshot) -> Iterator[str]:
    """Check that each player received exactly the log, as their seat may see it."""
    for client in observed.clients:
        if client.match_id not in snapshot.matches:
            yield f"match {client.match_id}: a player was sent to it, and it has no log"
    for client, match, seat in _seats(observed, snapshot):
        for update, logged in zip(client.updates, views.updates(match.entries, Seated(seat)), strict=False):
            if update != logged:
                yield f"match {match.id}: what seat {seat} saw as entry {logged.sequence} is not in the log"
                break
        else:
            if len(client.updates) != len(match.entries):
                yield f"match {match.id}: seat {seat} saw {len(client.updates)} of {len(match.entries)} entries"


def all_ended(_observed: Observations, snapshot: Snapshot) -> Iterator[str]:
    for match in snapshot.matches.values():
        endings = match.events("finished", "aborted")
        if len(endings) != 1 or not match.is_marked_ended:
            yield f"match {match.id} has {len(endings)} endings, or is not marked as ended"
        elif endings[0][1].aborted.reason == ABORT_REASON_FAULT:
            yield f"match {match.id} was set aside as faulty"


def all_verify(_observed: Observations, snapshot: Snapshot) -> Iterator[str]:
    for match in snapshot.matches.values():
        try:
            problems = verify(MatchRecord(match.id, match.rows, match.progression_hash)).unchecked
        except VerificationError as forgery:
            problems = [str(forgery)]
        for problem in problems:
            yield f"match {match.id}: {problem}"


def _seats(observed: Observations, snapshot: Snapshot) -> Iterator[tuple[ClientRecord, LoggedMatch, int]]:
    for client in observed.clients:
        if match := snapshot.matches.get(client.match_id):
            yield client, match, match.humans[client.player_id]


def _is_accepted_move(entry: Entry) -> bool:
    return entry.command.HasField("act") and not entry.events[0].HasField("answer_late")
