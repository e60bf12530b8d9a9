"""What the manual names exists: its links, paths, names, commands, and the labels set in bold."""

import re
import shlex
from functools import cache
from importlib.util import find_spec
from operator import attrgetter
from pathlib import Path
from pkgutil import resolve_name

import pytest
from babel.messages.pofile import read_po

from cardwidgets.cli.__init__ import _parser

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCES = (
    *("rules", "cardwidgets", "tutorials/en", "tools", "benchmarks", "tests"),
    *("hub", "binder", ".ci", ".github"),
)
BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
SOURCE_FILE = re.compile(r"[\w./-]+\.(py|js|mjs|css|c|h|sql|po|toml|wasm|gif)")
FOREIGN = {
    *("cardwidgets/locale/de/", "rules.py", "random.py", "player_0", "player_3"),
    *("voila.py", "visudo", "grade/import/csv/classes/load_data.php", "lib/gradebook_importer.rb"),
    "show.one_page(game)",
}
"""Examples, and names that belong to other programs or to older releases."""

NAME = attrgetter("name")
each_page = pytest.mark.parametrize("page", PAGES, ids=NAME)


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def spans(page):
    return {" ".join(it.split()) for it in re.findall(r"`([^`]+)`", prose(page))} - FOREIGN


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}


@cache
def files():
    found = [*ROOT.glob("*.*"), ROOT / "docs/lesson.gif"]
    found += [path for folder in SOURCES for path in (ROOT / folder).rglob("*")]
    return [it for it in found if it.is_file() and it.suffix not in (".md", ".pyc")]


@cache
def words():
    texts = [str(path.relative_to(ROOT)) for path in files()]
    texts += [it.read_text("utf-8", "ignore") for it in files() if it != Path(__file__)]
    return {word for text in texts for word in re.findall(r"--[a-z-]+|\w+", text)}


@cache
def labels():
    texts = [path.read_text(encoding="utf-8") for path in ROOT.glob("tutorials/en/*.ipynb")]
    found = {it for text in texts for it in re.findall(r'"#+ (.+?)(?:\\n)?"', text)}
    for path in ROOT.glob("cardwidgets/locale/ru/*.po"):
        with path.open("rb") as file:
            found.update(it.id for it in read_po(file) if isinstance(it.id, str))
    return found | {"Start"}  # The button in each lesson's first cell.


@each_page
def test_links_lead_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _mark, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert not broken


def test_the_readme_leads_to_every_page():
    readme = prose(ROOT / "README.md")
    assert not [it.name for it in PAGES[1:] if f"({it.relative_to(ROOT).as_posix()}" not in readme]


@each_page
def test_paths_exist(page):
    known = "".join(f"/{path.relative_to(ROOT).as_posix()}/\n" for path in files())
    folders = tuple(f"{it}/" for it in SOURCES)
    typed = {*spans(page), *(word for line in commands(page) for word in line.split())}
    paths = [it for it in typed if SOURCE_FILE.fullmatch(it) or it.startswith(folders)]
    exact = (it for it in paths if not re.search(r"[A-Z]{2}|[* ]", it))  # No placeholder.
    assert not [it for it in exact if f"/{it.rstrip('/')}/" not in known]


@each_page
def test_names_exist(page):
    missing = []
    for span in spans(page):
        if dotted := re.match(r"(rules|cardwidgets|coach)(\.(?!py\b)\w+)+", span):
            try:
                resolve_name(re.sub(r"^coach", "rules.avinas.coach", dotted[0]))
            except (ImportError, AttributeError):
                missing.append(span)
        elif re.fullmatch(r"--[a-z-]+.*|[A-Za-z_.][\w./]+(\(.*\))?", span, re.ASCII):
            names = re.findall(r"--[a-z-]+|\w+", re.split(r"[ (]", span)[0])
            missing += [
                span for it in names if it not in words() and not re.fullmatch("[A-Z]+", it)
            ]
    assert not missing


def commands(page):
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [line.strip() for kind, text in blocks if kind == "sh" for line in text.splitlines()]


@each_page
def test_commands_are_understood(page):
    for line in (*commands(page), *spans(page)):
        if module := re.search(r"python -m ((?:tools|benchmarks)\.[a-z_.]+)", line):
            assert find_spec(module[1]), line
        elif ours := re.match(r"(?:\S*cardschool|python start\.py) (?!test|.*/PATH/)(.*)", line):
            try:
                _parser().parse_args(shlex.split(ours[1], comments=True))
            except ValueError as error:  # A sentence may name a command without its arguments.
                assert "Missing:" in str(error) and line not in commands(page), line


@pytest.mark.parametrize("page", [it for it in PAGES if it.stem != "benchmarks"], ids=NAME)
def test_bold_text_is_a_label_on_a_page(page):
    """A label may be cut short where it has a name, a figure or a second sentence."""
    shown = {*labels(), *(re.split(r" ?[({]|[.:]", it)[0] for it in labels())}
    bold = {" ".join(it.split()) for it in re.findall(r"\*\*(.+?)\*\*", prose(page), re.DOTALL)}
    unknown = {it.removesuffix(" …") for it in bold if not it.startswith("[")} - shown
    assert not unknown
