"""`cardschool new-lesson` and `check-lessons`, and the lessons that a room or a site serves."""

import argparse
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from cardwidgets.cli.parser import AddCommand
from cardwidgets.home import data_home
from cardwidgets.language import _


def add_commands(command: AddCommand) -> None:
    new = command("new-lesson", run=_new, help=_("start a lesson of your own"))
    new.add_argument("title", metavar="TITLE")
    add_folder(new)
    check = command("check-lessons", run=_check, help=_("find what would fail in your lessons"))
    check.add_argument("dir", metavar="FOLDER", type=Path)


def add_folder(parser: argparse.ArgumentParser) -> None:
    """With no default, which would hide a `--dir` that is given before the command."""
    about = _("the folder of your own lessons")
    parser.add_argument("--dir", metavar="FOLDER", type=Path, default=argparse.SUPPRESS, help=about)


def served_course(folder: Path | None) -> AbstractContextManager[Path]:
    # Here, so that the other commands do not wait for these to be imported.
    from cardwidgets.hosts.jupyter.lessons import shipped_lessons

    if not folder:
        return nullcontext(shipped_lessons())
    from cardwidgets.hosts.site.own_lessons import course_with

    return course_with(folder.expanduser())


def _new(options: argparse.Namespace) -> None:
    from cardwidgets.course.new_lesson import write_lesson

    print(write_lesson(options.title, (options.dir or data_home() / "lessons").expanduser()))


def _check(options: argparse.Namespace) -> None:
    with served_course(options.dir):
        print(_("The lessons in {folder} are ready for a room or a site.", folder=options.dir))
