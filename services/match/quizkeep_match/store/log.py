"""The table `log`: one append-only, hash-chained row for each command that a match has accepted."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.game.replay import hash_chain
from quizkeep.runtime.db.database import Connection, Database

# Only reading the epoch would not fence: a takeover could commit between the read and the insert. The lock makes a
# takeover wait for this append, and then read it.
_APPEND = """
    WITH held AS (
        SELECT id FROM matches JOIN unnest($1::uuid[], $2::integer[]) AS claimed (id, epoch) USING (id, epoch)
        WHERE id = ANY($1) ORDER BY id FOR SHARE OF matches
    ), appended AS (
        INSERT INTO log SELECT * FROM unnest($3::uuid[], $4::integer[], $5::bytea[], $6::bytea[])
            AS rows (match_id, sequence, entry, hash)
        WHERE match_id IN (SELECT id FROM held)
    )
    SELECT array(SELECT unnest($1) EXCEPT SELECT id FROM held)
"""

# A subquery for each match reads its rows along the primary key, newest first, so nothing is sorted.
_READ = """
    SELECT id, sequences, entries, hashes FROM unnest($1::uuid[]) AS id, LATERAL (
        SELECT array_agg(sequence) AS sequences, array_agg(entry) AS entries, array_agg(hash) AS hashes
        FROM (SELECT * FROM log WHERE match_id = id ORDER BY sequence DESC LIMIT $2) AS ordered
    ) AS columns WHERE entries IS NOT NULL
"""


class Row(NamedTuple):
    match_id: str
    sequence: int
    entry: bytes
    hash: bytes

    @classmethod
    def first(cls, match_id: str, entry: Entry) -> "Row":
        return cls(match_id, 0, b"", hash_chain.anchor(match_id)).followed_by(entry)

    def followed_by(self, entry: Entry) -> "Row":
        """Return the next row, and set the entry's sequence number."""
        entry.sequence = self.sequence + 1
        body = entry.SerializeToString()
        return Row(self.match_id, entry.sequence, body, hash_chain.link(self.hash, body))


class Log(NamedTuple):
    """What a match needs to go on: its entries, and the row that the next one follows."""

    entries: list[bytes]
    last_row: Row


async def append(db: Connection, epochs: Mapping[str, int], rows: Iterable[Row]) -> set[str]:
    """Insert the rows of the matches that are still at these epochs, and return the ids of the other matches."""
    return set(await db.fetchval(_APPEND, list(epochs), list(epochs.values()), *zip(*rows, strict=True)))


async def read(db: Connection | Database, match_id: str) -> list[Row]:
    """Return one match's rows, in order."""
    records = await db.fetch(_READ, [match_id], None)
    return [Row(match_id, *row) for _, *columns in records for row in zip(*columns, strict=True)][::-1]


async def read_many(db: Connection | Database, match_ids: Sequence[str]) -> dict[str, Log]:
    """Return the logs of several matches in one round trip, because a takeover loads many at once."""
    return {
        match_id: Log(entries[::-1], Row(match_id, sequences[0], entries[0], hashes[0]))
        for match_id, sequences, entries, hashes in await db.fetch(_READ, match_ids, None)
    }


async def last_entries(db: Database, match_ids: Sequence[str]) -> dict[str, bytes]:
    """Return the last entry of each of these logs, by the match's id."""
    return {row["id"]: row["entries"][0] for row in await db.fetch(_READ, match_ids, 1)}
