"""Whatever is written in a format is read back, and no bytes crash a parser."""

import base64
import contextlib
import csv
import html
import io
import json
import re
from decimal import Decimal
from functools import partial
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from quizkeep_questions.files.read_file import read_file
from quizkeep_questions.files.types import Format, Unreadable
from quizkeep_questions.files.write_file import WRITERS, write_file
from quizkeep_questions.model.normalise import tidy
from quizkeep_questions.model.question import Question, Wording
from tests.questions.files.results import answers, wordings

seeded = settings(max_examples=25, derandomize=True, deadline=None, database=None)
words = st.text("abșЯ19 ,;|\"'=+-@~#{}:\\<>&%/^.", min_size=1, max_size=12).map(tidy).filter(bool)
options = st.lists(words, min_size=4, max_size=4, unique=True).map(tuple)
quizzes = st.lists(st.tuples(words, options, st.integers(0, 3)), min_size=1, max_size=4).map(
    lambda rows: [(f"Number {n} {text}?", choices, right) for n, (text, choices, right) in enumerate(rows)]
)


def as_sheet(separator, quiz):
    file = io.StringIO()
    rows = [[text, choices[right], *choices[:right], *choices[right + 1 :]] for text, choices, right in quiz]
    csv.writer(file, delimiter=separator).writerows(
        [["Question", "Right", "Wrong 1", "Wrong 2", "Wrong 3"], *rows]
    )
    return file.getvalue()


def as_aiken(quiz):
    lines = "{}\nA. {}\nB. {}\nC. {}\nD. {}\nANSWER: {}\n"
    return "".join(lines.format(text, *choices, "ABCD"[right]) for text, choices, right in quiz)


def as_opentriviaqa(quiz):
    lines = "#Q {}\n^ {}\nA {}\nB {}\nC {}\nD {}\n\n"
    return "".join(lines.format(text, choices[right], *choices) for text, choices, right in quiz)


def as_gift(quiz):
    escape = partial(re.sub, r"[~=#{}:\\]", r"\\\g<0>")
    return "".join(
        escape(text) + " {" + " ".join("~="[n == right] + escape(o) for n, o in enumerate(choices)) + "}\n"
        for text, choices, right in quiz
    )


def as_opentdb(encode, quiz):
    results = [
        {"type": encode("multiple"), "question": encode(text), "correct_answer": encode(choices[right])}
        | {"incorrect_answers": [encode(o) for o in choices if o != choices[right]]}
        for text, choices, right in quiz
    ]
    return json.dumps({"results": results})


def as_trivia_api(wrap, quiz):
    return json.dumps(
        [
            {"id": "5f", "question": wrap(text), "correctAnswer": choices[right]}
            | {"incorrectAnswers": [o for o in choices if o != choices[right]]}
            for text, choices, right in quiz
        ]
    )


FORMATS = {
    "comma": partial(as_sheet, ","),
    "semicolon": partial(as_sheet, ";"),
    "tab": partial(as_sheet, "\t"),
    "aiken": as_aiken,
    "opentriviaqa": as_opentriviaqa,
    "gift": as_gift,
    "opentdb entities": partial(as_opentdb, html.escape),
    "opentdb url": partial(as_opentdb, quote),
    "opentdb legacy url": partial(as_opentdb, quote_plus),
    "opentdb base64": partial(as_opentdb, lambda text: base64.b64encode(text.encode()).decode()),
    "trivia api 1": partial(as_trivia_api, str),
    "trivia api 2": partial(as_trivia_api, lambda text: {"text": text}),
}


@pytest.mark.parametrize("format", FORMATS)
@seeded
@given(quizzes)
def test_a_quiz_is_read_back_from_every_format(read, format, quiz):
    reading = read(FORMATS[format](quiz))

    assert answers(reading) == [choices[right] for _, choices, right in quiz]
    assert [(w.text, set(w.options)) for w in wordings(reading)] == [(text, set(o)) for text, o, _ in quiz]


@pytest.mark.parametrize("format", FORMATS)
@seeded
@given(st.data())
def test_a_damaged_file_is_read_or_refused_but_never_crashes(read, format, data):
    whole = FORMATS[format]([("Sky?", ("red", "blue", "tan", "pink"), 1)] * 2).encode()
    start = data.draw(st.integers(0, len(whole)))
    damaged = (
        whole[:start] + data.draw(st.binary(max_size=4)) + whole[start + data.draw(st.integers(0, 30)) :]
    )

    with contextlib.suppress(Unreadable):
        reading = read(damaged, format=data.draw(st.sampled_from([None, *Format])))
        assert all(len(wording.options) == 4 for wording in wordings(reading))


@st.composite
def banks(draw):
    bank = []
    for n in range(draw(st.integers(1, 3))):
        numeric = draw(st.booleans())
        languages = draw(st.sets(st.sampled_from(["en", "ru", "ro"]), min_size=1))
        question = Question(
            {
                language: Wording(draw(words), () if numeric else draw(options))
                for language in sorted(languages)
            },
            right=None if numeric else draw(st.integers(0, 3)),
            number=Decimal(draw(st.integers(-(10**15), 10**15))) if numeric else None,
            id=f"question-{n}",
            category=draw(words).lower(),
            difficulty="hard",
            template=draw(st.just("") | words),
        )
        bank.append(question)
    return bank


@pytest.mark.parametrize("suffix", WRITERS)
@seeded
@given(banks())
def test_an_export_is_read_back_unchanged(tmp_path_factory, suffix, bank):
    path = tmp_path_factory.getbasetemp() / f"export{suffix}"

    write_file(bank, path)

    assert [found.question for found in read_file(path).found] == bank


def test_an_exported_cell_never_starts_a_formula(tmp_path):
    bank = [Question({"en": Wording("=1+1", ("+1", "-1", "@A1", "'=1"))}, right=0, id="a", category="=cmd")]
    write_file(bank, tmp_path / "bank.csv")
    write_file(bank, tmp_path / "bank.xlsx")

    _, in_csv = csv.reader((tmp_path / "bank.csv").read_text("utf-8-sig").splitlines())
    _, in_xlsx = CalamineWorkbook.from_path(tmp_path / "bank.xlsx").get_sheet_by_index(0).to_python()

    assert in_csv[5:10] == in_xlsx[5:10] == ["'=1+1", "'+1", "'-1", "'@A1", "''=1"]
    assert in_csv[2] == in_xlsx[2] == "'=cmd"
