"""What the teacher has settled. It is kept for the pages and the command alike."""

import re
from collections.abc import Iterable, Sequence, Set
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, TypeVar, get_args

from cardwidgets import formats
from cardwidgets.classroom.classes import SchoolClass
from cardwidgets.classroom.lists.class_lists import Choices, ClassList
from cardwidgets.classroom.lists.known_pupils import with_list
from cardwidgets.classroom.lists.pupils import ListedPupil, Traits, Use
from cardwidgets.classroom.lists.rows import CODE_PAGES, Row, Table
from cardwidgets.classroom.marks.marking import QuizGo
from cardwidgets.errors import UserError

DECISIONS = "decisions.json"
CLASS_LIST = "class-list.json"
NAMES_ONLY = "class-list.txt"
"""The first format of the list: a name on each line."""

T = TypeVar("T")
Counting = Literal["first", "best", "latest"]
COUNTINGS: tuple[Counting, ...] = get_args(Counting)


@dataclass
class Decisions:
    lists: dict[str, Choices] = field(default_factory=dict)
    """By the class list's id."""
    owners: dict[str, str] = field(default_factory=dict)
    """By a hand-in's id: our id for a pupil, or the id of a hand-in. Its own sets it apart."""
    counting: dict[str, Counting] = field(default_factory=dict)
    """By quiz."""
    exceptions: dict[str, dict[str, str]] = field(default_factory=dict)
    """By quiz and then by pupil: a `Counting`, or the id of the go that counts."""
    pupils: dict[str, Traits] = field(default_factory=dict)
    """By our id: all that the class's lists have said of each."""

    def __post_init__(self) -> None:
        """Version 1 had only labels, such as "Ida Varnel (1002)". Each becomes its pupil's id."""
        excepted = (pupil for each in self.exceptions.values() for pupil in each)
        for label in sorted({*self.owners.values(), *excepted} - self.pupils.keys()):
            if not re.fullmatch("[0-9a-f]{8}", label):
                name, _bracket, tag = label.removesuffix(")").partition(" (")
                ids = {"email" if "@" in tag else "id": [tag.casefold()]} if tag[2:] else {}
                self.pupils[label] = {"name": [name], "label": [label], **ids}

    def enrol(self, names: Sequence[str]) -> None:
        """Before a decision names a pupil of this list, and before the list gives way."""
        self.pupils = with_list(self.pupils, names)

    def counted(self, pupil: str, goes: Sequence[QuizGo]) -> QuizGo:
        """Which of a pupil's goes at one quiz gives the mark."""
        quiz = goes[0].quiz
        options = {
            "first": goes[0],
            "best": max(goes, key=lambda go: go.score),
            # A retake that was given up must not replace a whole go.
            "latest": _latest([go for go in goes if go.finished] or goes),
            **{go.id: go for go in goes},
        }
        exception = options.get(self.exceptions.get(quiz, {}).get(pupil, ""))
        return exception or options[self.counting.get(quiz, "first")]

    def rests_on_clocks(self, pupil: str, goes: Sequence[QuizGo]) -> bool:
        """Whether the mark depends on which of two computers was first, which no file can prove."""
        quiz = goes[0].quiz
        rule = self.exceptions.get(quiz, {}).get(pupil) or self.counting.get(quiz, "first")
        return rule in ("first", "latest") and sum(not go.take for go in goes) > 1

    def count_for(self, quiz: str, pupil: str, go: str) -> None:
        """With no `go`, the pupil is no exception."""
        others = {key: each for key, each in self.exceptions.get(quiz, {}).items() if key != pupil}
        self.exceptions[quiz] = others | {pupil: go} if go else others

    def forget(self, hand_ins: Iterable[str], pupils: Set[str], quizzes: Iterable[str]) -> None:
        for key in hand_ins:
            self.owners.pop(key, None)
        for quiz in quizzes:
            self.counting.pop(quiz, None)
            for pupil in pupils:
                self.exceptions.get(quiz, {}).pop(pupil, None)

    def class_list(self, table: Table, usual: Choices | None = None) -> ClassList:
        """With whatever was chosen when this very list was last read."""
        return ClassList(table, self.lists.get(ClassList(table).id, usual or Choices()))


