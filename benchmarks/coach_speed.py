"""Hints and reviews beside another checkout's: `python -m benchmarks.coach_speed CHECKOUT`.

Both are asked the same questions, on the desktop and in the site's Pyodide, which Node.js runs
with the JavaScript engine of Chromium. Times are CPU time, with the module already loaded.
"""

import argparse
import pickle
from pathlib import Path
from random import Random
from statistics import median

from platformdirs import user_cache_path

from benchmarks.checkouts import HERE, QUESTIONS, Checkout
from cardwidgets.hosts.site.pyodide import _in_pyodide, fetch_pyodide
from rules.avinas import BASIC, TRADITIONAL, coach
from rules.avinas.actions import positions
from rules.avinas.coach.arena import play_deal, random_deals
from rules.avinas.coach.weighing import choices

MOST_RATIO = 2
CACHE = user_cache_path("cardschool", False) / "site"
Question = tuple[str, tuple[object, ...]]
Answers = list[tuple[float, str]]

_IN_PYODIDE = f"""
import sys, zipfile, js
zipfile.ZipFile("/in.zip").extractall("/course")
sys.path.insert(0, "/course")
{QUESTIONS}
def process_time():
    return js.process.cpuUsage().user / 1e6
with open("/course/questions", "rb") as file:
    answers = [globals()[name](*arguments) for name, arguments in pickle.load(file)]
with zipfile.ZipFile("/out.zip", "w") as out:
    out.writestr("answers", pickle.dumps(answers))
"""


def questions(deals: int, seed: int) -> list[Question]:
    """Every choice of South's in some deals of rule-of-thumb players, and their reviews."""
    asked: list[Question] = []
    for ruleset in (BASIC, TRADITIONAL):
        for start in random_deals(ruleset, deals, Random(seed)):
            end = play_deal(start, [coach.RuleOfThumb()] * 4, Random(seed))
            views = (at.view(0) for at in positions(end) if at.turn == 0)
            asked += [("timed_hint", (view,)) for view in views if len(choices(view)) > 1]
            asked.append(("timed_review", (end, 0)))
    return asked


def on_the_site(checkout: Path, asked: list[Question]) -> Answers:
    paths = (path for path in (checkout / "rules").rglob("*") if path.is_file())
    files = {path.relative_to(checkout).as_posix(): path.read_bytes() for path in paths}
    files["questions"] = pickle.dumps(asked)
    answers: Answers = pickle.loads(
        _in_pyodide(_IN_PYODIDE, files, fetch_pyodide(CACHE))["answers"]
    )
    return answers


def report(place: str, asked: list[Question], ours: Answers, theirs: Answers) -> bool:
    ratios = []
    for kind in ("hint", "review"):
        own, other = (
            [took for (name, _), (took, _) in zip(asked, each, strict=True) if name.endswith(kind)]
            for each in (ours, theirs)
        )
        ratios += [median(own) / median(other), sum(own) / sum(other)]
        print(
            f"{place}, {len(own)} {kind}s: median {median(own) * 1000:.0f} ms against "
            f"{median(other) * 1000:.0f} ms, {ratios[-2]:.2f}×; in total {ratios[-1]:.2f}× "
            f"(target {MOST_RATIO}×)",
            flush=True,
        )
    return max(ratios) <= MOST_RATIO


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("beside", type=Path)
    parser.add_argument("--deals", type=int, default=15, help="under each ruleset")
    parser.add_argument("--seed", type=int, default=1_000_000, help="tuning used lower ones")
    parser.add_argument("--no-site", action="store_true")
    options = parser.parse_args()
    asked, folders = questions(options.deals, options.seed), (HERE, options.beside)
    warmed = [asked[-1], *asked]
    workers = [Checkout(folder) for folder in folders]
    rows = [[each.ask(name, *arguments) for each in workers] for name, arguments in warmed][1:]
    ours, theirs = map(list, zip(*rows, strict=True))
    met = [report("Desktop", asked, ours, theirs)]
    if not options.no_site:
        on_site, other = (on_the_site(folder, warmed)[1:] for folder in folders)
        met.append(report("Site", asked, on_site, other))
        same = sum(one[1] == two[1] for one, two in zip(ours, on_site, strict=True))
        print(f"The site gives the desktop's answer to {same} of {len(asked)} questions.")
        met.append(same == len(asked))
    print("Targets met." if all(met) else "Targets missed.")
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
