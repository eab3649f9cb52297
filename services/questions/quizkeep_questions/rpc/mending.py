"""What the settling of disputes needs of the bank."""

from dataclasses import dataclass

from quizkeep.api.questions.v1 import mending_pb2 as api
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.rpc import validation
from quizkeep_questions.bank.editing import QuestionEditor
from quizkeep_questions.bank.store import IN_PLAY
from quizkeep_questions.model.content import to_checked_question
from quizkeep_questions.model.question import Unplayable

_FATES = """
    SELECT question_id, counted_from > asked.version AS corrected, status <> $3 AS retired,
        (SELECT count(*) FROM reports WHERE (question_id, version) = (asked.question_id, asked.version)) AS reports
    FROM unnest($1::uuid[], $2::integer[]) AS asked (question_id, version) JOIN questions USING (question_id)
"""


@dataclass(frozen=True)
class MendingService:
    database: Database
    desk: QuestionEditor

    async def GetFates(self, request: api.GetFatesRequest, caller: Caller) -> api.GetFatesResponse:
        versions = {validation.uuid(key, "versions"): version for key, version in request.versions.items()}
        rows = await self.database.fetch(_FATES, list(versions), list(versions.values()), IN_PLAY)
        return api.GetFatesResponse(fates=[api.Fate(**dict(row.items())) for row in rows])

    async def MendQuestion(
        self, request: api.MendQuestionRequest, caller: Caller
    ) -> api.MendQuestionResponse:
        if request.WhichOneof("mending") is None:
            raise validation.invalid("mending", "must be set")
        mending = request.retire if request.HasField("retire") else request.correct
        staff_id, why = (validation.uuid(request.staff_id, "staff_id"), validation.why(mending.why))
        question_id = validation.uuid(mending.question_id, "question_id")
        if request.HasField("correct"):
            try:
                question = to_checked_question(request.correct.content, question_id)
                await self.desk.correct(
                    question, request.correct.version, staff_id, why, dry_run=request.validate_only
                )
            except Unplayable as reason:
                raise validation.invalid("content", f"is refused: {reason}") from None
        elif not request.validate_only:
            await self.desk.retire(question_id, staff_id, why)
        return api.MendQuestionResponse()
