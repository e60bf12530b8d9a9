"""A record as numbered steps to show and to tell, for the replay."""

from abc import ABC, abstractmethod
from types import ModuleType
from typing import Any, ClassVar

from htpy import Node

from cardwidgets.game import offered
from cardwidgets.language import Message, user_error
from cardwidgets.wording.records import reading_record
from rules import records


class ReplaySteps(ABC):
    own_game: ClassVar[Message]
    """What the learner's game at this game's table is called."""
    records: ModuleType
    """The game's module that `loads` and `dumps` them."""

    def __init__(self, record: Any) -> None:
        self.record, self.text, self.deals = record, self.records.dumps(record), len(record.deals)
        self.played = list(range(self.deals))
        """The deals that were not thrown in."""

    @classmethod
    def sample(cls) -> "ReplaySteps | None":
        return None

    def finished(self) -> "ReplaySteps":
        """Up to the last deal that was played to its end."""
        return self

    @abstractmethod
    def steps(self, deal: int) -> int: ...

    @abstractmethod
    def title(self, deal: int) -> str: ...

    @abstractmethod
    def tell(self, deal: int, step: int) -> str: ...

    @abstractmethod
    def draw(self, deal: int, step: int) -> Node: ...

    @abstractmethod
    def draw_score(self, deal: int, step: int) -> Node: ...


def replays() -> dict[str, type[ReplaySteps]]:
    return offered(lambda game: game.replay)


def load_steps(source: str | bytes) -> ReplaySteps:
    if not (steps := _read(source)).deals:
        raise user_error("This record has no deals.")
    return steps


def finished_steps(stored: str | None) -> ReplaySteps:
    if not stored or not (steps := _read(stored).finished()).deals:
        raise user_error("Nothing has been played to its end at that table yet.")
    return steps


def _read(source: str | bytes) -> ReplaySteps:
    with reading_record():
        kind = replays()[records.game_of(source)]
        return kind(kind.records.loads(source))
