"""Shared tables: in a room, at one device, and for a class."""

import json
from fractions import Fraction
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from cardwidgets.avinas.table.shared import north_south_share
from cardwidgets.language import card_name
from cardwidgets.play.friends import PAGE, room_tables
from cardwidgets.play.friends import game as shared_game
from cardwidgets.play.friends import table as shared_table
from cardwidgets.play.friends.room_tables import RoomTables
from cardwidgets.views.friends import ClassTables, FriendsAvinas, FriendsGing
from cardwidgets.views.progress import OpenTables
from rules import avinas, ging
from rules.avinas import Penalty, record
from tests.driver import Driver
from tests.rooms import Tab, open_room, settle
from tests.seats import assert_no_secret_in, move

NAMES = ("Ann", "<b>Bob", "Cy", "Di")
SAMPLE = Path(__file__).parents[3] / "samples" / "shared-tables-v1.json"
BID_FOR = 544


@pytest.fixture
def room(tmp_path):
    return open_room(tmp_path)


@pytest.fixture(autouse=True)
def numbers(monkeypatch):
    """The next table gets `numbers.next`."""
    numbers = SimpleNamespace(next=2**100)
    monkeypatch.setattr(
        shared_game, "secrets", SimpleNamespace(randbits=lambda _bits: numbers.next)
    )
    return numbers


def visit(room, name, kind=FriendsAvinas):
    page = Tab(room, name, page=PAGE).open(kind)
    room.redraw()
    return page


def gather(room, seats, kind=FriendsAvinas, rules="basic"):
    pages = {seat: visit(room, NAMES[seat], kind) for seat in seats}
    pages[0].fill("rules", rules).click("new")
    for seat in seats[1:]:
        pages[seat].click("sit", f"1:{seat}")
    return pages[0].click("start").panel.table, pages


def test_the_start_page_shows_a_table_while_it_waits_for_players(room):
    start = Tab(room, "Di", page="00-start").open(OpenTables)
    assert not start.page.a
    opener = visit(room, "<b>Bob").click("new")
    assert "Avinas: <b>Bob" in start.text and start.page.a["href"] == f"{PAGE}.ipynb"
    opener.click("start")
    assert not start.page.a


def test_a_waiting_table_is_not_hidden_behind_either_games_form(room):
    assert visit(room, "Ann").page.select_one("details[data-key=new][open] [data-action=new]")
    visit(room, "Bob", FriendsGing).click("new")
    for kind in (FriendsAvinas, FriendsGing):
        assert visit(room, "Cy", kind).page.select_one("details[data-key=new]:not([open])")


def test_whoever_waits_at_a_table_has_a_link_for_a_friend(room):
    tab = Tab(room, "Ann", page=PAGE)
    tab.address = "http://room.test/en/00-start.html"
    page = tab.open(FriendsAvinas).click("new").page
    assert page.select_one("[name=link]")["value"] == f"http://room.test/en/{PAGE}.html"


def advance(room, table, pages):
    """One move, by a bot or a person. A lead is face down if it may be."""
    if room.jobs:
        list(room.jobs.pop(0)[1])
        room.redraw()
        return
    page = pages[table.game.to_move[0]]
    if page.values("lead"):
        page.click("lead", "valuable")
    elif len(page.values("bid")) > 1:
        page.click("bid", page.values("bid")[1])
    elif page.values("trump"):
        page.click("trump", table.game.match.deal.legal_trumps()[0])
    elif action := next(filter(page.values, ("step", "knock", "bid")), None):
        page.click(action)
    else:
        page.click("card", table.game.match.deal.legal_cards()[0])


def until(room, table, pages, done):
    while not done():
        advance(room, table, pages)


def assert_public(html, deal):
    for seat in range(4):
        assert_no_secret_in(html, deal, seat)


