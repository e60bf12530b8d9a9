"""The pupils in a class list, the rows that were left out, and the teacher's say in both."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile, zip_longest
from typing import Any, NamedTuple, Self

from cardwidgets.classroom.lists.columns import NUMBERING, guess_columns, heading_row, is_heading
from cardwidgets.classroom.lists.headings import FOOTER, NO_PUPIL, STAFF, TITLE, kind_of, simplified
from cardwidgets.classroom.lists.pupils import Detail, ListedPupil, Use, enrolled
from cardwidgets.classroom.lists.rows import Row, Table
from cardwidgets.errors import UserError
from cardwidgets.language import Message, _, user_error
from cardwidgets.progress.learner import tidy_name
from rules.pauses import with_pauses

MAX_PUPILS = 1000
USE_TITLES: dict[Use, Message] = {
    "name": Message("The name, or part of it"),
    "id": Message("ID number"),
    "email": Message("Email address"),
    "username": Message("Username"),
    "other": Message("Group or other detail"),
}
_NO_NAMES = Message("There are no names in this class list. Put one pupil on each line.")


@dataclass(frozen=True)
class Choices:
    """What the teacher has said of one list."""

    uses: Mapping[int, Use] | None = None
    """By column, from 0."""
    ticks: Mapping[int, bool] = field(default_factory=dict)
    """By the row's number: whether it is a pupil."""
    code_page: str = ""


class Line(NamedTuple):
    row: Row
    name: str
    details: tuple[Detail, ...]
    left_out: str
    """Why, or nothing for a pupil."""

    def remarks(self) -> list[str]:
        """What stands beside the name: why the row is left out, or else the pupil's details."""
        if self.left_out:
            return [_("left out ({reason}): {row}", reason=self.left_out, row=self.row.text)]
        return [
            x.value if x.sound or x.use == "other" else _("{value} (not usable)", value=x.value)
            for x in self.details
            if x.value
        ]


