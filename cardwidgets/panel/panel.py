"""What every panel extends: it draws HTML, and answers the events that the page sends back."""

from collections.abc import Generator, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self, TypeVar

from htpy import Node, div, i, p

from cardwidgets.language import name_players
from cardwidgets.panel.drafts import Draft, draft_key, read_draft
from cardwidgets.panel.events import Work
from cardwidgets.panel.host import Host, current_host
from cardwidgets.panel.owner import Owner
from cardwidgets.progress.learner_journal import LearnerJournal

if TYPE_CHECKING:
    from cardwidgets.panel.holder import Holder

T = TypeVar("T")
Tone = Literal["info", "right", "wrong"]


class Panel:
    """A control with the action "x" calls `on_x(event)`; then the panel is drawn again.

    A handler refuses bad input by raising `UserError`, `NotationError` or `IllegalAction`,
    which the status line then words. Nothing reaches the browser but what `draw` returns.

    A constructor picks up from what is stored. Where a fresh panel is needed, as when another
    tab has overtaken this one, its holder makes a new one.
    """

    scripts: ClassVar[tuple[Path, ...]] = ()
    personal: ClassVar[bool] = True
    """Whether it shows or saves a learner's work, and so is of no use on nobody's page."""
    shows_owner: ClassVar[bool] = True
    """Whether a personal panel says whose work it saves, or leaves that to a neighbour."""
    opens_alike: ClassVar[bool] = False
    """Whether it opens the same way each time, so that an untouched draft need not be stored."""
    works_as_picture: ClassVar[bool] = False
    """Whether its `picture` is of use as it is, so that nobody need be asked to run it."""

    host: Host
    progress: LearnerJournal
    owner: Owner
    holder: "Holder"
    """Its place on the page. Handlers have it; the constructor does not."""
    key: str
    """What its draft and half-filled forms are kept under. A constructor may set it, first."""
    counts_as = ""
    """Its id, if it is one of its lesson's exercises."""
    players: Sequence[str] = ()
    """By seat, as `name_players` was last told."""
    status = ""
    tone: Tone = "info"
    arriving = False
    """Set by a handler whose result is to take the focus, and so come into sight."""

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        # Here, so that no constructor has to take a host and pass it on.
        self = super().__new__(cls)
        self.host, self.key = current_host(), cls.__name__
        self.progress = self.host.learner_journal()
        self.owner = Owner(self.progress)
        return self

    # What a subclass changes.

    def draw(self) -> Node:
        """What stands above the status line."""
        raise NotImplementedError

    def draw_footer(self) -> Node:
        """What stands below it."""
        return None

    def describe(self) -> str:
        """One line that depends on nothing but the cell and the language."""
        raise NotImplementedError

    def picture(self) -> Node:
        """What a notebook stores, and shows until it is run. As unchanging as `describe`."""
        return p[self.describe()]

    def state(self) -> object:
        """What a click is made for, such as the task on show. One made for another is dropped.

        Its text goes to the page, so it holds no secret; and a reload does not change it.
        """
        return ""

    def draft(self) -> Draft:
        """What a reload must bring back, beyond stored work. It is kept after every event."""
        return {}

    def parts(self) -> Iterable[object]:
        """Things with handlers of their own, which are offered each event before the panel."""
        return ()

    def topics(self) -> Iterable[str]:
        """What it shows of others' doings. When a host or a room wakes one, it catches up."""
        return ()

    def catch_up(self) -> bool | None:
        """Take in what others have done. False says that there is nothing new to draw."""
        return None

    # What a subclass uses.

    def say(self, text: str, tone: Tone = "info") -> None:
        self.status, self.tone = text, tone

    def draw_arrival(self) -> Node:
        """Goes above what `arriving` brings into sight, since the page scrolls to the focus."""
        mark = div(".cs-unseen", tabindex=-1, data_focus="take", data_key="arrival")
        return mark[self.describe()] if self.arriving else None

    def name_players(self, players: Sequence[str]) -> None:
        """From now on, all that it says and draws calls the seats and sides by these names."""
        self.players = players
        name_players(players)

    def recall_draft(self, *, watch: bool = True) -> Draft:
        """For the constructor: what `draft` last gave, here or in another tab.

        Without `watch`, each tab goes its own way, and a reload returns to the last one used.
        """
        recall = self.progress.watch if watch else self.progress.recall
        return read_draft(recall(draft_key(self.key)))

    def work(self, doing: str, steps: Generator[tuple[int, int], None, T]) -> Work[T]:
        """`result = yield from self.work(…)`, for steps that yield (done, total)."""
        while True:
            try:
                self.holder.bar = doing, next(steps)
            except StopIteration as end:
                self.holder.bar = None
                result: T = end.value
                return result
            yield


def timer(action: str, milliseconds: int) -> Node:
    """Drawn in a panel, this sends `action` after a while, unless it is drawn again first."""
    return i(hidden=True, data_action=action, data_after=milliseconds)
