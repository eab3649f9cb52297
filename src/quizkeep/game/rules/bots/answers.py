"""How a bot answers. It reads the right answer to simulate knowledge, and never reads a rival's answer."""

from quizkeep.api.game.v1.deck_pb2 import Card
from quizkeep.api.game.v1.event_pb2 import HintUsed
from quizkeep.game.rules.bots.skill import Skill
from quizkeep.game.rules.lots import Lot
from quizkeep.game.rules.moves import LARGEST_NUMBER
from quizkeep.game.rules.state import OPTION_COUNT

# Knowing a number exactly is rarer than recognising an option.
_EXACT_SHARE = 0.4
# An answer in this range is treated as a year, and missed by some years rather than by a percentage.
_YEARS = range(1000, 2101)
# No guess at a past year is later than this one. The rules have no calendar, and it need not be exact.
_RECENT_YEAR = 2025


def knows(skill: Skill, card: Card, lot: Lot) -> bool:
    exactness = _EXACT_SHARE if card.HasField("right_number") else 1
    return lot.about("knows").fraction() < skill.knows(card) * exactness


def guess_option(hint: HintUsed | None, lot: Lot) -> int:
    """Return the audience's favourite option, or else any option that is left."""
    options = range(OPTION_COUNT)
    if hint and hint.audience_percents:
        return max(options, key=lambda option: hint.audience_percents[option])
    return lot.choice([option for option in options if not hint or option not in hint.removed_options])


def guess_number(skill: Skill, card: Card, lot: Lot) -> int:
    """Return a near miss, of the kind that a person makes."""
    right = card.right_number
    # Three fractions add up to a bell curve, here from -3 to 3 with a deviation of 1.
    miss = skill.error * (2 * sum(lot.about(draw).fraction() for draw in range(3)) - 3)
    if right in _YEARS:
        return _guess_year(right, miss)
    factor = 1 + miss if miss > 0 else 1 / (1 - miss)
    guess = _rounded(round(right * factor))
    if guess == right:
        guess += 1 if miss > 0 or right in (0, 1) else -1
    return max(-LARGEST_NUMBER, min(guess, LARGEST_NUMBER))


def _guess_year(right: int, miss: float) -> int:
    """Return a year that is less exact the longer ago it was. A past year is never guessed as a future one."""
    years = round(miss * (15 + abs(_RECENT_YEAR - right) / 4))
    return right + years if right + years <= max(right, _RECENT_YEAR) else right - years


def _rounded(number: int) -> int:
    """Round to two significant digits, because people guess 8,800 and not 8,763."""
    return round(number, min(0, 2 - len(str(abs(number)))))
