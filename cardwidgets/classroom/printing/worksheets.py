"""Sheets to print, from the same tasks as a quiz, and their answer key.

A class's sheets hold thousands of cards, so paper.css lays them out, and each card's picture
stands once in the file.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from cardwidgets.classroom.lists.pupils import enrolled, pupil_key
from cardwidgets.classroom.quiz.quizzes import Quiz
from cardwidgets.course.reference_pages import PAPER_STYLE, reference
from cardwidgets.drawing.art.images import back_image, large_print_image
from cardwidgets.drawing.cache import remembered
from cardwidgets.drawing.document import draw_document
from cardwidgets.exercises import Form, Pick, Place, Task
from cardwidgets.game import game_of
from cardwidgets.language import _, card_label, card_name, current_language, pgettext
from cardwidgets.progress.attempt import plain
from cardwidgets.wording.rulebook import game_name, rule_title, ruleset_name
from rules.cards import ALL_CARDS, Card
from rules.steps import Progress, Steps

_CARDS: tuple[Card | None, ...] = (*ALL_CARDS, None)


class Worksheet(NamedTuple):
    label: str
    """The name, if any, and for a namesake what tells them apart."""
    deal: Callable[[], tuple[Task, ...]]


class Worksheets:
    """A sheet for each name, or one with a blank for the name. Equal settings give equal sheets."""

    def __init__(
        self, quiz: Quiz, seed: str = "", names: Sequence[str] = (), class_name: str = ""
    ) -> None:
        self._class_name = class_name
        self._quiz, self._seed = quiz, " ".join(plain(seed).split())
        self.sheets: list[Worksheet] = []
        namesakes: Counter[str] = Counter()
        for pupil in enrolled(names or ("",)):
            deal = partial(quiz.tasks, pupil, namesakes[pupil_key(pupil)], self._seed)
            self.sheets.append(Worksheet(pupil.label, cache(deal)))
            namesakes[pupil_key(pupil)] += 1

    @property
    def origin(self) -> str:
        """Printed on sheets and key alike: all that it takes to deal these cards again."""
        seed = _("set {seed}", seed=self._seed) if self._seed else _("no set")
        return f"{self._quiz.id} · {seed}"

    def page_steps(self, with_reference: bool) -> Steps[bytes]:
        """What the pupils get: no answers, and at the end a reference card for each game asked."""
        sheets = yield from self._each(self._sheet)
        played = {_played(x) for x in self.sheets[0].deal() if x.ruleset and with_reference}
        cards = [h.section(".sheet.reference")[reference(*each)] for each in sorted(played)]
        return _document(self._title(), [sheets, cards], _card_styles())

    def key_steps(self) -> Steps[bytes]:
        keys = yield from self._each(_key)
        title = _("Answer key: {title}", title=self._title())
        return _document(title, [h.h1[title], self._draw_origin(), keys])

    def _each(self, draw: Callable[[Worksheet], Node]) -> Steps[Markup]:
        drawn: list[str] = []
        for sheet in self.sheets:
            yield Progress(len(drawn), len(self.sheets))
            drawn.append(str(h.fragment[draw(sheet)]))
        return Markup("".join(drawn))

    def _draw_origin(self) -> Node:
        return h.p(".origin")[self._class_name and f"{self._class_name} · ", self.origin]

    def _title(self) -> str:
        games = dict.fromkeys(game_name(task.rule) for task in self.sheets[0].deal())
        return self._quiz.title or _("{games}: worksheet", games=list(games))

    def _sheet(self, sheet: Worksheet) -> Node:
        tasks = [_task(number, task, sheet.label) for number, task in enumerate(sheet.deal(), 1)]
        return h.section(".sheet")[
            h.header[
                h.div[h.h1[self._title()], self._draw_origin()],
                h.p[_("Name:"), " ", h.b[sheet.label] if sheet.label else h.span(".blank.long")],
                h.p[_("Date:"), " ", h.span(".blank")],
            ],
            h.div(".tasks")[tasks],
        ]


def _task(number: int, task: Task, name: str) -> Node:
    form = task.form()
    about = (game_name(task.rule), ruleset_name(task.ruleset)) if task.ruleset else ()
    return h.article(".task")[
        h.p[" · ".join(filter(None, (*about, name)))],
        h.h2[f"{number}. ", task.typeset(task.prompt())],
        task.ruleset and _scene(task),
        h.div(".answer")[
            form.pick and h.i[_how_to_pick(form)],
            [h.span[h.span(".box"), task.typeset(label)] for label in form.options.values()],
            [h.span[label, ": ", h.span(".blank")] for label in form.numbers],
        ],
    ]


def _how_to_pick(form: Form) -> str:
    if form.pick is Pick.ORDER:
        return _("Number the cards in the boxes under them, starting from 1.")
    if form.pick is Pick.MANY:
        return _("Circle the cards.")
    if form.preset or not form.options:
        return _("Circle one card.")
    return _("Circle a card or tick a box.")


def _key(sheet: Worksheet) -> Node:
    rows = [
        h.tr[
            h.th(scope="row")[number],
            h.td[rule_title(task.rule)],
            h.td[h.b[task.typeset(_right_answers(task))]],
            h.td[task.typeset(task.explain(task.answers()[0]))],
        ]
        for number, task in enumerate(sheet.deal(), 1)
    ]
    head = (pgettext("a question's number", "No."), _("Rule"), _("Answer"), _("Why"))
    caption = h.tr[h.th(".pupil", colspan=len(head))[sheet.label]] if sheet.label else None
    return h.table(".key")[
        h.thead[caption, h.tr[[h.th(scope="col")[each] for each in head]]], h.tbody[rows]
    ]


def _right_answers(task: Task) -> str:
    words = list(dict.fromkeys(map(task.word, task.answers())))
    return _("Any one of: {answers}", answers=" / ".join(words)) if words[1:] else words[0]


def _played(task: Task) -> tuple[str, str]:
    return game_of(task.rule).id, "traditional" if task.ruleset == "traditional" else "basic"


def _document(title: str, body: Node, styles: str = "") -> bytes:
    style = h.style[Markup(PAPER_STYLE.read_text(encoding="utf-8") + styles)]
    return draw_document(current_language(), title, style, body, served=False).encode("utf-8")


def _card_styles() -> str:
    """A browser that cannot give a picture a spoken name takes the first `content`."""
    faces = [(large_print_image(card), card_name(card)) for card in ALL_CARDS]
    return "".join(
        f".c{number}{{--card:url({image});content:var(--card)}}"
        f'@supports(content:url()/""){{.c{number}{{content:var(--card)/"{name}"}}}}\n'
        for number, (image, name) in enumerate([*faces, (back_image(), _("a card face down"))])
    )


def _scene(task: Task) -> Node:
    scene, form = task.scene(), task.form()
    boxed = form.cards if form.pick is Pick.ORDER else ()

    def place(place: Place, headed: bool = True) -> Node:
        about = h.p[place.title and h.b[place.title], " ", [h.em[note] for note in place.notes]]
        cards = [h.span[_card(card), "☐"] if card in boxed else _card(card) for card in place.cards]
        return h.div[
            headed and bool(place.title or place.notes) and about, bool(cards) and h.div[cards]
        ]

    # Under the seats, a row is South's hand and needs no heading.
    rows = [place(row, headed=not scene.seats) for row in scene.rows]
    layout = "rows"
    if rows[1:]:
        layout = "hands" if any(row.cards for row in scene.rows) else "scores"
    return h.div(".cs-felt")[
        [h.em[fact] for fact in scene.facts],
        bool(scene.seats) and h.div(".seats")[[place(seat) for seat in scene.seats]],
        bool(rows) and h.div(class_=layout)[rows],
    ]


@remembered
def _card(card: Card | None) -> Node:
    return h.i(class_=f"c{_CARDS.index(card)}")[card and card_label(card)]
