"""Time the class report for 30 pupils and for 300: `python -m benchmarks.report`.

Each run is a fresh process that reads the folder and the class list, marks every answer and
writes the CSV. The time is measured inside it, after the imports, which would flatter the growth.
The floor is parsing the same files as JSON, with nothing checked or marked.
"""

import argparse
import json
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from benchmarks import compile_bytecode, time_command
from cardwidgets.classroom import ClassCode, Quiz
from cardwidgets.classroom.marks.marking import exercise_id, quiz_context
from cardwidgets.exercises import Answer, Task, format_answer, format_task, generate, rules_of
from cardwidgets.exercises.tutor import MISCONCEPTIONS
from cardwidgets.progress import Attempt, Learner, Work, new_id
from cardwidgets.progress.export import write_export

SMALL, LARGE = 30, 300
PRACTICE = 314
SLIPS = 0.1
QUIZ = Quiz(ClassCode(rules_of("basic"), length=20))


def answered(task: Task, answer: Answer) -> Attempt:
    return Attempt(
        exercise="practice",
        rule=task.rule,
        task=format_task(task),
        answer=format_answer(answer),
        correct=task.is_right(answer),
    )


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
        return answered(task, (mind.answers(task) or task.answers())[0])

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


def time_report(folder: Path, size: int) -> tuple[float, float]:
    """The CPU seconds of the report, and of the floor."""
    seconds = time_command(folder, "report", ".", "--out", "a.csv", "--class-list", "class.txt")
    if (folder / "a.csv").read_bytes().count(b'"yes"') != size:
        raise RuntimeError("some pupils were not marked")
    (folder / "a.csv").unlink()
    began = process_time()
    for path in folder.glob("*.json"):
        json.loads(path.read_bytes())
    return seconds, process_time() - began


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs, sizes = parser.parse_args().runs, (SMALL, LARGE)
    compile_bytecode()
    with tempfile.TemporaryDirectory() as scratch:
        for size in sizes:
            write_class(Path(scratch, str(size)), size)
        timed = [[time_report(Path(scratch, str(n)), n) for n in sizes] for _run in range(runs)]
    print(f"{PRACTICE + QUIZ.length} answers a pupil; CPU time, median of {runs}")
    medians = []
    for size, pairs in zip(sizes, zip(*timed, strict=True), strict=True):
        ours, floor = map(median, zip(*pairs, strict=True))
        print(f"{size} pupils: {ours:.2f} s, {ours / floor:.0f}× the floor's {floor:.3f} s")
        medians.append(ours)
    growth = medians[1] / medians[0]
    print(f"growth: {growth:.1f}× (target: at most {LARGE // SMALL})")
    return int(growth > LARGE / SMALL)


if __name__ == "__main__":
    sys.exit(main())
