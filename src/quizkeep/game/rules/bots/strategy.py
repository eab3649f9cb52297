"""Where a bot builds, what it picks and attacks, and when it repairs. It uses only what all can see."""

from quizkeep.api.game.v1.event_pb2 import Holding
from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_CASTLE, PROMPT_KIND_WAR_TURN, Prompt
from quizkeep.game.rules.board import Board
from quizkeep.game.rules.lots import Lot
from quizkeep.game.rules.state import State

# The chance of winning a duel against a rival who is as good, or who has left.
_DUEL_CHANCE = 0.42
_UNOPPOSED_CHANCE = 0.7


def best_land(state: State, prompt: Prompt, seat: int, lot: Lot) -> int:
    lands = lot.shuffled(prompt.lands)  # settles equal appeal
    if prompt.kind == PROMPT_KIND_CASTLE:
        return max(lands, key=lambda land: _site_appeal(state.board, land))
    if prompt.kind == PROMPT_KIND_WAR_TURN:
        return max(lands, key=lambda land: _expected_gain(state, state.board.holdings[land]))
    return max(lands, key=lambda land: _pick_appeal(state.board, seat, land))


def should_repair(state: State, seat: int) -> bool:
    """The castle is down to its last tower, and a rival who can reach it has a turn to come."""
    castle = state.board.castle_of(seat)
    to_come = set(state.to_move).union(*state.rounds[state.round :])
    return castle.towers == 1 and any(
        castle.land in state.board.targets(rival) for rival in state.playing() if rival in to_come
    )


def _site_appeal(board: Board, land: int) -> int:
    """Few borders are easy to wall off."""
    return -len(board.neighbours[land])


def _pick_appeal(board: Board, seat: int, land: int) -> int:
    """Wall off one's own castle first; then reach a rival's, and keep room to grow."""
    appeal = 0
    for neighbour in board.neighbours[land]:
        holding = board.holdings.get(neighbour)
        if holding is None:
            appeal += 1
        elif holding.towers:
            appeal += 5 if holding.seat == seat else 2
    return appeal


def _expected_gain(state: State, target: Holding) -> float:
    """What the attacker would win, and what the defender would lose, by the chance of it."""
    chance = _DUEL_CHANCE if state.plays(target.seat) else _UNOPPOSED_CHANCE
    # A leaver already ranks last, and the leader's loss matters most.
    rivalry = state.scores[target.seat] / max(1, *state.scores) if state.plays(target.seat) else 0
    at_stake = state.board.held_by(target.seat) if target.towers else [target]
    gain = sum(land.price + rivalry * (land.worth + land.bonus) for land in at_stake)
    return gain * chance ** max(1, target.towers)
