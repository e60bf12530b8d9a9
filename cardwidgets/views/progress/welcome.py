"""The strip at the top of the start page."""

import os
from pathlib import Path
from typing import Any

from htpy import Node, a, div, p

from cardwidgets.drawing.controls import link_button
from cardwidgets.language import LANGUAGES, _, current_language, pgettext, speaking
from cardwidgets.progress import journal
from cardwidgets.views.panel import on_return
from cardwidgets.views.progress.course import START_PAGE, next_lesson, read_course
from cardwidgets.views.progress.page import LearnerPanel


def is_ephemeral() -> bool:
    return os.environ.get("CARDSCHOOL_EPHEMERAL") == "1"


class Welcome(LearnerPanel):
    """The other languages, any warning about saving, and the way back to where one left off."""

    def __init__(self) -> None:
        self._course = read_course()
        super().__init__()

    def describe(self) -> str:
        return _("Languages, and where you left off")

    def picture(self) -> Node:
        return p[_other_languages()]

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        # Its links work without a kernel, so it does not ask for Start to be pressed.
        data, metadata = super()._repr_mimebundle_(**kwargs)
        with speaking(self.language):
            return {**data, "text/html": str(self.picture())}, metadata

    def draw(self) -> Node:
        forgetful = is_ephemeral() and _(
            "This site forgets everything after a few idle minutes. To keep your progress, "
            "download it at the foot of this page."
        )
        name = journal().learner.name
        return div(".cs-welcome")[
            on_return("update"),
            div(".cs-strip")[
                self._continue(),
                name and div[_("Learning now: {name}", name=name)],
                _other_languages(),
            ],
            [p(".cs-note", role="alert")[each] for each in (forgetful, journal().notice) if each],
        ]

    def _continue(self) -> Node:
        solved = journal().solved_exercises()
        begun = any(lesson.solved(solved) for lesson in self._course)
        if not begun or not (lesson := next_lesson(self._course, solved)):
            return None
        return link_button(_("Continue: {lesson}", lesson=lesson.title), lesson.file, primary=True)


def _other_languages() -> Node:
    links: list[Node] = []
    for code in LANGUAGES:
        page = f"../{code}/{START_PAGE}"
        if code != current_language() and Path(page).exists():
            with speaking(code):
                name = pgettext("this language, as its own speakers name it", "In English")
            links.append([a(href=page, lang=code, hreflang=code)[name], " "])
    return links
