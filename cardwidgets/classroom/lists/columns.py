"""Which row of a table holds the headings, and what each column seems to hold."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import cast

from cardwidgets.classroom.lists.headings import NAME_KINDS, NOT_NAMES, PARENT, kind_of, simplified
from cardwidgets.classroom.lists.pupils import Use
from cardwidgets.classroom.lists.rows import Row

NUMBERING = re.compile(r"^\d{1,4}(?:[.)]\s*|\s+)(?=[^\W\d])")
NO_HEADINGS = Row(0, ())
SEARCHED = 40  # Headings are among this many first rows.

_WORDS = re.compile(r"[^\W\d_]+(?:[\s.,'’‐–-]+[^\W\d_]+)*\.?")
_NAME_ABROAD = re.compile("na+m|navn|nom|naz|nimi|imie|vard|apellid|имя")
_PATRONYMIC = re.compile(r"\w+(вич|вна|чна|ич)", re.IGNORECASE)


def heading_row(rows: Sequence[Row]) -> Row:
    """A title such as "Pupils", or a line such as "Class, 7B", can stand above the real one."""
    top = rows[:SEARCHED]
    named = [row for row in top if is_heading(row)]
    if not named:
        return next((row for row in top if _heads_other_columns(row, rows)), NO_HEADINGS)
    found = next((row for row in named if row.filled[1:]), named[0]) if _wide(rows) else named[0]
    # "Pupil" and "Parent" may each span the columns of the row below.
    below = (row for row in top[top.index(found) + 1 :][:1] if row in named)
    return next((row for row in below if len(row.filled) >= len(found.filled)), found)


def is_heading(row: Row) -> bool:
    return any(kind_of(cell) in NAME_KINDS for cell in row.cells) and not any(
        cell.isdigit() for cell in row.cells[:2]
    )


def guess_columns(rows: Sequence[Row], headings: Row) -> tuple[dict[int, Use], bool]:
    """Their uses, and whether those are sure."""
    body = [row for row in rows if row.number > headings.number and not is_heading(row)]
    if _wide(body):
        body = [row for row in body if row.filled[1:]]  # Without titles and totals.
    values = {
        column: cells
        for column in range(max((len(row.cells) for row in body), default=0))
        if (cells := [_unnumbered(row, column) for row in body if row.cell(column)])
    }
    kinds = {column: kind_of(cell) for column, cell in enumerate(headings.cells)}
    uses = {n: cast(Use, k) for n, k in kinds.items() if k in ("id", "email", "username", "other")}
    if len(headings.filled) > 1:
        names, sure = _headed(kinds, headings, values)
        above = (row for row in rows if row.number < headings.number and row.cells[1:])
        sure &= not any(PARENT.search(simplified(cell)) for row in above for cell in row.cells[1:])
    else:
        names, sure = _unheaded(values)
        mail = [n for n, cells in values.items() if all("@" in cell for cell in cells)]
        uses = dict.fromkeys(mail[:1], "email")
    uses.update(dict.fromkeys(names, "name"))
    return dict(sorted(uses.items())), sure and bool(names)


def _headed(
    kinds: dict[int, str], headings: Row, values: dict[int, list[str]]
) -> tuple[list[int], bool]:
    names = [column for column, kind in kinds.items() if kind in NAME_KINDS]
    counts = Counter(kinds[column] for column in names)
    if counts["full"]:
        whole = [column for column in names if kinds[column] == "full"]
        return whole[:1], not whole[1:]
    if max(counts.values(), default=0) > 1:
        return names, False
    if counts["bare"] and counts["first"] and counts["last"]:
        return [column for column in names if kinds[column] != "bare"], True
    if len(counts.keys() - {"middle"}) != 1:
        return names, bool(names)
    # One column may hold half of the name, with the rest under a heading that is not known.
    rivals = [
        simplified(headings.cell(column))
        for column, cells in values.items()
        if kinds.get(column, "") in ("", "other") and _wordy(cells) and _varied(cells)
    ]
    rivals = [heading for heading in rivals if not PARENT.search(heading)]
    whole_names = all(" " in cell for cell in values.get(names[0], ()))
    return names, not rivals or (whole_names and not _NAME_ABROAD.search(" ".join(rivals)))


def _unheaded(values: dict[int, list[str]]) -> tuple[list[int], bool]:
    """One column of words is the names, and so are two of single words, side by side."""
    wordy = [column for column, cells in values.items() if _wordy(cells)]
    wordy = [column for column in wordy if _varied(values[column])] or wordy
    if not wordy[1:]:
        lettered = [n for n, cells in values.items() if any(map(str.isalpha, "".join(cells)))]
        return wordy or lettered[:1], bool(wordy) or not lettered[1:]
    halves = all(_mostly([" " not in cell for cell in values[column]]) for column in wordy)
    patronymics = _mostly([bool(_PATRONYMIC.fullmatch(cell)) for cell in values[wordy[-1]]])
    return wordy[:3], halves and wordy[-1] - wordy[0] == len(wordy) - 1 <= 1 + patronymics


def _heads_other_columns(row: Row, rows: Sequence[Row]) -> bool:
    """Headings that do not say where the pupils' names are."""
    known = (
        kind_of(cell) in ("id", "email", "username") or PARENT.match(simplified(cell))
        for cell in row.cells
    )
    fullest = max(len(each.filled) for each in rows[:SEARCHED])
    first = next(each for each in rows if len(each.filled) == fullest)
    return row is first and fullest > 1 and any(known)


def _unnumbered(row: Row, column: int) -> str:
    return row.cell(column) if any(row.cells[:column]) else NUMBERING.sub("", row.cell(column))


def _wide(rows: Sequence[Row]) -> bool:
    return 2 * sum(len(row.filled) > 1 for row in rows) > len(rows)


def _wordy(cells: list[str]) -> bool:
    words = [cell for cell in cells if len(cell) > 1 and _WORDS.fullmatch(cell)]
    return 2 * sum(not NOT_NAMES.fullmatch(simplified(cell)) for cell in words) >= len(cells)


def _varied(cells: list[str]) -> bool:
    return len(cells) < 4 or 3 * len(set(cells)) > len(cells)


def _mostly(facts: list[bool]) -> bool:
    return 2 * sum(facts) >= len(facts)
