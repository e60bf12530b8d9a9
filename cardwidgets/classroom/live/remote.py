"""Sending the class to a lesson or a quiz, and pausing it."""

from collections.abc import Iterable

from htpy import Node, div, h2

from cardwidgets.classroom.live.teacher_panel import TeacherPanel
from cardwidgets.classroom.quiz.quizzes import Quiz, quiz_of_code
from cardwidgets.classroom.quiz.saved import SavedQuizzes
from cardwidgets.course.catalogue import QUESTION_PAGE, TEACH, read_course
from cardwidgets.drawing import bar, button, field_and_button, link_button, select
from cardwidgets.language import Message, _
from cardwidgets.panel import START_PAGE, Event
from cardwidgets.visitors.room import LESSON, TEACHER_FILES


class Sender(TeacherPanel):
    describe = Message("Send everyone to a lesson, a question or a quiz, or pause them.")

    titles: dict[str, str]
    """Of the pages on offer, by name."""

    def topics(self) -> Iterable[str]:
        return LESSON, TEACHER_FILES

    def on_pause(self, event: Event) -> None:
        self.room.pause(bool(event.value))
        self.say("")

    def on_end(self, event: Event) -> None:
        self.poll.close()
        self.room.end_lesson()
        self.say(_("The lesson is over. Nobody is paused, or sent to a page."))

    def send(self, page: str) -> None:
        self.live.send(page)
        self.say(_("Everyone is sent to “{title}”.", title=self.titles[page]))

    def set_quiz(self, quiz: Quiz) -> None:
        self.live.set_quiz(quiz)
        self.say(_("Everyone is sent to “{title}”, and the door is closed.", title=quiz.label))

    def lesson_buttons(self) -> Node:
        return [
            button(_("Paused: let them go on"), "pause", primary=True, focus="heir")
            if self.room.paused
            else button(_("Pause everyone"), "pause", "on", focus="heir"),
            self.room.in_lesson and button(_("End the lesson"), "end"),
        ]


class Remote(Sender):
    """For any page of the course, and any quiz."""

    def __init__(self) -> None:
        course = read_course(self.host.lessons) if self.host.is_teacher else ()
        self.titles = {x.name: x.title for x in course if x.path != TEACH and not x.for_teachers}
        self.titles[START_PAGE.removesuffix(".ipynb")] = _("Course map")
        self.catch_up()

    def catch_up(self) -> None:
        self._quizzes = SavedQuizzes().listed() if self.host.is_teacher else []

    def on_lesson(self, event: Event) -> None:
        self.send(event.fields["lesson"])

    def on_code(self, event: Event) -> None:
        self.set_quiz(quiz_of_code(event.fields["code"]))

    def on_named(self, event: Event) -> None:
        saved, key = SavedQuizzes(), event.fields["named"]
        # As it is now, since it may have been changed in another tab.
        named = saved.given_out(saved.find(key))
        assert named.quiz
        saved.keep(named)
        self.set_quiz(named.quiz)

    def draw_live(self) -> Node:
        named = {each.key: each.label for each in self._quizzes if each.choice.rules or each.own}
        return div(".cs-sender")[
            h2[_("Lead the class")],
            bar(self.lesson_buttons(), link_button(_("Ask the class"), QUESTION_PAGE)),
            bar(
                select(_("Lesson"), "lesson", self.titles, ""),
                button(_("Send everyone there"), "lesson"),
            ),
            bar(field_and_button(_("A quiz's class code"), _("Start this quiz for all"), "code")),
            bool(named)
            and bar(
                select(_("Your quiz"), "named", named, ""),
                button(_("Start your quiz for all"), "named"),
            ),
        ]
