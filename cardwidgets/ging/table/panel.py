"""A game of Ging to the last chip."""

from htpy import Node, p

from cardwidgets.drawing import bar, button, draw_cards, fold, green_table, text_field
from cardwidgets.exercises.form_fields import deal_number, optional_number, whole_number
from cardwidgets.ging.layout import draw_layout
from cardwidgets.ging.rulebook import ruleset_title
from cardwidgets.ging.summaries import table_facts
from cardwidgets.ging.table.board import GingBoard
from cardwidgets.ging.table.game import Declare, LiveGing
from cardwidgets.language import Message, _, ngettext
from cardwidgets.panel import Draft, Event
from cardwidgets.play.solo_table import SoloTable
from rules import ging, parse_cards
from rules.ging.game import FEWEST_CHIPS, STARTING_CHIPS
from rules.ging.ruleset import VARIANTS

MOST_CHIPS = 99


class GingTable(SoloTable[LiveGing]):
    """A game in progress resumes. Else one begins, by `ruleset` or the learner's rules."""

    slot = game_id = "ging"
    rulesets, facts = VARIANTS, table_facts
    describe = Message("The Ging table: a game to the last chip.")

    def __init__(
        self, ruleset: ging.Ruleset | None = None, number: int | None = None, *, seat: int = 0
    ) -> None:
        self.board = GingBoard(self, self._declare)
        self._left = self.recall_draft()
        super().__init__(ruleset, number, seat)
        self._left = {}  # Those notes were of the game that the page was left at.

    def parts(self) -> list[object]:
        return [self.sharing, self.board]

    def read(self, text: str | bytes) -> LiveGing:
        game = LiveGing.loads(text, [self.seat])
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

    def start(self, ruleset: ging.Ruleset, number: int) -> None:
        self.begin(LiveGing.start(ruleset, number, STARTING_CHIPS, None, [self.seat]))

    def on_new(self, event: Event) -> None:
        fields = event.fields
        chips = whole_number(fields["chips"], _("Chips each"), FEWEST_CHIPS, MOST_CHIPS)
        rounds = optional_number(fields["deals"], _("Rounds agreed"), 1, 999)
        ruleset = self.chosen_rules(event)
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
        played = ngettext(
            "{n} more round was played. Here is the last.",
            "{n} more rounds were played. Here is the last.",
            rounds,
        )
        cut_short = _("The game is too long for a record, so it stops here.")
        self.announce(played, "" if self.playing.game.is_over else cut_short)

    def on_again(self, event: Event) -> None:
        self.begin(self.playing.again())

    def draw(self) -> Node:
        game = self.game
        if game is None:
            return [self.draw_linked(), self.draw_empty()]
        text, action = (_("Next round"), "deal") if game.can_deal else (_("New game"), "again")
        onward = bar(button(text, action, primary=True, focus="heir"))
        prompt = self.board.draw_question() if game.waiting_for else onward
        return [self.draw_linked(), self.draw_arrival(), self.board.draw(prompt)]

    def draw_footer(self) -> Node:
        game = self.game
        kept = [self.draw_records(), self.draw_kept()]
        new = fold(_("New game"), "new", self._new_game_form())
        if game is None:
            return [new, kept]
        return [
            bar(
                button(_("Undo"), "undo", disabled=not game.can_undo(self.seat)),
                button(_("Play out the rest"), "finish", disabled=not game.can_deal),
            ),
            self.board.draw_notes(game.games),
            new,
            self.draw_deal_link(game.number if game.is_numbered else None),
            kept,
        ]

    def _new_game_form(self) -> Node:
        return [
            bar(
                self.draw_rules(ruleset_title),
                text_field(_("Chips each"), "chips", STARTING_CHIPS, numeric=True, action="new"),
                text_field(_("Rounds agreed"), "deals", numeric=True, action="new"),
                self.draw_number_field(),
            ),
            p(".cs-quiet")[_("Leave the last two empty to play to the last chip, dealt by lot.")],
            bar(button(_("Start a game"), "new", primary=True)),
        ]

    def draw_empty(self) -> Node:
        return green_table(draw_cards(parse_cards("K♥ Q♥ 10♥ 7♥")), draw_layout())
