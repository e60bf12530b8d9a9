"""A scene on paper. A class's sheets hold thousands, so paper.css lays them out, and each card's
picture stands once in the file."""

import htpy as h
from htpy import Node

from cardwidgets.drawing.art.images import back_image, large_print_image
from cardwidgets.drawing.cache import remembered
from cardwidgets.exercises.task import Pick, Place, Task
from cardwidgets.language import _, card_label, card_name
from rules import Card
from rules.cards import ALL_CARDS

_CARDS: tuple[Card | None, ...] = (*ALL_CARDS, None)


def card_styles() -> str:
    """A browser that cannot give a picture a spoken name takes the first `content`."""
    faces = [(large_print_image(card), card_name(card)) for card in ALL_CARDS]
    return "".join(
        f".c{number}{{--card:url({image});content:var(--card)}}"
        f'@supports(content:url()/""){{.c{number}{{content:var(--card)/"{name}"}}}}\n'
        for number, (image, name) in enumerate([*faces, (back_image(), _("a card face down"))])
    )


def draw_on_paper(task: Task) -> Node:
    scene, form = task.scene(), task.form()
    boxed = form.cards if form.pick is Pick.ORDER else ()

    def place(place: Place, headed: bool = True) -> Node:
        about = [place.title and h.b[place.title], " ", _tags(place.notes)]
        cards = [h.span[_card(card), "☐"] if card in boxed else _card(card) for card in place.cards]
        return h.div[
            headed and bool(place.title or place.notes) and h.p[about], bool(cards) and h.div[cards]
        ]

    # Under the seats, a row is South's hand and needs no heading.
    rows = [place(row, headed=not scene.seats) for row in scene.rows]
    layout = "rows"
    if rows[1:]:
        layout = "hands" if any(row.cards for row in scene.rows) else "scores"
    return h.div(".cs-felt")[
        _tags(scene.facts),
        bool(scene.seats) and h.div(".seats")[[place(seat) for seat in scene.seats]],
        bool(rows) and h.div(class_=layout)[rows],
    ]


def _tags(texts: tuple[str, ...]) -> Node:
    return [h.em[text] for text in texts]


@remembered
def _card(card: Card | None) -> Node:
    return h.i(class_=f"c{_CARDS.index(card)}")[card and card_label(card)]
