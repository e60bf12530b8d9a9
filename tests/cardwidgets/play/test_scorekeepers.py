from dataclasses import replace
from pathlib import Path

import pytest

from cardwidgets.play.kept_games import KEPT, KeptGames
from cardwidgets.progress import journal
from cardwidgets.progress.learner_journal import LearnerJournal
from cardwidgets.views.tables import AvinasScorekeeper, GingScorekeeper
from rules import avinas, ging
from tests.driver import Driver
from tests.learners import make_default

SAMPLES = Path(__file__).parents[2] / "samples"
EXAMPLE = (
    "9S JH 9H 10D 7D KC JC",
    "10S 8S KH 10H KD 9D 10C",
    "KS JS 7S 7H QD JD 8D",
    "QS QH 8H QC 9C 8C 7C",
)


def enter(keeper, **fields):
    for name, value in fields.items():
        keeper.fill(name, value)
    keeper.click("enter").typed.clear()
    return keeper


def avinas_keeper(ruleset=avinas.BASIC):
    return Driver(AvinasScorekeeper(ruleset)).click("new")


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"taken": 60}, "North–South take 2 penalty points"),
        ({"taken": 90, "declarers": 1}, "North–South take 2 penalty points"),
        ({"cards": "AS 10S KS 7S"}, "lose with 25 card points"),
        ({"taken": 119}, "No deal gives those card points"),
        ({"taken": 30, "cards": "AS 7S 8S 9S"}, "The cards add up to 11, not 30"),
        ({"cards": "AS 10S KS"}, "A trick has four cards, and here are 3 cards"),
        ({"cards": "AS 10S KS 7S AH", "taken": 36}, "and here are 5 cards"),
        ({}, "needs a whole number from 0 to 120"),
    ],
)
def test_an_avinas_result_is_scored_with_its_reason(fields, told):
    assert told in enter(avinas_keeper(), **fields).status


def test_rams_cancel_and_decide_the_match():
    keeper = avinas_keeper(avinas.TRADITIONAL)
    assert "North–South take 16 rams" in enter(keeper, sevens=2, knocks=2).status
    enter(keeper, sevens=1, taken=61)
    assert (
        len(keeper.page.select(".cs-ram")) == 16 and len(keeper.page.select(".cs-cancelled")) == 1
    )
    enter(keeper, sevens=0, taken=50, conceded=20)
    for _deal in range(2):
        enter(keeper, sevens=0, declarers=1, taken=0)
    assert "East–West win the match" in keeper.status and not keeper.values("enter")
    assert Driver(AvinasScorekeeper()).click("undo").panel.game.match.pips == (2, 6)


def double_click(keeper, action):
    """The second click leaves the page before the reply to the first has reached it."""
    message = {"action": action, "fields": keeper._drawn() | keeper.typed, "state": keeper.state}
    for _click in range(2):
        keeper.deliver({**message, "frame": keeper.holder.frame})
    return keeper


def two_entries(kind):
    keeper = Driver(kind()).click("new")
    if kind is AvinasScorekeeper:
        return enter(enter(keeper, taken=60), taken=90)
    return enter(enter(keeper, best=0, second=1), best=2, second=1)


def test_a_double_click_scores_once_and_leaves_the_explanation():
    keeper = double_click(avinas_keeper().fill("taken", 60), "enter")
    assert len(keeper.panel.game.deals) == 1 and "take 2 penalty points" in keeper.status


@pytest.mark.parametrize("kind", [AvinasScorekeeper, GingScorekeeper])
def test_a_double_undo_strikes_out_one_entry_and_redo_outlives_a_reload(kind):
    keeper = two_entries(kind)
    both = keeper.panel.game.deals
    assert double_click(keeper, "undo").panel.game.deals == both[:1]
    assert keeper.click("undo").status == "Entry 1 is struck out. Redo brings it back."
    reloaded = double_click(Driver(kind()), "redo")
    assert reloaded.panel.game.deals == both[:1]
    assert reloaded.click("redo").panel.game.deals == both and not reloaded.values("redo")


def test_a_new_entry_ends_what_could_be_redone():
    keeper = enter(two_entries(AvinasScorekeeper).click("undo"), taken=0)
    assert keeper.panel.game.match.pips == (8, 0) and not keeper.values("redo")


@pytest.mark.parametrize("kind", [AvinasScorekeeper, GingScorekeeper])
def test_a_stale_tab_catches_up_and_says_so(kind):
    stale = two_entries(kind)
    Driver(kind()).click("undo").click("undo")
    assert "fallen behind" in stale.click("undo").status
    assert stale.panel.game == kind().game and not stale.panel.game.deals


def test_the_choices_of_a_half_filled_form_outlive_a_reload():
    avinas_keeper(avinas.TRADITIONAL).fill("sevens", 2).fill("knocks", 1)
    assert "take 8 rams" in enter(Driver(AvinasScorekeeper())).status
    Driver(GingScorekeeper()).click("new").click("mode", "hands")
    assert Driver(GingScorekeeper()).page.select("[name=hand3]")


