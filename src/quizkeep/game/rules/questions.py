"""Judges the answers to a question."""

from quizkeep.api.game.v1.event_pb2 import QuestionClosed
from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_CHOICE
from quizkeep.api.game.v1.result_pb2 import Answer
from quizkeep.game.rules.state import Asked, State, card_of


def everyone_answered(state: State, asked: Asked) -> bool:
    """Return whether every seat that was asked has answered or is out."""
    return all(asked.answer_of(seat) for seat in asked.prompt.seats[:] if seat in state.seats_playing)


def judged(state: State, asked: Asked) -> QuestionClosed:
    """Return the right answer, and each asked seat's answer with its result."""
    prompt = asked.prompt
    card = card_of(prompt, state.setup)
    answers = [_final_answer(state, asked, seat) for seat in prompt.seats[:]]
    if prompt.kind == PROMPT_KIND_CHOICE:
        for answer in answers:
            answer.right = not is_silent(answer) and answer.option == card.right_option
        return QuestionClosed(prompt_id=prompt.id, right_option=card.right_option, answers=answers)

    answers = state.lot(f"rank/{prompt.id}").shuffled(answers)  # settles what the sort leaves equal
    answers.sort(key=lambda answer: _rank_key(state, answer, card.right_number))
    for rank, answer in enumerate(answers, start=1):
        answer.rank = rank
        answer.right = not is_silent(answer) and (rank == 1 or answer.number == card.right_number)
    return QuestionClosed(prompt_id=prompt.id, right_number=card.right_number, answers=answers)


def is_silent(answer: Answer) -> bool:
    return answer.WhichOneof("given") is None


def right_seats(closed: QuestionClosed) -> list[int]:
    return [answer.seat for answer in closed.answers[:] if answer.right]


def ranking(closed: QuestionClosed) -> list[int]:
    """Return the seats that were asked a numeric question, best first."""
    return [answer.seat for answer in closed.answers[:]]


def _final_answer(state: State, asked: Asked, seat: int) -> Answer:
    """Return the answer that counts. A player who has left counts as silent, even if they had answered."""
    given = asked.answer_of(seat)
    if not given or not state.plays(seat):
        return Answer(seat=seat, hint=asked.hint_of(seat))
    answer = Answer()
    answer.CopyFrom(given)
    return answer


def _rank_key(state: State, answer: Answer, right_number: int) -> tuple[int, ...]:
    """Rank the nearer first, then the faster, then the silent, and last those who have left."""
    if is_silent(answer):
        return (1,) if state.plays(answer.seat) else (2,)
    return 0, abs(answer.number - right_number), answer.time_ms
