"""The rows of a CSV file, a text file or an Excel workbook."""

import csv
import io
import re
import warnings
import zipfile
from itertools import chain, islice
from typing import Any, NamedTuple

from cardwidgets.classroom.lists.headings import NAME_KINDS, kind_of
from cardwidgets.errors import UserError
from cardwidgets.language import Message, user_error
from cardwidgets.progress.attempt import plain
from rules.text import WINDOWS, decode, encoding_of

GUESSED = (*WINDOWS, "cp1250", "mac-roman", "mac-cyrillic")
CODE_PAGES = (*GUESSED, "mac-latin2")
"""The last is rare, and Western lists would often be taken for it."""
MAX_LIST_BYTES = 1_000_000
MAX_UNPACKED_BYTES = 20_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 100  # A gradebook may have more, but what names a pupil comes first.
MAX_CELL = 200
COVER_ROWS = 4
_TOO_LARGE = Message("This file is too large to be a class list.")
_OTHER_FORMAT = Message("Save the class list as CSV, plain text or .xlsx first, with “Save as”.")


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def text(self) -> str:
        return " | ".join(self.filled)[:100]

    def recoded(self, taken: str, meant: str) -> "Row":
        cells = (cell.encode(taken, "replace").decode(meant, "replace") for cell in self.cells)
        return Row(self.number, tuple(cells))


class Table(NamedTuple):
    rows: tuple[Row, ...]
    """Those that are not blank."""
    sheet: str = ""
    """Its name, if the workbook has others."""
    code_page: str = ""
    """What the text was taken to be in, unless it is plain or Unicode. It can be misjudged."""


def read_table(data: bytes | None) -> Table:
    """`data` is None for an upload that was too large to send."""
    if data is None or len(data) > MAX_LIST_BYTES:
        raise UserError(_TOO_LARGE())
    if data.startswith(b"PK\x03\x04"):
        (lines, sheet), encoding = _workbook(data), ""
    else:
        lines, sheet = _text(data), ""
        encoding = "" if data.isascii() else encoding_of(data, GUESSED)
    if len(lines) > MAX_ROWS:
        raise UserError(_TOO_LARGE())
    rows = (Row(n, cells) for n, line in enumerate(lines, 1) if (cells := _tidied(line)))
    return Table(tuple(rows), sheet, encoding if encoding in GUESSED else "")


def _tidied(cells: list[str]) -> tuple[str, ...]:
    tidy = [" ".join(plain(cell).split())[:MAX_CELL] for cell in cells[:MAX_COLUMNS]]
    while tidy and not tidy[-1]:
        tidy.pop()
    return tuple(tidy)


def _workbook(data: bytes) -> tuple[list[list[str]], str]:
    """The sheet that was open when it was saved, unless that is only a cover."""
    from openpyxl import load_workbook  # Here, since it is slow to import.

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise UserError(_TOO_LARGE())
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = sorted(book.worksheets, key=lambda sheet: sheet is not book.active)
            read = ((_lines(sheet), sheet.title if sheets[1:] else "") for sheet in sheets[:20])
            first = next(read)
            return next((s for s in chain([first], read) if _has_names(s[0])), first)
    except UserError:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise.
        raise UserError(_OTHER_FORMAT()) from None


def _has_names(lines: list[list[str]]) -> bool:
    filled = list(filter(any, lines))
    return len(filled) > COVER_ROWS or any(kind_of(x) in NAME_KINDS for row in filled for x in row)


def _lines(sheet: Any) -> list[list[str]]:
    sheet.reset_dimensions()  # Some exports misstate them.
    rows = islice(sheet.iter_rows(max_col=MAX_COLUMNS), MAX_ROWS)
    return [list(map(_shown, row)) if any(cell.value for cell in row) else [] for row in rows]


def _shown(cell: Any) -> str:
    """A whole number with its format's zeros and letters, since an id 00731 is stored as 731."""
    value = cell.value
    if type(value) not in (int, float) or value % 1 or value < 0:
        return "" if value is None else str(value)
    if value >= 10**15:  # Its last digits are lost.
        return f"{value:.5E}"
    digits = str(int(value))
    parts = re.findall(r'"[^"]*"|\\.|\[.*?]|[_*].|.', cell.number_format.split(";")[0])
    places = [n for n, part in enumerate(parts) if part in ("0", "#")]
    if not places or {".", ",", "%", "E"} & set(parts):
        return digits
    shown = ["" if part[0] in "[_*" else part.strip('"').removeprefix("\\") for part in parts]
    for n in reversed(places):
        taken = digits if n == places[0] else digits[-1:]
        shown[n], digits = taken or parts[n].strip("#"), digits[:-1]
    return "".join(shown)


def _text(data: bytes) -> list[list[str]]:
    """Split at the separator that most lines have."""
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise UserError(_OTHER_FORMAT())
    text = decode(data, GUESSED).replace("\ufeff", "").rstrip("\x1a")
    if "\0" in text or text.lstrip().startswith(("{", "cardschool quiz")):
        raise user_error("This is not a class list. Save the names as CSV or plain text.")
    if "\ufffd" in text:
        row = text.count("\n", 0, text.index("\ufffd")) + 1
        raise user_error("Row {row} has a damaged letter. Save the list as UTF-8.", row=row)
    text = re.sub(r"\A\"?sep=.\"?\n", "", text)
    unquoted = re.sub(r'"[^"]*"', "", text).split("\n")
    counts = {mark: sum(mark in line for line in unquoted) for mark in "\t;|,"}
    separator = max(counts, key=counts.__getitem__) if any(counts.values()) else ","
    if 2 * counts["\t"] >= counts[separator] > 0:  # Nobody types a tab inside a name.
        separator = "\t"
    lines: list[list[str]] = []
    try:
        for cells in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True):
            if "\n" in "".join(cells) and text.count('"') % 2:
                raise csv.Error
            lines.append(cells)
    except csv.Error:
        raise user_error(
            "A quotation mark in row {row} is never closed.", row=len(lines) + 1
        ) from None
    filled = list(filter(any, lines))
    if len(filled) == 1 and all(map(_is_whole_name, filter(None, filled[0]))):
        return [[cell] for cell in filled[0]]  # The whole class, typed on one line.
    return lines


def _is_whole_name(cell: str) -> bool:
    return " " in cell.strip() and not (any(map(str.isdigit, cell)) or kind_of(cell))
