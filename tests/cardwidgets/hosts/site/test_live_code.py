import ast

import pytest
from nbformat.v4 import new_code_cell, new_output

from cardwidgets.hosts.jupyter.notebooks import WIDGET_VIEW
from cardwidgets.hosts.site.live_code import lacking, mark_live_code
from cardwidgets.hosts.web.visit import run_cell


def live(source):
    """All that runs for a panel that shows `x`."""
    widget = new_output("execute_result", {WIDGET_VIEW: {}}, execution_count=1)
    cells = [new_code_cell(source), new_code_cell("x", outputs=[widget])]
    mark_live_code(cells)
    return "\n".join(cell.metadata.live for cell in cells)


@pytest.mark.parametrize(
    "source",
    [
        "from math import *\nx = comb(4, 2)",
        "x = []\ndef fill(): x.append(1)\nfill()",
        "x = [1]\ny = x\ny.append(2)",
        "def f(): return g()\ndef g(): return 2\nx = f()",
        "import random\nrandom.seed(1)\nx = [*range(9)]\nrandom.shuffle(x)",
        "import numpy as np\nx = {1: 2}\nmean = np.mean([*x.values()])\nnp.sum([*x.keys()])",
    ],
)
def test_a_page_gets_the_value_that_a_kernel_did(source):
    assert not lacking(ast.parse(live(source)))
    assert run_cell(live(source), {}) == run_cell(f"{source}\nx", {})


@pytest.mark.parametrize("change", ["x = np.pi", "x.append(np.pi)", "x[0] = np.pi"])
def test_a_change_that_the_site_cannot_make_is_never_just_dropped(change):
    assert lacking(ast.parse(live(f"import numpy as np\nx = [0]\n{change}"))) == {"numpy"}
