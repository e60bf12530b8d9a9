"""A class list on a page: what was read, what was left out, and the controls to change both."""

import htpy as h
from htpy import Node

from cardwidgets.classroom.lists.class_lists import USE_TITLES, ClassList, Line, code_page_titles
from cardwidgets.classroom.lists.rows import MAX_LIST_BYTES
from cardwidgets.drawing import (
    bar,
    button,
    checkbox,
    fold,
    select,
    text_area,
    text_field,
    upload_button,
)
from cardwidgets.language import _, ngettext

COLUMNS_SHOWN = 12  # And any later one that is in use.


def draw_class_list(class_list: ClassList | None, trouble: str, unfolded: bool) -> Node:
    """`trouble` says why the list gives no pupils yet."""
    names = text_area(_("One pupil on each line, or cells from a spreadsheet"), "pasted")
    paste = [names, bar(button(_("Use these names"), "pasted"))]
    return [
        bar(
            upload_button(_("Load a class list"), "class_list", MAX_LIST_BYTES),
            class_list is not None and button(_("Do without the list"), "no_class_list"),
        ),
        fold(_("Paste the names instead"), f"paste:{class_list and class_list.id}", paste),
        _as_read(class_list, trouble, unfolded) if class_list else None,
    ]


def row_field(line: Line) -> str:
    return f"row-{line.row.number}"


def _as_read(class_list: ClassList, trouble: str, unfolded: bool) -> Node:
    taken = sum(not line.left_out for line in class_list.lines)
    left_out = len(class_list.lines) - taken - bool(class_list.headings.number)
    counts = [
        ngettext("Class list: {n} pupil", "Class list: {n} pupils", taken),
        ngettext("{n} row left out", "{n} rows left out", left_out) if left_out > 0 else "",
    ]
    heading = _("Class list: not in use yet") if trouble else ", ".join(filter(None, counts))
    sheet, code_page = class_list.table.sheet, class_list.code_page
    confirmable = class_list.question() and "name" in class_list.uses.values()
    return h.details(".cs-class-list", open=unfolded or bool(trouble), data_key=class_list.id)[
        h.summary[heading],
        trouble and h.p(".cs-note")[trouble],
        sheet and h.p[_("Only the sheet “{sheet}” is read.", sheet=sheet)],
        h.div(".cs-uses", role="group", aria_label=_("What each column holds"))[
            _columns(class_list),
            code_page and select(_("Letters"), "letters", code_page_titles(), code_page, "letters"),
        ],
        confirmable and bar(button(_("These columns are right"), "columns_right", primary=True)),
        h.div(".cs-scroll.cs-rows", role="region", aria_label=heading, tabindex=0)[
            h.table[
                h.thead[h.tr[[h.th(scope="col")[x] for x in (_("Row"), _("Pupil"), _("Details"))]]],
                h.tbody[list(map(_line, class_list.lines))],
            ]
        ],
    ]


def _columns(class_list: ClassList) -> list[Node]:
    uses = {"": _("Not used")} | {use: title() for use, title in USE_TITLES.items()}
    return [
        select(
            f"{column + 1}. {sample[:30]}",
            f"column-{column}",
            {f"{column} {use}": title for use, title in uses.items()},
            f"{column} {class_list.uses.get(column, '')}",
            "column",
        )
        for place, (column, sample) in enumerate(class_list.columns.items())
        if place < COLUMNS_SHOWN or column in class_list.uses or class_list.question()
    ]


def _line(line: Line) -> Node:
    tick = line.name and checkbox(line.name, row_field(line), not line.left_out, "rows")
    cells = line.row.number, tick, " · ".join(line.remarks())
    return h.tr(class_=bool(line.left_out) and "cs-left-out")[[h.td[cell] for cell in cells]]


def draw_other_class(name: str, suggested: str) -> Node:
    question = _(
        "This list seems to be another class's, and the pupils of “{name}” have marks. "
        "A new class keeps the two apart.",
        name=name,
    )
    named = text_field(_("The new class's name"), "list_class", suggested, action="list_class")
    return h.div(".cs-note", role="alert", data_key="other-class")[
        h.p[question],
        bar(named, button(_("Make a new class with this list"), "list_class", primary=True)),
        bar(
            button(_("It is the same class: replace its list"), "replace_list", "yes"),
            button(_("Cancel"), "replace_list"),
        ),
    ]
