"""The one Ging board, which the solo table and the friends' table both hold."""

from collections.abc import Callable, Sequence

from htpy import Node, div, p

from cardwidgets.drawing import bar, button, fold, select, text_field
from cardwidgets.exercises.form_fields import optional_number
from cardwidgets.ging.rulebook import combination_name
from cardwidgets.ging.table.drawing import by_suit, draw_ledger, draw_view, ging_cheat_sheet
from cardwidgets.ging.table.game import Declare, GingView, Moment, payments
from cardwidgets.ging.wording import events as words
from cardwidgets.language import _
from cardwidgets.panel import Event, Panel, timer
from cardwidgets.wording import sentences
from rules import ging

HIGHEST_CALL = 99
MOMENT_MS = 1100


class GingBoard:
    """A part of `panel`. It draws the view last given to `show`, and passes on a declaration."""

    def __init__(self, panel: Panel, declare: Callable[[Declare], None]) -> None:
        self._panel, self._declare = panel, declare
        self._moments: list[Moment] = []

    def show(self, view: GingView, *news: str, paying: bool = False) -> None:
        """With `paying`, the chips of a showdown move stage by stage."""
        self._view, say = view, self._panel.say
        self._moments = list(payments(view.game, view.hands)) if paying and view.hands else []
        if view.hands:
            if said := view.declared:
                slips = words.overlooked(by_suit(view.hand), said.count, said.claim)
                news = (*news, *(slips or [_("You declared correctly.")]))
            told = words.tell_result(view.game, view.hands, words.player_names())
            text = f"{sentences(*news)}\n{told}".strip()
            say(text, "info" if not said else "wrong" if slips else "right")
        elif view.hand and view.seat in view.waiting_for:
            # The start page sends visitors here who have had no lesson.
            ask = _("Declare your count, or a combination if you hold one.")
            say(sentences(*news, ask if view.game.deals_played else words.how_to_count()))
        else:
            say(sentences(*news, _("The hands open when everyone has declared.")))

    def on_declare(self, event: Event) -> None:
        claim = ging.Combination[event.fields["claim"]] if event.fields["claim"] else None
        count = optional_number(event.fields["count"], _("Your count"), 0, HIGHEST_CALL)
        if count is None and claim is None:
            self._panel.say(words.how_to_count())
        else:
            self._declare(Declare(count, claim))

    def on_pay(self, event: Event) -> None:
        del self._moments[:1]

    def draw(self, prompt: Node) -> Node:
        moment, *later = self._moments or [Moment.SETTLED]
        return [draw_view(self._view, moment), prompt, timer("pay", MOMENT_MS) if later else None]

    def draw_question(self) -> Node:
        claims = {"": combination_name(None)}
        claims |= {each.name: combination_name(each) for each in ging.Combination}
        return div(data_key=f"declare-{self._panel.state()}")[
            bar(
                text_field(_("Your count"), "count", numeric=True, action="declare", focus="heir"),
                select(_("Your combination"), "claim", claims, ""),
                button(_("Declare"), "declare", primary=True),
            )
        ]

    def draw_notes(self, games: Sequence[ging.Game]) -> Node:
        view = self._view
        why = view.hands and words.tell_settlement(view.game, view.hands, words.player_names())
        return [
            fold(_("How it was scored"), "scoring", p[why]) if why else None,
            ging_cheat_sheet(),
            fold(_("Chips in hand"), "ledger", draw_ledger(games, words.player_names())),
        ]
