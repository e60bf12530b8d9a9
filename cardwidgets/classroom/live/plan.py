"""A lesson plan's controls: buttons in a room, and elsewhere links, codes and files."""

from collections.abc import Sequence

from htpy import Node, a, p
from markupsafe import Markup

from cardwidgets.classroom.live.remote import Sender
from cardwidgets.classroom.pictures import on_the_board
from cardwidgets.classroom.quiz.codes import ClassCode
from cardwidgets.classroom.quiz.quiz_files import pack_quiz, quiz_download
from cardwidgets.classroom.quiz.quizzes import Quiz, quiz_of_code
from cardwidgets.course.catalogue import QUIZ_PAGE, read_lesson
from cardwidgets.drawing import bar, button, fold
from cardwidgets.drawing.links import draw_link
from cardwidgets.exercises import parse_task
from cardwidgets.exercises.draw_scene import draw_answer, draw_question, draw_scene
from cardwidgets.language import Message, _
from cardwidgets.panel import Event


class PlanRemote(Sender):
    """Each stage of a plan is a lesson's name, or a position or a question to put to the class."""

    describe = Message("The pages and questions of this plan, in order.")

    def __init__(self, stages: Sequence[str], quiz: str | ClassCode | Sequence[str] = "") -> None:
        """`quiz` is a class code, or a list of positions and questions."""
        self._stages, self._quiz = list(stages), None
        lessons = self.host.lessons
        found = (read_lesson(lessons / f"{each}.ipynb") for each in stages if "|" not in each)
        self.titles = {each.name: each.title for each in found if each}
        plan = read_lesson(lessons / f"{self.host.page}.ipynb")
        title = _("Exit quiz. {plan}", plan=plan.title) if plan else ""
        if not isinstance(quiz, str | ClassCode):
            self._quiz = Quiz(own=tuple(map(parse_task, quiz)), title=title)
        elif quiz:
            self._quiz = Quiz(quiz_of_code(str(quiz)).code, title=title)

    def on_stage(self, event: Event) -> None:
        if (stage := self._stages[int(event.value)]) in self.titles:
            self.send(stage)
        else:
            self.ask(parse_task(stage))

    def on_quiz(self, event: Event) -> None:
        if self._quiz:
            self.set_quiz(self._quiz)

    def on_save(self, event: Event) -> None:
        if quiz := self._quiz:
            self.holder.download(*quiz_download(quiz))

    def draw_live(self) -> Node:
        stages = [
            button(
                _("Send to “{title}”", title=self.titles[each])
                if each in self.titles
                else _("Ask the class"),
                "stage",
                number,
            )
            for number, each in enumerate(self._stages)
        ]
        start = bool(self._quiz) and button(_("Start the exit quiz"), "quiz")
        return [bar(stages, start), bool(stages) and bar(self.lesson_buttons())]

    def draw(self) -> Node:
        if self.host.room:
            return super().draw()
        return [[self._draw_stage(each) for each in self._stages], self._draw_way_in()]

    def draw_footer(self) -> Node:
        if (quiz := self._quiz) and not self.host.is_pupil:  # The file holds the answers.
            return bar(button(_("Download the quiz file"), "save")) if quiz.own else self.picture()
        return None

    def picture(self) -> Node:
        if not (quiz := self._quiz):
            return super().picture()
        if quiz.code:
            return Markup(on_the_board(quiz.code)._repr_html_())
        return [draw_question(task, str(number)) for number, task in enumerate(quiz.own, 1)]

    def _draw_stage(self, stage: str) -> Node:
        if title := self.titles.get(stage):
            address = self.host.link_to(f"{stage}.ipynb")
            link = draw_link(address, title) if address else p[a(href=f"{stage}.ipynb")[title]]
            return fold(_("Page: {title}", title=title), stage, link)
        if "|" not in stage:  # A lesson that is not in this folder.
            return None
        task = parse_task(stage)
        answer = fold(_("Answer"), "answer", p[draw_answer(task, task.answers()[0])])
        shown = draw_question(task, _("Take a vote")), draw_scene(task.scene()), answer
        return fold(_("Question for the class"), stage, *shown)

    def _draw_way_in(self) -> Node:
        if not (quiz := self._quiz):
            return None
        if address := self.host.link_to(QUIZ_PAGE, quiz=pack_quiz(quiz)):
            way = draw_link(address, _("The link for your pupils. It holds the whole quiz."))
        else:
            way = p[
                _(
                    "Pupils open “Take a quiz”, and give it the code or the file below. "
                    "On the course's site, this plan also has a link and a QR code for the quiz."
                )
            ]
        return [way, p[_("Each pupil finishes by downloading a file to hand in.")]]


class ExitQuiz(PlanRemote):
    describe = Message("The exit quiz.")

    def __init__(self, quiz: str | ClassCode | Sequence[str]) -> None:
        super().__init__((), quiz)
