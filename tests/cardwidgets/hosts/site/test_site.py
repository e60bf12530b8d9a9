"""What of the site needs no browser. The rest is in tests/browser/site."""

import ast
import json
import re
import shutil
import subprocess
import sys
from itertools import count

import pytest

from cardwidgets.cli import main, site
from cardwidgets.hosts.cells import for_cells
from cardwidgets.hosts.jupyter.lessons import shipped_lessons
from cardwidgets.hosts.site import bundle, tab
from cardwidgets.hosts.site.visit import SiteVisit
from cardwidgets.hosts.web.pages import read_page
from cardwidgets.panel.panel import Panel
from cardwidgets.progress import journal
from cardwidgets.progress.people import NOBODY

# Stood in for, never reached in a browser, or named only for types.
NOT_NEEDED = {"filelock", "psutil", "wasmtime", "matplotlib", "IPython"}


class Slow(Panel):
    def __init__(self):
        self.done = 0

    def draw(self):
        return f"done {self.done}"

    def on_work(self, event):
        for _step in range(int(event.value)):
            self.done += 1
            yield


slow = for_cells(Slow)


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """A tab with two panels, whose every step takes a whole turn."""
    monkeypatch.setattr(tab, "monotonic", count().__next__)
    monkeypatch.setitem(sys.modules, "slow_panels", sys.modules[__name__])
    cells = [[0, "from slow_panels import slow; slow()"], [1, "slow()"]]
    (tmp_path / tab.CELLS).write_text(json.dumps({"en/page": cells}))
    drawn = {}

    def post(text, _data):
        if "drawing" in (news := json.loads(text)):
            drawn[news["page"], news["cell"]] = news["drawing"]["html"]

    host = tab.Tab(tmp_path, post)
    host.accept(json.dumps({"open": "en/page", "page": 1}))
    return host, drawn


def work(host, cell, steps):
    host.accept(json.dumps({"page": 1, "cell": cell, "action": "work", "value": str(steps)}))


def test_an_early_click_waits_for_its_panel_but_not_for_long_work(opened):
    host, drawn = opened
    work(host, 0, 1000)
    work(host, 1, 1)
    assert all(host.take_turn() for _turn in range(20))
    assert "done 1<" in drawn[1, 1] and "done 1000" not in drawn[1, 0]


def test_turning_the_page_ends_long_work(opened):
    host, drawn = opened
    work(host, 0, 1000)
    host.accept(json.dumps({"open": "en/page", "page": 2}))
    assert not all(host.take_turn() for _turn in range(20))
    assert "done 0" in drawn[2, 0]


def test_a_removed_learners_address_is_never_given_to_the_one_who_is_left(tmp_path):
    def whose(query):
        opening = {"open": "en/page", "address": f"https://school.test/en/page.html{query}"}
        return SiteVisit(journal(), tmp_path, {}, print, opening).learner

    ann, ben = journal().learner.id, journal().add_learner("Ben").id
    queries = ("", f"?learner={ben}", "?learner=from-elsewhere")
    assert list(map(whose, queries)) == [NOBODY, ben, NOBODY]
    journal().remove(ben)
    assert list(map(whose, queries)) == [ann, NOBODY, ann]


def test_the_browser_is_given_all_that_our_modules_import():
    files = bundle.packages()
    # Catalogues are compiled at the build, and a class's bots play only in a kernel.
    never_run = (
        "babel.messages",
        "cardwidgets.hosts.jupyter.widget",
    )
    # The worker names the data folder, so the platform's own is never looked up.
    passed_over = ("cardwidgets/home.py", "platformdirs")
    for path, source in files.items():
        if not (path.endswith(".py") and path.startswith(("rules/", "cardwidgets/"))):
            continue
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.Import(names=[ast.alias(name=name)]) | ast.ImportFrom(module=str(name)):
                    top, stem = name.partition(".")[0], name.replace(".", "/")
                case _:
                    continue
            if top in sys.stdlib_module_names:
                assert not bundle.UNUSED_STANDARD.match(f"{stem}.py"), (path, name)
            elif top not in NOT_NEEDED and name not in never_run and (path, name) != passed_over:
                assert files.keys() & {f"{stem}.py", f"{stem}/__init__.py"}, (path, name)


START = """
import json, sys
from cardwidgets.hosts.site import tab

host = tab.Tab(sys.argv[1], lambda text, _data: print(text, file=sys.stderr))
host.accept(json.dumps({"open": "en/00-start", "page": 1}))
while host.take_turn():
    pass
print(*sys.modules)
"""
NOT_AT_THE_START = re.compile(
    r"""(rules|cardwidgets)\.(ging\.(?!registration)|avinas\.(coach|table)|classroom|visitors)
    | cardwidgets\.play\.(?!friends(\.open_tables)?$)
    | rules\.avinas\.(deal|record|view)$
    | cardwidgets\..*(misconceptions|coding|running|exercises\.(question$|tutor))
    | babel | chardet | fastjsonschema | fsrs | openpyxl | segno""",
    re.VERBOSE,
)


def test_the_start_page_imports_only_what_it_shows(tmp_path):
    """In a browser each module and each dataclass adds to every visitor's first wait."""
    course = shutil.copytree(shipped_lessons() / "en", tmp_path / "course" / "en").parent
    cells = {"en/00-start": list(read_page(course / "en" / "00-start.ipynb").code.items())}
    (course / tab.CELLS).write_text(json.dumps(cells))
    ran = subprocess.run([sys.executable, "-c", START, course], capture_output=True, text=True)
    assert '"opened": true' in ran.stderr
    assert not list(filter(NOT_AT_THE_START.match, ran.stdout.split()))


def test_every_library_brings_its_licence():
    text = bundle.licences({}).lower()
    for name in ("cardschool", *bundle.LIBRARIES):
        assert f"\n{name} " in text
    assert "mozilla public license version 2.0" in text and "python software foundation" in text


def test_without_npm_the_command_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(site, "cache_folder", lambda: tmp_path / "cache")
    assert main(["site", "--out", str(tmp_path / "site")]) == 1
    assert "needs npm. Install Node.js" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_a_folder_with_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["site", "--out", str(tmp_path)]) == 1
    assert "holds other files" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
