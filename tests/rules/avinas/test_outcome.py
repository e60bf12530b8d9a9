from random import Random

import pytest

from rules import avinas
from rules.avinas.outcome import Outcome
from rules.avinas.record import numbered_deal


@pytest.mark.parametrize(
    ("outcome", "penalty"),
    [
        (Outcome(0, 61), avinas.Penalty(1, pips=1)),
        (Outcome(1, 61, conceded=0), avinas.Penalty(0, pips=3)),
        (Outcome(0, 60, sevens=2), avinas.Penalty(0, rams=4)),
        (Outcome(0, 120, sevens=1, knocks=2), avinas.Penalty(0, rams=8)),
        (Outcome(0, 120, sevens=1, knocks=1, all_tricks=True), avinas.Penalty(1, rams=2)),
    ],
)
def test_a_reported_result_is_scored(outcome, penalty):
    assert outcome.penalty == penalty


def test_the_defenders_points_are_reported_only_if_the_play_ended_early():
    deal = numbered_deal(243, avinas.TRADITIONAL).bid(6).bid(None).bid(None).bid(None)
    deal = deal.choose_trump(deal.legal_trumps()[0])
    assert Outcome.of(deal.stop()) == Outcome(declarers=0, taken=0, conceded=0)
    rng = Random(1)
    while deal.legal_cards():
        deal = deal.play(rng.choice(deal.legal_cards()))
    assert Outcome.of(deal) == Outcome(declarers=0, taken=deal.points[0])
