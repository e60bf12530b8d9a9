"""A file is replaced whole, or not at all."""

import os
import stat

import pytest

from cardwidgets.files import write_together, write_whole


@pytest.mark.skipif(os.name != "posix", reason="Windows has no modes")
@pytest.mark.parametrize("mode", [0o600, 0o640])
def test_a_replaced_file_keeps_its_mode(tmp_path, mode):
    marks = tmp_path / "marks.csv"
    marks.write_bytes(b"old")
    marks.chmod(mode)
    write_whole(marks, b"new")
    assert (marks.read_bytes(), stat.S_IMODE(marks.stat().st_mode)) == (b"new", mode)


def test_if_one_file_cannot_be_written_none_is_replaced(tmp_path):
    (folder := tmp_path / "out").mkdir()
    sheets, key = folder / "sheets.html", folder / "missing" / "key.html"
    sheets.write_bytes(b"old")
    with pytest.raises(FileNotFoundError) as refusal:
        write_together({sheets: b"new", key: b"new"})
    assert refusal.value.filename == str(key)
    assert (list(folder.iterdir()), sheets.read_bytes()) == ([sheets], b"old")
