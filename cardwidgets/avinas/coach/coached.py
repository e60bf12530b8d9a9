"""The coach at the learner's elbow, at the Avinas table and in the replay."""

from collections.abc import Callable
from dataclasses import replace

from htpy import Node, div, h2

from cardwidgets.avinas.coach.review import ReviewBoard
from cardwidgets.avinas.coach.wording.ideas import tell_idea, tell_whole_hint
from cardwidgets.avinas.replay import AvinasReplay
from cardwidgets.avinas.table.match_board import MatchBoard
from cardwidgets.avinas.table.panel import AvinasTable
from cardwidgets.drawing import bar, button, select
from cardwidgets.language import Message, _, seat_name
from cardwidgets.panel import Draft, Event, Panel, Work, timer
from cardwidgets.play.coaching import Coaching
from cardwidgets.play.kept_games import fingerprint
from cardwidgets.play.replay import Replay
from rules import avinas
from rules.avinas import Deal, Match, Stop
from rules.avinas.coach import Explanation, Judgement, judging, review_steps
from rules.avinas.coach.expert import advise
from rules.avinas.record import dumps
from rules.cards import SEATS


class _Reviewing(Coaching):
    """While a review is open, it stands in the panel's place.

    A reload brings back what was asked for, by asking again once the page is up.
    """

    board: ReviewBoard | None = None
    way_back: Message

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._left: Draft = panel.recall_draft(watch=False).get("coach", {})

    def position(self) -> str:
        """What the coach is asked about."""
        raise NotImplementedError

    def asked(self) -> Draft:
        return {"seat": self.board.seat, "decision": self.board.place} if self.board else {}

    def on_review(self, event: Event) -> Work[None]:
        raise NotImplementedError

    def draft(self) -> Draft:
        if self._left and self._left["at"] != self.position():
            self._left = {}
        kept = self._left or ((asked := self.asked()) and {"at": self.position(), **asked})
        return {"coach": kept} if kept else {}

    def on_recall(self, event: Event) -> Work[None]:
        left, self._left = self._left, {}
        if "seat" in left:
            yield from self.on_review(Event(fields={"seat": str(left["seat"])}))
            if self.board and left["decision"] in range(len(self.board.review.judgements)):
                self.board.on_decision(Event(str(left["decision"])))

    def draw_recall(self) -> Node:
        return timer("recall", 1) if self._left else None

    def open(
        self, deal: Deal, seat: int, match: Match, own: Callable[[Judgement], bool]
    ) -> Work[None]:
        """Only the decisions that are the person's `own` are shown."""
        steps = review_steps(deal, seat, match, judging.SAMPLES)
        review = yield from self._panel.work(_("The coach is going through the deal."), steps)
        review = replace(review, judgements=tuple(filter(own, review.judgements)))
        self.board = ReviewBoard(self._panel, deal, match, review)

    def parts(self) -> list[object]:
        return [self.board, self]

    def state(self) -> object:
        return self.board.state() if self.board else ""

    def forget(self) -> None:
        self.board = None

    def draw(self) -> Node:
        if self.board is None:
            return None
        title = _("Review for {seat:gen}", seat=seat_name(self.board.seat))
        heading = div(".cs-review-head")[h2[title], button(self.way_back(), "leave")]
        return [heading, self.board.draw()]

    def draw_footer(self) -> Node:
        return [self.board.draw_footer()] if self.board else None


class TableCoach(_Reviewing):
    """A hint in two steps, and a review of each finished deal."""

    way_back = Message("Back to the table")

    def __init__(self, table: MatchBoard) -> None:
        super().__init__(table.panel)
        self._table = table
        self._hint: Explanation | None = None
        self._told_all = False

    def position(self) -> str:
        return fingerprint(dumps(self._table.player.match.record))

    def asked(self) -> Draft:
        return {"hints": 1 + self._told_all} if self._hint else super().asked()

    def on_recall(self, event: Event) -> Work[None]:
        hints = self._left.get("hints", 0)
        yield from super().on_recall(event)
        for _hint in range(hints):
            yield from self.on_hint(event)

    def forget(self) -> None:
        self._hint, self._told_all, self.board = None, False, None

    def on_hint(self, event: Event) -> Work[None]:
        panel, player = self._table.panel, self._table.player
        if not player.deciding:
            return
        if self._hint is None:
            self._table.grader.helped(player.match.live)
            advice = advise(player.view, player.match.live.match_before)
            self._hint = yield from panel.work(_("The coach is thinking."), advice)
            panel.say(tell_idea(self._hint))
            return
        panel.say(tell_whole_hint(self._hint))
        self._told_all = True
        if isinstance(self._hint.choice, avinas.Play):
            self._table.marks = {self._hint.choice.card: "note"}

    def on_review(self, event: Event) -> Work[None]:
        player = self._table.player
        if player.settled and not self.board:
            live, seat = player.match.live, player.seat

            def own(judgement: Judgement) -> bool:
                return live.person_chose(seat, judgement.step, to_play_on=judgement.chosen is None)

            yield from self.open(live.deal, seat, live.match_before, own)

    def on_leave(self, event: Event) -> None:
        self._table.announce()

    def draw_help(self) -> Node:
        text = _("Next hint") if self._hint and not self._told_all else _("Hint")
        player = self._table.player
        recall = self.draw_recall() if player.deciding or player.settled else None
        return [button(text, "hint", disabled=not player.deciding), recall]

    def draw_afterwards(self) -> Node:
        return button(_("Review this deal"), "review")


class ReplayCoach(_Reviewing):
    """A review of the deal on show, for any seat."""

    way_back = Message("Back to the replay")

    def __init__(self, replay: Replay) -> None:
        super().__init__(replay)
        self._replay, self._seat = replay, SEATS[0]

    def position(self) -> str:
        recording = self._replay.recording
        return f"{fingerprint(recording.text)}/{self._replay.deal}" if recording else ""

    def on_review(self, event: Event) -> Work[None]:
        replay, recording = self._replay, self._replay.recording
        if isinstance(recording, AvinasReplay) and not self.board:
            self._seat = int(event.fields["seat"])
            deal, before = recording.record.deals[replay.deal], recording.match_before(replay.deal)
            # A record does not say which declarer stopped.
            yield from self.open(
                deal, self._seat, before, lambda it: not isinstance(it.chosen, Stop)
            )

    def on_leave(self, event: Event) -> None:
        self._replay.go(self._replay.deal, self._replay.step)

    def draw_help(self) -> Node:
        if not isinstance(self._replay.recording, AvinasReplay):
            return None
        seats = {str(seat): str(seat_name(seat)) for seat in SEATS}
        return bar(
            select(_("Your seat"), "seat", seats, self._seat),
            button(_("Review this deal"), "review"),
            self.draw_recall(),
        )


class CoachedTable(AvinasTable):
    """Makes an `AvinasTable` that has a coach."""

    def __init__(
        self, ruleset: avinas.Ruleset | None = None, number: int | None = None, *, seat: int = 0
    ) -> None:
        super().__init__(ruleset, number, seat=seat, coach=TableCoach)


class CoachedReplay(Replay):
    """Makes a `Replay` that has a coach."""

    def __init__(self, record: str | bytes | None = None) -> None:
        super().__init__(record, coach=ReplayCoach)
