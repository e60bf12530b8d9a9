"""The notebooks in tutorials/, and what their cells hold."""

import ast
import json
import re
from functools import cache
from pathlib import Path

from bs4 import BeautifulSoup

from cardwidgets.course.catalogue import read_lesson

ROOT = Path(__file__).parents[2]
TUTORIALS = ROOT / "tutorials"
PATHS = sorted(TUTORIALS.glob("[!.]*/*.ipynb"))
NAMES = [path.stem for path in PATHS if path.parent.name == "en"]
# Names of programs, formats and keys, which Russian writes in Latin letters too.
NAMES_IN_LATIN = re.compile(
    r"\b(Python|cardschool|Jupyter(Lab|Hub)?|Binder|Excel|Moodle|Canvas|CSV|HTML|PDF|QR"
    r"|Enter|Tab|Ctrl|Shift|Esc)\b"
)


def label(path):
    return f"{path.parent.name}/{path.stem}"


@cache
def read(name, language="en"):
    return json.loads((TUTORIALS / language / f"{name}.ipynb").read_text(encoding="utf-8"))


def read_path(path):
    return read(path.stem, path.parent.name)


def exercise_ids(name):
    """Of every kind."""
    return list(read_lesson(TUTORIALS / "en" / f"{name}.ipynb").exercises)


def source(cell):
    return "".join(cell["source"])


def cells(notebook, kind):
    return [cell for cell in notebook["cells"] if cell["cell_type"] == kind]


def is_aside(cell):
    return "python-aside" in cell["metadata"].get("tags", ())


def stored(cell, mime_type):
    """The cell's stored outputs of one type, as one text."""
    return "".join("".join(each.get("data", {}).get(mime_type, "")) for each in cell["outputs"])


def calls(cell, function):
    """The arguments of each call to `function` in a cell."""
    if cell["cell_type"] != "code":
        return []
    return [
        tuple(map(ast.literal_eval, node.args))
        for node in ast.walk(ast.parse(source(cell)))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == function
    ]


def exercises(notebook):
    """Each exercise's id, position and cell."""
    return [(*call, cell) for cell in notebook["cells"] for call in calls(cell, "exercise")]


def sections(notebook):
    """The cells, cut before each second-level heading."""
    parts = [[]]
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown" and source(cell).startswith("## "):
            parts.append([])
        parts[-1].append(cell)
    return parts


def rules_taught(notebook):
    """A section teaches a rule if it states it."""
    return [rule for cell in notebook["cells"] for (rule,) in calls(cell, "show.rule")]


def lesson_of(rule):
    (name,) = (name for name in NAMES if rule in rules_taught(read(name)))
    return name


def english_in(html):
    """Latin words, and cards with Latin letters, outside code."""
    page = BeautifulSoup(html, "html.parser")
    for code in page.select("code, pre, kbd, style, svg, a[hreflang]"):
        code.decompose()
    spoken = [tag.get(name, "") for tag in page(True) for name in ("alt", "aria-label", "title")]
    text = NAMES_IN_LATIN.sub("", " ".join([page.get_text(" "), *spoken]))
    text = re.sub(r"\b[IVX]+\b", "", text)  # Centuries.
    return re.findall(r"\b[A-Za-z]{2,}\b|\b[JQKA][♣♠♥♦]", text)
