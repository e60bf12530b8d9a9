"""`cardschool report`."""

import argparse
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from cardwidgets.classroom import HandIns, Report, write_csv
from cardwidgets.classroom.classes import SchoolClass
from cardwidgets.classroom.lists.pupils import ListedPupil, loose_key
from cardwidgets.classroom.marks.decisions import (
    COUNTINGS,
    Decisions,
    keep_decisions,
    kept_decisions,
)
from cardwidgets.classroom.marks.hand_ins import in_folder
from cardwidgets.classroom.marks.identities import go_id
from cardwidgets.classroom.marks.matching import ClassListIndex
from cardwidgets.classroom.marks.report import (
    CLOCK_WARNING,
    Pupil,
    counting_titles,
    hand_in_ids,
    identified,
    outcome,
    quiz_titles,
    reporting,
)
from cardwidgets.classroom.marks.spreadsheet import canvas, moodle
from cardwidgets.classroom.quiz.quizzes import quiz_label
from cardwidgets.classroom.quiz.saved import SavedQuizzes
from cardwidgets.cli import class_list
from cardwidgets.cli.parser import AddCommand
from cardwidgets.cli.terminal import metered, tell
from cardwidgets.language import _, ngettext, user_error
from cardwidgets.output import write_output
from cardwidgets.wording.rulebook import game_name, rule_title


def add_commands(command: AddCommand) -> None:
    report = command("report", run=_report, help=_("report on the files that pupils handed in"))
    option = report.add_argument
    option("folder", metavar="FOLDER_OR_ZIP", type=Path, help=_("where their files are"))
    option("--out", metavar="FILE.csv", type=Path, required=True, help=_("the file to write"))
    option("--semicolons", action="store_true", help=_("separate columns with semicolons"))
    class_list.add_options(report, _("say who has not handed in"))
    option("--quiz", help=_("report on one quiz, given by its code or title"))
    option("--moodle", metavar="FILE.csv", type=Path, help=_("also write the marks for Moodle"))
    option("--canvas", metavar="FILE.csv", type=Path, help=_("also write the marks for Canvas"))
    option("--count", choices=COUNTINGS, help=_("which go counts; at first it is the first"))
    for flag, value, purpose in (
        ("--count-for", "PUPIL=GO", _("which go counts for one pupil: its number, or as above")),
        ("--assign", "HAND-IN=PUPIL", _("say whose a hand-in is")),
        ("--split", "HAND-IN", _("count a hand-in or a go as a pupil of its own")),
    ):
        option(flag, metavar=value, action="append", default=[], help=purpose)
    option("--forget", action="store_true", help=_("undo your decisions on these hand-ins"))


def _report(options: argparse.Namespace) -> None:
    skip = tuple(filter(None, (*_files_to_write(options), options.class_list)))
    school_class, listed = class_list.chosen(options)
    hand_ins = HandIns()
    metered(_("Reading the files…"), hand_ins.reading([in_folder(options.folder, skip)]))
    for file, reason in hand_ins.problems:
        tell(_("{file} is left out. {reason}", file=file, reason=reason), sys.stderr)
    if not hand_ins.files:
        raise user_error("There are no pupils' files in {folder}.", folder=options.folder)
    titles = SavedQuizzes().titles()
    decisions, only = _decide(options, school_class, hand_ins, listed, titles)
    report = metered(_("Marking…"), reporting(hand_ins, listed, only, decisions, titles))
    write_output({options.out: write_csv(report, options.semicolons, school_class.given_name)})
    for line in (*_summary(report), *_who_is_who(report), *_counting(report, decisions)):
        tell(line)
    tell(_("The report is in {file}.", file=options.out))
    for path, book in ((options.moodle, moodle), (options.canvas, canvas)):
        if path:
            gradebook = book(report)
            write_output({path: gradebook.data})
            tell(" ".join((_("The marks are in {file}.", file=path), *gradebook.advice)))


def _files_to_write(options: argparse.Namespace) -> list[Path]:
    outs: list[Path] = []
    for flag in ("out", "moodle", "canvas"):
        if out := getattr(options, flag):
            if out.suffix.lower() != ".csv":
                raise user_error("The name after {option} must end in .csv.", option=f"--{flag}")
            if options.class_list and out.exists() and out.samefile(options.class_list):
                raise user_error("{file} is the class list. Choose another name.", file=out)
            if out.resolve() in map(Path.resolve, outs):
                raise user_error("{file} is named twice. Choose another name.", file=out)
            outs.append(out)
    return outs


def _decide(
    options: argparse.Namespace,
    school_class: SchoolClass,
    hand_ins: HandIns,
    listed: Sequence[ListedPupil],
    titles: Mapping[str, str],
) -> tuple[Decisions, str]:
    """The kept decisions with this command's, and the quiz to report on."""
    decisions = kept_decisions(school_class)
    decisions.enrol(listed)
    register = ClassListIndex(listed, decisions.pupils)
    pupils = identified(hand_ins, register, decisions)
    quizzes = quiz_titles(pupils, titles)
    only = _quiz(options.quiz, quizzes) if options.quiz else ""
    if options.forget:
        decisions.forget(hand_in_ids(pupils), {pupil.key for pupil in pupils}, quizzes)
        pupils = identified(hand_ins, register, decisions)
    for key in (_hand_in(typed, pupils) for typed in options.split):
        decisions.owners[key] = key
    for typed, name in map(_halves, options.assign):
        decisions.owners[_hand_in(typed, pupils)] = _pupil(name, pupils).key
    if options.split or options.assign:
        pupils = identified(hand_ins, register, decisions)
    chosen = [only] if only else list(quizzes)
    if options.count:
        decisions.counting.update(dict.fromkeys(chosen, options.count))
    for name, go in map(_halves, options.count_for):
        _count_for(_pupil(name, pupils), go, chosen, decisions)
    if decisions != kept_decisions(school_class):
        keep_decisions(school_class, decisions)
    return decisions, only


