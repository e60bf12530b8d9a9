"""A first deal of Avinas, for someone who knows no card game. The learner sits South."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from random import Random

from cardwidgets.avinas.table.move_text import read_move, write_move
from cardwidgets.avinas.wording.events import tell_deal
from cardwidgets.language import _, card_labels, ngettext, seat_name, side_name
from cardwidgets.play.first_game import FirstGameScript
from cardwidgets.wording import sentences
from rules import Card, Suit, avinas, parse_cards
from rules.avinas import Deal, Play
from rules.avinas.coach import RuleOfThumb
from rules.avinas.game import LiveGame
from rules.avinas.match import LOSING_PIPS
from rules.avinas.order import Ranking
from rules.avinas.record import numbered_deal
from rules.avinas.scoring import TOTAL_POINTS, WINNING_POINTS
from rules.cards import side_of
from rules.steps import finish

SOUTH = 0
PACK = parse_cards(
    "Q♣ Q♠ A♠ 9♠ J♦ 7♠ 9♦ K♠ 8♠ K♥ 10♣ J♠ 7♣ 8♥ A♣ A♥ "
    "10♦ 8♦ K♣ 7♥ 9♥ 10♥ J♣ 9♣ Q♦ 10♠ J♥ 8♣ Q♥ 7♦ A♦ K♦"
)
"""South declares with just the top three trumps, so any legal card takes the first three tricks.
Later South must follow suit, and the deal can be won or lost."""
_IDEAS = ("trick", "points", "trump lead", "order", "seven", "suit follow", "plain")


@dataclass(kw_only=True)
class AvinasScript(FirstGameScript):
    """A numbered deal that shows no seven gives way to the next."""

    moves: list[str] = field(default_factory=list)
    gathered: int = 0
    """How many tricks have been cleared from the table."""

    def __post_init__(self) -> None:
        deals = (numbered_deal(number, avinas.BASIC) for number in count(self.number))
        deal = next(each for each in deals if each.trump) if self.number else Deal.from_pack(PACK)
        for move in self.moves:
            deal = deal.act(read_move(move))
        self.live = LiveGame(deal, [None, *[RuleOfThumb()] * 3])

    @property
    def deal(self) -> Deal:
        return self.live.deal

    @property
    def ranking(self) -> Ranking:
        assert self.deal.trump
        return avinas.ranking(self.deal.trump)

    @property
    def gathering(self) -> bool:
        return self.gathered < len(self.deal.tricks)

    @property
    def own_turn(self) -> bool:
        return self.deal.turn == SOUTH and not self.gathering

    @property
    def bots_turn(self) -> bool:
        return self.deal.turn not in (SOUTH, None) and not self.gathering

    @property
    def is_over(self) -> bool:
        return self.deal.turn is None and not self.gathering

    def play(self, card: Card, face_down: bool) -> None:
        """Raises `IllegalAction` if the rules forbid it."""
        self.fresh = []
        self._note(self.live.act(SOUTH, Play(card, face_down)).action)

    def step(self) -> None:
        if move := finish(self.live.step(Random(0))):
            self._note(move.action)

    def gather(self) -> None:
        self.gathered, self.fresh = len(self.deal.tricks), []

    def ideas(self) -> dict[str, str]:
        return avinas_ideas(self.ranking.trump)

    def needs(self) -> Iterator[str]:
        tricks, trick = len(self.deal.tricks), self.deal.trick
        # South's three sure tricks leave time for these, one pause after another.
        for ideas in _IDEAS[: tricks + self.gathered + 1]:
            yield from ideas.split()
        if self.is_over:
            yield "penalty"
        elif trick and not self.gathering:
            may_hide = self.own_turn and self.deal.may_lead_face_down() and tricks > 3
            yield from ("down",) if trick.face_down or may_hide else ()

    def remark(self) -> str:
        if self.is_over:
            return self._result()
        if self.gathering:
            return self._trick_taken()
        opening = self.number and not self.deal.tricks and tell_deal(self.live.view(SOUTH))
        return sentences(opening or None, self._request() if self.own_turn else None)

    def _note(self, action: avinas.Action) -> None:
        self.moves = [*self.moves, write_move(action)]

    def _request(self) -> str:
        trick, legal, ranking = self.deal.trick, self.deal.legal_cards(), self.ranking
        assert trick
        if "trump" not in self.met:
            return _("{card} is the strongest of all. Play it!", card=ranking.trumps[0])
        if not trick.cards:
            if ranking.is_trump(legal[0]):
                return _("You hold a trump, so you must lead one.")
            return _("You hold no trump, so you may lead any card.")
        if trick.face_down:
            return _("The lead is face down, so any card may be played.")
        lead = trick.cards[0]
        if legal[0] not in ranking.fellows(lead):
            return _("You cannot follow {lead}, so play any card.", lead=lead)
        if ranking.is_trump(lead):
            return _("Follow {lead} with a trump.", lead=lead)
        return _("Follow {lead} with a {suit:one}.", lead=lead, suit=lead.suit)

    def _trick_taken(self) -> str:
        trick = self.deal.tricks[-1]
        assert trick.winner is not None
        card, points = trick.winning_card, avinas.card_points(trick.cards)
        if trick.winner == SOUTH:
            who = _("You take the trick with {card}!", card=card)
        elif self.ranking.is_trump(card):
            who = _(
                "{seat} takes it with the trump {card}.", seat=seat_name(trick.winner), card=card
            )
        else:
            who = _("{seat} takes it with {card}.", seat=seat_name(trick.winner), card=card)
        turned = _("The lead was {card}.", card=trick.cards[0]) if trick.face_down else None
        worth = ngettext("Worth {n} point.", "Worth {n} points.", points)
        return sentences(turned, who, None if "points" in self.fresh else worth)

    def _result(self) -> str:
        deal = self.deal
        assert deal.declarer is not None
        return _(
            "Points: your side {ours}, theirs {theirs}. {side} needed {needed}.",
            ours=deal.points[0],
            theirs=deal.points[1],
            side=side_name(side_of(deal.declarer)),
            needed=WINNING_POINTS,
        )


def avinas_ideas(trump: Suit) -> dict[str, str]:
    """None uses a word that a later one explains."""
    return {
        "trick": _(
            "{partner} is your partner. All four of you play one card from your "
            "*hand*: that is a *trick*. The strongest card takes it.",
            partner=seat_name(2),
        ),
        "points": _(
            "Eight tricks make a *deal*. Win it by taking *points*: an ace (A) is 11, a ten 10, "
            "a king (K) 4, a queen (Q) 3, a jack (J) 2, the rest nothing."
        ),
        "trump": _(
            "*Trumps* beat all other cards. They are the queens (Q), the jacks (J) and, this "
            "time, the {suit} {sign}.",
            suit=trump,
            sign=str(trump),
        ),
        "lead": _("A trick's first card is the *lead*. Whoever takes a trick leads next."),
        "order": _(
            "The trumps, strongest first: {cards}.",
            cards=card_labels(avinas.ranking(trump).trumps),
        ),
        "seven": _(
            "Why {sign}? The *dealer* gave out the cards, and everyone showed their last. The "
            "last seven shown sets trumps. Its holder is the *declarer*, whose side needs "
            "{needed} of the {total} points.",
            sign=str(trump),
            needed=WINNING_POINTS,
            total=TOTAL_POINTS,
        ),
        "suit": _(
            "Clubs ♣, spades ♠, hearts ♥ and diamonds ♦ are *suits*. Trumps count as a suit of "
            "their own."
        ),
        "follow": _("Everyone must *follow* the lead with the same suit, if they can."),
        "plain": _(
            "If no trump is played, the strongest card of the suit led wins: A, 10, K, 9, 8, 7."
        ),
        "down": _(
            "With no trump, a player may lead *face down*, and hint whether the card is "
            "*valuable*: an ace or a ten. The others may then play anything."
        ),
        "penalty": _(
            "The losers of a deal get *penalty points*. The first side to reach "
            "{limit} loses the whole game.",
            limit=LOSING_PIPS,
        ),
    }
