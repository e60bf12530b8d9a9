"""One figure for how well a seat has played: what its decisions gave away, whatever the cards."""

from collections.abc import Iterable, Sequence
from math import exp, expm1, fsum, sinh, sqrt
from typing import NamedTuple

from rules.arguments import checked, wrong_type
from rules.avinas.coach.arena import Estimate
from rules.avinas.coach.judging import Judgement
from rules.avinas.coach.reviewing import Review
from rules.avinas.coach.weighing import POINT_WORTH

FLAWLESS = 2000
MOST_LOSS = 2
"""In pips. A decision counts no more, or the rating would hang on when the stakes were high."""
SCALE = {False: 8_000, True: 10_800}
"""The cost of giving a pip away, without and with rams."""
MARKS = {
    "random": 640,
    "beginner": 1050,
    "forgetful": 1120,
    "thumb": 1300,
    "club": 1620,
    "expert": 1850,
}
"""Of the computer levels: what `benchmarks.rating --fit` finds, on average over the rulesets."""
USUAL_SPREAD, USUAL_DEALS = 850, 2
"""A few deals may agree by chance, so this spread of one deal's cost counts as so many more."""


class Losses(NamedTuple):
    """Of the decisions in one deal."""

    rams: bool
    each: tuple[float, ...]


def loss_of(judgement: Judgement) -> float:
    """In pips, with the card points at the worth that the coach gives them."""
    loss = judgement.penalty_loss.mean + POINT_WORTH * judgement.points_loss.mean
    return round(max(0.0, loss), 3)


@checked
def rating(reviews: Iterable[Review]) -> Estimate:
    """More is better. `MARKS` says where the computer levels stand."""
    reviews = list(reviews)
    for review in reviews:
        if not isinstance(review, Review):
            raise wrong_type(review, "a Review, as `review` gives it")
    judged = (review.judgements for review in reviews if review.judgements)
    return rating_of(Losses(own[0].deal.ruleset.rams, tuple(map(loss_of, own))) for own in judged)


def rating_of(deals: Iterable[Losses]) -> Estimate:
    sums = [(fsum(cost_of(x, deal.rams) for x in deal.each), len(deal.each)) for deal in deals]
    if not (decisions := sum(count for _cost, count in sums)):
        raise ValueError("a rating needs a review with at least one decision in it")
    mean, count = fsum(cost for cost, _count in sums) / decisions, len(sums)
    # The decisions of one deal are alike, so it is the deals that are the samples.
    squares = fsum(((cost - mean * own) * count / decisions) ** 2 for cost, own in sums)
    variance = (squares + USUAL_DEALS * USUAL_SPREAD**2) / (count - 1 + USUAL_DEALS)
    # Each equal cost takes the same share of what is left, so that no play rates below 0.
    figure = FLAWLESS * exp(-mean / FLAWLESS)
    return Estimate(figure, figure * sinh(sqrt(variance / count) / FLAWLESS))


def regained(deals: Sequence[Losses], cost: float) -> float:
    """How much higher these deals would rate without decisions that cost this much in all."""
    decisions = sum(len(deal.each) for deal in deals)
    return rating_of(deals).mean * expm1(cost / decisions / FLAWLESS)


def cost_of(loss: float, rams: bool) -> float:
    """By the root, since how often a player errs says more than how much was at stake."""
    return SCALE[rams] * sqrt(min(loss, MOST_LOSS))
