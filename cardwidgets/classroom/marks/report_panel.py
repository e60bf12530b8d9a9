"""The class report on a page."""

import json
import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from babel.numbers import get_decimal_symbol
from htpy import Node, div, fragment, h2, li, p, ul
from markupsafe import Markup

from cardwidgets.classroom import HandIns, write_csv
from cardwidgets.classroom.class_panel import ClassPanel
from cardwidgets.classroom.marks import report_sections
from cardwidgets.classroom.marks.decisions import (
    COUNTINGS,
    Decisions,
    keep_decisions,
    kept_decisions,
    one_of,
)
from cardwidgets.classroom.marks.hand_ins import in_folder, uploaded
from cardwidgets.classroom.marks.kept_uploads import (
    forget_uploads,
    keeping,
    kept_uploads,
    restoring,
)
from cardwidgets.classroom.marks.report import IN_SIGHT, EarlierMarking, Report, reporting
from cardwidgets.classroom.marks.room_work import RoomWork
from cardwidgets.classroom.marks.spreadsheet import GRADEBOOKS
from cardwidgets.classroom.quiz.saved import SavedQuizzes
from cardwidgets.drawing import bar, button, checkbox, confirmation, select, upload_button
from cardwidgets.drawing.forms import field_and_button, fold
from cardwidgets.errors import UserError
from cardwidgets.files import file_name
from cardwidgets.language import Message, _, ngettext, user_error
from cardwidgets.panel import Event, Work, timer
from cardwidgets.progress import MAX_EXPORT_BYTES, Journal
from cardwidgets.unpacking import Unpacking
from cardwidgets.visitors.room import ATTEMPTS, WHO_IS_HERE
from rules.pauses import with_pauses

REFRESH_MS = 2000


