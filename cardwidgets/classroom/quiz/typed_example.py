"""A position as a teacher would type it, above the exercise that it makes."""

from htpy import code, p
from markupsafe import Markup

from cardwidgets.exercises import format_task, parse_task
from cardwidgets.exercises.picture import Picture, example
from cardwidgets.language import current_language


def typed_example(position: str) -> Picture:
    line = format_task(parse_task(position), current_language())
    return Picture([p[code[line]], Markup(example(position)._repr_html_())], line)
