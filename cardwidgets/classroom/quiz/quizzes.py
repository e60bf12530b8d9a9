"""A quiz, and the tasks that it gives each pupil."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random

from cardwidgets.classroom.lists.pupils import pupil_key
from cardwidgets.classroom.quiz.codes import MAX_LENGTH, VERSION_A, ClassCode, parse_code
from cardwidgets.exercises import Task, format_task, generate
from cardwidgets.exercises.generators import kinds_for, pick_kind
from cardwidgets.language import user_error
from cardwidgets.progress.attempt import plain
from rules.cards import shuffled

MAX_OWN = 50
MAX_QUESTIONS = MAX_LENGTH + MAX_OWN
MAX_TITLE = 80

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
            raise user_error("This quiz has no questions.")
        if len(self.own) > MAX_OWN:
            raise user_error("A quiz can have at most {most} exercises of your own.", most=MAX_OWN)
        if not re.fullmatch("[0-9A-Z]{0,8}", self.tag):
            raise user_error("A quiz's tag is up to eight Latin letters and digits.")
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
        raise user_error("This is the name of a quiz file, not a class code. Open the file.")
    return Quiz(parse_code(typed))


def quiz_label(quiz: str, title: str) -> str:
    return f"{title} ({quiz})" if title else quiz


@lru_cache(maxsize=64)
def mix(code: ClassCode) -> tuple[Task, ...]:
    """A model of each question. Every pupil gets its rule and its kind, on other cards."""
    rng = _random(code)
    rules = shuffled(code.rules, rng)
    asked = sorted((rules[n % len(rules)] for n in range(code.length)), key=code.rules.index)
    kinds = (pick_kind(coded_kinds(rule, code.ruleset), code.ruleset, rng) for rule in asked)
    return tuple(generate(x, rng, code.ruleset, kind) for x, kind in zip(asked, kinds, strict=True))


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