class ClassReport(ClassPanel):
    """Pupils' files are only read as data, and none of them enters the teacher's own progress."""

    describe = Message("Upload the files that your pupils handed in, and see what to teach again.")

    def __init__(self) -> None:
        self.only, self.opened = self.host.parameters.get("only", ""), ""
        self._earlier, self._start, self._forgetting = EarlierMarking(), 0, False
        self._drawn: tuple[Report | None, object, Node] = None, None, None
        self._begin()
        super().__init__()
        self._due: int = 1 if self._room_work or kept_uploads(self.school_class) else 0
        """In how many milliseconds to mark again, if anything has changed."""

    def _begin(self) -> None:
        """With nothing of the class marked. Its room's work is read even from outside the room."""
        self._marked, self.hand_ins, self.report = self.school_class, HandIns(), Report()
        room, folder = self.host.room, self.school_class.room_folder
        self._room_work = RoomWork(Journal(folder)) if not room and folder.is_dir() else None
        if room and self.host.is_teacher:
            self._room_work = room.shared(RoomWork.of)

    def files_changed(self) -> None:
        try:
            self.decisions = kept_decisions(self.school_class)
        except UserError as error:
            self.decisions = Decisions()
            self.say(str(error), "wrong")
        self._titles = SavedQuizzes().titles()
        self._due = 1

    def class_changed(self) -> Work[None]:
        yield from self._restore()
        self._due = 0
        if work := self._room_work:
            self.hand_ins.present = yield from self.work(_("Marking…"), work.marking())
            if not (self.host.room or work.journal.readable):
                raise user_error("What this class did in its room cannot be read.")
        steps = reporting(
            self.hand_ins, self.names, self.only, self.decisions, self._titles, self._earlier
        )
        self.report = yield from self.work(_("Marking…"), steps)
        if work and not self.host.room:
            work.journal.close()

    def topics(self) -> Iterable[str]:
        return *super().topics(), ATTEMPTS, WHO_IS_HERE

    def catch_up(self) -> None:
        super().catch_up()
        if self._room_work:
            self._due = self._due or REFRESH_MS

    # Hand-ins.

    def on_catch_up(self, event: Event) -> Work[None]:
        first = not self.hand_ins.files and not self.status
        yield from self.class_changed()
        if first and self.hand_ins.files:
            self.say(_("The files from last time are here."))

    def _restore(self) -> Work[None]:
        """The class's kept files, as this tab or another has left them."""
        super().catch_up()
        if self._marked != self.school_class:
            self.only = ""
            self._begin()
        if not self.hand_ins.kept <= {*kept_uploads(self.school_class)}:
            self.hand_ins = HandIns()
        yield from self.work(_("Reading the files…"), restoring(self.school_class, self.hand_ins))

    def _add(self, found: list[Unpacking]) -> Work[None]:
        """They count on this page even if they cannot be kept."""
        yield from self._restore()
        kept_decisions(self.school_class)  # Without them, the marks might be wrong.
        try:
            steps = keeping(self.school_class, self.hand_ins, found)
            yield from self.work(_("Reading the files…"), steps)
        except UserError:
            yield from self.class_changed()
            raise
        self.tell_other_tabs()
        yield from self._loaded()

    def on_files(self, event: Event) -> Work[None]:
        return self._add([uploaded(file.name, file.data, file.size) for file in event.files])

    def on_folder(self, event: Event) -> Work[None]:
        typed = event.fields.get("folder", "").strip().strip("\"'")
        if not typed:
            raise user_error("Type the path of the folder.")
        folder = Path(os.path.expanduser(typed))  # noqa: PTH111 (it never raises)
        return self._add([in_folder(folder)])

    def on_only(self, event: Event) -> Work[None]:
        self.only = event.value
        yield from self._loaded()

    def on_start(self, event: Event) -> None:
        self._start = int(event.value) // IN_SIGHT * IN_SIGHT

    def on_forget(self, event: Event) -> Work[None]:
        self._forgetting = not (self._forgetting or event.value)
        if event.value:
            forget_uploads(self.school_class)
            self.hand_ins, self.only = HandIns(), ""
            self.say("")
            self.tell_other_tabs()
            yield from self.class_changed()

    def _loaded(self) -> Work[None]:
        yield from self.class_changed()
        present = sum(pupil.handed_in for pupil in self.report.pupils)
        self.say(ngettext("{n} pupil has handed in.", "{n} pupils have handed in.", present))

    # Decisions.

    def on_open(self, event: Event) -> None:
        self.opened = event.value

    def on_assign(self, event: Event) -> Work[None]:
        hand_in, _space, owner = event.value.partition(" ")
        return self._decide(lambda decisions: decisions.owners.update({hand_in: owner}))

    def on_split(self, event: Event) -> Work[None]:
        return self._decide(lambda decisions: decisions.owners.update({event.value: event.value}))

    def on_unassign(self, event: Event) -> Work[None]:
        return self._decide(lambda decisions: decisions.owners.pop(event.value, None))

    def on_counting(self, event: Event) -> Work[None]:
        quiz, counting = json.loads(event.value)
        chosen = {quiz: one_of(COUNTINGS, counting)}
        return self._decide(lambda decisions: decisions.counting.update(chosen))

    def on_exception(self, event: Event) -> Work[None]:
        return self._decide(lambda decisions: decisions.count_for(*json.loads(event.value)))

    def _decide(self, change: Callable[[Decisions], object]) -> Work[None]:
        """It holds on this page even if it cannot be kept, and another tab's are not undone."""
        self.opened, names = "", self.names
        super().catch_up()
        self.decisions.enrol(names)
        change(self.decisions)
        try:
            kept_decisions(self.school_class)  # A file that cannot be read is not written over.
            keep_decisions(self.school_class, self.decisions)
        finally:
            self.tell_other_tabs()
            yield from self.class_changed()

    # Files.

    def on_csv(self, event: Event) -> Work[None]:
        yield from self.class_changed()
        semicolons = bool(event.fields.get("semicolons"))
        data = write_csv(self.report, semicolons, self.school_class.given_name)
        self._hand_over(data, _("class report"), self.report.title(self.only))

    def on_gradebook(self, event: Event) -> Work[None]:
        yield from self.class_changed()
        gradebook = GRADEBOOKS[event.value](self.report)
        self._hand_over(gradebook.data, gradebook.title[:30], event.value)

    def _hand_over(self, data: bytes, *words: str) -> None:
        name = file_name(self.school_class.name[:40], *words, suffix=".csv")
        self.holder.download(name, data, "text/csv")
        self.say(_("{file} is in your downloads.", file=name))

    def draw(self) -> Node:
        question = _("Remove every file that you have uploaded for this class, with its marks?")
        advice = _(
            "A zip from Moodle or Canvas will do as it is. The files are kept here "
            "until you start again."
        )
        folder = field_and_button(_("Folder"), _("Read the folder"), "folder")
        return [
            div[bool(self._due) and timer("catch_up", self._due)],
            self.draw_class_bar(),
            bool(self.hand_ins.present) and p[_("All that the class did in its room is here.")],
            div[self.draw_class_list()],
            bar(
                upload_button(_("Upload pupils' files"), "files", MAX_EXPORT_BYTES, multiple=True),
                bool(self.hand_ins.files or self.hand_ins.problems)
                and not self._forgetting
                and button(_("Start again"), "forget"),
            ),
            self._forgetting and confirmation(question, _("Remove for good"), "forget"),
            p(".cs-quiet")[advice],
            self.host.has_disk and fold(_("Read a folder instead"), "folder", bar(folder)),
        ]

    def draw_footer(self) -> Node:
        """It is drawn once for each report, though any pupil's click wakes the panel."""
        report, view = self.report, (self.opened, self._start)
        if self._drawn[0] is not report or self._drawn[1] != view:
            start = self._start if self._start < len(report.pupils) else 0
            parts = self._sections(replace(report, start=start))
            self._drawn = report, view, [Markup(fragment[each]) for each in with_pauses(parts)]
        return self._drawn[2]

    def _sections(self, report: Report) -> list[Node]:
        problems = [li[f"{file}: {reason}"] for file, reason in report.problems]
        left_out = [h2[_("Files left out")], ul[problems]] if problems else None
        if not (self.hand_ins.files or self.hand_ins.present):
            return [left_out]
        scopes = {"": _("All their work"), **replace(report, only="").shown}
        # Where decimals take a comma, Excel expects semicolons between columns.
        semicolons = get_decimal_symbol(self.host.language) == ","
        return [
            div[left_out],
            div[report_sections.pupil_finder(report)],
            report_sections.who_is_who(report, self.opened),
            bar(bool(report.titles) and select(_("Report on"), "only", scopes, self.only, "only")),
            report_sections.to_teach_again(report),
            report_sections.mistakes(report),
            report_sections.stuck(report),
            report_sections.absent(report, bool(self.names)),
            report_sections.marks(report, self.decisions),
            div[report_sections.gradebook_buttons(report)],
            report_sections.heat_map(report),
            *report_sections.unmarked(report),
            bar(
                button(_("Download as a spreadsheet"), "csv", primary=True),
                checkbox(_("Separate columns with semicolons"), "semicolons", semicolons),
            ),
            p(".cs-quiet")[
                _("Every answer is marked afresh. Results are for teaching, not exam security.")
            ],
        ]