@pytest.mark.parametrize(
    ("rules", "number", "seats"),
    [("basic", 2**100, (0, 1, 2, 3)), ("traditional", BID_FOR, (0, 1, 2)), ("basic", 1, (0, 3))],
)
def test_no_hidden_card_reaches_another_page(room, numbers, rules, number, seats):
    numbers.next = number
    table, pages = gather(room, seats, rules=rules)
    watcher = visit(room, "Eve").click("watch")
    while not table.game.between_deals:
        deal = table.game.match.deal
        for seat, page in pages.items():
            assert_no_secret_in(page.holder.html, deal, seat)
            assert all(card_name(card) in page.holder.html for card in deal.hands[seat])
            assert "Deal no." not in page.holder.html and str(2**100)[:20] not in page.holder.html
            assert 'data-action="review"' not in page.holder.html
        assert_public(watcher.holder.html, deal)
        advance(room, table, pages)
    assert "The declarers" in watcher.text and "You " not in watcher.text
    assert not any(map(watcher.values, ("deal", "save", "hint", "review", "undo")))
    for seat, page in pages.items():
        lost = table.game.match.deal.penalty.side == seat % 2
        assert page.page.select_one(".cs-banner").text.startswith("You lose" if lost else "You win")
    ended = table.game.match.live.deals
    for page in pages.values():
        assert table.game.match.live.deals == ended and page.values("review")
        page.click("deal")
    ((_name, saved),) = pages[0].click("save").downloads
    assert record.loads(saved).number is None
    assert all(deal.turn is None for deal in record.loads(saved).deals)
    assert table.game.match.deal.turn is not None
    assert str(table.options.number).encode() not in saved or number < 1000
    assert b"friends" not in room.learner_journal(pages[0].panel.progress.id).export()


def test_a_face_down_lead_is_hidden_from_the_watcher(room, numbers):
    numbers.next = 1
    table, pages = gather(room, (0, 1, 2, 3))
    watcher = visit(room, "Eve").click("watch")
    until(room, table, pages, lambda: table.game.match.deal.trick.face_down)
    assert "leads face down" in watcher.status
    assert_public(watcher.holder.html, table.game.match.deal)


def test_a_refusal_and_a_review_are_one_persons(room):
    table, pages = gather(room, (0, 1))
    hand = lambda: table.game.match.deal.hands[0]  # noqa: E731
    forbidden = lambda: set(hand()) - set(table.game.match.deal.legal_cards())  # noqa: E731
    until(room, table, pages, lambda: table.game.to_move == (0,) and forbidden())
    deal = table.game.match.deal
    assert "Ann is to play." in pages[1].status and not pages[1].values("card")
    pages[1].deliver({"action": "card", "value": str(deal.legal_cards()[0])})
    assert table.game.match.deal is deal
    other = pages[1].holder.html
    assert pages[0].click("card", min(map(str, forbidden()))).tone == "wrong"
    assert pages[1].holder.html == other and "<b>Bob" in pages[0].text
    until(room, table, pages, lambda: table.game.between_deals)
    assert "Review for <b>Bob" in pages[1].click("review").text
    assert "Waiting for: <b>Bob" in pages[0].click("deal").text
    assert "Review for <b>Bob" in pages[1].text


def test_undo_needs_everybodys_consent(room):
    table, pages = gather(room, (0, 1, 2))
    until(room, table, pages, lambda: table.game.can_undo(0))
    deal = table.game.match.deal
    pages[0].click("undo")
    settle(room)
    pages[1].click("consent", "yes")
    assert table.game.match.deal == deal and "Ann asks" in pages[2].text
    pages[2].click("consent", "")
    assert not pages[0].values("undo") and "want the move to stand" in pages[0].text
    until(room, table, pages, lambda: table.may_ask(0))
    pages[0].click("undo")
    for seat in (1, 2):
        pages[seat].click("consent", "yes")
    assert table.game.to_move == (0,) and "Ann: the last move is taken back" in pages[2].status


def test_a_bot_stands_in_and_the_seat_is_kept(room):
    table, pages = gather(room, (0, 1))
    until(room, table, pages, lambda: table.game.to_move == (1,))
    assert not pages[0].values("replace")
    pages[1].panel.host.close()
    pages[0].click("replace", 1)
    assert len(room.jobs) == 1
    settle(room)
    assert table.game.to_move == (0,) and "1:1" not in visit(room, "Eve").values("sit")
    assert "Bot Jonas and Bot Petras" in pages[0].text
    back = visit(room, NAMES[1]).click("quit")
    assert back.values("sit") == ["1:1"]
    back.deliver({"action": "sit", "value": "1:2"})
    assert "you keep that seat" in back.status
    assert back.click("sit").panel.viewer == 1 and table.people == {0, 1}
    assert "Bob and Bot Petras" in pages[0].wait().text


