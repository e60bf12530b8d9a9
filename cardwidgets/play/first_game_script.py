"""What the two first games share: each rule is told once, when the play first needs it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any


@dataclass(kw_only=True)
class FirstGameScript:
    """The fields are JSON values, and are all that a reload needs."""

    number: int = 0
    """Of the cards. 0 stands for those chosen for a first game."""
    met: list[str] = field(default_factory=list)
    """The ideas told so far."""
    fresh: list[str] = field(default_factory=list)
    """Those of them that are new since the learner's last click."""

    def ideas(self) -> dict[str, str]:
        """Every idea in words, in the order in which they build on each other."""
        raise NotImplementedError

    def needs(self) -> Iterable[str]:
        """The ideas without which the table or `remark` would not be understood."""
        raise NotImplementedError

    def remark(self) -> str:
        """What has just happened, or what to do."""
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        raise NotImplementedError

    def written(self) -> dict[str, Any]:
        """The constructor's arguments."""
        return {name: value for name, value in vars(self).items() if name != "live"}

    def learn(self, *ideas: str) -> None:
        new = [idea for idea in ideas if idea not in self.met]
        self.met, self.fresh = self.met + new, self.fresh + new

    def told(self, ideas: list[str]) -> list[str]:
        return [text for idea, text in self.ideas().items() if idea in ideas]
