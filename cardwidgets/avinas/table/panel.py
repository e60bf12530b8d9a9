"""A whole match of Avinas, from one seat, against computer players."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from htpy import Node, div, p

from cardwidgets.avinas.rulebook import ruleset_title
from cardwidgets.avinas.summaries import table_facts
from cardwidgets.avinas.table.levels import players
from cardwidgets.avinas.table.match import Stage, TableMatch
from cardwidgets.avinas.table.match_board import MatchBoard
from cardwidgets.avinas.table.own_count import draw_count, draw_won, tell_slips
from cardwidgets.avinas.table.seat import PlayerSeat
from cardwidgets.avinas.table.settings import PACES, TableSettings, pace_names
from cardwidgets.avinas.wording.events import tell_seating
from cardwidgets.drawing import bar, button, draw_cards, fold, green_table, select
from cardwidgets.exercises.form_fields import deal_number
from cardwidgets.language import Message, _
from cardwidgets.panel import Draft, Event, Work, timer
from cardwidgets.play.coaching import Coaching
from cardwidgets.play.solo_table import SoloTable
from cardwidgets.wording.records import reading_record
from rules import Suit, avinas
from rules.avinas import record
from rules.avinas.game import Seat
from rules.avinas.ruleset import RULESETS
from rules.steps import Steps


class AvinasTable(SoloTable[PlayerSeat]):
    """A match in progress resumes. Else one begins, by `ruleset` or the learner's rules."""

    slot = game_id = "avinas"
    rulesets, facts = RULESETS, table_facts
    describe = Message("The Avinas table: a match against three computer players.")
    own_bots: Mapping[int, Seat] = {}
    """By seat, those that play in place of the level's."""

    def __init__(
        self,
        ruleset: avinas.Ruleset | None = None,
        number: int | None = None,
        *,
        seat: int = 0,
        coach: Callable[[MatchBoard], Coaching] | None = None,
    ) -> None:
        self._settings = TableSettings.recall(self.progress)
        self.board = MatchBoard(self, self._run, coach)
        self.coach, self.board.grader.seat = self.board.coach, seat
        super().__init__(ruleset, number, seat)

    def state(self) -> object:
        return self.game and self.game.decision, self.coach.state()

    def parts(self) -> list[object]:
        return [self.sharing, *(self.board.parts() if self.game else ())]

    def draft(self) -> Draft:
        return self.coach.draft() if self.game else {}

    def read(self, text: str | bytes) -> PlayerSeat:
        with reading_record():
            return self._sit_at(record.loads(text), self.kept.notes)

    def write(self, game: PlayerSeat) -> str:
        return record.dumps(game.match.record)

    def keep(self) -> None:
        super().keep()
        self.kept.save_notes(self.playing.match.notes)

    def announce(self, *news: str) -> None:
        self.board.player = self.playing
        self.board.announce(*news)

    def on_new(self, event: Event) -> None:
        self.start(self.chosen_rules(event), deal_number(event.fields))

    def on_again(self, event: Event) -> None:
        self.start(self.playing.match.ruleset, None)

    def on_step(self, event: Event) -> Work[None]:
        """With a value, it is the answer to whether the seat stops."""
        if event.value:
            self.playing.match.live.play_on(self.seat)
        return self._run(self.playing.match.step())

    def on_deal(self, event: Event) -> None:
        if self.playing.settled:
            self.playing.match.next_deal()
            self._changed()

    def on_undo(self, event: Event) -> None:
        if self.playing.match.live.can_undo(self.seat):
            self.playing.match.undo(self.seat)
            self._changed(_("Your last move is taken back."))

    def on_count(self, event: Event) -> None:
        if not self.playing.must_count:
            return
        if slips := tell_slips(self.playing.view, event.fields):
            self.say(" ".join(slips), "wrong")
            return
        self.playing.score()
        self._changed(_("Counted and scored correctly."))
        self.tone = "right"

    def on_score(self, event: Event) -> None:
        self.playing.score()
        self._changed()

    def on_settings(self, event: Event) -> None:
        was_counting = self.game and self.game.must_count
        self._settings.change(event.fields, self.progress)
        if self.game:
            self.game.match.seat(self._bots())
            if was_counting:
                self.announce()
            self.keep()

    def _bots(self) -> dict[int, Seat]:
        usual = players([self.seat], self._settings.level, self._settings.partner)
        return {seat: self.own_bots.get(seat) or bot for seat, bot in usual.items()}

    def _sit_at(self, played: record.Record, notes: str = "") -> PlayerSeat:
        return PlayerSeat(TableMatch(played, self._bots(), notes), self.seat, self._settings)

    def start(self, ruleset: avinas.Ruleset, number: int | None) -> None:
        player = self._sit_at(record.Record(ruleset, number=number))
        self.begin(player, player.tell_deal())

    def _run(self, steps: Steps[None]) -> Work[None]:
        yield from self.work(_("The computer players are thinking."), steps)
        self._changed()

    def _changed(self, news: str = "") -> None:
        self.announce(news)
        self.keep()

    def draw(self) -> Node:
        if (player := self.game) is None:
            return [self.draw_linked(), self.draw_empty()]
        if review := self.coach.draw():
            return review
        # Looking at the last trick pauses the table.
        pause = None if self.board.looking_back else player.match.pause(PACES[self._settings.pace])
        scene = replace(self.board.scene(pause), number=player.match.number)
        return [
            self.draw_linked(),
            self.draw_arrival(),
            self.board.draw_scene(scene, "" if pause else self._prompt(player)),
            timer("step", pause) if pause else None,
        ]

    def draw_footer(self) -> Node:
        pace = select(_("Pace"), "pace", pace_names(), self._settings.pace, "settings")
        if (player := self.game) is None:
            records = self.draw_records()
            return [self._settings.draw(pace), self._new_match_form(), records, self.draw_kept()]
        return self.coach.draw_footer() or [
            draw_count(player.view) if player.must_count else None,
            bar(
                self.coach.draw_help(),
                button(_("Undo"), "undo", disabled=not player.match.live.can_undo(self.seat)),
                self.board.draw_last_button(),
                div(".cs-pace")[pace],
            ),
            self.board.draw_notes(),
            self._settings.draw(),
            self._new_match_form(),
            self.draw_records(),
            self.draw_deal_link(player.match.number),
            self.draw_kept(),
        ]

    def _prompt(self, player: PlayerSeat) -> Node:
        if player.stage is not Stage.OVER:
            return self.board.draw_question()
        if player.must_count:
            return draw_won(player.view)
        running = player.match.live.match.loser is None
        text, action = (_("Next deal"), "deal") if running else (_("New match"), "again")
        return bar(button(text, action, primary=True, focus="heir"), self.coach.draw_afterwards())

    def _new_match_form(self) -> Node:
        return fold(
            _("New match"),
            "new",
            bar(
                self.draw_rules(ruleset_title),
                self.draw_number_field(),
                button(_("Start a match"), "new", primary=True),
            ),
            p(".cs-quiet")[_("Leave the number empty for a deal by lot.")],
        )

    def draw_empty(self) -> Node:
        cards = draw_cards(avinas.ranking(Suit.HEARTS).trumps[:4])
        return green_table(cards, p[tell_seating(self.seat)])
