from dataclasses import replace

import asyncpg
import pytest

from quizkeep.api.bus.v1.account_pb2 import StaffActed
from quizkeep.api.questions.v1.bank_pb2 import ListImportsRequest
from quizkeep.refusals import Refused
from quizkeep_questions.bank import queries
from quizkeep_questions.model.question import Wording
from tests.questions.bank_driver import EDITOR, choice, ids, ids_of, numeric


def unnamed(question):
    return replace(question, id="")


def counts(last):
    return last.result.added, last.result.corrected, last.unchanged, len(last.skipped)


async def test_a_correction_makes_a_new_version_and_the_old_one_cannot_change(bank):
    await bank.load(choice("q", right=0))

    await bank.editor.correct(choice("q", right=1), 1, EDITOR, "Wrong key")

    history = await queries.history(bank.database, choice("q").id)
    assert [(each.version, each.content.right_option) for each in history.versions] == [(1, 0), (2, 1)]
    assert (await bank.draw(choice=1))[0].version == 2
    with pytest.raises(asyncpg.InsufficientPrivilegeError):
        await bank.database.execute("UPDATE versions SET why = ''")


async def test_a_correction_can_be_retried_but_never_overwrites_another(bank):
    await bank.load(choice("q"))
    await bank.editor.correct(choice("q", right=1), 1, EDITOR, "Mine")

    assert (await bank.editor.correct(choice("q", right=1), 1, EDITOR, "Mine")).version == 2
    with pytest.raises(Refused) as refusal:
        await bank.editor.correct(choice("q", right=2), 1, EDITOR, "Theirs")
    assert refusal.value.reason_name == "QUESTION_CHANGED"


async def test_the_bank_takes_no_question_twice(bank):
    first = await bank.editor.add(choice("a", text="Ce oraș?"), EDITOR, "New")

    with pytest.raises(Refused, match=first.question_id):
        await bank.editor.add(choice("b", text="CE ORAŞ?", options="zyxw", right=3), EDITOR, "New")


async def test_a_retired_question_is_not_drawn_until_it_is_restored_and_each_change_is_audited_once(bank):
    await bank.load(choice("a"), choice("b"))

    for _ in range(2):
        await bank.editor.retire(choice("a").id, EDITOR, "Dated")
    assert {(await bank.draw(choice=1))[0].question_id for _ in range(10)} == ids("b")
    await bank.editor.restore(choice("a").id, EDITOR, "Fine after all")

    assert ids_of(await bank.draw(choice=2)) == ids("a", "b")
    trail = [StaffActed.FromString(row["payload"]) for row in await bank.database.fetch("TABLE outbox")]
    assert [(each.action, each.why) for each in trail] == [
        ("import.add", "Test"),
        ("question.retire", "Dated"),
        ("question.restore", "Fine after all"),
    ]


async def test_a_search_ignores_spelling_and_takes_wildcards_as_text(bank):
    await bank.load(
        choice("a", "ro", text="Ce ȚARĂ are 100%?"), choice("b", "ru en", text="Где ёж?"), numeric("n")
    )

    assert ids_of(await bank.search(text="are tara")) == ids_of(await bank.search(text="%")) == ids("a")
    assert ids_of(await bank.search(text="ЕЖ")) == ids("b")
    assert ids_of(await bank.search(language="en", missing_language="ru")) == ids("n")


async def test_a_second_import_adds_nothing_even_after_an_editor_corrected_or_retired_its_questions(bank):
    file = [unnamed(choice(name)) for name in "abc"]
    assert counts(await bank.load(*file)) == (3, 0, 0, 0)
    a, b, _ = await bank.search()
    await bank.editor.correct(replace(choice("a", right=1), id=a.question_id), 1, EDITOR, "Wrong key")
    await bank.editor.retire(b.question_id, EDITOR, "Dull")

    assert counts(await bank.load(*file)) == (0, 0, 3, 0)


async def test_imports_come_in_pages_newest_first(bank):
    import_ids = [(await bank.load(choice(name))).result.import_id for name in "abc"]

    first = await bank.importer.page(ListImportsRequest(page_size=2))
    last = await bank.importer.page(ListImportsRequest(page_size=2, page_token=first.next_page_token))

    assert [each.import_id for each in [*first.imports, *last.imports]] == import_ids[::-1]
    assert not last.next_page_token


async def test_a_dry_run_counts_like_an_import_and_changes_nothing(bank):
    assert counts(await bank.load(choice("a"), choice("b", options="xxyz"), dry_run=True)) == (1, 0, 0, 1)
    assert await bank.search() == []
    assert not (await bank.importer.page(ListImportsRequest())).imports


async def test_an_import_that_is_cut_off_leaves_nothing(bank):
    async def hang_up(progress):
        if progress.done > 250:
            raise ConnectionResetError

    with pytest.raises(ConnectionResetError):
        await bank.load(*(choice(f"q{n}") for n in range(300)), report=hang_up)

    assert await bank.search() == await queries.counts(bank.database) == []


async def test_rows_with_ids_correct_and_translate_and_keep_what_they_leave_out(bank):
    await bank.load(choice("q", "en ru", category="sport"))

    assert counts(await bank.load(choice("q", "ro"))) == (0, 1, 0, 0)
    assert counts(await bank.load(choice("q", "en", text="Better?"))) == (0, 1, 0, 0)

    (question,) = await bank.search()
    texts = {language: wording.text for language, wording in question.content.wordings.items()}
    assert texts == {"en": "Better?", "ru": "q in ru?", "ro": "q in ro?"}
    assert (question.version, question.content.category) == (3, "sport")


async def test_an_old_sheet_cannot_undo_a_later_correction(bank):
    exported = choice("q", "en ru")
    await bank.load(exported)
    await bank.load(choice("q", "ru", text="Исправлено?"))
    edited = replace(exported, texts={**exported.texts, "en": Wording("Better?", tuple("wxyz"))})

    assert "undo a later correction" in (await bank.load(edited)).skipped[0].reason
    assert (await bank.get("q")).version == 2


@pytest.mark.parametrize(
    "row",
    [
        choice("q", "en", options="wyxz"),
        choice("q", "en", options="xwyz", right=1),
        choice("q", "ro", right=1),
    ],
)
async def test_an_import_cannot_put_the_languages_options_out_of_step(bank, row):
    await bank.load(choice("q", "en ru"))

    assert "same order in every language" in (await bank.load(row)).skipped[0].reason


async def test_an_import_is_retired_as_a_whole_and_can_then_be_imported_again(bank):
    await bank.load(choice("old"))
    file = choice("old", right=1), choice("named"), unnamed(choice("other"))
    import_id = (await bank.load(*file)).result.import_id

    assert await bank.importer.retire(import_id, EDITOR, "Wrong file") == 2
    assert ids_of(await bank.search()) == ids("old")

    assert counts(await bank.load(*file)) == (2, 0, 1, 0)
    assert len(await bank.draw(choice=3)) == 3
