"""The result of a deal as players report it, without its cards."""

from dataclasses import dataclass

from rules.ging.ruleset import Ruleset
from rules.ging.settlement import suit_gains, sweep_gains


@dataclass(frozen=True, slots=True)
class Outcome:
    """Players are numbered from the eldest, 0."""

    ruleset: Ruleset
    best: int
    second: int
    """The holders of the best and the second-best suit."""
    combination: int | None = None
    """The holder of the highest combination, if there is one."""

    @property
    def takers(self) -> tuple[int, ...]:
        """Who is paid for most of a suit."""
        overridden = self.ruleset.sweep_overrides and self.combination is not None
        return () if overridden else (self.best, self.second)

    @property
    def sweeper(self) -> int | None:
        unclaimed = self.combination is None and self.ruleset.eldest_sweeps_unclaimed
        return 0 if unclaimed else self.combination

    @property
    def is_possible(self) -> bool:
        return self.ruleset.double_win or self.best != self.second

    @property
    def gains(self) -> tuple[int, ...]:
        stages = zip(suit_gains(self.takers), sweep_gains(self.sweeper), strict=True)
        return tuple(map(sum, stages))
