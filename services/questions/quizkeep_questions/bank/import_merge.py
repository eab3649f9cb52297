"""Decides what each question of an imported file is to the bank: new, a correction, known, or not to be taken."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from quizkeep.api.questions.v1.bank_pb2 import ImportedQuestion, SkippedQuestion
from quizkeep.api.questions.v1.question_pb2 import QuestionContent
from quizkeep.runtime.db.database import Connection
from quizkeep_questions.bank import store
from quizkeep_questions.model.content import question_id, to_checked_question, to_question
from quizkeep_questions.model.question import Question, Unplayable, check


@dataclass
class MergeResult:
    """What came of one batch."""

    added: int = 0
    corrected: int = 0
    unchanged: int = 0
    skipped: list[SkippedQuestion] = field(default_factory=list)


async def merge(db: Connection, batch: Sequence[ImportedQuestion], author: store.Author) -> MergeResult:
    """The caller holds the bank's lock."""
    outcome = MergeResult()
    incoming = _accepted(batch, outcome)
    kept = await store.load(db, incoming)
    earlier = await _earlier_versions(db, [id for id, before in kept.items() if before.version > 1])
    # A file's key applies to the languages that it leaves out too, so those are compared as well.
    whole = [_laid_over(question, kept.get(id)) for id, (_, question) in incoming.items()]
    twins = await store.Duplicates.of(db, whole)
    changes, returning = [], []
    for (where, sent), question in zip(incoming.values(), whole, strict=True):
        before = kept.get(sent.id)
        try:
            if before:
                _refuse_harm(sent, before, earlier.get(sent.id, []))
            is_known = _is_known(check(question), before, twins)
        except Unplayable as reason:
            outcome.skipped.append(SkippedQuestion(where=where, reason=str(reason)))
            continue
        if is_known:
            outcome.unchanged += 1
            continue
        twins.add(question)
        if before is None or before.question != question:
            changes.append(store.Change(question, before))
        if before and before.status == store.WITHDRAWN:
            returning.append(question)
        if before and before.status != store.WITHDRAWN:
            outcome.corrected += 1
        else:
            outcome.added += 1
    await store.write(db, changes, author)
    await store.restore(db, returning, author.import_id)
    return outcome


def _accepted(batch: Sequence[ImportedQuestion], outcome: MergeResult) -> dict[str, tuple[str, Question]]:
    incoming: dict[str, tuple[str, Question]] = {}
    for each in batch:
        try:
            id = question_id(each.question_id) if each.question_id else str(uuid.uuid4())
            if id in incoming:
                raise Unplayable(f"{incoming[id][0]} has the same id")
            incoming[id] = each.where, to_checked_question(each.content, id)
        except Unplayable as reason:
            outcome.skipped.append(SkippedQuestion(where=each.where, reason=str(reason)))
    return incoming


async def _earlier_versions(db: Connection, question_ids: list[str]) -> dict[str, list[Question]]:
    earlier: dict[str, list[Question]] = {}
    for id, content in await db.fetch(
        "SELECT question_id, content FROM versions JOIN questions USING (question_id)"
        " WHERE question_id = ANY($1) AND versions.version < questions.version",
        question_ids,
    ):
        earlier.setdefault(id, []).append(to_question(QuestionContent.FromString(content), id))
    return earlier


def _laid_over(sent: Question, before: store.StoredQuestion | None) -> Question:
    """The file's question, with whatever it leaves out taken from the bank's."""
    if before is None or before.question.kind != sent.kind:
        return store.with_default_labels(sent, None)
    old = before.question
    return store.with_default_labels(
        replace(sent, texts={**old.texts, **sent.texts}, template=sent.template or old.template), before
    )


def _is_known(question: Question, before: store.StoredQuestion | None, twins: store.Duplicates) -> bool:
    if before is None and all(twins.owners(question)):
        return True
    if before and before.status != store.WITHDRAWN and before.question == question:
        return True
    if twin := twins.twin(question):
        raise Unplayable(f"the bank has this question as {twin}; give it that id to correct or translate it")
    return False


def _refuse_harm(sent: Question, before: store.StoredQuestion, earlier: list[Question]) -> None:
    """Refuse a row that would undo a later correction, or put the languages' options out of step."""
    now = before.question
    store.with_default_labels(sent, before)
    changed = [language for language, wording in sent.texts.items() if now.texts.get(language) != wording]
    key, labels = (sent.right, sent.number), (sent.category, sent.difficulty)
    for old in earlier:
        old_words = any(old.texts.get(language) == sent.texts[language] for language in changed)
        old_key = key == (old.right, old.number) != (now.right, now.number)
        old_labels = not changed and labels == (old.category, old.difficulty) != (
            now.category,
            now.difficulty,
        )
        if old_words or old_key or (old_labels and key == (now.right, now.number)):
            raise Unplayable("it would undo a later correction; export afresh, or use `questions correct`")
    moved = {language for language in changed if _options_moved(now, sent, language)}
    # A new key for new words says nothing about the languages that the file leaves out.
    key_is_local = changed and sent.right != now.right and not now.texts.keys() <= sent.texts.keys()
    if key_is_local or (moved and moved != now.texts.keys()):
        raise Unplayable("its options must stand in the same order in every language; change all or none")


def _options_moved(now: Question, sent: Question, language: str) -> bool:
    old = now.texts[language].options if language in now.texts else ()
    return any(
        option in old and old[place] != option for place, option in enumerate(sent.texts[language].options)
    )
