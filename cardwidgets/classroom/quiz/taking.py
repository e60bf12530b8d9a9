"""A pupil's go at a quiz, and the way in: by name on a shared computer, or as known to a room."""

import hashlib
from collections.abc import Callable

from htpy import Node, div, p

from cardwidgets.classroom.lists.pupils import pupil_key
from cardwidgets.classroom.live.live_class import LiveClass
from cardwidgets.classroom.marks.marking import QuizGo, exercise_id, quiz_context, quiz_goes
from cardwidgets.classroom.quiz.quiz_files import kept_quiz, read_quiz, unpack_quiz, write_quiz
from cardwidgets.classroom.quiz.quizzes import Quiz, quiz_of_code
from cardwidgets.classroom.quiz.settings_form import quiz_upload
from cardwidgets.course.catalogue import QUIZ_PAGE
from cardwidgets.drawing import bar, button, select, text_field
from cardwidgets.errors import UserError
from cardwidgets.language import _, user_error
from cardwidgets.panel import Event, Panel
from cardwidgets.progress import Journal, new_id
from cardwidgets.progress.learner import Learner, tidy_name
from cardwidgets.progress.people import DRAFT, NOBODY

EXPECTED_KEY = f"{DRAFT}quiz-expected"
"""Set for a pupil who has just given their name on another learner's page."""
OPEN_QUIZ_KEY = "classroom.quiz-under-way"


def open_quiz(journal: Journal, learner: Learner) -> Quiz | None:
    """The quiz that a learner has started and not left, finished or not."""
    return kept_quiz(journal.recall(OPEN_QUIZ_KEY, learner=learner.id))


class QuizInProgress:
    """A learner's latest go at a quiz. The answers are in the journal, so all tabs agree."""

    def __init__(self, journal: Journal, learner: Learner, quiz: Quiz, secret: str = "") -> None:
        """With a room's `secret`, nobody else can deal the same cards."""
        self._journal, self.learner, self.quiz, self._secret = journal, learner, quiz, secret
        self.goes: list[QuizGo] = []
        self.take = 0
        self.catch_up()
        # A go's cards were dealt from the name as it was then.
        self.name = self.goes[-1].name if self.goes else learner.name
        self._sit(self.goes[-1].take if self.goes else 0)

    @property
    def go(self) -> QuizGo | None:
        """None until its first answer."""
        return next((go for go in self.goes if go.take == self.take), None)

    @property
    def left(self) -> list[int]:
        """The numbers of the questions still to answer, from 0."""
        done = {each.context["number"] for each in self.go.attempts} if self.go else set()
        return [number for number in range(self.quiz.length) if number not in done]

    def context(self, number: int) -> dict[str, str | int]:
        sitting = self.go.id if self.go else self._sitting
        context = {**quiz_context(self.quiz, self.name, sitting, self.take), "number": number}
        return context | {"seed": self.seed} if self.seed else context

    def catch_up(self) -> None:
        attempts = self._journal.attempts(exercise_id(self.quiz), learner=self.learner.id)
        self.goes = quiz_goes(attempts)

    def retake(self) -> None:
        """Or join the retake that another tab has begun."""
        self.catch_up()
        last = self.goes[-1]
        self._sit(last.take + last.finished)

    def enter(self) -> None:
        self._journal.remember(OPEN_QUIZ_KEY, write_quiz(self.quiz), learner=self.learner.id)

    def leave(self) -> None:
        self._journal.forget(OPEN_QUIZ_KEY, learner=self.learner.id)

    def _sit(self, take: int) -> None:
        self._sitting, self.take = new_id(), take
        parts = f"{self._secret} {self.learner.id} {self.quiz.id} {take}"
        fresh = self._secret and hashlib.sha256(parts.encode()).hexdigest()[:16]
        self.seed = self.go.seed if self.go else fresh
        self.tasks = self.quiz.tasks(self.name, take, self.seed)


class Entrance:
    """Nobody enters a go that has begun without saying that it is theirs."""

    hands_in = True
    """Whether the answers reach the teacher only as a file."""

    def __init__(
        self, panel: Panel, enter: Callable[[QuizInProgress], None], file: Quiz | None
    ) -> None:
        self.panel, self._enter = panel, enter
        self.here, self._name = panel.owner.learner or Learner(NOBODY), ""
        self._unnamed_work = not self.here.name and panel.progress.has_work()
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
        alike = (each for each in progress.learners() if pupil_key(each.name) == pupil_key(name))
        known = progress.named(name) or next(alike, None)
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
            learner = self._enrol(name, known, event.fields.get("whose", ""))
            self._admit(QuizInProgress(progress, learner, quiz))

    def _enrol(self, name: str, known: Learner | None, whose: str) -> Learner:
        """Pupils share computers, so the name picks the learner, or makes one."""
        if self._unnamed_work and not whose:  # No default, since a claim cannot be undone.
            raise user_error("First say whether the work saved here without a name is yours.")
        journal, claims_unnamed_work = self.panel.progress, whose == "mine"
        if not journal.learner.name and (claims_unnamed_work or not journal.has_work()):
            if known is None:
                return journal.rename(name)
            if claims_unnamed_work:
                journal.combine(journal.learner.id, into=known.id)
        return known or journal.add_learner(name)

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
        whose = _("Whose is the work saved here without a name?")
        answers = {"": "", "mine": _("Mine"), "other": _("Someone else's")}
        how = _("Type the class code from the board. If your teacher sent a quiz file, open that.")
        resuming = self.offered and self.file in (None, self.offered.quiz)
        source = (
            [p[_("Quiz: {quiz}", quiz=self.file.label)], button(_("Use a code instead"), "no_file")]
            if self.file
            else [text_field(_("Class code"), "code", action="start"), quiz_upload()]
        )
        return [
            self._draw_offer(self.offered) if self.offered else None,
            div(data_key="entry")[
                not (self.file or resuming) and p[how],
                self._draw_who(),
                bar(source),
                self._unnamed_work and bar(select(whose, "whose", answers, "")),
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
