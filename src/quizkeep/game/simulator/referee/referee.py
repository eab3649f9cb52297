"""Follows a match from its commands and events alone, and raises `Breach` at the first broken rule."""

from collections.abc import Sequence
from contextlib import suppress

from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.event_pb2 import Event, SeatOut
from quizkeep.api.game.v1.result_pb2 import SeatStatus
from quizkeep.api.game.v1.setup_pb2 import Mode, Setup
from quizkeep.game.simulator.referee.clock import Clock
from quizkeep.game.simulator.referee.ending import Ending
from quizkeep.game.simulator.referee.event_reader import (
    GAMEPLAY_EVENTS,
    EventReader,
    LastOneStanding,
    Parser,
)
from quizkeep.game.simulator.referee.facts import Facts
from quizkeep.game.simulator.referee.moves import check_moves, legality, logged_move
from quizkeep.game.simulator.referee.opening import campaign_opening, one_on_one_opening, three_player_opening
from quizkeep.game.simulator.referee.questions import Questions
from quizkeep.game.simulator.referee.violation import require, require_equal
from quizkeep.game.simulator.referee.war import war

_OPENINGS = {
    Mode.MODE_SHORT: three_player_opening,
    Mode.MODE_LONG: three_player_opening,
    Mode.MODE_ONE_ON_ONE: one_on_one_opening,
    Mode.MODE_CAMPAIGN: campaign_opening,
}


class Referee:
    def __init__(self, setup: Setup, opened_ms: int) -> None:
        self.facts = Facts(setup)
        self.clock = Clock(self.facts, opened_ms)
        self._reader = EventReader(self.facts)
        self._questions = Questions(self._reader)
        self._ending = Ending(self._reader)
        self._commands = 0
        self._late: set[tuple[int, int]] = set()
        self._parser = self._read_match()
        next(self._parser)

    def judge(self, command: Command, events: Sequence[Event]) -> None:
        """Check one command and the events that the rules gave for it. A refused command has no events."""
        facts = self.facts
        at_once = command.at_ms == facts.now_ms or command.HasField("outage")
        require(facts.has_humans or at_once, "a match that no human is playing is played out at once")
        self._commands += 1
        facts.command, facts.now_ms = command, command.at_ms
        legal = command.HasField("act") and legality(command.act, facts, self.clock)
        self.clock.on_command(command)
        logged = []
        for event in events:
            kind = event.WhichOneof("kind") or ""
            if move := logged_move(kind, event, facts):
                logged.append(move)
            self._on_event(kind, event)
        check_moves(command, legal, logged)
        if command.HasField("act") and not logged:
            self._check_refusal(command.act, events)
        if not facts.over:
            require(len(facts.playing) > 1, "a match ends at once when only one is still playing")
            self.clock.check_nothing_is_overdue()

    def _check_refusal(self, act: Command.Act, events: Sequence[Event]) -> None:
        for event in events:
            attempt = (act.seat, act.move.prompt_id)
            first_late = event.HasField("answer_late") and attempt not in self._late
            require(first_late, "a refused move leaves no trace, but for a seat's first late answer")
            self._late.add(attempt)

    def _on_event(self, kind: str, event: Event) -> None:
        facts, board = self.facts, self._reader.board
        require(not facts.over, "nothing follows the end")
        self._questions.on_event(kind, event)
        self.clock.on_event(kind, event)
        if kind == "seat_out":
            self._seat_out(event.seat_out)
        if kind in GAMEPLAY_EVENTS:
            with suppress(StopIteration):
                self._parser.send(event)
        facts.note(kind, event)
        if kind in ("prompt_opened", "finished"):
            board.compare()
            require(
                all(board.lands_of(seat) for seat in facts.playing) or facts.over or board.free(),
                "whoever loses their castle is eliminated",
            )

    def _seat_out(self, out: SeatOut) -> None:
        require(out.seat in self.facts.playing, "what happened to a seat first fixes its group")
        if out.status == SeatStatus.SEAT_STATUS_ELIMINATED:
            require_equal(self._reader.board.lands_of(out.seat), set(), "only a castle's fall eliminates")
        # Of two who are found absent together, the one away for longer went first.
        away_ms = self.clock.since(self.clock.away_since_ms.get(out.seat, self.facts.now_ms))
        self._ending.went_out[out.seat] = (self._commands, -away_ms)

    def _read_match(self) -> Parser[None]:
        reader = self._reader
        try:
            yield from _OPENINGS[self.facts.setup.mode](reader)
            yield from war(reader)
            yield from self._ending.settle_ties()
            last = yield from reader.take("finished")
        except LastOneStanding as early:
            last = early.finished
        self._ending.check(last.finished)
