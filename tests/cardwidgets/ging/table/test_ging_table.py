from dataclasses import replace

import pytest

from cardwidgets.drawing.art import card_image
from cardwidgets.ging.wording.events import overlooked
from cardwidgets.play.kept_games import EarlierGame, summary
from cardwidgets.views.tables import AvinasTable, GingTable
from rules import avinas, ging, parse_cards
from rules.avinas.record import numbered_deal
from rules.ging import Combination
from rules.ging.record import numbered_hands
from tests.driver import Driver


def start(number=7):
    return Driver(GingTable(number=number)).click("new")


def test_other_hands_stay_hidden_until_the_declaration():
    table = start()
    hand = table.panel.game.view(0).hand
    others = [card_image(card) for card in ging.PACK if card not in hand]
    assert table.status.startswith("Add up each suit")
    assert table.click("declare").tone == "info" and "Type the best total" in table.status
    assert not any(image in table.holder.html for image in others)
    assert table.fill("count", 28).click("declare").tone == "right"
    assert all(image in table.holder.html for image in others)
    assert "Best is Rūta with 29 in clubs, and second is Guest with 28 in spades." in table.text
    assert table.status.endswith("\nThe chips go to Rūta and Guest.")


def test_chips_move_and_end_where_the_engine_says():
    table = start().fill("count", 28).click("declare")
    table._send("pay", "")
    assert len(table.page.select(".cs-flying")) == 4 and len(table.page.select(".cs-paying")) == 2
    chips = [chip["alt"] for chip in table.wait().page.select(".cs-plate img") if chip["alt"]]
    assert chips == ["7 chips", "5 chips", "7 chips", "5 chips"]


def test_the_learner_keeps_seat_a_as_the_deal_passes():
    table = start().fill("count", 28).click("declare").click("deal")
    assert table.panel.game.view(0).hand == parse_cards("7H 7S 8D JH JD KS KC")
    assert GingTable().game.view(0) == table.panel.game.view(0)


def test_a_reload_brings_back_the_showdown_and_its_verdict():
    table = start().fill("count", 27).click("declare").wait()
    reloaded = Driver(GingTable())
    assert reloaded.tone == "wrong" and reloaded.status.endswith(table.status)
    assert reloaded.click("undo").fill("count", 28).click("declare").tone == "right"


def test_the_table_is_drawn_from_any_seat():
    table = Driver(GingTable(number=7, seat=2)).click("new")
    seen = {card for card in ging.PACK if card_image(card) in table.holder.html}
    assert seen == set(numbered_hands(7)[2])
    assert [name.text for name in table.page.select(".cs-plate strong")] == [
        "Guest",
        "Petras",
        "Eglė",
        "Jonas",
    ]
    assert [corner.text[0] for corner in table.page.select(".cs-corner")] == list("GPJE")
    assert table.fill("count", 29).click("declare").tone == "right"


def test_house_rules_are_played_and_kept():
    house = replace(ging.TRADITIONAL, eldest_sweeps_unclaimed=True)
    table = Driver(GingTable(house, 7)).click("new").fill("count", 28).click("declare")
    assert "by this house rule the eldest, Guest, sweeps" in table.text
    reloaded = Driver(GingTable())
    assert reloaded.panel.game.game == table.panel.game.game
    assert "Traditional rules, with house rules" in reloaded.page.select_one(".cs-tags").text


def test_the_last_round_accounts_for_every_chip():
    table = start().click("finish")
    before, after = table.panel.game.games[-2:]
    assert after.deals_played == 8 and (3, 12) in zip(before.chips, after.chips, strict=True)
    badges = [int(badge.text.replace("−", "-")) for badge in table.page.select(".cs-gain")]
    assert badges == [end - held for held, end in zip(before.chips, after.chips, strict=True)]
    assert "sweep takes eight chips, and the new stakes of two leave Rūta with none" in table.text
    assert 9 in badges and "layout shared out: two chips each" in table.text


def test_earlier_games_are_told_apart_and_thrown_in_deals_do_not_count():
    table = start().click("finish").click("again").click("shelf")
    assert "from deal number 7 · Basic rules · 8 rounds · Chips in hand: Guest" in table.text
    deals = tuple(numbered_deal(number, avinas.BASIC) for number in (1, 2))
    assert all(deal.phase is avinas.Phase.THROWN_IN for deal in deals)
    text = avinas.record.dumps(avinas.record.Record(avinas.BASIC, deals, 1))
    assert "0 deals scored" in summary(type(AvinasTable().panel).facts, EarlierGame(0, text), ())


@pytest.mark.parametrize(
    ("count", "claim", "told"),
    [
        (37, Combination.GING, []),
        (None, Combination.GING, []),
        (37, None, ["You overlooked “Ging”"]),
        (17, Combination.GING, ["You have 17 in clubs, but you overlooked 37 in hearts"]),
        (30, Combination.FLUSH, ["Your count is 37", "You do not hold “Flush”", "You overlooked"]),
    ],
)
def test_what_was_overlooked(count, claim, told):
    slips = overlooked(parse_cards("KH QH 10H 7H 8C 9C 7S"), count, claim)
    assert all(slip.startswith(start) for slip, start in zip(slips, told, strict=True))


def test_playing_out_the_rest_ends_the_game_and_can_be_saved():
    table = start().click("finish").click("save")
    game = table.panel.game.game
    assert game.is_over and sum(game.chips) == 32 and "win" in table.status
    banner = table.page.select_one(".cs-banner span").text
    assert table.status.endswith(banner) and f"with {max(game.chips)} chips" in banner
    table.click("again").upload("upload", dict(table.downloads))
    assert table.panel.game.game == game and not table.values("finish")


@pytest.mark.parametrize("chips", ["2", "", "eight", "1e3", "100"])
def test_chips_are_checked(chips):
    table = Driver(GingTable()).fill("chips", chips).click("new")
    assert table.status == "“Chips each” needs a whole number from 3 to 99."


@pytest.mark.parametrize(
    ("chips", "told"),
    [(3, "too few chips to stake again"), (4, "layout shared out"), (8, "stake two again")],
)
def test_a_sweep_is_staked_again_only_if_the_game_goes_on(chips, told):
    sweeps = (n for n in range(1, 99) if ging.settle(numbered_hands(n)).sweeper is not None)
    table = Driver(GingTable(ging.TRADITIONAL, next(sweeps))).fill("chips", chips)
    table.click("new").fill("count", 0).click("declare")
    why = table.page.select_one("[data-key=scoring]").text
    assert told in why and ("stake two again" in why) == (chips == 8)
