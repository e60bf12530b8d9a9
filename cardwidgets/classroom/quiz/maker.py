"""The teacher's form for a quiz, which is given out as a class code or as a file."""

from dataclasses import asdict, replace
from typing import Any

from htpy import Node, details, div, h2, h3, li, ol, p, summary

from cardwidgets.classroom import Quiz
from cardwidgets.classroom.class_panel import TeacherFilesPanel
from cardwidgets.classroom.quiz.quiz_files import pack_quiz, quiz_download, read_quiz
from cardwidgets.classroom.quiz.quizzes import tidy_title
from cardwidgets.classroom.quiz.saved import NamedQuiz, SavedQuizzes
from cardwidgets.classroom.quiz.settings_form import (
    contents,
    describe_code,
    draw_choice,
    draw_saved_quizzes,
    draw_tried,
    read_choice,
    tick_game,
    tried_questions,
)
from cardwidgets.course.catalogue import QUIZ_PAGE
from cardwidgets.drawing import bar, button, field_and_button
from cardwidgets.drawing.links import draw_link
from cardwidgets.errors import UserError
from cardwidgets.exercises import Task, format_task, parse_task
from cardwidgets.exercises.draw_scene import draw_answer, draw_question, draw_scene, solution_look
from cardwidgets.exercises.generators import example_task
from cardwidgets.exercises.position_builder import PositionBuilder
from cardwidgets.language import Message, _, current_language, user_error
from cardwidgets.panel import Draft, Event
from cardwidgets.wording.errors import EXPECTED, complaint


