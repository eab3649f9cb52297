"""Idempotency of moves: a move that is sent again gets the same receipt, and counts once."""

from collections.abc import Sequence

from quizkeep.api.common.v1.reason_pb2 import REASON_ALREADY_MOVED
from quizkeep.api.game.v1.prompt_pb2 import Move
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.api.match.v1.match_pb2 import Outcome

_MOST_SEATS = 256


class Receipts:
    """Finds the entry that holds a seat's move. It keeps only numbers, because a live match must stay small."""

    def __init__(self, entries: Sequence[bytes], last_prompt_id: int) -> None:
        """`entries` is the match's log, and grows with it."""
        self._entries = entries
        self._sequences: dict[int, int] = {}
        # The entries so far are read only when a move could repeat one of them, which keeps a takeover short.
        self._unread, self._last_unread_prompt_id = len(entries), last_prompt_id

    def note(self, entry: Entry) -> bool:
        """Remember an entry that holds a move, and return whether it counts. A late answer is logged, but refused."""
        if entry.events[0].HasField("answer_late"):
            return False
        act = entry.command.act
        self._sequences[_key(act.seat, act.move)] = entry.sequence
        return True

    def for_repeat(self, seat: int, move: Move) -> Outcome | None:
        """Return the outcome of a move if the seat has already made one for this prompt, or else None."""
        if self._unread and (move.prompt_id <= self._last_unread_prompt_id or move.HasField("resign")):
            self._read_earlier_entries()
        if (sequence := self._sequences.get(_key(seat, move))) is None:
            return None
        if move.HasField("resign") or move == Entry.FromString(self._entries[sequence - 1]).command.act.move:
            return receipt(sequence)
        return Outcome(refusal=REASON_ALREADY_MOVED)

    def _read_earlier_entries(self) -> None:
        for entry in map(Entry.FromString, self._entries[: self._unread]):
            if entry.command.HasField("act"):
                self.note(entry)
        self._unread = 0


def receipt(sequence: int) -> Outcome:
    outcome = Outcome()
    outcome.receipt.sequence = sequence
    return outcome


def _key(seat: int, move: Move) -> int:
    """Return a move's identity as one number: its seat, its prompt, and whether it is a hint or a resignation."""
    kind = move.WhichOneof("kind")
    if kind == "resign":  # It has no prompt.
        return seat * 4 + 2
    return (move.prompt_id * _MOST_SEATS + seat) * 4 + (kind == "hint")
