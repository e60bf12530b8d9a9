"""Why a card is a trump, and why one card beats another."""

from cardwidgets.language import _
from rules import Card, Rank, Suit, avinas


def why_trump(card: Card, trump: Suit) -> str:
    if card.rank is Rank.QUEEN:
        return _("Every queen is a trump, whatever its printed suit.")
    if card.rank is Rank.JACK:
        return _("Every jack is a trump, whatever its printed suit.")
    return _("{suit:Cap} are trumps.", suit=trump)


def why_plain(card: Card, trump: Suit) -> str:
    return _(
        "{card} is not a trump: it is not a queen or a jack, and trumps are {suit}.",
        card=card,
        suit=trump,
    )


def why_beats(high: Card, low: Card, trump: Suit) -> str:
    """`high` is a trump, or of the same plain suit as `low`."""
    ranking, pair = avinas.ranking(trump), {"high": high, "low": low}
    if not ranking.is_trump(high):
        if high.rank is Rank.TEN:
            return _("{high} beats {low}: the ten comes right after the ace.", **pair)
        return _("{high} beats {low}: a plain suit runs A 10 K 9 8 7.", **pair)
    if not ranking.is_trump(low):
        text = _("{high} is a trump and {low} is not, so {high} is higher.", **pair)
        return f"{text} {why_trump(high, trump)}"
    if high == ranking.trumps[0]:
        return _("{high} beats {low}: it is the highest trump of all.", **pair)
    if high == ranking.trumps[1]:
        return _("{high} beats {low}: the trump seven is second only to Q♣.", **pair)
    if high.rank is low.rank:
        return _("{high} beats {low}: queens and jacks each rank ♣ ♠ ♥ ♦.", **pair)
    if high.rank is Rank.QUEEN:
        return _("{high} beats {low}: the queens stand above the jacks and the trump ace.", **pair)
    if high.rank is Rank.JACK:
        return _("{high} beats {low}: even the jacks stand above the trump ace.", **pair)
    return _("{high} beats {low}: below the jacks, trumps run A 10 K 9 8.", **pair)
