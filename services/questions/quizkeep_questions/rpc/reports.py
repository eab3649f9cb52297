"""Handles a player's report on a question."""

from dataclasses import dataclass

from quizkeep.api.questions.v1.reports_pb2 import Complaint, ReportQuestionRequest, ReportQuestionResponse
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.rpc import validation
from quizkeep_questions import reports


@dataclass(frozen=True)
class QuestionReportService:
    database: Database

    async def ReportQuestion(self, request: ReportQuestionRequest, caller: Caller) -> ReportQuestionResponse:
        if not request.complaint or request.complaint not in Complaint.values():
            raise validation.invalid("complaint", "must say what is wrong")
        report = reports.Report(
            caller.id,
            validation.uuid(request.question_id, "question_id"),
            request.complaint,
            validation.text(request.comment, "comment", longest=500, required=False),
        )
        match_id = validation.optional_uuid(request.match_id, "match_id")
        await reports.submit(self.database, report, match_id)
        return ReportQuestionResponse()
