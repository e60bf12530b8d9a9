"""Run lessons and store their outputs: `python -m tools.refresh [NOTEBOOK ...]`.

What is stored depends only on the cells, so a second refresh changes nothing.
"""

import argparse
import hashlib
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from cardwidgets.course.catalogue import QUESTION_PAGE, QUIZ_PAGE, read_course, way
from cardwidgets.files import write_whole
from cardwidgets.hosts.jupyter.notebooks import KERNELSPEC, strip_live_state
from cardwidgets.hosts.site.own_lessons import LessonKernel
from cardwidgets.language import _, speaking
from cardwidgets.panel.host import START_PAGE
from cardwidgets.server import use_course_files

TUTORIALS = Path(__file__).parents[1] / "tutorials"


def refresh(path: Path) -> bool:
    """Run the notebook in its folder, as a new learner. Returns whether the file changed."""
    before = path.read_bytes()
    notebook = nbformat.reads(before.decode(), as_version=4)  # type: ignore[no-untyped-call]
    notebook.metadata.kernelspec = KERNELSPEC
    link_neighbours(notebook, path)
    client = NotebookClient(
        notebook,
        kernel_manager_class=LessonKernel,
        timeout=600,
        coalesce_streams=True,
        store_widget_state=False,
        resources={"metadata": {"path": str(path.parent)}},
    )
    use_course_files()
    inherited = {name: text for name, text in os.environ.items() if "CARDSCHOOL_" not in name}
    with tempfile.TemporaryDirectory() as home:
        inherited["JPY_SESSION_NAME"] = str(path)
        client.execute(env={**inherited, "CARDSCHOOL_HOME": home, "CARDSCHOOL_RAISE": "1"})
    strip_live_state(notebook)
    _settle(notebook)
    after = f"{nbformat.writes(notebook)}\n".encode()  # type: ignore[no-untyped-call]
    if after != before:
        write_whole(path, after)
    return after != before


def link_neighbours(notebook: nbformat.NotebookNode, path: Path) -> None:
    """Write the last cell, whose links work before Start is pressed, and with no ending."""
    course = sorted(read_course(path.parent), key=lambda each: (each.order, each.file))
    pages = list(dict.fromkeys([*way(course, "traditional"), *course]))
    at = next((at for at, each in enumerate(pages) if each.file == path.name), None)
    if at is None or path.parent.parent.resolve() != TUTORIALS.resolve():
        return
    apart = {QUESTION_PAGE, QUIZ_PAGE}  # Pupils open these two, among the teacher's pages.
    before, after = (
        [it for it in near if pages[at].for_teachers or not apart & {it.file, path.name}]
        for near in (pages[:at][-1:], pages[at + 1 : at + 2])
    )
    with speaking(path.parent.name):
        links = [f"[← {it.title}]({it.file})" for it in before]
        links += [f"[{_('Course map')}]({START_PAGE})"]
        links += [f"**[{it.title} →]({it.file})**" for it in after]
    if not notebook.cells[-1].source.startswith("---\n\n["):
        notebook.cells.append(nbformat.v4.new_markdown_cell())  # type: ignore[no-untyped-call]
    notebook.cells[-1].source = "---\n\n" + " · ".join(links)


def _settle(notebook: nbformat.NotebookNode) -> None:
    """Fix what would differ between machines and editors: Python's version and the cell ids."""
    notebook.nbformat_minor = 5
    notebook.metadata.language_info = {"name": "python", "pygments_lexer": "ipython3"}
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, help="default: every lesson")
    failed = False
    for path in parser.parse_args().notebooks or sorted(TUTORIALS.glob("[!.]*/*.ipynb")):
        try:
            print(f"{path}: {'refreshed' if refresh(path) else 'unchanged'}", flush=True)
        except (CellExecutionError, OSError, ValueError) as error:
            print(f"{path}: left as it was. {error}", file=sys.stderr)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
