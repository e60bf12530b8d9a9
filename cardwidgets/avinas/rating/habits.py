"""The habits that a fault is put under. A new one is one more row in `HABITS`."""

from collections.abc import Callable
from typing import NamedTuple

from cardwidgets.language import _
from cardwidgets.progress.people import DRAFT
from rules.avinas import Play, View, card_points, ranking
from rules.avinas.coach import Judgement
from rules.avinas.coach.outlook import Outlook
from rules.avinas.coach.weighing import Choice
from rules.cards import left_of, side_of

DRILLS_PAGE = "69-avinas-drills.ipynb"
DRILLED = f"{DRAFT}drill"
"""The key of a habit that was picked on another page, until the drills have opened on it."""


class _Slip:
    """How the card that was played differs from the better one, as its player could see."""

    def __init__(self, view: View, own: Play, better: Play) -> None:
        assert view.trick and view.trump and view.declarer is not None
        order, ahead, me = ranking(view.trump), Outlook(view).ahead, {view.seat}
        self.leads = not view.trick.cards
        self.defends = side_of(view.seat) != side_of(view.declarer)
        self.wrong_face = own.card == better.card or own.face_down > better.face_down
        self.spends_trump = order.is_trump(own.card) and order.beats(own.card, better.card)
        self.trump_is_better = order.is_trump(better.card)
        self.extra_points = card_points([own.card]) - card_points([better.card])
        self.partner_ahead = not self.leads and ahead() == {left_of(view.seat, 2)}
        self.takes, self.should_take = ahead(own.card) == me, ahead(better.card) == me


class Habit(NamedTuple):
    name: Callable[[], str]
    lesson: str
    fits: Callable[[_Slip], bool]


HABITS = {
    "calls": Habit(
        lambda: _("Misjudging when to bid, knock or stop"),
        "64-strategy-calls.ipynb",
        lambda slip: False,  # It has every fault that is not a card.
    ),
    "face-down": Habit(
        lambda: _("Misjudging when to lead face down"),
        "63-strategy-face-down.ipynb",
        lambda slip: slip.wrong_face,
    ),
    "feeding": Habit(
        lambda: _("Not feeding points to your partner"),
        "61-strategy-feeding.ipynb",
        lambda slip: slip.partner_ahead and slip.extra_points < -1 and not slip.should_take,
    ),
    "keeping-trumps": Habit(
        lambda: _("Spending a trump that is better kept"),
        "66-strategy-keeping-trumps.ipynb",
        lambda slip: slip.spends_trump,
    ),
    "drawing-trumps": Habit(
        lambda: _("Not leading the trump that is needed"),
        "60-strategy-trumps.ipynb",
        lambda slip: slip.leads and slip.trump_is_better,
    ),
    "taking-tricks": Habit(
        lambda: _("Misjudging when to take a trick"),
        "67-strategy-taking-tricks.ipynb",
        lambda slip: slip.takes != slip.should_take,
    ),
    "giving-points": Habit(
        lambda: _("Putting points on a trick that may be lost"),
        "61-strategy-feeding.ipynb",
        lambda slip: slip.extra_points > 1 and not slip.takes,
    ),
    "defending": Habit(
        lambda: _("Leading the wrong card in defence"),
        "68-strategy-defending.ipynb",
        lambda slip: slip.leads and slip.defends,
    ),
}
"""By id, which is stored. A fault belongs to the first that fits."""


def habit_of(judgement: Judgement) -> str:
    """The id for a choice that was not the best. Empty if no habit fits."""
    deal = judgement.deal
    assert deal.turn is not None
    return habit_between(deal.view(deal.turn), judgement.chosen, judgement.best.choice)


def habit_between(view: View, own: Choice, better: Choice) -> str:
    if not (isinstance(own, Play) and isinstance(better, Play)):
        return "calls"
    slip = _Slip(view, own, better)
    return next((id for id, habit in HABITS.items() if habit.fits(slip)), "")
