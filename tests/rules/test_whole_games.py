"""Seeded random games end, conserve points and chips, and survive saving and loading."""

from dataclasses import replace
from random import Random

import pytest

from rules import avinas, ging
from rules.avinas import record as avinas_record
from rules.avinas.actions import Stop, positions
from rules.avinas.coach.arena import play_match
from rules.avinas.coach.simple import RandomPlayer, Reason
from rules.avinas.outcome import Outcome
from rules.avinas.player import Decision
from rules.ging import record as ging_record
from rules.ging.outcome import Outcome as GingOutcome

AS_PRINTED = replace(ging.BASIC, eldest_sweeps_unclaimed=True)


def seeds(ordinary):
    return [range(ordinary), pytest.param(range(1000, 3000), marks=pytest.mark.slow)]


class Reckless(RandomPlayer):
    KNOCK_RATE = 0.25

    def stops(self, view, match, rng):
        return Decision(Stop(view.seat), Reason.AT_RANDOM) if rng.random() < 0.04 else None


@pytest.mark.parametrize(
    "ruleset", [avinas.BASIC, avinas.TRADITIONAL], ids=["basic", "traditional"]
)
@pytest.mark.parametrize("seeds", seeds(25), ids=["few", "thousands"])
def test_avinas_matches(ruleset, seeds):
    for seed in seeds:
        rng = Random(seed)
        match, deals = play_match([Reckless()] * 4, ruleset, rng)
        assert max(match.pips) >= 12 and min(match.rams) == 0
        for deal in deals:
            held = sum(deal.hands, ())
            played = sum((trick.cards for trick in deal.tricks), ())
            assert sorted(held + played) == sorted(avinas.PACK)
            assert sum(deal.points) + avinas.card_points(held) == 120
            assert deal.penalty is None or Outcome.of(deal).penalty == deal.penalty
        whole = avinas_record.Record(ruleset, deals, seed)
        assert avinas_record.loads(avinas_record.dumps(whole)) == whole
        assert whole.match == match
        for deal in deals[:3]:
            unfinished = avinas_record.Record(ruleset, (rng.choice(positions(deal)),))
            assert avinas_record.loads(avinas_record.dumps(unfinished)) == unfinished


@pytest.mark.parametrize("ruleset", [ging.BASIC, ging.TRADITIONAL, AS_PRINTED], ids=range(3))
@pytest.mark.parametrize("seeds", seeds(60), ids=["few", "thousands"])
def test_ging_games(ruleset, seeds):
    for seed in seeds:
        rng = Random(seed)
        chips = rng.randint(3, 9)
        game = start = ging.Game.start(ruleset, seed % 4, chips, rng.choice([None, None, 5]))
        deals = []
        while not game.is_over:
            deals.append(ging.deal_hands(ging.shuffled_pack(rng)))
            game = game.play(deals[-1])
            assert sum(game.chips) + game.layout == 4 * chips and min(game.chips) >= 0
        record = ging_record.Record(start, tuple(deals), seed)
        assert ging_record.loads(ging_record.dumps(record)) == record
        result = ging.settle(deals[-1], ruleset)
        best, second = [each.player for each in result.places] or (0, 1)
        claimant = result.sweeper if any(result.combinations) else None
        reported = GingOutcome(ruleset, best, second, claimant)
        assert reported.is_possible and reported.gains == result.gains
