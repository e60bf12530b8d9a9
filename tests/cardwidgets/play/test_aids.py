from pathlib import Path

from cardwidgets import exercise
from cardwidgets.language import card_name
from cardwidgets.views.tables import AvinasTable, GingTable
from rules import Rank, avinas, parse_cards
from tests.driver import Driver

SAMPLE = (Path(__file__).parents[2] / "samples/avinas-record-v1.txt").read_text(encoding="utf-8")


def first_lead():
    return Driver(AvinasTable()).fill("record", SAMPLE[: SAMPLE.index("trick 1")]).click("load")


def in_hand(table, which):
    cards = table.page.select(f".cs-felt > .cs-fan > {which}")
    return set(parse_cards(" ".join(card["data-key"] for card in cards)))


def test_trumps_are_labelled_and_forbidden_cards_dimmed():
    table = first_lead()
    view = table.panel.game.view
    trumps = set(filter(avinas.ranking(view.trump).is_trump, view.hand))
    assert in_hand(table, ":has(.cs-trump)") == trumps
    assert in_hand(table, ".cs-dimmed") == set(view.hand) - set(view.legal_cards) != set()
    for card in trumps:
        name = table.page.select_one(f'button[data-value="{card}"] img')["alt"]
        assert name == f"{card_name(card)}, trump"


def test_only_queens_and_jacks_are_labelled_before_the_suit_is_known():
    table = Driver(AvinasTable(avinas.TRADITIONAL, 544)).click("new")
    view = table.panel.game.view
    assert view.trump is None
    expected = {card for card in view.hand if card.rank in (Rank.QUEEN, Rank.JACK)}
    assert in_hand(table, ":has(.cs-trump)") == expected != set()
    assert table.page.select_one(".cs-lookup dd").text.split()[:3] == ["Q♣", "7", "Q♠"]


def test_each_aid_can_be_turned_off_for_good():
    first_lead().fill("aids-trumps", "")
    table = Driver(AvinasTable())
    assert not table.page.select(".cs-trump") and table.page.select(".cs-dimmed")
    table.fill("aids-playable", "")
    assert not Driver(AvinasTable()).page.select(".cs-trump, .cs-dimmed")


def test_the_crib_is_for_this_deal():
    table = first_lead()
    trumps, plain, values = (" ".join(dd.text.split()) for dd in table.page.select(".cs-lookup dd"))
    assert parse_cards(trumps) == avinas.ranking(table.panel.game.view.trump).trumps
    assert plain == "A 10 K 9 8 7"
    assert values == "A = 11 10 = 10 K = 4 Q = 3 J = 2 9 8 7 = 0"


def test_ging_has_a_crib():
    values, combinations = Driver(GingTable()).click("new").page.select(".cs-lookup dd")
    assert " ".join(values.text.split()) == "K Q J 10 = 10 9 = 9 8 = 8 7 = 7"
    assert len(combinations.select("li")) == 5


def test_an_exercise_has_no_aids():
    page = Driver(exercise("aids", "trumps | trump: ♥ | cards: Q♣ A♠ 7♥")).page
    assert page.select("button.cs-card") and not page.select(".cs-trump, .cs-dimmed, .cs-lookup")
