"""A whole match of Avinas, from one seat."""

from collections.abc import Callable

from htpy import Node, div, p, span, strong

from cardwidgets.avinas.rulebook import ruleset_title
from cardwidgets.avinas.score_sheet import draw_sheet
from cardwidgets.avinas.summaries import table_facts
from cardwidgets.avinas.table import commentary, prompts, settings_form
from cardwidgets.avinas.table.aids import Aids
from cardwidgets.avinas.table.clicks import Moves
from cardwidgets.avinas.table.felt import Tableau, draw_table, draw_trick_row
from cardwidgets.avinas.table.match import Stage, TableMatch
from cardwidgets.avinas.table.notes import apply_notes, write_notes
from cardwidgets.avinas.table.seat import Chair
from cardwidgets.avinas.table.settings import TableSettings
from cardwidgets.avinas.wording import events as words
from cardwidgets.avinas.wording import seat as avinas_seat
from cardwidgets.drawing import forms
from cardwidgets.drawing.cards import Look, draw_cards
from cardwidgets.drawing.controls import bar, button
from cardwidgets.drawing.table import felt
from cardwidgets.exercises.form_fields import deal_number
from cardwidgets.game import game_of
from cardwidgets.language import _
from cardwidgets.panel.drafts import Draft
from cardwidgets.panel.panel import Event, Work, timer
from cardwidgets.play.arrival import draw_arrival
from cardwidgets.play.coaching import Coaching
from cardwidgets.play.numbered_table import NumberedTable
from cardwidgets.play.ruleset_choices import rules_field
from cardwidgets.wording.errors import complaint
from cardwidgets.wording.records import reading_record
from rules import Card, IllegalAction, Suit, avinas
from rules.avinas import Action, record
from rules.avinas.ruleset import RULESETS, check_ruleset
from rules.cards import side_of
from rules.checks import check_seat
from rules.steps import Steps


