"""The Avinas table from every seat."""

import pytest

from cardwidgets.avinas.table.match import Stage
from cardwidgets.language import card_name, computer_names
from cardwidgets.views.tables import AvinasTable
from rules import avinas
from rules.cards import SEATS
from tests.driver import Driver
from tests.seats import assert_no_secret_in, move

NAMES = ("South", "West", "North", "East")
BID_FOR = (avinas.TRADITIONAL, 544)
"""A deal with a hidden trump suit, which can be stopped."""


def assert_result_is_the_seats_own(table, seat):
    penalty = table.panel.game.match.deal.penalty
    lost = penalty.side == seat % 2
    banner = table.page.select_one(".cs-banner").get_text(" ")
    assert banner.startswith("You lose" if lost else "You win")
    assert f"{'you' if lost else 'they'}\u00a0{penalty.pips + penalty.rams}" in banner


@pytest.mark.parametrize(
    ("ruleset", "number", "seat"),
    [(avinas.BASIC, 1, 0), (avinas.TRADITIONAL, 2, 0), *((*BID_FOR, seat) for seat in SEATS[1:])],
)
def test_a_whole_deal_never_draws_a_hidden_card(ruleset, number, seat):
    table = Driver(AvinasTable(ruleset, number, seat=seat))
    assert f"You sit {NAMES[seat]}. {computer_names()[seat - 2]} is your partner" in table.text
    player = table.click("new").fill("aloud", "on").panel.game
    assert NAMES[seat - 2] in table.page.select_one(".cs-at-2").text
    while player.stage is not Stage.OVER:
        deal = player.match.deal
        assert_no_secret_in(table.holder.html, deal, seat)
        assert all(card_name(card) in table.holder.html for card in deal.hands[seat])
        move(table)
    assert "The declarers" in table.text and "Why they played" in table.text
    assert_result_is_the_seats_own(table, seat)
    assert "deals." in table.click("deal").status
    table.click("undo")
    assert player.deciding and player.match.deal.tricks
