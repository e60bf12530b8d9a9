"""The class report on a page."""

import os
from pathlib import Path

from babel.numbers import get_decimal_symbol
from htpy import Node, details, div, h2, li, p, summary, ul

from cardwidgets.classroom import HandIns, build_report, write_csv
from cardwidgets.drawing.controls import bar, button, checkbox, select, text_field, upload_button
from cardwidgets.errors import UserError
from cardwidgets.language import _, current_language, ngettext
from cardwidgets.progress import MAX_EXPORT_BYTES
from cardwidgets.views.classroom import findings
from cardwidgets.views.classroom.shared import ClassPanel, file_name
from cardwidgets.views.panel import Event


class ClassReport(ClassPanel):
    """Pupils' files are only read as data, and none of them enters the teacher's own progress."""

    def __init__(self) -> None:
        self.hand_ins = HandIns()
        self.only = ""
        self.report = build_report(self.hand_ins)
        super().__init__()

    def describe(self) -> str:
        return _("Upload the files that your pupils handed in, and see what to teach again.")

    def class_changed(self) -> None:
        self.report = build_report(self.hand_ins, self.names, self.only)

    def on_files(self, event: Event) -> None:
        for file in event.files:
            self.hand_ins.add(file.name, file.data, file.size)
        self._loaded()

    def on_folder(self, event: Event) -> None:
        typed = event.fields.get("folder", "").strip().strip("\"'")
        if not typed:
            raise UserError(_("Type the path of the folder."))
        self.hand_ins.add_folder(Path(os.path.expanduser(typed)))  # noqa: PTH111 (it never raises)
        self._loaded()

    def on_only(self, event: Event) -> None:
        self.only = event.value
        self.class_changed()

    def on_forget(self, event: Event) -> None:
        self.hand_ins, self.only = HandIns(), ""
        self.class_changed()
        self.say("")

    def on_csv(self, event: Event) -> None:
        name = file_name(_("class report"), self.only, suffix=".csv")
        self.download(
            name, write_csv(self.report, bool(event.fields.get("semicolons"))), "text/csv"
        )
        self.say(_("{file} is in your downloads.", file=name))

    def _loaded(self) -> None:
        self.class_changed()
        present = sum(pupil.handed_in for pupil in self.report.pupils)
        self.say(ngettext("{n} pupil has handed in.", "{n} pupils have handed in.", present))

    def draw(self) -> Node:
        return [
            bar(
                upload_button(_("Upload pupils' files"), "files", MAX_EXPORT_BYTES, multiple=True),
                bool(self.hand_ins.files or self.hand_ins.problems)
                and button(_("Start again"), "forget"),
            ),
            div[self.draw_class_list()],
            details[
                summary[_("Read a folder instead")],
                bar(
                    text_field(_("Folder"), "folder", action="folder"),
                    button(_("Read the folder"), "folder"),
                ),
            ],
        ]

    def draw_footer(self) -> Node:
        report = self.report
        problems = [li[f"{file}: {reason}"] for file, reason in report.problems]
        left_out = [h2[_("Files left out")], ul[problems]] if problems else None
        if not self.hand_ins.files:
            return left_out
        scopes = {"": _("All their work"), **report.quizzes}
        # Where decimals take a comma, Excel expects semicolons between columns.
        semicolons = get_decimal_symbol(current_language()) == ","
        return [
            div[left_out],
            bar(bool(report.quizzes) and select(_("Report on"), "only", scopes, self.only, "only")),
            findings.to_teach_again(report),
            findings.mistakes(report),
            findings.stuck(report),
            findings.absent(report, bool(self.names)),
            findings.marks(report, self.only),
            findings.heat_map(report),
            findings.puzzles(report),
            bar(
                button(_("Download as a spreadsheet"), "csv", primary=True),
                checkbox(_("Separate columns with semicolons"), "semicolons", semicolons),
            ),
            p(".cs-quiet")[
                _("Every answer is marked afresh. Results are for teaching, not exam security.")
            ],
        ]
