"""A game of Ging to the last chip."""

from htpy import Node, div, p

from cardwidgets.drawing.cards import draw_cards
from cardwidgets.drawing.controls import bar, button, select, text_field
from cardwidgets.drawing.forms import fold
from cardwidgets.drawing.table import felt
from cardwidgets.exercises.form_fields import deal_number, optional_number, whole_number
from cardwidgets.game import game_of
from cardwidgets.ging.layout import draw_layout
from cardwidgets.ging.rulebook import combination_name, ruleset_title
from cardwidgets.ging.summaries import table_facts
from cardwidgets.ging.table.crib import ging_crib
from cardwidgets.ging.table.felt import by_suit, draw_ledger, draw_view
from cardwidgets.ging.table.game import (
    HIGHEST_CALL,
    Declare,
    GingView,
    LiveGing,
    Moment,
    NextRound,
    payments,
)
from cardwidgets.ging.wording import events as words
from cardwidgets.language import _, ngettext
from cardwidgets.panel.drafts import Draft
from cardwidgets.panel.panel import Event, timer
from cardwidgets.play.arrival import draw_arrival
from cardwidgets.play.numbered_table import NumberedTable
from cardwidgets.play.ruleset_choices import rules_field
from cardwidgets.wording import sentences
from rules import ging, parse_cards
from rules.cards import SEATS
from rules.checks import check_seat
from rules.ging.game import FEWEST_CHIPS, STARTING_CHIPS
from rules.ging.ruleset import VARIANTS, check_ruleset

MOST_CHIPS = 99
MOMENT_MS = 1100


