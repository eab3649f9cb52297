"""What `questions check` and `questions import` share: the options that describe a file, and its report."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from quizkeep.cli.output import printable
from quizkeep.failure import Failure
from quizkeep_questions.files import types


def _hint(*names: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=help, metavar=metavar, rich_help_panel="If the file does not show it")


FileArgument = Annotated[
    Path, typer.Argument(metavar="FILE", help="A sheet, JSON, Aiken, GIFT or OpenTriviaQA.")
]
FormatOption = Annotated[types.Format | None, _hint("--format", help="The file's format.")]
EncodingOption = Annotated[str | None, _hint("--encoding", help="Such as utf-8, cp1250 or cp1251.")]
SeparatorOption = Annotated[
    str | None, _hint("--separator", help="Between a sheet's cells: a character, or tab.")
]
MapOption = Annotated[
    str | None,
    _hint("--map", metavar="PART=FIELD,...", help="Which column is which: text=1,options=2-5,key=6"),
]
KeyOption = Annotated[types.KeyStyle | None, _hint("--key", help="How the right option is marked.")]
DecimalMarkOption = Annotated[
    types.DecimalMark | None, _hint("--decimal-mark", help="Settles numbers such as 10.000.")
]


def read(file: Path, hints: types.Hints) -> types.ReadResult:
    from quizkeep_questions.files.read_file import read_file

    try:
        return read_file(file, hints)
    except types.Unreadable as cause:
        raise Failure(f"Cannot read {file}: {cause}.") from None


def fractional_answers(found: Iterable[types.Found]) -> list[types.Skipped]:
    """Return the questions that an import will skip, because players answer only with whole numbers."""
    return [
        types.Skipped(
            each.where, f"the answer {each.question.number} is not a whole number; reword the question"
        )
        for each in found
        if not each.question.is_whole
    ]


def question_as_json(found: types.Found) -> dict[str, Any]:
    """Return a question for `--json`. English comes first if it has that, and the rest are translations."""
    question = found.question
    first, *others = sorted(question.texts, key=lambda language: (language != "en", language))

    def wording(language: str) -> dict[str, Any]:
        answer: object = question.answer(language)
        if (number := question.number) is not None:
            answer = int(number) if question.is_whole else float(number)
        words = question.texts[language]
        return {"text": words.text, "answer": answer, "options": list(words.options)}

    extras = {"id": question.id, "language": first, "category": question.category}
    extras |= {"difficulty": question.difficulty, "template": question.template}
    translations = {"translations": {language: wording(language) for language in others}} if others else {}
    stated = {name: value for name, value in extras.items() if value}
    return {"kind": question.kind, **wording(first), **stated, **translations}


def as_json_list(records: Iterable[types.Skipped]) -> list[dict[str, str]]:
    return [{"where": each.where, "reason": each.reason} for each in records]


def print_skipped(verb: str, records: Iterable[types.Skipped]) -> None:
    for each in records:
        print(printable(f"{verb} {each.where}: {each.reason}"))
