"""The idea behind a choice, claimed only where the seat could tell that it is true."""

from dataclasses import dataclass
from enum import Enum, auto

from rules.avinas import calls
from rules.avinas.actions import Bid, ChooseTrump, Knock, Play, Stop
from rules.avinas.coach.knowledge import Knowledge, duty_at
from rules.avinas.coach.stakes import MATCH_WORTH, Stakes
from rules.avinas.coach.weighing import Choice
from rules.avinas.match import Match
from rules.avinas.order import card_points, is_valuable, ranking
from rules.avinas.scoring import declarers_win, pips_penalty
from rules.avinas.view import View
from rules.cards import Card, Suit, left_of, side_of


class Idea(Enum):
    """The comment on each says what is certain, and what an explanation's `number` is."""

    ONLY_CHOICE = auto()
    BEST_ON_AVERAGE = auto()  # No simple idea fits: it did best over the sampled deals.
    LOSE_ON_PURPOSE = auto()  # Losing this deal is better for the match than winning it.
    KEEP_HIGHER_TRUMP = auto()  # The other card is a higher trump, which is `kept`.

    # Leads.
    DRAW_TRUMPS = auto()  # An unbeatable trump; opponents may hold some. Trumps not in sight.
    FORCE_OUT_TRUMPS = auto()  # A trump under 10 points; opponents may hold some. As above.
    CASH_WINNER = auto()  # The opponents cannot beat this lead. Its points.
    LEAD_ACE = auto()  # The highest card left of a plain suit: only a trump beats it. Its points.
    LEAD_FACE_DOWN = auto()  # Its points.
    LEAD_FACE_UP = auto()  # It could be hidden, but face up it makes the others follow suit.
    LEAD_CHEAP = auto()  # No legal lead is worth fewer points, and some are worth more.

    # Replies. The number is the card's points, unless another is named.
    FEED_PARTNER = auto()  # Partner is sure to win. The points gained over the other card.
    LEAVE_TO_PARTNER = auto()  # Partner is sure to win, and this card does not overtake.
    STARVE_OPPONENTS = auto()  # The opponents are sure to win. The points saved.
    WIN_WITH_POINTS = auto()  # An ace or ten that is sure to win. The trick's points so far.
    WIN_CHEAPLY = auto()  # The lowest of several sure winners. The trick's points so far.
    TAKE_TRICK = auto()  # Sure to win. The trick's points so far.
    KEEP_MASTER = auto()  # Holds back the highest trump left, which is `kept`.
    FIGHT_FOR_TRICK = auto()  # Beats the opponents' card, for now. The trick's points so far.
    RISK_LITTLE = auto()  # The trick is in doubt. The points not put at risk.

    # Calls.
    BID = auto()  # The seat's greatest trump length.
    PASS = auto()  # The seat's greatest trump length.
    LONGEST_SUIT = auto()  # Its length.
    STRONGER_SUIT = auto()  # Not the longest. Its length.
    KNOCK = auto()
    NO_KNOCK = auto()
    KNOCK_BACK = auto()
    NO_KNOCK_BACK = auto()
    STOP_WHEN_WON = auto()  # The declarers have 61. The defenders' points.
    PLAY_ON = auto()  # The declarers are short of 61. Their points.


@dataclass(frozen=True, slots=True)
class Explanation:
    idea: Idea
    choice: Choice
    number: int = 0
    kept: Card | None = None


def explain(view: View, match: Match, choice: Choice, instead_of: Choice = None) -> Explanation:
    """Why `choice` is good. Given a card `instead_of`, the idea sets it apart from that card."""
    stakes = Stakes(view, match)
    if isinstance(choice, Play):
        if len(view.legal_cards) == 1:
            return Explanation(Idea.ONLY_CHOICE, choice)
        if stakes.prefers_losing:
            return Explanation(Idea.LOSE_ON_PURPOSE, choice)
        table = _Table(view, choice, instead_of if isinstance(instead_of, Play) else None)
        idea, number = table.reply() if table.cards else table.lead()
        if idea is Idea.BEST_ON_AVERAGE and (kept := table.higher_trump()):
            return Explanation(Idea.KEEP_HIGHER_TRUMP, choice, kept=kept)
        return Explanation(idea, choice, number, table.master if idea is Idea.KEEP_MASTER else None)
    idea, number = _call(view, stakes, choice)
    return Explanation(idea, choice, number)


