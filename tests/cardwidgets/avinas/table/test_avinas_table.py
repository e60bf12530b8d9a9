from dataclasses import replace
from pathlib import Path

import pytest

from cardwidgets.avinas.coach.wording.reasons import simple_reason
from cardwidgets.avinas.table.levels import players
from cardwidgets.avinas.table.match import Stage, TableMatch
from cardwidgets.language import card_name, speaking
from cardwidgets.progress import journal
from cardwidgets.views.tables import AvinasTable
from rules import avinas
from rules.avinas import record
from rules.avinas.coach.simple import Reason
from rules.steps import finish
from tests.driver import Driver
from tests.seats import move

SAMPLES = Path(__file__).parents[3] / "samples"
SAMPLE = (SAMPLES / "avinas-record-v1.txt").read_text(encoding="utf-8")
NOTES = (SAMPLES / "avinas-notes-v1.json").read_text(encoding="utf-8")
FIRST_DEAL = SAMPLE[: SAMPLE.index("\ndeal 2")]


def start(number, ruleset=avinas.BASIC):
    return Driver(AvinasTable(ruleset, number)).click("new")


def load(text):
    return Driver(AvinasTable()).fill("record", text).click("load")


def until(marker):
    return load(SAMPLE[: SAMPLE.index(marker)])


def test_a_face_down_lead_shows_only_its_signal():
    table = until("trick 2").wait().click("step")
    assert table.status == "Rūta leads face down. The signal is “not valuable”."
    assert card_name(table.panel.game.match.deal.trick.cards[0]) not in table.holder.html


def test_thrown_in_deals_cost_no_click():
    number = next(
        n
        for n in range(1, 99)
        if not any(record.numbered_deal(n + k, avinas.BASIC).sevens for k in (0, 1))
    )
    table = start(number)
    assert "deals showed no seven and were thrown in" in table.status
    match = table.panel.game.match
    assert match.deal.phase is avinas.Phase.PLAYING
    assert f"Deal no. {number + match.thrown_in}" in table.text


def test_an_illegal_card_is_explained_and_changes_nothing():
    table = until("trick 1").click("card", "A♦")
    assert table.tone == "wrong" and "must be led with a trump" in table.status
    assert table.page.select_one(".cs-mark-wrong")["data-value"] == "A♦"
    assert not table.panel.game.match.deal.trick.cards


def test_bidding_picking_trumps_stopping_and_undoing_each():
    table = until("bids:")
    assert table.values("bid") == ["", *"123456"]
    table.click("bid", 6).wait().click("trump", "♥")
    assert table.tone == "wrong" and "You bid 6" in table.status
    table.click("trump", "♣").click("stop")
    assert "Guest and Rūta take 6 pips" in table.status
    for action in ("stop", "trump", "bid"):
        assert table.click("undo").values(action)
    assert not table.values("undo")


def test_the_hidden_trump_is_announced_with_the_first_lead():
    assert until("trick 1").click("card", "9♣").status == "Guest plays 9♣. Clubs are trumps."


def test_the_table_waits_when_the_learner_may_stop():
    assert until("trick 2").wait().values("stop")


def test_a_partner_leaves_the_stop_to_the_learner():
    table, chances = start(544, avinas.TRADITIONAL), 0
    while not table.values("deal"):
        chances += bool(table.values("stop")) and table.panel.game.view.points[0] > 60
        move(table)
    assert chances and not table.panel.game.view.stopped


def test_undo_reaches_into_the_deal_before():
    table = load(FIRST_DEAL).click("deal").click("undo")
    assert len(table.panel.game.match.record.deals) == 1 and table.values("stop")


def test_the_learner_leads_face_down_with_a_signal():
    # Turned half round, the sample has South on lead with no trump.
    turned = SAMPLE[: SAMPLE.index("trick 2")]
    for a, b in (("South", "North"), ("West", "East")):
        turned = turned.replace(a, "?").replace(b, a).replace("?", b)
    table = load(turned).wait().click("card", "10♠").click("rethink").click("card", "8♥")
    table.click("lead", "valuable")
    assert table.panel.game.match.deal.trick[2:4] == (True, True)


def test_the_last_trick_pauses_the_table():
    table = until("trick 2").wait().click("step").click("last")
    assert len(table.page.select(".cs-last img")) == 4 and not table.page.select("[data-after]")


def test_the_pace_is_the_learners_and_is_remembered():
    table = until("trick 2").wait().click("step").fill("pace", "slow")
    assert table.page.select_one("[data-after]")["data-after"] == "1600"
    table.fill("pace", "step")
    assert Driver(AvinasTable()).values("step")


def test_counting_comes_before_the_engines_score():
    journal().remember("tables.count", "on")
    table = load(FIRST_DEAL)
    taken = table.panel.game.match.deal.points[0]
    assert str(taken) not in table.text and "take 2 pips" not in table.text
    assert [pips.text for pips in table.page.select(".cs-pips strong")] == ["0", "0"]
    table.fill("points", 3).fill("side", 1).fill("penalty", 2).fill("unit", "pips")
    assert table.click("count").tone == "wrong" and f"hold {taken} card points" in table.status
    assert table.page.select(".cs-won img") and "take 2 pips" not in table.text
    table.fill("points", taken)
    assert table.click("count").tone == "right" and "Jonas and Petras take 2 pips" in table.status


