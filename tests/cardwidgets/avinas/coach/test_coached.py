import pkgutil
from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from cardwidgets.avinas.coach.review import decision_places, own_worth
from cardwidgets.avinas.coach.wording.ideas import tell_missed
from cardwidgets.avinas.coach.wording.verdicts import tell_judgement
from cardwidgets.avinas.table.match import Stage
from cardwidgets.avinas.table.move_text import read_move
from cardwidgets.language import card_label
from cardwidgets.panel import host
from cardwidgets.progress import journal
from cardwidgets.views.coach import CoachedReplay, CoachedTable, Puzzles
from rules import parse_cards
from rules.avinas import BASIC, TRADITIONAL, coach, record
from rules.avinas.actions import Play, positions
from rules.avinas.coach import Explanation, Idea, Verdict
from rules.avinas.coach.arena import play_deal
from tests.driver import Driver
from tests.seats import assert_no_secret_in

TEN, QUEEN = parse_cards("10♦ Q♣")


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    monkeypatch.setattr(coach.judging, "SAMPLES", 20)
    monkeypatch.setattr(coach.expert, "HINT_SAMPLES", 5)


def played(number, ruleset=BASIC, **options):
    """South plays at random, and so makes mistakes."""
    players = [coach.RandomPlayer(), *[coach.RuleOfThumb()] * 3]
    return play_deal(record.numbered_deal(number, ruleset), players, Random(number), **options)


def text_of(deal):
    return record.dumps(record.Record(deal.ruleset, (deal,), 1))


def at_table(deal):
    return Driver(CoachedTable()).fill("record", text_of(deal)).click("load")


def open_choices(deal):
    return [each for each in positions(deal) if each.turn == 0 and len(each.legal_cards()) > 1]


def test_a_hint_gives_the_idea_and_then_the_card():
    deal = open_choices(played(4))[-1]
    table = at_table(deal).click("hint")
    assert not table.page.select(".cs-mark-note")
    (marked,) = table.click("hint").page.select(".cs-mark-note")
    (card,) = parse_cards(marked["data-value"])
    assert card in deal.legal_cards() and card_label(card) in table.status
    assert not table.click("card", card).page.select(".cs-fan .cs-mark-note")


def test_a_reload_brings_back_a_hint_until_the_card_is_played():
    deal = open_choices(played(4))[-1]
    table = at_table(deal).wait()
    for _hint in range(2):
        told, marked = table.click("hint").status, table.page.select(".cs-mark-note")
        table = Driver(CoachedTable()).wait()
        assert (table.status, table.page.select(".cs-mark-note")) == (told, marked)
    table.click("card", deal.legal_cards()[0])
    assert not table.panel.draft()


@pytest.mark.parametrize("kind", [CoachedTable, CoachedReplay])
def test_a_reload_leaves_a_review_open_at_its_decision(kind):
    panel = Driver(kind()).fill("record", text_of(played(13))).click("load").click("review")
    told = panel.click("decision", panel.values("decision")[-1]).status
    panel = Driver(kind()).wait()
    assert panel.status == told
    panel.click("leave")
    assert not Driver(kind()).wait().values("leave")


def test_a_hint_does_not_depend_on_the_hidden_cards():
    deal = open_choices(played(4))[1]
    hints = set()
    for seed in range(3):
        table = at_table(deal.view(0).sample(Random(seed)))
        hints.add((table.click("hint").status, table.click("hint").status))
    assert len(hints) == 1


def test_a_hint_says_whether_to_stop():
    dealt = record.numbered_deal(544, TRADITIONAL)
    deal = play_deal(dealt, [coach.RuleOfThumb()] * 4, Random(0), stops=False)
    moments = [each for each in positions(deal) if each.may_stop(0)]
    won = next(each for each in moments if each.points[0] > 60)
    short = next(each for each in moments if 30 < each.points[0] < 61)
    assert "would stop" in at_table(won).wait().click("hint").click("hint").status
    assert "would play on" in at_table(short).wait().click("hint").click("hint").status


def test_experts_and_hints_show_progress_and_no_hidden_card(monkeypatch):
    monkeypatch.setattr(host, "REDRAW_SECONDS", 0)
    start = next(each for each in positions(played(4)) if len(each.tricks) == 5)
    table = at_table(start).fill("level", "expert").fill("aloud", "on").fill("pace", "step")
    chair, waits = table.panel.game, []

    def watch(panel):
        assert_no_secret_in(panel.html, chair.match.deal, 0)
        waits.append("<progress" in panel.html)

    monkeypatch.setattr(table.panel.host, "show", watch)
    while chair.stage is not Stage.OVER:
        assert not table.values("review")
        if table.values("lead"):
            table.click("lead")
        elif chair.stage is Stage.OWN_TURN:
            table.click("hint").click("card", chair.match.deal.legal_cards()[0])
        else:
            table.click("step")
    assert any(waits) and not waits[-1]
    assert all(isinstance(m.reason, Idea) for m in chair.match.live.moves[20:] if m.seat)


def test_review_opens_at_a_mistake_shows_the_line_and_allows_a_retry():
    deal = played(13)
    table = at_table(deal).click("review")
    board = table.panel.coach.board
    fault = board.judgement
    assert fault.verdict is Verdict.MISTAKE and table.tone == "wrong"
    assert card_label(fault.best.choice.card) in table.status
    assert len(table.values("decision")) == len(board.review.judgements) < 8
    values, _target = own_worth(board.review, deal)
    assert len(values) == 33 and values[-1] == deal.points[0]
    assert ", ".join(map(str, values)) in table.page.select_one(".cs-plot svg")["aria-label"]

    table.click("line", "better")
    while "1" in table.values("along"):
        table.click("along", 1)
    assert f"ends with {fault.proof.better.end.points[0]} card" in table.status

    table.click("line", "").click("retry")
    assert not table.page.select(".cs-open, .cs-lines")
    table.click("card", fault.best.choice.card)
    assert table.tone != "wrong" and not board.judgement.is_fault

    table.click("leave")._send("retry", "")
    assert table.values("deal") and table.panel.game.match.deal == deal


