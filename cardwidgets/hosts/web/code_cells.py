"""The cells of a notebook that is for writing code in. Only the site can run them."""

import json
from collections.abc import Mapping, Sequence
from typing import Any
from zlib import crc32

import htpy as h

from cardwidgets.course.catalogue import listed_in
from cardwidgets.course.steps import Cell


def learners_cells(cells: Sequence[Cell]) -> dict[int, str]:
    """Those that the learner runs, by their places, with the names that their code is kept under.

    A name outlasts a change to other cells and, where the cell has a `check`, to the cell itself.
    """
    names: dict[int, str] = {}
    for place, cell in enumerate(cells):
        source = "".join(cell["source"])
        checks = [name for _kind, name in listed_in(cell) if "check(" in source]
        authors = _is_hidden(cell) or cell["metadata"].get("panel")
        if cell["cell_type"] == "code" and (checks or not authors):
            name = checks[-1][:60] if checks else f"{crc32(source.encode()):08x}"
            names[place] = f"{name}.{sum(it.startswith(f'{name}.') for it in names.values())}"
    return names


def draw_code_cell(cell: Cell, place: int, step: int | None, name: str, stored: h.Node) -> h.Node:
    source = h.pre(".cs-source", tabindex=0)[h.code["".join(cell["source"])]]
    return h.div(".cs-code", data_name=name, data_step=step, data_shows=bool(cell["outputs"]))[
        h.div(hidden=_is_hidden(cell))[source],
        h.div(".cs-output", aria_live="polite")[stored],
        h.div(data_cell=place),
    ]


def without_outputs(notebook: Mapping[str, Any]) -> str:
    unrun: dict[str, Any] = {"outputs": [], "execution_count": None}
    cells = [{**it, **unrun} if it["cell_type"] == "code" else it for it in notebook["cells"]]
    return json.dumps({**notebook, "cells": cells}, ensure_ascii=False)


def _is_hidden(cell: Cell) -> bool:
    return bool(cell["metadata"].get("jupyter", {}).get("source_hidden"))