def test_counting_a_deal_that_was_stopped_after_one_trick():
    journal().remember("tables.count", "on")
    table = load(SAMPLE[: SAMPLE.index("trick 2")] + "stop")
    assert table.status.endswith("The other side has 0 card points.")
    table.fill("points", 9).fill("side", 0).fill("penalty", 4).fill("unit", "pips")
    assert table.click("count").status == "Your tricks hold 5 card points (0 + 0 + 3 + 2), not 9."


def test_a_finished_deal_shows_the_score_of_the_match():
    table = load(FIRST_DEAL)
    assert table.status == "The record is loaded. Jonas and Petras take 2 pips."
    assert table.page.select_one(".cs-shares")["aria-label"] == "Card points: you 73, they 16"
    assert "Guest and Rūta, win with 73" in table.page.select_one("[data-key=scoring]").text
    lines = [line.text for line in table.page.select(".cs-banner > span")]
    assert lines == ["Pips: you\u00a00, they\u00a02", "Rams: you\u00a00, they\u00a00"]


def test_reloading_after_every_move_changes_neither_the_play_nor_the_reasons():
    def play(reloading):
        table = Driver(AvinasTable(avinas.TRADITIONAL, 544, seat=1)).click("new")
        while not table.values("deal"):
            before = table.panel.game.match.deal
            if move(table).panel.game.match.deal != before and reloading:
                table = Driver(AvinasTable(seat=1))
        return table

    steady = play(reloading=False)
    assert "stops the play. “We have won" in steady.status
    reloaded = play(reloading=True)
    assert reloaded.panel.game.match.deal == steady.panel.game.match.deal
    assert reloaded.page.select("[data-key=why] li") == steady.page.select("[data-key=why] li")


def test_stored_notes_of_version_1_still_give_reasons():
    journal().remember("tables.avinas.notes", NOTES)
    assert "Jonas plays 8♣. “" in load(FIRST_DEAL).text


@pytest.mark.parametrize(
    "notes", ["{", "[]", NOTES.replace("thumb", "?"), NOTES.replace('"deal": ', '"deal": 1')]
)
def test_notes_that_do_not_fit_cost_only_the_reasons(notes):
    journal().remember("tables.avinas.notes", notes)
    table = load(FIRST_DEAL)
    assert table.values("deal") and "Why they played" not in table.text


def test_a_new_page_resumes_and_a_new_match_keeps_the_old():
    saved = load(SAMPLE).panel.game.match.record
    table = Driver(AvinasTable())
    assert table.panel.game.match.record == saved
    assert "Earlier games" in table.click("new").status
    assert Driver(AvinasTable()).click("shelf").click("earlier").panel.game.match.record == saved


def test_two_tabs_lose_neither_match():
    first = until("trick 1")
    left = first.panel.game.match.record
    second = Driver(AvinasTable()).fill("number", 900).click("new")
    assert "fallen behind" in first.click("card", "9♣").status
    assert first.panel.game.match.record == second.panel.game.match.record
    assert first.click("shelf").click("earlier").panel.game.match.record == left


def test_a_saved_game_that_cannot_be_read_is_kept():
    newer = "Avinas record, version 2\n"
    journal().remember("tables.avinas", newer)
    table = Driver(AvinasTable())
    assert table.tone == "wrong"
    assert "version 1" in table.click("new").click("shelf").click("earlier").status


def test_saving_and_loading():
    table = Driver(AvinasTable()).upload("upload", {"a.txt": SAMPLE.encode("utf-16")}).click("save")
    assert table.downloads == [("avinas-243.txt", SAMPLE.encode())]
    before = table.panel.game.match.record
    table.upload("upload", {"a.txt": SAMPLE.replace("9C 8C QC", "9C KH QC").encode()})
    assert table.status.startswith("Line 13 breaks the rule “Following suit”.")
    assert "1 MB" in table.upload("upload", {"a.txt": b" " * 1_000_001}).status
    assert table.panel.game.match.record == Driver(AvinasTable()).panel.game.match.record == before


def test_a_record_with_no_number_plays_on_with_the_right_dealer():
    table = load(FIRST_DEAL.replace("number: 243", "")).click("deal")
    assert table.panel.game.match.deal.dealer == 0


@pytest.mark.parametrize("level", ["random", "beginner", "thumb"])
@pytest.mark.parametrize("ruleset", [avinas.BASIC, avinas.TRADITIONAL])
def test_a_match_reaches_its_end(ruleset, level):
    match = TableMatch(record.Record(ruleset, number=5), players([], level))
    while match.stage(0) is not Stage.OVER or match.live.match.loser is None:
        if match.stage(0) is Stage.OVER:
            match.next_deal()
        else:
            finish(match.step())
    table = load(record.dumps(match.record))
    assert "win the match" in table.status and not table.values("deal")
    assert table.click("again").panel.game.match.record.match == avinas.Match(ruleset)


