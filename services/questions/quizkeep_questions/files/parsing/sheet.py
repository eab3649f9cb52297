"""Finds the header of a sheet, from CSV or from a workbook, and reads its rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from quizkeep_questions.files.parsing import fields as names
from quizkeep_questions.files.parsing.fields import MAP_EXAMPLE, Fields, Part
from quizkeep_questions.files.parsing.numbers import Cell, as_text, possible_values
from quizkeep_questions.files.parsing.rows import Row, read_rows
from quizkeep_questions.files.types import Hints, KeyStyle, Record, Skipped, Unreadable, quoted

HEADER_WITHIN_ROWS = 30
RIGHT_LETTER = "Right letter"
# Text that already starts with apostrophes gets one more, so that taking one off is always right.
_FORMULA = re.compile(r"'*[-=+@＝＋－＠]")


class NoHeader(Unreadable):
    def __init__(self) -> None:
        super().__init__(
            f"no header names a question and its answer; say which column is which, as in {MAP_EXAMPLE}"
        )


@dataclass(frozen=True, slots=True)
class SheetRow:
    """A row that is not empty."""

    where: str
    cells: Sequence[Cell]

    @property
    def texts(self) -> list[str]:
        return [as_text(cell) for cell in self.cells]


@dataclass(frozen=True, slots=True)
class _Layout:
    columns: dict[Part, list[int]]
    header: SheetRow | None = None
    first_label: int | None = None


def read_sheet(lines: Sequence[SheetRow | Skipped], hints: Hints) -> Iterator[Record]:
    grid = [line for line in lines if isinstance(line, SheetRow)]
    layout = (
        _mapped_layout(grid, names.parse_mapping(hints.mapping)) if hints.mapping else _infer_layout(grid)
    )
    if layout.header:
        lines = lines[lines.index(layout.header) + 1 :]
        if names.normalise_name(RIGHT_LETTER) in map(names.normalise_name, layout.header.texts):
            hints = replace(hints, key=hints.key or KeyStyle.LETTER)
    rows = [line if isinstance(line, Skipped) else _row(line, layout) for line in lines]
    return read_rows([row for row in rows if row], hints, layout.first_label)


def has_header(lines: Sequence[SheetRow]) -> bool:
    return any(names.fields_named(line.texts) for line in lines[:HEADER_WITHIN_ROWS])


def _infer_layout(lines: list[SheetRow]) -> _Layout:
    for line in lines[:HEADER_WITHIN_ROWS]:
        if fields := names.fields_named(line.texts):
            names.refuse_ambiguous(fields)
            columns = {
                part: [column for column, name in enumerate(line.texts) if name in found]
                for part, found in fields.items()
            }
            # A key of "B" or 2 means the option with that heading, wherever its column is.
            labels = [names.label_of(line.texts[column]) for column in columns.get(Part.OPTIONS, [])]
            if labels and all(labels):
                columns[Part.OPTIONS] = [
                    c for _, c in sorted(zip(labels, columns[Part.OPTIONS], strict=True))
                ]
            return _Layout(columns, line, int(min(labels)) if labels and min(labels).isdigit() else None)
    return _layout_without_header(lines)


def _layout_without_header(lines: list[SheetRow]) -> _Layout:
    """Recognise two layouts: a question and a number, or a question, four options and the right one again."""
    rows = [line.texts for line in lines]
    start = 1 if all(row[0].rstrip(".").isdigit() for row in rows) else 0
    rows = [row[start:] for row in rows]
    if rows and all(len(row) == 2 and row[0].endswith("?") and possible_values(row[1]) for row in rows):
        return _Layout({Part.TEXT: [start], Part.KEY: [start + 1]})
    repeats = all(len(row) == 6 and row[5] in row[1:5] for row in rows)
    if repeats and any(len(row[5]) > 1 for row in rows):
        options = list(range(start + 1, start + 5))
        return _Layout({Part.TEXT: [start], Part.OPTIONS: options, Part.KEY: [start + 5]})
    raise NoHeader


def _mapped_layout(lines: list[SheetRow], fields: Fields) -> _Layout:
    """Find the columns that `--map` names, by their headings or by their numbers from 1."""
    wanted = {name for found in fields.values() for name in found}
    places = {name: int(name) - 1 for name in wanted if name.isdecimal() and 0 < len(name.lstrip("0")) < 5}
    headings = {name: names.normalise_name(name) for name in wanted - places.keys()}
    header = None
    for line in lines[:HEADER_WITHIN_ROWS]:
        cells = [names.normalise_name(text) for text in line.texts]
        if set(headings.values()) <= set(cells) and (headings or names.fields_named(line.texts)):
            places |= {name: cells.index(heading) for name, heading in headings.items()}
            header = line
            break
    if missing := wanted - places.keys():
        raise Unreadable(
            f"no row has all the headings that --map names: {', '.join(map(quoted, sorted(missing)))}"
        )
    return _Layout({part: [places[name] for name in found] for part, found in fields.items()}, header)


def _row(line: SheetRow, layout: _Layout) -> Row | Skipped | None:
    cells = {
        part: [line.cells[column] if column < len(line.cells) else "" for column in columns]
        for part, columns in layout.columns.items()
    }
    content = (Part.TEXT, Part.OPTIONS, Part.KEY, Part.WRONG, Part.NUMBER)
    # Templates number their empty rows, and long sheets repeat their header.
    if all(cell == "" for part in content for cell in cells.get(part, ())):
        return None
    if header := layout.header:
        if line.cells == header.cells:
            return None
        width = len(header.cells)
        if len(line.cells) > width and any(width - 1 in columns for columns in layout.columns.values()):
            return Skipped(line.where, "the row has more cells than the header; is a separator unquoted?")
    if Part.ID in cells:
        cells = {part: [unescape_formula(cell) for cell in found] for part, found in cells.items()}
    if len(options := cells.get(Part.OPTIONS, [])) == 1:
        cells[Part.OPTIONS] = _split_options(as_text(options[0]))
    return Row(line.where, cells)


def _split_options(options: str) -> list[Cell]:
    """Split options that share one cell."""
    separator = next((mark for mark in "|;" if mark in options), ",")
    return [option.strip() for option in options.split(separator)]


def escape_formula(text: str) -> str:
    """Keep a spreadsheet from running the cell as a formula, even after it is saved again as CSV."""
    return "'" + text if _FORMULA.match(text) else text


def unescape_formula(cell: Cell) -> Cell:
    return cell[1:] if isinstance(cell, str) and cell.startswith("'") and _FORMULA.match(cell) else cell
