"""What players' answers say about a question: the audience's percents, its difficulty, and doubts on its key."""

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
    majority_is_right: float
    # The same range whether the majority is right or not, so that its size gives nothing away.
    majority_share: tuple[float, float]
    # The share of answers that are exactly right, by kind.
    right_share: dict[str, float]


_PRIORS = {
    DIFFICULTY_EASY: _Prior(0.97, (0.62, 0.88), {"choice": 0.80, "numeric": 0.55}),
    DIFFICULTY_MEDIUM: _Prior(0.88, (0.46, 0.68), {"choice": 0.55, "numeric": 0.22}),
    DIFFICULTY_HARD: _Prior(0.65, (0.37, 0.52), {"choice": 0.32, "numeric": 0.04}),
}


def percents(votes: Sequence[int], right: int, guessed: Difficulty.ValueType, dice: Random) -> list[int]:
    """Whole percents that add up to 100, in the bank's order of options."""
    imagined = _imagined_shares(right, _PRIORS[guessed], dice)
    blend = [
        PRIOR_ANSWERS * share + real for share, real in zip(imagined, votes or [0] * OPTIONS, strict=True)
    ]
    exact = [100 * weight / sum(blend) for weight in blend]
    whole = [int(share) for share in exact]
    by_remainder = sorted(range(OPTIONS), key=lambda option: whole[option] - exact[option])
    for option in by_remainder[: 100 - sum(whole)]:
        whole[option] += 1
    return whole


def _imagined_shares(right: int, prior: _Prior, dice: Random) -> list[float]:
    wrong = [option for option in range(OPTIONS) if option != right]
    leader = right if dice.random() < prior.majority_is_right else dice.choice(wrong)
    lead = dice.uniform(*prior.majority_share)
    # No other option gets over half of the rest, which keeps it below the smallest lead.
    weights = [0 if option == leader else dice.uniform(1, 2) for option in range(OPTIONS)]
    return [(1 - lead) * weight / sum(weights) if weight else lead for weight in weights]


def measured_difficulty(
    kind: str, guessed: Difficulty.ValueType, answers: int, right_answers: int
) -> Difficulty.ValueType:
    """The difficulty whose usual share of right answers is nearest to this question's."""
    share = (PRIOR_ANSWERS * _PRIORS[guessed].right_share[kind] + right_answers) / (PRIOR_ANSWERS + answers)
    return min(_PRIORS, key=lambda difficulty: abs(_PRIORS[difficulty].right_share[kind] - share))


def favoured_option(votes: Sequence[int], right: int) -> int | None:
    """The wrong option that so many choose that the key itself is in doubt."""
    if sum(votes) < DOUBT_AFTER_ANSWERS:
        return None
    leader = votes.index(max(votes))
    return leader if leader != right and votes[leader] >= DOUBT_AT_SHARE * sum(votes) else None
