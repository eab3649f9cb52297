"""Verifies an ended match, and lays it out for a person to read."""

from collections.abc import Mapping

from quizkeep.api.match.v1.archive_pb2 import ReviewMatchResponse, StoryLine
from quizkeep.game import rules
from quizkeep.game.replay import narration, question_reviews, verification, views
from quizkeep.game.replay.record import MatchRecord, ReplayError, damage_as_error
from quizkeep.runtime.rpc import validation
from quizkeep_match.disputes.archive import setup_of


def review(record: MatchRecord, seat: int | None, player_names: Mapping[str, str]) -> ReviewMatchResponse:
    response = ReviewMatchResponse(log_hash=record.rows[-1].hash if record.rows else b"")
    try:
        verification.verify(record)
    except verification.VerificationError as error:
        response.fault = str(error)
    try:
        with damage_as_error():
            response.MergeFrom(_laid_out(record, seat, player_names))
    except ReplayError as error:
        response.fault = response.fault or str(error)
    return response


def _laid_out(record: MatchRecord, seat: int | None, player_names: Mapping[str, str]) -> ReviewMatchResponse:
    entries = record.entries()
    setup = setup_of(entries)
    if not 0 <= (seat or 0) < len(setup.seats):
        raise validation.invalid("seat", f"must be from 0 to {len(setup.seats) - 1}")
    lines = narration.narrate(entries, narration.seat_names(setup, player_names), seat)
    return ReviewMatchResponse(
        decided_again=setup.rules_version <= rules.RULES_VERSION,
        updates=views.updates(entries, rules.Seated(seat or 0)),
        story=[StoryLine(**line._asdict()) for line in lines],
        questions=question_reviews.by_prompt(entries).values(),
    )
