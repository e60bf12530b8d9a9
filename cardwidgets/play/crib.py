"""What a beginner looks up during play. It is text, not pictures, since every click carries it."""

from collections.abc import Callable, Iterable

from htpy import Node, b, br, dd, div, dl, dt, li, ol, span

from cardwidgets.drawing.cache import remembered
from cardwidgets.language import _, rank_letter, suit_name
from cardwidgets.wording.rulebook import rulebook
from rules import Card, Rank, Suit, avinas, ging
from rules.cards import Cards
from rules.ging.hands import of_suit

_RED = (Suit.HEARTS, Suit.DIAMONDS)


def trumps_under(trump: Suit | None) -> frozenset[Card]:
    """While the suit is not known, those that are trumps whatever it is."""
    return frozenset.intersection(
        *(avinas.ranking(suit).trump_set for suit in ([trump] if trump else Suit))
    )


@remembered
def avinas_crib(trump: Suit | None) -> Node:
    order, known = avinas.ranking(trump or Suit.CLUBS), trumps_under(trump)
    trumps = [_card(card) if card in known else _rank(card.rank) for card in order.trumps]
    title = (
        _("Trumps, highest first")
        if trump
        else _("Trumps, highest first (a bare rank is of the trump suit)")
    )
    return _crib(
        (title, trumps),
        (_("Other suits, highest first"), map(_rank, order.plain_ranks)),
        (_("Card points"), _values(avinas.PACK, avinas.card_points)),
    )


@remembered
def trump_crib(trump: Suit) -> Node:
    return _crib((_("Trumps, highest first"), map(_card, avinas.ranking(trump).trumps)))


@remembered
def ging_crib() -> Node:
    statements = [li[rulebook()[each.rule].statement] for each in ging.Combination]
    return _crib(
        (
            _("Card values: your count is your best suit's total"),
            _values(ging.PACK, ging.card_points),
        ),
        (_("Combinations"), [ol[statements]]),
    )


def _crib(*lines: tuple[str, Iterable[Node]]) -> Node:
    return dl(".cs-lookup")[
        [div[dt[title], dd[[[it, " "] for it in items]]] for title, items in lines]
    ]


def _values(pack: Cards, points: Callable[[Cards], int]) -> list[Node]:
    ranks: dict[int, list[Node]] = {}
    for card in sorted(of_suit(pack, Suit.HEARTS), key=lambda card: -card.rank):
        ranks.setdefault(points((card,)), []).append([_rank(card.rank), " "])
    return [span(".cs-worth")[ranks[n], "= ", b[n]] for n in sorted(ranks, reverse=True)]


def _card(card: Card) -> Node:
    classes = ["cs-index", card.suit in _RED and "cs-red"]
    rank = rank_letter(card.rank)
    name = f"{rank}, {suit_name(card.suit)}"
    return span(class_=classes, role="img", aria_label=name)[rank, br, str(card.suit)]


def _rank(rank: Rank) -> Node:
    return span(".cs-index")[rank_letter(rank)]
