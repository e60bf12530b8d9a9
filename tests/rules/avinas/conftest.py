from random import Random

import pytest

from rules import parse_cards
from rules.avinas import BASIC, PACK, Deal, Phase, shuffled_pack
from rules.avinas.coach.weighing import choices


@pytest.fixture(scope="session")
def random_deal():
    def make(seed, ruleset, cards_left, knocks=False):
        """A position reached by random legal play, with this many cards in the hands."""
        rng = Random(seed)
        while True:
            deal = Deal.from_pack(shuffled_pack(rng), rng.randrange(4), ruleset)
            while deal.turn is not None:
                if deal.phase is Phase.PLAYING and sum(map(len, deal.hands)) == cards_left:
                    return deal
                if deal.phase is Phase.KNOCKING and not knocks:
                    deal = deal.knock(False)
                else:
                    deal = deal.act(rng.choice(choices(deal.view(deal.turn))))

    return make


@pytest.fixture(scope="session")
def dealt():
    def make(*texts, ruleset=BASIC):
        """Seat 3 deals these hands, each in the order given."""
        hands = [parse_cards(text) for text in texts]
        pack = [card for half in (0, 4) for hand in hands for card in hand[half : half + 4]]
        assert sorted(pack) == sorted(PACK)
        return Deal.from_pack(pack, 3, ruleset)

    return make
