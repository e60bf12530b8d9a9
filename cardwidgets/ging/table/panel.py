"""A game of Ging to the last chip."""

from htpy import Node, p

from cardwidgets.drawing.cards import draw_cards
from cardwidgets.drawing.controls import bar, button, text_field
from cardwidgets.drawing.forms import fold
from cardwidgets.drawing.table import green_table
from cardwidgets.exercises.form_fields import deal_number, optional_number, whole_number
from cardwidgets.ging.layout import draw_layout
from cardwidgets.ging.rulebook import ruleset_title
from cardwidgets.ging.summaries import table_facts
from cardwidgets.ging.table.board import GingBoard
from cardwidgets.ging.table.game import Declare, LiveGing
from cardwidgets.language import _, ngettext
from cardwidgets.panel.drafts import Draft
from cardwidgets.panel.panel import Event
from cardwidgets.play.kept_panel import KeptPanel
from cardwidgets.play.names import solo_names
from cardwidgets.play.numbered_games import NumberedGames
from rules import ging, parse_cards
from rules.checks import check_seat
from rules.ging.game import FEWEST_CHIPS, STARTING_CHIPS
from rules.ging.ruleset import VARIANTS, check_ruleset

MOST_CHIPS = 99


class GingTable(KeptPanel[LiveGing]):
    """A game in progress resumes. Else one begins, by `ruleset` or the learner's rules."""

    slot, facts = "ging", table_facts

    def __init__(
        self, ruleset: ging.Ruleset | None = None, number: int | None = None, *, seat: int = 0
    ) -> None:
        check_ruleset(ging.BASIC if ruleset is None else ruleset)
        check_seat(seat, "ging.pack")
        self.seat, self.board = seat, GingBoard(self, self._declare)
        self.name_players(solo_names(self.owner.name, seat))
        self._left = self.recall_draft()
        super().__init__()
        self._numbered = NumberedGames(self, "ging", VARIANTS, ruleset, number, self._start)

    def describe(self) -> str:
        return _("The Ging table: a game to the last chip.")

    def picture(self) -> Node:
        return [p[self.describe()], self._empty_table()]

    def parts(self) -> list[object]:
        return [*self._numbered.parts(), self.board]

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

    def announce(self, *news: str) -> None:
        self.board.show(self.playing.view(self.seat), *news)

    def _start(self, ruleset: ging.Ruleset, number: int) -> None:
        self.begin(LiveGing.start(ruleset, number, STARTING_CHIPS, None, [self.seat]))

    def on_new(self, event: Event) -> None:
        fields = event.fields
        chips = whole_number(fields["chips"], _("Chips each"), FEWEST_CHIPS, MOST_CHIPS)
        rounds = optional_number(fields["deals"], _("Rounds agreed"), 1, 999)
        ruleset = self._numbered.choices.chosen(event)
        self.begin(LiveGing.start(ruleset, deal_number(fields), chips, rounds, [self.seat]))

    def _declare(self, said: Declare) -> None:
        self.playing.declare(self.seat, said)
        self.keep()
        self.board.show(self.playing.view(self.seat), paying=True)

    def on_deal(self, event: Event) -> None:
        self.playing.next_round()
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
            return [self._numbered.draw_linked(), self._empty_table()]
        text, action = (_("Next round"), "deal") if game.can_deal else (_("New game"), "again")
        onward = bar(button(text, action, primary=True, focus="heir"))
        prompt = self.board.draw_question() if game.waiting_for else onward
        return [self._numbered.draw_linked(), self.draw_arrival(), self.board.draw(prompt)]

    def draw_footer(self) -> Node:
        game = self.game
        kept = [self._numbered.draw_records(), self.draw_kept()]
        new = fold(_("New game"), "new", self._options(), _start_button())
        if game is None:
            return [new, kept]
        return [
            bar(
                button(_("Undo"), "undo", disabled=not game.can_undo(self.seat)),
                button(_("Play out the rest"), "finish", disabled=not game.can_deal),
            ),
            self.board.draw_notes(game.games),
            new,
            self._numbered.draw_deal_link(game.number if game.is_numbered else None),
            kept,
        ]

    def _options(self) -> Node:
        return [
            bar(
                self._numbered.choices.draw(ruleset_title),
                text_field(_("Chips each"), "chips", STARTING_CHIPS, numeric=True, action="new"),
                text_field(_("Rounds agreed"), "deals", numeric=True, action="new"),
                self._numbered.draw_number_field(),
            ),
            p(".cs-quiet")[_("Leave the last two empty to play to the last chip, dealt by lot.")],
        ]

    def _empty_table(self) -> Node:
        return green_table(draw_cards(parse_cards("K♥ Q♥ 10♥ 7♥")), draw_layout())


def _start_button() -> Node:
    return bar(button(_("Start a game"), "new", primary=True))
