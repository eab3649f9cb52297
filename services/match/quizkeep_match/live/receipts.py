"""Idempotency of moves: a move that is sent again gets the same receipt, and counts once."""

from quizkeep.api.common.v1.reason_pb2 import REASON_ALREADY_MOVED, REASON_TOO_LATE
from quizkeep.api.game.v1.prompt_pb2 import Move
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.api.match.v1.match_pb2 import Outcome, Receipt


class Receipts:
    def __init__(self) -> None:
        self._accepted: dict[tuple[int, int, bool], tuple[bytes, int]] = {}

    def note(self, entry: Entry) -> Outcome:
        """Remember an entry that holds a move, and return its outcome. A late answer is logged, but refused."""
        if entry.events[0].HasField("answer_late"):
            return Outcome(refusal=REASON_TOO_LATE)
        act = entry.command.act
        self._accepted[_key(act.seat, act.move)] = act.move.SerializeToString(), entry.sequence
        return Outcome(receipt=Receipt(sequence=entry.sequence))

    def for_repeat(self, seat: int, move: Move) -> Outcome | None:
        """Return the outcome of a move if the seat has already made one for this prompt, or else None."""
        if (earlier := self._accepted.get(_key(seat, move))) is None:
            return None
        content, sequence = earlier
        if move.HasField("resign") or content == move.SerializeToString():
            return Outcome(receipt=Receipt(sequence=sequence))
        return Outcome(refusal=REASON_ALREADY_MOVED)


def _key(seat: int, move: Move) -> tuple[int, int, bool]:
    """Return a move's identity: its seat, its prompt, and whether it is a hint. Resigning has no prompt."""
    return (seat, -1, True) if move.HasField("resign") else (seat, move.prompt_id, move.HasField("hint"))
