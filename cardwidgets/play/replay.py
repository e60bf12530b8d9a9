"""Stepping through a record of any game, with every hand open."""

from collections.abc import Callable
from contextlib import suppress

from htpy import Node, p

from cardwidgets.drawing import bar, button, forms, select, slider
from cardwidgets.errors import UserError
from cardwidgets.language import Message, _, computer_names, pgettext, solo_names
from cardwidgets.panel import Draft, Event, Panel
from cardwidgets.play.coaching import Coaching
from cardwidgets.play.kept_games import fingerprint, stored_game
from cardwidgets.play.record_forms import draw_loading, offered_record
from cardwidgets.play.replay_steps import ReplaySteps, finished_steps, load_steps, replays


class Replay(Panel):
    """Shows `record`, the text of one, until the learner loads another."""

    opens_alike = True
    key_pattern = "Replay.{record}"
    describe = Message("The replay: step through a record with every hand open.")

    def __init__(
        self,
        record: str | bytes | None = None,
        *,
        coach: Callable[["Replay"], Coaching] | None = None,
    ) -> None:
        self.recording: ReplaySteps | None = None
        self.deal = self.step = 0
        self.coach, self._whose = Coaching(), ""
        if record is not None:
            self._open(load_steps(record))
        self.key = self.key_pattern.format(record=self._fingerprint())
        self.coach = coach(self) if coach else self.coach
        if draft := self.recall_draft(watch=False):
            with suppress(UserError):  # A record of a later release.
                self.recording = load_steps(draft["record"])
                self._name(draft.get("whose", ""))
                self.go(draft["deal"], draft["step"])

    def draft(self) -> Draft:
        if not self.recording:
            return {}
        shown = {"record": self.recording.text, "deal": self.deal, "step": self.step}
        return shown | {"whose": self._whose} | self.coach.draft()

    def state(self) -> object:
        return self._fingerprint(), self.coach.state()

    def parts(self) -> list[object]:
        return self.coach.parts()

    def go(self, deal: int, step: int) -> None:
        assert self.recording is not None
        self.deal = max(0, min(deal, self.recording.deals - 1))
        self.step = max(0, min(step, self.recording.steps(self.deal) - 1))
        self.coach.forget()
        self.say(self.recording.tell(self.deal, self.step))

    def on_load(self, event: Event) -> None:
        self._open(load_steps(offered_record(event)))

    on_upload = on_load

    def on_sample(self, event: Event) -> None:
        self._open(next(filter(None, (kind.sample() for kind in replays().values()))), "sample")

    def on_table(self, event: Event) -> None:
        self._open(finished_steps(stored_game(self.progress, event.value)), "own")

    def on_deal(self, event: Event) -> None:
        self.go(int(event.value), 0)

    def on_seek(self, event: Event) -> None:
        self.go(self.deal, int(event.value))

    def on_move(self, event: Event) -> None:
        assert self.recording is not None
        last = self.recording.steps(self.deal) - 1
        step = {"start": 0, "back": self.step - 1, "on": self.step + 1, "end": last}[event.value]
        if step < 0 < self.deal:
            self.go(self.deal - 1, self.recording.steps(self.deal - 1) - 1)
        elif step > last and self.deal + 1 < self.recording.deals:
            self.go(self.deal + 1, 0)
        else:
            self.go(self.deal, step)

    def _open(self, recording: ReplaySteps, whose: str = "") -> None:
        """At the first deal that was not thrown in or, in the learner's own game, the latest."""
        self.arriving, self.recording = self.recording is not None, recording
        self._name(whose)
        self.go((recording.played or [0])[-1 if whose == "own" else 0], 0)

    def _name(self, whose: str) -> None:
        """A record from elsewhere does not say who played, so its seats stay as it has them."""
        known = {"own": solo_names(self.owner.name, 0), "sample": computer_names()}
        self._whose = whose
        self.name_players(known.get(whose, ()))

    def _fingerprint(self) -> str:
        return fingerprint(self.recording.text if self.recording else "")

    def draw(self) -> Node:
        recording = self.recording
        if recording is None:
            return p[self.describe()]
        first, last = self.step == 0, self.step == recording.steps(self.deal) - 1
        return self.coach.draw() or [
            self.draw_arrival(),
            recording.draw(self.deal, self.step),
            bar(
                button("|◀", "move", "start", label=_("To the start"), locked=first),
                button(_("Back"), "move", "back", locked=first and not self.deal, repeats=True),
                button(
                    _("Forward"),
                    "move",
                    "on",
                    primary=True,
                    focus="heir",
                    locked=last and self.deal == recording.deals - 1,
                    repeats=True,
                ),
                button("▶|", "move", "end", label=_("To the end"), locked=last),
            ),
        ]

    def draw_footer(self) -> Node:
        loading = draw_loading(
            button(_("A sample deal"), "sample", primary=self.recording is None),
            [button(kind.own_game(), "table", game) for game, kind in replays().items()],
        )
        if self.recording is None:
            return loading
        # Of thousands of rounds, the nearest and every hundredth are quick to draw.
        near = (x for x in range(self.recording.deals) if abs(x - self.deal) <= 100 or not x % 100)
        deals = {str(deal): self.recording.title(deal) for deal in near}
        steps = range(self.recording.steps(self.deal))
        return self.coach.draw_footer() or [
            bar(
                select(_("Go to"), "deal", deals, self.deal, "deal"),
                slider(pgettext("a step of a replay", "Move"), "step", steps, self.step, "seek"),
            ),
            self.coach.draw_help(),
            self.recording.draw_score(self.deal, self.step),
            forms.fold(_("Open another record"), "records", loading),
        ]
