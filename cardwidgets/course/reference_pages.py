"""Each game on one page, for the screen and for paper."""

from htpy import Node, b, div, p

from cardwidgets.avinas.score_tables import draw_penalty_table, draw_rams_table
from cardwidgets.course.pictures import Game, halves, valued_cards
from cardwidgets.drawing.cards import draw_cards
from cardwidgets.exercises import rules_of
from cardwidgets.exercises.picture import Picture
from cardwidgets.ging.pictures import specimens
from cardwidgets.language import _
from cardwidgets.wording import sentences
from cardwidgets.wording.rulebook import game_name, rulebook, ruleset_name
from rules import Suit, avinas
from rules.ging import Combination
from rules.ging.game import STARTING_CHIPS

__all__ = ["crib", "one_page", "reference"]

_CENTRED_LINE = "display:flex;flex-wrap:wrap;justify-content:center;align-items:center;gap:0 5px"

# A traditional rule stands where it arises in play: after the rule that is named here.
_FOLLOWS = {
    "avinas.deal": (
        "avinas.exposed-cards",
        "avinas.knock",
        "avinas.bidding",
        "avinas.hidden-trump",
    ),
    "avinas.first-lead": ("avinas.second-lead",),
    "avinas.trick-winner": ("avinas.rams", "avinas.cancel", "avinas.stop"),
    "ging.most-of-a-suit": ("ging.double-win",),
    "ging.sweep": ("ging.sweep-overrides",),
}

# What players forget in the middle of a deal.
_ON_A_CRIB = (
    *("avinas.trump-order", "avinas.plain-order", "avinas.card-points", "avinas.trump-lead"),
    *("avinas.follow-suit", "avinas.rams", "avinas.penalty"),
    *("ging.card-points", "ging.most-of-a-suit", "ging.double-win", "ging.elder-wins"),
    *(each.rule for each in Combination),
    *("ging.sweep", "ging.sweep-overrides"),
)


def reference(game: Game, rules: str = "basic") -> Node:
    """Every rule of one ruleset, in the order of play. Its styles are inline."""
    entries = [
        div[_entry(rule, rules), _figure(rule, rules)] for rule in _in_order_of_play(game, rules)
    ]
    return div(".cs-reference")[_heading(game, rules), entries]


def crib(game: Game, rules: str = "basic") -> Node:
    """A quarter of a page, to keep beside one's hand."""
    entries = [
        [_entry(rule, rules), rule == "avinas.trump-order" and _figure(rule, rules)]
        for rule in _in_order_of_play(game, rules)
        if rule in _ON_A_CRIB
    ]
    return div(".cs-crib")[_heading(game, rules), entries]


def _heading(game: Game, rules: str) -> Node:
    return p(style="margin:4px 0;font-size:1.25em")[b[_title(game, rules)]]


def _entry(rule: str, rules: str) -> Node:
    title, statement = rulebook()[rule]
    return p(style="margin:5px 0")[b[f"{title}."], " ", sentences(statement, _gloss(rule, rules))]


def one_page(game: Game, rules: str = "basic") -> Picture:
    return Picture(reference(game, rules), _title(game, rules))


def _title(game: Game, rules: str) -> str:
    return f"{game_name(game)} · {ruleset_name(rules)}"


def _in_order_of_play(game: Game, rules: str) -> list[str]:
    held = [rule for rule in rules_of(rules) if rule.startswith(game)]
    order = (each for rule in held for each in (rule, *_FOLLOWS.get(rule, ())))
    return [rule for rule in dict.fromkeys(order) if rule in held]


def _gloss(rule: str, rules: str) -> str | None:
    """What a rule's statement leaves to its lesson, and a page that stands alone must say."""
    match rule, rules:
        case "avinas.trump-seven", _:
            return _sides()
        case "avinas.exposed-cards", _:
            games = _("A deal with a seven is a sevens game, and one without is a no-sevens game.")
            return sentences(games, _sides())
        case "avinas.second-lead", _:
            return _(
                "A trick's winner leads to the next. With a face-down lead you may signal "
                "whether it is an ace or a ten."
            )
        case "avinas.penalty", "traditional":
            return _("These are pips, and only a no-sevens game scores them.")
        case "ging.stake", _:
            return _("Chips for each player, before staking: {number}.", number=STARTING_CHIPS)
        case "ging.sweep", "basic":
            return _("Most of a suit is paid first. A hand counts only its highest combination.")
        case "ging.sweep", _:
            return _("A hand counts only its highest combination.")
        case _:
            return None


def _sides() -> str:
    return _("The declarer's side are the declarers, and the other side the defenders.")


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
        case "ging.card-points":
            return draw_cards(*valued_cards("ging"), small=True)
        case _:
            made = {each.rule: cards for each, cards in specimens().items()}.get(rule)
            return draw_cards(made, small=True) if made else None
