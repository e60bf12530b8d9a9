"""The options that read a class list, for the commands that take one."""

import argparse
from pathlib import Path
from typing import get_args

from cardwidgets.classroom.classes import FIRST_CLASS
from cardwidgets.classroom.lists.class_lists import ClassList, code_page_titles
from cardwidgets.classroom.lists.headings import simplified
from cardwidgets.classroom.lists.pupils import Listed, Use
from cardwidgets.classroom.lists.rows import MAX_LIST_BYTES, read_table
from cardwidgets.classroom.marks.decisions import keep_choices, kept_decisions
from cardwidgets.cli.terminal import tell
from cardwidgets.errors import UserError
from cardwidgets.language import _, ngettext
from rules.text import WINDOWS


def add_options(parser: argparse.ArgumentParser, purpose: str) -> None:
    option = parser.add_argument
    option("--class-list", metavar="FILE", type=Path, help=purpose)
    option("--columns", metavar="N,N=USE", help=_("the list's columns, such as 1,2,4=email"))
    option("--skip-rows", metavar="N,N", help=_("rows of the list that are not pupils"))
    option("--keep-rows", metavar="N,N", help=_("rows of the list that are pupils after all"))
    option("--code-page", choices=WINDOWS, help=_("if the list's letters come out wrong"))


def pupils(options: argparse.Namespace) -> tuple[Listed, ...]:
    """Prints what was read, and keeps the choices for the next time that this list is read."""
    if not options.class_list:
        if options.columns or options.skip_rows or options.keep_rows or options.code_page:
            raise UserError(_("Give the list itself too, with --class-list."))
        return ()
    with options.class_list.open("rb") as file:
        data = file.read(MAX_LIST_BYTES + 1)
    try:
        class_list = _chosen(kept_decisions(FIRST_CLASS).class_list(read_table(data)), options)
        if question := class_list.question():
            raise UserError(_("{question} Name them, as in --columns 1,2.", question=question))
        listed = class_list.pupils()
    except UserError as error:
        raise UserError(f"{options.class_list}: {error}") from None
    keep_choices(FIRST_CLASS, class_list)
    _show(class_list, len(listed))
    return listed


def _chosen(class_list: ClassList, options: argparse.Namespace) -> ClassList:
    if options.code_page:
        class_list = class_list.lettered(options.code_page)
    if options.columns:
        uses = dict(_column(class_list, part) for part in options.columns.split(","))
        if set(uses.values()) == {"name"}:  # The ids that were recognised stay.
            uses = {n: use for n, use in class_list.uses.items() if use != "name"} | uses
        class_list = class_list.using(uses)
    rows = {str(row.number): row.number for row in class_list.rows}
    for typed, ticked in ((options.skip_rows, False), (options.keep_rows, True)):
        numbers = (typed or "").replace(",", " ").split()
        if strangers := [number for number in numbers if number not in rows]:
            raise UserError(_("There is nothing in row {row}.", row=strangers[0]))
        class_list = class_list.ticking({rows[number]: ticked for number in numbers})
    return class_list


def _column(class_list: ClassList, typed: str) -> tuple[int, Use]:
    """By its number or its heading."""
    where, _equals, what = typed.partition("=")
    columns = class_list.columns
    known = {simplified(heading): n for n, heading in reversed(columns.items())}
    known |= {str(n + 1): n for n in columns}
    uses: dict[str, Use] = {use: use for use in get_args(Use)}
    if simplified(where) not in known:
        raise UserError(_("There is no column {column}.", column=where.strip()))
    if (use := simplified(what) or "name") not in uses:
        raise UserError(_("{value} is not one of {choices}", value=what, choices=", ".join(uses)))
    return known[simplified(where)], uses[use]


def _show(class_list: ClassList, count: int) -> None:
    tell(ngettext("Class list: {n} pupil", "Class list: {n} pupils", count))
    if sheet := class_list.table.sheet:
        tell(_("Only the sheet “{sheet}” is read.", sheet=sheet))
    if code_page := class_list.code_page:
        tell(f"{_('Letters')}: {code_page_titles()[code_page]} (--code-page {code_page})")
    for line in class_list.lines:
        if line.left_out:
            shown = _("left out ({reason}): {row}", reason=line.left_out, row=line.row.text)
        else:
            shown = " | ".join(filter(None, (line.name, *(each.value for each in line.details))))
        tell(f"{line.row.number:>5}  {shown}")
