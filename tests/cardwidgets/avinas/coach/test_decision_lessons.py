"""In the lessons on keeping a trump, taking a trick and defending, the coach backs each answer."""

import pytest

from cardwidgets.views import coach as widgets
from rules.avinas import Play, coach
from rules.avinas.coach import Idea
from rules.notation import parse_card
from tests.driver import Driver
from tests.lessons.course import cells, read, source

LESSONS = ("66-strategy-keeping-trumps", "67-strategy-taking-tricks", "68-strategy-defending")
# The card that the advice leads to, and the coach's idea for it.
ADVICE = {
    "strategy-keep-lost": ("J♠", Idea.KEEP_MASTER),
    "strategy-keep-partner": ("J♠", Idea.LEAVE_TO_PARTNER),
    "strategy-keep-top": ("K♦", Idea.KEEP_MASTER),
    "strategy-keep-plain": ("9♣", Idea.LEAVE_TO_PARTNER),
    "strategy-take-rich": ("Q♣", Idea.TAKE_TRICK),
    "strategy-take-poor": ("J♣", Idea.KEEP_MASTER),
    "strategy-take-cheaply": ("Q♠", Idea.WIN_CHEAPLY),
    "strategy-take-with-points": ("A♣", Idea.WIN_WITH_POINTS),
    "strategy-defend-starve": ("8♦", Idea.STARVE_OPPONENTS),
    "strategy-defend-guard": ("Q♠", Idea.TAKE_TRICK),
    "strategy-defend-first-points": ("Q♥", Idea.TAKE_TRICK),
    "strategy-defend-sixty": ("A♠", Idea.WIN_WITH_POINTS),
}
SOURCES = [source(cell) for name in LESSONS for cell in cells(read(name), "code")]
CALLS = {text.split('"')[1]: text for text in SOURCES if text.startswith("Dilemma(")}


def test_every_decision_is_checked_here():
    assert list(CALLS) == list(ADVICE)


@pytest.mark.parametrize("exercise", ADVICE)
def test_every_card_but_the_advised_one_is_a_clear_fault(exercise):
    card, idea = ADVICE[exercise]
    page = Driver(eval(CALLS[exercise], vars(widgets)))
    deal, advised = page.panel.board.deal, Play(parse_card(card))
    others = [Play(each) for each in deal.legal_cards() if each != advised.card]
    judged = [coach.finish(coach.judge_steps(deal, 0, other)) for other in others]
    assert all(each.is_fault and each.best.choice == advised for each in judged)
    assert idea in {each.best.idea for each in judged}
    assert page.click("card", card).tone == "right"
    assert deal.declarer % 2 == 1 or "defend" not in exercise