def _call(view: View, stakes: Stakes, choice: Choice) -> tuple[Idea, int]:
    longest = max(calls.trump_length(view.hand, suit) for suit in Suit)
    taken, conceded = view.points[stakes.side], view.points[1 - stakes.side]
    stop_wins_match = (
        stakes.may_be_stopped
        and not declarers_win(taken)
        and stakes.worth(pips_penalty(stakes.side, taken, conceded)) == MATCH_WORTH
    )
    match choice:
        case Bid(None):
            return Idea.PASS if calls.legal_bids(
                view.hand, view.bids
            ) else Idea.ONLY_CHOICE, longest
        case Bid() | Stop() if stop_wins_match:
            return Idea.LOSE_ON_PURPOSE, 0
        case Bid():
            return Idea.BID, longest
        case ChooseTrump(suit):
            length = calls.trump_length(view.hand, suit)
            return Idea.LONGEST_SUIT if length == longest else Idea.STRONGER_SUIT, length
        case Knock(knocks) if any(view.knocks):
            return Idea.KNOCK_BACK if knocks else Idea.NO_KNOCK_BACK, 0
        case Knock(knocks):
            return Idea.KNOCK if knocks else Idea.NO_KNOCK, 0
        case Stop() if declarers_win(taken):
            return Idea.STOP_WHEN_WON, conceded
        case None if not declarers_win(taken):
            return Idea.PLAY_ON, taken
    return Idea.BEST_ON_AVERAGE, 0


