"""A lesson as a live page: what the Voilà template needs to know before the kernel starts."""

import re
from pathlib import Path
from typing import Any

from htpy import fragment, p
from nbformat import NotebookNode
from tornado.web import RequestHandler

from cardwidgets.course.catalogue import title_of
from cardwidgets.course.step_bar import draw_foot, draw_top
from cardwidgets.course.steps import read_steps, step_numbers
from cardwidgets.errors import UserError
from cardwidgets.files import joined_text
from cardwidgets.hosts.jupyter.who import draw_name, language_of, served_by
from cardwidgets.hosts.web.prose import draw_prose, with_pictures
from cardwidgets.language import _, speaking

PACKAGE = Path(__file__).parents[2]
STYLES = (PACKAGE / "panel/theme.css", PACKAGE / "panel/panel.css", PACKAGE / "course/steps.css")


def prepare_page(handler: RequestHandler, notebook: NotebookNode, cwd: str) -> NotebookNode:
    """Voilà's prelaunch hook. It changes the notebook in memory only."""
    # Reading the token sets its cookie. Without that, the server refuses the closing page's
    # request to end its kernel.
    handler.xsrf_token  # noqa: B018
    language = language_of(cwd)
    steps = read_steps(notebook.cells)
    notebook.metadata["title"] = title_of(notebook.cells) or notebook.metadata.get("title", "")
    with speaking(language):
        for cell in notebook.cells:
            if cell.cell_type == "markdown" and re.search(r"\$|\\begin|!\[|<img", cell.source):
                cell.source = _typeset(cell, served_by(handler) / cwd)
        notebook.metadata["live_page"] = {
            "language": language,
            "loading": _("Dealing the cards…"),
            "top": str(fragment[draw_name(handler, cwd, "live"), draw_top(steps)]),
            "foot": str(draw_foot(steps) or ""),
            "steps": step_numbers(steps, len(notebook.cells)),
            "styles": joined_text(*STYLES),
            "script": joined_text(PACKAGE / "course/steps.js") if steps else "",
        }
    return notebook


def _typeset(cell: NotebookNode, folder: Path) -> str:
    """As one line of HTML, which Voilà's own Markdown leaves alone."""
    try:
        html = draw_prose(with_pictures(cell, folder))
    except UserError as error:
        return f"{cell.source}\n\n{p(role='alert')[str(error)]}"
    return f"<div>{html}</div>".replace("\n", "&#10;")


def page_settings(settings: dict[str, Any], /, **_context: object) -> dict[str, Any]:
    """Voilà's page config hook: no MathJax, which it would fetch from a CDN."""
    # With no address Voilà turns to its bundled copy, a slow load that no lesson needs.
    disabled = [*settings.get("disabledExtensions", []), "@jupyterlab/mathjax-extension:plugin"]
    return settings | {
        "fullMathjaxUrl": None,
        "mathjaxConfig": None,
        "disabledExtensions": disabled,
    }
