"""Valid logs of simulated matches, and ways to tamper with them."""

import functools
from dataclasses import replace

from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.match.v1.log_pb2 import Entry, Row
from quizkeep.game.replay import hash_chain
from quizkeep.game.replay.record import MatchRecord
from quizkeep.game.simulator.match import SimulatedMatch


@functools.cache
def played(mode=MODE_ONE_ON_ONE, number=0):
    match = SimulatedMatch(mode, seed=1, number=number)
    match.play()
    entries = [Entry(command=entry.command, events=entry.events) for entry in match.log]
    return witnessed(MatchRecord(match.setup.match_id, rows_of(match.setup.match_id, entries)))


def rows_of(match_id, entries):
    """Return the entries as rows, numbered and hashed again."""
    rows, last_hash = [], hash_chain.anchor(match_id)
    for sequence, entry in enumerate(entries, start=1):
        entry.sequence = sequence
        last_hash = hash_chain.link(last_hash, body := entry.SerializeToString())
        rows.append(Row(sequence=sequence, entry=body, hash=last_hash))
    return rows


def rewritten(record, entries):
    return replace(record, rows=rows_of(record.match_id, entries))


def witnessed(record):
    """Return the record as if progression held its last hash."""
    return replace(record, witnessed_hash=record.rows[-1].hash)


def without_words(entries):
    """Remove a card's words. The rules do not notice this damage, because they never read a question."""
    for card in entries[0].events[0].opened.setup.deck.numeric:
        card.ClearField("wordings")
    return entries


def first_with(entries, kind):
    """Return the first entry with an event of this kind, and that event."""
    return next(
        (entry, getattr(event, kind)) for entry in entries for event in entry.events if event.HasField(kind)
    )


async def store(stack, match_id, entries):
    """Rewrite a real match's log, as the database's administrator could."""
    rows = [(match_id, row.sequence, row.entry, row.hash) for row in rows_of(match_id, entries)]
    async with stack.database() as db, db.transaction():
        await db.execute("DELETE FROM match.log WHERE match_id = $1", match_id)
        await db.executemany("INSERT INTO match.log VALUES ($1, $2, $3, $4)", rows)
