"""What a notebook's cells say of it, without being run."""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from cardwidgets.course.steps import Cell
from cardwidgets.game import games

_TITLE = re.compile(r"^# +(.+?)(?: +#+)?\s*$", re.MULTILINE)


def title_of(cells: Sequence[Cell]) -> str:
    texts = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    return next(
        (re.sub(r"\\(\W|_)", r"\1", found[1]) for text in texts if (found := _TITLE.search(text))),
        "",
    )


def listed_in(cell: Cell) -> Iterator[tuple[str, str]]:
    """Such as ("exercises", "two-aces"). Only an id that is written out can be seen."""
    ids = dict.fromkeys(("exercise", "question", "check", "rule"), "{}")
    for game in games().values():
        ids |= game.exercise_panels
    source = "".join(cell["source"])
    if cell["cell_type"] != "code" or not re.search(rf"\b({'|'.join(ids)}) *\(", source):
        return
    with suppress(SyntaxError, ValueError):
        for node in ast.walk(ast.parse(re.sub(r"(?m)^[%!].*", "", source))):
            if not isinstance(node, ast.Call):
                continue
            owner, _dot, name = ast.unparse(node.func).rpartition(".")
            if name in ids and owner in ("", "show", "cardwidgets"):
                first = [*node.args, *(each.value for each in node.keywords), None][0]
                if isinstance(first, ast.Constant) or "{}" not in ids[name]:
                    kind = "rules" if name == "rule" else "exercises"
                    yield kind, ids[name].format(getattr(first, "value", None))
