"""Sheets to print, from the same tasks as a quiz, and their answer key."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from cardwidgets.classroom.names import pupil_key
from cardwidgets.classroom.quizzes import Quiz
from cardwidgets.drawing.cards import Look
from cardwidgets.drawing.scene import draw_scene
from cardwidgets.exercises.task import Form, Pick, Task
from cardwidgets.language import _, current_language, pgettext
from cardwidgets.progress.attempt import plain
from cardwidgets.wording.rulebook import game_name, rule_title, ruleset_name

STYLE = Path(__file__).with_name("paper.css")
MAX_SEED = 40

Game = Literal["avinas", "ging"]
Reference = Callable[[Game, str], Node]
"""Draws a game's rules under a ruleset."""


class Sheet(NamedTuple):
    name: str
    tasks: tuple[Task, ...]


class Worksheets:
    """A sheet for each name, or one with a blank for the name. Equal settings give equal sheets."""

    def __init__(self, quiz: Quiz, seed: str = "", names: Sequence[str] = ()) -> None:
        self._quiz, self._seed = quiz, " ".join(plain(seed).split())
        self.sheets: list[Sheet] = []
        namesakes: Counter[str] = Counter()
        for name in names or ("",):
            self.sheets.append(
                Sheet(name, quiz.tasks(name, namesakes[pupil_key(name)], self._seed))
            )
            namesakes[pupil_key(name)] += 1

    def pages(self, reference: Reference | None) -> bytes:
        """What the pupils get: no answers, and at the end a reference card for each game asked."""
        played = sorted({_played(task) for task in self.sheets[0].tasks})
        cards = [
            h.section(class_=["sheet", "reference", *each])[reference(*each)]
            for each in played
            if reference
        ]
        return _document(self._title(), [list(map(self._sheet, self.sheets)), cards])

    def key(self) -> bytes:
        title = _("Answer key: {title}", title=self._title())
        return _document(title, [h.h1[title], self._origin(), list(map(_key, self.sheets))])

    def _title(self) -> str:
        games = dict.fromkeys(game_name(task.rule) for task in self.sheets[0].tasks)
        return self._quiz.title or _("{games}: worksheet", games=list(games))

    def _origin(self) -> Node:
        """Printed on sheets and key alike, so that the two can be matched."""
        seed = self._seed and _("set {seed}", seed=self._seed[:MAX_SEED])
        return h.p(".origin")[" · ".join(filter(None, (self._quiz.id, seed)))]

    def _sheet(self, sheet: Sheet) -> Node:
        name = h.b[sheet.name] if sheet.name else h.span(".blank.long")
        return h.section(".sheet")[
            h.header[
                h.div[h.h1[self._title()], self._origin()],
                h.p[_("Name:"), " ", name],
                h.p[_("Date:"), " ", h.span(".blank")],
            ],
            h.div(".tasks")[
                [_task(number, task, sheet.name) for number, task in enumerate(sheet.tasks, 1)]
            ],
        ]


def _task(number: int, task: Task, name: str) -> Node:
    form = task.form()
    boxes = dict.fromkeys(form.cards, "☐") if form.pick is Pick.ORDER else {}
    return h.article(".task")[
        h.p(".origin")[
            " · ".join(filter(None, (game_name(task.rule), ruleset_name(task.rules), name)))
        ],
        h.h2[f"{number}. {task.prompt()}"],
        draw_scene(task.scene(), Look(captions=boxes)),
        h.div(".answer")[
            form.pick and h.i[_how_to_pick(form)],
            [h.span[h.span(".box"), label] for label in form.options.values()],
            [h.span[label, ": ", h.span(".blank")] for label in form.numbers],
        ],
    ]


def _how_to_pick(form: Form) -> str:
    if form.pick is Pick.ORDER:
        return _("Number the cards in the boxes under them, starting from 1.")
    if form.pick is Pick.MANY:
        return _("Circle the cards.")
    return (
        _("Circle one card.")
        if form.preset or not form.options
        else _("Circle a card or tick a box.")
    )


def _key(sheet: Sheet) -> Node:
    rows = [
        h.tr[
            h.th(scope="row")[number],
            h.td[rule_title(task.rule)],
            h.td[h.b[_right_answers(task)]],
            h.td[task.explain(task.answers()[0])],
        ]
        for number, task in enumerate(sheet.tasks, 1)
    ]
    head = (pgettext("a question's number", "No."), _("Rule"), _("Answer"), _("Why"))
    caption = h.tr[h.th(".pupil", colspan=len(head))[sheet.name]] if sheet.name else None
    return h.table(".key")[
        h.thead[caption, h.tr[[h.th(scope="col")[each] for each in head]]], h.tbody[rows]
    ]


def _right_answers(task: Task) -> str:
    words = list(dict.fromkeys(map(task.word, task.answers())))
    return _("Any one of: {answers}", answers=" / ".join(words)) if words[1:] else words[0]


def _played(task: Task) -> tuple[Game, str]:
    game: Game = "avinas" if task.rule.startswith("avinas") else "ging"
    return game, "traditional" if task.rules == "traditional" else "basic"


def _document(title: str, body: Node) -> bytes:
    page = h.html(lang=current_language())[
        h.head[
            h.meta(charset="utf-8"),
            h.meta(name="viewport", content="width=device-width, initial-scale=1"),
            h.title[title],
            h.style[Markup(STYLE.read_text(encoding="utf-8"))],
        ],
        h.body[body],
    ]
    return str(page).encode("utf-8")