def seated(table):
    return [type(each).__name__ for each in table.panel.game.match.live.seats]


def offered(table, name):
    return [each["value"] for each in table.page.select(f"[name={name}] option")]


def test_the_partner_has_a_level_of_its_own_which_a_reload_keeps():
    table = start(243).fill("level", "beginner")
    assert offered(table, "level") == ["beginner", "forgetful", "thumb", "club", "expert"]
    assert seated(table) == ["NoneType", "Beginner", "Beginner", "Beginner"]
    table.fill("partner", "club")
    for page in (table, Driver(AvinasTable())):
        assert seated(page) == ["NoneType", "Beginner", "ClubPlayer", "Beginner"]


def test_a_game_against_random_players_goes_on_against_them():
    start(243)
    journal().remember("tables.level", "random")
    table = Driver(AvinasTable()).fill("pace", "fast")
    assert seated(table)[1:] == ["RandomPlayer"] * 3 and "random" in offered(table, "level")


def test_the_stored_picture_ignores_progress():
    def stored():
        bundle = AvinasTable()._repr_mimebundle_()[0]
        return bundle["text/html"], bundle["text/plain"]

    fresh = stored()
    load(SAMPLE)
    assert stored() == fresh


def test_every_reason_has_words_in_both_languages():
    english = set(map(simple_reason, Reason))
    with speaking("ru"):
        assert len(english | set(map(simple_reason, Reason))) == 2 * len(Reason)


def counting_table():
    journal().remember("tables.count", "on")
    return load(FIRST_DEAL)


def sheet(table):
    return [pips.text for pips in table.page.select(".cs-pips strong")]


def test_a_counted_deal_stays_on_the_sheet_after_a_reload():
    table = counting_table()
    assert sheet(Driver(AvinasTable())) == ["0", "0"]
    table.fill("points", table.panel.game.view.points[0]).fill("side", 1).fill("penalty", 2)
    assert table.fill("unit", "pips").click("count").tone == "right"
    reloaded = Driver(AvinasTable())
    assert sheet(reloaded) == ["0", "2"] and not reloaded.values("count")
    assert reloaded.click("undo").click("stop").values("count")


def test_a_deal_whose_score_was_shown_is_not_asked_for_later():
    load(FIRST_DEAL).fill("count", "on")
    assert sheet(Driver(AvinasTable())) == ["0", "2"]


def test_stored_notes_of_version_2_say_who_has_counted():
    journal().remember("tables.avinas", FIRST_DEAL)
    journal().remember("tables.count", "on")
    notes = (SAMPLES / "avinas-notes-v2.json").read_text(encoding="utf-8")
    journal().remember("tables.avinas.notes", notes)
    table = Driver(AvinasTable())
    assert sheet(table) == ["0", "2"] and "Jonas plays 8♣. “" in table.text


def test_a_second_tab_does_not_take_a_counted_deal_off_the_sheet():
    first, second = counting_table(), Driver(AvinasTable())
    first.click("score")
    second.fill("pace", "slow")
    assert sheet(Driver(AvinasTable())) == ["0", "2"]


@pytest.mark.parametrize("action", ["undo", "deal"])
def test_a_click_that_comes_twice_counts_once(action):
    table = load(FIRST_DEAL)
    again = {"action": action, "state": table.state}
    once = table.click(action).panel.game.match.record
    assert table.deliver(again).panel.game.match.record == once


def test_undo_is_heard_though_a_bot_moved_meanwhile():
    table = until("trick 1").click("card", "9♣")
    undo = {"action": "undo", "state": table.state}
    assert len(move(table).panel.game.view.trick.cards) == 2
    assert not table.deliver(undo).panel.game.view.trick.cards


def test_house_rules_are_played_saved_and_resumed():
    house = replace(avinas.BASIC, free_leads=True)
    table = start(4, house)
    assert "with house rules: any lead from the third trick on" in table.text
    free = False
    while not table.values("deal"):
        player = table.panel.game
        view = player.view
        trumps = [card for card in view.hand if avinas.ranking(view.trump).is_trump(card)]
        leading = player.stage is Stage.OWN_TURN and not view.trick.cards
        if leading and len(view.tricks) >= 2 and 0 < len(trumps) < len(view.hand):
            plain = next(card for card in view.hand if card not in trumps)
            table = Driver(AvinasTable()).click("card", plain)
            assert table.panel.game.view.trick.cards == (plain,)
            free = True
        else:
            move(table)
    assert free
    ((_name, saved),) = table.click("save").downloads
    assert record.loads(saved) == table.panel.game.match.record
    resumed = Driver(AvinasTable())
    assert resumed.click("deal").panel.game.match.deal.ruleset == house
    assert resumed.click("new").panel.game.match.deal.ruleset == house
