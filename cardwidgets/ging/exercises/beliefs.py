"""What someone believes the rules of Ging to be. `ENGINE` believes the engine."""

from collections.abc import Sequence
from functools import lru_cache

from rules import ging
from rules.cards import Cards


class Beliefs:
    """Tasks work out their answers through these methods; a misconception overrides some."""

    def rules(self, name: str) -> str:
        """The ruleset applied when the task names this one."""
        return name

    def card_points(self, cards: Cards) -> int:
        return ging.card_points(cards)

    def count(self, hand: Cards) -> int:
        return ging.count(hand)

    def combinations(self, hand: Cards) -> dict[ging.Combination, Cards]:
        """Highest first."""
        return dict(_combinations(tuple(hand)))

    def sweeper(self, hands: Sequence[Cards]) -> int | None:
        held = [next(iter(self.combinations(hand)), None) for hand in hands]
        return ging.settlement.best_combination(held)

    def settle(self, hands: Sequence[Cards], ruleset: ging.Ruleset) -> ging.Settlement:
        return _settled(tuple(map(tuple, hands)), ruleset)


# One task's check, rule, answers and misconceptions all settle the same round.
@lru_cache(maxsize=512)
def _settled(hands: tuple[Cards, ...], ruleset: ging.Ruleset) -> ging.Settlement:
    return ging.settle(hands, ruleset)


_combinations = lru_cache(maxsize=2048)(ging.combinations)

ENGINE = Beliefs()
