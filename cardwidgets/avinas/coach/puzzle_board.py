"""One puzzle, played out with open cards against perfect opponents."""

from htpy import Node, span

from cardwidgets.avinas.coach.board import PositionBoard, draw_tricks
from cardwidgets.avinas.coach.puzzle_play import Solving, exercise_id
from cardwidgets.avinas.coach.puzzle_progress import PuzzleTries
from cardwidgets.avinas.coach.wording import puzzles as words
from cardwidgets.avinas.coach.wording.ideas import tell_advice
from cardwidgets.avinas.coach.wording.verdicts import tell_final_points
from cardwidgets.avinas.table.drawing import TableScene, open_view
from cardwidgets.avinas.table.move_text import read_move, write_move
from cardwidgets.avinas.wording.seat import question
from cardwidgets.drawing.controls import bar, button
from cardwidgets.language import _
from cardwidgets.panel.drafts import Draft
from cardwidgets.panel.panel import Event, Panel, timer
from cardwidgets.wording import sentences
from rules.avinas import Deal, coach
from rules.avinas.actions import Play
from rules.avinas.coach.puzzles import LEARNER
from rules.avinas.coach.weighing import Choice

CARD_MS, TRICK_MS = 500, 1300


class PuzzleBoard(PositionBoard):
    def __init__(self, panel: Panel, puzzle: coach.Puzzle) -> None:
        super().__init__(panel, LEARNER)
        self.puzzle, self._run = puzzle, Solving(puzzle)
        self._tries = PuzzleTries(
            panel.progress, exercise_id(puzzle.number, puzzle.deal.ruleset), puzzle.deal
        )
        self.solutions = panel.progress.solved_exercises()
        self._hints = 0
        """Taken for the choice at hand."""
        self.solved = False
        """By the learner or by "Show me", since it was put on the board."""

    @property
    def deal(self) -> Deal:
        return self._run.deal

    @property
    def asking(self) -> bool:
        return self._run.asking

    def state(self) -> object:
        return self.puzzle.number, self.deal.ruleset.name, len(self._run.chosen), self._run.shown

    def draft(self) -> Draft:
        plays = [write_move(play) for play in self._run.chosen]
        return {"plays": plays, "shown": self._run.shown, "hints": self._hints}

    def take_up(self, left: Draft) -> None:
        """Go on from a `draft`. Its plays and hints have been counted already."""
        run = self._run
        for play in map(read_move, left.get("plays", ())):
            assert isinstance(play, Play)
            run.choose(play)
        if left.get("shown"):
            run.show()
        run.skip_steps()
        self.solved, self._hints = run.solved, left.get("hints", 0)
        if self._hints:
            self._say_hint()
        elif run.chosen or run.shown:
            self._say_verdict()
        elif earlier := self._tries.earlier_solution():
            shown = _("You were shown this one earlier.")
            self.panel.say(shown if earlier.revealed else _("You solved this earlier."))

    def choose(self, choice: Choice) -> None:
        assert isinstance(choice, Play)
        run, slipped_before, self._hints = self._run, self._run.slip, 0
        run.choose(choice)
        # It is stored at once, so that a learner who does not watch the end loses nothing.
        if run.solved or (run.slip and not slipped_before):
            self._record(" ".join(map(write_move, run.chosen)), correct=run.solved)
        self.solved |= run.solved
        run.step()
        self._say_verdict()

    def on_step(self, event: Event) -> None:
        self._run.step()
        if self.asking:
            self._say_verdict()

    def on_retry(self, event: Event) -> None:
        self.unmark()
        self._run, self._hints = Solving(self.puzzle), 0
        self.panel.say("")

    def on_hint(self, event: Event) -> None:
        if self.asking and not self._run.slip:
            self._tries.take_hint()
            self._hints += 1
            self._say_hint()

    def on_reveal(self, event: Event) -> None:
        self.on_retry(event)
        self._run.show()
        self._record(write_move(self.puzzle.solution), correct=False, revealed=True)
        self.solved, self.marks = True, {self.puzzle.solution.card: "right"}
        self._say_verdict()

    def _record(self, answer: str, correct: bool, revealed: bool = False) -> None:
        self._tries.record(answer, correct, revealed)
        self.solutions = self.panel.progress.solved_exercises()

    def _say_hint(self) -> None:
        if self._hints == 1 and not self._run.chosen:
            self.panel.say(words.tell_theme(self.puzzle.theme))
        elif self._hints == 1 and self.puzzle.missing_points(self.deal):
            self.panel.say(words.tell_need(self.puzzle, self.deal))
        else:
            play = coach.best_play(self.deal)
            self.marks = {play.card: "note"}
            self.panel.say(tell_advice(play))

    def _say_verdict(self) -> None:
        run, say = self._run, self.panel.say
        if run.slip:
            say(words.tell_shortfall(self.puzzle, run.slip), "wrong")
        elif run.solved:
            how = words.tell_solution(self.puzzle), tell_final_points(run.settled.points[LEARNER])
            say(
                sentences("" if run.shown else _("Solved."), *how), "info" if run.shown else "right"
            )
        elif run.asking:
            say(sentences(_("Right so far."), question(self.deal.view(LEARNER))), "right")
        else:
            say(_("Right so far. Now play it out."), "right")

    def draw(self) -> Node:
        run = self._run
        ended = self.deal.turn is None and not run.gathering
        scene = TableScene(
            open_view(self.deal, LEARNER),
            self.deal.hands,
            finished=run.gathering,
            gather_after=TRICK_MS * 3 // 4,
            look=self.look(),
            banner=span[tell_final_points(self.deal.points[LEARNER])] if ended else None,
        )
        return [
            self.draw_scene(scene, self.draw_question() if self.asking else ""),
            timer("step", TRICK_MS if run.gathering else CARD_MS) if run.moving else None,
        ]

    def draw_footer(self) -> Node:
        done, failed = len(self.puzzle.deal.tricks), bool(self._run.slip)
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
            draw_tricks(self.deal.tricks[done:], done + 1) if self.deal.tricks[done:] else None,
        ]
