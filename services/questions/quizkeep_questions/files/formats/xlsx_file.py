"""Reads XLSX workbooks, including Kahoot's template."""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from decimal import Decimal

from python_calamine import CalamineError, CalamineWorkbook

from quizkeep_questions.files.parsing.numbers import Cell
from quizkeep_questions.files.parsing.sheet import NoHeader, SheetRow, read_sheet
from quizkeep_questions.files.types import Hints, Record, Skipped, Unreadable
from quizkeep_questions.model.normalise import tidy

# A sheet is read as one rectangle, so a single far-off cell in a tiny file could take gigabytes.
MAX_CELLS = 10_000_000
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,9})([0-9]{1,12})["'][^<>]*(?<!/)>""")


def read_workbook(data: bytes, hints: Hints, max_bytes: int) -> Iterator[Record]:
    sheets = _sheets(data, max_bytes)
    without_header: list[Skipped] = []
    for name, lines in sheets.items():
        try:
            yield from read_sheet(lines, hints)
        except NoHeader as cause:
            without_header.append(Skipped(f"sheet {name!r}", str(cause)))
    if sheets and len(without_header) == len(sheets):
        raise NoHeader
    yield from without_header


def _sheets(data: bytes, max_bytes: int) -> dict[str, list[SheetRow]]:
    try:
        _refuse_oversize(data, max_bytes)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {}
        for name in book.sheet_names:
            place = f"sheet {name!r}, row" if len(book.sheet_names) > 1 else "row"
            grid = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            lines = (SheetRow(f"{place} {number}", _cells(row)) for number, row in enumerate(grid, 1))
            sheets[name] = [line for line in lines if line.cells]
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise Unreadable("the workbook is damaged, locked with a password, or not XLSX") from None
    return {name: lines for name, lines in sheets.items() if lines}


def _refuse_oversize(data: bytes, max_bytes: int) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > max_bytes:
            raise Unreadable(f"the workbook unpacks to more than {max_bytes >> 20} MiB; split it")
        if "xl/workbook.xml" not in archive.namelist():
            raise Unreadable("this archive is not an XLSX workbook; unpack it, or save it as XLSX or CSV")
        for member in archive.infolist():
            # Reading stops at the declared size and fails its checksum, so a false size is caught too.
            width = height = 0
            for cell in _FILLED_CELL.finditer(archive.read(member)):
                width, height = max(width, _column(cell[1])), max(height, int(cell[2]))
            if width * height > MAX_CELLS:
                raise Unreadable(f"a sheet spans more than {MAX_CELLS:,} cells; delete its far-off cells")


def _column(letters: bytes) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + letter - ord("A") + 1
    return number


def _cells(row: Sequence[object]) -> list[Cell]:
    cells = [_cell(value) for value in row]
    while cells and cells[-1] == "":
        cells.pop()
    return cells


def _cell(value: object) -> Cell:
    if isinstance(value, int | float) and not isinstance(value, bool):
        # A spreadsheet shows fifteen digits; the rest of a fraction is rounding noise.
        return Decimal(f"{value:.0f}" if float(value).is_integer() else f"{value:.15g}")
    return value.isoformat() if isinstance(value, datetime.date) else tidy(str(value))
