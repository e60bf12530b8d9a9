"""The pictures say what the rulebook says."""

import pytest
from bs4 import BeautifulSoup

from cardwidgets import show
from cardwidgets.course.reference_pages import reference
from cardwidgets.exercises import rules_of
from cardwidgets.wording.rulebook import rulebook


def page(picture):
    return BeautifulSoup(picture._repr_html_(), "html.parser")


def rows(picture):
    return [[cell.get_text() for cell in row] for row in page(picture).tbody("tr")]


def faces(part):
    return " ".join(card.get("data-key", "?") for card in part.select(".cs-card"))


def hands(picture):
    return [faces(row) for row in page(picture).select(".cs-row")]


def test_the_penalty_table():
    assert rows(show.penalty_table("traditional")) == [
        ["120", "0", "Defenders: 3 pips"],
        ["90–118", "2–30", "Defenders: 2 pips"],
        ["61–89", "31–59", "Defenders: 1 pip"],
        ["31–60", "60–89", "Declarers: 2 pips"],
        ["2–30", "90–118", "Declarers: 4 pips"],
        ["0", "120", "Declarers: 6 pips"],
    ]


def test_the_rams_table():
    row = [cell.replace("\u00a0", " ") for cell in rows(show.rams_table())[2]]
    assert row == ["3", "3 / 6", "6 / 12", "12 / 24"]


def test_the_orders():
    assert hands(show.trump_order("♦")) == ["Q♣ 7♦ Q♠ Q♥ Q♦ J♣ J♠", "J♥ J♦ A♦ 10♦ K♦ 9♦ 8♦"]
    assert hands(show.plain_order("♠", trump="♦")) == ["A♠ 10♠ K♠ 9♠ 8♠ 7♠"]
    assert hands(show.draw_order()) == ["K♠ Q♠ J♠ 10♠ 9♠ 8♠ 7♠"]


def test_the_dealers_side_shows_only_sevens():
    assert hands(show.dealing("East", "K♥ 9♣ 10♦ 7♣ A♠ 7♦ J♥ 8♠", "traditional")) == [
        "? ? ? K♥ ? ? ? A♠",
        "? ? ? ? ? ? ? 7♦",
        "? ? ? 10♦ ? ? ? J♥",
        "? ? ? 7♣ ? ? ? ?",
    ]


def test_a_trick_names_its_winner_unless_the_lead_is_hidden():
    seats = page(show.trick("A♣ 10♣ 8♥ K♣", "West", "♥")).select(".cs-seat")
    assert [faces(seat) for seat in seats if "takes the trick" in seat.text] == ["8♥"]
    hidden = page(show.trick("A♣ 10♣ 8♥ K♣", "West", "♥", face_down=True))
    assert "A♣" not in faces(hidden) and "takes" not in hidden.text


def test_a_face_down_lead_once_turned_up_is_seen_and_judged():
    turned = page(show.trick("A♠ 8♥ 10♠ K♠", "South", "♥", face_down=True, turned_up=True))
    assert "?" not in faces(turned)
    assert "led face down" in turned.text and "West takes the trick" in turned.text


def test_score_sheets_name_the_loser():
    assert rows(show.score_sheet(("East–West", 0), ("East–West", 0)))[-1][1:] == ["0", "12: lost"]
    endings = rows(show.match_endings(((12, 0), (0, 3)), ((12, 5), (0, 3))))
    assert [row[2] for row in endings] == [
        "North–South: they are cats",
        "East–West: they hold the rams",
    ]


def test_all_five_combinations_are_drawn_in_order():
    titles = [title.text for title in page(show.combinations())("b")]
    assert titles == ["1. Flush", "2. Four sevens", "3. Ging", "4. Gentlemen", "5. Bare shoulders"]


@pytest.mark.parametrize("rules", ["basic", "traditional"])
@pytest.mark.parametrize("game", ["avinas", "ging"])
def test_a_reference_states_its_own_rules_and_no_others(game, rules):
    text = BeautifulSoup(str(reference(game, rules)), "html.parser").get_text()
    stated = {rule for rule, words in rulebook().items() if words.statement in text}
    assert stated == {rule for rule in rules_of(rules) if rule.startswith(game)}
