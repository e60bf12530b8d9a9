import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = """
import sys
sys.modules["numba"] = None

from cardwidgets.views.coach import CoachedTable, Puzzles
from rules.avinas import BASIC, coach, record
from tests.driver import Driver

assert not coach.warm_up()
puzzle = coach.puzzle(2)
assert "Only" in Driver(Puzzles(2)).wait().click("reveal").status

text = record.dumps(record.Record(BASIC, (puzzle.deal,), 1))
table = Driver(CoachedTable()).fill("level", "expert").fill("record", text).click("load")
(hinted,) = table.click("hint").click("hint").page.select(".cs-fan .cs-mark-note")
table.click("card", hinted["data-value"])
if table.values("lead"):
    table.click("lead")
assert len(table.wait().panel.game.deal.tricks) > len(puzzle.deal.tricks)
"""


@pytest.mark.slow
def test_puzzles_hints_and_the_expert_work_uncompiled():
    subprocess.run([sys.executable, "-c", SCRIPT], cwd=Path(__file__).parents[4], check=True)
