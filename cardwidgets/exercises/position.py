"""A task in one line: `play | trump: ♠ | trick: 10♥ | hand: Q♥ 9♥ 7♣`.

Lessons, stored attempts and teachers' own exercises all use this form.
"""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields
from functools import cache, lru_cache
from typing import TYPE_CHECKING, cast

from cardwidgets.exercises.kinds import KINDS
from cardwidgets.exercises.parts import (
    CODECS,
    NUMBERS,
    language_of,
    look_up,
    part_names,
    read_part,
    simplified,
)
from cardwidgets.exercises.task import Answer, Task
from cardwidgets.language import speaking, user_error
from rules import format_cards, parse_cards

if TYPE_CHECKING:
    from cardwidgets.exercises.question import Question

MAX_LINE = 2000


def parse_task(line: str, language: str = "en") -> Task:
    """Read a line in any language. One of the expected errors says why it cannot be a task.

    Its cards are in the letters of the language of its title or, if that is English, of `language`.
    So a line from a file, which is given no language, means the same to everybody.
    """
    if len(line) > MAX_LINE:
        raise user_error("This text is too long to be a position.")
    head, *parts = line.split("|")
    if ":" in head:
        from cardwidgets.exercises.question import Question  # The start page does without it.

        if question := Question.read(line):
            return question
    if not head.strip():
        raise user_error("A position starts with the kind of question.")
    if not (kind := KINDS.get(simplified(head))):
        titles = _kind_titles(*KINDS)
        kind, titled_in = KINDS[look_up(head, titles)], language_of(head, titles)
        language = language if titled_in == "en" else titled_in
    texts: dict[str, str] = {}
    for part in filter(str.strip, parts):
        word, colon, text = part.partition(":")
        if not colon:
            raise user_error("“{part}” needs a name and a colon.", part=part.strip()[:40])
        name = look_up(word, part_names)
        if name in texts:
            raise user_error("“{part}” is given twice.", part=part_names()[name])
        texts[name] = text.strip()
    return build_task(kind, texts, language)


def build_task(kind: type[Task], texts: Mapping[str, str], language: str = "en") -> Task:
    """A checked task from the text of each of its parts. An empty text is a part left out."""
    known = {each.name: each for each in fields(kind)}
    values = {name: read_part(name, text, language) for name, text in texts.items() if text.strip()}
    if strangers := [part_names()[name] for name in values if name not in known]:
        raise user_error("This kind of question has no use for: {parts}.", parts=strangers)
    needed = [name for name, each in known.items() if each.default is MISSING]
    if absent := [part_names()[name] for name in needed if name not in values]:
        raise user_error("This kind of question also needs: {parts}.", parts=absent)
    if values.setdefault("rules", kind.rulesets[0]) not in kind.rulesets:
        raise user_error("This question does not arise under those rules.")
    task = kind(**values)
    task.check()
    return task


@lru_cache(maxsize=256)
def format_task(task: Task, language: str = "en") -> str:
    """The line that `parse_task` reads back. What is stored is always in English."""
    with speaking(language):
        if task.kind == "question":
            return cast("Question", task).line()
        names = _part_names_in(language)
        parts = [
            f"{names[each.name]}: {CODECS[each.name].write(value)}"
            for each in fields(task)
            if (value := getattr(task, each.name)) != each.default
        ]
        return " | ".join([task.kind if language == "en" else task.title(), *parts])


def format_answer(answer: Answer) -> str:
    return "|".join((answer.option, format_cards(answer.cards), NUMBERS.write(answer.numbers)))


def parse_answer(text: str) -> Answer:
    if text.count("|") != 2 or len(text) > MAX_LINE:
        raise user_error("“{text}” is not an answer.", text=" ".join(text.split())[:40])
    option, cards, numbers = text.split("|")
    return Answer(option, parse_cards(cards), NUMBERS.read(numbers))


@cache
def _part_names_in(language: str) -> dict[str, str]:
    """A panel writes its task out several times a click."""
    with speaking(language):
        return part_names()


@cache
def _kind_titles(*names: str) -> Callable[[], dict[str, str]]:
    return lambda: {name: KINDS[name].title() for name in names}
