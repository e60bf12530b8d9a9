"""The teacher's form for worksheets."""

from htpy import Node, h2, p

from cardwidgets.classroom import Quiz, Worksheets, write_quiz
from cardwidgets.classroom.class_panel import ClassPanel
from cardwidgets.classroom.quiz.quiz_files import kept_quiz, read_quiz
from cardwidgets.classroom.quiz.quizzes import quiz_of_code
from cardwidgets.classroom.quiz.saved import CodeChoice, SavedQuizzes
from cardwidgets.classroom.quiz.settings_form import (
    draw_choice,
    quiz_upload,
    read_choice,
    tick_game,
)
from cardwidgets.drawing import bar, button, checkbox, field_and_button, select, text_field
from cardwidgets.files import file_name
from cardwidgets.language import Message, _
from cardwidgets.panel import Draft, Event, Work

FIRST_SET = "1"
"""With no set, paper has the screen's cards, which practice must not give away."""


class WorksheetMaker(ClassPanel):
    """Only the teacher changes the set: with another, a key is for other cards."""

    describe = Message("Pick the rules, and download sheets to print and their answer key.")

    def __init__(self) -> None:
        kept = self.recall_draft()
        ticked, ruleset, length = kept.get("choice", ((), "basic", 12))
        self.choice = CodeChoice(frozenset(ticked), ruleset, length)
        self.opened = kept_quiz(kept.get("quiz"))
        """A class code or a quiz file, which then stands in for the choice."""
        self.seed: str = kept.get("seed", FIRST_SET)
        self.as_on_screen: bool = kept.get("as_on_screen", False)
        super().__init__()

    def files_changed(self) -> None:
        self.quizzes = {each.quiz.id: each.quiz for each in SavedQuizzes().listed() if each.quiz}

    def draft(self) -> Draft:
        return {
            "choice": [sorted(self.choice.ticked), self.choice.ruleset, self.choice.length],
            "quiz": write_quiz(self.opened) if self.opened else "",
            "seed": self.seed,
            "as_on_screen": self.as_on_screen,
        }

    def on_settings(self, event: Event) -> None:
        self.choice = read_choice(self.choice, event.fields)
        self.say("")

    def on_tick(self, event: Event) -> None:
        self.choice = tick_game(self.choice, event.value)
        self.say("")

    def on_code(self, event: Event) -> None:
        typed = event.fields.get("code", "")
        self._use(self.quizzes.get(typed.strip().upper()) or quiz_of_code(typed))

    def on_named(self, event: Event) -> None:
        self._use(self.quizzes.get(event.value))  # With none, the rules are picked.

    def on_quiz_file(self, event: Event) -> None:
        self._use(read_quiz(event.files[0].data))

    def on_screen(self, event: Event) -> None:
        self.seed = event.fields.get("seed", self.seed)
        self.as_on_screen = bool(event.value)
        self.say("")

    def on_sheets(self, event: Event) -> Work[None]:
        sheets = self._worksheets(event)
        steps = sheets.page_steps(with_reference=bool(event.fields.get("reference")))
        pages = yield from self.work(_("Dealing the sheets…"), steps)
        self._hand_over(_("worksheets"), sheets, pages)

    def on_key(self, event: Event) -> Work[None]:
        sheets = self._worksheets(event)
        key = yield from self.work(_("Writing the answer key…"), sheets.key_steps())
        self._hand_over(_("answer key"), sheets, key)

    def _use(self, quiz: Quiz | None) -> None:
        self.opened, self.as_on_screen = quiz, False
        self.say("")

    def _worksheets(self, event: Event) -> Worksheets:
        self.catch_up()
        self.seed = event.fields.get("seed", self.seed)
        if not self.opened and event.fields.get("code", "").strip():
            self.on_code(event)
        quiz = self.opened or Quiz(self.choice.code())
        seed = "" if self.as_on_screen else self.seed
        return Worksheets(quiz, seed, self.names, self.school_class.given_name)

    def _hand_over(self, what: str, sheets: Worksheets, data: bytes) -> None:
        name = file_name(self.school_class.name[:30], what, sheets.origin, suffix=".html")
        self.holder.download(name, data, "text/html")
        text = _(
            "Open {file} from your downloads, and print it. "
            "Sheets and their key are both marked “{origin}”.",
            file=name,
            origin=sheets.origin,
        )
        self.say(text, "right")

    def draw(self) -> Node:
        on_screen = _("No set: the same cards as in the quiz on the screen")
        return [
            self.draw_class_bar(),
            h2[_("Questions")],
            self._opened(self.opened) if self.opened else self._choosing(),
            h2[_("Pupils")],
            p[_("With a class list, each pupil gets a named sheet with different cards.")],
            self.draw_class_list(),
            h2[_("Print")],
            bar(
                not self.as_on_screen
                and text_field(_("Set: change it for other cards"), "seed", self.seed),
                bool(self.opened) and checkbox(on_screen, "screen", self.as_on_screen, "screen"),
                checkbox(_("Add the reference cards"), "reference", True),
            ),
            bar(
                button(_("Download the worksheets"), "sheets", primary=True),
                button(_("Download the answer key"), "key"),
            ),
        ]

    def _choosing(self) -> Node:
        labels = {"": "—"} | {id_: quiz.label for id_, quiz in self.quizzes.items()}
        return [
            draw_choice(self.choice),
            bar(
                field_and_button(_("Or use a class code"), _("Use the code"), "code"),
                quiz_upload(),
                bool(self.quizzes) and select(_("Your quizzes"), "named", labels, "", "named"),
            ),
        ]

    def _opened(self, quiz: Quiz) -> Node:
        return [
            p[_("The questions are those of the quiz {quiz}.", quiz=quiz.label)],
            bar(button(_("Pick the rules instead"), "named", focus="heir")),
        ]
