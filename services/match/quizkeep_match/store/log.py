"""The append-only log: its rows, and reading them back."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import structlog

from quizkeep.api.common.v1.reason_pb2 import (
    REASON_LOG_DAMAGED,
    REASON_MATCH_LIVE,
    REASON_MATCH_NOT_FOUND,
    REASON_MATCH_OVER,
)
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.game.replay import hash_chain
from quizkeep.game.replay.record import ReplayError, damage_as_error
from quizkeep.refusals import Refused
from quizkeep.runtime.db.database import Database

log = structlog.get_logger()


class Row(NamedTuple):
    match_id: str
    sequence: int
    entry: bytes
    hash: bytes

    @classmethod
    def first(cls, match_id: str, entry: Entry) -> "Row":
        return cls(match_id, 0, b"", hash_chain.anchor(match_id)).followed_by(entry)

    def followed_by(self, entry: Entry) -> "Row":
        """The next row. This numbers `entry`."""
        entry.sequence = self.sequence + 1
        body = entry.SerializeToString()
        return Row(self.match_id, entry.sequence, body, hash_chain.link(self.hash, body))


async def read(database: Database, match_ids: Sequence[str]) -> dict[str, list[Row]]:
    records = await database.fetch(
        "SELECT match_id, array_agg(sequence ORDER BY sequence), array_agg(entry ORDER BY sequence),"
        " array_agg(hash ORDER BY sequence) FROM log WHERE match_id = ANY($1) GROUP BY match_id",
        match_ids,
    )
    return {
        match_id: [Row(match_id, *columns) for columns in zip(sequences, entries, hashes, strict=True)]
        for match_id, sequences, entries, hashes in records
    }


async def read_ended(database: Database, match_id: str) -> list[Row]:
    """Nobody reads a live match's secrets, staff included."""
    ended = await database.fetchval("SELECT ended_at IS NOT NULL FROM matches WHERE id = $1", match_id)
    if ended is None:
        raise not_found()
    if not ended:
        raise Refused(
            REASON_MATCH_LIVE, "The match is still being played, and its log is secret until it ends."
        )
    return (await read(database, [match_id])).get(match_id, [])


@contextlib.contextmanager
def refusing_damage() -> Iterator[None]:
    """Around a call's reading of a log that has not been verified."""
    try:
        with damage_as_error():
            yield
    except ReplayError:
        log.exception("a match's log cannot be read")
        raise Refused(
            REASON_LOG_DAMAGED,
            "The log is damaged: once the match has ended, `quizkeep replay --verify` names the place.",
        ) from None


def not_found() -> Refused:
    return Refused(REASON_MATCH_NOT_FOUND, "No match has this id.")


def over() -> Refused:
    return Refused(REASON_MATCH_OVER, "The match has already ended.")
