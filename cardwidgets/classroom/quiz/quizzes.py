"""A quiz, the tasks that it gives each pupil, and the quiz file."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random

from cardwidgets import formats
from cardwidgets.classroom.lists.names import pupil_key
from cardwidgets.classroom.quiz.codes import MAX_LENGTH, VERSION_A, ClassCode, parse_code
from cardwidgets.errors import UserError
from cardwidgets.exercises import Task, format_task, generate, parse_task
from cardwidgets.exercises.generators import kinds_for, pick_kind
from cardwidgets.exercises.question import Question
from cardwidgets.language import _, ngettext
from cardwidgets.progress.attempt import plain
from cardwidgets.wording.errors import EXPECTED, complaint
from rules.cards import shuffled
from rules.text import CYRILLIC, decode

MAX_QUIZ_BYTES = 200_000
MAX_OWN = 50
MAX_QUESTIONS = MAX_LENGTH + MAX_OWN
MAX_TITLE = 80

_HEADING = re.compile(r"cardschool\s+quiz\s+([0-9]{1,6})", re.IGNORECASE)
_SETTING = re.compile(r"(title|code|tag)\s*:(.*)", re.IGNORECASE)
_REDRAWS = 8  # A few rules have only four positions, so a long quiz has to repeat some.


@dataclass(frozen=True)
class Quiz:
    """The code's questions, on each pupil's own cards, and then the teacher's own exercises."""

    code: ClassCode | None = None
    own: tuple[Task, ...] = ()
    title: str = ""
    tag: str = ""
    """What tells it from another with the same exercises. A code does that by its variant."""

    def __post_init__(self) -> None:
        if not self.code and not self.own:
            raise UserError(_("This quiz has no questions."))
        if len(self.own) > MAX_OWN:
            raise UserError(
                ngettext(
                    "A quiz can have at most {n} exercise of your own.",
                    "A quiz can have at most {n} exercises of your own.",
                    MAX_OWN,
                )
            )
        if not re.fullmatch("[0-9A-Z]{0,8}", self.tag):
            raise UserError(_("A quiz's tag is up to eight Latin letters and digits."))
        object.__setattr__(self, "title", tidy_title(self.title))
        object.__setattr__(self, "tag", "" if self.code else self.tag)

    @cached_property
    def id(self) -> str:
        return quiz_id(self.code, map(format_task, self.own)) + self.tag

    @property
    def label(self) -> str:
        return quiz_label(self.id, self.title)

    @property
    def length(self) -> int:
        return (self.code.length if self.code else 0) + len(self.own)

    def tasks(self, name: str, take: int = 0, seed: str = "") -> tuple[Task, ...]:
        """Each retake, and each `seed` of a worksheet, deals other cards."""
        return (coded_tasks(self.code, name, take, seed) if self.code else ()) + self.own


def tidy_title(typed: str) -> str:
    return " ".join(plain(typed).split())[:MAX_TITLE].strip()


def quiz_id(code: ClassCode | None, own: Iterable[str]) -> str:
    """The code, or a digest that a finished quiz's positions can be checked against."""
    if not (lines := list(own)):
        return str(code)
    return "Q" + _digest(code or "", *lines).hex()[:8].upper()


def quiz_of_code(typed: str) -> Quiz:
    if re.fullmatch(r"Q[0-9A-F]{8}\w*", typed.strip().upper()):
        raise UserError(_("This is the name of a quiz file, not a class code. Open the file."))
    return Quiz(parse_code(typed))


def quiz_label(quiz: str, title: str) -> str:
    return f"{title} ({quiz})" if title else quiz


@lru_cache(maxsize=64)
def mix(code: ClassCode) -> tuple[Task, ...]:
    """A model of each question. Every pupil gets its rule and its kind, on other cards."""
    rng = _random(code)
    rules = shuffled(code.rules, rng)
    asked = sorted((rules[n % len(rules)] for n in range(code.length)), key=code.rules.index)
    return tuple(_model(rule, code.ruleset, rng) for rule in asked)


def _model(rule: str, ruleset: str, rng: Random) -> Task:
    return generate(rule, rng, ruleset, pick_kind(coded_kinds(rule, ruleset), ruleset, rng))


def coded_kinds(rule: str, ruleset: str) -> list[type[Task]]:
    """Version A's, or else the rule's first: a kind added later changes no code's cards."""
    kinds = [kind for kind in kinds_for(rule) if ruleset in kind.rulesets]
    return [kind for kind in kinds if kind.kind in VERSION_A["kinds"]] or kinds[:1]


def coded_tasks(code: ClassCode, name: str, take: int = 0, seed: str = "") -> tuple[Task, ...]:
    tasks: list[Task] = []
    for number, model in enumerate(mix(code)):
        rng = _random(code, pupil_key(name), take, seed, number)
        for _draw in range(_REDRAWS):
            task = generate(model.rule, rng, model.ruleset, type(model))
            if task not in tasks:
                break
        tasks.append(task)
    return tuple(tasks)


def _random(*parts: object) -> Random:
    return Random(int.from_bytes(_digest(*parts), "big"))


def _digest(*parts: object) -> bytes:
    return hashlib.sha256("\n".join(map(str, parts)).encode("utf-8", "replace")).digest()


def write_quiz(quiz: Quiz) -> str:
    # The oldest version that can hold it, for pupils who have not upgraded.
    version = 3 if any(isinstance(task, Question) for task in quiz.own) else 2 if quiz.tag else 1
    lines = [
        f"cardschool quiz {version}",
        quiz.title and f"title: {quiz.title}",
        f"code: {quiz.code}" if quiz.code else "",
        quiz.tag and f"tag: {quiz.tag}",
        *map(format_task, quiz.own),
    ]
    return "".join(f"{line}\n" for line in lines if line)


def read_quiz(data: bytes) -> Quiz:
    """The quiz in a file. Anything else raises a UserError that names the line and the cause."""
    check_quiz_size(len(data))
    lines = [
        (number, text)
        for number, line in enumerate(decode(data, CYRILLIC).split("\n"), 1)
        if (text := line.strip().strip("\ufeff\x1a")) and not text.startswith("#")
    ]
    heading = _HEADING.fullmatch(lines[0][1]) if lines else None
    if not heading:
        raise UserError(_("This is not a cardschool quiz file."))
    if int(heading[1]) > formats.QUIZ_FILE.version:
        raise UserError(_("This quiz is from a newer cardschool. Upgrade cardschool to use it."))
    code, own, settings = None, [], {}
    for number, text in lines[1:]:
        try:
            if not (setting := _SETTING.fullmatch(text)):
                own.append(parse_task(text))
            elif (name := setting[1].lower()) in settings:
                raise UserError(_("“{part}” is given twice.", part=name))
            else:
                settings[name] = setting[2]
                code = parse_code(setting[2]) if name == "code" else code
        except EXPECTED as error:
            raise UserError(
                _("Line {line} of the quiz file: {reason}", line=number, reason=complaint(error))
            ) from None
    return Quiz(
        code, tuple(own), settings.get("title", ""), settings.get("tag", "").strip().upper()
    )


def check_quiz_size(size: int) -> None:
    if size > MAX_QUIZ_BYTES:
        raise UserError(_("This file is too large to be a quiz file."))
