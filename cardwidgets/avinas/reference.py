"""What Avinas adds to its reference pages."""

from htpy import Node, div

from cardwidgets.avinas.pictures import draw_penalty_table, draw_rams_table, halves
from cardwidgets.course.reference_pages import ReferenceNotes
from cardwidgets.drawing import draw_cards
from cardwidgets.language import _
from cardwidgets.wording import sentences
from rules import Suit, avinas


def _differences() -> list[tuple[str, str, str]]:
    return [
        (
            _("Cards that can set trumps"),
            _("Each player's last card"),
            _("Each player's 4th and 8th card"),
        ),
        (
            _("No seven among them"),
            _("The deal is thrown in"),
            _("The players bid for the right to choose trumps"),
        ),
        (
            _("Leading a trump"),
            _("Compulsory in every trick, if you have one"),
            _("Compulsory in the first two tricks only"),
        ),
        (
            _("Leading face down, with no trump left"),
            _("In any trick but the first; the others play any card"),
            _("In the second trick only; the others must play a trump if they can"),
        ),
        (
            _("Raising the stake"),
            _("Not possible"),
            _("By a knock, which promises every trick"),
        ),
        (
            _("Stopping early"),
            _("Not possible"),
            _("The declarers may, in a deal that was bid for"),
        ),
        (
            _("Penalties"),
            _("One kind: penalty points"),
            _("Two kinds: rams when a seven set trumps, and pips after bidding"),
        ),
        (
            _("Who loses the match"),
            _("The side that reaches 12"),
            _("12 pips end it, but the side with rams usually loses"),
        ),
    ]


_CENTRED_LINE = "display:flex;flex-wrap:wrap;justify-content:center;align-items:center;gap:0 5px"


def _gloss(rule: str, rules: str) -> str | None:
    sides = _("The declarer's side are the declarers, and the other side the defenders.")
    games = _("A deal with a seven is a sevens game, and one without is a no-sevens game.")
    pips = _("These are pips, and only a no-sevens game scores them.")
    return {
        "avinas.trump-seven": sides,
        "avinas.exposed-cards": sentences(games, sides),
        "avinas.second-lead": _(
            "A trick's winner leads to the next. With a face-down lead you may signal "
            "whether it is an ace or a ten."
        ),
        "avinas.penalty": pips if rules == "traditional" else None,
    }.get(rule)


def _figure(rule: str, rules: str) -> Node:
    match rule:
        case "avinas.trump-order":
            trumps = avinas.ranking(Suit.HEARTS).trumps
            label = _("For example, with {suit} as trumps:", suit=Suit.HEARTS)
            rows = [
                div(style="width:320px;max-width:100%")[draw_cards(half, label=label, small=True)]
                for half in halves(trumps)
            ]
            return [label, div(style=_CENTRED_LINE)[rows]]
        case "avinas.penalty":
            return draw_penalty_table(rules)
        case "avinas.rams":
            return draw_rams_table()
    return None


NOTES = ReferenceNotes(
    card_points=avinas.card_points,
    differences=_differences,
    follows={
        "avinas.deal": (
            "avinas.exposed-cards",
            "avinas.knock",
            "avinas.bidding",
            "avinas.hidden-trump",
        ),
        "avinas.first-lead": ("avinas.second-lead",),
        "avinas.trick-winner": ("avinas.rams", "avinas.cancel", "avinas.stop"),
    },
    on_a_crib=(
        *("avinas.trump-order", "avinas.plain-order", "avinas.card-points", "avinas.trump-lead"),
        *("avinas.follow-suit", "avinas.rams", "avinas.penalty"),
    ),
    crib_figure="avinas.trump-order",
    gloss=_gloss,
    figure=_figure,
)
