"""The names in a class list, however a teacher has saved it."""

import csv
import io
import re
import unicodedata
from collections import Counter

from cardwidgets.errors import UserError
from cardwidgets.language import _, ngettext
from cardwidgets.progress.learner import tidy_name
from rules.text import decode

MAX_LIST_BYTES = 1_000_000
MAX_PUPILS = 1000

Row = list[str]

# A list may be in either language, whatever the language of the page.
_NAME_HEADING = re.compile(
    r"((pupil|student|child|learner)s? ?)?"
    r"(full|first|last|given|family|middle|sur|fore)? ?names?( of (the )?(pupil|student)s?)?"
    r"|(pupil|student|learner)s?|(sur|first |last )?name( and)? (sur|first |last )?name"
    r"|((фамилия|имя|отчество|фио|фи|ф и о|ф и|и) ?)+(уч\w+|обуча\w+|ребенка|студента)?"
    r"|ученики?|ученица|учащ(ий|ие)ся|обучающ(ий|ие)ся|студенты?"
)
_TITLE = re.compile(
    r"\b(class|list|form|year|grade|group|register|roster|school|teacher|pupils|students|report"
    r"|export(ed)?|класс\w*|список|группа|школа|журнал|учитель|учебный|отчет)\b"
)
_FOOTER = re.compile(r"(total|итого|всего|классный руководитель|teacher|учитель)\b")
_NUMBERING = re.compile(r"^\d{1,3}(?:[.)]\s*|\s+)(?=[^\W\d])")
_WORDS = re.compile(r"[^\W\d_]+(?:[\s.,'’‐–-]+[^\W\d_]+)*\.?")
_NOT_NAMES = {
    "yes",
    "no",
    "да",
    "нет",
    "male",
    "female",
    "boy",
    "girl",
    "муж",
    "жен",
    "true",
    "false",
}


def read_class_list(data: bytes) -> tuple[str, ...]:
    """The pupils' names in the file's order. A file with none raises a UserError."""
    check_list_size(len(data))
    rows = _rows(_text(data))
    headed = next((n for n, row in enumerate(rows[:20]) if _name_columns(row)), None)
    if headed is None:
        rows = _without_titles(rows)
        if len(rows) == 1 and sum(" " in cell for cell in rows[0]) > 1:
            rows = [[cell] for cell in rows[0] if cell]  # The whole class on one line.
        columns = _likely_columns(rows)
    else:
        columns = _name_columns(rows[headed])
        if len(rows[headed]) == 1:  # Under one heading, "Lee, Ann" is one name.
            columns = list(range(max(map(len, rows))))
        rows = [row for row in rows[headed:] if not _name_columns(row)]
    names = (
        " ".join(_NUMBERING.sub("", row[n]) for n in columns if n < len(row)).strip()
        for row in rows
        if not _FOOTER.match(_simplified(" ".join(row)))
    )
    return _checked([name for name in names if name])


def check_list_size(size: int) -> None:
    if size > MAX_LIST_BYTES:
        raise UserError(_("This file is too large to be a class list."))


def _checked(names: list[str]) -> tuple[str, ...]:
    if not names:
        raise UserError(_("There are no names in this class list. Put one pupil on each line."))
    if len(names) > MAX_PUPILS:
        raise UserError(
            ngettext(
                "A class list can have at most {n} name.",
                "A class list can have at most {n} names.",
                MAX_PUPILS,
            )
        )
    return tuple(map(tidy_name, names))


def _text(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise UserError(_("Save the class list as CSV or plain text first, with “Save as”."))
    text = decode(data).replace("\ufeff", "").rstrip("\x1a")
    if "\0" in text or "\ufffd" in text or text.lstrip().startswith(("{", "cardschool quiz")):
        raise UserError(_("This is not a class list. Save the names as CSV or plain text."))
    return re.sub(r"\A\"?sep=.\"?\n", "", text)


def _rows(text: str) -> list[Row]:
    """The rows that are not blank, split at the separator that most lines have."""
    lines = re.sub(r'"[^"]*"', "", text).split("\n")
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;|,"}
    separator = max(counts, key=counts.__getitem__) if any(counts.values()) else ","
    try:
        table = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
    except csv.Error:
        table = None
    rows = [[" ".join(cell.split()) for cell in row] for row in table or ()]
    runs_on = any("\n" in cell for row in table or () for cell in row)
    if table is None or (runs_on and text.count('"') % 2):
        raise UserError(_("A quotation mark in this class list is never closed."))
    return [row for row in rows if any(row) and not row[0].startswith("# ")]


def _simplified(cell: str) -> str:
    text = unicodedata.normalize("NFKC", cell[:200]).casefold().replace("ё", "е")
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"['’]s\b|\(.*?\)", "", text)))


def _name_columns(row: Row) -> list[int]:
    """Where a row of headings says that the names are. A full name is enough by itself."""
    headings = {n: _simplified(cell[:60]) for n, cell in enumerate(row)}
    found = [n for n, heading in headings.items() if _NAME_HEADING.fullmatch(heading)]
    return [n for n in found if re.search("full|фио|ф и о", headings[n])][:1] or found


def _without_titles(rows: list[Row]) -> list[Row]:
    """A title differs from most rows: by a word such as "class", by digits, or by no number."""
    usual = Counter(sign for row in rows for sign in _title_signs(row))
    rare = {sign for sign, count in usual.items() if 2 * count < len(rows)} | {"word"}
    start = next((n for n, row in enumerate(rows) if not _title_signs(row) & rare), 0)
    return rows[start:]


def _title_signs(row: Row) -> set[str]:
    cells = [cell[:200] for cell in row if cell]
    text = next((_NUMBERING.sub("", cell) for cell in cells if any(map(str.isalpha, cell))), "")
    signs = {
        "word": _TITLE.search(_simplified(text)),
        "digits": any(map(str.isdigit, text)),
        "unnumbered": not (cells[0].isdigit() or _NUMBERING.match(cells[0])),
    }
    return {sign for sign, shown in signs.items() if shown}


def _likely_columns(rows: list[Row]) -> list[int]:
    """With no headings: the first run of columns that hold words, and differ from row to row."""
    filled = {
        n: cells
        for n in range(min(max(map(len, rows), default=0), 30))
        if (cells := [_NUMBERING.sub("", row[n]) for row in rows if n < len(row) and row[n]])
    }
    columns: list[int] = []
    for n, cells in filled.items():
        wordy = 2 * sum(map(_is_name, cells)) >= len(cells)
        if wordy and (not columns or len(cells) < 4 or 3 * len(set(cells)) > len(cells)):
            columns.append(n)
        elif columns:
            break
    lettered = [n for n, cells in filled.items() if any(map(str.isalpha, "".join(cells)))]
    return columns[:3] or lettered[:1]


def _is_name(cell: str) -> bool:
    return 1 < len(cell) < 200 and bool(_WORDS.fullmatch(cell)) and cell.lower() not in _NOT_NAMES
