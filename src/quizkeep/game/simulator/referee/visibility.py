"""Checks what one seat is sent: everything that is public, and no secret."""

from quizkeep.api.game.v1.event_pb2 import Event
from quizkeep.api.game.v1.view_pb2 import View
from quizkeep.game.simulator.referee.facts import QUESTIONS, Facts
from quizkeep.game.simulator.referee.violation import require, require_equal


def check_sent(event: Event, sent: Event | None, seat: int, facts: Facts) -> None:
    """Compare an event of the log with what the seat was sent of it."""
    kind = event.WhichOneof("kind")
    if kind == "hint_used":
        require_equal(sent, event if event.hint_used.seat == seat else None, "only its user sees a hint")
    elif kind == "answer_late":
        own = event.answer_late.answer.seat == seat
        require_equal(sent, event if own else None, "only its sender hears of a late answer")
    elif sent is None:
        require(False, f"every seat is told of {kind}")
    elif kind == "answered":
        answer = sent.answered.answer
        require(not answer.right and not answer.rank, "no answer is judged before the reveal")
        require_equal(
            sent.answered.HasField("answer"), event.answered.seat == seat, "an answer is its seat's"
        )
    elif kind == "opened":
        setup = sent.opened.setup
        require(not setup.seed and not setup.HasField("deck"), "no seat is sent the seed or the deck")
    elif kind == "prompt_opened" and event.prompt_opened.kind in QUESTIONS:
        if seat not in facts.readers[event.prompt_opened.id]:
            hidden = not sent.prompt_opened.HasField("question")
            require(hidden, "no seat reads a question after it has left, or once only bots play")
            return
        wording = facts.card_of(event.prompt_opened).wordings[facts.setup.seats[seat].language]
        question = sent.prompt_opened.question
        found, expected = (question.text, question.options), (wording.text, wording.options)
        require_equal(found, expected, "a seat reads the question in its language and the shared order")


def check_view(view: View, facts: Facts) -> None:
    """Check that the sum of a seat's updates shows the match as the log has it."""
    require_equal([seat.score for seat in view.seats], facts.scores, "the view has the scores")
    require_equal([seat.status for seat in view.seats], facts.status, "the view has each seat's status")
    require_equal(view.prompt.id, facts.prompt.id if facts.prompt else 0, "the view has the open prompt")
    if facts.prompt:
        usable = facts.usable_hints(view.seat)
        require_equal(sorted(view.prompt.hints), usable, "the hints on offer are exactly the legal ones")
    else:
        board = [facts.holdings[land] for land in sorted(facts.holdings)]
        require_equal(list(view.holdings), board, "the view has the board")
