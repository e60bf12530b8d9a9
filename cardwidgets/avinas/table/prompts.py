"""The questions that the Avinas table puts to the learner."""

from collections.abc import Mapping

from htpy import Node, div, p, span

from cardwidgets.avinas.wording.events import side_names
from cardwidgets.avinas.wording.seat import own_tricks, question
from cardwidgets.drawing.cards import draw_fan
from cardwidgets.drawing.controls import bar, button, select, text_field
from cardwidgets.errors import UserError
from cardwidgets.exercises.form_fields import whole_number
from cardwidgets.language import _, pgettext
from rules import Card, Suit
from rules.avinas import Phase, View, calls
from rules.avinas.scoring import TOTAL_POINTS

LEADS = {
    "up": (False, None),
    "valuable": (True, True),
    "cheap": (True, False),
    "silent": (True, None),
}
"""How a card may be led: whether face down, and with what signal."""


def draw_calls(view: View) -> Node:
    match view.phase:
        case Phase.BIDDING:
            lengths = calls.legal_bids(view.hand, view.bids)
            choices = [
                button(pgettext("a call to make", "Pass"), "bid", focus="heir"),
                *(button(str(n), "bid", n, label=_("Bid {n}", n=n)) for n in lengths),
            ]
        case Phase.CHOOSING_TRUMP:
            choices = [
                button(_("{sign} {suit}", sign=str(suit), suit=suit), "trump", suit, focus="heir")
                for suit in Suit
            ]
        case Phase.KNOCKING:
            choices = [
                button(_("No knock"), "knock", focus="heir"),
                button(
                    _("Knock back") if any(view.knocks) else pgettext("a call to make", "Knock"),
                    "knock",
                    "on",
                ),
            ]
        case _:
            choices = [span(".cs-cue")[question(view)], view.may_stop and stop_button()]
    return bar(*choices, label=question(view))


def stop_button() -> Node:
    return button(_("Stop the play"), "stop")


def draw_leads(card: Card, signals: bool) -> Node:
    down = {
        "valuable": _("Face down: “valuable”"),
        "cheap": _("Face down: “not valuable”"),
        "silent": _("Face down, no signal"),
    }
    ways = down if signals else {"silent": _("Face down")}
    return bar(
        button(_("Face up"), "lead", "up", primary=True, focus="heir"),
        [button(text, "lead", way) for way, text in ways.items()],
        button(_("Another card"), "rethink"),
        label=_("How will you lead {card}?", card=card),
    )


def draw_won(view: View) -> Node:
    fans = [draw_fan(cards, _("A trick of yours"), small=True) for cards in own_tricks(view)]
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


def read_count(fields: Mapping[str, str]) -> tuple[int, int, int, bool]:
    """The card points; and who is penalised, by how many, and whether in rams."""
    points = whole_number(fields["points"], _("Your card points"), 0, TOTAL_POINTS)
    amount = whole_number(fields["penalty"], _("How many"), 0, 99)
    unit = fields.get("unit", "pips")
    if not (fields["side"] and unit):
        raise UserError(_("Say who is penalised, and with what."))
    return points, int(fields["side"]), amount, unit == "rams"
