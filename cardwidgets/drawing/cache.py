"""Small drawings, remembered as text: building HTML is most of the time that a click takes."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec

from htpy import Node, fragment
from markupsafe import Markup

from cardwidgets.language import current_language

P = ParamSpec("P")


def remembered(draw: Callable[P, Node]) -> Callable[P, Node]:
    """For a drawing that depends only on the language and on its arguments, which must hash."""

    @lru_cache(maxsize=512, typed=True)
    def text(_language: str, /, *args: P.args, **kwargs: P.kwargs) -> Markup:
        return Markup(fragment[draw(*args, **kwargs)])

    @wraps(draw)
    def recall(*args: P.args, **kwargs: P.kwargs) -> Node:
        return text(current_language(), *args, **kwargs)  # type: ignore[arg-type]

    return recall
