"""Works out what a ruling means for some cases. These functions change nothing."""

from collections.abc import Collection, Iterator, Sequence

from asyncpg import Record

from quizkeep.api.match.v1 import verdict_pb2 as pb
from quizkeep.api.match.v1.dispute_pb2 import Redress
from quizkeep.runtime.rpc import validation

LONGEST_WHY = 500
_LONGEST_REPLY = 2000
_MOST_TRANSLATIONS = 50
_LONGEST_BAN_DAYS = 36_500


def checked(ruling: pb.Ruling) -> pb.Ruling:
    """Validate a ruling, and return it with its texts and ids normalised."""
    ruling.DiscardUnknownFields()
    ruling.reply = validation.text(ruling.reply, "ruling.reply", longest=_LONGEST_REPLY)
    field = "ruling.translated_replies"
    if len(ruling.translated_replies) > _MOST_TRANSLATIONS:
        raise validation.invalid(field, f"must have at most {_MOST_TRANSLATIONS} languages")
    for language, reply in list(ruling.translated_replies.items()):
        validation.language(language, field)
        ruling.translated_replies[language] = validation.text(reply, field, longest=_LONGEST_REPLY)
    ruling.why = validation.text(ruling.why, "ruling.why", longest=LONGEST_WHY)
    if ruling.coins < 0:
        raise validation.invalid("ruling.coins", "must not be negative")
    if ruling.HasField("ban"):
        ruling.ban.player_id = validation.uuid(ruling.ban.player_id, "ruling.ban.player_id")
        if not 1 <= ruling.ban.days <= _LONGEST_BAN_DAYS:
            raise validation.invalid("ruling.ban.days", f"must be from 1 to {_LONGEST_BAN_DAYS}")
    return ruling


def upholds(ruling: pb.Ruling) -> bool:
    return bool(
        ruling.refund_life
        or ruling.coins
        or ruling.void_match
        or _changes_question(ruling)
        or ruling.HasField("ban")
    )


def redress(ruling: pb.Ruling, case: Record) -> Redress:
    """Return what has been done so far. That is less than was ruled if a remedy is waiting or was refused."""
    done, is_void = case["remedies_done"], ruling.void_match and case["voided"]
    return Redress(
        life_refunded=pb.REMEDY_KIND_REFUND_LIFE in done or (is_void and _cost_a_life(case)),
        coins=ruling.coins if pb.REMEDY_KIND_GRANT_COINS in done else 0,
        match_voided=is_void,
        question_mended=pb.REMEDY_KIND_RETIRE_QUESTION in done or pb.REMEDY_KIND_CORRECT_QUESTION in done,
    )


def remedies(ruling: pb.Ruling, cases: Sequence[Record], voided: Collection[str]) -> Iterator[pb.Remedy]:
    """Yield the remedies that a ruling calls for. `voided` holds the matches that are void already."""
    if _changes_question(ruling):
        kind = pb.REMEDY_KIND_RETIRE_QUESTION if ruling.retire_question else pb.REMEDY_KIND_CORRECT_QUESTION
        yield pb.Remedy(kind=kind, question_id=_one_question(cases))
    if ruling.HasField("ban"):
        yield pb.Remedy(kind=pb.REMEDY_KIND_BAN, player_id=ruling.ban.player_id)
    for match_id, case in {case["match_id"]: case for case in cases}.items():
        if ruling.void_match and not case["abandoned"] and match_id not in voided:
            yield pb.Remedy(kind=pb.REMEDY_KIND_VOID_MATCH, match_id=match_id)
    for (player_id, match_id), case in {
        (case["player_id"], case["match_id"]): case for case in cases
    }.items():
        # A void returns the life by itself.
        if ruling.refund_life and _cost_a_life(case) and not ruling.void_match and match_id not in voided:
            yield pb.Remedy(kind=pb.REMEDY_KIND_REFUND_LIFE, player_id=player_id, match_id=match_id)
        if ruling.coins:
            yield pb.Remedy(kind=pb.REMEDY_KIND_GRANT_COINS, player_id=player_id, match_id=match_id)


def caveats(ruling: pb.Ruling, cases: Sequence[Record], voided: Collection[str]) -> Iterator[str]:
    """Yield a sentence for each reason why a ruling will do less than it says."""
    if not (ruling.refund_life or ruling.void_match):
        return
    abandoned = {case["match_id"] for case in cases if case["abandoned"]}
    practice = {case["match_id"] for case in cases if case["practice"]} - abandoned
    if abandoned:
        yield f"{_matches(abandoned)} abandoned: the lives came back then, and there is nothing to void."
    if practice:
        yield f"{_matches(practice)} practice or a custom room, which costs no life and pays nothing."
    if voided:
        yield f"{_matches(voided)} voided before: the lives came back then."


def _changes_question(ruling: pb.Ruling) -> bool:
    return ruling.retire_question or ruling.HasField("correct_question")


def _cost_a_life(case: Record) -> bool:
    return not (case["abandoned"] or case["practice"])


def _one_question(cases: Sequence[Record]) -> str:
    question_ids = {case["question_id"] for case in cases}
    if len(question_ids) > 1 or None in question_ids:
        raise validation.invalid("ruling.question", "is only for cases that all dispute one question")
    return str(question_ids.pop())


def _matches(match_ids: Collection[str]) -> str:
    return "1 match was" if len(match_ids) == 1 else f"{len(match_ids)} matches were"
