"""How a pupil gets into a quiz: by name on a computer that pupils share, or as known to a room."""

from collections.abc import Callable

from htpy import Node, div, p

from cardwidgets.classroom.live.live_class import LiveClass
from cardwidgets.classroom.quiz.quiz_files import read_quiz, unpack_quiz
from cardwidgets.classroom.quiz.quizzes import Quiz, quiz_of_code
from cardwidgets.classroom.quiz.settings_form import quiz_upload
from cardwidgets.classroom.quiz.taking import QuizInProgress, enrol, learner_called, open_quiz
from cardwidgets.course.catalogue import QUIZ_PAGE
from cardwidgets.drawing.controls import bar, button, checkbox, text_field
from cardwidgets.errors import UserError
from cardwidgets.language import _
from cardwidgets.panel.panel import Event, Panel
from cardwidgets.progress.learner import Learner, tidy_name
from cardwidgets.progress.people import DRAFT, NOBODY

EXPECTED_KEY = f"{DRAFT}quiz-expected"
"""Set for a pupil who has just given their name on another learner's page."""


class Entrance:
    """Nobody enters a go that has begun without saying that it is theirs."""

    hands_in = True
    """Whether the answers reach the teacher only as a file."""

    def __init__(
        self, panel: Panel, enter: Callable[[QuizInProgress], None], file: Quiz | None
    ) -> None:
        self.panel, self._enter = panel, enter
        self.here, self._name = panel.owner.learner or Learner(NOBODY), ""
        self._unnamed_work = not self.here.name and bool(panel.progress.recent(1))
        self.offered: QuizInProgress | None = None
        """A go on this computer, which may or may not be this pupil's."""
        self.file = file
        if (packed := panel.host.parameters.get("quiz")) is not None:
            # It only fills in the form, so a quiz that was begun here is still offered.
            self.file = None
            try:
                self.file = unpack_quiz(packed)
            except UserError as error:
                panel.say(str(error), "wrong")

    def resume(self) -> None:
        progress = self.panel.progress
        expected = progress.watch(EXPECTED_KEY)
        if quiz := open_quiz(progress, self.here):
            self.offered = QuizInProgress(progress, self.here, quiz)
            if expected:
                progress.forget(EXPECTED_KEY)
                self._enter(self.offered)

    def on_quiz_file(self, event: Event) -> None:
        self.file = read_quiz(event.files[0].data)
        self.panel.say(_("The quiz file is open."))

    def on_no_file(self, event: Event) -> None:
        self.file = None
        self.panel.say("")

    def on_me(self, event: Event) -> None:
        self._name = self.here.name

    def on_start(self, event: Event) -> None:
        progress, name = self.panel.progress, tidy_name(event.fields.get("name", ""))
        known = learner_called(progress, name)
        quiz = self._quiz_meant(event, known)
        if known and (begun := QuizInProgress(progress, known, quiz)).goes:
            self.offered, self.panel.arriving = begun, True
            self.panel.say(
                _(
                    "If you are another {name}, add your middle name, or your number on the "
                    "class list, to your name.",
                    name=known.name,
                )
            )
        else:
            learner = enrol(progress, name, bool(event.fields.get("mine")))
            self._admit(QuizInProgress(progress, learner, quiz))

    def on_go_on(self, event: Event) -> None:
        if self.offered:
            self._admit(self.offered)

    def _admit(self, taking: QuizInProgress) -> None:
        """Another learner takes the quiz on a page of their own."""
        progress = self.panel.progress
        if taking.learner.id == progress.learner.id:
            self._enter(taking)
        else:
            self.panel.holder.send_to(taking.learner.id, QUIZ_PAGE)
            taking.enter()
            progress.remember(EXPECTED_KEY, "on", learner=taking.learner.id)
            self.panel.say("")

    def _quiz_meant(self, event: Event, pupil: Learner | None) -> Quiz:
        quiz, code = self.file, event.fields.get("code", "")
        if pupil and not quiz and not code.strip():
            quiz = open_quiz(self.panel.progress, pupil)
        return quiz or quiz_of_code(code)

    def draw(self) -> Node:
        mine = _("The lessons done here without a name are mine")
        resuming = self.offered and self.file in (None, self.offered.quiz)
        source = (
            [p[_("Quiz: {quiz}", quiz=self.file.label)], button(_("Use a code instead"), "no_file")]
            if self.file
            else [text_field(_("Class code"), "code", action="start"), quiz_upload()]
        )
        return [
            self._draw_offer(self.offered) if self.offered else None,
            div(data_key="entry")[
                self._draw_who(),
                bar(source),
                self._unnamed_work and checkbox(mine, "mine", True),
                bar(button(_("Start the quiz"), "start", primary=not resuming)),
            ],
        ]

    def _draw_who(self) -> Node:
        label = _("Your first and last name")
        return bar(
            text_field(label, "name", self._name, action="start", focus="heir"),
            bool(self.here.name and not self.offered)
            and button(_("I am {name}", name=self.here.name), "me"),
        )

    def _draw_offer(self, taking: QuizInProgress) -> Node:
        name, quiz, left = taking.name, taking.quiz, len(taking.left)
        if left:
            text = _(
                "{name} has begun the quiz {quiz} on this computer. Answered: {done} of {length}.",
                name=name,
                quiz=quiz.label,
                done=quiz.length - left,
                length=quiz.length,
            )
            controls = [button(_("I am {name}: go on", name=name), "go_on", primary=True)]
        else:
            text = _("{name} has finished the quiz {quiz} here.", name=name, quiz=quiz.label)
            controls = [
                button(_("Download the file to hand in"), "hand_in", primary=True),
                button(_("I am {name}: show my result", name=name), "go_on"),
            ]
        focus = self.panel.arriving and "take"
        return div(".cs-note", tabindex=-1, data_focus=focus, data_key="offer")[
            p[text], bar(controls), p[_("For another pupil or another quiz, fill in the form.")]
        ]


class RoomEntrance(Entrance):
    """A room knows who is there and what the teacher has set, so nothing need be asked."""

    hands_in = False

    @property
    def _live(self) -> LiveClass:
        assert self.panel.host.room
        return self.panel.host.room.shared(LiveClass)

    def resume(self) -> None:
        progress, sent = self.panel.progress, {"set", "quiz"} & self.panel.host.parameters.keys()
        meant = self.file if sent else open_quiz(progress, self.here)
        if quiz := self._live.owed_by(self.here.id) or meant:
            self._begin(quiz)

    def on_start(self, event: Event) -> None:
        self.here = self.panel.progress.learner  # The teacher may have renamed them.
        quiz = self._quiz_meant(event, self.here)
        # Another quiz could hold the same position, and its review would give the answer.
        if not (self._live.quiz and quiz.id == self._live.quiz.id):
            self._live.check_finished(self.here.id)
        self._begin(quiz)

    def _begin(self, quiz: Quiz) -> None:
        secret = self._live.deal(quiz, self.here.id)
        self._enter(QuizInProgress(self.panel.progress, self.here, quiz, secret))

    def _draw_who(self) -> Node:
        return p[_("Learning now: {name}", name=self.panel.owner.name)]
