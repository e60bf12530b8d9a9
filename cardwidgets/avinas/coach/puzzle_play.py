"""A puzzle being played out against perfect opponents."""

from rules.avinas import BASIC, Deal, Play, Ruleset, coach
from rules.avinas.coach.puzzles import LEARNER

PREFIX = "puzzle-"


def exercise_id(number: int, ruleset: Ruleset) -> str:
    return f"{PREFIX}{number}" if ruleset == BASIC else f"{PREFIX}{number}-{ruleset.name}"


class Solving:
    """One try. Play is settled up to the learner's next choice, and then laid out step by step."""

    def __init__(self, puzzle: coach.Puzzle) -> None:
        self.puzzle = puzzle
        self.deal = self.settled = puzzle.deal
        """As it lies on the table, and as it will when every step has been taken."""
        self.chosen: list[Play] = []
        self.slip: Deal | None = None
        """The first position in which the task could not be done."""
        self.shown = self.gathering = False
        self._coming: list[Play] = []

    @property
    def moving(self) -> bool:
        return bool(self._coming) or self.gathering

    @property
    def asking(self) -> bool:
        return self.deal.turn == LEARNER and not self.moving

    @property
    def solved(self) -> bool:
        """By the learner, or by being shown."""
        return self.settled.turn is None and not self.slip

    def choose(self, play: Play) -> None:
        self._settle(play)
        self.chosen.append(play)
        while self.settled.turn is not None and not self._learner_must_choose():
            self._settle(coach.best_play(self.settled))
        if not (self.slip or self.puzzle.is_on_course(self.settled)):
            self.slip = self.settled

    def show(self) -> None:
        self.shown = True
        for play in coach.best_line(self.settled):
            self._settle(play)

    def step(self) -> None:
        if self.gathering:
            self.gathering = False
        elif self._coming:
            before, self.deal = self.deal, self.deal.act(self._coming.pop(0))
            self.gathering = self.deal.tricks != before.tricks

    def skip_steps(self) -> None:
        self.deal, self._coming, self.gathering = self.settled, [], False

    def _settle(self, play: Play) -> None:
        self.settled = self.settled.act(play)
        self._coming.append(play)

    def _learner_must_choose(self) -> bool:
        return self.settled.turn == LEARNER and len(self.settled.legal_cards()) > 1
