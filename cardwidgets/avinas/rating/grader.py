"""Grading the learner's deals a little at a time, while their page has nothing else to do."""

from time import monotonic
from typing import Any

from htpy import Node

from cardwidgets.avinas.rating.grades import Played, grade_id, keep_grade
from cardwidgets.avinas.table.move_text import position_text
from cardwidgets.panel import Draft, Event, Panel, Work, draft_key, keep_draft, read_draft, timer
from rules.avinas import coach
from rules.avinas.coach.judging import SAMPLES
from rules.avinas.game import LiveGame
from rules.steps import Steps

SLICE_SECONDS = 0.05
"""A click waits for no more work than this."""
_KEY = draft_key("avinas", "ungraded")


class Grader:
    """A part of a panel. Cards count as far as they were first played: up to an undo, or a restart.

    Each ungraded deal has a note. It holds every hand, so it is a draft, which no export has.
    """

    seat: int | None = None
    """The learner's, at the panel's table."""
    shared = False
    """Whether that table plays on when the learner has left it."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._job: Steps[None] | None = None
        self._keep(self._notes())

    def follow(self, live: LiveGame) -> None:
        """Call it after each change at the table."""
        if (seat := self.seat) is None:
            return
        notes, table, id = self._notes(), self._panel.key, grade_id(live.deal)
        for other, note in list(notes.items()):
            if other != id and note["table"] == table:
                note["table"] = ""
                if note["shared"] or not note["own"]:  # Others may still be playing those cards.
                    del notes[other]
        if id not in notes and not self._panel.progress.solved(id):
            begun = _play_so_far(live, seat)
            # A loaded record has moves that nobody saw being made, and it shows every hand.
            spoilt = {"spoilt": bool(begun["own"]), "helped": [at for at, _on in begun["own"]]}
            notes[id] = {"table": table, "shared": self.shared, **begun, **spoilt}
        if (note := notes.get(id)) and note["table"]:
            note["spoilt"] |= note["table"] != table or len(live.moves) < note["moves"]
            if not note["spoilt"]:
                note |= _play_so_far(live, seat)
            if live.deal.turn is None:
                note["table"] = ""
        self._keep(notes)

    def helped(self, live: LiveGame) -> None:
        """The decision that is now due does not count."""
        notes = self._notes()
        if note := notes.get(grade_id(live.deal)):
            note["helped"].append(len(live.moves))
            self._keep(notes)

    def on_grade(self, event: Event) -> Work[None]:
        self._job = self._job or self._grading()
        if (yield from for_a_while(self._job)):
            self._job = None

    def draw_timer(self) -> Node:
        """Only a panel's first timer runs."""
        return self.busy and timer("grade", 1)

    def _grading(self) -> Steps[None]:
        done = [(id, note) for id, note in self._notes().items() if not note["table"]][:1]
        for _id, note in done:
            played = Played(*note["played"])
            review = yield from coach.review_steps(played.deal, played.seat, played.match, SAMPLES)
            own = [
                each
                for each in review.judgements
                if [each.step, each.chosen is None] in note["own"]
                and each.step not in note["helped"]
            ]
            keep_grade(self._panel.progress, played, own)
        self._keep({id: note for id, note in self._notes().items() if id not in dict(done)})

    def _notes(self) -> Draft:
        return read_draft(self._panel.progress.recall(_KEY))

    def _keep(self, notes: Draft) -> None:
        keep_draft(self._panel.progress, _KEY, notes)
        self.busy = any(not note["table"] for note in notes.values())


def _play_so_far(live: LiveGame, seat: int) -> dict[str, Any]:
    own = [
        [step, on]
        for step, move in enumerate(live.moves)
        for on in (False, True)[: 1 + move.before.may_stop(seat)]
        if live.person_chose(seat, step, to_play_on=on)
    ]
    before = live.match_before
    played = Played(position_text(live.deal), seat, (before.pips, before.rams))
    return {"played": played, "moves": len(live.moves), "own": own}


def for_a_while(job: Steps[None], slices: int = 1) -> Work[bool]:
    """Go on with the job, and say whether it is done."""
    end = monotonic() + SLICE_SECONDS * slices
    for _step in job:
        yield
        if monotonic() > end:
            return False
    return True
