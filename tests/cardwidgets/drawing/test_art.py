from base64 import b64decode
from xml.etree import ElementTree

import pytest

from cardwidgets.drawing.art import back_image, card_image, chip_image, images
from rules.cards import ALL_CARDS, Card, Rank, Suit

SVG = "{http://www.w3.org/2000/svg}"
QUEEN = Card(Rank.QUEEN, Suit.CLUBS)


def source(address):
    prefix, data = address.split(",")
    assert prefix == "data:image/svg+xml;base64"
    return b64decode(data, validate=True)


def drawing(address):
    return ElementTree.fromstring(source(address))


def suit_signs(root, element):
    """How many times `element` draws the suit, following each `use`."""
    if element.get("href") == "#s":
        return 1
    if target := element.get("href"):
        return suit_signs(root, root.find(f".//*[@id='{target[1:]}']"))
    return sum(suit_signs(root, child) for child in element)


@pytest.mark.parametrize("card", ALL_CARDS, ids=str)
def test_a_face_shows_its_index_and_its_number_of_pips(card):
    root = drawing(card_image(card))
    assert root.get("viewBox") == "0 0 100 140"
    assert [text.text for text in root.iter(SVG + "text")] == [card.rank.symbol]
    pips = 0 if card.is_court else 1 if card.rank is Rank.ACE else card.rank
    assert suit_signs(root, root) == pips + 2
    assert len(source(card_image(card))) < (1800 if card.is_court else 900)


def test_no_two_faces_rest_on_colour_or_letter_alone():
    def outlines(rank, suit):
        root = drawing(card_image(Card(rank, suit)))
        return tuple(path.get("d") for path in root.iter(SVG + "path"))

    courts = (Rank.JACK, Rank.QUEEN, Rank.KING)
    assert len({outlines(rank, suit) for rank in courts for suit in Suit}) == 12


@pytest.mark.parametrize(("four_colour", "expected"), [(False, 2), (True, 4)])
def test_two_inks_or_four(four_colour, expected):
    faces = [drawing(card_image(Card(Rank.ACE, suit), four_colour)) for suit in Suit]
    assert len({face.find(SVG + "g").get("fill") for face in faces}) == expected


def test_the_corner_letter_follows_the_language_even_once_cached(monkeypatch):
    english = card_image(QUEEN)
    with monkeypatch.context() as russian:
        russian.setattr(images, "rank_letter", lambda rank: "Д")
        assert drawing(card_image(QUEEN)).find(f".//{SVG}text").text == "Д"
    assert card_image(QUEEN) is english


@pytest.mark.parametrize(
    ("image", "view_box"), [(back_image, "0 0 100 140"), (chip_image, "-50 -50 100 100")]
)
def test_the_back_and_the_chip(image, view_box):
    assert drawing(image()).get("viewBox") == view_box
    assert len(source(image())) < 900
