"""One puzzle, played out with open cards against perfect opponents."""

from htpy import Node, span

from cardwidgets.avinas.coach.board import STRATEGY, PositionBoard, draw_tricks
from cardwidgets.avinas.coach.wording import puzzles as words
from cardwidgets.avinas.coach.wording.ideas import tell_advice
from cardwidgets.avinas.coach.wording.verdicts import tell_final_points
from cardwidgets.avinas.table.drawing import TableScene, open_view
from cardwidgets.avinas.table.move_text import position_text, read_move, write_move
from cardwidgets.avinas.wording.events import question
from cardwidgets.drawing import bar, button
from cardwidgets.exercises.stored_tries import StoredTries
from cardwidgets.language import _
from cardwidgets.panel import Draft, Event, Panel, timer
from cardwidgets.wording import sentences
from rules.avinas import BASIC, Action, Deal, Ruleset, coach
from rules.avinas.coach.puzzles import LEARNER
from rules.avinas.coach.weighing import Choice

CARD_MS, TRICK_MS = 500, 1300
PREFIX = "puzzle-"


def exercise_id(number: int, ruleset: Ruleset) -> str:
    return f"{PREFIX}{number}" if ruleset == BASIC else f"{PREFIX}{number}-{ruleset.name}"


class PuzzleBoard(PositionBoard):
    """Play is settled up to the learner's next choice, and then laid out step by step."""

    def __init__(self, panel: Panel, puzzle: coach.Puzzle, left: Draft) -> None:
        """It goes on from the draft that was `left`, whose plays and hints are counted already."""
        super().__init__(panel)
        self.puzzle, exercise = puzzle, exercise_id(puzzle.number, puzzle.deal.ruleset)
        self._tries = StoredTries(panel.progress, exercise, position_text(puzzle.deal), STRATEGY)
        self.solutions = panel.progress.solved_exercises()
        self._set_out()
        for word in left.get("plays", ()):
            self._play(read_move(word))
        if left.get("shown"):
            self._show()
        self._coming.clear()
        self.deal, self._hints = self._settled, left.get("hints", 0)
        self.solved = self._done
        """By the learner or by "Show me", since it was put on the board."""
        if self._hints:
            self._say_hint()
        elif self._chosen or self._shown:
            self._say_verdict()
        elif earlier := self._tries.earlier_solution():
            shown = _("You were shown this one earlier.")
            panel.say(shown if earlier.revealed else _("You solved this earlier."))

    def _set_out(self) -> None:
        self.deal = self._settled = self.puzzle.deal
        """As it lies on the table, and as it will when every step has been taken."""
        self._chosen: list[str] = []
        self._coming: list[Action] = []
        self._slip: Deal | None = None
        """The first position in which the task could not be done."""
        self._shown, self._gathering, self._hints = False, False, 0

    @property
    def asking(self) -> bool:
        return self.deal.turn == LEARNER and not (self._coming or self._gathering)

    @property
    def _done(self) -> bool:
        return self._settled.turn is None and not self._slip

    def state(self) -> object:
        return self.puzzle.number, self.deal.ruleset.name, len(self._chosen), self._shown

    def draft(self) -> Draft:
        return {"plays": self._chosen, "shown": self._shown, "hints": self._hints}

    def _play(self, play: Action) -> None:
        self._settle(play)
        self._chosen.append(write_move(play))
        while (turn := self._settled.turn) is not None and (
            turn != LEARNER or len(self._settled.legal_cards()) == 1
        ):
            self._settle(coach.best_play(self._settled))
        if not (self._slip or self.puzzle.is_on_course(self._settled)):
            self._slip = self._settled

    def _show(self) -> None:
        self._shown = True
        for play in coach.best_line(self._settled):
            self._settle(play)

    def _settle(self, play: Action) -> None:
        self._settled = self._settled.act(play)
        self._coming.append(play)

    def choose(self, choice: Choice) -> None:
        assert choice is not None
        slipped_before, self._hints = self._slip, 0
        self._play(choice)
        # It is stored at once, so that a learner who does not watch the end loses nothing.
        if self._done or (self._slip and not slipped_before):
            self._record(" ".join(self._chosen), correct=self._done)
        self.solved |= self._done
        self.on_step(Event())
        self._say_verdict()

    def on_step(self, event: Event) -> None:
        if self._gathering:
            self._gathering = False
        elif self._coming:
            before, self.deal = self.deal, self.deal.act(self._coming.pop(0))
            self._gathering = self.deal.tricks != before.tricks
        if self.asking:
            self._say_verdict()

    def on_retry(self, event: Event) -> None:
        self.unmark()
        self._set_out()
        self.panel.say("")

    def on_hint(self, event: Event) -> None:
        if self.asking and not self._slip:
            self._tries.take_hint()
            self._hints += 1
            self._say_hint()

    def on_reveal(self, event: Event) -> None:
        self.on_retry(event)
        self._show()
        self._record(write_move(self.puzzle.solution), correct=False, revealed=True)
        self.solved, self.marks = True, {self.puzzle.solution.card: "right"}
        self._say_verdict()

    def _record(self, answer: str, correct: bool, revealed: bool = False) -> None:
        self._tries.record(answer, correct, revealed)
        self.solutions = self.panel.progress.solved_exercises()

    def _say_hint(self) -> None:
        if self._hints == 1 and not self._chosen:
            self.panel.say(words.tell_theme(self.puzzle.theme))
        elif self._hints == 1 and self.puzzle.missing_points(self.deal):
            self.panel.say(words.tell_need(self.puzzle, self.deal))
        else:
            play = coach.best_play(self.deal)
            self.marks = {play.card: "note"}
            self.panel.say(tell_advice(play))

    def _say_verdict(self) -> None:
        say = self.panel.say
        if self._slip:
            say(words.tell_shortfall(self.puzzle, self._slip), "wrong")
        elif self._done:
            how = words.tell_solution(self.puzzle), tell_final_points(self._settled.points[LEARNER])
            solved = "" if self._shown else _("Solved.")
            say(sentences(solved, *how), "right" if solved else "info")
        elif self.asking:
            say(sentences(_("Right so far."), question(self.deal.view(LEARNER))), "right")
        else:
            say(_("Right so far. Now play it out."), "right")

    def draw(self) -> Node:
        ended = self.deal.turn is None and not self._gathering
        scene = TableScene(
            open_view(self.deal, LEARNER),
            self.deal.hands,
            finished=self._gathering,
            gather_after=TRICK_MS * 3 // 4,
            look=self.look(),
            banner=span[tell_final_points(self.deal.points[LEARNER])] if ended else None,
        )
        table = self.draw_scene(scene, self.draw_question() if self.asking else "")
        pause = TRICK_MS if self._gathering else CARD_MS
        return [table, timer("step", pause) if self._coming or self._gathering else None]

    def draw_footer(self) -> Node:
        done, failed = len(self.puzzle.deal.tricks), bool(self._slip)
        over = self.solved and not failed
        hint = _("Next hint") if self._hints else _("Hint")
        retry = button(_("Try again"), "retry", primary=failed, focus="heir" if failed else None)
        return [
            bar(
                retry if self.deal != self.puzzle.deal else None,
                None if failed or self.solved else button(hint, "hint", locked=not self.asking),
                None if over else button(_("Show me"), "reveal"),
                button(_("Next puzzle"), "next", primary=over, focus="heir" if over else None),
            ),
            draw_tricks(self.deal.tricks[done:], done + 1),
        ]
