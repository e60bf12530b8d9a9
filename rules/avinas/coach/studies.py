"""Seeded measurements behind the strategy lessons. Each takes a few seconds.

A study tries two choices in the same positions and returns the gain from the first, with its
standard error. Positions come from rule-of-thumb play and are picked only by what the chooser
can see. Good players then finish the deal, each seeing only their own cards. "Played out" means
that four rule-of-thumb players do so, and "open cards" that all see every card and play perfectly.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from rules.arguments import checked
from rules.avinas import BASIC, TRADITIONAL, Deal, Match, Phase, Ruleset, View, calls
from rules.avinas.actions import Play, positions
from rules.avinas.coach import solver
from rules.avinas.coach.arena import Estimate, margin_for, play_deal
from rules.avinas.coach.ladder import Forgetful
from rules.avinas.coach.reading import Table
from rules.avinas.coach.simple import RuleOfThumb
from rules.avinas.coach.stakes import Stakes
from rules.avinas.coach.weighing import best_choice, choices, weigh
from rules.avinas.dealing import HAND_SIZE, shuffled_pack
from rules.avinas.game import LiveGame
from rules.avinas.knowledge import Knowledge
from rules.avinas.order import PACK, card_points, is_valuable, ranking
from rules.avinas.sampling import Layout, sample_layouts
from rules.avinas.scoring import FIELD_POINTS, declarers_win
from rules.cards import Card, Cards, Rank, Suit, shuffled, side_of
from rules.steps import finish

KNOCK_RUNS = range(2, 7)
BID_LENGTHS = range(4, 8)

_TABLE = (RuleOfThumb(),) * 4
_SAMPLES, _PLAY_OUTS = 32, 12
_Pair = tuple[Play, Play]
_Spot = Callable[[View], _Pair | None]


class FirstLead(NamedTuple):
    """Card points gained by the highest trump, or an ace or ten, over the cheapest; basic rules."""

    with_top_trump: Estimate
    without_top_trump: Estimate
    """And with four trumps at most."""
    ace_or_ten: Estimate


class Feeding(NamedTuple):
    """Card points gained by the dearest card that does not take the trick over the cheapest."""

    partner_has_won: Estimate
    partner_may_be_beaten: Estimate
    opponents_have_won: Estimate


class Counting(NamedTuple):
    """In one decision, with four tricks left."""

    cards: Estimate
    """Card points that the rule of thumb gains by remembering the cards that have gone."""
    points: Estimate
    """Pips gained by choosing for the penalty, against the most points, over some sampled deals."""


class FaceDown(NamedTuple):
    """Card points gained by leading the same card face down, with no signal; basic rules."""

    valuable_played_out: Estimate
    cheap_played_out: Estimate
    valuable_well_played: Estimate
    cheap_well_played: Estimate


class Knocking(NamedTuple):
    sweeps_open_cards: Estimate
    """The share of deals in which every trick can be taken."""
    sweeps_played_out: Estimate
    gain: Estimate
    """Rams gained by knocking, for each seven shown; played out."""


class Stopping(NamedTuple):
    """Pips gained by stopping at the first such moment, against playing out."""

    with_61: Estimate
    ahead_without_61: Estimate


@checked
def first_lead(count: int = 100, seed: int = 0) -> FirstLead:
    def case(with_top: bool) -> _Spot:
        def spot(view: View) -> _Pair | None:
            trumps, _ = _trumps_and_out(view)
            holds_top = view.trump is not None and trumps[0] == ranking(view.trump).trumps[0]
            cheapest = min(reversed(trumps), key=_points)
            fits = holds_top == with_top and cheapest != trumps[0] and (with_top or len(trumps) < 5)
            return (Play(trumps[0]), Play(cheapest)) if fits else None

        return spot

    def dear(view: View) -> _Pair | None:
        dearest, cheapest = (pick(view.legal_cards, key=_points) for pick in (max, min))
        return (
            (Play(dearest), Play(cheapest))
            if is_valuable(dearest) > is_valuable(cheapest)
            else None
        )

    spots = (_spots(BASIC, spot, count, seed, cards=1) for spot in (case(True), case(False), dear))
    return FirstLead(*(_gain(found, _well_played) for found in spots))


@checked
def drawing_trumps(count: int = 150, seed: int = 0) -> Estimate:
    """Card points gained by leading the master trump before a plain ace.

    The leader is a declaring player in trick 3 or 4 under traditional rules, with trumps still out.
    """

    def spot(view: View) -> _Pair | None:
        if len(view.tricks) < 2 or _table(view) or not _declares(view):
            return None
        assert view.trump is not None
        trumps, out = _trumps_and_out(view)
        aces = [card for card in view.hand if card.rank is Rank.ACE and card not in trumps]
        if trumps and aces and out and ranking(view.trump).beats(trumps[0], out[0]):
            return Play(trumps[0]), Play(aces[0])
        return None

    return _gain(_spots(TRADITIONAL, spot, count, seed, cards=13), _well_played)


@checked
def feeding(count: int = 150, seed: int = 0, ruleset: Ruleset = BASIC) -> Feeding:
    def case(played: int, partner_winning: bool) -> _Spot:
        def spot(view: View) -> _Pair | None:
            table = _table(view)
            if len(table) != played or view.trick is None or view.trick.face_down:
                return None
            assert view.trump is not None
            order = ranking(view.trump)
            best = table[order.winner(table)]
            if (best == table[-2]) != partner_winning:
                return None
            if played < 3 and not any(order.beats(card, best) for card in _out(view)):
                return None
            losers = order.sort(card for card in view.legal_cards if not order.beats(card, best))
            if len({is_valuable(card) for card in losers}) < 2:
                return None
            return Play(max(losers[::-1], key=_points)), Play(min(losers[::-1], key=_points))

        return spot

    cases = (case(3, True), case(2, True), case(3, False))
    return Feeding(*(_gain(_spots(ruleset, spot, count, seed), _well_played) for spot in cases))


@checked
def counting(count: int = 300, seed: int = 0) -> Counting:
    def spot(view: View) -> _Pair | None:
        fits = len(view.hand) == 4 and len(view.legal_cards) > 1
        hidden = view.trick is not None and view.trick.face_down
        return (Play(view.legal_cards[0]),) * 2 if fits and not hidden else None

    rng, match = Random(seed), Match(BASIC)
    cards, points = [], []
    for deal, _ in _spots(BASIC, spot, count, seed):
        assert deal.turn is not None
        view = deal.view(deal.turn)
        stakes = Stakes(view, match)
        real, sampled = (
            finish(weigh(view, match, list(map(Table, layouts)), choices(view)))
            for layouts in ([Layout.of(deal)], sample_layouts(view, _SAMPLES, rng))
        )
        plays = [player.decide(view, match, rng).action for player in (_TABLE[0], Forgetful())]
        assert isinstance(plays[0], Play) and isinstance(plays[1], Play)
        cards.append(_well_played(deal, plays[0]) - _well_played(deal, plays[1]))
        aimed, greedy = (real[best_choice(sampled, stakes, most)][0] for most in (False, True))
        points.append(aimed.worth - greedy.worth)
    return Counting(Estimate.of(cards), Estimate.of(points))


@checked
def face_down(count: int = 300, seed: int = 0) -> FaceDown:
    def case(valuable: bool) -> _Spot:
        def spot(view: View) -> _Pair | None:
            if not view.may_lead_face_down or len(view.hand) < 2:
                return None
            card = (max if valuable else min)(view.hand, key=_points)
            return (Play(card, True), Play(card)) if is_valuable(card) == valuable else None

        return spot

    spots = [_spots(BASIC, case(valuable), count, seed) for valuable in (True, False)]
    scores = _played_out, _well_played
    return FaceDown(*(_gain(found, score) for score in scores for found in spots))


@checked
def knocking(count: int = 60, seed: int = 0) -> dict[int, Knocking]:
    """By how many of the top trumps the declarer holds in an unbroken run."""
    rng = Random(seed)
    return {
        run: _knocks([_deal_with_top_trumps(run, rng) for _ in range(count)], rng)
        for run in KNOCK_RUNS
    }


@checked
def solid_knock(count: int = 60, seed: int = 0) -> Knocking:
    """The declarer holds the top five trumps, and only trumps and aces besides."""
    rng = Random(seed)
    return _knocks([_deal_with_top_trumps(5, rng, solid=True) for _ in range(count)], rng)


def _knocks(deals: list[Deal], rng: Random) -> Knocking:
    rows = []
    for deal in deals:
        side = side_of(deal.dealer)
        knocked = play_deal(deal.knock(True), _TABLE, rng)
        quiet = play_deal(deal, _TABLE, rng, knocks=False)
        gain = (margin_for(knocked, side) - margin_for(quiet, side)) / deal.sevens
        rows.append((solver.takes_every_trick(deal, side), margin_for(knocked, side) > 0, gain))
    return Knocking(*map(Estimate.of, zip(*rows, strict=True)))


@checked
def bidding(count: int = 100, seed: int = 0) -> dict[int, Estimate]:
    """Pips gained when the first to speak bids the whole of this length and does not pass."""
    rng = Random(seed)
    gains: dict[int, list[float]] = {length: [] for length in BID_LENGTHS}
    while any(len(found) < count for found in gains.values()):
        deal = Deal.from_pack(shuffled_pack(rng), ruleset=TRADITIONAL)
        if deal.phase is Phase.BIDDING:
            length = calls.legal_bids(deal.hands[0], ())[-1]
            if length in gains and len(gains[length]) < count:
                bid, passed = (play_deal(deal.bid(call), _TABLE, rng) for call in (length, None))
                gains[length].append(margin_for(bid, 0) - margin_for(passed, 0))
    return {length: Estimate.of(found) for length, found in gains.items()}


@checked
def stopping(count: int = 200, seed: int = 0) -> Stopping:
    def gains(moment: Callable[[int, int], bool]) -> Iterator[float]:
        for end in _deals(TRADITIONAL, seed, no_sevens=True):
            assert end.declarer is not None
            side = side_of(end.declarer)
            for deal in positions(end):
                if deal.may_stop() and moment(deal.points[side], deal.points[1 - side]):
                    yield margin_for(deal.stop(), side) - margin_for(end, side)
                    break

    moments: tuple[Callable[[int, int], bool], ...] = (
        lambda taken, _: declarers_win(taken),
        lambda taken, conceded: (
            taken >= max(conceded + 1, FIELD_POINTS) and not declarers_win(taken)
        ),
    )
    return Stopping(*(Estimate.of(list(islice(gains(moment), count))) for moment in moments))


def _deals(ruleset: Ruleset, seed: int, no_sevens: bool = False) -> Iterator[Deal]:
    """Deals played to the eighth trick."""
    rng = Random(seed)
    while True:
        deal = Deal.from_pack(shuffled_pack(rng), ruleset=ruleset)
        if (deal.sevens == 0) == no_sevens:
            deal = play_deal(deal, _TABLE, rng, knocks=False, stops=False)
            if deal.tricks:
                yield deal


def _spots(
    ruleset: Ruleset, spot: _Spot, count: int, seed: int, cards: int = len(PACK)
) -> list[tuple[Deal, _Pair]]:
    """At most one position from the first `cards` of a deal, so that they are independent."""
    rng, found = Random(seed), list[tuple[Deal, _Pair]]()
    while len(found) < count:
        deal = Deal.from_pack(shuffled_pack(rng), ruleset=ruleset)
        while deal.phase is Phase.KNOCKING:
            deal = deal.knock(False)
        game = LiveGame(deal, _TABLE, bots_stop=False)
        while game.deal.trick and game.deal.turn is not None and len(game.moves) < cards:
            if pair := spot(game.view(game.deal.turn)):
                found.append((game.deal, pair))
                break
            finish(game.step(rng))
    return found


def _gain(spots: list[tuple[Deal, _Pair]], score: Callable[[Deal, Play], float]) -> Estimate:
    return Estimate.of([score(deal, first) - score(deal, other) for deal, (first, other) in spots])


def _well_played(deal: Deal, play: Play) -> float:
    """Over some deals that fit the player's view, which are the same for every play."""
    assert deal.turn is not None
    view = deal.view(deal.turn)
    tables = list(map(Table, sample_layouts(view, _PLAY_OUTS, Random(str(deal.pack)))))
    ends = finish(weigh(view, Match(deal.ruleset), tables, [play]))[play]
    return fmean(each.points for each in ends)