def test_a_silent_person_may_be_replaced_after_a_while(room, monkeypatch):
    table, pages = gather(room, (0, 1))
    until(room, table, pages, lambda: table.game.to_move == (1,))
    monkeypatch.setattr(shared_table, "PATIENCE_SECONDS", 0)
    assert pages[0].wait().values("replace") == ["1"]


def test_every_move_is_stored_and_the_bots_go_on_after_a_restart(room, tmp_path):
    table, pages = gather(room, (0, 1))
    for _move in range(9):
        advance(room, table, pages)
        assert (
            open_room(tmp_path).shared(RoomTables).tables[1].game.match.record
            == table.game.match.record
        )
    until(room, table, pages, lambda: table.pause)
    again = open_room(tmp_path)
    page = visit(again, "Ann")
    settle(again)
    settle(room)
    assert page.panel.table.game.match.record == table.game.match.record and table.game.to_move


def test_the_stored_sample_opens():
    avinas, ging_ = (
        shared_table.SharedTable.from_json(each) for each in json.loads(SAMPLE.read_text())
    )
    assert (
        len(avinas.game.match.live.moves) == 3 and avinas.people == {0} and avinas.occupants[2].left
    )
    assert ging_.game.to_move == (2,) and ging_.game.live.view(0).declared.count == 20


def seated(table):
    return [type(each).__name__ for each in table.game.match.live.seats]


def test_a_table_keeps_its_opponents_and_partners_levels(room, tmp_path):
    page = visit(room, "Ann").fill("level", "forgetful").fill("partner", "club")
    page.click("new").click("start")
    table = open_room(tmp_path).shared(RoomTables).tables[1]
    assert seated(table) == ["NoneType", "Forgetful", "ClubPlayer", "Forgetful"]


@pytest.mark.parametrize(("version", "partner"), [(1, "RandomPlayer")])
def test_a_stored_table_goes_on_with_the_levels_that_it_names(version, partner):
    stored = json.loads(SAMPLE.with_name(f"shared-tables-v{version}.json").read_text())[0]
    stored["terms"]["level"] = "random"
    table = shared_table.SharedTable.from_json(stored)
    assert seated(table) == ["NoneType", "RandomPlayer", partner, "RandomPlayer"]


def test_tables_are_bounded(room, monkeypatch):
    monkeypatch.setattr(room_tables, "MOST_TABLES", 1)
    _party, pages = gather(room, (0,))
    eve = visit(room, "Eve")
    assert "tables are in use" in eve.click("new").status
    pages[0].click("quit")
    assert eve.click("new").panel.table and len(room.shared(RoomTables).tables) == 1


def test_the_table_abandoned_longest_makes_way(room, monkeypatch):
    monkeypatch.setattr(room_tables, "MOST_TABLES", 3)
    ann, bob, cy = (visit(room, name).click("new").click("start") for name in NAMES[:3])
    bob.panel.host.close()
    cy.panel.host.close()
    eve = visit(room, "Eve")
    assert eve.values("watch") == ["1", "2", "3"]
    monkeypatch.setattr(shared_table, "PATIENCE_SECONDS", 0)
    assert visit(room, "Di").values("watch") == ["1"]
    eve.click("new")
    assert set(room.shared(RoomTables).tables.values()) == {x.panel.table for x in (ann, cy, eve)}


def test_a_seat_that_was_left_is_free_in_the_next_match(room):
    ann, bob = (visit(room, name, FriendsGing) for name in NAMES[:2])
    ann.fill("length", 1).click("new")
    bob.click("sit", "1:1")
    ann.click("start")
    bob.click("quit")
    eve = visit(room, "Eve", FriendsGing)
    assert "1:1" not in eve.values("sit")
    ann.fill("count", 20).click("declare").click("deal")
    assert bob.values("sit") == eve.values("sit") == ["1:1", "1:2", "1:3"]
    assert eve.click("sit", "1:1").panel.table.people == {0, 1}


