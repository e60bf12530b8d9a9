"""Pictures that serve every game, and the parts that the others are made of."""

from collections.abc import Iterable, Sequence

from htpy import Node, b, div, p

from cardwidgets.course.reference_pages import reference_notes
from cardwidgets.drawing import PLAIN, Look, draw_cards, figures, green_table, tags
from cardwidgets.exercises import Place, Scene
from cardwidgets.exercises.draw_scene import draw_scene, labelled_row
from cardwidgets.exercises.picture import Picture
from cardwidgets.game import games, load
from cardwidgets.language import _, card_label, suit_name
from cardwidgets.wording.rulebook import game_name, rulebook, ruleset_name
from rules import Suit, parse_cards
from rules.cards import Cards

_CARD_PITCH = 61
_RULE_BOX = "margin:6px 0 12px;padding:8px 14px;border-left:4px solid #e0a100;border-radius:10px"


def cards(text: str) -> Picture:
    """A row of cards."""
    row = parse_cards(text)
    return scene_picture(Scene(rows=(Place("", row),)), " ".join(map(card_label, row)))


def pack(game: str) -> Picture:
    rows = tuple(Place(suit_title(suit), _of_suit(game, suit)) for suit in Suit)
    return scene_picture(Scene(rows=rows), _("The whole pack, suit by suit"))


def card_values(game: str) -> Picture:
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


def valued_cards(game: str) -> tuple[Cards, Look]:
    """A card of each rank, the most valuable first, with its value beneath."""
    points = reference_notes(game).card_points
    values = {card: points((card,)) for card in _of_suit(game, Suit.HEARTS)}
    row = tuple(sorted(values, key=lambda card: (values[card], card.rank), reverse=True))
    return row, Look(captions={card: str(value) for card, value in values.items()})


def _of_suit(game: str, suit: Suit) -> Cards:
    return tuple(card for card in load(games()[game].pack) if card.suit is suit)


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
    return Picture(green_table(tags([fact]), lines), description)


def titled_table(title: str, head: Sequence[Node], rows: Iterable[Sequence[Node]]) -> Node:
    return [
        p(style="margin:6px 0 2px")[b[title]],
        div(style="overflow-x:auto;margin-bottom:12px")[figures(head, rows, title)],
    ]


def differences(game: str) -> Picture:
    title = _("{game}: what differs", game=game_name(game))
    head = (_("Topic"), ruleset_name("basic"), ruleset_name("traditional"))
    return Picture(titled_table(title, head, reference_notes(game).differences()), title)
