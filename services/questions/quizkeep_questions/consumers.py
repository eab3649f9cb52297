"""Learns from an ended match: who has seen which questions, and how people answered them."""

from collections.abc import Sequence

from asyncpg import Record

from quizkeep.api.bus.v1.table_pb2 import AskedQuestion, MatchAborted, MatchFinished
from quizkeep.api.game.v1.result_pb2 import Answer
from quizkeep.api.questions.v1.question_pb2 import QuestionContent
from quizkeep.runtime.clock import to_datetime
from quizkeep.runtime.db.database import Connection, Database
from quizkeep_questions import player_data, reports
from quizkeep_questions.bank import store
from quizkeep_questions.decks import live_decks
from quizkeep_questions.model import audience
from quizkeep_questions.model.question import OPTIONS

_SEEN = """
    INSERT INTO seen SELECT player_id, question_id, version, $4
    FROM unnest($1::uuid[]) player_id, unnest($2::uuid[], $3::int[]) asked (question_id, version)
    ON CONFLICT (player_id, question_id) DO UPDATE
    SET version = greatest(seen.version, excluded.version), seen_at = greatest(seen.seen_at, excluded.seen_at)
"""
# A new lot, because a question with a wide gap before it on the shelf would else stay a favourite of the draw.
_TALLY = """
    UPDATE questions SET answers = new.answers, right_answers = new.right_answers, votes = new.votes::int[],
        difficulty = new.difficulty, favoured_option = new.favoured_option, lot = random()
    FROM unnest($1::uuid[], $2::int[], $3::int[], $4::text[], $5::int[], $6::int[])
        new (question_id, answers, right_answers, votes, difficulty, favoured_option)
    WHERE questions.question_id = new.question_id
"""


async def match_ended(db: Connection, match: MatchFinished | MatchAborted) -> None:
    match_id, seats = match.table.match_id, match.table.seats
    if not await db.fetchval(
        "INSERT INTO ended_matches VALUES ($1) ON CONFLICT DO NOTHING RETURNING true", match_id
    ):
        return
    asked = {question.question_id: question for question in match.questions}
    # The bank's lock comes first, so that waiting for an import keeps no player from reporting.
    await _tally(db, asked, humans={number for number, seat in enumerate(seats) if seat.player_id})
    player_ids = await player_data.lock(db, [seat.player_id for seat in seats if seat.player_id])
    versions = [question.version for question in asked.values()]
    await db.execute(_SEEN, player_ids, list(asked), versions, to_datetime(match.ended_at_ms))
    await live_decks.release(db, match_id, player_ids)
    await reports.release(db, match_id, player_ids)


async def _tally(db: Connection, asked: dict[str, AskedQuestion], humans: set[int]) -> None:
    await store.lock(db)
    rows = await db.fetch(
        "SELECT question_id, kind, counted_from, answers, right_answers, votes, content"
        " FROM questions JOIN versions USING (question_id, version) WHERE question_id = ANY($1)",
        list(asked),
    )
    tallies = [
        _tallied(row, [answer for answer in question.answers if answer.seat in humans and not answer.hint])
        for row in rows
        if (question := asked[row["question_id"]]).version >= row["counted_from"]
    ]
    if tallies:
        await db.execute(_TALLY, *zip(*tallies, strict=True))


def _tallied(row: Record, answers: Sequence[Answer]) -> tuple[object, ...]:
    content = QuestionContent.FromString(row["content"])
    votes: list[int] = []
    if row["kind"] == "choice":
        given = [answer.option for answer in answers if answer.HasField("option")]
        votes = [before + given.count(option) for option, before in enumerate(row["votes"] or [0] * OPTIONS)]
        total, right = sum(votes), votes[content.right_option]
    else:
        # Ranking first says more about the rivals than about the question, so only an exact answer is right here.
        given = [answer.number for answer in answers if answer.HasField("number")]
        total, right = row["answers"] + len(given), row["right_answers"] + given.count(content.right_number)
    difficulty = audience.measured_difficulty(row["kind"], content.difficulty, total, right)
    favoured = audience.favoured_option(votes, content.right_option)
    return row["question_id"], total, right, f"{{{','.join(map(str, votes))}}}", difficulty, favoured


async def prune(database: Database) -> None:
    """By then the bus can no longer repeat a match's end."""
    await database.execute("DELETE FROM ended_matches WHERE counted_at < now() - interval '90 days'")
