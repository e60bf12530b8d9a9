"""What the classroom's panels have in common: the style sheet, uploads and the class list."""

import re
from pathlib import Path

from htpy import Node, details, li, ol, summary

from cardwidgets.classroom import Quiz, desk, read_class_list, read_quiz
from cardwidgets.classroom.class_lists import MAX_LIST_BYTES, check_list_size
from cardwidgets.classroom.quizzes import MAX_QUIZ_BYTES, check_quiz_size
from cardwidgets.drawing.controls import bar, button, upload_button
from cardwidgets.language import _, ngettext
from cardwidgets.views.panel import Event, Panel

STYLES = (Path(__file__).with_name("classroom.css"),)


def quiz_upload() -> Node:
    return upload_button(_("Open a quiz file"), "quiz_file", MAX_QUIZ_BYTES)


def uploaded_quiz(event: Event) -> Quiz:
    check_quiz_size(event.files[0].size)
    return read_quiz(event.files[0].data or b"")


def file_name(*parts: str, suffix: str) -> str:
    """A name that every system allows."""
    return "-".join(re.findall(r"\w+", " ".join(parts)))[:80] + suffix


class ClassPanel(Panel):
    """A teacher's panel with the class list, which is kept from one page to the next."""

    styles = STYLES

    def __init__(self) -> None:
        self.names = tuple(desk.kept(desk.CLASS_LIST).splitlines())
        super().__init__()

    def class_changed(self) -> None:
        """Called once `names` has changed."""

    def on_class_list(self, event: Event) -> None:
        check_list_size(event.files[0].size)
        self._keep(read_class_list(event.files[0].data or b""))
        self.say(_check_names())

    def on_no_class_list(self, event: Event) -> None:
        self._keep(())
        self.say("")

    def draw_class_list(self) -> Node:
        heading = ngettext("Class list: {n} pupil", "Class list: {n} pupils", len(self.names))
        return [
            bar(
                upload_button(_("Load a class list"), "class_list", MAX_LIST_BYTES),
                bool(self.names) and button(_("Do without the list"), "no_class_list"),
            ),
            bool(self.names)
            and details(open=self.status == _check_names())[
                summary[heading], ol(".cs-names")[[li[name] for name in self.names]]
            ],
        ]

    def _keep(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.class_changed()
        desk.keep(desk.CLASS_LIST, "\n".join(names))


def _check_names() -> str:
    return _("The class list is loaded. Check the names.")
