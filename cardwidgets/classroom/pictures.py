"""Still pictures for the teacher's pages."""

import htpy as h
from htpy import div, p
from markupsafe import Markup

from cardwidgets.classroom import ClassCode
from cardwidgets.exercises import format_task, parse_task
from cardwidgets.exercises.picture import Picture, example
from cardwidgets.language import current_language, ngettext
from cardwidgets.wording.rulebook import rule_title

_LARGE = "font-family:monospace;font-size:36px;font-size:min(9vw,84px);font-weight:bold"


def on_the_board(code: ClassCode) -> Picture:
    """A class code, large enough to copy from the back of the room."""
    about = ngettext(
        "{n} question. Rules: {rules}.",
        "{n} questions. Rules: {rules}.",
        code.length,
        rules="; ".join(map(rule_title, code.rules)),
    )
    content = div(style="text-align:center")[
        div(style=_LARGE)[str(code)], p(style="text-align:center")[about]
    ]
    return Picture(content, str(code))


def typed_example(position: str) -> Picture:
    """A position as a teacher would type it, above the exercise that it makes."""
    line = format_task(parse_task(position), current_language())
    return Picture([p[h.code[line]], Markup(example(position)._repr_html_())], line)
