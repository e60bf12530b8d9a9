from collections import Counter
from itertools import permutations, product
from random import Random

import pytest

from rules import IllegalAction
from rules.avinas import BASIC, TRADITIONAL, Deal, Phase, Ruleset, shuffled_pack
from rules.avinas.actions import positions
from rules.avinas.coach import RandomPlayer
from rules.avinas.coach.arena import play_deal
from rules.avinas.knowledge import Knowledge
from rules.avinas.sampling import Layout, Sampler, imagine, sample_layouts
from rules.cards import SEATS


def replayed(deal):
    """Raises if the history is not legal with this pack."""
    return positions(deal)[-1]


def test_in_every_phase_the_engine_replays_a_sample_to_the_same_view():
    rng, seen, moved = Random(0), Counter(), 0
    rulesets = [Ruleset("house", *each) for each in product((False, True), repeat=3)]
    for ruleset in (*rulesets, BASIC, TRADITIONAL, TRADITIONAL) * 3:
        start = Deal.from_pack(shuffled_pack(rng), rng.randrange(4), ruleset)
        steps = positions(play_deal(start, [RandomPlayer()] * 4, rng))
        stops = [deal.stop() for deal in steps if deal.may_stop()][:2]
        for deal in (*steps[:6], *steps[6::2], steps[-1], *stops):
            view = deal.view(rng.randrange(4))
            sample = view.sample(rng)
            assert sample.view(view.seat) == view
            assert replayed(sample) == sample
            moved += sample.hands != deal.hands
            seen.update([view.phase, "stopped" * view.stopped, "peeked" * bool(view.peeked)])
            seen["hidden lead"] += bool(view.trick and None in view.trick.cards)
            seen["hidden trump"] += bool(deal.trump and not view.trump)
    assert all(seen[each] for each in (*Phase, "stopped", "peeked", "hidden lead", "hidden trump"))
    assert moved > 300


def test_a_sample_depends_on_the_view_and_the_dice_alone(random_deal):
    view = random_deal(3, TRADITIONAL, 21).view(1)
    assert view.sample(Random(1)).view(1).sample(Random(2)) == view.sample(Random(2))
    with pytest.raises(TypeError, match=r"random\.Random"):
        view.sample(1)


def test_every_possible_layout_comes_up_about_equally(random_deal):
    def is_possible(deal, seat, hands):
        try:
            imagined = imagine(deal.view(seat), Layout(hands), Random(0))
            return replayed(imagined).view(seat) == deal.view(seat)
        except (IllegalAction, StopIteration):
            return False

    sizes = set()
    for seed in range(5):
        deal = random_deal(seed, TRADITIONAL, 8)
        seat = deal.turn
        hidden = [card for at, hand in enumerate(deal.hands) if at != seat for card in hand]
        splits = {
            tuple(frozenset(p[at : at + 2]) for at in (0, 2, 4)) for p in permutations(hidden)
        }
        candidates = [
            (*split[:seat], frozenset(deal.hands[seat]), *split[seat:]) for split in splits
        ]
        possible = {c for c in candidates if is_possible(deal, seat, tuple(map(tuple, c)))}
        layouts = sample_layouts(deal.view(seat), 100 * len(possible), Random(0))
        drawn = Counter(tuple(map(frozenset, layout.hands)) for layout in layouts)
        assert set(drawn) == possible
        assert 60 < min(drawn.values()) <= max(drawn.values()) < 140
        sizes.add(len(possible))
    assert max(sizes) > 5


def test_even_the_longest_bids_are_honoured(dealt):
    deal = dealt(
        "7S AS 10S KS 9S 8S JC AD",
        "7H AH 10H KH 9H 8H JS JH",
        "7C AC 10C KC 9C 8C QC QS",
        "7D 10D KD 9D 8D QH QD JD",
        ruleset=TRADITIONAL,
    )
    deal = deal.bid(7).bid(8)
    for seed in range(20):
        imagined = deal.view(2).sample(Random(seed))
        assert Deal.from_pack(imagined.pack, 3, TRADITIONAL).bid(7).bid(8) == imagined


def test_a_swap_moves_two_hidden_cards_and_leaves_a_deal_that_fits(random_deal):
    rng, changed = Random(0), Counter()
    for seed in range(30):
        deal = random_deal(seed, BASIC, 4 + seed % 25)
        view, layout = deal.view(deal.turn), Layout.of(deal)
        if view.trick and None in view.trick.cards:
            continue
        for _ in range(10):
            after = Sampler(view).swapped(layout, rng)
            gained = [
                set(new) - set(old) for old, new in zip(layout.hands, after.hands, strict=True)
            ]
            changed[sum(map(len, gained))] += 1
            assert replayed(imagine(view, after, rng)).view(view.seat) == view
    assert changed.keys() == {0, 2}


def test_a_deals_own_layout_gives_its_hands_its_hidden_lead_and_its_trumps_back():
    rng, hidden = Random(2), 0
    for ruleset in (BASIC, TRADITIONAL) * 6:
        start = Deal.from_pack(shuffled_pack(rng), rng.randrange(4), ruleset)
        for deal in positions(play_deal(start, [RandomPlayer()] * 4, rng))[:14]:
            view = deal.view(rng.randrange(4))
            again = imagine(view, Layout.of(deal), rng)
            assert list(map(set, again.hands)) == list(map(set, deal.hands))
            assert (again.trick, again.trump) == (deal.trick, deal.trump)
            hidden += bool(view.trick and None in view.trick.cards)
    assert hidden


def test_what_a_seat_may_hold_takes_in_its_hand_and_every_sample(random_deal):
    for seed in range(20):
        deal = random_deal(seed, TRADITIONAL, 3 + seed)
        known = Knowledge(view := deal.view(deal.turn))
        assert known.possible(view.seat) == set(view.hand)
        assert sum(map(known.room, SEATS)) == len(known.unseen)
        for layout in (deal, *sample_layouts(view, 5, Random(0))):
            assert all(set(layout.hands[seat]) <= known.possible(seat) for seat in SEATS)
