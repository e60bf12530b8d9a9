"""One deal of Avinas, from the shuffled pack to the penalty."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rules.arguments import check_card, check_flag, checked, wrong_type
from rules.avinas import calls, dealing
from rules.avinas.actions import Action, Bid, ChooseTrump, Knock, Play, Stop
from rules.avinas.dealing import HAND_SIZE, Held
from rules.avinas.order import CARD_POINTS, PACK, ranking
from rules.avinas.phase import Phase
from rules.avinas.play import Trick, Turn, duty_of
from rules.avinas.ruleset import BASIC, Ruleset
from rules.avinas.scoring import Penalty, pips_penalty, rams_penalty, sevens_game_won
from rules.avinas.view import SeenTrick, View
from rules.cards import Card, Cards, Hand, Suit, left_of, side_of
from rules.checks import check_cards, check_count, check_players, check_seat
from rules.display import html_of
from rules.errors import IllegalAction, Refusal

_PACK = frozenset(PACK)
_new = tuple.__new__
"""Builds a named tuple from all its fields, in half the time that its constructor takes."""


@checked
@dataclass(frozen=True)
class Deal:
    """An immutable position: every action returns a new deal, or raises `IllegalAction`."""

    ruleset: Ruleset
    dealer: int
    pack: Cards = field(repr=False)
    hands: tuple[Cards, ...]
    phase: Phase
    turn: int | None = None
    declarer: int | None = None
    trump: Suit | None = None
    bids: tuple[int | None, ...] = ()
    knocks: tuple[bool, ...] = ()
    tricks: tuple[Trick, ...] = ()
    trick: Trick | None = None
    """The trick in progress, while the phase is PLAYING."""
    points: tuple[int, int] = (0, 0)
    stopped: bool = False
    _legal: Cards = field(init=False, repr=False, compare=False)
    """Worked out once, since nearly every position is asked for it and then played in."""

    _repr_html_ = html_of

    def __post_init__(self) -> None:
        check_players(self.hands, "avinas.pack")
        for seat in (self.dealer, self.turn or 0, self.declarer or 0):
            check_seat(seat, "avinas.pack")
        object.__setattr__(self, "_legal", self._find_legal())

    @classmethod
    def from_pack(cls, pack: Iterable[Card], dealer: int = 3, ruleset: Ruleset = BASIC) -> "Deal":
        """Deal the 32 cards of `pack`, top first."""
        pack = tuple(pack)
        check_cards(pack, _PACK, "avinas.pack")
        check_count(pack, len(PACK), "avinas.pack")
        check_seat(dealer, "avinas.deal")
        Ruleset.check(ruleset)
        # The constructor would check every card again.
        deal = object.__new__(cls)._with(
            ruleset=ruleset, dealer=dealer, pack=pack, hands=dealing.deal_hands(pack, dealer)
        )
        seven = dealing.trump_seven(deal.counting_cards)
        if seven is None:
            phase = dealing.phase_without_seven(ruleset)
            return deal._with(phase=phase, turn=left_of(dealer) if ruleset.rams else None)
        seat, trump = seven.seat, seven.card.suit
        deal = deal._with(phase=Phase.KNOCKING, turn=seat, declarer=seat, trump=trump)
        return deal if ruleset.rams else deal._begin_play()

    @classmethod
    def from_hands(
        cls,
        hands: Sequence[Iterable[Card]],
        dealer: int = 3,
        ruleset: Ruleset = BASIC,
        *,
        trump: Suit | None = None,
    ) -> "Deal":
        """Deal each seat its eight cards, in the order given, which decides the sevens shown.

        With `trump`, they are put in such an order that only the seven of that suit is shown.
        """
        check_players(hands, "avinas.pack")
        check_seat(dealer, "avinas.deal")
        held = [tuple(hand) for hand in hands]
        for hand in held:
            check_cards(hand, _PACK, "avinas.pack")
            check_count(hand, HAND_SIZE, "avinas.deal")
        return cls.from_pack(dealing.pack_of(held, dealer, trump), dealer, ruleset)

    @property
    def counting_cards(self) -> tuple[Held, ...]:
        """The cards that could set trumps, in the order dealt."""
        return dealing.counting_cards(self.pack, self.dealer, self.ruleset)

    @property
    def sevens(self) -> int:
        """How many sevens were shown."""
        return len(dealing.sevens_among(self.counting_cards))

    def legal_actions(self) -> tuple[Action, ...]:
        """Those of the seat to act, then `Stop()` if the declarers may stop, whoever is to lead."""
        if self.turn is None:
            return ()
        turn = (each for each in self.view(self.turn).legal_actions if not isinstance(each, Stop))
        return (*turn, Stop()) if self.may_stop() else tuple(turn)

    def act(self, action: Action | Card) -> "Deal":
        """The deal after `action`. A bare card is played face up."""
        match action:
            case Play():
                return self.play(action.card, action.face_down, action.signal)
            case Card():
                return self.play(action)
            case Bid():
                return self.bid(action.length)
            case ChooseTrump():
                return self.choose_trump(action.suit)
            case Knock():
                return self.knock(action.knocks)
            case Stop():
                return self.stop(action.seat)
        raise wrong_type(action, "a Card or one of deal.legal_actions()")

    def legal_bids(self) -> range:
        if self.phase is not Phase.BIDDING:
            return range(0)
        return calls.legal_bids(self._hand(), self.bids)

    def bid(self, length: int | None) -> "Deal":
        """Bid a number of trumps, or pass with None."""
        seat = self._expect(Phase.BIDDING, "avinas.bidding")
        if length is not None:
            calls.check_bid(self._hand(), self.bids, length)
        bids = (*self.bids, length)
        if seat != self.dealer:
            return self._with(bids=bids, turn=left_of(seat))
        declarer = calls.highest_bidder(bids, self.dealer)
        phase = Phase.THROWN_IN if declarer is None else Phase.CHOOSING_TRUMP
        return self._with(bids=bids, phase=phase, declarer=declarer, turn=declarer)

    def legal_trumps(self) -> tuple[Suit, ...]:
        if self.phase is not Phase.CHOOSING_TRUMP:
            return ()
        return calls.legal_trumps(self._hand(), calls.highest_bid(self.bids))

    def choose_trump(self, suit: Suit) -> "Deal":
        self._expect(Phase.CHOOSING_TRUMP, "avinas.hidden-trump")
        calls.check_trump(self._hand(), calls.highest_bid(self.bids), suit)
        return self._with(trump=suit)._begin_play()

    def knock(self, knocks: bool) -> "Deal":
        """Knock, or knock back, or decline to."""
        check_flag(knocks)
        self._expect(Phase.KNOCKING, "avinas.knock")
        assert self.declarer is not None
        answers = (*self.knocks, bool(knocks))
        turn = calls.next_to_knock(self.declarer, answers)
        deal = self._with(knocks=answers, turn=turn)
        return deal._begin_play() if turn is None else deal

    def legal_cards(self) -> Cards:
        return self._legal

    def may_lead_face_down(self) -> bool:
        return self.trick is not None and self._turn().may_lead_face_down()

    def play(self, card: Card, face_down: bool = False, signal: bool | None = None) -> "Deal":
        """Play a card. With a face-down lead, `signal` claims that it is valuable, or is not."""
        if card not in self._legal or face_down is not False or signal is not None:
            self._check_play(card, face_down, signal)
        trick, seat = self.trick, self.turn
        assert trick is not None and seat is not None and self.trump is not None
        hand, hands = self.hands[seat], list(self.hands)
        at = hand.index(card)
        if hand[at] is not card:
            check_card(card)  # A plain tuple can equal a card.
        hands[seat] = Hand(hand[:at] + hand[at + 1 :])
        leader, played, led_face_down, led_signal, _winner = trick
        cards = (*played, card)
        if played:
            face_down, signal = led_face_down, led_signal
        if len(cards) < 4:
            trick = _new(Trick, (leader, cards, face_down, signal, None))
            return self._with(hands=tuple(hands), trick=trick, turn=(seat + 1) % 4)
        winner = left_of(leader, ranking(self.trump).winner(cards))
        return self._gather(
            _new(Trick, (leader, Hand(cards), face_down, signal, winner)), tuple(hands)
        )

    def may_stop(self, seat: int | None = None) -> bool:
        return self._bar_to_stopping(seat) is None

    def stop(self, seat: int | None = None) -> "Deal":
        """Stop a no-sevens game. If the `seat` that stops is given, it is checked too."""
        if reason := self._bar_to_stopping(seat):
            raise IllegalAction(reason, "avinas.stop")
        return self._with(phase=Phase.OVER, turn=None, trick=None, stopped=True)

    @property
    def penalty(self) -> Penalty | None:
        if self.phase is not Phase.OVER:
            return None
        assert self.declarer is not None
        side = side_of(self.declarer)
        if not self.knocks:
            return pips_penalty(side, self.points[side], self.points[1 - side])
        knocks = sum(self.knocks)
        every_trick = all(map(self._declarers_took, self.tricks))
        won = sevens_game_won(self.points[side], every_trick, knocks)
        return rams_penalty(side, won, self.sevens, knocks)

    def view(self, seat: int) -> View:
        """Only what `seat` may know."""
        check_seat(seat, "avinas.pack")
        shown, unshown, sevens = self._counted
        has_led = bool(self.tricks or (self.trick and self.trick.cards))
        knows_trump = not self.bids or has_led or seat == self.declarer
        return View(
            seat=seat,
            ruleset=self.ruleset,
            dealer=self.dealer,
            phase=self.phase,
            turn=self.turn,
            hand=self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            shown=shown,
            peeked=unshown if seat == self.dealer else (),
            sevens=sevens,
            bids=self.bids,
            knocks=self.knocks,
            declarer=self.declarer,
            trump=self.trump if knows_trump else None,
            tricks=self.tricks,
            trick=self._trick_seen_by(seat),
            points=self.points,
            stopped=self.stopped,
            penalty=self.penalty,
            legal_cards=self.legal_cards() if seat == self.turn else (),
            may_lead_face_down=seat == self.turn and self.may_lead_face_down(),
            may_stop=self.may_stop(seat),
        )

    @cached_property
    def _counted(self) -> tuple[tuple[Held, ...], tuple[Held, ...], int]:
        """The counting cards shown and not shown, and the sevens. Later positions inherit it."""
        counting = self.counting_cards
        shown = tuple(
            each for each in counting if dealing.is_shown(each, self.dealer, self.ruleset)
        )
        return shown, tuple(each for each in counting if each not in shown), self.sevens

    def _hand(self) -> Cards:
        assert self.turn is not None
        return self.hands[self.turn]

    def _with(self, **changes: object) -> "Deal":
        """Like `dataclasses.replace`, which took a third of the time of a card play."""
        deal = object.__new__(Deal)
        state = self.__dict__ | changes
        object.__setattr__(deal, "__dict__", state)
        state["_legal"] = deal._find_legal() if deal.trick else ()
        return deal

    def _find_legal(self) -> Cards:
        trick, trump, seat = self.trick, self.trump, self.turn
        if trick is None or trump is None or seat is None:
            return ()
        hand, number = self.hands[seat], len(self.tricks) + 1
        _rule, owed = duty_of(self.ruleset, ranking(trump), number, trick.cards, trick.face_down)
        return hand if owed.isdisjoint(hand) else Hand(filter(owed.__contains__, hand))

    def _turn(self) -> Turn:
        assert self.trick is not None and self.trump is not None and self.turn is not None
        number, trick, hand = len(self.tricks) + 1, self.trick, self.hands[self.turn]
        return Turn(self.ruleset, ranking(self.trump), number, hand, trick.cards, trick.face_down)

    def _expect(self, phase: Phase, rule: str) -> int:
        """The seat to act, if the deal is in `phase`."""
        if self.phase is not phase or self.turn is None:
            raise IllegalAction(Refusal.WRONG_PHASE, rule)
        return self.turn

    def _check_play(self, card: Card, face_down: bool, signal: bool | None) -> None:
        check_card(card)
        check_flag(face_down)
        if self.trick is None:
            raise IllegalAction(Refusal.WRONG_PHASE, self._rule_barring_play(), (card,))
        self._turn().check(card, face_down, signal)

    def _rule_barring_play(self) -> str:
        if self.phase is Phase.BIDDING or (self.phase is Phase.THROWN_IN and self.bids):
            return "avinas.bidding"
        if self.stopped:
            return "avinas.stop"
        rules = {Phase.THROWN_IN: "avinas.no-seven", Phase.CHOOSING_TRUMP: "avinas.hidden-trump"}
        ended = "avinas.penalty" if len(self.tricks) == HAND_SIZE else "avinas.knock"
        return rules.get(self.phase, ended)

    def _bar_to_stopping(self, seat: int | None) -> Refusal | None:
        if seat is not None:
            check_seat(seat, "avinas.stop")
        if not self.ruleset.rams or (self.trump and not self.bids):
            return Refusal.NO_STOPPING
        if self.trick is None or self.declarer is None:
            return Refusal.WRONG_PHASE
        if seat is not None and side_of(seat) != side_of(self.declarer):
            return Refusal.DEFENDER_STOPS
        return Refusal.STOP_MID_TRICK if self.trick.cards else None

    def _begin_play(self) -> "Deal":
        assert self.declarer is not None
        return self._with(phase=Phase.PLAYING, turn=self.declarer, trick=Trick(self.declarer))

    def _declarers_took(self, trick: Trick) -> bool:
        assert trick.winner is not None and self.declarer is not None
        return side_of(trick.winner) == side_of(self.declarer)

    def _gather(self, trick: Trick, hands: tuple[Cards, ...]) -> "Deal":
        assert trick.winner is not None
        points = list(self.points)
        points[side_of(trick.winner)] += sum(map(CARD_POINTS.__getitem__, trick.cards))
        tricks = (*self.tricks, trick)
        over = len(tricks) == HAND_SIZE or (any(self.knocks) and not self._declarers_took(trick))
        return self._with(
            hands=hands,
            tricks=tricks,
            points=(points[0], points[1]),
            phase=Phase.OVER if over else Phase.PLAYING,
            turn=None if over else trick.winner,
            trick=None if over else _new(Trick, (trick.winner, (), False, None, None)),
        )

    def _trick_seen_by(self, seat: int) -> SeenTrick | None:
        if self.trick is None:
            return None
        leader, cards, face_down, signal, _winner = self.trick
        hidden = face_down and seat != leader
        return SeenTrick(leader, (None, *cards[1:]) if hidden else cards, face_down, signal)
