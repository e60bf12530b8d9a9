"""`cardschool classes`."""

import argparse
from typing import Any

from cardwidgets.classroom.classes import all_classes, find_class, make_class
from cardwidgets.classroom.marks.decisions import kept_pupils
from cardwidgets.cli.terminal import tell
from cardwidgets.errors import UserError
from cardwidgets.language import _, ngettext


def add_commands(subparsers: "argparse._SubParsersAction[Any]") -> None:
    parser = subparsers.add_parser("classes", help=_("list, add or rename your classes"))
    parser.add_argument("--add", metavar="NAME", help=_("add a class"))
    parser.add_argument("--rename", metavar=("NAME", "NEW"), nargs=2, help=_("rename a class"))
    parser.set_defaults(run=_classes)


def _classes(options: argparse.Namespace) -> None:
    if options.rename:
        if not (found := find_class(options.rename[0])):
            raise UserError(_("You have no class called {name}.", name=options.rename[0]))
        found.rename(options.rename[1])
    if options.add is not None:
        make_class(options.add)
    for each in all_classes():
        listed = ngettext("Class list: {n} pupil", "Class list: {n} pupils", len(kept_pupils(each)))
        tell(f"{each.name}. {listed}")
