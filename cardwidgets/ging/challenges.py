"""The rules of Ging, as functions to write."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random

from cardwidgets.coding.challenge import INDEX, NUMBER, SHARE, Case, Challenge, Returns
from cardwidgets.exercises import Place, Scene
from cardwidgets.ging.exercises.beliefs import ENGINE, Beliefs
from cardwidgets.ging.exercises.hands import arranged
from cardwidgets.language import _
from rules import Rank, Suit, ging
from rules.cards import Card, Cards, Hand, shuffled
from rules.ging.hands import HAND_SIZE, of_suit


def _hands(rng: Random) -> list[Cards]:
    """Every holding in every suit, and the rare combinations with their near misses."""

    def filled(start: Sequence[Card], rest: Sequence[Card]) -> Cards:
        others = shuffled((card for card in rest if card not in start), rng)
        return arranged((*start, *others)[:HAND_SIZE])

    hands = []
    for suit, length in product(Suit, range(3, HAND_SIZE + 1)):
        rest = [card for card in ging.PACK if card.suit is not suit]
        hands += [filled(held, rest) for held in combinations(of_suit(ging.PACK, suit), length)]
    sevens = [card for card in ging.PACK if card.rank is Rank.SEVEN]
    courts = [card for card in ging.PACK if card.is_court]
    numbers = [card for card in ging.PACK if not card.is_court]
    for pool in (courts, numbers, ging.PACK[:14], ging.PACK[14:], ging.PACK):
        for _each in range(12):
            hands += [filled((), pool), filled(shuffled(pool, rng)[:6], ging.PACK)]
            hands += [filled(sevens, pool), filled(shuffled(sevens, rng)[:3], pool)]
    hands += [filled(sevens, of_suit(courts, suit)) for suit in Suit]
    return sorted((Hand(shuffled(hand, rng)) for hand in hands), key=_intricacy)


def _intricacy(hand: Cards) -> tuple[int, int]:
    return len(ging.combinations(hand)), sum(card.is_court for card in hand)


def _highest(beliefs: Beliefs, hand: Cards) -> ging.Combination | None:
    return next(iter(beliefs.combinations(hand)), None)


def _samples(rng: Random) -> Iterator[Case]:
    hands = _hands(rng)
    gings = [hand for hand in hands if ging.Combination.GING in ging.combinations(hand)]
    yield from (([hand],) for hand in hands)
    for size, _each in product(range(2, 5), range(10)):
        yield (list(shuffled(shuffled(gings, rng)[:3] + shuffled(hands, rng)[:3], rng)[:size]),)


def _several(hands: Sequence[Cards]) -> Scene:
    return Scene(rows=tuple(Place(str(n), arranged(hand)) for n, hand in enumerate(hands)))


def _one(hand: Cards) -> Scene:
    return Scene(rows=(Place("", arranged(hand)),))


COMBINATION = Returns(
    lambda: _("a Combination, or None"),
    lambda value: value is None or isinstance(value, ging.Combination),
)


class GingChallenge(Challenge):
    game, engine = "ging", ENGINE


CHALLENGES = (
    GingChallenge(
        id="best-suit",
        signature="count(hand)",
        returns=NUMBER,
        positions=lambda rng: [(hand,) for hand in _hands(rng)],
        answers=lambda beliefs, hand: [beliefs.count(hand)],
        scene=_one,
        hints=lambda: (
            _("Find the total of each of the four suits, and keep the greatest."),
            _("`[suit_total(hand, suit) for suit in Suit]` lists the totals, and `max` picks."),
        ),
        body="""
    return max([suit_total(hand, suit) for suit in Suit])""",
    ),
    GingChallenge(
        id="best-player",
        signature="best_player(hands)",
        returns=INDEX,
        positions=lambda rng: [(ging.deal_hands(ging.shuffled_pack(rng)),) for _n in range(200)],
        answers=lambda beliefs, hands: [beliefs.settle(hands, ging.BASIC).places[0].player],
        scene=_several,
        hints=lambda: (
            _("List the four counts. Of equal counts, the earliest in the list wins."),
            _("`counts.index(max(counts))` finds the first place of the greatest count."),
        ),
        body="""
    counts = [count(hand) for hand in hands]
    return counts.index(max(counts))""",
    ),
    GingChallenge(
        id="find-combination",
        signature="combination(hand)",
        returns=COMBINATION,
        positions=lambda rng: [(hand,) for hand in _hands(rng)],
        answers=lambda beliefs, hand: [_highest(beliefs, hand)],
        scene=_one,
        hints=lambda: (
            _("Try the combinations from the highest down, and return the first that fits."),
            _("A ging is `37 in totals`. Count the sevens and the pictures with `len`."),
        ),
        body="""
    totals = [suit_total(hand, suit) for suit in Suit]
    sevens = [card for card in hand if card.rank == Rank.SEVEN]
    pictures = [card for card in hand if card.is_court]
    if totals.count(0) == 3:
        return Combination.FLUSH
    if len(sevens) == 4:
        return Combination.FOUR_SEVENS
    if 37 in totals:
        return Combination.GING
    if len(pictures) == 7:
        return Combination.GENTLEMEN
    if len(pictures) == 0:
        return Combination.BARE_SHOULDERS
    return None""",
    ),
    GingChallenge(
        id="ging-share",
        signature="ging_share(hands)",
        returns=SHARE,
        positions=_samples,
        answers=lambda beliefs, hands: [
            sum(_highest(beliefs, hand) is ging.Combination.GING for hand in hands) / len(hands)
        ],
        scene=_several,
        hints=lambda: (
            _("Count the hands whose combination is a ging, and divide by the number of hands."),
            _("Keep a hand `if combination(hand) == Combination.GING`, and use `len` twice."),
        ),
        body="""
    gings = [hand for hand in hands if combination(hand) == Combination.GING]
    return len(gings) / len(hands)""",
    ),
)
