"""A teacher's lessons: run, checked, and put beside a copy of the shipped ones."""

import ast
import json
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import chdir, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote
from zlib import crc32

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient

from cardwidgets.course.catalogue import listed_in, notebooks_in, read_course, read_lesson
from cardwidgets.errors import UserError
from cardwidgets.hosts.jupyter.config import use_course_files
from cardwidgets.hosts.jupyter.kernels import OverSockets
from cardwidgets.hosts.jupyter.lessons import shipped_lessons
from cardwidgets.hosts.jupyter.notebooks import strip_live_state
from cardwidgets.hosts.site.build import in_nobodys_home
from cardwidgets.hosts.site.live_code import lacking, mark_live_code
from cardwidgets.hosts.web.code_cells import learners_cells
from cardwidgets.hosts.web.pages import LIVE
from cardwidgets.hosts.web.prose import draw_prose, with_pictures
from cardwidgets.hosts.web.visit import run_cell
from cardwidgets.language import LANGUAGES, _, current_language, user_error
from cardwidgets.panel import Host
from cardwidgets.progress import DRILLS, Journal
from cardwidgets.wording.errors import EXPECTED, complaint

CELL_SECONDS = 120
_ENDING = "from cardwidgets.views import steps\nsteps.Ending()"
"""For a lesson with none. Written so, it leaves the lesson as one page, with no steps."""


class LessonKernel(OverSockets, AsyncKernelManager):
    pass


@contextmanager
def course_with(folder: Path) -> Iterator[Path]:
    """A folder like that of the shipped lessons. Later changes to `folder` do not reach it."""
    # It may be a working copy of the course, whose other learners' folders are left alone.
    shipped = tuple(path.stem for path in shipped_lessons().glob("en/*.ipynb"))
    found = (path for code in ("", *LANGUAGES) for path in notebooks_in(folder / code))
    if not (paths := [path for path in found if not path.stem.startswith(shipped)]):
        raise user_error("There is no lesson of your own in {folder}.", folder=folder)
    problems: list[UserError] = []
    with TemporaryDirectory(prefix="cardschool-") as temporary:
        course = shutil.copytree(shipped_lessons(), Path(temporary, "course"))
        ids = {each: it.name for it in read_course(course / "en") for each in it.exercises}
        for path in paths:
            with _blaming(problems, path), in_nobodys_home() as home:
                _OwnLesson(path, paths, problems, ids).add_to(course, home)
        if problems:
            raise ExceptionGroup("", problems)
        yield course


@contextmanager
def _blaming(problems: list[UserError], path: Path, cell: int | None = None) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        where = path if cell is None else _("{file}, cell {n}", file=path, n=cell + 1)
        why = complaint(error) if isinstance(error, EXPECTED) else repr(error)
        problems.append(UserError(f"{where}: {why}"))


def _page_name(stem: str) -> str:
    """One that needs no quoting in an address."""
    return stem if re.fullmatch(r"[\w-]+", stem, re.ASCII) else f"lesson-{crc32(stem.encode()):x}"


