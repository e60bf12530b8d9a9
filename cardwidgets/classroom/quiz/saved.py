"""The teacher's named quizzes. Each is a file, written at every change."""

import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count

from cardwidgets import formats
from cardwidgets.classroom.classes import CLASSROOM
from cardwidgets.classroom.quiz.codes import MAX_LENGTH, VARIANTS, ClassCode, parse_code
from cardwidgets.classroom.quiz.quiz_files import kept_quiz
from cardwidgets.classroom.quiz.quizzes import Quiz, quiz_label
from cardwidgets.errors import UserError
from cardwidgets.exercises import Task, format_task, parse_task, rules_of
from cardwidgets.game import RULESETS
from cardwidgets.language import _, user_error
from cardwidgets.progress import new_id
from cardwidgets.wording.errors import EXPECTED

_OLD_DRAFT = "own-exercises"


@dataclass(frozen=True)
class CodeChoice:
    """What a class code is made from. Ticks outlast a change of ruleset."""

    ticked: frozenset[str] = frozenset()
    ruleset: str = "basic"
    length: int = 10

    def __post_init__(self) -> None:
        if self.ruleset not in RULESETS or self.length not in range(1, MAX_LENGTH + 1):
            raise ValueError(f"no code has ruleset {self.ruleset!r} and length {self.length!r}")

    @classmethod
    def of(cls, code: ClassCode | None) -> "CodeChoice":
        return cls(frozenset(code.rules), code.ruleset, code.length) if code else cls()

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(rule for rule in rules_of(self.ruleset) if rule in self.ticked)

    def code(self, variant: int = 0) -> ClassCode:
        return ClassCode(self.rules, self.ruleset, self.length, variant)


@dataclass(frozen=True)
class NamedQuiz:
    """A quiz as the teacher makes it, which may have no question yet."""

    key: str
    title: str = ""
    choice: CodeChoice = field(default_factory=CodeChoice)
    own: tuple[Task, ...] = ()
    codes: tuple[ClassCode, ...] = ()
    """Every code that it has had, so that going back to a choice gives the same code."""
    given: tuple[str, ...] = ()
    """The ids under which pupils may have got it, the latest last."""
    removed: bool = False
    time: float = 0
    tag: str = field(default_factory=lambda: new_id()[:4].upper())

    @property
    def code(self) -> ClassCode | None:
        choice = replace(self.choice, ticked=frozenset(self.choice.rules))
        return next((code for code in self.codes if CodeChoice.of(code) == choice), None)

    @property
    def quiz(self) -> Quiz | None:
        """None while there is no question, or the ticked rules have no code."""
        whole = self.code or (self.own and not self.choice.rules)
        return Quiz(self.code, self.own, self.title, self.tag) if whole else None

    @property
    def label(self) -> str:
        return self.quiz.label if self.quiz else self.title or _("Untitled quiz")

    @property
    def blank(self) -> bool:
        return not (self.title or self.choice.rules or self.own or self.given)


