"""Faces, the back and a chip. Notebooks embed each many times, so every byte counts."""

from base64 import b64encode
from functools import cache

from markupsafe import escape

from cardwidgets.drawing.art.courts import BLUE, GOLD, RED, figure
from cardwidgets.language import rank_letter
from rules.cards import Card, Rank, Suit

# Each is about 20 wide and centred on the origin.
_SUIT_PATHS = {
    Suit.CLUBS: "M-2.6-1.6A5 5 0 1 1 2.6-1.6A5 5 0 1 1 1 4Q1 8 4 11H-4Q-1 8-1 4A5 5 0 1 1-2.6-1.6",
    Suit.SPADES: "M0-11C3-6 10-3 10 3S3 9 1 4Q1 8 4 11H-4Q-1 8-1 4C-3 9-10 9-10 3S-3-6 0-11",
    Suit.HEARTS: "M0 11C-3 5-10 1-10-5C-10-11-2-12 0-5C2-12 10-11 10-5C10 1 3 5 0 11",
    Suit.DIAMONDS: "M0-12Q4-5 9 0Q4 5 0 12Q-4 5-9 0Q-4-5 0-12",
}
_TWO_COLOURS = {
    Suit.CLUBS: "#112",
    Suit.SPADES: "#112",
    Suit.HEARTS: "#c12",
    Suit.DIAMONDS: "#c12",
}
_FOUR_COLOURS = {**_TWO_COLOURS, Suit.CLUBS: "#073", Suit.DIAMONDS: "#05c"}

# Pips that are repeated upside down in the lower half, and pips that appear once, in pip units
# from the middle of the card.
_Places = tuple[tuple[int, int], ...]
_CORNERS = ((-14, -61), (14, -61))
_FOUR_ROWS = (*_CORNERS, (-14, -21), (14, -21))
_MIDDLE_ROW = ((-14, 0), (14, 0))
_PIPS: dict[Rank, tuple[_Places, _Places]] = {
    Rank.SEVEN: (_CORNERS, (*_MIDDLE_ROW, (0, -30))),
    Rank.EIGHT: ((*_CORNERS, (0, -30)), _MIDDLE_ROW),
    Rank.NINE: (_FOUR_ROWS, ((0, 0),)),
    Rank.TEN: ((*_FOUR_ROWS, (0, -41)), ()),
}

# A tinted field keeps the suit under the index from being counted as one more pip.
_FIELD = '<path d="{}" fill="#fff9ea" stroke="#dca"/>'
_PIP_FIELD = _FIELD.format("M29 7H71V133H29z")
_COURT_FIELD = _FIELD.format("M29 58V4H95V82H71v54H5V58z")
_BLANK = '<rect x=".5" y=".5" width="99" height="139" rx="8" fill="#fff" stroke="#889"/>'


def card_image(card: Card, four_colour: bool = False) -> str:
    """A face, 100 by 140, with its corner letters in the current language."""
    ink = (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[card.suit]
    return _face(card, rank_letter(card.rank), ink)


@cache
def _face(card: Card, letter: str, ink: str) -> str:
    if card.is_court:
        field, half, once = _COURT_FIELD, figure(card.rank, card.suit), ""
    elif card.rank is Rank.ACE:
        field, half, once = "", "", '<use href="#s" transform="matrix(2.5 0 0 2.5 50 70)"/>'
    else:
        field, half, once = _PIP_FIELD, *map(_pips, _PIPS[card.rank])
    return _address(
        f'{_BLANK}{field}<defs><path id="s" d="{_SUIT_PATHS[card.suit]}"/></defs>'
        f'<g fill="{ink}"><g id="h">{half}{_corner(letter)}</g>'
        f'<use href="#h" transform="rotate(180 50 70)"/>{once}</g>'
    )


def large_print_image(card: Card) -> str:
    """A face that is all index, which can be read when it is printed small."""
    letter, ink = rank_letter(card.rank), _TWO_COLOURS[card.suit]
    return _address(
        '<rect x="1.5" y="1.5" width="97" height="137" rx="10" fill="#fff" stroke="#000" '
        f'stroke-width="3"/><g fill="{ink}"><text x="50" y="62" text-anchor="middle" '
        f'style="font:700 68px Arial,sans-serif">{escape(letter)}</text>'
        f'<path d="{_SUIT_PATHS[card.suit]}" transform="matrix(2.6 0 0 2.6 50 102)"/></g>'
    )


def _corner(letter: str) -> str:
    narrow = ' textLength="24" lengthAdjust="spacingAndGlyphs"' if len(letter) > 1 else ""
    return (
        f'<text x="15" y="29" text-anchor="middle" style="font:700 29px Arial,sans-serif"{narrow}>'
        f'{escape(letter)}</text><use href="#s" transform="matrix(.9 0 0 .9 15 45)"/>'
    )


def _pips(places: _Places) -> str:
    pips = "".join(f'<use href="#s" x="{x}" y="{y}"/>' for x, y in places)
    return pips and f'<g transform="matrix(.78 0 0 .78 50 70)">{pips}</g>'


@cache
def back_image() -> str:
    return _address(
        f'{_BLANK}<pattern id="p" y="5" width="10" height="10" patternUnits="userSpaceOnUse">'
        f'<path d="M-1-1h12v12H-1" fill="{BLUE}"/>'
        '<path d="M0 5 5 0l5 5-5 5zM4 5h2" fill="none" stroke="#9bd" stroke-width=".7"/></pattern>'
        f'<rect x="6" y="6" width="88" height="128" rx="4" fill="{BLUE}"/>'
        f'<g stroke="{GOLD}"><path d="M10 10h80v120H10z" fill="url(#p)"/>'
        # A medallion, since any pointed shape would pass for a diamond.
        f'<circle cx="50" cy="70" r="24" fill="{BLUE}"/>'
        '<circle cx="50" cy="70" r="15" fill="none" stroke-width="6" stroke-dasharray="3.93"/></g>'
        f'<circle cx="50" cy="70" r="6" fill="{GOLD}"/>'
    )


@cache
def chip_image() -> str:
    """A chip seen from above. Unlike the cards, it is square."""
    return _address(
        f'<circle r="48" fill="{RED}" stroke="#611" stroke-width="3"/>'
        '<g fill="none" stroke="#fff">'
        '<circle r="40" stroke-width="13" stroke-dasharray="14 17.416" stroke-dashoffset="7"/>'
        f'<circle r="27" stroke-width="2"/></g><path d="M0-17 5-5 17 0 5 5 0 17-5 5-17 0-5-5"'
        f' fill="{GOLD}"/>',
        view_box="-50 -50 100 100",
    )


def _address(drawing: str, view_box: str = "0 0 100 140") -> str:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{drawing}</svg>'
    return "data:image/svg+xml;base64," + b64encode(svg.encode("utf-8")).decode("ascii")
