"""The C code that plays deals out, held against the engine."""

from itertools import pairwise, product
from random import Random

import pytest

from rules.avinas import BASIC, TRADITIONAL, Deal, Match, Play, Ruleset, Stop, coach, shuffled_pack
from rules.avinas.actions import positions
from rules.avinas.coach import encoding
from rules.avinas.coach.arena import duplicate, play_deal, random_deals
from rules.avinas.coach.network import ALL_CASUAL, INPUTS, Network
from rules.avinas.coach.proofs import Line
from rules.avinas.coach.reading import Table, likely_tables
from rules.avinas.coach.search import WEIGHTS
from rules.avinas.coach.stakes import Stakes
from rules.avinas.coach.weighing import choices, weigh
from rules.avinas.order import is_valuable, ranking
from rules.avinas.record import numbered_deal
from rules.avinas.sampling import Layout, imagine, sample_layouts

RULESETS = [Ruleset("house", *each) for each in product((False, True), repeat=3)]
THUMB, CLUB = coach.RuleOfThumb(), coach.ClubPlayer()


def decisions(ruleset, deals, rng):
    for deal in random_deals(ruleset, deals, rng):
        yield from positions(play_deal(deal, [coach.RandomPlayer()] * 4, rng))[:-1]


@pytest.mark.parametrize("ruleset", RULESETS, ids=repr)
def test_the_engine_plays_every_play_out_to_the_same_end(ruleset):
    rng = Random(0)
    for deal in list(decisions(ruleset, 6, rng))[::3]:
        match = Match(ruleset, (rng.randrange(12), rng.randrange(12)), (0, 2 * ruleset.rams))
        view = deal.view(deal.turn)
        table = Table(Layout.of(deal), rng.randrange(16))
        for choice, (end,) in coach.finish(weigh(view, match, [table], choices(view))).items():
            line = Line.of(deal, choice, end)
            assert line.actions[0] == choice and line.end.penalty == end.penalty
            assert end.worth == Stakes(view, match).worth(line.end.penalty)
            if isinstance(choice, Play) and not (any(deal.knocks) or line.end.stopped):
                assert end.points == line.end.points[view.seat % 2]


def test_either_declarer_can_weigh_a_stop_at_any_score_even_before_it_knows_the_trumps():
    rng, hidden = Random(5), 0
    for deal in decisions(TRADITIONAL, 15, rng):
        for view in (deal.view(seat) for seat in range(4) if deal.may_stop(seat)):
            match = Match(TRADITIONAL, (rng.randrange(12), rng.randrange(12)), (0, 3))
            (table,) = coach.finish(likely_tables(view, match, 1, rng))
            ends = coach.finish(weigh(view, match, [table], [None, Stop(view.seat)]))
            for choice, (end,) in ends.items():
                line = Line.of(imagine(view, table.layout, rng), choice, end)
                assert line.end.penalty == end.penalty
                assert isinstance(line.actions[0], Stop) == bool(choice)
            hidden += view.trump is None
    assert hidden


@pytest.mark.parametrize("ruleset", [BASIC, TRADITIONAL], ids=lambda each: each.name)
def test_in_a_play_out_each_seat_plays_as_it_would_from_its_view_alone(ruleset):
    match, hidden_leads = Match(ruleset), 0
    for deal in random_deals(ruleset, 20, Random(1)):
        view = deal.view(deal.turn)
        first = choices(view)[-1]
        (end,) = coach.finish(weigh(view, match, [Table(Layout.of(deal))], [first]))[first]
        deal = deal.act(first)
        for action in Line.of(positions(deal)[-2], first, end).actions[1:]:
            if not isinstance(action, Stop):
                assert CLUB.decide(deal.view(deal.turn), match, Random(0)).action in (
                    action,
                    *twins(deal, action, match),
                )
                hidden_leads += getattr(action, "face_down", False)
            deal = deal.act(action)
    assert hidden_leads or ruleset is TRADITIONAL


