"""Derives from players' answers the audience hint's percents, a question's difficulty, and doubts about its key."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from quizkeep.api.game.v1.deck_pb2 import DIFFICULTY_EASY, DIFFICULTY_HARD, DIFFICULTY_MEDIUM, Difficulty
from quizkeep_questions.model.question import OPTIONS

# The author's guess weighs as much as this many real answers.
PRIOR_ANSWERS = 12
DOUBT_AFTER_ANSWERS = 20
DOUBT_AT_SHARE = 0.6


@dataclass(frozen=True, slots=True)
class _Prior:
    """What to expect of a question of one difficulty before anyone has answered it."""

    majority_is_right: float
    # The range is the same whether the majority is right or wrong, so that its size reveals nothing.
    majority_share: tuple[float, float]
    # The share of answers that are exactly right, by kind.
    right_share: dict[str, float]


_PRIORS = {
    DIFFICULTY_EASY: _Prior(0.97, (0.62, 0.88), {"choice": 0.80, "numeric": 0.55}),
    DIFFICULTY_MEDIUM: _Prior(0.88, (0.46, 0.68), {"choice": 0.55, "numeric": 0.22}),
    DIFFICULTY_HARD: _Prior(0.65, (0.37, 0.52), {"choice": 0.32, "numeric": 0.04}),
}


def percents(votes: Sequence[int], right: int, guessed: Difficulty.ValueType, rng: Random) -> list[int]:
    """Return the audience's share of each option, in the bank's order, as whole percents that add up to 100."""
    prior_shares = _prior_shares(right, _PRIORS[guessed], rng)
    blend = [
        PRIOR_ANSWERS * share + real for share, real in zip(prior_shares, votes or [0] * OPTIONS, strict=True)
    ]
    exact = [100 * weight / sum(blend) for weight in blend]
    whole = [int(share) for share in exact]
    by_remainder = sorted(range(OPTIONS), key=lambda option: whole[option] - exact[option])
    for option in by_remainder[: 100 - sum(whole)]:
        whole[option] += 1
    return whole


def _prior_shares(right: int, prior: _Prior, rng: Random) -> list[float]:
    wrong = [option for option in range(OPTIONS) if option != right]
    leader = right if rng.random() < prior.majority_is_right else rng.choice(wrong)
    lead = rng.uniform(*prior.majority_share)
    # No other option gets more than half of the rest, so none of them can pass the leader.
    weights = [0 if option == leader else rng.uniform(1, 2) for option in range(OPTIONS)]
    return [(1 - lead) * weight / sum(weights) if weight else lead for weight in weights]


def measured_difficulty(
    kind: str, guessed: Difficulty.ValueType, answers: int, right_answers: int
) -> Difficulty.ValueType:
    """Return the difficulty whose usual share of right answers is nearest to this question's."""
    share = (PRIOR_ANSWERS * _PRIORS[guessed].right_share[kind] + right_answers) / (PRIOR_ANSWERS + answers)
    return min(_PRIORS, key=lambda difficulty: abs(_PRIORS[difficulty].right_share[kind] - share))


def favoured_option(votes: Sequence[int], right: int) -> int | None:
    """Return the wrong option that most players choose, if there is one. It suggests that the key is wrong."""
    if sum(votes) < DOUBT_AFTER_ANSWERS:
        return None
    leader = votes.index(max(votes))
    return leader if leader != right and votes[leader] >= DOUBT_AT_SHARE * sum(votes) else None
