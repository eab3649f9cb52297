"""Experience, and the levels that it adds up to."""

from datetime import date

from quizkeep.api.bus.v1.table_pb2 import MatchFinished
from quizkeep.api.game.v1.result_pb2 import Standing
from quizkeep.api.progression.v1 import ledger_pb2 as ledger
from quizkeep.game.origin_terms import terms_of
from quizkeep.game.rules import seat_count
from quizkeep_progression.economy.config import ExperienceRules
from quizkeep_progression.economy.player import Posting


def xp_for_level(level: int, rules: ExperienceRules) -> int:
    """Return the experience at which a level begins."""
    steps = level - 1
    return steps * rules.first_level + steps * (steps - 1) // 2 * rules.level_step


def level_at(xp: int, rules: ExperienceRules) -> int:
    level = 1
    while xp_for_level(level + 1, rules) <= xp:
        level += 1
    return level


def experience_postings(
    match: MatchFinished, standing: Standing, first_of: date | None, rules: ExperienceRules
) -> list[Posting]:
    """Return the experience for playing to the end. `first_of` is the day, if this is its first match."""
    match_id = match.table.match_id

    def posting(
        amount: int, cause: ledger.Cause.ValueType, detail: int | str = "", once: str = ""
    ) -> Posting:
        once = once or f"{ledger.Cause.Name(cause).removeprefix('CAUSE_').lower()}:{match_id}"
        return Posting(ledger.ASSET_XP, amount, cause, detail=str(detail), match_id=match_id, once=once)

    postings = [
        posting(rules.taking_part, ledger.CAUSE_MATCH_FINISHED),
        posting(
            rules.right_answer * standing.right_answers, ledger.CAUSE_RIGHT_ANSWERS, standing.right_answers
        ),
    ]
    if match.reached_war:
        postings.append(posting(rules.places[standing.place - 1], ledger.CAUSE_PLACE, standing.place))
    if first_of:
        postings.append(posting(rules.first_match, ledger.CAUSE_FIRST_MATCH, once=f"first_match:{first_of}"))
    if seat_count(match.table.mode) == 2 or terms_of(match.table.origin).halves_experience:
        total = sum(each.amount for each in postings)
        postings.append(posting(total // 2 - total, ledger.CAUSE_HALVED))
    return postings
