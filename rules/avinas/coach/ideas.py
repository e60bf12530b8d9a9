"""The idea behind a choice, claimed only where the seat could tell that it is true."""

from dataclasses import dataclass
from enum import Enum, auto
from heapq import nlargest

from rules.arguments import checked
from rules.avinas import Bid, ChooseTrump, Knock, Match, Play, Stop, calls
from rules.avinas.coach.outlook import Outlook
from rules.avinas.coach.stakes import MATCH_WORTH, Stakes
from rules.avinas.coach.weighing import Choice
from rules.avinas.knowledge import duty_at
from rules.avinas.order import card_points, is_valuable, ranking
from rules.avinas.scoring import TOTAL_POINTS, declarers_win, pips_penalty
from rules.avinas.view import View, check_legal
from rules.cards import Card, Suit, left_of, side_of


class Idea(Enum):
    """The comment on each says what is certain, and what an explanation's `number` is."""

    ONLY_CHOICE = auto()
    BEST_ON_AVERAGE = auto()  # No simple idea fits: it did best over the sampled deals.
    LOSE_ON_PURPOSE = auto()  # A loss is better for the match than a win, and this helps to lose.
    KEEP_HIGHER_TRUMP = auto()  # A rival is a higher trump, which is `kept`.

    # Leads.
    DRAW_TRUMPS = auto()  # An unbeatable trump; opponents may hold some. Trumps not in sight.
    FORCE_OUT_TRUMPS = auto()  # A trump under 10 points; opponents may hold some. As above.
    CASH_WINNER = auto()  # The opponents cannot beat this lead. Its points.
    LEAD_ACE = auto()  # The highest card left of a plain suit: only a trump beats it. Its points.
    LEAD_FACE_DOWN = auto()  # Its points.
    LEAD_FACE_UP = auto()  # It could be hidden, but face up it makes the others follow suit.
    LEAD_CHEAP = auto()  # It is the cheapest lead, and the dearer ones may lose too.

    # Replies. The number is the card's points, unless another is named.
    FEED_PARTNER = auto()  # Partner is sure to win. The points gained over the other card.
    LEAVE_TO_PARTNER = auto()  # Partner is sure to win, and this card does not overtake.
    STARVE_OPPONENTS = auto()  # They win whatever the seat plays. The points saved.
    WIN_WITH_POINTS = auto()  # An ace or ten that is sure to win. The trick's points so far.
    WIN_CHEAPLY = auto()  # The lowest of several sure winners. The trick's points so far.
    TAKE_TRICK = auto()  # Sure to win. The trick's points so far.
    KEEP_MASTER = auto()  # Holds back the highest trump left, which is `kept`.
    FIGHT_FOR_TRICK = auto()  # Beats the opponents' card, for now. The trick's points so far.
    RISK_LITTLE = auto()  # No card makes sure of the trick. The points not put at risk.

    # Calls.
    BID = auto()  # The seat's greatest trump length.
    PASS = auto()  # The seat's greatest trump length.
    LONGEST_SUIT = auto()  # Longer than the others. Its length.
    STRONGER_SUIT = auto()  # Not the longest. Its length.
    KNOCK = auto()
    NO_KNOCK = auto()
    KNOCK_BACK = auto()
    NO_KNOCK_BACK = auto()
    STOP_WHEN_WON = auto()  # The declarers have 61. The defenders' points.
    PLAY_ON = auto()  # The declarers are short of 61. Their points.

    ONLY_CARD = auto()  # The one legal lead of a seat that could stop instead.
    KEEP_TRUMP = auto()  # A plain card, where a rival is a trump, which is `kept`.
    EQUAL_CARDS = auto()  # All legal cards have the same points, and beat the same cards.
    FEED_ON_HOPE = auto()  # Partner may win the trick, and may not. The points added.
    SPARE_VALUABLE = auto()  # No ace or ten, where a rival is one and may be lost.
    STOP_TO_COME = auto()  # Whatever the card, the declarers can then stop and win the match.
    WIN_MAY_LOSE_MATCH = auto()  # In the bidding: the other side's penalty may end it so.
    WHOLE_LENGTH = auto()  # The other choice is a shorter bid. The seat's greatest trump length.
    EQUAL_SUITS = auto()  # A rival suit is as long. Its length.
    PICK_A_SUIT = auto()  # All legal cards are discards of the same points, in several suits.


