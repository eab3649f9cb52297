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
    lands = lot.shuffled(prompt.lands)  # settles equal value
    if prompt.kind == PROMPT_KIND_CASTLE:
        return max(lands, key=lambda land: _site_value(state.board, land))
    if prompt.kind == PROMPT_KIND_WAR_TURN:
        return max(lands, key=lambda land: _expected_gain(state, state.board.holdings[land]))
    return max(lands, key=lambda land: _pick_value(state.board, seat, land))


def should_repair(state: State, seat: int) -> bool:
    """Return whether the castle has one tower left, and a rival who can reach it has a turn to come."""
    castle = state.board.castle_of(seat)
    to_come = set(state.to_move).union(*state.rounds[state.round :])
    return castle.towers == 1 and any(
        castle.land in state.board.targets(rival) for rival in state.playing() if rival in to_come
    )


def _site_value(board: Board, land: int) -> int:
    """Prefer a site with few borders, which is easier to protect."""
    return -len(board.neighbours[land])


def _pick_value(board: Board, seat: int, land: int) -> int:
    """Prefer lands beside one's own castle, then beside a rival's, and then those with free neighbours."""
    value = 0
    for neighbour in board.neighbours[land]:
        holding = board.holdings.get(neighbour)
        if holding is None:
            value += 1
        elif holding.towers:
            value += 5 if holding.seat == seat else 2
    return value


def _expected_gain(state: State, target: Holding) -> float:
    """Return what the attacker would win plus what the defender would lose, times the chance of winning."""
    chance = _DUEL_CHANCE if state.plays(target.seat) else _UNOPPOSED_CHANCE
    # A leaver already ranks last, and the leader's loss matters most.
    rivalry = state.scores[target.seat] / max(1, *state.scores) if state.plays(target.seat) else 0
    at_stake = state.board.held_by(target.seat) if target.towers else [target]
    gain = sum(land.price + rivalry * (land.worth + land.bonus) for land in at_stake)
    return gain * chance ** max(1, target.towers)
