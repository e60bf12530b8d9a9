"""Lessons as shipped are trusted, so that Start gives no warning. Any other notebook still does."""

import json
from collections.abc import Iterable
from pathlib import Path

import nbformat
from filelock import FileLock
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from nbformat.sign import NotebookNotary

from cardwidgets.hosts.jupyter.lessons import shipped_lessons
from cardwidgets.hosts.jupyter.notebooks import written_cells


def sign(lessons: Iterable[Path], database_folder: Path) -> None:
    with FileLock(database_folder / "trust.lock"):
        notary = NotebookNotary(data_dir=str(database_folder))  # type: ignore[no-untyped-call]
        for path in lessons:
            notary.sign(nbformat.read(path, as_version=4))  # type: ignore[no-untyped-call]
        notary.store.close()


class LessonFiles(AsyncLargeFileManager):
    """A signature covers only code cells, and JupyterLab 4.7 asks unless every cell is trusted."""

    def mark_trusted_cells(self, nb: nbformat.NotebookNode, path: str = "") -> None:
        super().mark_trusted_cells(nb, path)  # type: ignore[no-untyped-call]
        original = shipped_lessons() / path.strip("/")
        as_shipped = original.is_file() and (
            written_cells(nb) == written_cells(json.loads(original.read_bytes()))
        )
        for cell in nb.cells:
            if as_shipped and cell.cell_type == "markdown":
                cell.metadata.trusted = True