@dataclass(frozen=True)
class ClassList:
    table: Table
    choices: Choices = field(default_factory=Choices)

    @cached_property
    def id(self) -> str:
        return hashlib.sha256(ascii([*map(tuple, self.table.rows)]).encode()).hexdigest()[:16]

    @property
    def code_page(self) -> str:
        return self.table.code_page and (self.choices.code_page or self.table.code_page)

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        rows, taken, meant = self.table.rows, self.table.code_page, self.code_page
        return rows if meant == taken else tuple(row.recoded(taken, meant) for row in rows)

    @cached_property
    def headings(self) -> Row:
        return heading_row(self.rows)

    @property
    def uses(self) -> Mapping[int, Use]:
        return self._guess[0]

    @property
    def group(self) -> str:
        """Such as "7B", if a column puts every pupil in it."""
        details = zip(*(line.details for line in self.lines if not line.left_out), strict=True)
        return next((x[0].value for x in details if x[0].use == "other" and len({*x}) == 1), "")

    def question(self) -> str:
        """What to ask the teacher, unless it is known which columns hold the names."""
        uses, sure = self._guess
        nothing_to_pick = self.choices.uses is None and len(self.columns) < 2
        if (sure and "name" in uses.values()) or nothing_to_pick:
            return ""
        shown = ", ".join([f"{n + 1} ({sample})" for n, sample in self.columns.items()][:12])
        return _("It is not clear which of these columns hold the pupils' names: {all}.", all=shown)

    @cached_property
    def columns(self) -> dict[int, str]:
        """Each column that is not empty, by its heading or else by a value in it."""
        rows = [row for row in self.rows if row.number >= self.headings.number]
        rows.sort(key=lambda row: (row != self.headings, -len(row.filled)))
        width = max((len(row.cells) for row in rows), default=0)
        samples = (next(filter(None, (row.cell(n) for row in rows)), "") for n in range(width))
        return {column: sample for column, sample in enumerate(samples) if sample}

    def pupils(self) -> tuple[ListedPupil, ...]:
        """In the file's order. A UserError says what the teacher must settle or mend first."""
        self.check_size()
        if question := self.question():
            raise UserError(question)
        if not (taken := [line for line in self.lines if not line.left_out]):
            raise UserError(_NO_NAMES())
        return enrolled(map(_pupil, taken))

    def check_size(self) -> None:
        if not self.rows or (self.rows[-1] == self.headings and not self.choices.ticks):
            raise UserError(_NO_NAMES())
        if len(self.rows) > 5 * MAX_PUPILS or sum(not x.left_out for x in self.lines) > MAX_PUPILS:
            raise user_error("A class list can have at most {most} names.", most=MAX_PUPILS)

    def choosing(self, **changes: Any) -> Self:
        """With other values for some of its `choices`."""
        return replace(self, choices=replace(self.choices, **changes))

    @cached_property
    def _guess(self) -> tuple[Mapping[int, Use], bool]:
        """The columns' uses, and whether they are known for sure."""
        if self.choices.uses is not None:
            return self.choices.uses, True
        return guess_columns(self.rows, self.headings)

    def _name(self, row: Row) -> str:
        cells = (row.cell(column) for column, use in self.uses.items() if use == "name")
        return " ".join(NUMBERING.sub("", cell) for cell in cells if cell)

    def _details(self, row: Row) -> Iterator[Detail]:
        for column, use in self.uses.items():
            if use != "name":
                heading = self.headings.cell(column) or USE_TITLES[use]()
                # Our own spreadsheet puts an apostrophe before an id such as 007.
                value = row.cell(column).removeprefix("'")
                value = value if use == "other" else unicodedata.normalize("NFKC", value)
                yield Detail("canvas" if column == self._canvas_column else use, heading, value)

    @cached_property
    def _canvas_column(self) -> int | None:
        cells = self.headings.cells
        exported = {"ID", "Section"} <= {*cells} and {"Student", "SIS Login ID"} & {*cells}
        return cells.index("ID") if exported else None

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        rows, lines = self.rows, []
        start = self.headings.number or self._after_titles()
        kinds = list(map(kind_of, self.headings.cells))
        roles = [column for column, kind in enumerate(kinds) if kind == "role"]
        seen: dict[tuple[str, ...], int] = {}
        elsewhere = False
        for row, following in with_pauses(zip_longest(rows, rows[1:])):
            name, details = self._name(row), tuple(self._details(row))
            identity = (name, *ListedPupil(name, details).identifiers)
            if row.number < start or row.cells[0].startswith("# "):
                reason = _("a title or a note")
            elif row == self.headings or is_heading(row):
                elsewhere = row.cells != self.headings.cells and len(row.filled) > 1
                reason = _("headings")
            elif kinds[1:] and not row.filled[1:] and _begins_table(row, following):
                reason = _("a title or a note")
            elif elsewhere:
                reason = _("in another table")
            elif not any(map(str.isalnum, name)):
                reason = _("no name")
            elif _is_no_pupil(row, name, roles):
                reason = _("not a pupil")
            elif identity in seen and (identity[1:] or "event" in kinds):
                reason = _("the same pupil as row {row}", row=seen[identity])
            else:
                seen[identity], reason = row.number, ""
            if (ticked := self.choices.ticks.get(row.number)) is False:
                reason = reason or _("you left it out")
            lines.append(Line(row, name, details, "" if ticked and name else reason))
        return tuple(lines)

    def _after_titles(self) -> int:
        """With no headings, a title has a word such as "class", or is unlike most of the rows."""
        signs = {row.number: _title_signs(row, self._name(row)) for row in self.rows}
        usual = Counter(sign for each in signs.values() for sign in each)
        rare = {sign for sign, count in usual.items() if 2 * count < len(signs)} | {"word"}
        titles = list(takewhile(lambda number: signs[number] & rare, signs))
        return titles[-1] + 1 if titles else 0


def _pupil(line: Line) -> ListedPupil:
    try:
        return ListedPupil(tidy_name(line.name), line.details)
    except UserError as error:
        raise user_error("Row {row}: {reason}", row=line.row.number, reason=str(error)) from None


def _title_signs(row: Row, name: str) -> set[str]:
    signs = {
        "word": TITLE.search(simplified(name)),
        "digits": any(map(str.isdigit, name)) and name[:1].isalnum(),
        "unnumbered": not (row.cells[1:] or NUMBERING.match(row.cells[0])),
    }
    return {sign for sign, shown in signs.items() if shown}


def _is_no_pupil(row: Row, name: str, roles: list[int]) -> bool:
    return bool(
        NO_PUPIL.fullmatch(simplified(name))
        or FOOTER.match(simplified(row.filled[0]))
        or any(STAFF.fullmatch(simplified(row.cell(column))) for column in roles)
    )


def _begins_table(row: Row, following: Row | None) -> bool:
    return bool(following and is_heading(following) and re.search(r"\d", row.filled[0]))


def code_page_titles() -> dict[str, str]:
    cyrillic, western, central = _("Cyrillic"), _("Western European"), _("Central European")
    windows = {"cp1251": cyrillic, "cp1252": western, "cp1257": _("Baltic"), "cp1250": central}
    mac = {"mac-cyrillic": cyrillic, "mac-roman": western, "mac-latin2": central}
    return windows | {name: f"{title} (Mac)" for name, title in mac.items()}
