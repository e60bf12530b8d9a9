import pytest

from cardwidgets.language import speaking
from cardwidgets.play.disputes import questions
from cardwidgets.views.tables import Referee
from tests.driver import Driver

POSITIONS = {
    "legal | trump: ♠ | trick: 10♥ | hand: Q♥ 9♥ 7♣": "9♥",
    "winner | trump: ♠ | leader: West | trick: A♥ J♦ 7♠ Q♠": "East",
    "points | cards: A♥ Q♣ 7♣": "14",
    "score | points: 60": "North–South take 2 penalty points",
    "stopped | points: 61 | conceded: 0": "East–West take 3 pips",
    "rams | points: 120 | sevens: 2 | knocks: 1 | tricks: 7": "North–South take 8 rams",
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
    assert referee.panel.dispute.texts["trick"] == "10♥"
    assert referee.click("ask").status.startswith("Answer: 9♥.")
    assert referee.click("clear").click("ask").status == "Fill in “The hand”."


@pytest.mark.parametrize("question", questions())
def test_the_form_and_its_complaints_use_the_words_of_the_course(question):
    referee = Driver(Referee()).fill("question", question).click("ask")
    assert "Traditional rules" in referee.text
    names = [label.span.text for label in referee.page.select("label")]
    assert referee.tone == "wrong" and any(f"“{name}”" in referee.status for name in names)


@pytest.mark.parametrize("hand", ["10♥ 9♥", "Q", "<b>", ""])
def test_an_impossible_position_gets_no_ruling(hand):
    referee = Driver(Referee(next(iter(POSITIONS)))).fill("hand", hand).click("ask")
    assert referee.tone == "wrong" and not referee.page.select(".cs-compass")


def ask(question, **fields):
    referee = Driver(Referee()).fill("question", question)
    for name, value in fields.items():
        referee.fill(name, value)
    return referee.click("ask")


@pytest.mark.parametrize("question", ["stopped", "rams"])
def test_a_question_of_the_traditional_rules_leaves_the_chosen_rules_alone(question):
    assert "(Traditional rules)" in ask(question, points=61 - 21).status
    lead = {"trump": "♠", "hand": "Q♥ 9♥ 7♣"}
    assert ask("legal", **lead).status.startswith("Answer: Q♥. (Basic rules)")
    ask("legal", rules="traditional").fill("question", question)
    assert ask("legal", **lead).status.startswith("Answer: Q♥ 9♥ 7♣. (Traditional rules)")


@pytest.mark.parametrize(
    ("question", "fields", "told"),
    [
        ("rams", {"sevens": 2, "knocks": 1}, "Answer: North–South take 8 rams."),
        ("rams", {"knocks": 2, "all_tricks": "on"}, "Answer: East–West take 4 rams."),
        ("stopped", {"points": 30}, "Answer: North–South take 4 pips."),
        ("stopped", {"points": 61}, "The declarers have won, so the penalty depends"),
        ("loser", {"pips0": 12, "pips1": 5}, "Answer: North–South lose the match."),
        ("loser", {"pips0": 11, "pips1": 5}, "Answer: The match goes on."),
        ("loser", {"rules": "traditional", "pips0": 13, "pips1": 5, "rams1": 2}, "Answer: East"),
        ("loser", {"rules": "traditional", "pips0": 13, "pips1": 0, "rams1": 2}, "Answer: North"),
        ("loser", {"pips0": 12, "pips1": 12}, "The match ends when one side reaches 12"),
        ("loser", {"pips0": "x"}, "“Penalty points: North–South” needs a whole number"),
        ("winner", {"trick": "A♥ K♥"}, "“The trick, lead first” needs 4 cards, not 2."),
        ("legal", {"hand": "♥ A K 10 9 8 7; Q♣ Q♠ Q♦"}, "“The hand” can have at most 8"),
        ("legal", {"hand": "Q♣", "face_down": "yes"}, "Fill in “The trick, lead first”."),
        ("legal", {"hand": "Q"}, "The hand: “Q” needs a suit."),
        ("payout", {"hand0": "7♣"}, "“Hand A, the eldest” needs 7 cards, not 1."),
    ],
)
def test_only_what_matters_is_asked_for_and_in_the_words_of_the_form(question, fields, told):
    assert ask(question, **fields).status.startswith(told)


def test_cards_clicked_before_any_reply_are_all_kept():
    referee = Driver(Referee()).fill("question", "points")
    made_on = {"state": referee.state, "frame": referee.holder.frame, "fields": {}}
    for card in ("A♥", "K♥", "Q♥"):
        referee.deliver({"action": "card", "value": card, **made_on})
    assert referee.click("ask").status.startswith("Answer: 18.")


@pytest.mark.parametrize("line", [*POSITIONS, "partner | seat: West"])
def test_a_reload_brings_back_the_position_and_its_ruling(line):
    referee = Driver(Referee()).fill("line", line).click("line")
    assert Driver(Referee()).text == referee.text
