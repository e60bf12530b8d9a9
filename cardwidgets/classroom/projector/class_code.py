"""A class code, large enough to copy from the back of the room."""

from htpy import div, p

from cardwidgets.classroom import ClassCode
from cardwidgets.exercises.picture import Picture
from cardwidgets.language import ngettext
from cardwidgets.wording.rulebook import rule_title

_LARGE = "font-family:monospace;font-size:36px;font-size:min(9vw,84px);font-weight:bold"


def on_the_board(code: ClassCode) -> Picture:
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
