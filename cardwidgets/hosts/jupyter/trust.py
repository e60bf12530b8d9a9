"""Lessons as shipped are trusted, so that Start gives no warning. Any other notebook still does."""

from pathlib import PurePosixPath

import nbformat
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

from cardwidgets.hosts.jupyter.lessons import shipped_lessons
from cardwidgets.hosts.jupyter.notebooks import is_for_writing_in, written_cells


class LessonFiles(AsyncLargeFileManager):
    """A signature marks only code cells, and JupyterLab 4.7 asks unless every cell is trusted."""

    def mark_trusted_cells(self, nb: nbformat.NotebookNode, path: str = "") -> None:
        signed = self.notary.check_signature(nb)  # type: ignore[no-untyped-call]
        original = shipped_lessons().joinpath(*PurePosixPath(path.strip("/")).parts[-2:])
        texts = []
        if original.is_file():
            shipped = nbformat.read(original, as_version=4)  # type: ignore[no-untyped-call]
            unedited = written_cells(nb) == written_cells(shipped)
            if unedited and not signed:  # Only its outputs are in doubt, so ours take their place.
                nb.cells, signed = shipped.cells, True
            if unedited or (signed and is_for_writing_in(shipped)):
                texts = [cell.source for cell in shipped.cells if cell.cell_type == "markdown"]
        self.notary.mark_cells(nb, signed)  # type: ignore[no-untyped-call]
        for cell in nb.cells:
            if cell.cell_type == "markdown" and cell.source in texts:
                cell.metadata.trusted = True
