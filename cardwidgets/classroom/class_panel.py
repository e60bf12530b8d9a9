"""What the panels for one class have in common: choosing the class, and loading its list."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from urllib.parse import quote

from htpy import Node, div

from cardwidgets.classroom.classes import (
    ABOUT,
    CLASSROOM,
    FIRST_CLASS,
    SchoolClass,
    all_classes,
    class_with_id,
    make_class,
)
from cardwidgets.classroom.lists.class_lists import USE_TITLES, ClassList
from cardwidgets.classroom.lists.form import draw_class_list, draw_other_class, row_field
from cardwidgets.classroom.lists.known_pupils import same_class
from cardwidgets.classroom.lists.pupils import ListedPupil
from cardwidgets.classroom.lists.rows import read_table
from cardwidgets.classroom.marks.decisions import (
    keep_choices,
    keep_class_list,
    kept_class_list,
    kept_decisions,
    kept_pupils,
)
from cardwidgets.classroom.marks.hand_ins import HandIn, HandIns
from cardwidgets.classroom.marks.kept_uploads import kept_uploads, restoring
from cardwidgets.classroom.marks.matching import ClassListIndex
from cardwidgets.drawing import bar, field_and_button, fold, select
from cardwidgets.errors import UserError
from cardwidgets.language import _
from cardwidgets.panel import Event, Panel, Work, forget_typing
from cardwidgets.visitors.room import TEACHER_FILES
from rules.pauses import with_pauses

LAST_CLASS = "classroom.last-class"


class TeacherFilesPanel(Panel):
    """It shows the teacher's files, which other tabs change too."""

    personal = False

    def topics(self) -> Iterable[str]:
        return (TEACHER_FILES,)

    def on_return(self, event: Event) -> None:
        self.catch_up()

    def tell_other_tabs(self) -> None:
        if self.host.room:
            self.host.room.wake(TEACHER_FILES)


