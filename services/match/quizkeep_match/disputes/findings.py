"""Finds what in an ended match's log may matter to one player's case. It states facts, and makes no judgement."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from quizkeep.api.game.v1.event_pb2 import AbortReason
from quizkeep.api.game.v1.result_pb2 import Answer
from quizkeep.api.match.v1 import finding_pb2 as pb
from quizkeep.api.match.v1.archive_pb2 import Arrival, QuestionReview
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.api.questions.v1.mending_pb2 import Fate
from quizkeep.game.replay import question_reviews
from quizkeep.game.replay.narration import OUTAGE_CAUSES, seconds, words
from quizkeep.game.seats import humans
from quizkeep_match.disputes import interruptions
from quizkeep_match.disputes.interruptions import Outage

OFTEN_REPORTED = 3
TOO_FAST_MS = 600
"""Less time than it takes to read a short question."""
_TOO_FAST_ANSWERS = 3
_SHORTEST_ABSENCE_MS = 1000
CLOCK_SKEW_MS = 1000
"""How far a ban's time, which another service took, may be from the match's clock."""


class Evidence:
    """Reads one seat's side of a match. `prompt_id` is that of the disputed question, or 0 if there is none."""

    def __init__(self, entries: Sequence[Entry], seat: int, prompt_id: int) -> None:
        self.setup = entries[0].events[0].opened.setup
        self.aborted = next(
            (event.aborted for event in entries[-1].events if event.HasField("aborted")), None
        )
        self.opened_at_ms = entries[0].command.at_ms
        self._entries, self._seat = entries, seat
        self._questions = question_reviews.by_prompt(entries)
        self.disputed = self._questions.get(prompt_id)
        self._outages = list(interruptions.outages(entries))
        self.absences = list(interruptions.absences(entries, seat))

    @property
    def questions(self) -> list[QuestionReview]:
        """The questions that the player was asked, and the disputed one."""
        return [
            each
            for each in self._questions.values()
            if self._seat in each.prompt.seats or each is self.disputed
        ]

    @property
    def outage(self) -> Outage | None:
        """The longest outage during the disputed question, or during the match if no question is disputed."""
        overlapping = [
            each
            for each in self._outages
            if not self.disputed or self._overlaps_disputed(each.since_ms, each.until_ms)
        ]
        return max(overlapping, key=lambda each: each.length_ms, default=None)

    def findings(self, fates: Mapping[str, Fate], bans_at_ms: Sequence[int] = ()) -> list[pb.Finding]:
        """Return all the findings, with those about the disputed question first."""
        found = [
            *self._of_outages(),
            *self._of_absences(bans_at_ms),
            *self._of_lag(),
            *self._of_speed(),
            *self._of_the_end(),
        ]
        for question in self.questions:
            found += self._at_question(question, self._of_the_answer(question))
            found += self._at_question(question, self._of_ties(question))
            found += self._at_question(
                question, _of_question_changes(fates.get(question.card.question_id, Fate()))
            )
        for finding in found:
            if finding.HasField("seat"):
                finding.rival_id = self.setup.seats[finding.seat].player_id
        return sorted(found, key=lambda finding: (not finding.at_disputed_question, finding.sequence))

    def _of_the_answer(self, question: QuestionReview) -> Iterator[pb.Finding]:
        if (own := self._own_arrival(question)) is None:
            return
        answer, timer_ms = own.answer, question.prompt.timer_ms
        took = f"{seconds(answer.time_ms)} of the {timer_ms / 1000:g} s allowed"
        if own.late:
            late_ms = max(0, answer.time_ms - timer_ms)
            missed = f"{late_ms} ms late" if late_ms else "after the question had closed"
            text = f"The player's answer came {missed}: it took {took}, after {answer.lag_credit_ms} ms of lag credit."
            yield pb.Finding(
                kind=pb.FINDING_KIND_LATE_ANSWER, text=text, amount=late_ms, sequence=own.sequence
            )
        elif question is self.disputed and own.sequence:
            text = f"The player's answer arrived in time, in {took}. {_describe_answer(question, answer)}"
            yield pb.Finding(
                kind=pb.FINDING_KIND_ANSWER_IN_TIME, text=text, amount=answer.time_ms, sequence=own.sequence
            )
        elif question is self.disputed:
            yield pb.Finding(
                kind=pb.FINDING_KIND_NO_ANSWER, text="No answer from the player reached the server."
            )

    def _of_ties(self, question: QuestionReview) -> Iterator[pb.Finding]:
        guesses = _guesses(question)
        own = next((guess for guess in guesses if guess.seat == self._seat), None)
        for rival in guesses:
            if own and rival is not own and _miss(question, rival) == _miss(question, own):
                margin_ms, outcome = (
                    abs(own.time_ms - rival.time_ms),
                    "won" if own.rank < rival.rank else "lost",
                )
                how = f"on time, by {margin_ms} ms" if margin_ms else "by lot, as the times were equal too"
                yield pb.Finding(
                    kind=pb.FINDING_KIND_TIE_BY_TIME,
                    text=f"A rival was as near the answer, and the player {outcome} {how}"
                    f" ({seconds(own.time_ms)} against {seconds(rival.time_ms)}).",
                    amount=margin_ms,
                    seat=rival.seat,
                    sequence=question.closed_sequence,
                )

    def _of_outages(self) -> Iterator[pb.Finding]:
        for outage in self._outages:
            cause = OUTAGE_CAUSES.get(outage.cause, "the service failed")
            yield pb.Finding(
                kind=pb.FINDING_KIND_OUTAGE,
                text=f"An outage: {cause}. The clock was stopped for {seconds(outage.length_ms)}.",
                amount=outage.length_ms,
                sequence=outage.sequence,
                at_disputed_question=self._overlaps_disputed(outage.since_ms, outage.until_ms),
            )

    def _of_absences(self, bans_at_ms: Sequence[int]) -> Iterator[pb.Finding]:
        clock, unexplained = interruptions.clock_of(self._entries), list(bans_at_ms)
        for absence in self.absences:
            lost_ms = clock.elapsed_ms(absence.since_ms, absence.until_ms)
            overlaps = self._overlaps_disputed(absence.since_ms, absence.until_ms)
            ending = "" if absence.returned else ", and did not come back"
            text = f"The player had no connection for {seconds(lost_ms)} while the clock ran{ending}."
            kind = pb.FINDING_KIND_LOST_CONNECTION
            if bans := [at_ms for at_ms in unexplained if at_ms <= absence.until_ms + CLOCK_SKEW_MS]:
                del unexplained[: len(bans)]
                kind, after_ms = pb.FINDING_KIND_BANNED, bans[0] - absence.since_ms
                if after_ms > CLOCK_SKEW_MS:
                    text += f" Staff banned the player {seconds(after_ms)} after the connection was lost."
                else:
                    text = f"Staff banned the player, which put them out of the match. {text}"
            if bans or lost_ms >= (1 if overlaps else _SHORTEST_ABSENCE_MS):
                yield pb.Finding(
                    kind=kind,
                    text=text,
                    amount=lost_ms,
                    sequence=absence.sequence,
                    at_disputed_question=overlaps,
                )

    def _of_lag(self) -> Iterator[pb.Finding]:
        """Yield at most one finding of lag: at the disputed question, or else where the lag was worst."""
        cap_ms = self.setup.settings.timers.lag_cap_ms
        over = [
            (question, own)
            for question in self.questions
            if (own := self._own_arrival(question)) and own.round_trip_ms > cap_ms
        ]
        if over:
            question, own = max(over, key=lambda each: (each[0] is self.disputed, each[1].round_trip_ms))
            text = f"The player's network took {own.round_trip_ms} ms there and back; at most {cap_ms} ms is credited."
            lag = pb.Finding(
                kind=pb.FINDING_KIND_LAG_OVER_CAP, text=text, amount=own.round_trip_ms, sequence=own.sequence
            )
            yield from self._at_question(question, [lag])

    def _of_speed(self) -> Iterator[pb.Finding]:
        for seat in humans(self.setup.seats).values():
            fast = [
                (question, arrival)
                for question in self._questions.values()
                for arrival in question.arrivals
                if arrival.answer.seat == seat and arrival.sequence and arrival.answer.time_ms < TOO_FAST_MS
            ]
            right = [(question, arrival) for question, arrival in fast if _is_exact(question, arrival.answer)]
            # Someone who taps without reading is fast too, and mostly wrong.
            if len(right) >= _TOO_FAST_ANSWERS and len(right) >= 0.75 * len(fast):
                who = "The player" if seat == self._seat else "A rival"
                yield pb.Finding(
                    kind=pb.FINDING_KIND_TOO_FAST,
                    text=f"{who} gave {len(fast)} answers in under {TOO_FAST_MS} ms, which is too fast to read"
                    f" the question, and {len(right)} were right.",
                    amount=len(right),
                    seat=None if seat == self._seat else seat,
                    sequence=right[0][1].sequence,
                    at_disputed_question=any(question is self.disputed for question, _ in right),
                )

    def _of_the_end(self) -> Iterator[pb.Finding]:
        if self.aborted:
            text = (
                f"The match was abandoned ({words(AbortReason, self.aborted.reason)}). Its lives came back."
            )
            yield pb.Finding(kind=pb.FINDING_KIND_ABORTED, text=text, sequence=self._entries[-1].sequence)

    def _at_question(self, question: QuestionReview, findings: Iterable[pb.Finding]) -> Iterator[pb.Finding]:
        for finding in findings:
            finding.prompt_id, finding.at_disputed_question = question.prompt.id, question is self.disputed
            finding.sequence = finding.sequence or question.opened_sequence
            yield finding

    def _own_arrival(self, question: QuestionReview) -> Arrival | None:
        return next((arrival for arrival in question.arrivals if arrival.answer.seat == self._seat), None)

    def _overlaps_disputed(self, since_ms: int, until_ms: int) -> bool:
        """Return whether this time overlaps that of the disputed question."""
        if not self.disputed:
            return False
        closing = self._entries[(self.disputed.closed_sequence or len(self._entries)) - 1]
        return since_ms <= closing.command.at_ms and until_ms > self.disputed.prompt.opened_at_ms


