"""Taking progress away in a file, and bringing it back."""

from datetime import datetime

from htpy import Node, p

from cardwidgets.course.start.learner_panel import LearnerPanel
from cardwidgets.drawing import bar, button, confirmation, upload_button
from cardwidgets.files import file_name
from cardwidgets.language import Message, _, ngettext, user_error
from cardwidgets.panel import Event, Work
from cardwidgets.progress import MAX_EXPORT_BYTES, Learner, check_export_size
from cardwidgets.wording import sentences

MAX_BYTES_IN_A_ROOM = 5_000_000
ZIP_MARK = b"PK"


class Backup(LearnerPanel):
    describe = Message("Download your progress as a file, or upload one.")

    def __init__(self) -> None:
        self._others: tuple[Learner, ...] = ()
        """Whose work an upload held, if it held none of this learner's."""
        self._confirming = False

    @property
    def _limit(self) -> int:
        return MAX_BYTES_IN_A_ROOM if self.host.room else MAX_EXPORT_BYTES

    def draw(self) -> Node:
        merging = _(
            "An upload adds to what is here and removes nothing. A file can be up to {limit} MB.",
            limit=self._limit // 10**6,
        )
        if self.host.room:
            merging = sentences(merging, _("Answers to quizzes are left out of it."))
        several = len(self.owner.everyone) > 1
        mine = _("Download the progress of {name}", name=self.owner.name)
        return [
            p[sentences(self.host.where_kept(), merging)],
            bar(
                button(mine if several else _("Download my progress"), "download", primary=True),
                several and button(_("Download everyone's"), "download", "all"),
                upload_button(_("Upload progress"), "upload", self._limit),
            ),
        ]

    def draw_footer(self) -> Node:
        if not (theirs := self._others):
            return None
        names = {"theirs": theirs[0].label, "mine": self.owner.name}
        if self._confirming:
            question = _(
                "Make one learner of {theirs} and {mine}? Their work can never be parted again.",
                **names,
            )
            return confirmation(question, _("Combine for good"), "combine")
        return bar(
            [button(_("Switch to {name}", name=each.label), "learner", each.id) for each in theirs],
            len(theirs) == 1 and button(_("{theirs} and {mine} are one person", **names), "same"),
        )

    def on_return(self, event: Event) -> None:
        """Choosing a file to upload leaves the page, and the upload must survive that."""

    def on_download(self, event: Event) -> Work[None]:
        yield from self.holder.warn_of(_("Preparing the file…"))
        everyone = event.value == "all"
        data = self.progress.export_all() if everyone else self.progress.export()
        if not self.progress.readable:
            raise user_error("Nothing was exported: the progress database cannot be read.")
        whose = _("everyone") if everyone else self.owner.name
        name = file_name(
            "cardschool", whose[:50], f"{datetime.now():%Y-%m-%d %H%M}", suffix=".json"
        )
        self.holder.download(name, data, "application/json")
        self.say(_("Look for {file} among your downloads.", file=name), "right")

    def on_upload(self, event: Event) -> Work[None]:
        self._others, self._confirming = (), False
        (file,) = event.files
        check_export_size(file.size, self._limit)
        data = file.data or b""
        if is_backup := data.startswith(ZIP_MARK) and not self.host.room:
            from cardwidgets.classroom import backup  # Here, so that the start page opens sooner.

            data, teachers_files = backup.read_backup(data)
        steps = self.progress.import_steps(data)
        imported = yield from self.work(_("Adding the file to your progress…"), steps)
        told = [
            ngettext("Imported {n} new attempt.", "Imported {n} new attempts.", imported.attempts)
        ]
        if imported.learners and self.progress.learner not in imported.learners:
            self._others = imported.learners
            names = [learner.label for learner in imported.learners]
            told.append(_("This work is kept under another name: {names}.", names=names))
        if is_backup:
            told.append(_("The classes and quizzes are restored."))
            if names := [each.name for each in backup.restore(teachers_files)]:
                apart = Message(
                    "These classes differ from the ones that were here, "
                    "so they are kept apart: {names}."
                )
                told.append(apart(names=names))
        self.say(sentences(*told), "right")
        self.holder.reopen_neighbours()

    def on_same(self, event: Event) -> None:
        self._confirming = True

    def on_combine(self, event: Event) -> Work[None]:
        asked, self._confirming = self._confirming, False
        if asked and event.value:
            yield from self.holder.warn_of(_("Combining…"))
            # The one with a name keeps it.
            kept, other = self.progress.learner, self._others[0]
            if not kept.name:
                kept, other = other, kept
            both = self.progress.combine(other.id, into=kept.id)
            self._others = ()
            self.say(_("Learning now: {name}", name=both.label), "right")
            self.holder.reopen_neighbours()
