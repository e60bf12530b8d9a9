"""A task's scene: on a stored picture, on paper, and under a live answer."""

from collections.abc import Callable, Iterable

from htpy import Node, b, div, p

from cardwidgets.drawing import PLAIN, Look, Mark, draw_cards
from cardwidgets.drawing.cache import remembered
from cardwidgets.drawing.table import compass, green_table, line_of_seats, open_compass, tag, tags
from cardwidgets.exercises.task import Answer, Pick, Place, Scene, Task
from cardwidgets.language import _
from cardwidgets.wording.rulebook import ruleset_name
from rules import Card

Heading = Callable[[Place], Node]

_SPACE = "width:46px;height:64px;margin:6px auto 4px;border:1px dashed #8fb8a1;border-radius:5px"
_HANDS = "display:flex;flex-wrap:wrap;justify-content:center;align-items:center;gap:0 12px"
_ABOUT = (
    "display:flex;flex-wrap:wrap;justify-content:center;align-items:center;gap:0 6px;"
    "flex-grow:1;width:170px;max-width:240px;margin-top:4px"
)
_SCORES = "display:flex;flex-wrap:wrap;justify-content:center;gap:8px"


def plain_heading(place: Place) -> Node:
    return b[place.title] if place.title else None


def labelled_row(about: Node, cards: Node) -> Node:
    """The label stands beside the cards, or on a phone in one line above them."""
    return div(".cs-place.cs-hand", style=_HANDS)[div(".cs-about", style=_ABOUT)[about], cards]


def draw_scene(scene: Scene, look: Look = PLAIN, heading: Heading = plain_heading) -> Node:
    if scene == Scene():
        return None
    crowded = len(scene.rows) > 1
    busy = scene.trick or sum(bool(place.cards) for place in scene.seats) > 1

    def seat(place: Place) -> Node:
        if place.cards:
            cards = draw_cards(place.cards, look, place.title, small=True)
        else:
            cards = div(".cs-space", style=_SPACE) if scene.trick else None
        notes = map(tag, place.notes) if busy else tags(place.notes)
        return div(".cs-place")[div[heading(place), " ", notes], cards]

    def row(place: Place) -> Node:
        cards = draw_cards(place.cards, look, place.title or None, crowded) if place.cards else None
        # Under the seats, a row is South's hand and needs no heading.
        about = None if scene.seats else [heading(place), tags(place.notes)]
        return labelled_row(about, cards) if crowded else div[about, cards]

    rows: Node = [row(place) for place in scene.rows]
    if crowded and not any(place.cards for place in scene.rows):
        rows = div(style=_SCORES)[
            [div(style="width:140px")[heading(place), tags(place.notes)] for place in scene.rows]
        ]
    arrange = line_of_seats if scene.trick else compass if busy else open_compass
    seated = _in_the_trick(scene) if scene.trick else scene.seats
    return green_table(
        tags(scene.facts),
        arrange([seat(place) for place in seated]) if seated else None,
        scene.centre() if scene.centre else None,
        rows,
    )


def _in_the_trick(scene: Scene) -> list[Place]:
    """Those who have played, in order, and then South. Nobody, if no card has been led."""
    south, *others = scene.seats
    played = [place for place in others if place.cards]
    return [*played, south] if played or south.cards else []


@remembered
def draw_question(task: Task, label: str) -> Node:
    """`label` says what it is, such as an exercise or a worked example."""
    return div(".cs-question")[
        div(".cs-quiet")[label, task.ruleset and f" · {ruleset_name(task.ruleset)}"],
        p(".cs-prompt", style="margin:4px 0")[b[task.typeset(task.prompt())]],
    ]


def solution_look(task: Task, answer: Answer, wrong: Iterable[Card] = ()) -> Look:
    """A right answer shown on its cards, beside those that made another answer `wrong`."""
    marks: dict[Card, Mark] = dict.fromkeys(wrong, "wrong")
    marks.update(dict.fromkeys(task.telling_cards(answer), "right"))
    return Look(marks=marks, badges=order_badges(task, answer))


def draw_solution(task: Task) -> Node:
    answer = task.answers()[0]
    return draw_scene(task.scene_after(answer), solution_look(task, answer))


def draw_answer(task: Task, answer: Answer) -> Node:
    """A right answer in words, with its reason."""
    words = _("Answer: {answer}.", answer=task.word(answer))
    return [b[task.typeset(words)], " ", task.typeset(task.explain(answer))]


def order_badges(task: Task, answer: Answer) -> dict[Card, str]:
    ordered = answer.cards if task.form().pick is Pick.ORDER else ()
    return {card: str(place) for place, card in enumerate(ordered, 1)}