class AvinasTable(NumberedTable[Chair], Moves):
    """`ruleset` and `number` fill in the form for a new match. A match in progress resumes."""

    slot, facts = "avinas", table_facts
    page, rulesets = game_of("avinas").table_page, RULESETS

    def __init__(
        self,
        ruleset: avinas.Ruleset = avinas.BASIC,
        number: int | None = None,
        *,
        seat: int = 0,
        coach: Callable[["AvinasTable"], Coaching] | None = None,
    ) -> None:
        check_ruleset(ruleset)
        check_seat(seat, "avinas.pack")
        self.seat = seat
        self._settings = TableSettings(self.progress)
        self._aids = Aids(self.progress)
        self.unmark()
        self._looking_back = False
        self.coach = coach(self) if coach else Coaching()
        super().__init__(ruleset, number)

    def describe(self) -> str:
        return _("The Avinas table: a match against three computer players.")

    def state(self) -> object:
        return self.game and self.game.decision, self.coach.state()

    def parts(self) -> list[object]:
        return [*super().parts(), self._aids, *self.coach.parts()]

    def draft(self) -> Draft:
        return self.coach.draft()

    def read(self, text: str | bytes) -> Chair:
        with reading_record():
            chair = self._chair_at(record.loads(text))
        apply_notes(chair.match, self._shelf.notes)
        return chair

    def write(self, game: Chair) -> str:
        return record.dumps(game.match.record)

    def keep(self) -> None:
        super().keep()
        self._shelf.save_notes(write_notes(self.playing.match))

    def join(self, match: TableMatch) -> None:
        """Take this table's seat at a match that other people's tables show too."""
        chair = Chair(match, self.seat, self._settings)
        self.begin(chair, chair.tell_deal())

    def announce(self, *sentences: str) -> None:
        """Also tells whatever the seat has not yet heard, such as another person's move."""
        self.unmark()
        self._looking_back = False
        self.coach.forget()
        super().announce(*sentences, self.playing.news(), self.playing.what_next())

    def origin(self) -> tuple[int, avinas.Ruleset]:
        return self.playing.match.first_number, self.playing.match.ruleset

    def start_numbered(self, number: int, ruleset: avinas.Ruleset) -> None:
        self._start(ruleset, number)

    def on_new(self, event: Event) -> None:
        self._start(self.offer.rulesets[event.fields["rules"]], deal_number(event.fields))

    def on_again(self, event: Event) -> None:
        self._start(self.playing.match.ruleset, None)

    def on_rethink(self, event: Event) -> None:
        self.announce()

    def on_step(self, event: Event) -> Work[None]:
        """With a value, it is the answer to whether the seat stops."""
        if event.value:
            self.playing.match.live.play_on(self.seat)
        return self._move(self.playing.match.step())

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
        if slips := avinas_seat.tell_slips(self.playing.view, *prompts.read_count(event.fields)):
            self.say(" ".join(slips), "wrong")
            return
        self.playing.score()
        self._changed(_("Counted and scored correctly."))
        self.tone = "right"

    def on_score(self, event: Event) -> None:
        self.playing.score()
        self._changed()

    def on_last(self, event: Event) -> None:
        self._looking_back = not self._looking_back

    def on_settings(self, event: Event) -> None:
        was_counting = self.game and self.game.must_count
        self._settings.change(event.fields)
        if self.game:
            self.game.match.set_level(self._settings.level)
            if was_counting:
                self.announce()
            self.keep()

    def _chair_at(self, played: record.Record) -> Chair:
        match = TableMatch(played, [self.seat], self._settings.level)
        return Chair(match, self.seat, self._settings)

    def _start(self, ruleset: avinas.Ruleset, number: int | None) -> None:
        self.join(self._chair_at(record.Record(ruleset, number=number)).match)

    def _may_hide(self, card: Card) -> bool:
        return self.playing.stage is Stage.OWN_TURN and self.playing.view.may_lead_face_down

    def _act(self, action: Action) -> Work[None]:
        chair = self.playing
        if not chair.deciding:
            return
        try:
            yield from self._move(chair.match.act(self.seat, action))
        except IllegalAction as error:
            self.say(complaint(error, chair.view.trump), "wrong")
            self.marks = prompts.refusal_marks(action, error)

    def _move(self, steps: Steps[None]) -> Work[None]:
        yield from self.work(_("The computer players are thinking."), steps)
        self._changed()

    def _changed(self, news: str = "") -> None:
        self.announce(news)
        self.keep()

    def draw(self) -> Node:
        if (chair := self.game) is None:
            return [self.draw_linked(), self.draw_emblem(), self._new_match_form()]
        if review := self.coach.draw():
            return review
        # Looking at the last trick pauses the table.
        pause = None if self._looking_back else chair.pause
        return [
            self.draw_linked(),
            draw_arrival(self),
            draw_table(self._tableau(chair, pause), "" if pause else self._prompt(chair)),
            timer("step", pause) if pause else None,
        ]

    def draw_footer(self) -> Node:
        pace = settings_form.draw_pace(self._settings)
        if (chair := self.game) is None:
            return [
                settings_form.draw_settings(self._settings, pace),
                self.draw_records(),
                self.draw_kept(),
            ]
        view = chair.view
        return self.coach.draw_footer() or [
            prompts.draw_count(view) if chair.must_count else None,
            bar(
                self.coach.draw_help(),
                button(_("Undo"), "undo", disabled=not chair.match.live.can_undo(self.seat)),
                self._last_button(chair),
                div(".cs-pace")[pace],
            ),
            self._draw_notes(chair),
            commentary.draw_reasons(chair) if chair.settled else None,
            settings_form.draw_settings(self._settings),
            forms.fold(_("New match"), "new", self._new_match_form()),
            self.draw_records(),
            self.draw_deal_link(chair.match.number, view.ruleset),
            self.draw_kept(),
        ]

    def _tableau(self, chair: Chair, pause: int | None) -> Tableau:
        return Tableau(
            chair.view,
            finished=chair.stage is Stage.GATHERING,
            gather_after=None if pause is None else pause * 3 // 4,
            look=self._look(chair),
            points=chair.settled or not self._settings.count,
            number=chair.match.number,
            banner=self._banner(chair),
            mark_trumps=self._aids.trumps,
            mark_playable=self._aids.playable,
        )

    def _last_button(self, chair: Chair) -> Node:
        text, empty = _("Last trick"), not chair.view.tricks
        return button(text, "last", pressed=self._looking_back, disabled=empty)

    def _draw_notes(self, chair: Chair) -> Node:
        view, last = chair.view, _("Last trick")
        return [
            div(".cs-last", role="group", aria_label=last)[draw_trick_row(view.tricks[-1])]
            if self._looking_back and view.tricks
            else None,
            self._aids.draw(view.trump),
            draw_sheet(view.ruleset, chair.penalties, words.side_names()),
            commentary.draw_seen(view),
        ]

    def _look(self, chair: Chair) -> Look:
        if self._lead:
            return Look(badges={self._lead: "●"})
        if chair.view.phase is not avinas.Phase.PLAYING:
            return Look(marks=self.marks)
        return Look(chair.view.hand, locked=chair.stage is not Stage.OWN_TURN, marks=self.marks)

    def _prompt(self, chair: Chair) -> Node:
        match chair.stage:
            case Stage.OWN_TURN:
                return (
                    prompts.draw_leads(self._lead) if self._lead else prompts.draw_calls(chair.view)
                )
            case Stage.PERSON:
                return span(".cs-cue")[chair.what_next()]
            case Stage.OVER if chair.must_count:
                return prompts.draw_won(chair.view)
            case Stage.OVER:
                running = chair.match.live.match.loser is None
                text, action = (_("Next deal"), "deal") if running else (_("New match"), "again")
                onward = button(text, action, primary=True, focus="heir")
                return bar(onward, self.coach.draw_afterwards())
        asked = chair.stage is Stage.MAY_STOP
        return bar(
            button(_("Play on"), "step", "on" if asked else "", primary=True, focus="heir"),
            prompts.stop_button() if asked else None,
        )

    def _banner(self, chair: Chair) -> Node:
        if not (chair.settled and (penalty := chair.view.penalty)):
            return None
        side, match = side_of(self.seat), chair.match.live.match
        return [
            strong[avinas_seat.tell_result(side, penalty, match)],
            [span[line] for line in words.tell_score(match, side)],
        ]

    def _new_match_form(self) -> Node:
        return [
            bar(
                rules_field(self.offer, ruleset_title),
                self.draw_number_field(),
                button(_("Start a match"), "new", primary=True),
            ),
            p(".cs-quiet")[_("Leave the number empty for a deal by lot.")],
        ]

    def draw_emblem(self) -> Node:
        line = avinas_seat.tell_seating(self.seat)
        return felt(draw_cards(avinas.ranking(Suit.HEARTS).trumps[:4]), p[line])
