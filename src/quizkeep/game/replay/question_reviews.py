"""The questions that a match asked, and how each answer came in."""

from collections.abc import Sequence

from quizkeep.api.game.v1.result_pb2 import Answer
from quizkeep.api.match.v1.archive_pb2 import Arrival, QuestionReview
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.game.rules.state import QUESTION_KINDS, card_of


def by_prompt(entries: Sequence[Entry]) -> dict[int, QuestionReview]:
    """Return the questions by prompt id, in the order in which they were asked."""
    setup = entries[0].events[0].opened.setup
    asked: dict[int, QuestionReview] = {}
    for entry in entries:
        for event in entry.events:
            match event.WhichOneof("kind"):
                case "prompt_opened" if event.prompt_opened.kind in QUESTION_KINDS:
                    prompt = event.prompt_opened
                    asked[prompt.id] = QuestionReview(
                        prompt=prompt,
                        card=card_of(prompt, setup),
                        opened_sequence=entry.sequence,
                        arrivals=[Arrival(answer=Answer(seat=seat)) for seat in prompt.seats],
                    )
                case "answered":
                    _arrive(asked[event.answered.prompt_id], event.answered.answer, entry)
                case "answer_late":
                    late = event.answer_late
                    _arrive(asked[late.prompt_id], late.answer, entry).late = True
                case "question_closed":
                    question = asked[event.question_closed.prompt_id]
                    question.closed_sequence = entry.sequence
                    for judged in event.question_closed.answers:
                        answer = _arrival(question, judged.seat).answer
                        answer.right, answer.rank = judged.right, judged.rank
    return asked


def _arrive(question: QuestionReview, answer: Answer, entry: Entry) -> Arrival:
    arrival = _arrival(question, answer.seat)
    arrival.answer.MergeFrom(answer)
    arrival.sequence, arrival.at_ms = entry.sequence, entry.command.at_ms
    arrival.round_trip_ms = entry.command.act.round_trip_ms
    arrival.trace_id = entry.traceparent.partition("-")[2].partition("-")[0]
    return arrival


def _arrival(question: QuestionReview, seat: int) -> Arrival:
    return question.arrivals[list(question.prompt.seats).index(seat)]
