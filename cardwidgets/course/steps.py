"""How a notebook falls into steps: one idea each, with its picture or its exercise."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

Cell = Mapping[str, Any]

ASIDE, REMARK, NEW_STEP = "python-aside", "remark", "new-step"
"""Cell tags. A remark is about the picture above it, rather than the one below."""

_ENDING = re.compile(r"^Ending\(", re.MULTILINE)
CARD = re.compile(r"\b(?:10|[789JQKA])[♣♠♥♦]")
_HEADING = re.compile(r"#{1,3} +(.+)")


class Step(NamedTuple):
    section: str
    """The heading that it stands under."""
    cells: list[int]
    """By their place in the notebook."""
    cover: Sequence[str] = ()
    """Of the first step: cards, "?" for one face down, and words or signs to stand among them."""


def read_steps(cells: Sequence[Cell]) -> list[Step]:
    """Up to the cell that makes the `Ending`. A notebook without one is no lesson, and has none."""
    roles = {place: role for place, cell in enumerate(cells) if (role := _role(cell))}
    order = list(roles.values())
    steps: list[Step] = []
    section, full = "", True
    for (place, role), following in zip(roles.items(), [*order[1:], ""], strict=False):
        if role == "text" and following in ("heading", "remark", "ending"):
            role = "remark"  # It leads up to nothing.
        if role == "heading":
            section = _HEADING.findall(_source(cells[place]))[0]
        if role == "ending":
            return [*steps, Step("", [place])]
        asked = NEW_STEP in _tags(cells[place])
        if not steps or asked or role == "heading" or (full and role != "remark"):
            steps.append(Step(section, [], () if steps else _cover(cells)))
            full = False
        steps[-1].cells.append(place)
        full = full or role == "figure" or place == 0
    return []


def step_numbers(steps: Sequence[Step], cells: int) -> list[int | None]:
    """Each cell's step, from 1. A cell in none, such as the links at the foot, has 0."""
    numbers = {place: number for number, step in enumerate(steps, 1) for place in step.cells}
    return [numbers.get(place, 0) if steps else None for place in range(cells)]


def _cover(cells: Sequence[Cell]) -> list[str]:
    """From the first cell's metadata, or else the first cards that the lesson names."""
    named = dict.fromkeys(card for cell in cells for card in CARD.findall(_source(cell)))
    return str(cells[0]["metadata"].get("cover", " ".join([*named, *"???"][:3]))).split()


def _role(cell: Cell) -> str | None:
    source, tags = _source(cell), _tags(cell)
    if not source or ASIDE in tags or cell["cell_type"] == "raw":
        return None
    if cell["cell_type"] == "markdown":
        if _HEADING.match(source):
            return "heading"
        return "remark" if REMARK in tags or source.startswith(">") else "text"
    if _ENDING.search(source):
        return "ending"
    if source.splitlines()[-1].startswith(("from ", "import ")):
        return None
    return "remark" if source.startswith("show.rule(") else "figure"


def _tags(cell: Cell) -> Sequence[str]:
    return tuple(cell["metadata"].get("tags", ()))


def _source(cell: Cell) -> str:
    return "".join(cell["source"]).strip()
