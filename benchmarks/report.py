"""Time the class report for 30 pupils and for 300: `python -m benchmarks.report`.

Each run is a fresh process that reads the folder and the class list, marks every answer and
writes the CSV. The time is measured inside it, after the imports, which would flatter the ratio.
"""

import contextlib
import io
import multiprocessing
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random

from cardwidgets.classroom import ClassCode, Quiz
from cardwidgets.classroom.marking import exercise_id, quiz_context
from cardwidgets.cli import main as cardschool
from cardwidgets.exercises import Task, format_answer, format_task, generate, rules_of
from cardwidgets.exercises.tutor import MISCONCEPTIONS
from cardwidgets.progress import Attempt, Learner, Work, new_id
from cardwidgets.progress.export import write_export

SIZES = (30, 300)
TARGET = 12
RUNS = 3
PRACTICE = 60
QUIZ = Quiz(ClassCode(rules_of("basic"), length=20))


def simulated_work(name: str) -> Work:
    """A quiz and some practice, by a pupil who holds one misconception."""
    rng = Random(name)
    belief = rng.choice(list(MISCONCEPTIONS.values()))

    def attempt(task: Task) -> Attempt:
        answer = (belief.answers(task) or task.answers())[0]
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


def time_report(folder: Path) -> float:
    files = ("--out", str(folder / "report.csv"), "--class-list", str(folder / "class.txt"))
    started = time.process_time()
    with contextlib.redirect_stdout(io.StringIO()):
        if cardschool(["report", str(folder), *files]):
            raise RuntimeError("the report failed")
    return time.process_time() - started


def main() -> int:
    seconds: dict[int, list[float]] = {size: [] for size in SIZES}
    spawn = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as scratch:
        for size in SIZES:
            write_class(Path(scratch, str(size)), size)
        with ProcessPoolExecutor(1, spawn, max_tasks_per_child=1) as pool:
            for size in SIZES * RUNS:
                seconds[size].append(pool.submit(time_report, Path(scratch, str(size))).result())
    small, large = (statistics.median(seconds[size]) for size in SIZES)
    print(f"{PRACTICE + QUIZ.length} answers a pupil; CPU time, median of {RUNS} runs")
    print(f"{SIZES[0]} pupils: {small:.2f} s; {SIZES[1]} pupils: {large:.2f} s")
    print(f"ratio: {large / small:.1f} (target: at most {TARGET})")
    return int(large / small > TARGET)


if __name__ == "__main__":
    sys.exit(main())
