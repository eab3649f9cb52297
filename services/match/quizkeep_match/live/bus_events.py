"""Builds the bus events that tell the other services about a match. The log itself is never published."""

from google.protobuf.message import Message

from quizkeep.api.bus.v1.table_pb2 import MatchAborted, MatchFinished, MatchStarted, PlayerOut, Table
from quizkeep.api.game.v1.deck_pb2 import Card
from quizkeep.api.game.v1.event_pb2 import QuestionClosed, SeatOut
from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_CHOICE, PROMPT_KIND_NUMERIC, Prompt
from quizkeep.api.game.v1.setup_pb2 import Setup
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.game.rules import Secrecy
from quizkeep_match.store.writer import OutgoingEvent


class BusEventBuilder:
    """Is given every entry of one match in order, and collects the questions and answers for its last event."""

    def __init__(self, setup: Setup, secrecy: Secrecy) -> None:
        self._deck = setup.deck
        self._card = Card()
        self._secrecy = secrecy
        table = Table(match_id=setup.match_id, mode=setup.mode, origin=setup.origin, seats=setup.seats)
        self._result = MatchFinished(table=table)

    def events_for(self, entry: Entry, log_hash: bytes) -> list[OutgoingEvent]:
        result, table, at_ms = self._result, self._result.table, entry.command.at_ms
        built: list[tuple[Message, str]] = []
        for event in entry.events:
            match event.WhichOneof("kind"):
                case "prompt_opened" if self._secrecy.is_shown(event.prompt_opened.id):
                    self._note_question(event.prompt_opened)
                case "question_closed" if self._secrecy.is_shown(event.question_closed.prompt_id):
                    self._note_answers(event.question_closed)
                case "started":
                    result.started_at_ms = at_ms
                    built.append((MatchStarted(table=table, started_at_ms=at_ms), table.match_id))
                case "seat_out":
                    built += self._player_out(event.seat_out)
                case "finished":
                    result.standings.extend(event.finished.standings)
                    result.reached_war = event.finished.reached_war
                    result.ended_at_ms, result.log_hash = at_ms, log_hash
                    built.append((result, table.match_id))
                case "aborted":
                    aborted = MatchAborted(
                        table=table, reason=event.aborted.reason, questions=result.questions
                    )
                    aborted.ended_at_ms, aborted.log_hash = at_ms, log_hash
                    built.append((aborted, table.match_id))
        return [OutgoingEvent(event, cause, entry.traceparent) for event, cause in built]

    def _note_question(self, prompt: Prompt) -> None:
        if prompt.kind in (PROMPT_KIND_CHOICE, PROMPT_KIND_NUMERIC):
            numeric = prompt.kind == PROMPT_KIND_NUMERIC
            card = self._card = (self._deck.numeric if numeric else self._deck.choice)[prompt.card]
            self._result.questions.add(
                question_id=card.question_id, version=card.version, category=card.category, numeric=numeric
            )

    def _note_answers(self, closed: QuestionClosed) -> None:
        answers = self._result.questions[-1].answers
        answers.extend(closed.answers)
        for answer in answers:
            if answer.HasField("option"):
                answer.option = self._card.bank_options[answer.option]

    def _player_out(self, out: SeatOut) -> list[tuple[Message, str]]:
        table, started_at_ms = self._result.table, self._result.started_at_ms
        if not (player_id := table.seats[out.seat].player_id):
            return []
        event = PlayerOut(table=table, player_id=player_id, status=out.status, started_at_ms=started_at_ms)
        return [(event, f"{table.match_id}/{player_id}")]
