import json

import pytest

from quizkeep.api.questions.v1.bank_pb2 import ListSuspectsRequest
from quizkeep.api.questions.v1.reports_pb2 import COMPLAINT_WRONG_ANSWER
from quizkeep.refusals import Refused
from quizkeep_questions import player_data, reports
from quizkeep_questions.bank import queries
from quizkeep_questions.model.content import question_id
from tests.questions.bank_driver import EDITOR, asked, choice, finished
from tests.support.stack import new_id

ANN, BOB = new_id(), new_id()


async def report(bank, player_id, name, match_id=None):
    made = reports.Report(player_id, question_id(name), COMPLAINT_WRONG_ANSWER, "It is B")
    await reports.submit(bank.database, made, match_id)


async def review_list(bank):
    """Read the review list one question to a page, so that every test of its order also tests paging."""
    pages = [await queries.suspects(bank.database, ListSuspectsRequest(page_size=1))]
    while token := pages[-1].next_page_token:
        pages.append(
            await queries.suspects(bank.database, ListSuspectsRequest(page_size=1, page_token=token))
        )
    return [each.question.content.wordings["en"].text[0] for page in pages for each in page.suspects]


async def test_a_player_reports_only_what_they_were_asked_and_only_once(bank):
    await bank.load(choice("a"), choice("b"))
    match = finished([ANN], [asked("a")])
    await bank.end_match(match)

    await report(bank, ANN, "a")
    await report(bank, ANN, "a")

    assert (await bank.get("a")).open_reports == 1
    for player_id, name, match_id in [
        (BOB, "a", None),
        (ANN, "b", match.table.match_id),
        (ANN, "none", new_id()),
    ]:
        with pytest.raises(Refused, match="only a question that you were asked"):
            await report(bank, player_id, name, match_id)


async def test_a_report_made_in_mid_match_counts_once_the_match_shows_that_it_asked_the_question(bank):
    await bank.load(choice("a"), choice("b"))
    match_id = new_id()
    await report(bank, ANN, "a", match_id)
    await report(bank, ANN, "b", match_id)
    assert await review_list(bank) == []

    await bank.end_match(finished([ANN], [asked("a")], match_id))

    assert await review_list(bank) == ["a"]


async def test_held_reports_are_bounded(bank, monkeypatch):
    monkeypatch.setattr(reports, "MAX_HELD", 1)
    await bank.load(choice("a"), choice("b"))
    await report(bank, ANN, "a", new_id())

    with pytest.raises(Refused, match="Too many"):
        await report(bank, ANN, "b", new_id())


async def test_the_review_list_ranks_by_reports_then_by_agreement_until_an_editor_acts(bank):
    await bank.load(*map(choice, "abcde"))
    await bank.play(asked("a", 1, 1, 0), asked("b", 2, 2, 2), asked("e", 1, 2, 3), times=7)
    await bank.end_match(finished([ANN, BOB], [asked("c"), asked("d")]))
    for player_id, name in [(ANN, "c"), (ANN, "d"), (BOB, "d")]:
        await report(bank, player_id, name)
    assert await review_list(bank) == ["d", "c", "b", "a"]

    await bank.editor.approve(question_id("d"), EDITOR, "It is right")
    await bank.editor.approve(question_id("a"), EDITOR, "A known myth")
    await bank.editor.correct(choice("b", right=2), 1, EDITOR, "They are right")
    await bank.editor.correct(choice("c", text="clearer?"), 1, EDITOR, "Unclear")
    await report(bank, ANN, "d")
    await bank.play(asked("a", 1, 1, 1))

    assert await review_list(bank) == []
    history = await queries.history(bank.database, question_id("d"))
    assert history.versions[0].reports == 2


async def test_an_erased_player_leaves_only_nameless_votes_whatever_comes_later(bank):
    await bank.load(choice("a"))
    await bank.end_match(finished([ANN], [asked("a", 1)]))
    await report(bank, ANN, "a", new_id())
    assert "It is B" in await player_data.export(bank.database, ANN)

    async with bank.database.transaction() as db:
        await player_data.erase(db, ANN)
    await bank.end_match(finished([ANN], [asked("a", 1)]))

    assert json.loads(await player_data.export(bank.database, ANN)) == {
        "questions_seen": {},
        "decks_drawn": {},
        "reports": [],
    }
    assert (await bank.get("a")).votes == [0, 2, 0, 0]
    with pytest.raises(Refused, match="erased"):
        await report(bank, ANN, "a", new_id())
