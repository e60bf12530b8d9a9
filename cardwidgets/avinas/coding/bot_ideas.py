"""Bots to write, each with one idea more than the last."""

from collections.abc import Callable
from functools import cache, partial
from random import Random

from cardwidgets.avinas.coding import challenges
from cardwidgets.avinas.wording.bot_faults import tell_advice
from cardwidgets.coding.challenge import CARD, Case
from cardwidgets.language import _
from rules import Card, avinas
from rules.avinas import View
from rules.avinas.actions import positions
from rules.avinas.coach import RandomPlayer, faults
from rules.avinas.coach.arena import play_deal, random_deals
from rules.avinas.order import CARD_POINTS


class _BotChallenge(challenges.AvinasChallenge):
    def advice_on_error(self, case: Case, function: object, error: Exception) -> str:
        return tell_advice(faults.raised(function, error, *case))

    def advice_on_answer(self, case: Case, value: object) -> str:
        (view,) = case
        return "" if value in view.legal_cards else tell_advice(faults.returned(None, value, view))


@cache
def _views() -> list[Case]:
    rng, views = Random(1), []
    for deal in random_deals(avinas.BASIC, 20, Random(2)):
        ended = play_deal(deal, [RandomPlayer()] * 4, rng)
        views += [each.view(each.turn) for each in positions(ended) if each.turn is not None]
    return [(view,) for view in sorted(views, key=lambda view: len(view.hand))]


def _trick(view: View) -> tuple[Card | None, ...]:
    return view.trick.cards if view.trick else ()


def _open_cards(view: View) -> list[Card]:
    """None at all after a face-down lead, since nobody can tell what is winning."""
    return [] if None in _trick(view) else [card for card in _trick(view) if card]


def _by_points(view: View, pick: Callable[[list[int]], int]) -> list[Card]:
    points = pick([CARD_POINTS[card] for card in view.legal_cards])
    return [card for card in view.legal_cards if CARD_POINTS[card] == points]


def _taking(view: View) -> list[Card]:
    assert view.trump
    trick, order = _open_cards(view), avinas.ranking(view.trump)
    winners = [card for card in view.legal_cards if order.winner([*trick, card]) == len(trick)]
    return winners if trick and winners else _by_points(view, min)


def _feeding(view: View) -> list[Card]:
    assert view.trump
    trick = _open_cards(view)
    feeds = trick and avinas.ranking(view.trump).winner(trick) == len(trick) - 2
    return _by_points(view, max) if feeds else _taking(view)


_bot = partial(
    _BotChallenge,
    returns=CARD,
    positions=lambda rng: _views(),
    scene=lambda view: challenges.a_turn(view.hand, _trick(view), view.trump),
)
CHALLENGES = (
    _bot(
        id="bot-legal",
        signature="first(view)",
        answers=lambda beliefs, view: view.legal_cards,
        hints=lambda: (
            _("The view has already worked out which cards are legal."),
            _("The first of them is `view.legal_cards[0]`."),
        ),
        body="""
    return view.legal_cards[0]""",
    ),
    _bot(
        id="bot-thrifty",
        signature="thrifty(view)",
        answers=lambda beliefs, view: _by_points(view, min),
        hints=lambda: (
            _("Of the legal cards, find one with the fewest card points."),
            _("`min(cards, key=points)` is the cheapest of some cards."),
        ),
        body="""
    return min(view.legal_cards, key=points)""",
    ),
    _bot(
        id="bot-taker",
        signature="taker(view)",
        answers=lambda beliefs, view: _taking(view),
        hints=lambda: (
            _("List the legal cards that beat the best one. With none, play as before."),
            _("If `best_card(view)` is `None`, there is nothing to beat: return `thrifty(view)`."),
        ),
        body="""
    best = best_card(view)
    if best is not None:
        order = avinas.ranking(view.trump)
        winners = [card for card in view.legal_cards if order.beats(card, best)]
        if winners:
            return order.sort(winners)[-1]
    return thrifty(view)""",
    ),
    _bot(
        id="bot-feeder",
        signature="feeder(view)",
        answers=lambda beliefs, view: _feeding(view),
        hints=lambda: (
            _("Your partner played two cards before you, if the trick has that many."),
            _("Compare `view.trick.cards[-2]` with `best_card(view)`, which may be `None`."),
        ),
        body="""
    best, trick = best_card(view), view.trick.cards
    if best is not None and len(trick) >= 2 and trick[-2] == best:
        return max(view.legal_cards, key=points)
    return taker(view)""",
    ),
    _bot(
        id="bot-own",
        signature="my_bot(view)",
        answers=lambda beliefs, view: view.legal_cards,
        hints=lambda: (
            _("Any bot passes that always returns a legal card. Start from your best one so far."),
            _("Mind two cases: the trick is empty, and its first card is `None`."),
        ),
        body="""
    order = avinas.ranking(view.trump)
    return order.sort(view.legal_cards)[0]""",
    ),
)
ALL = (*challenges.CHALLENGES, *CHALLENGES)
