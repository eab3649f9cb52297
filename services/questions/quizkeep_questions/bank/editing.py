"""An editor's changes to single questions."""

import contextlib
import uuid
from collections.abc import AsyncIterator
from dataclasses import replace

from quizkeep.api.common.v1.reason_pb2 import REASON_DUPLICATE_QUESTION, REASON_QUESTION_CHANGED
from quizkeep.api.questions.v1.question_pb2 import BankQuestion
from quizkeep.refusals import Refused
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.db.database import Connection, Database
from quizkeep.runtime.rpc import validation
from quizkeep_questions.bank import queries, store
from quizkeep_questions.model.question import Question


class QuestionEditor:
    """Makes each change in one transaction with its audit entry. A call that changes nothing is not audited."""

    def __init__(self, database: Database, outbox: Outbox) -> None:
        self._database = database
        self._outbox = outbox

    async def add(self, question: Question, staff_id: str, why: str) -> BankQuestion:
        question = store.with_default_labels(replace(question, id=str(uuid.uuid4())), None)
        async with self._database.transaction() as db:
            await store.lock(db)
            await _refuse_duplicate(db, question)
            await store.write(db, [store.Change(question)], store.Author(staff_id, why))
            await self._outbox.audit(db, staff_id, "question.add", question.id, why)
            return await queries.get_question(db, question.id)

    async def correct(self, question: Question, seen_version: int, staff_id: str, why: str) -> BankQuestion:
        async with self._editing(question.id) as (db, before):
            question = store.with_default_labels(question, before)
            if question != before.question:
                _refuse_if_changed(before, seen_version)
                await _refuse_duplicate(db, question)
                await store.write(db, [store.Change(question, before)], store.Author(staff_id, why))
                await self._outbox.audit(db, staff_id, "question.correct", question.id, why)
            return await queries.get_question(db, question.id)

    async def check_remedy(self, question: Question, seen_version: int) -> None:
        """Refuse a correction that `correct` would refuse, or in which players would find nothing fixed."""
        async with self._editing(question.id) as (db, before):
            _refuse_if_changed(before, seen_version)
            old = before.question
            if (question.texts, question.right, question.number) == (old.texts, old.right, old.number):
                raise validation.invalid("correction", "must change the question's words or its right answer")
            await _refuse_duplicate(db, question)

    async def retire(self, question_id: str, staff_id: str, why: str) -> BankQuestion:
        async with self._editing(question_id) as (db, before):
            if before.status != store.RETIRED:
                await store.set_status(db, [question_id], store.RETIRED)
                await store.close_reports(db, [question_id])
                await self._outbox.audit(db, staff_id, "question.retire", question_id, why)
            return await queries.get_question(db, question_id)

    async def restore(self, question_id: str, staff_id: str, why: str) -> BankQuestion:
        async with self._editing(question_id) as (db, before):
            if before.status != store.IN_PLAY:
                await _refuse_duplicate(db, before.question)
                await store.restore(db, [before.question])
                if before.status == store.WITHDRAWN:
                    # Detach it from the starter bank, or the next release would withdraw it again.
                    await db.execute(
                        "UPDATE questions SET from_starter = false WHERE question_id = $1", question_id
                    )
                await self._outbox.audit(db, staff_id, "question.restore", question_id, why)
            return await queries.get_question(db, question_id)

    async def approve(self, question_id: str, staff_id: str, why: str) -> BankQuestion:
        async with self._editing(question_id) as (db, _):
            was_doubted = await db.fetchval(
                "UPDATE questions SET approved = true"
                " WHERE question_id = $1 AND favoured_option IS NOT NULL AND NOT approved RETURNING true",
                question_id,
            )
            if await store.close_reports(db, [question_id]) or was_doubted:
                await self._outbox.audit(db, staff_id, "question.approve", question_id, why)
            return await queries.get_question(db, question_id)

    @contextlib.asynccontextmanager
    async def _editing(self, question_id: str) -> AsyncIterator[tuple[Connection, store.StoredQuestion]]:
        async with self._database.transaction() as db:
            await store.lock(db)
            if not (stored := await store.load(db, [question_id])):
                raise queries.not_found()
            yield db, stored[question_id]


def _refuse_if_changed(stored: store.StoredQuestion, seen_version: int) -> None:
    if seen_version != stored.version:
        raise Refused(REASON_QUESTION_CHANGED, f"The question is at version {stored.version}: read it again.")


async def _refuse_duplicate(db: Connection, question: Question) -> None:
    if other_id := (await store.Duplicates.of(db, [question])).find(question):
        raise Refused(
            REASON_DUPLICATE_QUESTION, f"The bank has this question as {other_id}.", {"question_id": other_id}
        )
