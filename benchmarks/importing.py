"""How long does it take to import 100,000 attempts? `python -m benchmarks.importing`

Each run is `cardschool progress import` in a fresh process with an empty data folder, from its
start to its exit. It takes turns with the floor: a process that parses the same file and puts its
attempts in one SQLite table, with no checks, sums or spare copy, and no index but their ids'.
Times are CPU seconds.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

from benchmarks import compile_bytecode
from benchmarks.history import history
from cardwidgets.exercises import format_answer, format_task, generate
from cardwidgets.progress import Work
from cardwidgets.progress.export import write_export

POSITIONS = 3000
FLOOR = """
import json, os, sqlite3, sys
with open(sys.argv[1], "rb") as file:
    attempts = json.load(file)["learners"][0]["attempts"]
rows = ([*(each | {"context": json.dumps(each["context"])}).values()] for each in attempts)
with sqlite3.connect(os.path.join(os.environ["CARDSCHOOL_HOME"], "floor.sqlite3")) as db:
    db.execute(f"CREATE TABLE attempts ({', '.join(attempts[0])}, UNIQUE (id))")
    marks = ", ".join("?" * len(attempts[0]))
    print(db.executemany(f"INSERT INTO attempts VALUES ({marks})", rows).rowcount)
"""
COMMANDS = (["-m", "cardwidgets.cli", "progress", "import"], ["-c", FLOOR])


def export(length: int) -> bytes:
    """The history benchmark's attempts, on many more positions and with every fifth wrong."""
    rng, [work] = Random(0), history(length).learners
    rules = sorted({attempt.rule for attempt in work.attempts})
    tasks = [generate(rng.choice(rules), rng) for _ in range(POSITIONS)]
    texts = [(task.rule, format_task(task), format_answer(task.answers()[0])) for task in tasks]
    attempts = [
        replace(attempt, rule=rule, task=task, answer=answer, correct=rng.random() > 0.2)
        for attempt, (rule, task, answer) in zip(
            work.attempts, rng.choices(texts, k=length), strict=True
        )
    ]
    return write_export([Work(work.learner, tuple(attempts))])


def seconds(command: list[str], file: Path, length: int) -> float:
    with tempfile.TemporaryDirectory() as home:
        before = os.times()
        said = subprocess.check_output(
            [sys.executable, *command, file], env={**os.environ, "CARDSCHOOL_HOME": home}
        )
        after = os.times()
    if str(length).encode() not in said:
        raise SystemExit(f"Not everything was imported: {said.decode()}")
    return sum(after[2:4]) - sum(before[2:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--attempts", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    compile_bytecode()
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "progress.json")
        file.write_bytes(export(options.attempts))
        runs = [
            [seconds(command, file, options.attempts) for command in COMMANDS]
            for _run in range(options.runs)
        ]
    ours, floor = map(median, zip(*runs, strict=True))
    print(
        f"{options.attempts:,} attempts: {ours:.1f} s, {ours / floor:.1f}× the floor, {floor:.2f} s"
    )


if __name__ == "__main__":
    main()
