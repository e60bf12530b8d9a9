"""The teacher's form for worksheets."""

from htpy import Node, h2, p

from cardwidgets.classroom import Quiz, Worksheets, parse_code
from cardwidgets.drawing.controls import bar, button, checkbox, text_field
from cardwidgets.language import _
from cardwidgets.show.reference import reference
from cardwidgets.views.classroom.settings import Settings
from cardwidgets.views.classroom.shared import ClassPanel, file_name, quiz_upload, uploaded_quiz
from cardwidgets.views.panel import Event

FIRST_SET = "1"


class WorksheetMaker(ClassPanel):
    def __init__(self) -> None:
        self.settings = Settings(length=12)
        self.opened: Quiz | None = None
        """A class code or a quiz file, which then stands in for the settings."""
        self.seed = FIRST_SET
        super().__init__()

    def describe(self) -> str:
        return _("Pick the rules, and download sheets to print and their answer key.")

    def on_settings(self, event: Event) -> None:
        self.settings.read(event.fields)
        self.say("")

    def on_tick(self, event: Event) -> None:
        self.settings.tick(event.value)
        self.say("")

    def on_code(self, event: Event) -> None:
        self._use(Quiz(parse_code(event.fields.get("code", ""))), event)

    def on_quiz_file(self, event: Event) -> None:
        self._use(uploaded_quiz(event), event)

    def on_own_choice(self, event: Event) -> None:
        self._use(None, event)

    def on_sheets(self, event: Event) -> None:
        pages = self._worksheets(event).pages(reference if event.fields.get("reference") else None)
        self._hand_over(_("worksheets"), pages)

    def on_key(self, event: Event) -> None:
        self._hand_over(_("answer key"), self._worksheets(event).key())

    def _use(self, quiz: Quiz | None, event: Event) -> None:
        """With no set, paper has the screen's cards: right for a quiz, but not for practice."""
        self.opened, self.seed = quiz, event.fields.get("seed", "")
        if self.seed in ("", FIRST_SET):
            self.seed = "" if quiz else FIRST_SET
        self.say("")

    def _worksheets(self, event: Event) -> Worksheets:
        self.seed = event.fields.get("seed", "")
        if not self.opened and event.fields.get("code", "").strip():
            self.on_code(event)
        quiz = self.opened or Quiz(self.settings.code())
        return Worksheets(quiz, self.seed, self.names)

    def _hand_over(self, what: str, data: bytes) -> None:
        name = file_name(what, self.seed, suffix=".html")
        self.download(name, data, "text/html")
        self.say(_("Open {file} from your downloads, and print it.", file=name), "right")

    def draw(self) -> Node:
        return [
            h2[_("Questions")],
            self._opened(self.opened) if self.opened else self._choosing(),
            h2[_("Pupils")],
            p[_("With a class list, each pupil gets a named sheet with different cards.")],
            self.draw_class_list(),
            h2[_("Print")],
            bar(
                text_field(_("Set: change it for other cards"), "seed", self.seed),
                checkbox(_("Add the reference cards"), "reference", True),
            ),
            bar(
                button(_("Download the worksheets"), "sheets", primary=True),
                button(_("Download the answer key"), "key"),
            ),
        ]

    def _choosing(self) -> Node:
        return [
            self.settings.draw(),
            bar(
                text_field(_("Or use a class code"), "code", action="code"),
                button(_("Use the code"), "code"),
                quiz_upload(),
            ),
        ]

    def _opened(self, quiz: Quiz) -> Node:
        return [
            p[_("The questions are those of the quiz {quiz}.", quiz=quiz.label)],
            bar(button(_("Pick the rules instead"), "own_choice", focus="heir")),
        ]