class SavedQuizzes:
    def __init__(self) -> None:
        keys = (path.stem for path in CLASSROOM.files(_file("*")))
        self._texts = {key: CLASSROOM.read_or_empty(_file(key)) for key in keys}
        self._quizzes: dict[str, NamedQuiz] = {}
        self.unreadable: list[str] = []
        """Files that are damaged or from a later release. They are left as they are."""
        for key, text in self._texts.items():
            try:
                self._quizzes[key] = _read(key, text)
            except (*EXPECTED, ValueError, LookupError, TypeError, AttributeError):
                self.unreadable.append(_file(key))
        self._old_codes: list[ClassCode] = []
        with suppress(UserError):
            self._old_codes = list(map(parse_code, CLASSROOM.read_or_empty("codes.txt").split()))
        draft = kept_quiz(CLASSROOM.read_or_empty(f"{_OLD_DRAFT}.txt"))
        if draft and _OLD_DRAFT not in self._texts:
            self._quizzes[_OLD_DRAFT] = NamedQuiz(_OLD_DRAFT, draft.title, own=draft.own, tag="")

    def find(self, key: str) -> NamedQuiz:
        return self._quizzes.get(key) or self.blank()

    def listed(self) -> list[NamedQuiz]:
        """The one worked on last comes first."""
        return [each for each in self._by_time()[::-1] if not (each.removed or each.blank)]

    def latest(self) -> NamedQuiz:
        last = self._by_time()[-1:]
        return last[0] if last and not last[0].removed else self.blank()

    def blank(self) -> NamedQuiz:
        spare = (each.key for each in self._by_time() if each.blank and not each.removed)
        return NamedQuiz(next(spare, self._new_key()))

    def titles(self) -> dict[str, str]:
        """By quiz id. A class code carries no title to the pupils, so the report looks here.

        An earlier version of a quiz has its id beside the title, to keep their marks apart.
        """
        titles: dict[str, str] = {}
        for each in sorted(self._by_time(), key=lambda each: not each.removed):
            if each.title and each.given:
                now = each.quiz.id if each.quiz and each.quiz.id in each.given else each.given[-1]
                titles |= {id_: quiz_label(id_, each.title) for id_ in each.given}
                titles[now] = each.title
        return titles

    def codes(self) -> list[ClassCode]:
        """All that have been made here, the latest last."""
        made = (code for each in self._by_time() for code in each.codes)
        return list(dict.fromkeys((*self._old_codes, *made)))

    def given_out(self, named: NamedQuiz) -> NamedQuiz:
        """With a code if it needs one: one not used before, which pupils would meet as a retake."""
        if not named.quiz:
            used = {*self.codes(), *SavedQuizzes().codes()}  # Another tab may have made some.
            variants = map(named.choice.code, range(VARIANTS))
            if not (code := next((each for each in variants if each not in used), None)):
                raise user_error(
                    "Every code for these settings has been used. Change the length or a rule."
                )
            named = replace(named, codes=(*named.codes, code))
        assert named.quiz
        earlier = (each for each in named.given if each != named.quiz.id)
        return replace(named, given=(*earlier, named.quiz.id))

    def holding(self, quiz: Quiz) -> NamedQuiz:
        """The one that is exactly this quiz, or a new one."""
        codes = (quiz.code,) if quiz.code else ()
        choice = CodeChoice.of(quiz.code)
        new = NamedQuiz(
            self._new_key(), quiz.title, choice, quiz.own, codes, (quiz.id,), tag=quiz.tag
        )
        return next((each for each in self.listed() if each.quiz == quiz), new)

    def copy_of(self, named: NamedQuiz) -> NamedQuiz:
        taken = {each.title for each in self.listed()}
        titles = (f"{named.title} ({number})" for number in count(2))
        title = named.title and next(each for each in titles if each not in taken)
        return NamedQuiz(self._new_key(), title, named.choice, named.own)

    def changed_elsewhere(self, key: str) -> bool:
        return CLASSROOM.read_or_empty(_file(key)) != self._texts.get(key, "")

    def keep(self, named: NamedQuiz) -> None:
        """If the disk refuses, this raises, and the quiz is kept in memory alone."""
        # Later than every other, whatever the clock says.
        now = max([time.time(), *(each.time + 0.001 for each in self._quizzes.values())])
        self._quizzes[named.key] = named = replace(named, time=now)
        text = formats.SAVED_QUIZ.write(
            title=named.title,
            rules=sorted(named.choice.ticked),
            ruleset=named.choice.ruleset,
            length=named.choice.length,
            own=list(map(format_task, named.own)),
            codes=list(map(str, named.codes)),
            given=named.given,
            removed=named.removed,
            time=named.time,
            tag=named.tag,
        )
        CLASSROOM.write(_file(named.key), text)
        self._texts[named.key] = text

    def _new_key(self) -> str:
        taken = {*self._texts, *self._quizzes}
        return next(key for key in map(str, count(1)) if key not in taken)

    def _by_time(self) -> list[NamedQuiz]:
        return sorted(self._quizzes.values(), key=lambda each: each.time)


def _file(key: str) -> str:
    return f"quizzes/{key}.json"


def _read(key: str, text: str) -> NamedQuiz:
    stored = formats.SAVED_QUIZ.read(text)
    named = NamedQuiz(
        key,
        str(stored["title"]),
        CodeChoice(frozenset(map(str, stored["rules"])), stored["ruleset"], int(stored["length"])),
        tuple(map(parse_task, stored["own"])),
        tuple(map(parse_code, stored["codes"])),
        tuple(map(str, stored["given"])),
        bool(stored["removed"]),
        float(stored["time"]),
        stored.get("tag", ""),
    )
    if named.own:
        Quiz(own=named.own, tag=named.tag)  # Refuses too many, or a bad tag.
    return named
