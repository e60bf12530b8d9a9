"""How soon practice names the misconception of a simulated learner.

Each learner holds one misconception, or none, and answers as it dictates. One time in ten they
slip, and give at random another answer: the right one, or the right one with one thing changed.
The tutor is the practice page's own. It is told the game and the ruleset, and sees the answers.
Once it has named the misconception, the learner is followed: see `follow`.
"""

import argparse
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cardwidgets.exercises import format_answer, format_task
from cardwidgets.exercises.task import Answer, Pick, Task, selection
from cardwidgets.exercises.tutor import MISCONCEPTIONS, Misconception, Tutor, syllabus
from cardwidgets.exercises.tutor.diagnosis import mistakes
from cardwidgets.game import RULESETS
from cardwidgets.progress import Attempt, Journal
from cardwidgets.progress.days import DAY
from cardwidgets.progress.history import diagnosis_of, tutor_of

SLIP = 0.1
SECONDS_A_TASK = 20
RETEST_WITHIN = 5
GIVE_UP = 40


def near_answers(task: Task) -> Iterator[Answer]:
    form, right = task.form(), task.answers()[0]
    either = form.pick is Pick.ONE and not form.preset
    yield right
    for option in form.options:
        cards = () if either or option == "none" else right.cards or form.cards
        yield replace(right, option=option, cards=tuple(sorted(cards)))
    for card in form.cards:
        if form.pick is Pick.ONE:
            yield Answer("" if either else right.option, (card,))
        elif form.pick is Pick.MANY:
            yield selection(list(set(right.cards) ^ {card}), right.option)
        else:
            yield Answer(cards=(card, *(each for each in right.cards if each != card)))
    for index, number in enumerate(right.numbers):
        for changed in (number - 1, number + 1):
            numbers = (*right.numbers[:index], changed, *right.numbers[index + 1 :])
            yield replace(right, numbers=numbers)


def answer_of(belief: Misconception | None, task: Task, rng: Random) -> Answer:
    meant = (belief.answers(task) if belief else ()) or task.answers()
    if rng.random() < SLIP:
        slips = [
            each for each in near_answers(task) if each not in meant and not task.missing(each)
        ]
        return rng.choice(slips or meant)
    return rng.choice(meant)


def first_named(
    belief: Misconception | None, game: str, ruleset: str, seed: str, tasks: int = 10
) -> tuple[Misconception, ...]:
    """What the tutor first names. Naming a wrong one first is a failure, whatever follows."""
    rng = Random(seed)
    tutor = Tutor(syllabus(game, ruleset), ruleset, Random(rng.random()))
    for now in range(0, tasks * SECONDS_A_TASK, SECONDS_A_TASK):
        task, _reason = tutor.choose(now)
        tutor.observe(task, answer_of(belief, task, rng), now)
        if named := tutor.diagnosis.named():
            return named
    return ()


class Followed(NamedTuple):
    """Counts of tasks, each up to and including the one that ended the wait."""

    to_retest: int
    next_day: int
    to_leave: int


class _Pupil:
    """A learner whose answers are stored, and whose tutor is made from the store each day."""

    def __init__(self, journal: Journal, belief: Misconception, ruleset: str, rng: Random) -> None:
        self.journal, self.belief, self.ruleset, self.rng = journal, belief, ruleset, rng
        self.mended = False
        self.come_back(time.time() - DAY)

    def come_back(self, now: float) -> None:
        rules = syllabus(self.belief.game, self.ruleset)
        self.now, self.tutor = now, tutor_of(self.journal, None, rules, self.ruleset, self.rng)

    def answer(self) -> Task:
        self.now += SECONDS_A_TASK
        task, _reason = self.tutor.choose(self.now)
        answer = answer_of(None if self.mended else self.belief, task, self.rng)
        self.tutor.observe(task, answer, self.now)
        attempt = Attempt(
            time=self.now,
            exercise="practice",
            rule=task.rule,
            task=format_task(task),
            answer=format_answer(answer),
            correct=task.is_right(answer),
        )
        self.journal.record(attempt)
        return task

    def until_named(self) -> bool:
        for _task in range(GIVE_UP):
            if self.belief in self.tutor.diagnosis.named():
                return True
            self.answer()
        return False

    def until_tested(self) -> int:
        return next((n for n in range(1, GIVE_UP) if mistakes(self.belief, self.answer())), GIVE_UP)

    def until_cleared(self) -> int:
        for tasks in range(GIVE_UP):
            if self.belief not in diagnosis_of(self.journal, None).suspected():
                return tasks
            self.answer()
        return GIVE_UP


