"""Players' reports on questions."""

from dataclasses import dataclass

from quizkeep.api.questions.v1.reports_pb2 import Complaint, ReportQuestionRequest, ReportQuestionResponse
from quizkeep.runtime import fields
from quizkeep.runtime.database import Database
from quizkeep.runtime.gate import Caller
from quizkeep_questions import reports


@dataclass(frozen=True)
class QuestionReportService:
    database: Database

    async def ReportQuestion(self, request: ReportQuestionRequest, caller: Caller) -> ReportQuestionResponse:
        if not request.complaint or request.complaint not in Complaint.values():
            raise fields.invalid("complaint", "must say what is wrong")
        report = reports.Report(
            caller.id,
            fields.uuid(request.question_id, "question_id"),
            request.complaint,
            fields.text(request.comment, "comment", longest=500, required=False),
        )
        match_id = fields.optional_uuid(request.match_id, "match_id")
        await reports.submit(self.database, report, match_id)
        return ReportQuestionResponse()
