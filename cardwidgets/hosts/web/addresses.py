"""Where things are, seen from a page: ROOT/en/LESSON.html, beside ROOT/static/."""

import re
from base64 import b64decode
from functools import cache
from zlib import crc32

from cardwidgets.drawing.art import back_image, card_image, chip_image
from cardwidgets.language import LANGUAGES, speaking
from rules import Card, Rank, Suit

_PICTURE = re.compile(r'src="(data:image/svg\+xml;base64,[^"]+)')
# Text cannot pass for an attribute, since its quotation marks are escaped.
_LESSON_LINK = re.compile(r'( href="(?:\.\./\w+/)?[\w-]+)\.ipynb(?=["#?])')


def for_the_web(html: str, language: str) -> str:
    """Links lead to pages instead of notebooks, and a card names its picture's file."""
    names = _names(language)
    named = _PICTURE.sub(lambda it: f'src="../{x}' if (x := names.get(it[1])) else it[0], html)
    return _LESSON_LINK.sub(r"\1.html", named)


def picture_files() -> dict[str, bytes]:
    """Of every language, by their paths from the root."""
    named = (each for language in LANGUAGES for each in _names(language).items())
    return {name: b64decode(data.partition(",")[2]) for data, name in named}


@cache
def _names(language: str) -> dict[str, str]:
    cards = [Card(rank, suit) for rank in Rank for suit in Suit]
    with speaking(language):
        faces = [card_image(card, four) for card in cards for four in (False, True)]
    pictures = (*faces, back_image(), chip_image())
    return {data: f"static/cards/{crc32(data.encode()):08x}.svg" for data in pictures}
