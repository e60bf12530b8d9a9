"""What stands round a lesson's steps, which course/steps.js brings to life; and stars."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cardwidgets.course.standing import MOST_STARS
from cardwidgets.course.steps import CARD, Step
from cardwidgets.drawing import draw_card
from cardwidgets.drawing.cache import remembered
from cardwidgets.language import _, ngettext, pgettext
from cardwidgets.panel import START_PAGE
from rules.notation import parse_card


def draw_top(steps: Sequence[Step]) -> Node:
    """It goes before the cells, each of which has its step's number as `data-step`."""
    if not steps:
        return None
    segments = [
        h.i(data_label=_("Step {step} of {steps}", step=n, steps=len(steps)), title=step.section)
        for n, step in enumerate(steps, 1)
    ]
    bar = h.cs_steps[
        h.a(".cs-step-link", href=START_PAGE, aria_label=_("Course map"))[
            pgettext("short for the course map", "‹ Map")
        ],
        h.div(
            ".cs-segments",
            role="progressbar",
            aria_label=_("Progress in this lesson"),
            aria_valuemin=0,
            aria_valuenow=1,
            aria_valuemax=len(steps),
        )[segments],
        h.button(".cs-step-link", type="button", data_go="whole", data_other=_("Step by step"))[
            _("Whole lesson")
        ],
        h.p[h.span(".cs-step-name", aria_live="polite"), h.span(".cs-step-count")],
    ]
    return [bar, h.div(".cs-cover", aria_hidden="true")[map(_draw_on_cover, steps[0].cover)]]


def _draw_on_cover(word: str) -> Node:
    if CARD.fullmatch(word):
        return draw_card(parse_card(word))
    return draw_card(None) if word == "?" else h.b[word]


def draw_foot(steps: Sequence[Step]) -> Node:
    """It goes after them."""
    if not steps:
        return None
    return h.nav(".cs-step-foot", aria_label=_("Steps"))[
        h.button(".cs-button", type="button", data_go="back")[
            pgettext("a step of a lesson", "Back")
        ],
        h.button(".cs-button", type="button", data_go="first", hidden=True)[
            _("From the beginning")
        ],
        h.button(".cs-button", type="button", data_go="next", data_other=_("Skip to next"))[
            pgettext("a step of a lesson", "Next")
        ],
    ]


@remembered
def draw_stars(stars: int) -> Node:
    name = ngettext("{n} star of {most}", "{n} stars of {most}", stars, most=MOST_STARS)
    return h.span(".cs-stars", role="img", aria_label=name)[
        [h.b["★"] if each < stars else h.span["☆"] for each in range(MOST_STARS)]
    ]
