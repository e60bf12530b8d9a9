"""Cards and rows of cards."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple

from htpy import Node, button, div, img, span

from cardwidgets.drawing.art import back_image, card_image
from cardwidgets.drawing.cache import remembered
from cardwidgets.language import _, card_name, ngettext, pgettext
from rules import Card

Mark = Literal["right", "wrong", "note"]
SIGNS: dict[Mark, str] = {"right": "✓", "wrong": "✗", "note": "!"}

_BADGE_COLOURS = {"right": "#1d7a3a", "wrong": "#b8430e", "note": "#6b5200", None: "#2468c4"}
_ROW = "display:flex;gap:10px 5px;justify-content:center;margin:6px 0 4px;min-width:0"
_IMAGE = "margin:0;max-width:100%"
_FULL_HAND = 8

_four_colours: ContextVar[bool] = ContextVar("four_colours", default=False)


@contextmanager
def four_colours(on: bool = True) -> Iterator[None]:
    token = _four_colours.set(on)
    try:
        yield
    finally:
        _four_colours.reset(token)


class Look(NamedTuple):
    """Which cards can be clicked, and how they are marked."""

    pickable: Collection[Card] = ()
    action: str = "card"
    """Sent with the card's text, which `parse_card` reads."""
    locked: bool = False
    """Pickable cards stay buttons, so that the focus stays, but do nothing."""
    pressed: Collection[Card] | None = None
    """The selection, if cards toggle."""
    marks: Mapping[Card, Mark] = {}
    badges: Mapping[Card, str] = {}
    captions: Mapping[Card, str] = {}
    trumps: Collection[Card] = ()
    """Those that are labelled as trumps."""
    dimmed: Collection[Card] = ()
    """Those that may not be played. One can still be tried, to hear why not."""


PLAIN = Look()


def draw_card(card: Card | None, look: Look = PLAIN, small: bool = False) -> Node:
    """One card; None is a card face down."""
    width = 56 if small else 66
    if card is None:
        back = img(src=back_image(), alt=_("a card face down"), width=width, style=_IMAGE)
        return span(".cs-card")[back]
    return _draw_face(
        card,
        card_image(card, _four_colours.get()),
        width,
        mark=look.marks.get(card),
        number=look.badges.get(card),
        caption=look.captions.get(card),
        action=look.action if card in look.pickable else None,
        locked=look.locked,
        pressed=None if look.pressed is None else card in look.pressed,
        trump=card in look.trumps,
        dimmed=card in look.dimmed,
    )


@remembered
def _draw_face(
    card: Card,
    image: str,
    width: int,
    *,
    mark: Mark | None,
    number: str | None,
    caption: str | None,
    action: str | None,
    locked: bool,
    pressed: bool | None,
    trump: bool,
    dimmed: bool,
) -> Node:
    badge = number or "".join((SIGNS[mark] if mark else "", "●" if pressed else ""))
    kind = pgettext("a label on a card", "trump") if trump else None
    barred = _("may not be played now") if dimmed else None
    name = ", ".join(filter(None, (card_name(card), kind, barred, number, mark_name(mark))))
    content = [
        img(src=image, alt=name, width=width, style=_IMAGE),
        kind and span(".cs-trump", aria_hidden="true")[kind],
        badge and _badge(badge, mark),
        caption is not None and div(style="text-align:center")[caption],
    ]
    classes = ["cs-card", mark and f"cs-mark-{mark}", dimmed and "cs-dimmed"]
    if action is None:
        return span(class_=classes, data_key=str(card))[content]
    return button(
        type="button",
        class_=classes,
        data_key=str(card),
        data_action=action,
        data_value=str(card),
        data_focus=not locked,
        aria_disabled=locked and "true",
        aria_pressed=None if pressed is None else str(pressed).lower(),
    )[content]


def draw_cards(
    cards: Iterable[Card | None], look: Look = PLAIN, label: str | None = None, small: bool = False
) -> Node:
    """`label` names the row for screen readers; arrow keys move along it."""
    cards = tuple(cards)
    # On a phone a hand to look at shrinks to fit, but one to pick from stays finger-sized.
    wraps = len(cards) > _FULL_HAND or any(card in look.pickable for card in cards)
    return div(
        class_=["cs-row", small and "cs-small"],
        style=f"{_ROW};flex-wrap:{'wrap' if wraps else 'nowrap'}",
        role="group",
        aria_label=label,
    )[[draw_card(card, look, small) for card in cards]]


def mark_name(mark: Mark | None) -> str:
    names = {"right": _("right"), "wrong": _("wrong"), "note": _("look at this one")}
    return names[mark] if mark else ""


def _badge(text: str, mark: Mark | None) -> Node:
    style = (
        f"display:block;margin-top:2px;border-radius:9px;background-color:{_BADGE_COLOURS[mark]};"
        "color:#fff;text-align:center;font-weight:bold"
    )
    return span(".cs-badge", style=style, aria_hidden="true")[text]


def draw_fan(
    cards: Iterable[Card | None], label: str, look: Look = PLAIN, small: bool = False
) -> Node:
    """Cards that overlap as far as they must to stay in one row."""
    return div(class_=["cs-fan", small and "cs-small"], role="group", aria_label=label)[
        [draw_card(card, look, small) for card in cards]
    ]


def draw_backs(number: int) -> Node:
    name = ngettext("{n} card face down", "{n} cards face down", number)
    return div(".cs-fan.cs-small.cs-backs", role="img", aria_label=name)[
        [draw_card(None, small=True)] * number
    ]
