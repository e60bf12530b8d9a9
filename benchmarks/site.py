"""The site beside a bare Pyodide and the live pages, in one run: `python -m benchmarks.site`."""

import argparse
import gzip
import json
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import median
from threading import Event, Thread
from typing import Any

import psutil

from benchmarks import compile_bytecode
from benchmarks.pickers import report
from rules.avinas import BASIC, coach, record
from rules.avinas.actions import positions
from rules.avinas.coach.arena import play_deal

MOST_MEGABYTES = 12
START, LESSON, TABLE = "en/00-start", "en/04-avinas-leading", "en/40-avinas-table"

# The same files as the site's, with the same compiled standard library, and nothing to do.
BARE_WORKER = """
const at = (file) => new URL(file, location).href;
const [{ loadPyodide }, { default: createPyodideModule }] =
    await Promise.all(EDITION.scripts.map((file) => import(at(`static/${file}`))));
const stdLibURL = at(`static/${EDITION.downloads.library.file}`);
await loadPyodide({
    indexURL: at("."), lockFileContents: EDITION.lock, stdLibURL, createPyodideModule });
postMessage("started");
"""
BARE_PAGE = """<script>new Worker("bare.js", { type: "module" }).onmessage =
    () => window.liveAt = performance.now()</script>"""
NOTE_WHEN_LIVE = """
addEventListener("click", () => { window.clickedAt = performance.now() }, true);
new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.matches(".cs-page:not([aria-busy])")))
        window.liveAt = performance.now();
}).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
"""
# From a click to the layout after the panel's last drawing in answer.
TIMED_CLICK = """async (button) => {
    const panel = button.closest(".cs-panel"), started = performance.now();
    await new Promise((done) => {
        new MutationObserver(() => panel.querySelector(".cs-working") || done())
            .observe(panel, { attributeFilter: ["data-frame"] });
        button.click();
    });
    panel.getBoundingClientRect();
    return performance.now() - started;
}"""


def first_visit(files: dict[str, bytes]) -> float:
    """Megabytes, gzipped, with all that is fetched for use offline."""
    names = [*_edition(files["offline.js"])["files"], "offline.js"]
    return sum(len(gzip.compress(files[name], 6)) for name in names) / 1e6


def _edition(script: bytes) -> Any:
    return json.loads(script.partition(b"\n")[0].partition(b"=")[2].rstrip(b";"))


def add_bare_page(folder: Path, files: dict[str, bytes]) -> None:
    edition = _edition(next(data for name, data in files.items() if "/worker-" in name))
    (folder / "bare.js").write_text(f"const EDITION = {json.dumps(edition)};{BARE_WORKER}")
    (folder / "bare.html").write_text(BARE_PAGE)
    machine = files[f"static/{edition['downloads']['machine']['file']}"]
    (folder / "pyodide.asm.wasm").write_bytes(machine)


def clicks(page: Any) -> list[float]:
    """Two wrong cards in turn: each is marked, diagnosed and saved."""
    cards = [page.get_by_role("button", name=f"{rank} of hearts") for rank in ("nine", "eight")]
    return [cards[n % 2].evaluate(TIMED_CLICK) for n in range(25)][5:]


def first_choices() -> Iterator[str]:
    """Records of numbered deals, each up to South's first choice of a card, if there is one."""
    for number in count(1):
        deal = play_deal(record.numbered_deal(number, BASIC), [coach.RuleOfThumb()] * 4, Random(0))
        choices = (at for at in positions(deal) if at.turn == 0 and len(at.legal_cards()) > 1)
        if (choice := next(choices, None)) is not None:
            yield record.dumps(record.Record(BASIC, (choice,), number))


def hints(page: Any, first: int) -> list[float]:
    """In three deals, the first of which loads the solver."""
    times = []
    page.get_by_text("Save or load").click()
    for text in islice(first_choices(), first, first + 3):
        page.locator("textarea[name=record]").evaluate("(box, text) => box.value = text", text)
        page.locator("button[data-action=load]").evaluate(TIMED_CLICK)
        times.append(page.get_by_role("button", name="Hint", exact=True).evaluate(TIMED_CLICK))
        page.get_by_role("button", name="Next hint").wait_for()
    return times


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Chromium's own throttle passes over workers, so the browser, the server and its kernels are
    all stopped for most of every few milliseconds."""
    ended = Event()

    def brake() -> None:
        while times > 1 and not ended.is_set():
            family = psutil.Process().children(recursive=True)
            for _beat in range(100):
                for act, seconds in (("suspend", 0.002 * (times - 1)), ("resume", 0.002)):
                    for process in family:
                        with suppress(psutil.Error):
                            getattr(process, act)()
                    time.sleep(seconds)

    (thread := Thread(target=brake)).start()
    try:
        yield
    finally:
        ended.set()
        thread.join()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--slowdown", type=int, default=1, help="4 stands for a cheap Chromebook")
    options = parser.parse_args()
    compile_bytecode()
    support, site = map(import_module, ("tests.browser.support", "tests.browser.site.support"))
    found: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        files = site.build(out := Path(folder, "site"))
        print(f"First visit: {first_visit(files):.1f} MB gzipped (target {MOST_MEGABYTES})")
        add_bare_page(out, files)
        with (
            site.serving(out) as server,
            support.running_course(Path(folder, "home")) as course,
            support.chromium(*site.SCHOOL_FLAGS) as browser,
            slowed(options.slowdown),
        ):
            address = f"http://{site.SCHOOL}:{server.server_port}"

            def new_profile() -> Any:
                context = browser.new_context()
                context.set_default_timeout(site.WAIT["timeout"] * options.slowdown)
                return context

            for round_ in range(options.rounds):
                with new_profile() as context:
                    (page := context.new_page()).goto(f"{address}/bare.html")
                    found["bare"] += [page.wait_for_function("window.liveAt").json_value()]
                with new_profile() as context:
                    context.add_init_script(NOTE_WHEN_LIVE)
                    page = site.live(context.new_page(), f"{address}/{START}.html")
                    found["start"] += [page.evaluate("liveAt")]
                    found["click"] += clicks(page)
                    found["next"] += [site.turn_to(page, LESSON).evaluate("liveAt - clickedAt")]
                    found["hint"] += hints(site.turn_to(page, TABLE), 3 * round_)
                with new_profile() as context:
                    page = context.new_page()
                    found["live click"] += clicks(course.app(page, f"{START}.ipynb"))
                    found["live hint"] += hints(course.app(page, f"{TABLE}.ipynb"), 3 * round_)
                course.free_kernels()
    middle = {name: median(times) for name, times in found.items()}
    report("Start page live, against a bare Pyodide", middle["start"], middle["bare"], "ms", 1.6)
    report("Next lesson live, against a bare Pyodide", middle["next"], middle["bare"], "ms", 0.25)
    report("Click, against the live pages", middle["click"], middle["live click"], "ms", 2)
    report("Hint, against the live pages", middle["hint"], middle["live hint"], "ms", 3)


if __name__ == "__main__":
    main()
