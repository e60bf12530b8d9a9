"""`cardschool worksheet`."""

import argparse
from pathlib import Path

from cardwidgets import classroom
from cardwidgets.classroom.quiz.quiz_files import MAX_QUIZ_BYTES, read_quiz
from cardwidgets.classroom.quiz.quizzes import quiz_of_code
from cardwidgets.cli import class_list
from cardwidgets.cli.parser import AddCommand
from cardwidgets.cli.terminal import metered, opened
from cardwidgets.exercises import rules_of
from cardwidgets.exercises.tutor import syllabus
from cardwidgets.game import RULESETS, games
from cardwidgets.language import _, ngettext, user_error
from cardwidgets.output import write_output

DEFAULT_LENGTH = 12


def add_commands(command: AddCommand) -> None:
    sheet = command("worksheet", run=_worksheet, help=_("write sheets to print, and an answer key"))
    option = sheet.add_argument
    option("--seed", metavar="S", default="", help=_("any word or number; it picks the cards"))
    option("--out", metavar="FILE.html", type=Path, required=True, help=_("the file to write"))
    class_list.add_options(sheet, _("make a version for each pupil"))
    option("--ruleset", choices=RULESETS, help=_("basic unless given"))
    option("--length", metavar="N", type=int, help=_("the number of questions"))
    option("--no-reference", action="store_true", help=_("leave out the reference cards"))
    source = sheet.add_mutually_exclusive_group().add_argument
    source("--game", choices=tuple(games()), help=_("only this game"))
    source("--rules", metavar="ID", nargs="+", help=_("only these rules, such as ging.flush"))
    source("--code", help=_("the questions of this class code"))
    source("--quiz", metavar="FILE", type=Path, help=_("the questions of this quiz file"))


def _worksheet(options: argparse.Namespace) -> None:
    out: Path = options.out
    if out.suffix.lower() not in (".html", ".htm"):
        raise user_error("The name after --out must end in {suffix}.", suffix=".html")
    quiz = _quiz(options)
    school_class, listed = class_list.chosen(options)
    sheets = classroom.Worksheets(quiz, options.seed, listed, school_class.given_name)
    key = out.with_stem(f"{out.stem}-key")
    steps = sheets.page_steps(with_reference=not options.no_reference)
    pages = metered(_("Dealing the sheets…"), steps)
    write_output({out: pages, key: metered(_("Writing the answer key…"), sheets.key_steps())})
    print(
        ngettext(
            "{n} sheet is in {file}, and the answer key is in {key}.",
            "{n} sheets are in {file}, and the answer key is in {key}.",
            len(sheets.sheets),
            file=out,
            key=key,
        )
    )


def _quiz(options: argparse.Namespace) -> classroom.Quiz:
    if options.code is not None or options.quiz:
        if options.ruleset or options.length is not None:
            raise user_error("A class code or a quiz file sets the ruleset and the length itself.")
        if options.quiz:
            with opened(options.quiz, MAX_QUIZ_BYTES) as data:
                return read_quiz(data)
        return quiz_of_code(options.code)
    ruleset = options.ruleset or "basic"
    known = rules_of(ruleset)
    asked = " ".join(options.rules or ()).lower().replace(",", " ").split()
    if strangers := [rule for rule in asked if rule not in known]:
        raise user_error(
            "The ruleset has no rule {rule}. It has: {rules}.", rule=strangers[0], rules=known
        )
    rules = tuple(asked or syllabus(options.game or "", ruleset))
    length = DEFAULT_LENGTH if options.length is None else options.length
    return classroom.Quiz(classroom.ClassCode(rules, ruleset, length))
