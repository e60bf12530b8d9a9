"""What a notebook's cells say of it, without being run."""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from cardwidgets.course.steps import Cell

# The calls that a lesson's listing is made of: what each adds to, and how its first argument reads.
_CALLS = {
    **dict.fromkeys(("exercise", "question", "check", "Dilemma"), ("exercises", "{}")),
    "Puzzles": ("exercises", "puzzle-{}"),
    "GuidedDeal": ("exercises", "avinas-guided-deal"),
    "FirstDeal": ("exercises", "avinas-first-deal"),
    "FirstGame": ("exercises", "ging-first-game"),
    "rule": ("rules", "{}"),
}
_ANY_CALL = re.compile(rf"\b({'|'.join(_CALLS)}) *\(")
_TITLE = re.compile(r"^# +(.+?)(?: +#+)?\s*$", re.MULTILINE)


def title_of(cells: Sequence[Cell]) -> str:
    texts = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    return next(
        (re.sub(r"\\(\W|_)", r"\1", found[1]) for text in texts if (found := _TITLE.search(text))),
        "",
    )


def listed_in(cell: Cell) -> Iterator[tuple[str, str]]:
    """Such as ("exercises", "two-aces"). Only an id that is written out can be seen."""
    if cell["cell_type"] != "code" or not _ANY_CALL.search(source := "".join(cell["source"])):
        return
    with suppress(SyntaxError, ValueError):
        for node in ast.walk(ast.parse(re.sub(r"(?m)^[%!].*", "", source))):
            if not isinstance(node, ast.Call):
                continue
            owner, _dot, name = ast.unparse(node.func).rpartition(".")
            if name in _CALLS and owner in ("", "show", "cardwidgets"):
                kind, form = _CALLS[name]
                first = [*node.args, *(each.value for each in node.keywords), None][0]
                if isinstance(first, ast.Constant) or "{}" not in form:
                    yield kind, form.format(getattr(first, "value", None))
