"""Which bot moves next, how, and when."""

from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_NUMERIC, Move
from quizkeep.game.rules.bots.answers import guess_number, guess_option, knows
from quizkeep.game.rules.bots.skill import SKILLS, Skill
from quizkeep.game.rules.bots.strategy import best_land, should_repair
from quizkeep.game.rules.clock import NEVER
from quizkeep.game.rules.hints import offered_to
from quizkeep.game.rules.lots import Lot
from quizkeep.game.rules.state import QUESTION_KINDS, Asked, State, card_of


def next_command(state: State) -> Command | None:
    """Return the earliest move that any bot wants to make. If its `at_ms` has passed, it is due now."""
    asked = state.asked
    if asked is None:
        return None
    commands = [
        _command(state, asked, seat)
        for seat in asked.prompt.seats
        if not state.players[seat].human and state.plays(seat) and not asked.answer_of(seat)
    ]
    earliest = min(commands, key=lambda command: command.at_ms, default=None)
    return earliest if earliest and earliest.at_ms < NEVER else None


def _command(state: State, asked: Asked, seat: int) -> Command:
    prompt = asked.prompt
    skill = SKILLS[state.setup.seats[seat].bot_level]
    lot = state.lot(f"bot/{prompt.id}/{seat}")
    choose = _reply if prompt.kind in QUESTION_KINDS else _land_or_repair
    move, effort = choose(state, asked, seat, skill, lot)
    move.prompt_id = prompt.id

    if state.humans_playing():
        share = skill.slowness * effort * (0.6 + 0.8 * lot.about("time").fraction())
        at_ms = state.clock.after(prompt.opened_at_ms, round(prompt.timer_ms * share))
    else:
        # With no human left to wait for, the match is played out at once.
        at_ms = max(prompt.opened_at_ms, *(player.out_at_ms for player in state.players))
    return Command(at_ms=at_ms, act=Command.Act(seat=seat, move=move))


def _reply(state: State, asked: Asked, seat: int, skill: Skill, lot: Lot) -> tuple[Move, float]:
    """Return an answer or a hint, and its time as a multiple of the bot's usual time."""
    prompt = asked.prompt
    card = card_of(prompt, state.setup)
    known = knows(skill, card, lot)
    if prompt.kind == PROMPT_KIND_NUMERIC:
        return (
            (Move(number=card.right_number), 1)
            if known
            else (Move(number=guess_number(skill, card, lot)), 1.3)
        )
    if known:
        return Move(option=card.right_option), 0.7
    hint = next((used for used in asked.hints if used.seat == seat), None)
    if not hint and (hints := offered_to(prompt, seat)) and lot.about("care").fraction() < skill.care:
        return Move(hint=lot.about("hint").choice(hints)), 0.8
    return Move(option=guess_option(hint, lot)), 1.2


def _land_or_repair(state: State, asked: Asked, seat: int, skill: Skill, lot: Lot) -> tuple[Move, float]:
    prompt = asked.prompt
    if lot.about("care").fraction() >= skill.care:
        return Move(land=lot.choice(prompt.lands)), 0.5
    if prompt.may_repair and should_repair(state, seat):
        return Move(repair=Move.Repair()), 0.6
    return Move(land=best_land(state, prompt, seat, lot)), 0.6