class _Table:
    """The trick in progress as one seat sees it. "Sure" means in every deal that it allows."""

    def __init__(self, view: View, play: Play, other: Play | None) -> None:
        assert view.trick is not None and view.trump is not None
        self._view, self._trick, self._play, self._other = view, view.trick, play, other
        self._known, self._order = Knowledge(view), ranking(view.trump)
        self.cards = view.trick.cards
        # The cards that this one is to be told from.
        self._rivals = [other.card] if other else [c for c in view.legal_cards if c != play.card]
        self._out = set[Card]().union(
            *(self._known.possible(left_of(view.seat, n)) for n in (1, 2, 3))
        )
        trumps = [card for card in self._order.trumps if card in self._out or card in view.hand]
        self.master = trumps[0] if trumps else None
        self._points = card_points([play.card])
        self._rival_points = [card_points([card]) for card in self._rivals]

    def lead(self) -> tuple[Idea, int]:
        play, other, order, seat = self._play, self._other, self._order, self._view.seat
        if play.face_down and not (other and other.face_down):
            return Idea.LEAD_FACE_DOWN, self._points
        sure = self._sure_side(play) == side_of(seat)
        opposing = self._known.possible(left_of(seat)) | self._known.possible(left_of(seat, 3))
        if order.is_trump(play.card) and opposing & order.trump_set:
            trumps_out = len(self._out & order.trump_set)
            if sure and not (other and order.is_trump(other.card) and self._wins(other)):
                return Idea.DRAW_TRUMPS, trumps_out
            if not (sure or is_valuable(play.card) or (other and order.is_trump(other.card))):
                return Idea.FORCE_OUT_TRUMPS, trumps_out
        if sure and not (other and self._wins(other)):
            return Idea.CASH_WINNER, self._points
        if other and other.face_down and not play.face_down and not self._view.ruleset.free_leads:
            return Idea.LEAD_FACE_UP, self._points
        higher = [c for c in self._out & order.fellows(play.card) if order.beats(c, play.card)]
        if not (higher or play.face_down or order.is_trump(play.card)) and is_valuable(play.card):
            return Idea.LEAD_ACE, self._points
        if self._is_cheapest():
            return Idea.LEAD_CHEAP, self._points
        return Idea.BEST_ON_AVERAGE, 0

    def reply(self) -> tuple[Idea, int]:
        play, other, seat = self._play, self._other, self._view.seat
        card, side = play.card, self._sure_side(play)
        pot = card_points([*filter(None, self.cards), card])
        takes = self._winning(card) == {seat}
        counting = not any(self._view.knocks)
        if side == side_of(seat) and seat not in self._winning(card):
            if counting and self._points > min(self._rival_points):
                return Idea.FEED_PARTNER, self._points - min(self._rival_points)
            if any(seat in self._winning(rival) for rival in self._rivals):
                return Idea.LEAVE_TO_PARTNER, self._points
        if side == side_of(seat) and takes:
            if counting and is_valuable(card) and self._points > min(self._rival_points):
                return Idea.WIN_WITH_POINTS, pot
            winners = self._order.sort(c for c in self._view.legal_cards if self._takes_surely(c))
            if card == winners[-1] and set(winners) & set(self._rivals):
                return Idea.WIN_CHEAPLY, pot
            if not (other and self._wins(other)):
                return Idea.TAKE_TRICK, pot
        saved = max(self._rival_points) - self._points
        if self.master in self._rivals and (other or not takes):
            return Idea.KEEP_MASTER, self._points
        if counting and side == 1 - side_of(seat) and self._is_cheapest():
            return Idea.STARVE_OPPONENTS, saved
        against = {side_of(leader) for leader in self._winning(None)} == {1 - side_of(seat)}
        if side is None and takes and against and not (other and seat in self._winning(other.card)):
            return Idea.FIGHT_FOR_TRICK, pot
        if counting and side is None and self._is_cheapest():
            return Idea.RISK_LITTLE, saved
        return Idea.BEST_ON_AVERAGE, 0

    def higher_trump(self) -> Card | None:
        """The other card, if both are trumps and it is the higher."""
        card, other = self._play.card, self._other
        spent = other and self._order.is_trump(card) and self._order.beats(other.card, card)
        return other.card if other and spent else None

    def _is_cheapest(self) -> bool:
        fewest = min(card_points([card]) for card in self._view.legal_cards)
        return fewest == self._points < max(self._rival_points, default=0)

    def _wins(self, play: Play) -> bool:
        return self._sure_side(play) == side_of(self._view.seat)

    def _takes_surely(self, card: Card) -> bool:
        return self._winning(card) == {self._view.seat} and self._wins(Play(card))

    def _tricks(self, card: Card | None) -> list[list[Card]]:
        """The cards on the table after `card`, once for each card that a hidden lead may be."""
        seen = list(filter(None, (*self.cards, card)))
        if None in self.cards:
            return [[lead, *seen] for lead in self._known.possible(self._trick.leader)]
        return [seen]

    def _winning(self, card: Card | None) -> set[int]:
        """Who may be winning the trick once `card` is added to it."""
        return {left_of(self._trick.leader, self._order.winner(t)) for t in self._tricks(card)}

    def _sure_side(self, play: Play) -> int | None:
        """The side that must win the trick after `play`, whatever the later players do."""
        known, order, leader = self._known, self._order, self._trick.leader
        face_down = self._trick.face_down or play.face_down
        sides = set()
        for cards in self._tricks(play.card):
            duty = duty_at(self._view, len(self._view.tricks) + 1, cards[0], face_down)
            best = order.winner(cards)
            sides.add(side_of(left_of(leader, best)))
            for later in (left_of(leader, step) for step in range(len(cards), 4)):
                options = known.possible(later)
                if known.held[later] & duty:
                    options &= duty
                if any(order.beats(option, cards[best]) for option in options):
                    sides.add(side_of(later))
        return sides.pop() if len(sides) == 1 else None