@dataclass(frozen=True, slots=True)
class Explanation:
    idea: Idea
    choice: Choice
    number: int = 0
    kept: Card | None = None


@checked
def explain(view: View, match: Match, choice: Choice, instead_of: Choice = None) -> Explanation:
    """Why `choice` is good. Given a card `instead_of`, the idea sets it apart from that card."""
    for each in (choice, instead_of):
        check_legal(view, each)
    stakes = Stakes(view, match)
    if not isinstance(choice, Play):
        idea, number = _call(view, stakes, choice, instead_of)
        return Explanation(idea, choice, number)
    if len(view.legal_cards) == 1:
        return Explanation(Idea.ONLY_CARD if view.may_stop else Idea.ONLY_CHOICE, choice)
    other = instead_of if isinstance(instead_of, Play) else None
    return _Comparison(view, choice, other).explain(stakes)


def _is_undecided(view: View) -> bool:
    assert view.declarer is not None
    declarers = side_of(view.declarer)
    least, most = view.points[declarers], TOTAL_POINTS - view.points[1 - declarers]
    return declarers_win(most) and not declarers_win(least)


def _call(view: View, stakes: Stakes, choice: Choice, other: Choice) -> tuple[Idea, int]:
    lengths = {suit: calls.trump_length(view.hand, suit) for suit in Suit}
    longest = max(lengths.values())
    taken, conceded = view.points[stakes.side], view.points[1 - stakes.side]
    match choice:
        case Bid() if not calls.legal_bids(view.hand, view.bids):
            return Idea.ONLY_CHOICE, longest
        case Bid(int(length)) if isinstance(other, Bid) and other.length:
            if length == longest:
                return Idea.WHOLE_LENGTH, longest
        case Bid(int()) | Stop() if stakes.stop_wins():
            return Idea.LOSE_ON_PURPOSE, 0
        case Bid() if stakes.worth(pips_penalty(stakes.side, TOTAL_POINTS)) == -MATCH_WORTH:
            return Idea.WIN_MAY_LOSE_MATCH, 0
        case Bid(None):
            return Idea.PASS, longest
        case Bid():
            return Idea.BID, longest
        case ChooseTrump(suit):
            rivals = set(calls.legal_trumps(view.hand, calls.highest_bid(view.bids))) - {suit}
            if not rivals:
                return Idea.ONLY_CHOICE, lengths[suit]
            rivals = {other.suit} if isinstance(other, ChooseTrump) else rivals
            rival = max(lengths[each] for each in rivals)
            if rival == lengths[suit]:
                return Idea.EQUAL_SUITS, rival
            return Idea.LONGEST_SUIT if rival < lengths[suit] else Idea.STRONGER_SUIT, lengths[suit]
        case Knock(knocks) if any(view.knocks):
            return Idea.KNOCK_BACK if knocks else Idea.NO_KNOCK_BACK, 0
        case Knock(knocks):
            return Idea.KNOCK if knocks else Idea.NO_KNOCK, 0
        case Stop() if declarers_win(taken):
            return Idea.STOP_WHEN_WON, conceded
        case None if not (declarers_win(taken) or stakes.stop_wins() or stakes.prefers_losing):
            return Idea.PLAY_ON, taken
    return Idea.BEST_ON_AVERAGE, 0


