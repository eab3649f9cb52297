"""Checks that only legal moves count, that every legal move does, and that nobody moves for a player."""

from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.event_pb2 import Event
from quizkeep.api.game.v1.prompt_pb2 import Move, PromptKind
from quizkeep.game.simulator.referee.clock import Clock
from quizkeep.game.simulator.referee.facts import LAND_CHOICES, QUESTIONS, Facts
from quizkeep.game.simulator.referee.violation import require, require_equal

LARGEST_ANSWER = 10**15


def legality(act: Command.Act, facts: Facts, clock: Clock) -> bool | None:
    """Return whether a move must count, or None where the rule book allows either."""
    move, prompt, seat = act.move, facts.prompt, act.seat
    kind = move.WhichOneof("kind")
    if facts.over or seat not in facts.playing:
        return False
    if kind == "resign":
        return True
    if not prompt or move.prompt_id != prompt.id or seat not in facts.awaited():
        return False
    overdue_ms = clock.overdue_ms()
    if not _offered(move, seat, facts) or overdue_ms > act.send_delay_ms + min(
        act.round_trip_ms, clock.lag_cap_ms
    ):
        return False
    removed = kind == "option" and seat in facts.hints and move.option in facts.hints[seat].removed_options
    if removed or overdue_ms >= 0:
        saved_by_credit = kind in ("option", "number") and overdue_ms < min(
            act.round_trip_ms, clock.lag_cap_ms
        )
        return True if saved_by_credit and not removed else None
    return True


def _offered(move: Move, seat: int, facts: Facts) -> bool:
    assert facts.prompt is not None
    match move.WhichOneof("kind"):
        case "land":
            return move.land in facts.prompt.lands
        case "repair":
            return facts.prompt.may_repair
        case "option":
            return facts.prompt.kind == PromptKind.PROMPT_KIND_CHOICE and 0 <= move.option <= 3
        case "number":
            return facts.prompt.kind == PromptKind.PROMPT_KIND_NUMERIC and abs(move.number) <= LARGEST_ANSWER
        case "hint":
            return move.hint in facts.usable_hints(seat)
    return False


def logged_move(kind: str, event: Event, facts: Facts) -> tuple[int, Move] | None:
    """Return the seat and the move that an event records as a player's own choice, if it records one."""
    prompt = facts.prompt
    if kind == "seat_out" and event.seat_out.resigned:
        return event.seat_out.seat, Move(resign=Move.Resign())
    if prompt is None:
        return None
    if kind == "answered":
        answer = event.answered.answer
        require(
            prompt.kind in QUESTIONS and event.answered.seat in facts.awaited(), "each asked answers once"
        )
        given = Move(option=answer.option) if answer.HasField("option") else Move(number=answer.number)
        return event.answered.seat, given
    if kind == "hint_used":
        return event.hint_used.seat, Move(hint=event.hint_used.hint)
    if kind == "repair_began":
        return event.repair_began.seat, Move(repair=Move.Repair())
    if kind == "attack_declared" and not event.attack_declared.by_lot:
        return event.attack_declared.attacker, Move(land=event.attack_declared.land)
    if kind in LAND_CHOICES and not (chosen := getattr(event, kind)).by_lot:
        return chosen.seat, Move(land=chosen.land)
    return None


def check_moves(command: Command, legal: bool | None, logged: list[tuple[int, Move]]) -> None:
    if not logged:
        require(not legal, "every legal move is accepted")
        return
    require(legal is not False, "only a legal move is accepted")
    made = Move()
    made.CopyFrom(command.act.move)
    made.ClearField("prompt_id")
    require_equal(logged, [(command.act.seat, made)], "the move that counts is the one that was made")