class GingTable(NumberedTable[LiveGing]):
    """`ruleset` and `number` fill in the form for a new game. A game in progress resumes."""

    slot, facts = "ging", table_facts
    page, rulesets = game_of("ging").table_page, VARIANTS

    def __init__(
        self, ruleset: ging.Ruleset = ging.BASIC, number: int | None = None, *, seat: int = 0
    ) -> None:
        check_ruleset(ruleset)
        check_seat(seat, "ging.pack")
        self.seat = seat
        self._left = self.recall_draft()
        self._moments: list[Moment] = []
        super().__init__(ruleset, number)

    def describe(self) -> str:
        return _("The Ging table: a game to the last chip.")

    def read(self, text: str | bytes) -> LiveGing:
        return LiveGing.loads(text, [self.seat])

    def resume(self, text: str) -> LiveGing:
        game = self.read(text)
        game.take_notes(self._left)
        return game

    def write(self, game: LiveGing) -> str:
        return game.dumps()

    def draft(self) -> Draft:
        return self.game.notes if self.game else {}

    def state(self) -> object:
        return super().state(), self.game and self.game.waiting_for

    @property
    def view(self) -> GingView:
        """All that may be drawn."""
        return self.playing.view(self.seat)

    def announce(self, *news: str) -> None:
        view, self._moments = self.view, []
        if not view.hands:
            # The start page sends visitors here who have had no lesson.
            ask = _("Declare your count, or a combination if you hold one.")
            self.say(sentences(*news, ask if view.game.deals_played else words.how_to_count()))
            return
        if said := view.declared:
            slips = words.overlooked(by_suit(view.hand), said.count, said.claim)
            news = (*news, *(slips or [_("You declared correctly.")]))
        told = words.tell_settlement(view.game, view.hands, words.player_names())
        text = f"{sentences(*news)}\n{told}".strip()
        self.say(text, "info" if not said else "wrong" if slips else "right")

    def origin(self) -> tuple[int, ging.Ruleset]:
        return self.playing.number, self.playing.game.ruleset

    def start_numbered(self, number: int, ruleset: ging.Ruleset) -> None:
        self.begin(LiveGing.start(ruleset, number, STARTING_CHIPS, None, [self.seat]))

    def on_new(self, event: Event) -> None:
        fields = event.fields
        chips = whole_number(fields["chips"], _("Chips each"), FEWEST_CHIPS, MOST_CHIPS)
        rounds = optional_number(fields["deals"], _("Rounds agreed"), 1, 999)
        ruleset = self.offer.rulesets[fields["rules"]]
        self.begin(LiveGing.start(ruleset, deal_number(fields), chips, rounds, [self.seat]))

    def _read_declaration(self, event: Event) -> Declare | None:
        claim = ging.Combination[event.fields["claim"]] if event.fields["claim"] else None
        count = optional_number(event.fields["count"], _("Your count"), 0, HIGHEST_CALL)
        if count is None and claim is None:
            self.say(words.how_to_count())
            return None
        return Declare(count, claim)

    def on_declare(self, event: Event) -> None:
        if not (said := self._read_declaration(event)):
            return
        self.playing.act(self.seat, said)
        self.keep()
        self.announce()
        self._begin_paying()

    def _begin_paying(self) -> None:
        view = self.view
        self._moments = list(payments(view.game, view.hands)) if view.hands else []

    def on_pay(self, event: Event) -> None:
        del self._moments[:1]

    def on_deal(self, event: Event) -> None:
        self.playing.act(self.seat, NextRound())
        self.announce()

    def on_undo(self, event: Event) -> None:
        self.playing.undo(self.seat)
        self.keep()
        self.announce(_("The last round is taken back."))

    def on_finish(self, event: Event) -> None:
        rounds = self.playing.play_out()
        self.keep()
        self.announce(
            ngettext(
                "{n} more round was played. Here is the last.",
                "{n} more rounds were played. Here is the last.",
                rounds,
            ),
            ""
            if self.playing.game.is_over
            else _("The game is too long for a record, so it stops here."),
        )

    def on_again(self, event: Event) -> None:
        self.begin(self.playing.again())

    def draw(self) -> Node:
        game = self.game
        if game is None:
            options = fold(_("Rules and chips"), "options", self._options())
            return [self.draw_linked(), self.draw_emblem(), _start_button(), options]
        moment, *later = self._moments or [Moment.SETTLED]
        text, action = (_("Next round"), "deal") if game.can_deal else (_("New game"), "again")
        return [
            self.draw_linked(),
            draw_arrival(self),
            draw_view(self.view, moment),
            self._declaration()
            if game.waiting_for
            else bar(button(text, action, primary=True, focus="heir")),
            timer("pay", MOMENT_MS) if later else None,
        ]

    def draw_footer(self) -> Node:
        game = self.game
        kept = [self.draw_records(), self.draw_kept()]
        if game is None:
            return kept
        return [
            bar(
                button(_("Undo"), "undo", disabled=not game.can_undo(self.seat)),
                button(_("Play out the rest"), "finish", disabled=not game.can_deal),
            ),
            self._draw_notes(),
            fold(_("New game"), "new", self._options(), _start_button()),
            self.draw_deal_link(game.number if game.is_numbered else None, game.game.ruleset),
            kept,
        ]

    def _draw_notes(self) -> Node:
        ledger = draw_ledger(self.playing.games, words.player_names())
        return [ging_crib(), fold(_("Chips in hand"), "ledger", ledger)]

    def _declaration(self) -> Node:
        claims = {"": combination_name(None)}
        claims |= {each.name: combination_name(each) for each in ging.Combination}
        return div(data_key=f"declare-{self.state()}")[
            bar(
                text_field(_("Your count"), "count", numeric=True, action="declare", focus="heir"),
                select(_("Your combination"), "claim", claims, ""),
                button(_("Declare"), "declare", primary=True),
            )
        ]

    def _options(self) -> Node:
        return [
            bar(
                rules_field(self.offer, ruleset_title),
                text_field(_("Chips each"), "chips", STARTING_CHIPS, numeric=True, action="new"),
                text_field(_("Rounds agreed"), "deals", numeric=True, action="new"),
                self.draw_number_field(),
            ),
            p(".cs-quiet")[_("Leave the last two empty to play to the last chip, dealt by lot.")],
        ]

    def draw_emblem(self) -> Node:
        names = words.player_names()
        others = [names[seat] for seat in SEATS if seat != self.seat]
        line = _("You are player {you}, against {others}.", you=names[self.seat], others=others)
        return felt(draw_cards(parse_cards("K♥ Q♥ 10♥ 7♥")), draw_layout(), p[line])


def _start_button() -> Node:
    return bar(button(_("Start a game"), "new", primary=True))