class _Comparison:
    """A card against its rivals: one other play, or else every other legal card.

    An idea must hold of the card and fail of a rival. What it says of the trick itself must hold
    whichever card is played.
    """

    def __init__(self, view: View, play: Play, other: Play | None) -> None:
        assert view.trick is not None and view.trump is not None
        self._view, self._play, self._other = view, play, other
        self._order, self._outlook = ranking(view.trump), Outlook(view)
        self._leading = not view.trick.cards
        self._table = [*filter(None, view.trick.cards)]
        self._live = self._outlook.out.union(self._table)
        self._pot = card_points([*self._table, play.card])
        self._legal = [Play(card) for card in view.legal_cards]
        self._rivals = [other] if other else [p for p in self._legal if p.card != play.card]
        self._points = card_points([play.card])
        self._rival_points = [card_points([rival.card]) for rival in self._rivals]
        self._counting = not any(view.knocks)
        left = self._outlook.out.union(view.hand)
        self._master = next((card for card in self._order.trumps if card in left), None)

    def explain(self, stakes: Stakes) -> Explanation:
        play, order = self._play, self._order
        if not (self._other or self._view.may_lead_face_down) and all(
            map(self._is_equal, self._rivals)
        ):
            return Explanation(Idea.EQUAL_CARDS, play)
        if stakes.stop_wins(self._most_in_trick()):
            return Explanation(Idea.BEST_ON_AVERAGE if self._other else Idea.STOP_TO_COME, play)
        if stakes.prefers_losing and _is_undecided(self._view):
            helps = any(map(self._gives_more_away, self._rivals))
            return Explanation(Idea.LOSE_ON_PURPOSE if helps else Idea.BEST_ON_AVERAGE, play)
        if found := self._lead() if self._leading else self._reply():
            idea, number = found
            kept = self._master if idea is Idea.KEEP_MASTER else None
            return Explanation(idea, play, number, kept)
        unequal = order.sort(each.card for each in self._rivals if not self._is_equal(each))
        if unequal and order.is_trump(unequal[0]) and order.beats(unequal[0], play.card):
            idea = Idea.KEEP_HIGHER_TRUMP if order.is_trump(play.card) else Idea.KEEP_TRUMP
            return Explanation(idea, play, kept=unequal[0])
        gained = self._points - min(self._rival_points)
        if self._counting and gained > 0 and self._outlook.is_partners_chance(play):
            return Explanation(Idea.FEED_ON_HOPE, play, gained)
        dear = (each for each in self._rivals if is_valuable(each.card) > is_valuable(play.card))
        if self._counting and any(map(self._outlook.may_lose, dear)):
            return Explanation(Idea.SPARE_VALUABLE, play)
        by_suit = not self._other and self._differ_by_suit()
        return Explanation(Idea.PICK_A_SUIT if by_suit else Idea.BEST_ON_AVERAGE, play)

    def _lead(self) -> tuple[Idea, int] | None:
        play, other, order, outlook = self._play, self._other, self._order, self._outlook
        if play.face_down and not (other and other.face_down):
            return Idea.LEAD_FACE_DOWN, self._points
        sure = outlook.sure_to_win(play)
        other_may_lose = not other or outlook.may_lose(other)
        if order.is_trump(play.card) and outlook.opponents_may_hold_trumps():
            trumps_out = len(outlook.out & order.trump_set)
            other_draws = other and order.is_trump(other.card)
            if sure and (other_may_lose or not other_draws):
                return Idea.DRAW_TRUMPS, trumps_out
            if not (sure or is_valuable(play.card) or other_draws):
                return Idea.FORCE_OUT_TRUMPS, trumps_out
        if sure and other_may_lose:
            return Idea.CASH_WINNER, self._points
        if other and other.face_down and self._asks_for_its_suit(play):
            return Idea.LEAD_FACE_UP, self._points
        if self._is_ace(play) and other_may_lose and not (other and self._is_ace(other)):
            return Idea.LEAD_ACE, self._points
        if self._counting and self._is_cheapest() and all(map(outlook.may_lose, self._rivals)):
            return Idea.LEAD_CHEAP, self._points
        return None

    def _reply(self) -> tuple[Idea, int] | None:
        play, outlook, seat = self._play, self._outlook, self._view.seat
        winners, gained = outlook.winners(play), self._points - min(self._rival_points)
        if winners == {left_of(seat, 2)} == outlook.ahead():
            if self._counting and gained > 0:
                return Idea.FEED_PARTNER, gained
            if any(map(self._takes, self._rivals)):
                return Idea.LEAVE_TO_PARTNER, self._points
        if winners == {seat}:
            if self._counting and is_valuable(play.card) and gained > 0:
                return Idea.WIN_WITH_POINTS, self._pot
            if self._is_lowest_winner():
                return Idea.WIN_CHEAPLY, self._pot
        takes, sure = self._takes(play), outlook.sure_to_win(play)
        if takes and sure and any(map(outlook.may_lose, self._rivals)):
            return Idea.TAKE_TRICK, self._pot
        if any(rival.card == self._master for rival in self._rivals) and (self._other or not takes):
            return Idea.KEEP_MASTER, self._points
        saved, sparing = (
            max(self._rival_points) - self._points,
            self._counting and self._is_cheapest(),
        )
        if sparing and all(map(outlook.sure_to_lose, self._legal)):
            return Idea.STARVE_OPPONENTS, saved
        behind = all(side_of(each) != side_of(seat) for each in outlook.ahead())
        if behind and takes and not sure and not (self._other and self._takes(self._other)):
            return Idea.FIGHT_FOR_TRICK, self._pot
        if sparing and outlook.may_win(play) and all(map(outlook.may_lose, self._legal)):
            return Idea.RISK_LITTLE, saved
        return None

    def _takes(self, play: Play) -> bool:
        """Whether it beats the cards on the table."""
        return self._outlook.ahead(play.card) == {self._view.seat}

    def _is_equal(self, rival: Play) -> bool:
        """Of the same suit and points, with no card still in play between the two."""
        card, order = self._play.card, self._order
        between = (order.beats(each, card) != order.beats(each, rival.card) for each in self._live)
        alike = rival.card in order.fellows(card) and card_points([rival.card]) == self._points
        return alike and not any(between)

    def _differ_by_suit(self) -> bool:
        cards, alike = self._view.legal_cards, {*self._rival_points} == {self._points}
        beaten = all(self._view.seat not in self._outlook.ahead(card) for card in cards)
        return alike and beaten and len({*map(self._order.fellows, cards)}) > 1

    def _most_in_trick(self) -> int:
        unseen = nlargest(3 - len(self._table), (card_points([c]) for c in self._outlook.out))
        return card_points(self._table) + max(self._points, *self._rival_points) + sum(unseen)

    def _gives_more_away(self, rival: Play) -> bool:
        """Than `rival`: the trick itself, or points in a trick whose side is settled."""
        play, outlook = self._play, self._outlook
        gained = self._points - card_points([rival.card])
        if outlook.sure_to_win(rival):
            return outlook.may_lose(play) or (outlook.sure_to_win(play) and gained < 0)
        return outlook.sure_to_lose(play) and (gained > 0 or outlook.may_win(rival))

    def _is_cheapest(self) -> bool:
        fewest = min(card_points([card]) for card in self._view.legal_cards)
        return fewest == self._points < max(self._rival_points)

    def _is_lowest_winner(self) -> bool:
        card, beats = self._play.card, self._order.beats
        lower = (each for each in self._legal if beats(card, each.card))
        has_higher = any(beats(rival.card, card) for rival in self._rivals)
        return has_higher and all(map(self._outlook.may_lose, lower))

    def _asks_for_its_suit(self, lead: Play) -> bool:
        return lead.card in duty_at(
            self._view, len(self._view.tricks) + 1, lead.card, lead.face_down
        )

    def _is_ace(self, lead: Play) -> bool:
        """A valuable plain card that only a trump can beat, and that the others must follow."""
        card, order = lead.card, self._order
        left = order.fellows(card) & self._outlook.out.union(self._view.hand)
        highest = not any(order.beats(each, card) for each in left)
        plain = not order.is_trump(card)
        return highest and plain and is_valuable(card) and self._asks_for_its_suit(lead)
