"""The engine's values draw themselves in a notebook."""

import subprocess
import sys
from random import Random

import pytest
from bs4 import BeautifulSoup
from IPython.core.formatters import DisplayFormatter

from cardwidgets.language import card_name, speaking
from rules import avinas, ging, parse_cards
from rules.avinas import coach

DEAL = avinas.record.numbered_deal(4, avinas.BASIC)


def page(value):
    return BeautifulSoup(DisplayFormatter().format(value)[0]["text/html"], "html.parser")


def shown(value):
    return sorted(image["alt"] for image in page(value).select("img"))


def names(cards):
    return sorted(card_name(card) if card else "a card face down" for card in cards)


@pytest.mark.parametrize(
    "hand",
    [
        parse_cards("QC 10h"),
        parse_cards("Q♣ 10♥"),
        DEAL.hands[0],
        DEAL.legal_cards(),
        DEAL.play(DEAL.legal_cards()[0]).hands[DEAL.turn],
        DEAL.view(1).hand,
        avinas.ranking(DEAL.trump).sort(DEAL.hands[2]),
        ging.deal_hands(ging.PACK)[0],
    ],
)
def test_a_hand_and_a_card_draw_themselves_and_keep_their_text(hand):
    assert (shown(hand), shown(hand[0])) == (names(hand), names(hand[:1]))
    assert DisplayFormatter().format(hand)[0]["text/plain"] == repr(tuple(hand))


def test_no_cards_are_left_to_text():
    assert DisplayFormatter().format(parse_cards(""))[0] == {"text/plain": "()"}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_deal_shows_every_hand_and_a_view_only_what_it_knows(language):
    rng, deal = Random(5), avinas.record.numbered_deal(243, avinas.TRADITIONAL)
    face_down = False
    while actions := [each for each in deal.legal_actions() if each != avinas.Stop()]:
        deal, seat = (
            deal.act(actions[-1] if deal.tricks or not deal.bids else actions[0]),
            rng.randrange(4),
        )
        view, trick = deal.view(seat), deal.trick.cards if deal.trick else ()
        face_down |= bool(view.trick and None in view.trick.cards)
        with speaking(language):
            assert len(shown(deal)) == len(sum(deal.hands, trick))
            assert (str(deal.trump) in page(view).text) == (view.trump is not None)
        assert shown(view) == names(view.hand + (view.trick.cards if view.trick else ()))
    assert face_down


def test_a_tournament_is_a_table_in_which_names_stay_text():
    table = coach.tournament({"<b>x": lambda view: "<i>", "thumb": coach.RuleOfThumb()}, packs=5)
    drawn = page(table)
    assert [row.contents[0].text for row in drawn.select("tbody tr")] == ["thumb", "<b>x"]
    assert "returned '<i>'" in drawn.select("p")[-1].text


def test_the_rules_load_nothing_to_draw_with_until_asked():
    script = """
import sys
from rules import parse_cards
from rules.avinas import coach
assert not {"cardwidgets", "htpy", "chardet", "IPython"} & sys.modules.keys()
assert "<img" in parse_cards("QC")._repr_html_()
assert not {"ipywidgets", "matplotlib"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", script], check=True)