def follow(belief: Misconception, ruleset: str, seed: str) -> Followed | None:
    """The waits for a named belief's next test, for its test the next day, and then, once the
    learner has mended it, until it is not even suspected. None if it is not named."""
    with TemporaryDirectory() as folder, closing(Journal(Path(folder))) as journal:
        pupil = _Pupil(journal, belief, ruleset, Random(seed))
        if not pupil.until_named():
            return None
        to_retest = pupil.until_tested()
        if not pupil.until_named():  # A slip may have been the right answer.
            return None
        pupil.come_back(pupil.now + DAY)
        next_day = pupil.until_tested()
        pupil.mended = True
        return Followed(to_retest, next_day, pupil.until_cleared())


def report_following(learners: int, seed: str) -> None:
    everyone: list[Followed] = []
    print("Longest waits, in tasks: to the next test, to the next day's, to leave when mended")
    for belief in MISCONCEPTIONS.values():
        runs = [
            follow(belief, ruleset, f"{seed} {belief} {ruleset} {n}")
            for ruleset in belief.rulesets
            for n in range(learners)
        ]
        followed = [each for each in runs if each]
        everyone += followed
        longest = "".join(f"{max(waits):4}" for waits in zip(*followed, strict=True))
        print(f"{belief.id:28}{longest}   {len(followed)} of {len(runs)} named")
    soon = sum(each.to_retest <= RETEST_WITHIN for each in everyone)
    next_day = sum(each.next_day <= RETEST_WITHIN for each in everyone)
    leaving = sorted(each.to_leave for each in everyone)
    print(f"Tested again within {RETEST_WITHIN} tasks: {soon} of {len(everyone)} (target all)")
    print(f"And as soon on the next day: {next_day} of {len(everyone)} (target all)")
    print(f"Tasks to leave when mended: median {leaving[len(leaving) // 2]}, most {leaving[-1]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=40, help="a misconception and ruleset")
    parser.add_argument("--followed", type=int, default=5, help="learners, after the naming")
    parser.add_argument("--tasks", type=int, default=10)
    parser.add_argument("--seed", default="0")
    parser.add_argument("--both-games", action="store_true", help="do not tell it the game")
    options = parser.parse_args()

    def run(belief: Misconception | None, game: str, ruleset: str, times: int) -> list[object]:
        told = "" if options.both_games else game
        seeds = (f"{options.seed} {belief} {game} {ruleset} {n}" for n in range(times))
        return [first_named(belief, told, ruleset, seed, options.tasks) for seed in seeds]

    found = wrong = holders = 0
    for belief in MISCONCEPTIONS.values():
        for ruleset in belief.rulesets:
            named = run(belief, belief.game, ruleset, options.learners)
            found, holders = found + named.count((belief,)), holders + len(named)
            wrong += len(named) - named.count((belief,)) - named.count(())
            print(f"{belief.id:28} {ruleset:12} {named.count((belief,)) / len(named):.0%}")
    sound = [
        named
        for game in ("avinas", "ging")
        for ruleset in RULESETS
        for named in run(None, game, ruleset, 3 * options.learners)
    ]
    print(f"Named within {options.tasks} tasks: {found / holders:.1%} of {holders} (target 90%)")
    print(f"Another named first: {wrong / holders:.1%}")
    print(f"Wrongly pinned: {sum(map(bool, sound)) / len(sound):.1%} of {len(sound)} (target 5%)")
    if options.followed:
        report_following(options.followed, options.seed)


if __name__ == "__main__":
    main()
