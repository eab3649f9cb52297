"""Counts of what a player did. Statistics, quests and achievements all read them."""

from collections import Counter
from enum import StrEnum

from quizkeep.api.bus.v1.table_pb2 import MatchFinished
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_LEFT, Standing
from quizkeep.game.origin_terms import terms_of
from quizkeep.game.rules import MODE_NAMES, has_hints
from quizkeep.game.seats import humans

Tally = Counter[str]


class Measure(StrEnum):
    """What can be counted. The values are stored and appear in the data files, so they must not change."""

    MATCHES = "matches"
    MATCHES_LEFT = "matches_left"
    MATCHES_WITH_FRIENDS = "matches_with_friends"
    WINS = "wins"
    WINS_WITHOUT_HINTS = "wins_without_hints"
    POINTS = "points"
    QUESTIONS = "questions"
    RIGHT_ANSWERS = "right_answers"
    EXACT_ANSWERS = "exact_answers"
    LANDS_TAKEN = "lands_taken"
    LANDS_DEFENDED = "lands_defended"
    TOWERS_FELLED = "towers_felled"
    TOWERS_REPAIRED = "towers_repaired"
    CASTLES_TAKEN = "castles_taken"
    TIE_BREAKS_WON = "tie_breaks_won"


BY_CATEGORY = (Measure.QUESTIONS, Measure.RIGHT_ANSWERS)
PAID_WALKOVERS = "paid_walkovers"
"""A key of a tally that is not a measure, so no goal can use it."""


def tally_key(measure: Measure, *, mode: str = "", category: str = "") -> str:
    if category:
        return f"{measure}/category/{category}"
    return f"{measure}/mode/{mode}" if mode else measure.value


def categories(tally: Tally) -> list[str]:
    prefix = f"{Measure.QUESTIONS}/category/"
    return sorted(key.removeprefix(prefix) for key in tally if key.startswith(prefix))


def mode_of(tally: Tally) -> str:
    """Return the mode of the match that a seat's tally counts."""
    return next(key.partition("/mode/")[2] for key in tally if "/mode/" in key)


def tally_of(match: MatchFinished, standing: Standing) -> Tally:
    """Return one seat's counts in one match: in total, for its mode, and for each category of question."""
    tally = Tally()
    left = standing.status == SEAT_STATUS_LEFT
    for measure, count in ({Measure.MATCHES_LEFT: 1} if left else _counts(match, standing)).items():
        tally[tally_key(measure)] = count
        tally[tally_key(measure, mode=MODE_NAMES[match.table.mode])] = count
    for question in [] if left else match.questions:
        for answer in question.answers:
            if answer.seat == standing.seat and question.category:
                tally[tally_key(Measure.QUESTIONS, category=question.category)] += 1
                tally[tally_key(Measure.RIGHT_ANSWERS, category=question.category)] += answer.right
    return +tally


def _counts(match: MatchFinished, standing: Standing) -> dict[Measure, int]:
    feats = standing.feats
    won = standing.place == 1 and match.reached_war
    did_without_hints = has_hints(match.table.mode) and not feats.hints_used
    with_friends = terms_of(match.table.origin).is_with_friends and len(humans(match.table.seats)) > 1
    return {
        Measure.MATCHES: 1,
        Measure.MATCHES_WITH_FRIENDS: int(with_friends),
        Measure.WINS: int(won),
        Measure.WINS_WITHOUT_HINTS: int(won and did_without_hints),
        Measure.POINTS: standing.score,
        Measure.QUESTIONS: sum(a.seat == standing.seat for q in match.questions for a in q.answers),
        Measure.RIGHT_ANSWERS: standing.right_answers,
        Measure.EXACT_ANSWERS: feats.exact_answers,
        Measure.LANDS_TAKEN: feats.lands_taken,
        Measure.LANDS_DEFENDED: feats.lands_defended,
        Measure.TOWERS_FELLED: feats.towers_felled,
        Measure.TOWERS_REPAIRED: feats.towers_repaired,
        Measure.CASTLES_TAKEN: feats.castles_taken,
        Measure.TIE_BREAKS_WON: feats.tie_breaks_won,
    }
