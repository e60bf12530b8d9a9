"""The rules of basic Avinas, as functions to write."""

from collections.abc import Iterator
from itertools import permutations, product
from random import Random

from cardwidgets.avinas.exercises.beliefs import ENGINE, Beliefs
from cardwidgets.avinas.exercises.phrases import trump_fact
from cardwidgets.coding.challenge import BILL, CARDS, FLAG, INDEX, NUMBER, Case, Challenge
from cardwidgets.exercises import Place, Scene
from cardwidgets.language import _
from rules import Card, Suit, avinas
from rules.avinas.play import Turn
from rules.avinas.ruleset import RULESETS
from rules.avinas.scoring import pips_table
from rules.cards import Cards, Hand, shuffled


def laid_out(trump: Suit | None, *rows: tuple[str, tuple[Card | None, ...]]) -> Scene:
    facts = (trump_fact(trump),) if trump else ()
    return Scene(facts, rows=tuple(Place(title, cards) for title, cards in rows if cards))


def a_turn(hand: Cards, trick: tuple[Card | None, ...], trump: Suit | None) -> Scene:
    title = _("The hand") if trick else _("The hand, which is to lead")
    return laid_out(trump, (_("The trick, from its lead"), trick), (title, hand))


def _intricacy(cards: Cards, trump: Suit) -> tuple[int, ...]:
    trumps = sum(map(avinas.ranking(trump).is_trump, cards))
    return len(cards), trumps, avinas.card_points(cards)


def _hands(rng: Random) -> Iterator[Case]:
    yield from ((Hand([card]),) for card in avinas.PACK)
    for size, _each in product(range(2, 9), range(20)):
        yield (Hand(shuffled(avinas.PACK, rng)[:size]),)
    yield from ((Hand(),), (avinas.PACK,))


def _plain_pairs(rng: Random) -> Iterator[Case]:
    for suit in Suit:
        yield from permutations(avinas.ranking(_another(suit)).plain(suit), 2)


def _another(suit: Suit) -> Suit:
    return Suit.CLUBS if suit is Suit.SPADES else Suit.SPADES


def _pairs(rng: Random) -> list[Case]:
    cases = [(*pair, trump) for trump in Suit for pair in permutations(avinas.PACK, 2)]
    return sorted(cases, key=lambda case: _intricacy(case[:2], case[2]))


def _tricks(rng: Random) -> Iterator[Case]:
    """Every card against every other, beside two that play no part; and then any four."""
    idle = [card for card in avinas.PACK if not avinas.card_points([card])]
    for lead, rival, trump in _pairs(rng):
        rest = [card for card in idle if card.suit not in (lead.suit, trump) and card != rival][:2]
        yield Hand((lead, *shuffled([rival, *rest], rng))), trump
    for trump, _each in product(Suit, range(150)):
        yield Hand(shuffled(avinas.PACK, rng)[:4]), trump


def _turns(rng: Random) -> list[Case]:
    cases = []
    for size, played, trump, _each in product(range(1, 9), range(4), Suit, range(10)):
        pack = shuffled(avinas.PACK, rng)
        hand, trick = Hand(pack[:size]), Hand(pack[size : size + played])
        # The first lead is always a trump.
        if size < 8 or avinas.ranking(trump).trump_set.intersection(trick[:1] or hand):
            cases.append((hand, trick, trump))
    return sorted(cases, key=lambda case: _intricacy(case[0] + case[1], case[2]))


def _legal(beliefs: Beliefs, hand: Cards, trick: Cards, trump: Suit) -> list[object]:
    ruleset = RULESETS[beliefs.rules("basic")]
    turn = Turn(ruleset, beliefs.ranking(trump), 9 - len(hand), hand, trick)
    return [beliefs.legal_cards(turn) if trick else turn.legal_cards()]


def _bill(beliefs: Beliefs, points: int) -> list[object]:
    penalty = beliefs.pips_penalty(0, points, None)
    return [("defenders" if penalty.side else "declarers", penalty.pips)]


class AvinasChallenge(Challenge):
    game, engine = "avinas", ENGINE


