"""One page of the site, which is one learner's for life. Its address says whose: ?learner=ID."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from htpy import Node, a, b, p

from cardwidgets.course.catalogue import is_for_teachers
from cardwidgets.drawing import bar, button, text_field
from cardwidgets.hosts.cells import for_cells
from cardwidgets.hosts.web.visit import Code, Send, Visit
from cardwidgets.language import _
from cardwidgets.panel import ANSWERED, START_PAGE, Event, Message, Panel
from cardwidgets.progress import Journal, Learner
from cardwidgets.progress.learner_journal import LearnerJournal
from cardwidgets.progress.people import NOBODY

NAME_CELL = -1
"""The place above a page's own cells."""


class SiteVisit(Visit):
    has_disk = False
    stored = True
    """Whether the browser took the last changes."""

    def __init__(
        self, journal: Journal, course: Path, code: Code, send: Send, opening: Message
    ) -> None:
        learner = _whose(journal, opening.get("address", ""))
        asks = {NAME_CELL: f"from {__name__} import who_is_learning; who_is_learning()"}
        if learner != NOBODY:
            code = {**asks, **code} if len(journal.learners()) > 1 else code
        elif code or "coding" in opening:
            code = code if is_for_teachers(course / f"{opening['open']}.ipynb") else asks
        super().__init__(journal, course, lambda _name: code, send, learner=learner)

    def receive(self, message: Message, buffers: Sequence[bytes] = ()) -> Iterator[None]:
        if "code" not in message:
            yield from super().receive(message, buffers)
        if "coding" in message and self.learner != NOBODY:
            from cardwidgets.hosts.site.running import Runner  # Few pages need it.

            self._runner, message = Runner(self), {"code": "open", "page": message["page"]}
        if "code" in message and message["page"] == self.turn:
            with self.serving():
                news = getattr(self._runner, f"on_{message['code']}")(message)
            self.tell({"code": message["code"], **news})
            self.wake({ANSWERED} if message["code"] == "run" else ())

    @property
    def notebook(self) -> str:
        return f"{self.page}.ipynb"

    def pages_of(self, learner: Learner, page: str) -> str:
        # What a shared link carries, such as a quiz, is for whoever opens this page next too.
        carried = urlsplit(self.address).fragment if page == self.notebook else ""
        return f"{super().pages_of(learner, page)}#{carried}".removesuffix("#")

    def where_kept(self) -> str:
        if not self.stored:
            return _("This browser is not keeping your progress. Download it before you leave.")
        return _(
            "Progress is saved in this browser as you go, and is sent nowhere. Clearing the "
            "browser's data clears it too, so download a copy now and then. “Download everything”, "
            "at the foot of each page, also saves a teacher's classes and quizzes."
        )


def _whose(journal: Journal, address: str) -> str:
    """An id from another browser, as in an address that was copied whole, counts as none."""
    asked = parse_qs(urlsplit(address).query, keep_blank_values=True).get("learner")
    if asked and (known := journal.find(asked[0])):
        return known.id
    first, *others = journal.learners()
    return (
        NOBODY if others or (asked and LearnerJournal(journal, asked[0]).is_removed) else first.id
    )


class WhoIsLearning(Panel):
    """Where there are several learners: the question, or else the answer."""

    personal = False
    host: SiteVisit

    def draw(self) -> Node:
        if not self.owner.learner:
            name = text_field(_("Your name, if it is not here"), "name", action="add")
            return [self.owner.draw_choice(), bar(name, button(_("Add as a new learner"), "add"))]
        if self.host.notebook == START_PAGE:  # Which says it itself.
            return None
        change = a(href=f"{self.host.notebook}?learner=")[_("Someone else")]
        return p(".cs-site-name")[b[_("Learning now: {name}", name=self.owner.name)], " ", change]

    def on_learner(self, event: Event) -> None:
        self.holder.send_to(event.value, self.host.notebook)

    def on_add(self, event: Event) -> None:
        added = self.host.journal.add_learner(event.fields.get("name", ""))
        self.holder.send_to(added.id, self.host.notebook)


who_is_learning = for_cells(WhoIsLearning)