@pytest.mark.parametrize("rules", ["basic", "traditional"])
def test_in_ging_all_declare_before_the_showdown(room, rules):
    table, pages = gather(room, (0, 1, 2), FriendsGing, rules)
    pages[None] = visit(room, "Eve", FriendsGing).click("watch")
    hands, state = [table.game.live.view(seat).hand for seat in range(4)], pages[2].state
    for seat in (0, 1, 2):
        for viewer, page in pages.items():
            for holder, hand in enumerate(hands):
                assert {card_name(card) in page.holder.html for card in hand} == {holder == viewer}
        assert pages[2].state == state
        pages[seat].fill("count", 99 if seat else ging.count(hands[0])).click("declare")
    assert all(card_name(card) in pages[None].holder.html for hand in hands for card in hand)
    assert "not 99" in pages[1].status and "not 99" not in pages[0].text
    for seat in (0, 1, 2):
        assert table.game.between_deals
        pages[seat].click("deal")
    assert table.game.to_move == (0, 1, 2)


def share(kind):
    page = Driver(kind())
    assert "two names" in page.fill("name-0", "Ann").click("share").status
    assert "same name" in page.fill("name-1", " ann").click("share").status
    return page.fill("name-1", "Bob").click("share")


def test_one_device_hides_the_cards_between_turns_and_after_a_reload():
    page = share(FriendsAvinas)
    for turn in count():
        table = page.wait().panel.table
        if table.game.between_deals:
            break
        assert_public(page.holder.html, table.game.match.deal)
        (seat,) = table.game.to_move
        page.click("lift", seat)
        assert_no_secret_in(page.holder.html, table.game.match.deal, seat)
        if turn == 3:
            page = Driver(FriendsAvinas())
            assert page.panel.table.game.match.deal == table.game.match.deal
            assert_public(page.holder.html, table.game.match.deal)
            page.click("lift", seat)
        while page.panel.viewer is not None:
            move(page)
    assert turn == 16 and page.click("lift", 1).values("review")
    assert_public(page.click("deal").holder.html, table.game.match.deal)
    assert "will not be kept" in page.click("quit").text
    assert page.click("quit", "yes").values("share") and Driver(FriendsAvinas()).values("share")


def test_ging_at_one_device():
    page = share(FriendsGing)
    hand = page.panel.game.live.view(0).hand
    page.click("lift", 0).fill("count", 98).click("declare")
    assert card_name(hand[0]) not in page.holder.html and "98" not in page.text
    assert page.click("undo").click("consent", "yes").panel.table.game.to_move == (0, 1)
    for seat in (0, 1):
        page.click("lift", seat).fill("count", 97 + seat).click("declare")
    assert "not 97" in page.text and "not 98" in page.text


def test_the_class_plays_the_same_deals(room):
    teacher = Tab(room).open(ClassTables)
    assert "No pupil" in teacher.click("seat").status
    pages = [visit(room, f"Pupil {n}") for n in range(5)]
    teacher.fill("deals", 1).click("seat")
    first, second = tables = room.shared(RoomTables).class_tables
    assert first.game.match.deal == second.game.match.deal and [len(t.people) for t in tables] == [
        3,
        2,
    ]
    late = visit(room, "Late")
    assert not late.values("sit") and not late.deliver({"action": "watch", "value": 1}).panel.table
    teacher.click("seat")
    for table in tables:
        seated = {p.panel.viewer: p for p in (*pages, late) if p.panel.table is table}
        until(room, table, seated, lambda: table.game.over)  # noqa: B023
    assert "%" in teacher.text and "{} : {}".format(*second.game.match.deal.points) in teacher.text
    assert "last deal agreed" in late.text and not any(map(late.values, ("deal", "undo", "hint")))
    assert teacher.click("end").click("end", "yes").values("seat") and late.values("new")
    teacher.fill("game", "ging").click("seat")
    visit(room, "Pupil 0", FriendsGing).fill("count", 99).click("declare")
    assert "Right declarations" in teacher.text
    assert not Tab(room, "Late").open(ClassTables).values("seat")


def test_pairs_are_compared_deal_by_deal():
    won, won_well, lost = (
        Mock(spec=avinas.Deal, penalty=Penalty(*p), points=points)
        for p, points in (((1, 1), (70, 50)), ((1, 2), (95, 25)), ((0, 2), (50, 70)))
    )
    assert north_south_share([won], [[]]) is None
    assert north_south_share([won, won], [[lost, won], [won_well]]) == Fraction(1, 2)
    assert north_south_share([won_well], [[won], [lost]]) == 1
