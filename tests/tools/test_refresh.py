import nbformat
import pytest
from nbclient.exceptions import CellExecutionError

from tools.refresh import refresh


def write(path, *sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    return path


def test_the_same_cells_give_the_same_file(tmp_path, home):
    sources = [
        "import os, ipywidgets; print(os.path.basename(os.getcwd()))",
        f"os.environ['CARDSCHOOL_HOME'] == {str(home)!r}",
        "ipywidgets.Label('hello')",
    ]
    path = write(tmp_path / "lesson.ipynb", *sources)
    assert refresh(path)
    first = path.read_bytes()
    refresh(write(path, *sources))
    assert path.read_bytes() == first
    folder, same_home, widget = (cell.outputs[0] for cell in nbformat.read(path, 4).cells)
    assert folder.text == f"{tmp_path.name}\n"
    assert same_home.data["text/plain"] == "False"
    assert list(widget.data) == ["text/plain"]


def test_a_failing_notebook_is_left_as_it_was(tmp_path):
    path = write(tmp_path / "lesson.ipynb", "1 / 0")
    before = path.read_bytes()
    with pytest.raises(CellExecutionError):
        refresh(path)
    assert path.read_bytes() == before