@pytest.mark.slow
def test_the_learner_is_judged_for_their_own_stop_and_not_for_the_partners():
    deal = play_deal(record.numbered_deal(544, TRADITIONAL), [coach.RuleOfThumb()] * 4, Random(0))
    table = at_table(positions(deal)[-2]).wait()
    assert ": stop" in table.click("stop").wait().click("review").text
    assert ": stop" in Driver(CoachedTable()).click("review").text
    assert ": stop" not in Driver(CoachedReplay(text_of(deal))).click("review").text

    # In a game kept by the first release, the partner may have stopped.
    match = table.panel.game.match
    match.live.moves[-1] = match.live.moves[-1]._replace(seat=2)
    journal().remember("tables.avinas.notes", match.notes)
    assert ": stop" not in Driver(CoachedTable()).click("review").text

    # Nor does a loaded record say whose stop it was, before a reload or after.
    assert ": stop" not in at_table(deal).click("review").text
    assert ": stop" not in Driver(CoachedTable()).wait().text


def test_review_waits_until_the_learner_has_counted():
    table = Driver(CoachedTable()).fill("count", "on")
    table.fill("record", text_of(played(4))).click("load")
    assert not table.values("review") and table.click("score").values("review")


def test_the_replay_reviews_any_seat_of_a_part_played_deal_with_calls():
    whole = next(
        deal for n in range(1, 30) if (deal := played(n, TRADITIONAL)).bids and deal.tricks
    )
    page = Driver(CoachedReplay(text_of(positions(whole)[5])))
    page.fill("seat", whole.declarer).click("review")
    assert page.panel.coach.board.seat == whole.declarer and "Before play: bid" in page.text
    page.click("decision", 0).click("retry").click("bid", "")
    assert "pass" in page.status
    assert page.click("leave").values("move")


def test_calls_and_stops_have_their_places_on_the_chart():
    deal = record.numbered_deal(544, TRADITIONAL)
    moves = ["pass", "5", "pass", "pass", "♣", "Q♣", "K♣", "J♥", "J♦"]
    deal = reduce(type(deal).act, map(read_move, moves), deal).stop()
    review = coach.review(deal, deal.declarer, samples=20)
    kinds = [type(each.chosen).__name__ for each in review.judgements]
    assert list(zip(kinds, decision_places(review), strict=True)) == [
        ("Bid", -2),
        ("Play", 1),
        ("Stop", 4.5),
    ]


@pytest.mark.parametrize(
    ("slow", "page", "action"),
    [
        ("puzzles.coach.puzzle", lambda: Driver(Puzzles(1)).wait(), "next"),
    ],
)
def test_a_step_that_may_be_slow_is_announced_before_it_begins(monkeypatch, slow, page, action):
    page, name, shown = page(), f"cardwidgets.avinas.coach.{slow}", []
    work = pkgutil.resolve_name(name)

    def watched(*arguments):
        shown.append(page.holder.working and bool(page.page.progress))
        return work(*arguments)

    monkeypatch.setattr(host, "REDRAW_SECONDS", 1000)
    monkeypatch.setattr(name, watched)
    assert not page.click(action).page.progress and shown == [True]


def test_a_deal_with_no_choice_has_nothing_to_review():
    thrown_in = next(deal for n in range(1, 9) if not (deal := played(n)).tricks)
    page = Driver(CoachedReplay(text_of(thrown_in))).click("review")
    assert "nothing to judge" in page.status and page.click("leave").values("review")


def test_the_missed_idea_speaks_of_these_very_cards():
    assert tell_missed(Explanation(Idea.FEED_PARTNER, Play(TEN), 10)) == (
        "Your partner was sure to win this trick: 10♦ would have added 10 more points."
    )


def test_a_bad_knock_is_shown_line_by_line():
    deal = record.numbered_deal(145, TRADITIONAL).knock(True)
    page = Driver(CoachedReplay(text_of(deal))).click("review")
    knocked, quiet = (each.get_text(" ") for each in page.page.select(".cs-lines > div"))
    assert "South knocks." in knocked and "North–South take" in knocked
    assert "South does not knock." in quiet and "East–West take" in quiet
    page.click("line", "chosen")
    while "1" in page.values("along"):
        page.click("along", 1)
    assert "North–South take" in page.status


def test_a_card_that_no_idea_explains_is_explained_by_what_it_brings():
    fault = at_table(played(13)).click("review").panel.coach.board.judgement
    plain = replace(fault, best=Explanation(Idea.BEST_ON_AVERAGE, fault.best.choice))
    chances = (fault.prospect(each).chances for each in (fault.best.choice, fault.chosen))
    better, own = (round(10 * each[fault.difference]) for each in chances)
    assert better > own
    assert tell_judgement(plain).endswith(f"about {better} times in 10, against {own} with yours.")


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_the_coach_serves_the_tables_own_seat(seat):
    deal = played(4)
    late = [each for each in positions(deal) if each.turn == seat and each.legal_cards()[1:]][-1]
    table = Driver(CoachedTable(seat=seat)).fill("record", text_of(late)).click("load")
    (marked,) = table.click("hint").click("hint").page.select(".cs-mark-note")
    assert parse_cards(marked["data-value"])[0] in late.legal_cards()
    assert (
        table.fill("record", text_of(deal)).click("load").click("review").panel.coach.board.seat
        == seat
    )
