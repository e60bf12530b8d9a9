"""A deal of Ging, hand by hand and then stage by stage."""

from collections.abc import Iterator
from dataclasses import replace

from cardwidgets.classroom.projector.slide import CardGroup, Slide
from cardwidgets.exercises import signed
from cardwidgets.ging.rulebook import combination_name
from cardwidgets.ging.table.drawing import by_suit
from cardwidgets.ging.wording import events as ging_words
from cardwidgets.ging.wording.hands import passed_over, why_held
from cardwidgets.language import _
from cardwidgets.wording import sentences
from rules import ging
from rules.cards import SEATS, Cards, left_of
from rules.ging.hands import HAND_SIZE, eldest, of_suit
from rules.ging.record import numbered_hands
from rules.ging.ruleset import RULESETS

SEATING, COUNTS, SUITS, COMBINATIONS, GAINS = range(5)


def ging_slides(number: int, rules: str) -> tuple[Slide, ...]:
    return tuple(_Showdown(number, RULESETS[rules]).slides())


class _Showdown:
    """Players are numbered from the eldest, as in the engine; the screen shows them by seat."""

    def __init__(self, number: int, ruleset: ging.Ruleset) -> None:
        self.ruleset = ruleset
        self.hands = [by_suit(hand) for hand in numbered_hands(number)]
        self.result = ging.settle(self.hands, ruleset)
        self.eldest = eldest(number % len(SEATS))
        self.names = [ging_words.player_names()[left_of(self.eldest, n)] for n in SEATS]
        self.groups = [CardGroup(name, (None,) * HAND_SIZE) for name in self.names]

    def slides(self) -> Iterator[Slide]:
        yield from self._seating()
        for player in SEATS:
            yield from self._count(player)
        stages = [self._suits(), self._combinations()]
        # Where a combination cancels most of a suit, the class must look for one first.
        for stage in reversed(stages) if self.ruleset.sweep_overrides else stages:
            yield from stage
        yield from self._gains()

    def _seating(self) -> Iterator[Slide]:
        self._label(3, _("dealer"))
        yield self._ask(SEATING, _("{player} deals. Who is the eldest hand?", player=self.names[3]))
        self._label(0, _("eldest"))
        text = _(
            "{player}, on the dealer's left, is the eldest. Ties go in this order: {order}.",
            player=self.names[0],
            order=", ".join(self.names),
        )
        yield self._tell(SEATING, text, {0: None})

    def _count(self, player: int) -> Iterator[Slide]:
        hand, best, name = self.hands[player], self.result.counts[player], self.names[player]
        self.groups[player] = replace(self.groups[player], cards=hand)
        question = _("What is the best total in one suit for {player}?", player=name)
        yield replace(self._tell(COUNTS, question, {player: None}), asks=True)
        cards, holding = of_suit(hand, best.suit), ging_words.tell_holding(best)
        self.groups[player] = replace(self.groups[player], note=holding)
        addition = " + ".join(str(ging.card_points([card])) for card in cards)
        text = _("{player} has {holding}.", player=name, holding=holding)
        yield self._tell(COUNTS, f"{text} {addition} = {best.total}", {player: cards})

    def _suits(self) -> Iterator[Slide]:
        yield self._ask(SUITS, _("Most of a suit: who takes a chip, and who pays?"))
        takers = [each.player for each in self.result.places]
        lit: dict[int, Cards | None] = {}
        for player, suit, _total in self.result.places:
            lit[player] = (lit.get(player) or ()) + of_suit(self.hands[player], suit)
        text = sentences(
            _("Equal totals go to the elder hand.") if passed_over(self.result) else None,
            ging_words.tell_takers(takers, self.names),
        )
        yield self._tell(SUITS, text, lit)

    def _combinations(self) -> Iterator[Slide]:
        yield self._ask(COMBINATIONS, _("Does anyone hold a combination?"))
        lit: dict[int, Cards | None] = {}
        reasons = []
        for player, held in enumerate(self.result.combinations):
            if held:
                cards = lit[player] = ging.combinations(self.hands[player])[held]
                reasons.append(why_held(held, cards))
                self.groups[player] = replace(self.groups[player], note=combination_name(held))
        text = sentences(
            self._rivalry() if len(reasons) > 1 else next(iter(reasons), None),
            ging_words.tell_sweep(self.result.sweeper, bool(lit), self.names),
        )
        yield self._tell(COMBINATIONS, text, lit)

    def _rivalry(self) -> str:
        held = filter(None, self.result.combinations)
        best, second, *_rest = sorted(held, key=lambda each: each.value)
        if best is second:
            return _("Of equal combinations, the elder hand's wins.")
        return _(
            "“{best}” ranks above “{second}”.",
            best=combination_name(best),
            second=combination_name(second),
        )

    def _gains(self) -> Iterator[Slide]:
        yield self._ask(GAINS, _("How many chips has each player won or lost in all?"))
        gains = self.result.gains
        self.groups = [replace(self.groups[n], note=signed(gains[n])) for n in SEATS]
        told = ", ".join(f"{self.names[n]}\u00a0{signed(gains[n])}" for n in SEATS) + "."
        restaked = _("That counts the two chips that each stakes again after the sweep.")
        text = sentences(told, None if self.result.sweeper is None else restaked)
        yield self._tell(GAINS, text, {n: None for n in SEATS if gains[n] > 0})

    def _label(self, player: int, role: str) -> None:
        self.groups[player] = replace(self.groups[player], name=f"{self.names[player]} ({role})")

    def _ask(self, chapter: int, question: str) -> Slide:
        return replace(self._tell(chapter, question, {}), asks=True)

    def _tell(self, chapter: int, text: str, about: dict[int, Cards | None]) -> Slide:
        """`about` has the players in question, with the cards in question if not all."""
        players = [(seat - self.eldest) % len(SEATS) for seat in SEATS]
        groups = (replace(self.groups[n], lit=about.get(n), active=n in about) for n in players)
        return Slide(text, tuple(groups), chapter=chapter)
