"""Rules of thumb for bidding, picking trumps, knocking and stopping."""

from functools import lru_cache

from rules.avinas import Bid, ChooseTrump, Knock, Match, Stop, View, calls, ranking
from rules.avinas.coach.thumb_reasons import Reason
from rules.avinas.player import Decision
from rules.avinas.scoring import Penalty, declarers_win, pips_penalty
from rules.cards import Cards, Rank, Suit, side_of

BIDDABLE = 6.5
"""The strength from which a declarer wins about two deals in three; a loss costs double."""


@lru_cache(maxsize=16)  # A play-out asks about the same hands after each bid.
def strength(hand: Cards, suit: Suit) -> float:
    """A point a trump, more for the high ones, and half a point for each plain ace."""
    order = ranking(suit)
    places = [order.trumps.index(card) for card in hand if order.is_trump(card)]
    aces = sum(card.rank is Rank.ACE and not order.is_trump(card) for card in hand)
    return sum(1 + max(0, 6 - place) / 6 for place in places) + aces / 2


def choose_bid(hand: Cards, bids: calls.Bids, side: int, match: Match) -> Decision:
    legal = calls.legal_bids(hand, bids)
    if not legal:
        return Decision(Bid(None), Reason.PASS_OUTBID)
    if _wins_match(match, pips_penalty(side, 0, 0), side):
        return Decision(Bid(legal[-1]), Reason.BID_TO_END_MATCH)
    suit = strongest(hand, legal.start)
    if strength(hand, suit) < BIDDABLE:
        return Decision(Bid(None), Reason.PASS_WEAK_HAND)
    length = calls.trump_length(hand, suit)
    partner_leads = len(bids) > 1 and bids[-2] == calls.highest_bid(bids)
    if partner_leads and length == legal.start:
        return Decision(Bid(None), Reason.PASS_FOR_PARTNER)
    return Decision(Bid(length), Reason.BID_STRONG_HAND)


def choose_trump(view: View) -> Decision:
    suit = strongest(view.hand, calls.highest_bid(view.bids))
    return Decision(ChooseTrump(suit), Reason.STRONGEST_SUIT)


def choose_knock(view: View) -> Decision:
    assert view.trump is not None
    order = ranking(view.trump)
    places = sorted(order.trumps.index(card) for card in view.hand if order.is_trump(card))
    if any(view.knocks):
        # A trump is sure to win if there is a lower one to throw under each that outranks it.
        sure = any(place - above < len(places) - above for above, place in enumerate(places))
        return Decision(Knock(sure), Reason.KNOCK_BACK_SURE_TRICK if sure else Reason.NO_KNOCK_BACK)
    top_run = sum(place == above for above, place in enumerate(places))
    losers = [card for card in view.hand if not order.is_trump(card) and card.rank is not Rank.ACE]
    # The top trumps must be enough to draw the longest holding that is at all likely.
    if not losers and top_run >= (len(order.trumps) - len(places)) // 2:
        return Decision(Knock(True), Reason.KNOCK_ALL_WINNERS)
    return Decision(Knock(False), Reason.NO_KNOCK)


def choose_stop(view: View, match: Match) -> Decision | None:
    side = side_of(view.seat)
    taken, conceded = view.points[side], view.points[1 - side]
    now = pips_penalty(side, taken, conceded)
    if _wins_match(match, now, side):
        return Decision(Stop(view.seat), Reason.STOP_TO_END_MATCH)
    if not declarers_win(taken):
        return None
    if not _wins_match(match, now, 1 - side):
        # More play can only lift the defenders into a milder row of the table.
        return Decision(Stop(view.seat), Reason.STOP_NOTHING_TO_GAIN)
    return None


def strongest(hand: Cards, length: int) -> Suit:
    return max(calls.legal_trumps(hand, length), key=lambda suit: strength(hand, suit))


def _wins_match(match: Match, penalty: Penalty, side: int) -> bool:
    return match.ending is None and match.record(penalty).loser == 1 - side