def test_house_rules_are_scored_and_kept():
    house = replace(ging.BASIC, double_win=True)
    enter(Driver(GingScorekeeper(house)).click("new"), best=0, second=0)
    reloaded = Driver(GingScorekeeper())
    assert reloaded.panel.game.games[-1].chips == (9, 5, 5, 5)
    assert "Basic rules, with house rules: one player can hold both best suits" in reloaded.text
    assert reloaded.click("new").panel.game.start.ruleset == house

    enter(avinas_keeper(replace(avinas.BASIC, rams=True)), sevens=2, taken=61)
    assert AvinasScorekeeper().game.match.rams == (0, 2)


def test_earlier_scores_are_told_apart():
    keeper = two_entries(AvinasScorekeeper).fill("name0", "We").click("new")
    enter(keeper, taken=0).click("new").click("shelf")
    assert [line.text.split(" · ")[1:] for line in keeper.page.select(".cs-shelf span")] == [
        ["Basic rules", "1 deal scored", "Penalty points: We\u00a06, East–West\u00a00"],
        ["Basic rules", "2 deals scored", "Penalty points: North–South\u00a02, East–West\u00a02"],
    ]
    keeper.click("earlier", keeper.values("earlier")[1])
    assert enter(keeper, taken=60).panel.game.match.pips == (4, 2)
    assert len(keeper.click("new").click("shelf").values("earlier")) == 3


def test_names_stay_text():
    name = "<b>{side}</b>"
    keeper = enter(Driver(AvinasScorekeeper()).fill("name0", name).click("new"), taken=60)
    assert f"{name} take 2" in keeper.status and name not in keeper.holder.html


def test_ging_hands_are_settled_for_the_right_seats():
    keeper = Driver(GingScorekeeper()).fill("dealer", 0).click("new").click("mode", "hands")
    hands = {f"hand{player}": hand for player, hand in enumerate(EXAMPLE)}
    assert enter(keeper, **hands | {"hand1": "10S"}).status.startswith("C: There should be 7")
    assert "A with 34 in clubs, and second is D" in enter(keeper, **hands).status
    assert Driver(GingScorekeeper()).panel.game.games[-1].chips == (7, 5, 5, 7)
    assert keeper.click("undo").panel.game.games[-1].chips == (6, 6, 6, 6)


@pytest.mark.parametrize(
    ("ruleset", "fields", "chips"),
    [
        (ging.BASIC, {"best": 0, "second": 1, "sweeper": 2}, (5, 5, 11, 3)),
        (ging.BASIC, {"best": 0, "second": 0}, (6, 6, 6, 6)),
        (ging.BASIC, {"sweeper": 2}, (6, 6, 6, 6)),
        (ging.TRADITIONAL, {"best": 0, "second": 0}, (9, 5, 5, 5)),
        (ging.TRADITIONAL, {"sweeper": 2}, (4, 4, 12, 4)),
    ],
)
def test_a_ging_result(ruleset, fields, chips):
    keeper = enter(Driver(GingScorekeeper(ruleset)).click("new"), **fields)
    assert keeper.panel.game.games[-1].chips == chips
    assert (keeper.tone == "wrong") == (chips == (6, 6, 6, 6))
    assert ("stake two again" in keeper.status) == (max(chips) > 10)


def store_scores(version):
    for game in ("avinas", "ging"):
        sample = SAMPLES / f"entered-scores-v{version}.{game}.json"
        journal().remember(f"tables.{game}-score", sample.read_text("utf-8"))


def test_stored_scores_of_version_1_still_open():
    store_scores(1)
    earlier = (SAMPLES / "kept-games-v1.json").read_text("utf-8")
    journal().remember("tables.avinas-score.earlier", earlier)
    assert GingScorekeeper().game.games[-1].chips == (7, 7, 5, 5)
    keeper = Driver(AvinasScorekeeper())
    assert keeper.panel.game.match.pips == (2, 0)
    assert keeper.click("shelf").click("earlier").panel.game.match.pips == (0, 3)


def test_stored_scores_of_version_2_open():
    store_scores(2)
    tally = Driver(AvinasScorekeeper()).click("redo").panel.game
    assert tally.match.pips == (2, 3) and tally.ruleset.free_leads
    assert Driver(GingScorekeeper()).click("redo").panel.game.games[-1].chips == (8, 8, 4, 4)


@pytest.mark.parametrize("stored", ["{", "[]", '{"version": 1, "names": "ab", "deals": [3]}'])
def test_a_damaged_score_is_reported(stored):
    journal().remember("tables.avinas-score", stored)
    assert "cannot be opened" in Driver(AvinasScorekeeper()).status


def test_the_shelf_keeps_the_latest_games_of_its_own_learner():
    first, second = journal().learner.id, journal().add_learner("Second").id
    shelf = KeptGames(LearnerJournal(journal(), first), "test")
    make_default(journal(), second)
    for number in range(KEPT + 3):
        shelf.replace(f"game {number}.")
    assert KeptGames(LearnerJournal(journal(), second), "test").current is None
    kept = {game.text for game in KeptGames(LearnerJournal(journal(), first), "test").earlier}
    assert kept == {f"game {number}." for number in range(2, KEPT + 2)}
