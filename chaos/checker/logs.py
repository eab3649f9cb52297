"""The logs against the players' diaries, and against the rules."""

from collections import Counter
from collections.abc import Iterator

from chaos.checker.snapshot import Books, LoggedMatch
from chaos.observations import Diary, Evidence
from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_FAULT
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.game.replay import views
from quizkeep.game.replay.record import MatchRecord
from quizkeep.game.replay.verification import VerificationError, verify
from quizkeep.game.rules import Seated


def acknowledged_once(evidence: Evidence, books: Books) -> Iterator[str]:
    for diary, match, seat in _seats(evidence, books):
        logged = {
            entry.sequence: entry.command.act.move
            for entry in match.entries
            if _is_accepted_move(entry) and entry.command.act.seat == seat
        }
        for move, sequence in diary.receipts:
            if logged.get(sequence) != move:
                yield f"match {match.id}: seat {seat} holds a receipt for entry {sequence}, which is not its move"
        for sequence, move in logged.items():
            if move not in diary.sent:
                yield f"match {match.id}: entry {sequence} is a move that seat {seat} never sent"
        for (prompt_id, _), times in Counter(
            (each.prompt_id, each.HasField("hint")) for each in logged.values()
        ).items():
            if times > 1:
                yield f"match {match.id}: seat {seat}'s move on prompt {prompt_id} is logged {times} times"


def seen_is_logged(evidence: Evidence, books: Books) -> Iterator[str]:
    """Each player was sent the whole log as their seat may see it: no more, no less, and no other."""
    for diary in evidence.diaries:
        if diary.match_id not in books.matches:
            yield f"match {diary.match_id}: a player was sent to it, and it has no log"
    for diary, match, seat in _seats(evidence, books):
        for update, logged in zip(diary.updates, views.updates(match.entries, Seated(seat)), strict=False):
            if update != logged:
                yield f"match {match.id}: what seat {seat} saw as entry {logged.sequence} is not in the log"
                break
        else:
            if len(diary.updates) != len(match.entries):
                yield f"match {match.id}: seat {seat} saw {len(diary.updates)} of {len(match.entries)} entries"


def all_ended(_evidence: Evidence, books: Books) -> Iterator[str]:
    for match in books.matches.values():
        endings = match.events("finished", "aborted")
        if len(endings) != 1 or not match.is_marked_ended:
            yield f"match {match.id} has {len(endings)} endings, or is not marked as ended"
        elif endings[0][1].aborted.reason == ABORT_REASON_FAULT:
            yield f"match {match.id} was set aside as faulty"


def all_verify(_evidence: Evidence, books: Books) -> Iterator[str]:
    for match in books.matches.values():
        try:
            complaints = verify(MatchRecord(match.id, match.rows, match.witnessed_hash)).unchecked
        except VerificationError as forgery:
            complaints = [str(forgery)]
        for complaint in complaints:
            yield f"match {match.id}: {complaint}"


def _seats(evidence: Evidence, books: Books) -> Iterator[tuple[Diary, LoggedMatch, int]]:
    for diary in evidence.diaries:
        if match := books.matches.get(diary.match_id):
            yield diary, match, match.humans[diary.player_id]


def _is_accepted_move(entry: Entry) -> bool:
    return entry.command.HasField("act") and not entry.events[0].HasField("answer_late")
