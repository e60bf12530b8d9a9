"""Does a long history slow the pages down? 100,000 stored attempts against 100.

Times are the kernel's work, from the page's message to the finished HTML, with the two histories
taking turns. What the browser adds is the same for both, so leaving it out is the harder test.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from contextlib import chdir
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median

from cardwidgets import exercise
from cardwidgets.exercises import format_answer, format_task, generate, rules_of
from cardwidgets.hosts.jupyter.lessons import shipped_lessons
from cardwidgets.hosts.jupyter.widget import Widget
from cardwidgets.progress import Attempt, Export, Learner, Work, journal
from cardwidgets.views.practice import Practice
from cardwidgets.views.progress import Backup, CourseMap, Learners, Welcome

SHORT, LONG = 100, 100_000
TARGET = 2
POSITION = "highest | trump: ♥ | cards: A♥ K♥ 7♥ 10♥"
SECONDS_APART = 900
EXERCISES = ("practice", "practice", "trainer-hand", "first-card", "test-ging")


def history(length: int) -> Export:
    """About a hundred attempts a day up to now. The latest are the same for any length."""
    rng, now = Random(0), time.time()
    tasks = [generate(rule, rng) for rule in rules_of("basic") * 4]
    solved = [(task.rule, format_task(task), format_answer(task.answers()[0])) for task in tasks]
    attempts = [
        Attempt(
            time=now - SECONDS_APART * age,
            exercise=EXERCISES[age % len(EXERCISES)],
            rule=rule,
            task=position,
            answer=answer,
            correct=True,
            hints=int(age % 7 == 0),
        )
        for age, (rule, position, answer) in enumerate(islice(cycle(solved), length))
    ]
    return Export((Work(Learner("benchmark"), tuple(reversed(attempts))),))


def timed(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def click(picker: Widget, action: str, value: str = "") -> float:
    return timed(lambda: picker.host.deliver(picker.holder, {"action": action, "value": value}))


def visit(seed: int) -> dict[str, float]:
    journal().close()  # A new page has a new kernel, which must open the database.
    times = {
        "start page": timed(
            lambda: (
                Welcome(),
                exercise("first-card", POSITION),
                CourseMap(),
                Learners(),
                Backup(),
            )
        ),
        "click in a lesson": click(exercise(f"lesson-{seed}", POSITION), "card", "A♥"),
        "practice page": timed(lambda: Practice(Random(seed))),
    }
    practice = Practice(Random(seed))
    practice.begin(generate("avinas.trick-winner", Random(seed)))
    times["click in practice"] = click(practice, "option", practice.round.task.answers()[0].option)
    times["next task in practice"] = click(practice, "next")
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=30)
    options = parser.parse_args()
    visits: dict[int, list[dict[str, float]]] = {SHORT: [], LONG: []}
    with tempfile.TemporaryDirectory() as folder, chdir(shipped_lessons() / "en"):

        def use(length: int) -> None:
            os.environ["CARDSCHOOL_HOME"] = str(Path(folder, str(length)))

        for length in visits:
            use(length)
            journal().import_export(history(length))
        for seed in range(options.visits):
            for length in visits:
                use(length)
                visits[length].append(visit(seed))
                journal().close()
    ratios = []
    for name in visits[SHORT][0]:
        short, long = (median(each[name] for each in visits[length]) for length in visits)
        ratios.append(long / short)
        print(f"{name:22} {short * 1000:7.1f} ms {long * 1000:7.1f} ms {long / short:5.2f}×")
    print(f"Medians with {SHORT} and {LONG:,} attempts. Target: at most {TARGET}×.")
    return int(max(ratios) > TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