def _latest(goes: Sequence[QuizGo]) -> QuizGo:
    """The last take, unless a later start on another computer leaves only the clocks to go by."""
    restarts = (go for go in goes if go.retake and not go.take)
    return max([goes[-1], *restarts], key=lambda go: go.ended)


def kept_decisions(school_class: SchoolClass) -> Decisions:
    return school_class.folder.read_json(DECISIONS, formats.DECISIONS, _decisions) or Decisions()


def keep_decisions(school_class: SchoolClass, decisions: Decisions) -> None:
    school_class.folder.write(DECISIONS, formats.DECISIONS.write(**asdict(decisions)))


def kept_class_list(school_class: SchoolClass) -> ClassList | None:
    if (table := school_class.folder.read_json(CLASS_LIST, formats.CLASS_LIST, _table)) is not None:
        return kept_decisions(school_class).class_list(table) if table.rows else None
    names = school_class.folder.read_or_empty(NAMES_ONLY).splitlines()
    rows = tuple(Row(number, (name,)) for number, name in enumerate(names, 1) if name)
    choices = Choices({0: "name"}, {row.number: True for row in rows})
    return kept_decisions(school_class).class_list(Table(rows), choices) if rows else None


def kept_pupils(school_class: SchoolClass) -> tuple[ListedPupil, ...]:
    """None if the class has no list that can be used."""
    with suppress(UserError):
        return known.pupils() if (known := kept_class_list(school_class)) else ()
    return ()


def keep_class_list(school_class: SchoolClass, class_list: ClassList | None) -> None:
    """The pupils of the list that gives way are remembered, to be found again in later ones."""
    if leaving := kept_pupils(school_class):
        (decisions := kept_decisions(school_class)).enrol(leaving)
        keep_decisions(school_class, decisions)
    if class_list:
        keep_choices(school_class, class_list)
    table = class_list.table if class_list else Table(())
    school_class.folder.write(CLASS_LIST, formats.CLASS_LIST.write(**table._asdict()))


def keep_choices(school_class: SchoolClass, class_list: ClassList) -> None:
    decisions = kept_decisions(school_class)
    if decisions.lists.get(class_list.id, Choices()) != class_list.choices:
        decisions.lists[class_list.id] = class_list.choices
        keep_decisions(school_class, decisions)


def _decisions(content: Any) -> Decisions:
    return Decisions(
        {key: _choices(**each) for key, each in content["lists"].items()},
        _texts(content["owners"]),
        {quiz: one_of(COUNTINGS, each) for quiz, each in content["counting"].items()},
        {quiz: _texts(each) for quiz, each in content["exceptions"].items()},
        {key: _traits(each) for key, each in content.get("pupils", {}).items()},
    )


def _traits(content: Any) -> Traits:
    return {kind: list(map(str, content[kind])) for kind in ("name", "label", *content)}


def _choices(uses: Any, ticks: Any, code_page: Any) -> Choices:
    return Choices(
        uses and {int(column): one_of(get_args(Use), use) for column, use in uses.items()},
        {int(row): bool(ticked) for row, ticked in ticks.items()},
        one_of(("", *CODE_PAGES), code_page),
    )


def one_of(allowed: Sequence[T], value: Any) -> T:
    return allowed[allowed.index(value)]


def _texts(content: Any) -> dict[str, str]:
    return {key: str(value) for key, value in content.items()}


def _table(content: Any) -> Table:
    rows = (Row(int(number), tuple(map(str, cells))) for number, cells in content["rows"])
    code_page = one_of(("", *CODE_PAGES), content["code_page"])
    return Table(tuple(row for row in rows if row.filled), str(content["sheet"]), code_page)