class ClassPanel(TeacherFilesPanel):
    """A teacher's panel for one class, with the class's list."""

    def __init__(self) -> None:
        self._unfolded = False
        self._held: ClassList | None = None
        """A list that waits for the teacher to say whose it is."""
        self._read_files()

    @cached_property
    def school_class(self) -> SchoolClass:
        """Outside a room, a page opens on the class chosen last, and then goes its own way."""
        if self.host.room:
            return SchoolClass(self.host.room.class_id)
        return class_with_id(self.progress.recall(LAST_CLASS) or "") or FIRST_CLASS

    def state(self) -> object:
        return self.school_class.id

    def class_changed(self) -> Work[None]:
        """Called once `names` or `school_class` has been changed on this page."""
        yield from ()

    def files_changed(self) -> None:
        """Called when the teacher's files have been read afresh."""

    def catch_up(self) -> None:
        if self._stamp() != self._stamped:
            self._read_files()

    def _stamp(self) -> list[object]:
        own = self.school_class.folder.stamp("*.json", "hand-ins/*.zip")
        return own + CLASSROOM.stamp(ABOUT, f"rooms/*/{ABOUT}", "quizzes/*.json")

    def _read_files(self) -> None:
        self._stamped = self._stamp()
        self._classes = {each.id: each.name for each in (*all_classes(), self.school_class)}
        try:
            self._take(kept_class_list(self.school_class))
        except UserError as error:
            self._take(None)
            self.say(str(error), "wrong")
        self.files_changed()

    # Classes.

    def draw_class_bar(self) -> Node:
        chosen, name = self.school_class.id, self._classes[self.school_class.id]
        add = field_and_button(_("A new class's name"), _("Add the class"), "new_class")
        rename = field_and_button(
            _("This class's name"), _("Rename the class"), "class_name", name, action="rename_class"
        )
        return div(".cs-class-bar", data_key=f"class:{chosen}:{name}")[
            bar(select(_("Class"), "school_class", self._classes, chosen, "school_class")),
            fold(_("Add a class, or rename this one"), "classes", bar(add), bar(rename)),
        ]

    def on_school_class(self, event: Event) -> Work[None]:
        return self._open(class_with_id(event.value) or self.school_class)

    def on_new_class(self, event: Event) -> Work[None]:
        return self._open(make_class(event.fields.get("new_class", "")))

    def on_rename_class(self, event: Event) -> None:
        self.school_class.rename(event.fields.get("class_name", ""))
        self._read_files()
        self.tell_other_tabs()
        self.say(_("This class is now called {name}.", name=self.school_class.name))

    def _open(self, school_class: SchoolClass) -> Work[None]:
        self._held = None
        forget_typing(self.progress, self.key)
        self.tell_other_tabs()
        if self.host.room:
            self.host.go(f"../../{quote(school_class.id)}/{self.host.language}/{self.host.page}")
            return
        self.school_class = school_class
        self.progress.remember(LAST_CLASS, school_class.id)
        self.say(_("The class {name} is open.", name=school_class.name))
        self._read_files()
        yield from self.class_changed()

    # The list.

    def on_class_list(self, event: Event) -> Work[None]:
        return self._load(event.files[0].data)

    def on_pasted(self, event: Event) -> Work[None]:
        return self._load(event.fields.get("pasted", "").encode("utf-8-sig", "replace"))

    def on_no_class_list(self, event: Event) -> Work[None]:
        return self._use_list(None)

    def on_replace_list(self, event: Event) -> Work[None]:
        held, self._held = self._held, None
        if held and event.value:
            yield from self._use_list(held)

    def on_list_class(self, event: Event) -> Work[None]:
        keep_class_list(made := make_class(event.fields.get("list_class", "")), self._held)
        self._unfolded = True
        return self._open(made)

    def on_column(self, event: Event) -> Work[None]:
        column, _space, use = event.value.partition(" ")
        uses = {**(self.class_list.uses if self.class_list else {}), int(column): use}
        return self._choose(uses={n: uses[n] for n in sorted(uses) if uses[n] in USE_TITLES})

    def on_columns_right(self, event: Event) -> Work[None]:
        return self._choose(uses=self.class_list and self.class_list.uses)

    def on_letters(self, event: Event) -> Work[None]:
        return self._choose(code_page=event.value)

    def on_rows(self, event: Event) -> Work[None]:
        ticks = dict(self.class_list.choices.ticks if self.class_list else {})
        for line in self.class_list.lines if self.class_list else ():
            if event.fields.get(row_field(line)) == ("on" if line.left_out else ""):
                ticks[line.row.number] = bool(line.left_out)
        return self._choose(ticks=ticks)

    def draw_class_list(self) -> Node:
        name = self._classes[self.school_class.id]
        question = draw_other_class(name, self._held.group) if self._held else None
        return question, draw_class_list(self.class_list, self._trouble, self._unfolded)

    def _load(self, data: bytes | None) -> Work[None]:
        self._held = None
        class_list = kept_decisions(self.school_class).class_list(read_table(data))
        class_list.check_size()
        if (yield from self._may_be_another_class(class_list)):
            self._held = class_list
            self.say("")
        else:
            yield from self._use_list(class_list)

    def _may_be_another_class(self, class_list: ClassList) -> Work[bool]:
        """Than the one whose work is kept here."""
        room, hand_ins = self.host.room, HandIns()
        names: tuple[ListedPupil, ...] = ()
        with suppress(UserError):
            names = class_list.pupils()
        known = kept_decisions(self.school_class).pupils
        pupils = room.pupils() if room else []
        working = [each for each in pupils if room and room.journal.count(learner=each.id)]
        if listed := kept_pupils(self.school_class):
            elsewhere = not room and self.school_class.room_folder.exists()
            has_marks = bool(working or elsewhere or kept_uploads(self.school_class))
            return has_marks and not same_class(listed, names, known)
        yield from self.work(_("Reading the files…"), restoring(self.school_class, hand_ins))
        work = [*hand_ins.each(), *(HandIn(each.id, each.id, each.name, "") for each in working)]
        register = ClassListIndex(names, known)
        found = [bool(register.claim(each).pupils) for each in with_pauses(work) if each.typed]
        return bool(names) and 2 * sum(found) < len(found)

    def _choose(self, **changes: object) -> Work[None]:
        if self.class_list:
            yield from self._use_list(self.class_list.choosing(**changes), keep_choices)

    def _use_list(
        self, class_list: ClassList | None, keep: Callable[..., None] = keep_class_list
    ) -> Work[None]:
        """It holds on this page even if it cannot be kept."""
        try:
            keep(self.school_class, class_list)
        finally:
            self._read_files()
            self._take(class_list)
            self._unfolded = True
            self.tell_other_tabs()
            loaded = _("The class list is loaded. Check the names.") if self.names else ""
            self.say(_("The class list is not in use yet.") if self._trouble else loaded)
            yield from self.class_changed()

    def _take(self, class_list: ClassList | None) -> None:
        self.class_list, self._trouble = class_list, ""
        self.names: tuple[ListedPupil, ...] = ()
        try:
            self.names = class_list.pupils() if class_list else ()
        except UserError as error:
            self._trouble = str(error)
