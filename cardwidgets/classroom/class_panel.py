"""What the classroom's panels have in common: the style sheet, uploads and the class list."""

from collections.abc import Callable
from pathlib import Path

from htpy import Node

from cardwidgets.classroom import Quiz, read_quiz
from cardwidgets.classroom.classes import FIRST_CLASS, SchoolClass
from cardwidgets.classroom.lists.class_lists import ClassList
from cardwidgets.classroom.lists.form import draw_class_list, row_field
from cardwidgets.classroom.lists.pupils import Listed
from cardwidgets.classroom.lists.rows import check_list_size, read_table
from cardwidgets.classroom.marks.decisions import (
    keep_choices,
    keep_class_list,
    kept_class_list,
    kept_decisions,
)
from cardwidgets.classroom.quiz.quizzes import MAX_QUIZ_BYTES, check_quiz_size
from cardwidgets.drawing.controls import upload_button
from cardwidgets.errors import UserError
from cardwidgets.language import _
from cardwidgets.panel.panel import Event, Panel, Work

STYLES: tuple[Path, ...] = (Path(__file__).with_name("classroom.css"),)


def quiz_upload() -> Node:
    return upload_button(_("Open a quiz file"), "quiz_file", MAX_QUIZ_BYTES)


def uploaded_quiz(event: Event) -> Quiz:
    check_quiz_size(event.files[0].size)
    return read_quiz(event.files[0].data or b"")


class ClassPanel(Panel):
    """A teacher's panel with the class list, which is kept from one page to the next."""

    styles = STYLES
    personal = False

    def __init__(self) -> None:
        self._unfolded = False
        try:
            self._take(kept_class_list(self.school_class))
        except UserError as error:
            self._take(None)
            self.say(str(error), "wrong")
        super().__init__()

    @property
    def school_class(self) -> SchoolClass:
        return SchoolClass(self.host.room.class_id) if self.host.room else FIRST_CLASS

    def class_changed(self) -> Work[None]:
        """Called once `names` has changed."""
        yield from ()

    def on_class_list(self, event: Event) -> Work[None]:
        check_list_size(event.files[0].size)
        return self._load(event.files[0].data or b"")

    def on_pasted(self, event: Event) -> Work[None]:
        return self._load(event.fields.get("pasted", "").encode("utf-8-sig", "replace"))

    def on_no_class_list(self, event: Event) -> Work[None]:
        yield from self._show_list(None)
        keep_class_list(self.school_class, None)

    def on_column(self, event: Event) -> Work[None]:
        column, _space, use = event.value.partition(" ")
        return self._choose(lambda known: known.with_use(int(column), use))

    def on_columns_right(self, event: Event) -> Work[None]:
        return self._choose(lambda known: known.using(known.uses))

    def on_letters(self, event: Event) -> Work[None]:
        return self._choose(lambda known: known.lettered(event.value))

    def on_rows(self, event: Event) -> Work[None]:
        ticks = {
            line.row.number: bool(line.left_out)
            for line in (self.class_list.lines if self.class_list else ())
            if event.fields.get(row_field(line)) == ("on" if line.left_out else "")
        }
        return self._choose(lambda known: known.ticking(ticks))

    def draw_class_list(self) -> Node:
        return draw_class_list(self.class_list, self._trouble, self._unfolded)

    def _load(self, data: bytes) -> Work[None]:
        class_list = kept_decisions(self.school_class).class_list(read_table(data))
        class_list.check_size()
        yield from self._show_list(class_list)
        keep_class_list(self.school_class, class_list)

    def _choose(self, change: Callable[[ClassList], ClassList]) -> Work[None]:
        if self.class_list:
            yield from self._show_list(chosen := change(self.class_list))
            keep_choices(self.school_class, chosen)

    def _show_list(self, class_list: ClassList | None) -> Work[None]:
        self._take(class_list)
        self._unfolded = True
        loaded = _("The class list is loaded. Check the names.") if self.names else ""
        self.say(_("The class list is not in use yet.") if self._trouble else loaded)
        yield from self.class_changed()

    def _take(self, class_list: ClassList | None) -> None:
        self.class_list, self._trouble = class_list, ""
        self.names: tuple[Listed, ...] = ()
        try:
            self.names = class_list.pupils() if class_list else ()
        except UserError as error:
            self._trouble = str(error)