@dataclass
class _OwnLesson:
    path: Path
    everyone: list[Path]
    problems: list[UserError]
    ids: dict[str, str]
    """Which lesson has each exercise."""

    def add_to(self, course: Path, home: Path) -> None:
        path, name, known = self.path, _page_name(self.path.stem), len(self.problems)
        if not (lesson := read_lesson(path, any_notebook=True)):
            raise user_error("This is not a notebook, or it is damaged.")
        language = path.parent.name if path.parent.name in LANGUAGES else current_language()
        notebook, seen = self._run(language), set[str]()
        for place, cell in enumerate(notebook.cells):
            with _blaming(self.problems, path, place):
                self._check_ids(cell, seen)
                self._settle(cell)
        if len(self.problems) > known:
            return
        mark_live_code(notebook.cells)
        strip_live_state(notebook)
        order = min(lesson.order, sorted(it.stem for it in self.everyone).index(path.stem) + 1000)
        about = notebook.metadata.setdefault("cardschool", {})
        about.update(path=lesson.path, order=order)
        if any(re.search(r"(?m)^check\(", cell.metadata[LIVE]) for cell in notebook.cells):
            about["kernel"] = True
        for page in (course / code / f"{name}.ipynb" for code in LANGUAGES):
            if page.parent.name == path.parent.name or not page.exists():  # Or it is translated.
                page.write_text(json.dumps(notebook), "utf-8")
        host, scope = Host(Journal(home), language, course / language), dict[str, object]()
        editable = learners_cells(notebook.cells) if about.get("kernel") else {}
        with closing(host.journal), host.serving(), chdir(home):
            for place, cell in enumerate(notebook.cells):
                with _blaming(self.problems, path, place):
                    _try_out(cell, scope, editable=place in editable)
                if len(self.problems) > known:  # Later cells would only fail for want of this one.
                    return

    def _run(self, language: str) -> Any:
        """As Jupyter would, whatever outputs were saved."""
        notebook = nbformat.reads(self.path.read_text("utf-8-sig"), 4)  # type: ignore[no-untyped-call]
        if not any("Ending(" in cell.source for cell in notebook.cells):
            notebook.cells.append(nbformat.v4.new_code_cell(_ENDING))  # type: ignore[no-untyped-call]
        use_course_files()
        client = NotebookClient(notebook, kernel_name="python3", kernel_manager_class=LessonKernel)
        client.allow_errors = client.coalesce_streams = client.interrupt_on_timeout = True
        client.timeout, client.store_widget_state = CELL_SECONDS, False
        told = {"CARDSCHOOL_LANG": language, "JPY_SESSION_NAME": self.path.name}
        return client.execute(cwd=str(self.path.parent), env=os.environ | told, stderr=DEVNULL)

    def _check_ids(self, cell: Any, seen: set[str]) -> None:
        for name in (name for kind, name in listed_in(cell) if kind == "exercises"):
            first = self.ids.setdefault(name, self.path.stem)
            if first != self.path.stem or name in seen:
                raise user_error("The id {id} is already used in {file}.", id=name, file=first)
            if re.split("[-.:/]", name)[0] in ("", *DRILLS):
                raise user_error(
                    "An id cannot be empty, and these first words are taken: {words}.", words=DRILLS
                )
            seen.add(name)

    def _settle(self, cell: Any) -> None:
        """Leave in it all that a page needs."""
        if cell.cell_type == "markdown":
            cell.source = with_pictures(cell, self.path.parent)
            for stem in (path.stem for path in self.everyone):
                link = rf"\]\(<?({re.escape(stem)}|{re.escape(quote(stem))})\.ipynb>?"
                cell.source = re.sub(link, f"]({_page_name(stem)}.ipynb", cell.source)
            draw_prose(cell.source)
        for output in list(cell.get("outputs", ())):
            if output.get("ename") == "KeyboardInterrupt":
                raise user_error("It ran for more than {n} seconds.", n=CELL_SECONDS)
            if output.output_type == "error":
                raise UserError(f"{output.ename}: {output.evalue}".removeprefix("UserError: "))
            data = output.get("data", {})
            draw_prose(data.get("text/markdown") or data.get("text/latex", ""))
            if far := re.search(
                r"""\bsrc=["']?((?!["']?data:)[^"' >]+)""", data.get("text/html", "")
            ):
                raise user_error("Its output would fetch {address}.", address=far[1])
            # A warning names the teacher's folders, and a chart's last line gives "Text(0.5, …)".
            stray = len(data) == 1 and re.match(
                r"\[?<(matplotlib|Axes|BarC)|Text\(", data.get("text/plain", "")
            )
            if stray or output.get("name") == "stderr":
                cell.outputs.remove(output)


def _try_out(cell: Any, scope: dict[str, object], *, editable: bool) -> None:
    """As a pupil's page will."""
    if missing := sorted(lacking(ast.parse(cell.source if editable else cell.metadata[LIVE]))):
        raise user_error("A pupil's page would need {names}, which the site lacks.", names=missing)
    panel: Any = getattr(run_cell(cell.metadata[LIVE], scope), "panel", None)
    listed = [name for kind, name in listed_in(cell) if kind == "exercises"]
    shown = [panel.counts_as] if panel and panel.counts_as else []
    if listed != shown or (cell.metadata.panel and not panel):
        raise user_error("A question must be its cell's last line, with its id written out.")
    # Which statements a question needs is found by reading them, and that can miss one.
    in_kernel = [output.get("data", {}).get("text/plain") for output in cell.get("outputs", ())]
    if shown and not editable and panel.describe() not in in_kernel:
        raise user_error(
            "A pupil's page would ask another question than Jupyter does. Its figures come "
            "from chance, or from a library that the site lacks."
        )
    if hasattr(panel, "try_out"):
        panel.try_out()
