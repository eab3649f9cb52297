"""The questions service in the real stack. Tests keep to a language of their own, which no match draws from."""

import itertools
import json

import pytest

from quizkeep.api.bus.v1.account_pb2 import PlayerErased
from quizkeep.api.common.v1.access_pb2 import ROLE_EDITOR, ROLE_PLAYER, ROLE_SUPPORT
from quizkeep.api.common.v1.export_pb2 import ExportPlayerRequest
from quizkeep.api.common.v1.export_pb2_grpc import PlayerDataServiceStub
from quizkeep.api.questions.v1 import bank_pb2 as api
from quizkeep.api.questions.v1.bank_pb2_grpc import BankServiceStub
from quizkeep.api.questions.v1.reports_pb2 import COMPLAINT_UNCLEAR, ReportQuestionRequest
from quizkeep.api.questions.v1.reports_pb2_grpc import QuestionReportServiceStub
from quizkeep.cli.commands.questions import transfer
from quizkeep.cli.target import Target
from quizkeep.refusals import Refused
from quizkeep_questions.model.content import to_content
from tests.questions.bank_driver import asked, choice, finished
from tests.support.stack import eventually, new_id


def test_an_editor_imports_exports_translates_and_retires_a_sheet(stack, tmp_path):
    sheet, export = tmp_path / "quiz.csv", tmp_path / "export.csv"
    sheet.write_text("Question;A;B;C;D;Answer\n=Sky?;red;blue;tan;pink;B\nLegs?;;;;;6\nHalf?;;;;;0.5\n")
    assert "--language" in stack.run("questions", "import", sheet, check=False).stderr

    first = stack.json("questions", "import", sheet, "--language", "la")
    assert (first["added"], [each["where"] for each in first["skipped"]]) == (2, ["line 4"])

    stack.run("questions", "export", export, "--import", first["import_id"])
    rows = export.read_text().splitlines()
    export.write_text("\n".join([*rows, rows[1].replace('"la"', '"eo"').replace("Sky", "Ĉielo")]))
    second = stack.json("questions", "import", export)
    assert (second["added"], second["corrected"], second["unchanged"]) == (0, 1, 1)
    stats = stack.json("questions", "stats")
    assert (stats["la"], stats["eo"]) == ({"choice": 1, "numeric": 1}, {"choice": 1, "numeric": 0})
    assert stats["en"]["choice"] >= 1200

    retired = stack.run("questions", "retire-import", first["import_id"], "--why", "A trial")
    assert retired.stdout == "Questions retired: 2.\n"


def test_an_editor_adds_corrects_and_finds_a_question(stack):
    options = [word for option in "wxyz" for word in ("--option", option)]
    added = stack.json(
        "questions", "add", "Pa liw yw'r ddraig?", "--language", "cy", *options, "--right", "a"
    )

    corrected = stack.run("questions", "correct", added["question_id"], "--right", "C", "--why", "Wrong key")

    assert "version 2" in corrected.stdout
    assert "* C. y" in corrected.stdout
    assert added["question_id"] in stack.run("questions", "search", "DDRAIG").stdout


def test_an_import_that_arrives_incomplete_is_refused(stack):
    questions = [api.ImportedQuestion(content=to_content(choice("q", "ga")))]
    start = api.ImportStart(source="half.csv", questions=2, why="Test")

    with pytest.raises(Refused, match="number of questions sent"):
        transfer.upload(Target(stack.folder.path), start, questions)


def test_an_import_that_is_refused_while_it_is_being_sent_says_why(stack, monkeypatch):
    monkeypatch.setattr(transfer, "_requests", lambda *_: itertools.repeat(api.ImportQuestionsRequest()))

    for _ in range(10):  # Only some writes meet the stream's end.
        with pytest.raises(Refused) as raised:
            transfer.upload(
                Target(stack.folder.path, stack.url, stack.token(ROLE_SUPPORT)), api.ImportStart(), []
            )
        assert raised.value.reason_name == "NOT_ALLOWED"


@pytest.mark.parametrize(
    ("fault", "field"),
    [({"why": ""}, "why"), ({"source": "x" * 256}, "start.source"), ({"questions": 1}, "start.questions")],
)
def test_a_large_import_with_a_bad_argument_is_told_which(stack, monkeypatch, fault, field):
    monkeypatch.setattr(
        transfer, "_BATCH_BYTES", 0
    )  # A message for each question, so that a write is always under way.
    questions = [api.ImportedQuestion(content=to_content(choice("q", "ga")))] * 200
    start = api.ImportStart(**{"source": "large.csv", "questions": len(questions), "why": "Test"} | fault)

    for _ in range(5):
        with pytest.raises(Refused) as raised:
            transfer.upload(Target(stack.folder.path), start, questions)
        assert raised.value.metadata == {"field": field}


@pytest.mark.parametrize(
    ("role", "question", "reason"),
    [
        (ROLE_PLAYER, choice("q", "ga"), "NOT_ALLOWED"),
        (ROLE_SUPPORT, choice("q", "ga"), "NOT_ALLOWED"),
        (ROLE_EDITOR, choice("q", "ga", right=4), "INVALID_ARGUMENT"),
        (ROLE_EDITOR, choice("q", "ga", text="Nul\x00?"), "INVALID_ARGUMENT"),
        (ROLE_EDITOR, choice("q", "Irish!"), "INVALID_ARGUMENT"),
    ],
)
async def test_only_an_editor_adds_and_only_what_can_be_played(stack, role, question, reason):
    async with stack.channel(stack.token(role)) as channel:
        with pytest.raises(Refused) as refusal:
            await BankServiceStub(channel).AddQuestion(
                api.AddQuestionRequest(content=to_content(question), why="Test")
            )

    assert refusal.value.reason_name == reason


async def test_a_report_reaches_support_and_goes_when_its_player_is_erased(stack):
    ann, match_id = new_id(), new_id()
    async with (
        stack.channel(stack.token(ROLE_EDITOR)) as editor,
        stack.channel(stack.token(ROLE_SUPPORT)) as support,
        stack.channel(stack.token(ROLE_PLAYER, ann)) as player,
        stack.inner_channel("questions") as inner,
    ):
        request = api.AddQuestionRequest(content=to_content(choice("q", "gd")), why="Test")
        question_id = (await BankServiceStub(editor).AddQuestion(request)).question.question_id

        async def open_reports():
            found = await BankServiceStub(support).GetQuestion(
                api.GetQuestionRequest(question_id=question_id)
            )
            return found.question.open_reports

        async def is_forgotten():
            export = await PlayerDataServiceStub(inner).ExportPlayer(ExportPlayerRequest(player_id=ann))
            return not any(json.loads(export.json).values())

        report = ReportQuestionRequest(
            question_id=question_id, match_id=match_id, complaint=COMPLAINT_UNCLEAR
        )
        await QuestionReportServiceStub(player).ReportQuestion(report)
        await stack.publish(finished([ann], [asked(question_id, 1)], match_id), match_id)
        assert await eventually(open_reports) == 1
        assert not await is_forgotten()

        await stack.publish(PlayerErased(player_id=ann), ann)
        await eventually(is_forgotten)
        assert await open_reports() == 0
