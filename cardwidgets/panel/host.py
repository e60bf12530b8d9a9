"""What a panel needs from the place where it runs."""

from collections.abc import Callable, Collection, Generator, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any, Final, TypeVar
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit
from weakref import WeakSet

from cardwidgets.language import _, speaking
from cardwidgets.progress import Journal, Learner
from cardwidgets.progress.learner_journal import LearnerJournal

if TYPE_CHECKING:
    from cardwidgets.panel.holder import Holder
    from cardwidgets.visitors.room import Room

START_PAGE = "00-start.ipynb"
REDRAW_SECONDS = 0.3
ANSWERED = "answered here"
"""The topic that wakes when a panel of the page has stored an answer."""

T = TypeVar("T")

Message = Mapping[str, Any]
"""From the page, as panel.js sends it."""

serving: ContextVar["Host | None"] = ContextVar("host", default=None)


class Host:
    """One learner's page. Panels made inside `with host.serving():` belong to it.

    As it stands it carries nothing: a caller reads `holder.html` and calls `deliver`.
    """

    has_disk = True
    """Whether a path that the user types can be read."""
    hides_code = False
    """Whether a learner's code runs unasked, only so that the page can be shown."""

    def __init__(
        self,
        journal: Journal,
        language: str = "en",
        lessons: Path = Path(),
        *,
        learner: str | None = None,
        ephemeral: bool = False,
        room: "Room | None" = None,
    ) -> None:
        """Without `learner`, it is for the journal's default one. `NOBODY`'s asks who is there."""
        self.journal, self.language, self.lessons = journal, language, lessons
        self.ephemeral = ephemeral
        """Whether the journal is thrown away when the visitor leaves."""
        self.address = ""
        """Of the page on show, whole. Jupyter has none that would open for anyone else."""
        self.room = room
        """Who else is there, and what is shared with them. None on any other host."""
        self.page = ""
        """The name of the notebook on show, such as "04-avinas-leading", if it is known."""
        self.holders: WeakSet[Holder] = WeakSet()
        self.learner: Final = journal.learner.id if learner is None else learner
        """An id, for life. To change learner is to open other pages: see `pages_of`."""

    @contextmanager
    def serving(self) -> Iterator[None]:
        token = serving.set(self)
        try:
            with speaking(self.language):
                yield
        finally:
            serving.reset(token)

    @property
    def parameters(self) -> Mapping[str, str]:
        """What the link to this page carries. It is in the fragment, which reaches no server."""
        return dict(parse_qsl(urlsplit(self.address).fragment, keep_blank_values=True))

    def link_to(self, notebook: str, **parameters: object) -> str | None:
        """An address that opens a page for someone else, if this host has such addresses."""
        page = f"{notebook.removesuffix('.ipynb')}.html#{urlencode(parameters)}".rstrip("#")
        return urljoin(self.address, page) if self.address else None

    def link_to_share(self, notebook: str, **parameters: object) -> str | None:
        """The same for a link that may be posted anywhere, and so must let nobody in."""
        return self.link_to(notebook, **parameters)

    @property
    def is_teacher(self) -> bool:
        """Whether this is a room's teacher."""
        return self.room is not None and self.learner == self.room.teacher

    @property
    def is_pupil(self) -> bool:
        """Whether this is any other visitor to a room, and so is not trusted."""
        return self.room is not None and not self.is_teacher

    def learner_journal(self) -> LearnerJournal:
        if self.room:
            return self.room.learner_journal(self.learner)
        return LearnerJournal(self.journal, self.learner)

    def deliver(self, holder: "Holder", message: Message, buffers: Sequence[bytes] = ()) -> None:
        """Answer a message at one go."""
        for _step in self.answer(holder, message, buffers):
            pass

    def answer(
        self, holder: "Holder", message: Message, buffers: Sequence[bytes]
    ) -> Iterator[None]:
        """Answer it in steps. Work that is soon over shows no progress."""
        drawn, progress = monotonic(), holder.panel.progress
        answers = progress.answers_stored
        for _step in holder.receive(message, buffers):
            if monotonic() - drawn >= REDRAW_SECONDS:
                holder.refresh()
                drawn = monotonic()
            yield
        if progress.answers_stored > answers:
            self.wake({ANSWERED})

    def wake(self, topics: Collection[str]) -> None:
        for holder in list(self.holders):
            if any(topic in topics for topic in holder.panel.topics()):
                holder.wake()

    # What a host with a carrier changes.

    def where_kept(self) -> str:
        """What becomes of the learner's progress, in a sentence or two."""
        if self.ephemeral:
            return _("This site keeps nothing. Download your progress, and upload it next time.")
        return _("Progress is saved on this computer as you go, and is sent nowhere.")

    def pages_of(self, learner: Learner, page: str) -> str:
        """A link from this page to another learner's, such as their "00-start.ipynb"."""
        return f"{page}?{urlencode({'learner': learner.id})}"

    def show(self, holder: "Holder") -> None:
        """Carry a new drawing to the page."""

    def compute(self, call: Callable[..., T], *arguments: Hashable) -> Generator[None, None, T]:
        """`yield from` this for a long, pure call with no steps. It may run in another process."""
        yield from ()
        return call(*arguments)

    def go(self, page: str) -> None:
        """Turn the visitor to another page of the room."""

    def download(self, holder: "Holder", name: str, data: bytes, mime_type: str) -> None:
        raise NotImplementedError("this host cannot carry files")


def current_host() -> Host:
    if not (host := serving.get()):
        raise RuntimeError("a panel is made by its holder: see cardwidgets.hosts.cells")
    return host