class QuizMaker(TeacherFilesPanel):
    """Every change is kept in the quiz that is open, and a reload opens the same one."""

    describe = Message("Pick the rules, the ruleset and the length, and get a class code.")

    def __init__(self) -> None:
        self.key = f"QuizMaker.{self.host.language}"  # The draft is in that language's letters.
        self.saved = SavedQuizzes()
        self.named = self.saved.latest()
        self.removed = self.unsaved = self.line = ""
        self._tried = tried_questions(self.progress)
        kept = self.recall_draft().get("builder")
        self.building = kept is not None
        self.builder = PositionBuilder(**kept) if kept else PositionBuilder.of(example_task())
        self.builder.edited = lambda: self.say("")

    def parts(self) -> list[object]:
        return [self.builder]

    def state(self) -> object:
        return self.named.key

    def draft(self) -> Draft:
        return {"builder": asdict(self.builder)} if self.building else {}

    def catch_up(self) -> None:
        """Take in what other tabs have done, unless this one has work that is not on the disk."""
        self._tried = tried_questions(self.progress)
        if not self.unsaved:
            self.saved = SavedQuizzes()
            self.named = self.saved.blank() if self.named.blank else self.saved.find(self.named.key)

    # The list of quizzes.

    def on_new(self, event: Event) -> None:
        self._change(event)
        self._keep(self.saved.blank())

    def on_open(self, event: Event) -> None:
        self._change(event)
        self._keep(replace(self.saved.find(event.value), removed=False))
        self.removed = ""

    def on_copy(self, event: Event) -> None:
        self._change(event)
        self._keep(self.saved.copy_of(self.named))
        self.say(_("This is a copy. It is another quiz, with marks and dealt cards of its own."))

    def on_discard(self, event: Event) -> None:
        self._change(event, removed=True)
        self.removed, self.named = self.named.key, self.saved.blank()

    def on_quiz_file(self, event: Event) -> None:
        quiz = read_quiz(event.files[0].data)
        self._change(event)
        self._keep(self.saved.holding(quiz))
        self.say(_("The quiz file is open."))

    def on_title(self, event: Event) -> None:
        self._change(event)

    def _change(self, event: Event, **changes: Any) -> None:
        self.say("")
        title = tidy_title(event.fields.get("title", self.named.title))
        if (changed := replace(self.named, title=title, **changes)) != self.named:
            self._keep(changed)

    def _keep(self, named: NamedQuiz) -> None:
        if self.saved.changed_elsewhere(named.key):
            self.saved = SavedQuizzes()
            self.named = self.saved.find(named.key)
            raise user_error(
                "This quiz was changed in another tab. Here it is as it stands: try again."
            )
        self.named, self.unsaved = named, ""
        try:
            self.saved.keep(named)
        except UserError as error:
            # On a failing disk a download is the only way to keep the work, so all goes ahead.
            self.unsaved = str(error)
        self.tell_other_tabs()

    # The dealt questions, and giving the quiz out.

    def on_settings(self, event: Event) -> None:
        self._change(event, choice=read_choice(self.named.choice, event.fields))

    def on_tick(self, event: Event) -> None:
        self._change(event, choice=tick_game(self.named.choice, event.value))

    def on_make(self, event: Event) -> None:
        self.say(_("The class code is {code}.", code=self._give_out(event).id), "right")

    def on_link(self, event: Event) -> None:
        self._give_out(event)

    def on_save(self, event: Event) -> None:
        self.holder.download(*(file := quiz_download(self._give_out(event))))
        text = _("Send {file} to your pupils. They open it on the quiz page.", file=file[0])
        self.say(text, "right")

    def _give_out(self, event: Event) -> Quiz:
        self._change(event)
        self._keep(self.saved.given_out(self.named))
        assert self.named.quiz
        return self.named.quiz

    # Own exercises.

    def on_build(self, event: Event) -> None:
        self.building = not self.building
        self.say("")

    def on_add_built(self, event: Event) -> None:
        self.builder.on_part(event)
        self._add(self.builder.task(), event)

    def on_add_typed(self, event: Event) -> None:
        self.line = event.fields.get("line", "")
        self._add(parse_task(self.line, self.host.language), event)
        self.line = ""

    def on_tried(self, event: Event) -> None:
        self._add(parse_task(event.fields["tried"]), event)

    def on_remove(self, event: Event) -> None:
        self._change(event, own=tuple(t for t in self.named.own if format_task(t) != event.value))
        self.say(_("The exercise is removed."))

    def _add(self, task: Task, event: Event) -> None:
        if task in self.named.own:
            raise user_error("This exercise is in the quiz already.")
        self._change(event, own=Quiz(own=(*self.named.own, task)).own)
        answer = task.word(task.answers()[0])
        self.say(task.typeset(_("Added. A right answer: {answer}.", answer=answer)), "right")

    # Drawing.

    def draw(self) -> Node:
        named = self.named
        typed = _("Or type it in one line"), _("Add the typed exercise")
        return div(data_key=named.key)[
            draw_saved_quizzes(self.saved, named, self.removed),
            h2[_("This quiz")],
            bar(
                field_and_button(_("Title"), _("Save the title"), "title", named.title),
                not named.blank and button(_("Make a copy"), "copy"),
                not named.blank and button(_("Remove this quiz"), "discard"),
            ),
            h3[_("Questions dealt for each pupil")],
            draw_choice(named.choice),
            h3[_("Your own exercises, if you want any")],
            ol(".cs-own")[[self._listed(task) for task in named.own]] if named.own else None,
            bar(button(_("Click a position together"), "build", pressed=self.building)),
            div(data_key="builder")[self.building and self._building()],
            bar(field_and_button(*typed, "line", self.line, action="add_typed", wide=True)),
            draw_tried(self._tried, _("Add this question")),
        ]

    def draw_footer(self) -> Node:
        named, quiz = self.named, self.named.quiz
        changed = bool(named.given) and not (quiz and quiz.id in named.given)
        earlier = changed and _(
            "You have changed this quiz since it was {earlier}. Pupils who have that one "
            "get the earlier questions, and the report lists it as another quiz.",
            earlier=named.given[-1],
        )
        caution = _(
            "Results are for teaching, not exam security: a determined pupil can look up "
            "the answers or edit the file that they hand in."
        )
        return [
            self.unsaved and p(".cs-note", role="alert")[self.unsaved],
            h2[_("Give it to the class")],
            earlier and p(".cs-note")[earlier],
            self._ways_to_give(),
            self._link(),
            p(".cs-quiet")[caution],
        ]

    def _ways_to_give(self) -> Node:
        own, code, linked = self.named.own, self.named.code, bool(self.host.link_to(QUIZ_PAGE))
        save = button(_("Download the quiz file"), "save", primary=bool(own) and not linked)
        if own:
            advice = (
                _("A code cannot hold your own exercises. Send your pupils the link or the file.")
                if linked
                else _("A code cannot hold your own exercises. Send your pupils the quiz file.")
            )
            return [p[advice], p[contents(self.named)], bar(save)]
        if not code:
            return bar(button(_("Make a class code"), "make", primary=True), save)
        write = p[_("Write this code on the board. It holds the whole quiz.")]
        return [write, p(".cs-code", translate="no")[str(code)], p[describe_code(code)], bar(save)]

    def _link(self) -> Node:
        quiz = self.named.quiz
        if not self.host.link_to(QUIZ_PAGE):
            return None
        if not quiz or quiz.id not in self.named.given:
            return bar(button(_("Make the link"), "link", primary=bool(self.named.own)))
        try:
            address = self.host.link_to(QUIZ_PAGE, quiz=pack_quiz(quiz))
        except UserError as error:
            return p(".cs-note")[str(error)]
        label = _("The link for your pupils. It holds the whole quiz.")
        return address and draw_link(address, label)

    def _building(self) -> Node:
        try:
            refusal, preview = "", _preview(self.builder.task())
        except EXPECTED as error:
            refusal, preview = _("Not possible yet. {reason}", reason=complaint(error)), None
        return [
            self.builder.draw(),
            p(".cs-note", aria_live="polite")[refusal],
            div(data_key="preview")[preview],
            bar(button(_("Add this exercise"), "add_built", primary=True)),
        ]

    def _listed(self, task: Task) -> Node:
        line = format_task(task, current_language())
        label = _("Remove: {position}", position=line)
        return li(data_key=line)[
            details[summary[line], _preview(task)],
            button(_("Remove"), "remove", format_task(task), label=label),
        ]


def _preview(task: Task) -> Node:
    answer = task.answers()[0]
    return [
        draw_question(task, _("Preview")),
        draw_scene(task.scene(), solution_look(task, answer)),
        p[draw_answer(task, answer)],
    ]
