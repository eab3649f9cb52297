"""Handles the match service's calls about disputed questions: reading their state, and correcting or retiring them."""

from dataclasses import dataclass

from quizkeep.api.questions.v1 import mending_pb2 as api
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.rpc import validation
from quizkeep_questions.bank import queries
from quizkeep_questions.bank.editing import QuestionEditor
from quizkeep_questions.model.content import to_checked_question
from quizkeep_questions.rpc.bank import unplayable_as_invalid


@dataclass(frozen=True)
class MendingService:
    database: Database
    editor: QuestionEditor

    async def GetFates(self, request: api.GetFatesRequest, caller: Caller) -> api.GetFatesResponse:
        versions = {validation.uuid(key, "versions"): version for key, version in request.versions.items()}
        return api.GetFatesResponse(fates=await queries.fates(self.database, versions))

    async def MendQuestion(
        self, request: api.MendQuestionRequest, caller: Caller
    ) -> api.MendQuestionResponse:
        if request.WhichOneof("mending") is None:
            raise validation.invalid("mending", "must be set")
        mending = request.retire if request.HasField("retire") else request.correct
        staff_id, why = (validation.uuid(request.staff_id, "staff_id"), validation.why(mending.why))
        question_id = validation.uuid(mending.question_id, "question_id")
        if request.HasField("correct"):
            with unplayable_as_invalid("content"):
                question = to_checked_question(request.correct.content, question_id)
                if request.validate_only:
                    await self.editor.check_remedy(question, request.correct.version)
                else:
                    await self.editor.correct(question, request.correct.version, staff_id, why)
        elif not request.validate_only:
            await self.editor.retire(question_id, staff_id, why)
        return api.MendQuestionResponse()