def _of_question_changes(fate: Fate) -> Iterator[pb.Finding]:
    if fate.corrected or fate.retired:
        text = f"The question has since been {'retired' if fate.retired else 'corrected'}."
        yield pb.Finding(kind=pb.FINDING_KIND_QUESTION_CORRECTED, text=text)
    if fate.reports >= OFTEN_REPORTED:
        text = f"{fate.reports} players have reported the question."
        yield pb.Finding(kind=pb.FINDING_KIND_QUESTION_REPORTED, text=text, amount=fate.reports)


def _describe_answer(question: QuestionReview, answer: Answer) -> str:
    if not question.closed_sequence:
        return "The match ended before it was judged."
    if answer.HasField("option"):
        if answer.right:
            return "It was right."
        return "It did not count, as the player left." if _is_exact(question, answer) else "It was wrong."
    miss = _miss(question, answer)
    nearest = min((_miss(question, guess) for guess in _guesses(question)), default=miss)
    rival = f" A rival was off by {nearest}, and nearness counts before speed." if nearest < miss else ""
    nearness = f"off by {miss}" if miss else "exact"
    return f"It was {nearness}, and ranked {answer.rank} of {len(question.arrivals)}.{rival}"


def _guesses(question: QuestionReview) -> list[Answer]:
    """Return the numeric answers that were ranked."""
    counted = (arrival.answer for arrival in question.arrivals if not arrival.late)
    return [answer for answer in counted if answer.HasField("number") and answer.rank]


def _miss(question: QuestionReview, guess: Answer) -> int:
    return abs(guess.number - question.card.right_number)


def _is_exact(question: QuestionReview, answer: Answer) -> bool:
    if answer.HasField("option"):
        return answer.option == question.card.right_option
    return not _miss(question, answer)
