"""Turns the rows of a sheet or the objects of a JSON file into questions, once their fields are known."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from quizkeep_questions.files import types
from quizkeep_questions.files.parsing import answer_keys
from quizkeep_questions.files.parsing.fields import Part, normalise_name
from quizkeep_questions.files.parsing.numbers import Cell, as_text, parse_number, proven_mark
from quizkeep_questions.model.normalise import fold
from quizkeep_questions.model.question import OPTIONS, Question, Unplayable, Wording, check_options


def _synonyms(**groups: str) -> dict[str, str]:
    return {fold(word): name for name, words in groups.items() for word in (name, *words.split())}


_DIFFICULTIES = _synonyms(
    easy="легкий легкая легко ușor ușoară",
    medium="normal средний средняя средне mediu medie",
    hard="difficult сложный сложная сложно трудный greu grea dificil",
)
_LANGUAGES = _synonyms(
    en="english английский engleză", ru="russian русский rusă", ro="romanian румынский română"
)
_TOTALS = {fold(word) for word in ("total", "totals", "grand total", "sum", "average", "итого", "всего")}


@dataclass(frozen=True, slots=True)
class Row:
    where: str
    cells: Mapping[Part, Sequence[Cell]]

    def text(self, part: Part) -> str:
        return ", ".join(filter(None, self.texts(part)))

    def texts(self, part: Part) -> list[str]:
        return [as_text(cell) for cell in self.cells.get(part, ())]

    @property
    def is_choice(self) -> bool:
        return any(self.texts(Part.OPTIONS) + self.texts(Part.WRONG))

    @property
    def number(self) -> Cell:
        cells = [cell for cell in self.cells.get(Part.NUMBER, ()) if cell != ""]
        cells = cells or [cell for cell in self.cells.get(Part.KEY, ()) if cell != ""]
        return cells[0] if len(cells) == 1 else ", ".join(map(as_text, cells))

    @property
    def keyed(self) -> answer_keys.KeyedOptions:
        return answer_keys.KeyedOptions(self.text(Part.KEY), self.texts(Part.OPTIONS))


def read_rows(
    rows: Sequence[Row | types.Skipped], hints: types.Hints, first_label: int | None = None
) -> Iterator[types.Record]:
    if hints.key is None and _options_are_all_wrong([row for row in rows if isinstance(row, Row)]):
        rows = [_with_wrong_options(row) if isinstance(row, Row) else row for row in rows]
    readable = [row for row in rows if isinstance(row, Row)]
    keyed = [row.keyed for row in readable if any(row.texts(Part.OPTIONS))]
    if keyed and hints.key is not types.KeyStyle.FIRST and not any(row.key for row in keyed):
        raise types.Unreadable(
            "nothing marks the right options; name the key with --map, "
            "or pass --key first if the first option is always right"
        )
    scheme = answer_keys.infer_key_scheme(keyed, hints.key, first_label)
    mark = hints.decimal_mark or proven_mark(row.number for row in readable if not row.is_choice)
    for row in rows:
        yield (
            row
            if isinstance(row, types.Skipped)
            else types.to_record(row.where, partial(_question, row, scheme, mark))
        )


def _options_are_all_wrong(rows: list[Row]) -> bool:
    """Whether the options are only the wrong answers: there are three, and the key never names one of them."""
    keyed = [row.keyed for row in rows if any(row.texts(Part.OPTIONS))]
    return any(len(row.key) > 2 and not row.key[-1].isdigit() for row in keyed) and all(
        len(row.options) == OPTIONS - 1 and answer_keys.option_index(row.key, row.options) is None
        for row in keyed
    )


def _with_wrong_options(row: Row) -> Row:
    return replace(row, cells={**row.cells, Part.OPTIONS: (), Part.WRONG: row.cells.get(Part.OPTIONS, ())})


def _question(row: Row, scheme: answer_keys.KeyScheme, mark: types.DecimalMark | None) -> Question:
    options, right, number = [], None, None
    if not row.text(Part.TEXT):
        raise Unplayable("the question has no text")
    if any(row.texts(Part.OPTIONS)):
        keyed = row.keyed
        options = list(filter(None, keyed.options))
        check_options(tuple(options))
        right = options.index(keyed.options[scheme.right_option(keyed)] or options[0])
    elif row.is_choice:
        if not row.text(Part.KEY):
            raise Unplayable("the right answer is missing")
        options, right = [row.text(Part.KEY), *filter(None, row.texts(Part.WRONG))], 0
    elif row.number == "":
        raise Unplayable("the question has no answer")
    elif normalise_name(row.text(Part.TEXT)) in _TOTALS:
        raise Unplayable("this is a row of totals, not a question")
    else:
        number = parse_number(row.number, mark)
    language = row.text(Part.LANGUAGE).lower().replace("_", "-")
    return Question(
        texts={_LANGUAGES.get(fold(language), language): Wording(row.text(Part.TEXT), tuple(options))},
        right=right,
        number=number,
        id=row.text(Part.ID).lower(),
        category=row.text(Part.CATEGORY).lower(),
        difficulty=_DIFFICULTIES.get(normalise_name(row.text(Part.DIFFICULTY)), ""),
        template=row.text(Part.TEMPLATE),
    )
