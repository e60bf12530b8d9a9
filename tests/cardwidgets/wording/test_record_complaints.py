from pathlib import Path

import pytest

from cardwidgets.errors import UserError
from cardwidgets.language import speaking
from cardwidgets.wording.records import reading_record
from rules import avinas

RECORD = (Path(__file__).parents[2] / "samples" / "avinas-record-v1.txt").read_text("utf-8")


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("key", ["rules:", "deal ", "dealer:", "bids:", "trumps:", "knocks:"])
def test_the_reader_is_told_which_line_is_missing(key, language):
    lines = [line for line in RECORD.splitlines() if not line.startswith(key)]
    told = pytest.raises(UserError, match=f"[“«]{key.strip()}[”»]")
    with speaking(language), told, reading_record():
        avinas.record.loads("\n".join(lines))


def test_the_line_that_the_reader_is_told_to_write_mends_the_record():
    mended = RECORD.replace("knocks: South no, North no", "knocks: no, no", 1)
    assert mended != RECORD and avinas.record.loads(mended) == avinas.record.loads(RECORD)