def _count_for(pupil: Pupil, typed: str, quizzes: list[str], decisions: Decisions) -> None:
    meant = {}
    for quiz in pupil.goes.keys() & quizzes:
        goes = {str(number): go.id for number, go in enumerate(pupil.goes[quiz], 1)}
        if go := typed if typed in COUNTINGS else goes.get(typed):
            meant[quiz] = go
    if not meant:
        raise user_error("{name} has no go “{go}”.", name=pupil.label, go=typed)
    for quiz, go in meant.items():
        decisions.count_for(quiz, pupil.key, go)


def _halves(typed: str) -> tuple[str, str]:
    left, _equals, right = map(str.strip, typed.partition("="))
    if not (left and right):
        raise user_error("“{text}” needs two parts with = between them.", text=typed)
    return left, right


def _quiz(typed: str, quizzes: Mapping[str, str]) -> str:
    def bare(text: str) -> str:
        return "".join(filter(str.isalnum, text.casefold()))

    found = [quiz for quiz, title in quizzes.items() if bare(typed) in (bare(quiz), bare(title))]
    if len(found) != 1:
        labels = ", ".join(quiz_label(*each) for each in quizzes.items()) or "—"
        raise user_error(
            "“{text}” does not pick one of these quizzes: {all}.", text=typed, all=labels
        )
    return found[0]


def _hand_in(typed: str, pupils: Sequence[Pupil]) -> str:
    if typed.lower() not in hand_in_ids(pupils):
        raise user_error("There is no hand-in {id}.", id=typed)
    return typed.lower()


def _pupil(typed: str, pupils: Sequence[Pupil]) -> Pupil:
    def marks(pupil: Pupil) -> list[str]:
        held = [match.hand_in.id for match in pupil.matches]
        return [pupil.label, *ListedPupil(pupil.name, pupil.details).identifiers, *held]

    found = [p for p in pupils if typed.casefold() in map(str.casefold, marks(p))] or [
        pupil for pupil in pupils if loose_key(typed) == loose_key(pupil.name)
    ]
    if not found:
        raise user_error("There is no pupil {name}.", name=typed)
    if found[1:]:
        labels = ", ".join(pupil.label for pupil in found)
        raise user_error("“{text}” fits more than one pupil: {names}.", text=typed, names=labels)
    return found[0]


def _summary(report: Report) -> Iterator[str]:
    present = [pupil for pupil in report.pupils if pupil.handed_in]
    yield ngettext("{n} pupil has handed in.", "{n} pupils have handed in.", len(present))
    if report.missing:
        yield _("Not handed in: {names}.", names=report.missing)
    yield from report.unplaced()
    if stuck := [pupil.label for pupil in present if pupil.stuck]:
        yield _("Stuck: {names}.", names=stuck)
    if weak := report.weakest():
        rules = [f"{rule_title(r)} ({game_name(r)}, {report.rules[r].percent}%)" for r in weak]
        yield _("Teach again: {rules}.", rules=rules)
    for belief, pupils in report.mistakes[:3]:
        yield ngettext(
            "{n} pupil answers as if this were so: {mistake}.",
            "{n} pupils answer as if this were so: {mistake}.",
            len(pupils),
            mistake=belief.title(),
        )


def _who_is_who(report: Report) -> Iterator[str]:
    """Every hand-in but those that simply bear a listed name."""
    shown = [
        (pupil, match)
        for pupil in report.pupils
        for match in pupil.matches
        if match.doubt
        or match.decided
        or not pupil.listed
        or pupil.matches[1:]
        or match.hand_in.name != pupil.label
    ]
    if shown:
        yield _("Who is who (change it with --assign HAND-IN=PUPIL or --split HAND-IN):")
    for pupil, match in sorted(shown, key=lambda pair: bool(pair[1].doubt)):
        hand_in, sign = match.hand_in, "?" if match.doubt else " "
        what = f"{hand_in.id}  {hand_in.name} [{hand_in.file}]"
        yield f"{sign} {what} → {pupil.placing}. {match.note}".rstrip()


def _counting(report: Report, decisions: Decisions) -> Iterator[str]:
    for quiz, label in report.shown.items():
        repeated = [pupil for pupil in report.pupils if pupil.goes.get(quiz, [])[1:]]
        if repeated:
            counting = counting_titles()[decisions.counting.get(quiz, "first")]
            yield _("{quiz}. What counts (--count): {go}.", quiz=label, go=counting.lower())
        for pupil in repeated:
            yield f"  {pupil.label}"
            for number, go in enumerate(pupil.goes[quiz], 1):
                counts = f" ← {_('counts')}" if go is pupil.counted[quiz] else ""
                yield f"    {number}. {go_id(go)}  {outcome(go)}{counts}"
            if quiz in pupil.by_clocks:
                yield f"    {CLOCK_WARNING()} (--count-for)"
