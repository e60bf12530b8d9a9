"""A first, short game of Ging, for someone who knows no card game. The learner is player A."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from cardwidgets.exercises.kinds.common import sum_of
from cardwidgets.ging.table.game import Declare, GingView, LiveGing
from cardwidgets.ging.wording.events import (
    eldest_first,
    overlooked,
    player_names,
    tell_takers,
    tell_winners,
)
from cardwidgets.ging.wording.hands import passed_over, why_held, why_suits_paid, why_swept
from cardwidgets.language import _
from cardwidgets.play.first_game import FirstGameScript
from cardwidgets.wording import sentences
from rules import Suit, ging
from rules.ging.game import STARTING_CHIPS
from rules.ging.hands import of_suit

SEAT, ROUNDS = 0, 4
NUMBER = 36697
"""The learner has the best count, loses a tie, sweeps with a ging, and sees another sweep."""


class RoundStage(StrEnum):
    """The first three are questions."""

    COUNT = auto()
    CLAIM = auto()
    PAY = auto()
    PAID = auto()
    SWEPT = auto()
    OVER = auto()


@dataclass(kw_only=True)
class GingScript(FirstGameScript):
    """Each answer returns what is wrong with it, or else moves the game on."""

    played: int = 0
    """The rounds before the one on the table."""
    stage: str = RoundStage.COUNT

    def __post_init__(self) -> None:
        number = self.number or NUMBER
        self.live = LiveGing.start(ging.BASIC, number, STARTING_CHIPS, ROUNDS, [SEAT])
        for _round in range(self.played):
            self._show_down()
            self.live.next_round()
        if self.stage not in (RoundStage.COUNT, RoundStage.CLAIM):
            self._show_down()

    @property
    def view(self) -> GingView:
        return self.live.view(SEAT)

    @property
    def is_over(self) -> bool:
        return self.stage == RoundStage.OVER

    def pick_suit(self, suit: Suit) -> str | None:
        hand = self.view.hand
        if ging.suit_totals(hand)[suit] < ging.count(hand):
            added = sum_of(of_suit(hand, suit), ging.card_points)
            return sentences(
                _("{suit:Cap}: {sum}.", suit=suit, sum=added), _("Another suit makes more.")
            )
        asked = "combination" in self.met or ging.combination(hand)
        self._enter(RoundStage.CLAIM if asked else RoundStage.PAY)
        return None

    def claim(self, claim: ging.Combination | None) -> str | None:
        if slips := overlooked(self.view.hand, None, claim):
            return slips[0]
        self._enter(RoundStage.PAY)
        return None

    def take_or_pay(self, takes: bool) -> str | None:
        result, player = self._settled(), (SEAT - self.view.game.eldest) % 4
        if takes == (result.suit_gains[player] > 0):
            self._enter(RoundStage.PAID)
            return None
        tied = passed_over(result)
        if tied and tied.total == result.counts[player].total:
            return sentences(_("Your count is tied, so the elder hand decides."), self._ages())
        return _("Compare the four counts: is yours one of the two best?")

    def go_on(self) -> None:
        if self.stage == RoundStage.PAID and self._settled().sweeper is not None:
            self._enter(RoundStage.SWEPT)
        elif self.live.can_deal:
            self.live.next_round()
            self.played += 1
            self._enter(RoundStage.COUNT)
        else:
            self._enter(RoundStage.OVER)

    def ideas(self) -> dict[str, str]:
        return {
            "count": _(
                "Clubs ♣, spades ♠, hearts ♥ and diamonds ♦ are the four *suits*. Add up your "
                "cards, your *hand*, suit by suit: J, Q and K are worth 10. The best total is "
                "your *count*."
            ),
            "chips": _(
                "You are A, and will play four *rounds*. Everyone has put two *chips* on the "
                "*layout*, in the middle."
            ),
            "pay": _(
                "The two best counts each take a chip from the layout's corners. The other two "
                "each put one back."
            ),
            "elder": _(
                "A tie goes to the *elder* hand. The player after the *dealer*, who gave out the "
                "cards, is *eldest*, and the rest follow clockwise."
            ),
            "combination": _(
                "Five rare hands are *combinations*. From the highest: a *flush* is all one suit; "
                "*four sevens*; a *ging* is a suit that totals exactly 37; *gentlemen* is only J, "
                "Q and K; *bare shoulders* is no J, Q or K."
            ),
            "sweep": _(
                "The highest combination *sweeps*: it takes all eight chips from the layout. For "
                "another round, everyone puts down two again."
            ),
        }

    def needs(self) -> Iterator[str]:
        yield "count"
        if self.stage == RoundStage.CLAIM:
            yield "combination"
        if self.view.hands:
            yield from ("chips", "pay")
            yield from ("elder",) if passed_over(self._settled()) else ()
        if self.stage == RoundStage.SWEPT:
            yield "sweep"

    def remark(self) -> str:
        if self.stage == RoundStage.COUNT:
            return _("Pick a card of your best suit.")
        if self.stage == RoundStage.CLAIM:
            return _("Do you hold a combination?")
        if self.stage == RoundStage.PAY:
            ages = self._ages() if passed_over(self._settled()) else None
            return sentences(ages, _("Do you take a chip, or put one back?"))
        if self.stage == RoundStage.OVER:
            over = _("Any chips left on the layout are shared out, and most chips wins.")
            won = _("You win!") if self.live.game.winners == (SEAT,) else None
            return sentences(won, over, tell_winners(self.live.game, player_names()))
        names = eldest_first(player_names(), self.view.game)
        result, named = self._settled(), names.__getitem__
        if self.stage == RoundStage.PAID:
            if passed_over(result):
                return why_suits_paid(result, named)
            return tell_takers([place.player for place in result.places], names)
        assert self.view.hands and result.sweeper is not None
        hand = self.view.hands[result.sweeper]
        why = why_held(*next(iter(ging.combinations(hand).items())))
        return sentences(why_swept(result.combinations, result.sweeper, named), why)

    def _ages(self) -> str:
        order = ", ".join(eldest_first(player_names(), self.view.game))
        return _("From the eldest: {players}.", players=order)

    def _settled(self) -> ging.Settlement:
        assert self.view.hands
        return ging.settle(self.view.hands)

    def _enter(self, stage: RoundStage) -> None:
        self.stage, self.fresh = stage, []
        if stage is RoundStage.PAY:
            self._show_down()

    def _show_down(self) -> None:
        self.live.declare(SEAT, Declare(ging.count(self.view.hand)))
