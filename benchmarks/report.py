"""Time the class report for 30 pupils and for 300: `python -m benchmarks.report [--beside PYTHON]`.

Each run is a fresh process that reads the folder and the class list, marks every answer and
writes the CSV. The time is measured inside it, after the imports, which would flatter the growth.
PYTHON is that of another checkout, which then reports on the same 30 pupils.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random

from cardwidgets.classroom import ClassCode, Quiz
from cardwidgets.classroom.marks.marking import exercise_id, quiz_context
from cardwidgets.exercises import Task, format_answer, format_task, generate, rules_of
from cardwidgets.exercises.tutor import MISCONCEPTIONS
from cardwidgets.progress import Attempt, Learner, Work, new_id
from cardwidgets.progress.export import write_export

SMALL, LARGE = 30, 300
SPEED_UP = 5
PRACTICE = 314
SLIPS = 0.1
TIMED = """import sys, time
from cardwidgets.cli import main
started = time.process_time()
code = main(sys.argv[1:])
print(time.process_time() - started)
sys.exit(code)"""
QUIZ = Quiz(ClassCode(rules_of("basic"), length=20))


def simulated_work(name: str) -> Work:
    """A quiz and some practice, by a pupil who holds one misconception and slips into others."""
    rng = Random(name)
    beliefs = list(MISCONCEPTIONS.values())
    belief = rng.choice(beliefs)

    def attempt(task: Task) -> Attempt:
        mind = belief
        if rng.random() < SLIPS:
            rule = task.rule
            mind = rng.choice([each for each in beliefs if rule in each.rules_touched] or beliefs)
        answer = (mind.answers(task) or task.answers())[0]
        return Attempt(
            exercise="practice",
            rule=task.rule,
            task=format_task(task),
            answer=format_answer(answer),
            correct=task.is_right(answer),
        )

    practice = [attempt(generate(rng.choice(rules_of("basic")), rng)) for _ in range(PRACTICE)]
    context = quiz_context(QUIZ, name, new_id(), 0)
    quiz = [
        replace(attempt(task), exercise=exercise_id(QUIZ), context={**context, "number": number})
        for number, task in enumerate(QUIZ.tasks(name))
    ]
    return Work(Learner(new_id(), name), (*practice, *quiz))


def write_class(folder: Path, size: int) -> None:
    folder.mkdir()
    names = [f"Pupil{number} Surname{number}" for number in range(size)]
    (folder / "class.txt").write_text("\n".join(names), encoding="utf-8")
    for name in names:
        (folder / f"{name}.json").write_bytes(write_export([simulated_work(name)]))


def time_report(python: str, folder: Path) -> tuple[float, bytes]:
    """The CPU seconds, and the CSV."""
    command = ["report", ".", "--out", "report.csv", "--class-list", "class.txt"]
    apart = os.environ | {"CARDSCHOOL_HOME": str(folder / ".home")}
    said = subprocess.check_output([python, "-c", TIMED, *command], cwd=folder, env=apart)
    return float(said.split()[-1]), (folder / "report.csv").read_bytes()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", metavar="PYTHON", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    cases = [(sys.executable, SMALL), (sys.executable, LARGE)]
    cases += [(str(options.beside.absolute()), SMALL)] if options.beside else []
    with tempfile.TemporaryDirectory() as scratch:
        for size in (SMALL, LARGE):
            write_class(Path(scratch, str(size)), size)
        runs = [
            [time_report(python, Path(scratch, str(size))) for python, size in cases]
            for _run in range(options.runs)
        ]
    small, large, *beside = (
        statistics.median(seconds for seconds, _csv in case) for case in zip(*runs, strict=True)
    )
    print(f"{PRACTICE + QUIZ.length} answers a pupil; CPU time, median of {options.runs}")
    print(f"{SMALL} pupils: {small:.2f} s; {LARGE} pupils: {large:.2f} s")
    print(f"growth: {large / small:.1f}× (target: at most {LARGE // SMALL})")
    missed = large / small > LARGE / SMALL
    if beside:
        ours, theirs = (runs[0][case][1].splitlines()[1:] for case in (0, -1))
        same = sum(one == other for one, other in zip(ours, theirs, strict=True))
        print(f"beside: {beside[0]:.2f} s, {beside[0] / small:.1f}× (target: {SPEED_UP})")
        print(f"{same} of {len(ours)} rows are the same in both")
        missed |= beside[0] / small < SPEED_UP
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
