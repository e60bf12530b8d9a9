import pytest

from cardwidgets.language import speaking
from cardwidgets.views.tables import Referee
from cardwidgets.views.tables.referee_query import questions
from tests.driver import Driver

POSITIONS = {
    "legal | trump: ♠ | trick: 10♥ | hand: Q♥ 9♥ 7♣": "9♥",
    "winner | trump: ♠ | leader: West | trick: A♥ J♦ 7♠ Q♠": "East",
    "points | cards: A♥ Q♣ 7♣": "14",
    "score | points: 60": "North–South; Rams points: 2",
    "stopped | points: 61 | conceded: 0": "East–West; Pips: 3",
    "rams | points: 120 | sevens: 2 | knocks: 1 | tricks: 7": "North–South; Rams: 8",
    "loser | rules: traditional | pips: 10 3 | rams: 0 2 | side: North–South | penalty: 2": "East",
    "count | hand: KH QH 10H 7H 8C 9C 7S": "37",
    "combination | hand: KH QH 10H 7H 8C 9C 7S": "Ging",
    "payout | hands: 9S JH 9H 10D 7D KC JC / 10S 8S KH 10H KD 9D 10C / KS JS 7S 7H QD JD 8D"
    " / QS QH 8H QC 9C 8C 7C": "A: −1; B: −1; C: +1; D: +1",
}


def test_every_question_has_a_position_here():
    assert [line.split()[0] for line in POSITIONS] == list(questions())


@pytest.mark.parametrize(("line", "answer"), POSITIONS.items(), ids=list(questions()))
def test_a_line_is_answered_and_fills_the_form(line, answer):
    referee = Driver(Referee()).fill("line", line).click("line")
    assert answer in referee.status.splitlines()[0] and referee.tone == "info"
    with speaking("ru"):
        russian = Driver(Referee(line))
    for each in (referee, russian):
        ruling = each.status
        assert each.click("ask").status == ruling


def test_a_clicked_position():
    referee = Driver(Referee()).fill("trump", "♠").click("card", "10♥").click("card", "9♥")
    referee.click("target", "hand")
    for card in ("Q♥", "9♥", "8♥", "8♥"):
        referee.click("card", card)
    assert referee.panel.query.texts["trick"] == "10♥"
    assert referee.click("ask").status.startswith("Answer: 9♥.")
    assert referee.click("clear").click("ask").status == "Fill in “The hand”."


@pytest.mark.parametrize("question", questions())
def test_the_form_and_its_complaints_use_the_words_of_the_course(question):
    referee = Driver(Referee()).fill("question", question).click("ask")
    assert referee.page.select_one("[name=rules] option").text.endswith(" rules")
    names = [label.span.text for label in referee.page.select("label")]
    assert referee.tone == "wrong" and any(f"“{name}”" in referee.status for name in names)


@pytest.mark.parametrize("hand", ["10♥ 9♥", "Q", "<b>", ""])
def test_an_impossible_position_gets_no_ruling(hand):
    referee = Driver(Referee(next(iter(POSITIONS)))).fill("hand", hand).click("ask")
    assert referee.tone == "wrong" and not referee.page.select(".cs-compass")
