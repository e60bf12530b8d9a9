"""What a beginner looks up during play. It is text, not pictures, since every click carries it."""

from collections.abc import Callable, Iterable

from htpy import Node, b, dd, div, dl, dt, span

from cardwidgets.language import rank_letter
from rules.cards import Cards, Rank, Suit


def draw_cheat_sheet(*lines: tuple[str, Iterable[Node]]) -> Node:
    return dl(".cs-lookup")[
        [div[dt[title], dd[[[it, " "] for it in items]]] for title, items in lines]
    ]


def draw_values(pack: Cards, points: Callable[[Cards], int]) -> list[Node]:
    ranks: dict[int, list[Node]] = {}
    for card in sorted(
        (each for each in pack if each.suit is Suit.HEARTS), key=lambda card: -card.rank
    ):
        ranks.setdefault(points((card,)), []).append([draw_rank(card.rank), " "])
    return [span(".cs-worth")[ranks[n], "= ", b[n]] for n in sorted(ranks, reverse=True)]


def draw_rank(rank: Rank) -> Node:
    return span(".cs-index")[rank_letter(rank)]
