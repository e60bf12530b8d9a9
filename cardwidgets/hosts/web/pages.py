"""A notebook as a web page that can be read before any Python has started."""

import ast
import json
from base64 import b64encode
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import htpy as h
from markupsafe import Markup

from cardwidgets.course.catalogue import title_of
from cardwidgets.course.step_bar import draw_foot, draw_top
from cardwidgets.course.steps import ASIDE, read_steps, step_numbers
from cardwidgets.drawing.document import draw_document
from cardwidgets.files import joined_text
from cardwidgets.hosts.web.addresses import for_the_web
from cardwidgets.hosts.web.code_cells import draw_code_cell, learners_cells, without_outputs
from cardwidgets.hosts.web.prose import draw_prose
from cardwidgets.hosts.web.visit import Code, run_cell
from cardwidgets.language import _, speaking
from cardwidgets.panel import Host, Panel, assets
from cardwidgets.panel.holder import Holder
from cardwidgets.progress import Journal

HERE = Path(__file__).parent
LIVE = "live"
"""In a cell's metadata: the code that a page runs in place of the cell's own, which may be none."""
NOBODY = "nobody"
"""The learner of a first drawing, until shell.js hears who is there."""


@dataclass(frozen=True)
class Page:
    name: str
    """Such as "en/04-avinas-leading"."""
    title: str
    body: str
    code: Code
    notebook: str = ""
    """As JSON with no outputs, if it has cells for the learner to run. They are not in `code`."""
    panels: frozenset[type[Panel]] = frozenset()
    """The kinds that its cells make."""

    def document(self, script: str, styles: str, head: h.Node, top: h.Node, foot: h.Node) -> str:
        """`script` is the module that starts the shell. Both files are in static/."""
        links = [
            h.link(rel="stylesheet", href=f"../static/{styles}"),
            h.script(type="module", src=f"../static/{script}"),
        ]
        body = h.main(".cs-page", data_name=self.name)[top, Markup(self.body), foot]
        return draw_document(self.name.partition("/")[0], self.title, [head, links], body)


def read_page(path: Path) -> Page:
    """Its cells are run for nobody, to learn which make panels. The rest are shown as stored."""
    notebook, language = json.loads(path.read_text(encoding="utf-8")), path.parent.name
    name, title = f"{language}/{path.stem}", title_of(notebook["cells"]) or path.stem
    kernel = notebook["metadata"].get("cardschool", {}).get("kernel")
    own = learners_cells(notebook["cells"]) if kernel else {}
    code: dict[int, str] = {}
    scope: dict[str, Any] = {}
    parts: list[h.Node] = []
    panels: set[type[Panel]] = set()
    steps = read_steps(notebook["cells"])
    numbers = step_numbers(steps, len(notebook["cells"]))
    with TemporaryDirectory() as folder, closing(Journal(Path(folder))) as journal:
        host = Host(journal, language, path.parent)
        host.page = path.stem
        for place, cell in enumerate(notebook["cells"]):
            source = "".join(cell["source"])
            if ASIDE in cell["metadata"].get("tags", ()):
                continue
            slot = {"data-cell": place, "data-step": numbers[place]}
            if cell["cell_type"] == "markdown":
                parts.append(h.div(".cs-prose", slot)[draw_prose(source)])
                continue
            names, source = set(scope), cell["metadata"].get(LIVE, "" if kernel else source)
            if place in own and cell["metadata"].get("panel"):  # A check waits for the learner.
                source = ast.unparse(ast.Module(ast.parse(source).body[:-1], []))
            with host.serving():
                value = run_cell(source, scope)
                panels.update(type(each.panel) for each in host.holders)
            needed = cell["metadata"].get(LIVE) or set(scope) - names - {"__builtins__"}
            if needed or isinstance(value, Holder):
                code[place] = source
            if place in own:
                stored = not _ends_in_panel(cell, language) and _draw_stored(cell)
                parts.append(draw_code_cell(cell, place, numbers[place], own[place], stored))
            elif value is not None or cell.get("outputs"):
                parts.append(_draw_output(slot, cell, value))
    with speaking(language):
        where = _("This page works only in JupyterLab. Install cardschool on a computer to use it.")
        note = kernel and not own and h.div(".cs-panel")[h.p(".cs-note")[where]]
        body = str(h.fragment[draw_top(steps), note, parts, draw_foot(steps)])
    editable = without_outputs(notebook) if own else ""
    return Page(name, title, for_the_web(body, language), code, editable, frozenset(panels))


def _ends_in_panel(cell: dict[str, Any], language: str) -> bool:
    """Its stored picture then asks for Jupyter's Start."""
    with speaking(language):
        asleep = _("Press Start, at the top, to use this.")
    return bool(cell["metadata"].get("panel")) or asleep in str(cell["outputs"])


def _draw_stored(cell: dict[str, Any]) -> h.Node:
    drawn: list[h.Node] = []
    for output in cell.get("outputs", ()):
        data = output.get("data", {"text/plain": output.get("text", "")})
        text = "".join(data.get("text/plain", ""))
        if "text/html" in data:
            drawn.append(Markup("".join(data["text/html"])))
        elif kind := next((each for each in data if each.startswith("image/")), None):
            picture = "".join(data[kind])
            picture = b64encode(picture.encode()).decode() if "svg" in kind else picture
            drawn.append(h.img(".cs-plot", src=f"data:{kind};base64,{picture}", alt=text))
        elif prose := data.get("text/markdown") or data.get("text/latex"):
            drawn.append(h.div(".cs-prose")[draw_prose("".join(prose))])
        else:
            drawn.append(h.pre(".cs-printed", tabindex=0)[text])
    return drawn


def _draw_output(slot: dict[str, int | None], cell: dict[str, Any], value: object) -> h.Node:
    if not isinstance(value, Holder):
        return h.div(slot)[_draw_stored(cell)]
    # A click can be kept only for a drawing that the learner's own panel will also make.
    if value.panel.opens_alike:
        html = value.html.replace(value.panel.progress.id, NOBODY)
        return h.div(slot, data_first=True)[h.div(".cs-panel")[Markup(html)]]
    with value.host.serving():
        return h.div(slot)[h.div(".cs-panel.cs-asleep")[value.panel.picture()]]


def styles(*own: Path) -> str:
    """One sheet: the shell's, the panels', and a host's `own`."""
    panels = (*assets.STYLES, *assets.every_file("*.css"))
    return joined_text(HERE / "shell.css", *panels, *own)


def script(*carrier: Path) -> str:
    """One module: the panels' scripts, the shell, and a carrier that calls `startShell`."""
    panels = (*assets.SCRIPTS, *assets.every_file("*.js"))
    return joined_text(*panels, HERE / "shell.js", *carrier)
