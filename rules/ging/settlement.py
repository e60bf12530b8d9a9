"""Who takes chips from the layout after a deal, and who pays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.cards import SEATS, Card, Suit
from rules.checks import check_cards, check_players
from rules.ging.hands import PACK, Combination, combination, suit_totals
from rules.ging.ruleset import BASIC, Ruleset

CORNER_STAKE = 1
CENTRE_STAKE = 1
STAKE = CORNER_STAKE + CENTRE_STAKE
LAYOUT = 4 * STAKE


class Holding(NamedTuple):
    """One player's total in one suit. Players are numbered from the eldest, 0."""

    player: int
    suit: Suit
    total: int


@dataclass(frozen=True, slots=True)
class Settlement:
    """The result of a deal. Every tuple is by player, eldest first."""

    counts: tuple[Holding, ...]
    combinations: tuple[Combination | None, ...]
    places: tuple[Holding, ...]
    """The best and the second-best holding; empty if most-of-a-suit is not paid."""
    sweeper: int | None

    @property
    def suit_gains(self) -> tuple[int, ...]:
        return suit_gains([holding.player for holding in self.places])

    @property
    def sweep_gains(self) -> tuple[int, ...]:
        return sweep_gains(self.sweeper)

    @property
    def gains(self) -> tuple[int, ...]:
        """Net chips won or lost, restaking included."""
        return tuple(map(sum, zip(self.suit_gains, self.sweep_gains, strict=True)))


def settle(hands: Iterable[Iterable[Card]], ruleset: Ruleset = BASIC) -> Settlement:
    """Settle four hands, eldest first."""
    table = tuple(tuple(hand) for hand in hands)
    Ruleset.check(ruleset)
    check_players(table, "ging.pack")
    check_cards(sum(table, ()), PACK, "ging.pack")
    holdings = [
        [Holding(player, suit, total) for suit, total in suit_totals(hand).items()]
        for player, hand in enumerate(table)
    ]
    counts = tuple(best_first(own)[0] for own in holdings)
    held = tuple(map(combination, table))
    claimant = best_combination(held)
    competing = [each for own in holdings for each in own] if ruleset.double_win else counts
    places = best_first(competing)[:2] if suit_is_paid(claimant, ruleset) else ()
    return Settlement(counts, held, places, who_sweeps(claimant, ruleset))


def who_sweeps(claimant: int | None, ruleset: Ruleset) -> int | None:
    """`claimant` holds the highest combination, if there is one."""
    return 0 if claimant is None and ruleset.eldest_sweeps_unclaimed else claimant


def suit_is_paid(claimant: int | None, ruleset: Ruleset) -> bool:
    return claimant is None or not ruleset.sweep_overrides


def best_first(holdings: Iterable[Holding]) -> tuple[Holding, ...]:
    return tuple(sorted(holdings, key=lambda holding: (-holding.total, holding.player)))


def best_combination(held: Sequence[Combination | None]) -> int | None:
    """The player with the highest combination; of equals, the elder."""
    claims = [(each.value, player) for player, each in enumerate(held) if each]
    return min(claims)[1] if claims else None


def suit_gains(winners: Sequence[int]) -> tuple[int, ...]:
    """Chips for most-of-a-suit: the others each put one back, and the winners share as many."""
    takers = set(winners)
    if not takers:
        return (0, 0, 0, 0)
    prize = (len(SEATS) - len(takers)) // len(takers)
    return tuple(prize if player in takers else -1 for player in SEATS)


def sweep_gains(sweeper: int | None) -> tuple[int, ...]:
    """Chips for a sweep, once all four have staked again."""
    if sweeper is None:
        return (0, 0, 0, 0)
    return tuple(LAYOUT - STAKE if player == sweeper else -STAKE for player in SEATS)
