"""The options that choose a class and read its list, for the commands that take them."""

import argparse
import sys
from pathlib import Path

from cardwidgets.classroom.classes import (
    FIRST_CLASS,
    SchoolClass,
    all_classes,
    find_class,
    make_class,
)
from cardwidgets.classroom.lists.class_lists import USE_TITLES, Choices, ClassList, code_page_titles
from cardwidgets.classroom.lists.headings import simplified
from cardwidgets.classroom.lists.known_pupils import same_class
from cardwidgets.classroom.lists.pupils import ListedPupil, Use
from cardwidgets.classroom.lists.rows import CODE_PAGES, MAX_LIST_BYTES, read_table
from cardwidgets.classroom.marks.decisions import (
    keep_choices,
    keep_class_list,
    kept_decisions,
    kept_pupils,
    one_of,
)
from cardwidgets.cli.terminal import opened, tell
from cardwidgets.errors import UserError
from cardwidgets.language import _, ngettext, user_error


def add_options(parser: argparse.ArgumentParser, purpose: str) -> None:
    option = parser.add_argument
    option("--class", dest="class_name", metavar="NAME", help=_("which of your classes it is for"))
    option("--class-list", metavar="FILE", type=Path, help=purpose)
    option("--columns", metavar="N,N=USE", help=_("the list's columns, such as 1,2,4=email"))
    option("--skip-rows", metavar="N,N", help=_("rows of the list that are not pupils"))
    option("--keep-rows", metavar="N,N", help=_("rows of the list that are pupils after all"))
    option("--code-page", choices=CODE_PAGES, help=_("if the list's letters come out wrong"))


def chosen(options: argparse.Namespace) -> tuple[SchoolClass, tuple[ListedPupil, ...]]:
    """The class and its pupils. It prints what was read, and keeps the choices for next time."""
    named = None if (name := options.class_name) is None else find_class(name)
    if not options.class_list:
        if options.columns or options.skip_rows or options.keep_rows or options.code_page:
            raise user_error("Give the list itself too, with --class-list.")
        if name is None:
            return FIRST_CLASS, ()
        if not named:
            raise user_error("You have no class called {name}.", name=name)
        tell(_("Class: {name}", name=named.name))
        return named, kept_pupils(named)
    class_list, listed = _read(options, named)
    if name is None:
        fitting = [each for each in all_classes() if kept_pupils(each) and _fits(each, listed)]
        school_class = fitting[0] if len(fitting) == 1 else FIRST_CLASS
    else:
        school_class = named or make_class(name)
    if not _fits(school_class, listed):
        other = _(
            "This is not the list of “{name}”. To make it a new class, give --class a new name.",
            name=school_class.name,
        )
        if named:
            raise UserError(other)
        tell(other, sys.stderr)
    elif school_class.given_name:
        tell(_("Class: {name}", name=school_class.name))
    (keep_choices if name is None else keep_class_list)(school_class, class_list)
    _show(class_list, len(listed))
    return school_class, listed


def _fits(school_class: SchoolClass, listed: tuple[ListedPupil, ...]) -> bool:
    kept = kept_pupils(school_class)
    return not kept or same_class(kept, listed, kept_decisions(school_class).pupils)


def _read(
    options: argparse.Namespace, named: SchoolClass | None
) -> tuple[ClassList, tuple[ListedPupil, ...]]:
    with opened(options.class_list, MAX_LIST_BYTES) as data:
        table = read_table(data)
        lists = [kept_decisions(x).class_list(table) for x in ([named] if named else all_classes())]
        class_list = _chosen(max(lists, key=lambda each: each.choices != Choices()), options)
        class_list.check_size()
        if question := class_list.question():
            raise user_error("{question} Name them, as in --columns 1,2.", question=question)
        return class_list, class_list.pupils()


def _chosen(class_list: ClassList, options: argparse.Namespace) -> ClassList:
    if options.code_page:
        class_list = class_list.choosing(code_page=options.code_page)
    if options.columns:
        uses = dict(_column(class_list, part) for part in options.columns.split(","))
        if set(uses.values()) == {"name"}:  # The ids that were recognised stay.
            uses = {n: use for n, use in class_list.uses.items() if use != "name"} | uses
        class_list = class_list.choosing(uses=dict(sorted(uses.items())))
    rows = {str(row.number): row.number for row in class_list.rows}
    ticks = dict(class_list.choices.ticks)
    for typed, ticked in ((options.skip_rows, False), (options.keep_rows, True)):
        numbers = (typed or "").replace(",", " ").split()
        if strangers := [number for number in numbers if number not in rows]:
            raise user_error("There is nothing in row {row}.", row=strangers[0])
        ticks |= {rows[number]: ticked for number in numbers}
    return class_list.choosing(ticks=ticks)


def _column(class_list: ClassList, typed: str) -> tuple[int, Use]:
    """By its number or its heading."""
    where, _equals, what = typed.partition("=")
    columns = class_list.columns
    known = {simplified(heading): n for n, heading in reversed(columns.items())}
    known |= {str(n + 1): n for n in columns}
    if simplified(where) not in known:
        raise user_error("There is no column {column}.", column=where.strip())
    if (use := simplified(what) or "name") not in (uses := list(USE_TITLES)):
        raise user_error("{value} is not one of {choices}", value=what, choices=", ".join(uses))
    return known[simplified(where)], one_of(uses, use)


def _show(class_list: ClassList, count: int) -> None:
    tell(ngettext("Class list: {n} pupil", "Class list: {n} pupils", count))
    if sheet := class_list.table.sheet:
        tell(_("Only the sheet “{sheet}” is read.", sheet=sheet))
    if code_page := class_list.code_page:
        tell(f"{_('Letters')}: {code_page_titles()[code_page]} (--code-page {code_page})")
    for line in class_list.lines:
        shown = " | ".join(([] if line.left_out else [line.name]) + line.remarks())
        tell(f"{line.row.number:>5}  {shown}")