def twins(deal, action, match):
    """Cards of two suits that the seat cannot tell apart have the same score."""
    view = deal.view(deal.turn)
    if not isinstance(action, Play):
        return []
    scores = dict(zip(choices(view), Network(view, match).scores(choices(view)), strict=True))
    return [each for each in scores if scores[each] == scores[action]]


def test_the_casual_style_mostly_plays_as_the_rule_of_thumb_does():
    same = []
    for deal in decisions(BASIC, 10, Random(2)):
        view = deal.view(deal.turn)
        if len(view.legal_cards) > 1:
            table = Layout.of(deal), ALL_CASUAL
            ((_, _, line),) = Network(view, Match()).play_outs([table], [encoding.PLAY_ON])
            thumbs = THUMB.decide(view, Match(), Random(0)).action
            same.append(encoding.action_of(line[0], deal.trump).card == thumbs.card)
    assert sum(same) > 0.85 * len(same)


def test_an_observation_is_made_in_every_phase_and_shows_the_hand():
    rng = Random(3)
    for _ in range(8):
        start = Deal.from_pack(shuffled_pack(rng), 0, TRADITIONAL)
        for deal in positions(play_deal(start, [coach.RandomPlayer()] * 4, rng)):
            view = deal.view(rng.randrange(4))
            inputs, cards = coach.observation(view, Match(TRADITIONAL))
            assert len(inputs) == INPUTS and set(inputs) == {0, 1}
            assert {card for card, held in zip(cards, inputs, strict=False) if held} == {*view.hand}


def test_reading_the_play_puts_more_cards_in_the_right_hands():
    rng, gained = Random(4), 0
    for deal in random_deals(BASIC, 25, rng):
        deal = positions(play_deal(deal, [THUMB] * 4, rng))[16]
        view = deal.view(deal.turn)
        likely = [each.layout for each in coach.finish(likely_tables(view, Match(), 16, rng))]
        for sign, layouts in ((1, likely), (-1, sample_layouts(view, 16, rng))):
            pairs = (pair for each in layouts for pair in zip(each.hands, deal.hands, strict=True))
            gained += sign * sum(len({*guess} & {*hand}) for guess, hand in pairs)
    assert gained > 100


def test_a_knock_is_believed_in_layouts_that_still_fit_the_view():
    deal = numbered_deal(1030, TRADITIONAL).knock(True)
    view, trumps = deal.view(deal.turn), ranking(deal.trump).trump_set
    tables = coach.finish(likely_tables(view, Match(TRADITIONAL), 20, Random(0)))
    assert sum(len(trumps & {*each.layout.hands[deal.declarer]}) for each in tables) > 5 * 20
    assert all(imagine(view, each.layout, Random(0)).view(view.seat) == view for each in tables)


def test_a_signal_is_believed(random_deal):
    deals = (random_deal(seed, BASIC, 16) for seed in range(200))
    deal = next(each for each in deals if each.may_lead_face_down())

    def valuable(signal):
        led = deal.act(Play(deal.legal_cards()[0], True, signal))
        tables = coach.finish(likely_tables(led.view(led.turn), Match(), 60, Random(0)))
        return sum(is_valuable(each.layout.lead) for each in tables)

    assert valuable(False) < valuable(True) / 2


def test_the_weights_are_under_a_megabyte():
    assert WEIGHTS.stat().st_size < 1_000_000


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", [BASIC, TRADITIONAL], ids=lambda each: each.name)
def test_each_level_beats_the_one_below(ruleset):
    ladder = coach.RandomPlayer(), coach.Beginner(), coach.Forgetful(), THUMB, CLUB
    for weaker, stronger in pairwise(ladder):
        result = duplicate(
            stronger, weaker, ruleset, 1000, Random(0), sevens_only=True, knocks=False
        )
        assert result.points.mean > 60 + 2 * result.points.error
