"""A lesson beside a bare widget, in one browser run: `python -m benchmarks.pickers`."""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import psutil

from benchmarks import compile_bytecode

LESSON = "en/04-avinas-leading.ipynb"
ECHO = '''
import anywidget, traitlets

class Echo(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        el.innerHTML = '<div class="cs-panel"><button class="cs-card">x</button><p role="status">';
        el.querySelector("button").onclick = () => model.send({});
        model.on("change:n", () => { el.querySelector("p").textContent = model.get("n"); });
    } }"""
    n = traitlets.Int().tag(sync=True)

echo = Echo()
echo.on_msg(lambda *_: setattr(echo, "n", echo.n + 1))
echo
'''
# The same, but each click first makes one durable write, to the disk that has the progress.
SAVING_ECHO = ECHO.replace(
    "echo = Echo()",
    """import os, sqlite3
db = sqlite3.connect(
    os.path.join(os.environ["CARDSCHOOL_HOME"], "echo.sqlite3"),
    isolation_level=None,
    check_same_thread=False,
)
db.executescript(
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
    "CREATE TABLE IF NOT EXISTS clicks (n)"
)
echo = Echo()
echo.on_msg(lambda *_: db.execute("INSERT INTO clicks VALUES (?)", (echo.n,)))""",
)
# Two wrong cards in turn: each click is marked, diagnosed and saved, and changes the verdict.
# The clicks are an even number, since the page opens again with the last verdict.
PICKER = """
from cardwidgets import exercise
exercise("bench", "play | trump: ♠ | trick: 10♥ K♥ | hand: Q♥ 7♣ 9♥ J♣ A♦ 8♦ 7♦")
"""
CLICKS = """async (count) => {
    const panel = document.querySelector(".cs-panel");
    const times = [];
    for (let click = 0; click < count; click++) {
        const cards = [...panel.querySelectorAll("button.cs-card")].slice(0, 2);
        const started = performance.now();
        await new Promise((done) => {
            const status = panel.querySelector("[role=status]");
            const observer = new MutationObserver(() => { observer.disconnect(); done(); });
            observer.observe(status, { childList: true, characterData: true, subtree: true });
            cards[click % cards.length].click();
        });
        panel.getBoundingClientRect();
        times.push(performance.now() - started);
        await new Promise((done) => setTimeout(done, 60));
    }
    return times;
}"""


def report(what: str, ours: float, bare: float, unit: str, target: float) -> None:
    ratio = f"{ours / bare:.2f}× (target {target}×)"
    print(f"{what}: {ours:.1f} {unit} against {bare:.1f} {unit} = {ratio}")


def kernel_memory(launcher: psutil.Process) -> float:
    """MiB held by the newest kernel."""
    kernels = [p for p in launcher.children(recursive=True) if "ipykernel" in " ".join(p.cmdline())]
    return max(kernels, key=lambda kernel: kernel.create_time()).memory_info().rss / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--clicks-only", action="store_true")
    options = parser.parse_args()
    compile_bytecode()
    support = import_module("tests.browser.support")
    with (
        tempfile.TemporaryDirectory() as home,
        support.running_course(Path(home)) as course,
        support.chromium() as browser,
    ):

        def in_turn(
            paths: list[str], measure: Callable[[Any, float], list[float]]
        ) -> list[list[float]]:
            samples: list[list[float]] = [[] for _path in paths]
            for _round in range(options.rounds):
                for path, found in zip(paths, samples, strict=True):
                    with browser.new_context() as context:
                        page, started = context.new_page(), time.perf_counter()
                        course.app(page, path)
                        page.locator(".cs-panel").last.wait_for(state="attached")
                        found += measure(page, time.perf_counter() - started)
                    course.free_kernels()
            return samples

        echo, picker, bare = course.notebook(ECHO), course.notebook(PICKER), course.notebook("1")
        saving = course.notebook(SAVING_ECHO)
        clicks = in_turn([picker, saving], lambda page, _live: page.evaluate(CLICKS, 46)[6:])
        ours, theirs = (statistics.quantiles(each, n=20)[-1] for each in clicks)
        report("Click to verdict, p95", ours, theirs, "ms", 2)
        if options.clicks_only:
            return

        loads = in_turn([LESSON, echo], lambda _page, live: [live])
        ours, theirs = map(statistics.median, loads)
        report("Lesson live, median", ours, theirs, "s", 1.3)

        memory = []
        for path in (LESSON, bare):
            course.app(browser.new_page(), path)
            memory.append(kernel_memory(course.process))
        report("Kernel memory", memory[0], memory[1], "MiB", 1.4)


if __name__ == "__main__":
    main()
