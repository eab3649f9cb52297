"""Verifies a log: its hash chain is whole, the rules decide it the same way again, and progression has its hash."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from google.protobuf.message import DecodeError

from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_FAULT, Aborted, Event
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.game import rules
from quizkeep.game.replay import hash_chain
from quizkeep.game.replay.record import MatchRecord


class VerificationError(Exception):
    """Names the first entry that fails verification."""

    def __init__(self, sequence: int, fault: str) -> None:
        super().__init__(f"Verification failed at entry {sequence}: {fault}.")
        self.sequence = sequence


@dataclass(frozen=True)
class VerificationResult:
    entries: int
    last_hash: bytes
    unchecked: list[str]
    """What could not be checked, each as a sentence."""


def verify(record: MatchRecord) -> VerificationResult:
    """Verify a log, or raise `VerificationError`.

    Each entry has all its checks before the next, so the first fault is the one that is named.
    """
    entries = chained(record)
    last = next(entries)
    setup = last.events[0].opened.setup
    if setup.match_id != record.match_id:
        raise VerificationError(1, "it opens another match")
    if hashlib.sha256(setup.seed).digest() != setup.seed_hash:
        raise VerificationError(1, "the seed is not the one whose hash the players were shown")
    state = _decide_again(None, last) if setup.rules_version <= rules.RULES_VERSION else None
    for entry in entries:
        if _ends_the_match(last):
            raise VerificationError(entry.sequence, "it follows the match's end, so it was added")
        state, last = state and _decide_again(state, entry), entry
    if not _ends_the_match(last):
        raise VerificationError(last.sequence + 1, "it is missing, for the log stops before the match's end")
    if record.witnessed_hash not in (b"", record.rows[-1].hash):
        raise VerificationError(
            last.sequence, "its hash is not the one that progression holds, so the log was rewritten"
        )
    return VerificationResult(
        last.sequence, record.rows[-1].hash, list(_unchecked(record, setup.rules_version))
    )


def chained(record: MatchRecord) -> Iterator[Entry]:
    """Yield the entries. Raises `VerificationError` at one that is out of place or does not match its hash."""
    if not record.rows:
        raise VerificationError(1, "it is missing")
    previous_hash = hash_chain.anchor(record.match_id)
    for sequence, row in enumerate(record.rows, start=1):
        try:
            entry = Entry.FromString(row.entry)
        except DecodeError:
            raise VerificationError(sequence, "it cannot be read") from None
        if row.sequence != sequence or entry.sequence != sequence:
            found = entry.sequence if row.sequence == sequence else row.sequence
            raise VerificationError(
                sequence, f"entry {found} stands in its place, so a row was removed, added or moved"
            )
        if row.hash != (previous_hash := hash_chain.link(previous_hash, row.entry)):
            raise VerificationError(sequence, "it does not match its hash, so it was changed or added")
        if sequence == 1 and not (entry.events and entry.events[0].HasField("opened")):
            raise VerificationError(1, "it does not open a match")
        yield entry


def _unchecked(record: MatchRecord, rules_version: int) -> Iterator[str]:
    if rules_version > rules.RULES_VERSION:
        yield (
            f"The match was played under version {rules_version} of the rules and this is version"
            f" {rules.RULES_VERSION}, so its {len(record.rows)} commands were not decided again."
        )
    if not record.witnessed_hash:
        yield "Progression holds no hash for this match yet, so a log rewritten whole would pass."


def _ends_the_match(entry: Entry) -> bool:
    return any(event.WhichOneof("kind") in ("finished", "aborted") for event in entry.events)


def _decide_again(state: rules.State | None, entry: Entry) -> rules.State:
    try:
        if state is None:
            state, events = rules.open_match(entry.events[0].opened.setup, entry.command.at_ms)
        elif entry.command.abort == ABORT_REASON_FAULT:
            # The service writes this one itself, because the rules have failed on the match.
            events = [Event(aborted=Aborted(reason=ABORT_REASON_FAULT))]
        else:
            state, events = rules.step(state, entry.command)
    except rules.IllegalCommand as illegal:
        raise VerificationError(
            entry.sequence, f"the rules refuse its command ({str(illegal).rstrip('.')})"
        ) from None
    except Exception as error:  # The rules trust their setup, and a forged one can hold anything.
        raise VerificationError(
            entry.sequence, f"the rules cannot decide it ({type(error).__name__})"
        ) from error
    _compare(entry, events)
    return state


def _compare(entry: Entry, decided: Sequence[Event]) -> None:
    if not decided:
        raise VerificationError(entry.sequence, "its command changes nothing, and would not have been logged")
    for logged, expected in zip_longest(entry.events, decided):
        if logged != expected:
            logged_kind, expected_kind = (
                event.WhichOneof("kind") if event else "nothing" for event in (logged, expected)
            )
            if logged_kind == expected_kind:
                raise VerificationError(
                    entry.sequence, f"its event {logged_kind} is not as the rules decide it"
                )
            raise VerificationError(
                entry.sequence, f"it holds {logged_kind} where the rules give {expected_kind}"
            )
