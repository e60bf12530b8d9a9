"""Pictures that serve both games, and the parts that the others are made of."""

from collections.abc import Iterable, Sequence
from typing import Literal

from htpy import Node, b, div, p

from cardwidgets.drawing.cards import PLAIN, Look, draw_cards
from cardwidgets.drawing.controls import figures
from cardwidgets.drawing.table import felt, tags
from cardwidgets.exercises.draw_scene import draw_scene, labelled_row
from cardwidgets.exercises.picture import Picture
from cardwidgets.exercises.task import Place, Scene
from cardwidgets.language import _, card_label, suit_name
from cardwidgets.wording.rulebook import rulebook
from rules import Suit, avinas, ging, parse_cards
from rules.cards import Cards
from rules.ging.hands import of_suit

Game = Literal["avinas", "ging"]

PACKS = {"avinas": avinas.PACK, "ging": ging.PACK}
_POINTS = {"avinas": avinas.card_points, "ging": ging.card_points}
_CARD_PITCH = 61
_RULE_BOX = "margin:6px 0 12px;padding:8px 14px;border-left:4px solid #e0a100;border-radius:10px"


def cards(text: str) -> Picture:
    """A row of cards."""
    row = parse_cards(text)
    return scene_picture(Scene(rows=(Place("", row),)), " ".join(map(card_label, row)))


def pack(game: Game) -> Picture:
    rows = tuple(Place(suit_title(suit), of_suit(PACKS[game], suit)) for suit in Suit)
    return scene_picture(Scene(rows=rows), _("The whole pack, suit by suit"))


def card_values(game: Game) -> Picture:
    row, look = valued_cards(game)
    title = _("What each card is worth. The suit makes no difference.")
    return scene_picture(Scene(rows=(Place(title, row),)), title, look)


def rule(rule_id: str) -> Picture:
    """A rule's statement, which closes the section that teaches it."""
    title, statement = rulebook()[rule_id]
    box = div(".cs-remember", style=_RULE_BOX)[
        b[_("Remember: {title}", title=title)], p(style="margin:2px 0")[statement]
    ]
    return Picture(box, statement)


def valued_cards(game: Game) -> tuple[Cards, Look]:
    """A card of each rank, the most valuable first, with its value beneath."""
    values = {card: _POINTS[game]([card]) for card in of_suit(PACKS[game], Suit.HEARTS)}
    row = tuple(sorted(values, key=lambda card: (values[card], card.rank), reverse=True))
    return row, Look(captions={card: str(value) for card, value in values.items()})


def numbered(row: Cards) -> Look:
    return Look(badges={card: str(place) for place, card in enumerate(row, 1)})


def suit_title(suit: Suit) -> str:
    return f"{suit_name(suit):Cap} {suit}"


def scene_picture(scene: Scene, description: str, look: Look = PLAIN) -> Picture:
    return Picture(draw_scene(scene, look), description)


def rows_picture(fact: str, rows: Sequence[Place], description: str) -> Picture:
    """Labelled rows of different lengths, which all start at one edge."""
    width = _CARD_PITCH * max(len(row.cards) for row in rows)
    lines = [
        labelled_row(
            [b[row.title], tags(row.notes)],
            div(style=f"display:flex;width:{width}px;max-width:100%")[
                draw_cards(row.cards, label=row.title, small=True)
            ],
        )
        for row in rows
    ]
    return Picture(felt(tags([fact]), lines), description)


def halves(row: Cards) -> tuple[Cards, Cards]:
    """The fourteen trumps do not fit in one line."""
    return row[: len(row) // 2], row[len(row) // 2 :]


def titled_table(title: str, head: Sequence[Node], rows: Iterable[Sequence[Node]]) -> Node:
    return [
        p(style="margin:6px 0 2px")[b[title]],
        div(style="overflow-x:auto;margin-bottom:12px")[figures(head, rows, title)],
    ]
