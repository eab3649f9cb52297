"""Styles of simulated play. Random play seldom ties a match or empties a deck, so some styles aim for that."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from quizkeep.api.game.v1.prompt_pb2 import Prompt, Stake
from quizkeep.game.simulator.referee import Facts

# How far from the key a seat means to answer a prompt. On a choice question, anything but 0 is wrong.
Aim = Callable[[Facts, Prompt, int, Random], int]


@dataclass(frozen=True)
class Style:
    aim: Aim
    # The chance that a seat is a bot. One seat is always human.
    bots: float = 0
    # The chance, for each prompt and seat, of silence, or of a late, repeated or illegal move.
    mistakes: float = 0.02
    # The chance, for each prompt, of a lost connection, a resignation or an outage.
    disruptions: float = 0
    # The same, in a final tie.
    final_tie_disruptions: float = 0.3
    # How long after it is due a tick comes, so that moves can slip in before it.
    tick_delay_ms: int = 0
    seeks_castles: bool = False
    # A castle with no more towers than this is repaired, when it may be.
    repairs_at: int = 1


def _casually(facts: Facts, prompt: Prompt, seat: int, rng: Random) -> int:
    return rng.choice((0, 0, 0, 1, 1, 25))


def _for_the_attacker(facts: Facts, prompt: Prompt, seat: int, rng: Random) -> int:
    defends = prompt.stake in (Stake.STAKE_DUEL, Stake.STAKE_TIE_BREAK) and seat == facts.attack.defender
    return int(rng.random() < (0.7 if defends else 0.1))


def _for_a_tie(facts: Facts, prompt: Prompt, seat: int, rng: Random) -> int:
    """Aim for a tie: those with the lowest scores pick first, no attack succeeds, and the leader never gains."""
    if prompt.stake == Stake.STAKE_PICKS:
        return facts.scores[seat] // 100
    if prompt.stake == Stake.STAKE_DUEL:
        return int(seat == facts.attack.attacker or facts.scores[seat] == max(facts.scores))
    return 0


def _for_a_tie_of_two(facts: Facts, prompt: Prompt, seat: int, rng: Random) -> int:
    if prompt.stake in (Stake.STAKE_PICKS, Stake.STAKE_MARKS):
        return _casually(facts, prompt, seat, rng)
    others = [score for other, score in enumerate(facts.scores) if other != seat]
    return 1 if facts.scores[seat] in others else _for_a_tie(facts, prompt, seat, rng)


def _for_the_longest_match(facts: Facts, prompt: Prompt, seat: int, rng: Random) -> int:
    """Aim to use the whole deck: no mark is won, duels need tie-breaks, and sieges fail at the last tower."""
    if prompt.stake == Stake.STAKE_TIE_BREAK:
        towers = facts.holdings[facts.attack.land].towers
        return int(seat == (facts.attack.attacker if towers == 1 else facts.attack.defender))
    if prompt.stake == Stake.STAKE_PICKS:
        return _for_a_tie(facts, prompt, seat, rng)
    return int(prompt.stake == Stake.STAKE_MARKS)


STYLES = {
    "casual": Style(_casually, bots=0.4, mistakes=0.1, disruptions=0.01, repairs_at=2),
    "chaotic": Style(_casually, bots=0.2, mistakes=0.4, disruptions=0.15, tick_delay_ms=300, repairs_at=2),
    "warlike": Style(_for_the_attacker, bots=0.1, disruptions=0.03, seeks_castles=True),
    "level": Style(_for_a_tie, mistakes=0),
    "close": Style(_for_a_tie_of_two),
    "endless": Style(_for_the_longest_match, mistakes=0, seeks_castles=True),
}
