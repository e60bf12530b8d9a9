"""The values and the combinations, to look up during play."""

from htpy import Node, li, ol

from cardwidgets.drawing.cache import remembered
from cardwidgets.drawing.forms import fold
from cardwidgets.language import _
from cardwidgets.play.cheat_sheet import draw_cheat_sheet, draw_values
from cardwidgets.wording.rulebook import rulebook
from rules import ging


@remembered
def ging_cheat_sheet() -> Node:
    statements = [li[rulebook()[each.rule].statement] for each in ging.Combination]
    sheet = draw_cheat_sheet(
        (
            _("Card values: your count is your best suit's total"),
            draw_values(ging.PACK, ging.card_points),
        ),
        (_("Combinations"), [ol[statements]]),
    )
    return fold(_("Crib: card values and combinations"), "crib", sheet)
