"""Computer players against each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import fsum, inf, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from rules.arguments import checked
from rules.avinas import Deal, Match, Phase, Ruleset
from rules.avinas.coach.bots import AnyBot, as_player
from rules.avinas.dealing import draw_dealer, next_dealer, shuffled_pack
from rules.avinas.game import LiveGame
from rules.steps import finish


@checked
def play_deal(
    deal: Deal,
    players: Sequence[AnyBot],
    rng: Random,
    match: Match | None = None,
    *,
    knocks: bool = True,
    stops: bool = True,
) -> Deal:
    """Play `deal` to its end, with one player for each seat."""
    while not knocks and deal.phase is Phase.KNOCKING:
        deal = deal.knock(False)
    return finish(LiveGame(deal, list(map(as_player, players)), match, bots_stop=stops).play(rng))


@checked
def play_match(
    players: Sequence[AnyBot], ruleset: Ruleset, rng: Random
) -> tuple[Match, tuple[Deal, ...]]:
    """The final score sheet, and every deal, those thrown in too."""
    dealer, seats = draw_dealer(rng), list(map(as_player, players))
    game = LiveGame(Deal.from_pack(shuffled_pack(rng), dealer, ruleset), seats)
    while True:
        ended = finish(game.play(rng))
        if game.match.loser is not None:
            return game.match, game.deals
        game.next_deal(Deal.from_pack(shuffled_pack(rng), next_dealer(ended.dealer), ruleset))


class Estimate(NamedTuple):
    mean: float
    error: float
    """The standard error of the mean."""

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        mean, count = fmean(samples), len(samples)
        squares = fsum([(each - mean) ** 2 for each in samples])  # `stdev` is exact, and slow.
        return cls(mean, sqrt(squares / (count - 1) / count) if count > 1 else inf)

    def __str__(self) -> str:
        return f"{self.mean:.2f} ± {self.error:.2f}"


@dataclass(frozen=True, slots=True)
class Comparison:
    """Averages for one deal, from the first player's side. Each pack is one sample."""

    packs: int
    points: Estimate
    """Card points taken. They share out 120 only where knocks and stops are off."""
    pips: Estimate
    """The rival's pips less the player's own, so more is better."""
    rams: Estimate
    """The same for rams."""


@checked
def duplicate(
    player: AnyBot,
    rival: AnyBot,
    ruleset: Ruleset,
    packs: int,
    rng: Random,
    *,
    sevens_only: bool = False,
    knocks: bool = True,
    stops: bool = True,
) -> Comparison:
    """Play each pack twice with the sides exchanged, so that the luck of the cards cancels.

    The packs depend only on `rng`, not on how much randomness the players use.
    """
    deals = random_deals(ruleset, packs, Random(rng.random()), sevens_only)
    player, rival = as_player(player), as_player(rival)
    seatings = ((player, rival) * 2, (rival, player) * 2)
    samples = []
    for deal in deals:
        first, second = (
            result_for(play_deal(deal, seating, rng, knocks=knocks, stops=stops), side)
            for side, seating in enumerate(seatings)
        )
        samples.append([fmean(pair) for pair in zip(first, second, strict=True)])
    points, pips, rams = map(Estimate.of, zip(*samples, strict=True))
    return Comparison(packs, points, pips, rams)


@checked
def random_deals(
    ruleset: Ruleset, packs: int, rng: Random, sevens_only: bool = False
) -> Iterator[Deal]:
    """Deals that are not thrown in at once."""
    if packs < 1:
        raise ValueError(f"packs must be at least 1, not {packs}")
    while packs:
        deal = Deal.from_pack(shuffled_pack(rng), draw_dealer(rng), ruleset)
        if deal.sevens or not (sevens_only or deal.phase is Phase.THROWN_IN):
            packs -= 1
            yield deal


@checked
def result_for(deal: Deal, side: int) -> tuple[int, int, int]:
    """Card points, and the pips and rams that the other side got more than this one."""
    if (penalty := deal.penalty) is None:
        return 0, 0, 0
    sign = -1 if penalty.side == side else 1
    return deal.points[side], sign * penalty.pips, sign * penalty.rams


@checked
def margin_for(deal: Deal, side: int) -> int:
    """The other side's penalty less this one's, with a pip and a ram each counted as 1."""
    return sum(result_for(deal, side)[1:])
