"""The grade of a deal, as it is kept with the learner's progress, and what grades add up to."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from cardwidgets.avinas.rating.habits import HABITS, habit_of
from cardwidgets.avinas.table.levels import LEVELS
from cardwidgets.avinas.table.move_text import read_choice, write_move
from cardwidgets.errors import UserError
from cardwidgets.formats import Format
from cardwidgets.language import _
from cardwidgets.play.kept_games import fingerprint
from cardwidgets.progress import Attempt, Journal
from cardwidgets.progress.graded_deals import RATED, Rated, graded_deals
from cardwidgets.wording.rulebook import GRADED
from rules.avinas import Deal, Match, record
from rules.avinas.actions import positions
from rules.avinas.coach import Judgement
from rules.avinas.coach.ratings import MARKS, Losses, cost_of, loss_of, rating_of
from rules.avinas.coach.weighing import Choice

STORED_GRADE = Format("avinas-grade", 1)
FEWEST_FAULTS = 2
"""That make a habit."""


class Played(NamedTuple):
    """A deal as far as the learner first played it."""

    record: str
    seat: int
    score: Sequence[Sequence[int]]
    """The pips and the rams before it."""

    @property
    def deal(self) -> Deal:
        return record.loads(self.record).deals[0]

    @property
    def match(self) -> Match:
        pips, rams = ((first, second) for first, second in self.score)
        return Match(self.deal.ruleset, pips, rams)


class Fault(NamedTuple):
    played: Played
    step: int
    chosen: Choice
    better: Choice
    habit: str
    """An id in `HABITS`, or empty."""
    loss: float
    """In pips."""
    cost: float
    """What it adds to the sum from which the rating is made."""

    @property
    def position(self) -> Deal:
        """Before the decision."""
        return positions(self.played.deal)[self.step]


class Grade(NamedTuple):
    id: str
    """The same for the same cards."""
    time: float
    played: Played
    losses: Losses
    faults: tuple[Fault, ...]


def grade_id(deal: Deal) -> str:
    return f"avinas-deal-{fingerprint(str(list(map(str, deal.pack))))}"


def keep_grade(progress: Journal, played: Played, judgements: Sequence[Judgement]) -> None:
    """Of the decisions that count. Cards that have a grade already get no other."""
    faults = [
        [j.step, write_move(j.chosen), write_move(j.best.choice), habit_of(j), loss_of(j)]
        for j in judgements
        if j.is_fault
    ]
    deal, each = played.deal, list(map(loss_of, judgements))
    text = STORED_GRADE.write(played=played, rams=deal.ruleset.rams, losses=each, faults=faults)
    if not progress.solved(id := grade_id(deal)):
        progress.record(Attempt(exercise=id, rule=GRADED, task="", answer=text, correct=True))


def grades(progress: Journal, most: int = RATED) -> list[Grade]:
    """The latest, oldest first."""
    return read_grades(graded_deals(progress, most))


def read_grades(attempts: Iterable[Attempt | None]) -> list[Grade]:
    """Without any that cannot be read, or in which no decision counted."""
    found = []
    for attempt in filter(None, attempts):
        with suppress(UserError), STORED_GRADE.reading(attempt.answer) as kept:
            played = Played(*kept["played"])
            losses = Losses(bool(kept["rams"]), tuple(map(_loss, kept["losses"])))
            faults = tuple(
                Fault(played, int(step), *choices, habit, loss, cost_of(_loss(loss), losses.rams))
                for step, own, better, habit, loss in kept["faults"]
                for choices in [(read_choice(own), read_choice(better))]
            )
            found.append(Grade(attempt.exercise, attempt.time, played, losses, faults))
    return [grade for grade in found if grade.losses.each]


def _loss(stored: Any) -> float:
    if not 0 <= stored < 1000:
        raise ValueError(stored)
    return float(stored)


def costly_habits(graded: Iterable[Grade]) -> dict[str, list[Fault]]:
    """The faults of each habit, the costliest habit first."""
    faults = [each for grade in graded for each in grade.faults]
    by_habit = {id: [each for each in faults if each.habit == id] for id in HABITS}
    ranked = sorted(by_habit.items(), key=lambda row: -sum(each.cost for each in row[1]))
    return {id: own for id, own in ranked if len(own) >= FEWEST_FAULTS}


def rated(graded: Sequence[Grade]) -> Rated:
    mean, error = rating_of(grade.losses for grade in graded)
    nearest = min(MARKS, key=lambda level: abs(MARKS[level] - mean))
    return Rated(round(mean), round(error), len(graded), LEVELS[nearest].name)


def rating_in(attempts: Sequence[Attempt]) -> Rated | None:
    return rated(graded) if (graded := read_grades(attempts)) else None


def tell_level(rating: Rated) -> str:
    return _("The nearest computer level is “{level}”.", level=rating.level())
