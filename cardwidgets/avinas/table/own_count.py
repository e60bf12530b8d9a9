"""A learner who counts the points and scores the deal by themselves."""

from collections.abc import Mapping

from htpy import Node, div, p

from cardwidgets.avinas.wording.events import side_names
from cardwidgets.drawing import bar, button, draw_fan, select, text_field
from cardwidgets.exercises.form_fields import whole_number
from cardwidgets.language import _, ngettext, user_error
from rules.avinas import View, card_points
from rules.avinas.play import won_by
from rules.avinas.scoring import TOTAL_POINTS
from rules.cards import Cards, side_of


def draw_won(view: View) -> Node:
    fans = [
        draw_fan(cards, _("A trick of yours"), small=True)
        for cards in won_by(side_of(view.seat), view.tricks)
    ]
    return div(".cs-won")[fans or p[_("Your side won no trick.")]]


def draw_count(view: View) -> Node:
    """The form in which the learner counts and scores a deal."""
    sides = {"": "—", **{str(side): name for side, name in enumerate(side_names())}}
    units = {"": "—", "pips": _("Pips"), "rams": _("Rams")}
    return div(data_key="count")[
        bar(
            text_field(_("Your card points"), "points", numeric=True, action="count", focus="heir"),
            select(_("Who is penalised"), "side", sides, ""),
            text_field(_("How many"), "penalty", numeric=True, action="count"),
            select(_("Of what"), "unit", units, "") if view.ruleset.rams else None,
        ),
        bar(button(_("Check"), "count", primary=True), button(_("Score it for me"), "score")),
    ]


def ask_for_count(view: View) -> str:
    """After a stop the two totals do not make 120, so one's own tricks are not enough to score."""
    ask = _("The deal is over. Count your side's card points, and score it.")
    theirs = ngettext(
        "The other side has {n} card point.",
        "The other side has {n} card points.",
        view.points[1 - side_of(view.seat)],
    )
    return f"{ask} {theirs}" if view.stopped else ask


def tell_slips(view: View, fields: Mapping[str, str]) -> list[str]:
    """What is wrong in the form as it was filled in."""
    points = whole_number(fields["points"], _("Your card points"), 0, TOTAL_POINTS)
    amount = whole_number(fields["penalty"], _("How many"), 0, 99)
    if not (fields["side"] and (unit := fields.get("unit", "pips"))):
        raise user_error("Say who is penalised, and with what.")
    penalty, slips = view.penalty, []
    assert penalty is not None
    if points != view.points[side_of(view.seat)]:
        slips.append(_miscount(won_by(side_of(view.seat), view.tricks), points))
    if int(fields["side"]) != penalty.side:
        slips.append(_("It is the other side that is penalised."))
    elif (unit == "rams") != bool(penalty.rams):
        slips.append(_("A sevens game scores rams, and a no-sevens game scores pips."))
    elif amount != penalty.pips + penalty.rams:
        slips.append(_("The penalty is not {given}.", given=amount))
    return slips


def _miscount(tricks: list[Cards], given: int) -> str:
    """The sum is spelled out trick by trick, or card by card if there is only one."""
    if not tricks:
        return _("Your side won no trick.")
    parts = tricks if len(tricks) > 1 else [(card,) for card in tricks[0]]
    terms = [card_points(cards) for cards in parts]
    return ngettext(
        "Your tricks hold {n} card point ({terms}), not {given}.",
        "Your tricks hold {n} card points ({terms}), not {given}.",
        sum(terms),
        terms=" + ".join(map(str, terms)),
        given=given,
    )
