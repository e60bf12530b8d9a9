"""What Ging adds to its reference pages."""

from htpy import Node

from cardwidgets.course.pictures import valued_cards
from cardwidgets.course.reference_pages import ReferenceNotes
from cardwidgets.drawing import draw_cards
from cardwidgets.ging.pictures import specimens
from cardwidgets.language import _
from rules import ging
from rules.ging.game import STARTING_CHIPS


def _differences() -> list[tuple[str, str, str]]:
    return [
        (
            _("Someone holds a combination"),
            _("Most of a suit is paid, and then the sweep"),
            _("Only the sweep is paid"),
        ),
        (
            _("Most of a suit"),
            _("Each player's best suit competes"),
            _("Every suit competes, so one player can be both best and second"),
        ),
    ]


def _gloss(rule: str, rules: str) -> str | None:
    match rule, rules:
        case "ging.stake", _:
            return _("Chips for each player, before staking: {number}.", number=STARTING_CHIPS)
        case "ging.sweep", "basic":
            return _("Most of a suit is paid first. A hand counts only its highest combination.")
        case "ging.sweep", _:
            return _("A hand counts only its highest combination.")
    return None


def _figure(rule: str, rules: str) -> Node:
    if rule == "ging.card-points":
        return draw_cards(*valued_cards("ging"), small=True)
    made = {each.rule: cards for each, cards in specimens().items()}.get(rule)
    return draw_cards(made, small=True) if made else None


NOTES = ReferenceNotes(
    card_points=ging.card_points,
    differences=_differences,
    follows={"ging.most-of-a-suit": ("ging.double-win",), "ging.sweep": ("ging.sweep-overrides",)},
    on_a_crib=(
        *("ging.card-points", "ging.most-of-a-suit", "ging.double-win", "ging.elder-wins"),
        *(each.rule for each in ging.Combination),
        *("ging.sweep", "ging.sweep-overrides"),
    ),
    gloss=_gloss,
    figure=_figure,
)