def _played_out(deal: Deal, play: Play) -> int:
    assert deal.turn is not None
    return play_deal(deal.act(play), _TABLE, Random(0)).points[side_of(deal.turn)]


def _deal_with_top_trumps(run: int, rng: Random, solid: bool = False) -> Deal:
    """The dealer holds exactly this run, and declares: the last card is its seven."""
    queen, seven, *lower = ranking(shuffled(Suit, rng)[0]).trumps
    top, missing = (queen, *lower[: run - 2]), lower[run - 2]
    rest = shuffled([card for card in PACK if card not in (*top, seven, missing)], rng)
    if solid:
        rest = tuple(sorted(rest, key=lambda card: card not in lower and card.rank is not Rank.ACE))
    own = shuffled((*top, *rest[: HAND_SIZE - run]), rng)
    others = shuffled((missing, *rest[HAND_SIZE - run :]), rng)
    pack = (*others[:12], *own[:4], *others[12:], *own[4:], seven)
    return Deal.from_pack(pack, ruleset=TRADITIONAL)


def _points(card: Card) -> int:
    return card_points([card])


def _table(view: View) -> Cards:
    return tuple(filter(None, view.trick.cards)) if view.trick else ()


def _declares(view: View) -> bool:
    return view.declarer is not None and side_of(view.declarer) == side_of(view.seat)


def _out(view: View) -> set[Card]:
    """The cards in the other three hands."""
    return set(PACK).difference(view.hand, *Knowledge(view).played)


def _trumps_and_out(view: View) -> tuple[Cards, Cards]:
    """The seat's trumps and the others', each from high to low."""
    assert view.trump is not None
    order = ranking(view.trump)
    return order.sort(order.trump_set & set(view.hand)), order.sort(order.trump_set & _out(view))