CHALLENGES = (
    AvinasChallenge(
        id="card-points",
        signature="points(card)",
        returns=NUMBER,
        positions=lambda rng: [(card,) for card in avinas.PACK],
        answers=lambda beliefs, card: [beliefs.card_points((card,))],
        scene=lambda card: laid_out(None, ("", (card,))),
        hints=lambda: (
            _("Only the rank matters. Ask about each rank that scores, one if after another."),
            _("Begin with `if card.rank == Rank.ACE: return 11`, and end with `return 0`."),
        ),
        body="""
    if card.rank == Rank.ACE:
        return 11
    if card.rank == Rank.TEN:
        return 10
    if card.rank == Rank.KING:
        return 4
    if card.rank == Rank.QUEEN:
        return 3
    if card.rank == Rank.JACK:
        return 2
    return 0""",
    ),
    AvinasChallenge(
        id="hand-points",
        signature="hand_points(hand)",
        returns=NUMBER,
        positions=_hands,
        answers=lambda beliefs, hand: [beliefs.card_points(hand)],
        scene=lambda hand: laid_out(None, ("", hand)),
        hints=lambda: (
            _("Start a total at 0, and add each card's points to it."),
            _("Put `total += points(card)` inside the loop, and `return total` after it."),
        ),
        body="""
    total = 0
    for card in hand:
        total += points(card)
    return total""",
    ),
    AvinasChallenge(
        id="plain-higher",
        signature="higher(card, other)",
        returns=FLAG,
        positions=_plain_pairs,
        answers=lambda beliefs, card, other: [
            beliefs.ranking(_another(card.suit)).beats(card, other)
        ],
        scene=lambda card, other: laid_out(None, ("", (card, other))),
        hints=lambda: (
            _("Find the place of each card's rank in the list, and compare the places."),
            _("`PLAIN.index(card.rank)` is a place. The higher card has the smaller one."),
        ),
        body="""
    return PLAIN.index(card.rank) < PLAIN.index(other.rank)""",
    ),
    AvinasChallenge(
        id="is-trump",
        signature="is_trump(card, trump)",
        returns=FLAG,
        positions=lambda rng: [(card, trump) for trump in Suit for card in avinas.PACK],
        answers=lambda beliefs, card, trump: [beliefs.ranking(trump).is_trump(card)],
        scene=lambda card, trump: laid_out(trump, ("", (card,))),
        hints=lambda: (
            _("There are three ways to be a trump: as a queen, as a jack, or by suit."),
            _("Join the three questions with `or`. One of them is `card.suit == trump`."),
        ),
        body="""
    return card.rank == Rank.QUEEN or card.rank == Rank.JACK or card.suit == trump""",
    ),
    AvinasChallenge(
        id="card-beats",
        signature="beats(card, best, trump)",
        returns=FLAG,
        positions=_pairs,
        answers=lambda beliefs, card, best, trump: [beliefs.ranking(trump).beats(card, best)],
        scene=lambda card, best, trump: laid_out(
            trump, (_("Winning so far"), (best,)), (_("Played next"), (card,))
        ),
        hints=lambda: (
            _("Take three cases in turn: both cards are trumps, just one is, and neither is."),
            _("Two trumps go by `trumps(trump).index`. Two plain cards must share a suit."),
        ),
        body="""
    if is_trump(card, trump) and is_trump(best, trump):
        return trumps(trump).index(card) < trumps(trump).index(best)
    if is_trump(card, trump) or is_trump(best, trump):
        return is_trump(card, trump)
    return card.suit == best.suit and PLAIN.index(card.rank) < PLAIN.index(best.rank)""",
    ),
    AvinasChallenge(
        id="trick-winner",
        signature="winner(trick, trump)",
        returns=INDEX,
        positions=_tricks,
        answers=lambda beliefs, trick, trump: [beliefs.winner(trump, trick)],
        scene=lambda trick, trump: laid_out(trump, (_("The trick, from its lead"), trick)),
        hints=lambda: (
            _("The lead is winning at first. Each later card takes over if it beats the best."),
            _("Start with `best = trick[0]`, loop, and end with `return trick.index(best)`."),
        ),
        body="""
    best = trick[0]
    for card in trick[1:]:
        if beats(card, best, trump):
            best = card
    return trick.index(best)""",
    ),
    AvinasChallenge(
        id="follows-suit",
        signature="follows(card, lead, trump)",
        returns=FLAG,
        positions=_pairs,
        answers=lambda beliefs, card, lead, trump: [card in beliefs.ranking(trump).fellows(lead)],
        scene=lambda card, lead, trump: laid_out(
            trump, (_("The card led"), (lead,)), (_("Played next"), (card,))
        ),
        hints=lambda: (
            _("Ask first whether the lead is a trump. If it is, any trump follows it."),
            _("A plain lead needs the same printed suit, `and not is_trump(card, trump)`."),
        ),
        body="""
    if is_trump(lead, trump):
        return is_trump(card, trump)
    return card.suit == lead.suit and not is_trump(card, trump)""",
    ),
    AvinasChallenge(
        id="legal-cards",
        signature="legal_cards(hand, trick, trump)",
        returns=CARDS,
        positions=_turns,
        answers=_legal,
        scene=a_turn,
        hints=lambda: (
            _("List the cards that the player owes. If there are none, the whole hand is legal."),
            _("A leader owes trumps. Anyone else owes the cards that follow `trick[0]`."),
        ),
        body="""
    if trick:
        owed = [card for card in hand if follows(card, trick[0], trump)]
    else:
        owed = [card for card in hand if is_trump(card, trump)]
    if owed:
        return owed
    return hand""",
    ),
    AvinasChallenge(
        id="deal-cost",
        signature="cost(points)",
        returns=BILL,
        positions=lambda rng: [(n,) for n in sorted(pips_table(), key=lambda n: abs(n - 70))],
        answers=_bill,
        scene=lambda points: Scene((_("The declarers' card points: {n}", n=points),)),
        hints=lambda: (
            _("First find who lost, and how many card points the losers took."),
            _("The defenders took `120 - points`. Take care at 60 and at 31."),
        ),
        body="""
    if points >= 61:
        losers, took, stake = "defenders", 120 - points, 1
    else:
        losers, took, stake = "declarers", points, 2
    if took >= 31:
        return losers, stake
    if took > 0:
        return losers, 2 * stake
    return losers, 3 * stake""",
    ),
)
