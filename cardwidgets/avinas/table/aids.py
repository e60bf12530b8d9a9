"""The aids at a table. They are on until the learner turns them off, and no exercise has them."""

from htpy import Node, br, span

from cardwidgets.drawing import bar, checkbox, fold
from cardwidgets.drawing.cache import remembered
from cardwidgets.language import _, rank_letter, suit_name
from cardwidgets.panel.events import Event
from cardwidgets.play.cheat_sheet import draw_cheat_sheet, draw_rank, draw_values
from cardwidgets.progress import Journal
from rules import Card, Suit, avinas


class Aids:
    """A part of a panel. Its switches are for a `TableScene`, and hold at every table."""

    def __init__(self, progress: Journal) -> None:
        self._progress = progress
        self.on = {
            name: progress.recall(f"aids.{name}") != "off" for name in ("trumps", "playable")
        }

    def on_aids(self, event: Event) -> None:
        for name in self.on:
            self.on[name] = bool(event.fields[f"aids-{name}"])
            self._progress.remember(f"aids.{name}", "on" if self.on[name] else "off")

    def draw(self, trump: Suit | None) -> Node:
        switches = bar(
            checkbox(_("Mark the trumps"), "aids-trumps", self.on["trumps"], "aids"),
            checkbox(
                _("Highlight the cards I may play"), "aids-playable", self.on["playable"], "aids"
            ),
        )
        return fold(_("Crib: card order and values"), "crib", avinas_cheat_sheet(trump), switches)


def trumps_under(trump: Suit | None) -> frozenset[Card]:
    """While the suit is not known, those that are trumps whatever it is."""
    return frozenset.intersection(
        *(avinas.ranking(suit).trump_set for suit in ([trump] if trump else Suit))
    )


@remembered
def avinas_cheat_sheet(trump: Suit | None) -> Node:
    order, known = avinas.ranking(trump or Suit.CLUBS), trumps_under(trump)
    trumps = [_card(card) if card in known else draw_rank(card.rank) for card in order.trumps]
    title = (
        _("Trumps, highest first")
        if trump
        else _("Trumps, highest first (a bare rank is of the trump suit)")
    )
    return draw_cheat_sheet(
        (title, trumps),
        (_("Other suits, highest first"), map(draw_rank, order.plain_ranks)),
        (_("Card points"), draw_values(avinas.PACK, avinas.card_points)),
    )


@remembered
def trump_cheat_sheet(trump: Suit) -> Node:
    return draw_cheat_sheet((_("Trumps, highest first"), map(_card, avinas.ranking(trump).trumps)))


def _card(card: Card) -> Node:
    classes = ["cs-index", card.suit in (Suit.HEARTS, Suit.DIAMONDS) and "cs-red"]
    rank = rank_letter(card.rank)
    name = f"{rank}, {suit_name(card.suit)}"
    return span(class_=classes, role="img", aria_label=name)[rank, br, str(card.suit)]
