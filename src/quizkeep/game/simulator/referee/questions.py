"""Checks the deck, the judging of answers, and hints."""

from itertools import pairwise

from quizkeep.api.game.v1.event_pb2 import Event, HintUsed, QuestionClosed
from quizkeep.api.game.v1.prompt_pb2 import Hint, Prompt, PromptKind
from quizkeep.api.game.v1.result_pb2 import Answer
from quizkeep.game.simulator.referee.event_reader import EventReader
from quizkeep.game.simulator.referee.facts import QUESTIONS
from quizkeep.game.simulator.referee.violation import require, require_equal


class Questions:
    def __init__(self, reader: EventReader) -> None:
        self._facts, self._feats = reader.facts, reader.feats
        self._asked: set[str] = set()
        self._last_prompt = 0

    def on_event(self, kind: str, event: Event) -> None:
        match kind:
            case "prompt_opened":
                self._opened(event.prompt_opened)
            case "question_closed":
                self._closed(event.question_closed)
            case "hint_used":
                self._hint(event.hint_used)

    def _opened(self, prompt: Prompt) -> None:
        require(prompt.id > self._last_prompt, "prompts' ids rise")
        require(self._facts.prompt is None, "at most one prompt is open")
        self._last_prompt = prompt.id
        if prompt.kind in QUESTIONS:
            deck = self._facts.setup.deck
            cards = deck.choice if prompt.kind == PromptKind.PROMPT_KIND_CHOICE else deck.numeric
            require(0 <= prompt.card < len(cards), "the deck never runs out")
            require(cards[prompt.card].question_id not in self._asked, "no question comes twice")
            self._asked.add(cards[prompt.card].question_id)

    def _closed(self, closed: QuestionClosed) -> None:
        facts, card = self._facts, self._facts.card
        keys = (closed.right_option, closed.right_number)
        require_equal(keys, (card.right_option, card.right_number), "the key is the card's")
        judged = {answer.seat for answer in closed.answers}
        require(not facts.prompt or judged >= set(facts.prompt.seats), "all who were asked are judged")
        for rank, answer in enumerate(closed.answers, 1):
            seat = answer.seat
            given = facts.answers.get(seat) if seat in facts.playing else None
            require_equal(
                _content(answer), _content(given), "answers are final, and a leaver counts as silent"
            )
            if closed.HasField("right_option"):
                right = given is not None and given.option == card.right_option
            else:
                exact = given is not None and given.number == card.right_number
                right = exact or (given is not None and rank == 1)
                self._feats[seat]["exact_answers"] += exact
                require_equal(answer.rank, rank, "numeric answers are listed best first")
            require_equal(answer.right, right, "an answer is right if it is the key, or ranks first")
            if given is not None:
                hint = facts.hints[seat].hint if seat in facts.hints else Hint.HINT_UNSPECIFIED
                require_equal(answer.hint, hint, "an answer names the hint before it")
            self._feats[seat]["right_answers"] += right
        if closed.HasField("right_number"):
            rank_keys = [self._rank_key(answer) for answer in closed.answers]
            ordered = all(above <= below for above, below in pairwise(rank_keys))
            require(ordered, "the closer ranks higher, then the faster, then the silent, then leavers")

    def _rank_key(self, answer: Answer) -> tuple[int, ...]:
        if answer.HasField("number"):
            return 0, abs(answer.number - self._facts.card.right_number), answer.time_ms
        return (1,) if answer.seat in self._facts.playing else (2,)

    def _hint(self, used: HintUsed) -> None:
        card = self._facts.card
        require(
            used.hint in self._facts.usable_hints(used.seat), "a hint works once, on an open war question"
        )
        self._feats[used.seat]["hints_used"] += 1
        if used.hint == Hint.HINT_FIFTY_FIFTY:
            wrong = {0, 1, 2, 3} - {card.right_option}
            removed = used.removed_options
            require(len(removed) == len(wrong.intersection(removed)) == 2, "50:50 removes two wrong options")
        else:
            require_equal(used.audience_percents, card.audience_percents, "the audience's votes are shown")


def _content(answer: Answer | None) -> tuple[int, int, int] | None:
    if answer is None or not answer.HasField("given"):
        return None
    return answer.option, answer.number, answer.time_ms
