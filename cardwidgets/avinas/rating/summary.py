"""The end of a match: how well the learner played, how the cards fell, and what decided it."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from random import Random

from htpy import Node, a, b, div, h2, li, p, ul

from cardwidgets.avinas.coach.wording.verdicts import choice_name
from cardwidgets.avinas.rating.grades import Fault, Grade, grade_id, rated, read_grades, tell_level
from cardwidgets.avinas.table.move_text import position_text
from cardwidgets.avinas.wording.events import side_names, tell_penalty
from cardwidgets.language import _
from cardwidgets.progress import Journal
from cardwidgets.wording import sentences
from rules.avinas import Deal, Play, coach
from rules.avinas.coach.arena import margin_for, play_deal
from rules.cards import side_of
from rules.pauses import with_pauses

MOMENTS = 3


def draw_summary(progress: Journal, deals: Sequence[Deal], seat: int) -> Node:
    deals = [deal for deal in deals if deal.penalty or deal.bids]  # The rest passed by unseen.
    graded: dict[int, Grade] = {}
    for number, deal in enumerate(deals, 1):
        for grade in read_grades([progress.solved(grade_id(deal))]):
            # Any other is of an earlier match with these cards.
            if grade.played.record == position_text(deal) or grade.played.deal.turn is not None:
                graded[number] = grade
    faults = [(number, fault) for number, grade in graded.items() for fault in grade.faults]
    worst = sorted(faults, key=lambda each: -each[1].loss)[:MOMENTS]
    moments = [(number, _tell_fault(fault)) for number, fault in worst]
    number, deal = max(enumerate(deals, 1), key=lambda each: abs(margin_for(each[1], 0)))
    if deal.penalty:
        heaviest = tell_penalty(deal.penalty, deal.ruleset, side_names())
        moments.append((number, sentences(_("No deal cost more."), heaviest)))
    return div(data_key="summary")[
        h2[_("The match in brief")],
        p[b[_("Your play.")], " ", _tell_play(list(graded.values()))],
        p[b[_("Your luck.")], " ", _tell_luck(deals, side_of(seat))],
        p[b[_("The moments that counted most.")]],
        ul[[li[_("Deal {n}.", n=number), " ", text] for number, text in sorted(moments)]],
        p[a(href="53-progress.ipynb")[_("Your rating and your habits")]],
    ]


def _tell_play(grades: Sequence[Grade]) -> str:
    if not grades:
        return _("No decision counted: each had help, or was with cards that you had seen before.")
    rating = rated(grades)
    figure = _("This match rates {rating}.", rating=str(rating))
    return sentences(figure, tell_level(rating), _("Deals rated: {n}.", n=rating.deals))


def _tell_luck(deals: Sequence[Deal], side: int) -> str:
    dealt = (Deal.from_pack(deal.pack, deal.dealer, deal.ruleset) for deal in deals)
    margins = [margin_for(_among_equals(deal), side) for deal in with_pauses(dealt)]
    won, lost = sum(each > 0 for each in margins), sum(each < 0 for each in margins)
    verdict = _("The cards were with you.") if won > lost else _("The cards were against you.")
    return sentences(
        verdict if abs(won - lost) > sqrt(won + lost) else _("The cards were about even."),
        _(
            "With a club player in every seat, they give your side {won} of the deals, "
            "and the other side {lost}.",
            won=won,
            lost=lost,
        ),
    )


@lru_cache(maxsize=1024)
def _among_equals(deal: Deal) -> Deal:
    return play_deal(deal, [coach.ClubPlayer()] * 4, Random(0))


def _tell_fault(fault: Fault) -> str:
    own, better = choice_name(fault.chosen), choice_name(fault.better)
    return sentences(
        _("Trick {n}.", n=len(fault.position.tricks) + 1) if isinstance(fault.chosen, Play) else "",
        _("Your choice: {own}. Better: {better}.", own=own, better=better),
    )
