"""Questions on setting up a game of Ging, and on ending it."""

from dataclasses import dataclass
from random import Random
from typing import Self

from cardwidgets.exercises import (
    Answer,
    Feedback,
    Form,
    Pick,
    Place,
    Scene,
    Task,
    selection,
    signed,
)
from cardwidgets.exercises.kinds import common
from cardwidgets.exercises.kinds.any_game import AboutDealer
from cardwidgets.exercises.kinds.common import PLAYER_KEYS, SEAT_KEYS, chips_phrase
from cardwidgets.ging.exercises.beliefs import ENGINE, Beliefs
from cardwidgets.ging.layout import draw_layout
from cardwidgets.language import Message, _, player_name, seat_name, user_error
from cardwidgets.wording import sentences
from rules import ging
from rules.cards import ALL_CARDS, SEATS, Cards, clockwise_from, one_of, shuffled
from rules.checks import check_cards, check_count
from rules.ging import hands
from rules.ging.outcome import possible_gains
from rules.ging.ruleset import RULESETS


@dataclass(frozen=True, kw_only=True)
class Strangers(Task):
    kind = "strangers"
    teaches = ("ging.pack",)
    title = Message("Make a Ging pack")
    prompt = Message("You are making up a pack for Ging. Pick all the cards to take out.")
    nudge = Message("Which of these is not a 7, 8, 9, 10, jack, queen or king?")

    cards: Cards

    @classmethod
    def pack(cls) -> Cards:
        return ALL_CARDS

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        return cls(rules=rules, cards=shuffled(ALL_CARDS, rng)[:8])

    def check(self) -> None:
        check_cards(self.cards, ALL_CARDS, "ging.pack")
        if not self.answers()[0].cards:
            raise user_error("All these cards belong in the pack, so nothing could be picked.")

    def scene(self) -> Scene:
        return Scene(rows=(Place("", self.cards),))

    def form(self) -> Form:
        return Form(pick=Pick.MANY, cards=self.cards)

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        return (selection([card for card in self.cards if card not in ging.PACK]),)

    def explain(self, answer: Answer) -> str:
        return _("Ging is played without aces.")

    def object_to(self, answer: Answer) -> Feedback:
        if kept := tuple(card for card in answer.cards if card in ging.PACK):
            return Feedback(_("Keep {cards}: the pack runs from 7 to king.", cards=kept), kept)
        missed = tuple(card for card in self.answers()[0].cards if card not in answer.cards)
        return Feedback(
            _("You left in {cards}, and the pack stops at the king.", cards=missed), note=missed
        )


@dataclass(frozen=True, kw_only=True)
class Stake(Task):
    kind = "stake"
    teaches = ("ging.stake",)
    title = Message("Stake the chips")
    prompt = Message("All four players stake for the first deal. Where are the chips then?")
    nudge = Message("Each of the four stakes in two places: their own corner and the centre.")

    number: int

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        return cls(rules=rules, number=one_of(rng, range(5, 21)))

    def scene(self) -> Scene:
        return Scene((_("Each player starts with {chips}", chips=chips_phrase(self.number)),))

    def scene_after(self, answer: Answer) -> Scene:
        return Scene(self.scene().facts, centre=draw_layout)

    def form(self) -> Form:
        return Form(numbers=(_("Left to each player"), _("On the layout in all")))

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        game = ging.Game.start(chips=self.number)
        return (Answer(numbers=(game.chips[0], game.layout)),)

    def explain(self, answer: Answer) -> str:
        left, layout = answer.numbers
        return _(
            "Each stakes one on a corner and one in the centre, which leaves {left} of {start}. "
            "Four such stakes make {layout}.",
            left=left,
            start=self.number,
            layout=layout,
        )

    def object_to(self, answer: Answer) -> Feedback:
        left, layout = answer.numbers
        if left != self.answers()[0].numbers[0]:
            text = _(
                "From {start} a player would not be left with {left}.", start=self.number, left=left
            )
        else:
            text = _(
                "The first number is right, but four such stakes do not make {layout}.",
                layout=layout,
            )
        return Feedback(sentences(text, self.nudge()))


@dataclass(frozen=True, kw_only=True)
class Draw(Task):
    """`cards` are those drawn, by South first."""

    kind = "draw"
    teaches = ("ging.deal",)
    title = Message("Draw for the deal")
    prompt = Message("Each player has drawn a card. Who deals first?")
    nudge = Message("Find the highest rank, and see how many drew it.")

    cards: Cards

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        return cls(rules=rules, cards=ging.shuffled_pack(rng)[:4])

    def check(self) -> None:
        check_count(self.cards, len(SEATS), "ging.deal")
        super().check()

    @property
    def _top(self) -> Cards:
        return tuple(self.cards[seat] for seat in hands.highest_draws(self.cards))

    def scene(self) -> Scene:
        return Scene(seats=common.seats({seat: [card] for seat, card in enumerate(self.cards)}))

    def form(self) -> Form:
        return Form({**common.seat_options(), "again": _("Some must draw again")})

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        first, *tied = hands.highest_draws(self.cards)
        return (Answer("again" if tied else SEAT_KEYS[first]),)

    def explain(self, answer: Answer) -> str:
        if answer.option == "again":
            return _("{cards} tie for highest, so their holders draw again.", cards=self._top)
        seat = seat_name(SEAT_KEYS.index(answer.option))
        return _("{card} is the highest card, so {seat} deals.", card=self._top, seat=seat)

    def object_to(self, answer: Answer) -> Feedback:
        top = self._top
        if answer.option == "again":
            return Feedback(
                _("Only a tie for highest is drawn again, and nothing ties with {card}.", card=top),
                note=top,
            )
        card = self.cards[SEAT_KEYS.index(answer.option)]
        if card in top:
            return Feedback(_("{cards} are equally high: suits do not count.", cards=top), note=top)
        text = _(
            "{high} is higher than {low}. In the draw, cards run 7 8 9 10 J Q K.",
            high=top[0],
            low=card,
        )
        return Feedback(text, (card,), top[:1])


class Eldest(AboutDealer):
    kind = "eldest"
    teaches = ("ging.deal",)
    title = Message("Find the eldest hand")

    def prompt(self) -> str:
        return _("{dealer} deals. Who is the eldest hand?", dealer=seat_name(self.dealer))

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        return (Answer(SEAT_KEYS[hands.eldest(self.dealer)]),)

    def explain(self, answer: Answer) -> str:
        order = [seat_name(seat) for seat in clockwise_from(hands.eldest(self.dealer))]
        return _(
            "The eldest sits on the dealer's left. From eldest to youngest: {seats}.", seats=order
        )

    def object_to(self, answer: Answer) -> Feedback:
        seat = seat_name(SEAT_KEYS.index(answer.option))
        if answer.option == SEAT_KEYS[self.dealer]:
            return Feedback(_("{seat} deals, and the dealer is the youngest hand.", seat=seat))
        text = _("{seat} is not on the dealer's left.", seat=seat)
        return Feedback(sentences(text, self.nudge()))

    def nudge(self) -> str:
        return _("Go one seat clockwise from {dealer}.", dealer=seat_name(self.dealer))


@dataclass(frozen=True, kw_only=True)
class End(Task):
    """The chips in hand before a deal, and its net gains, eldest first."""

    kind = "end"
    teaches = ("ging.end",)
    title = Message("Is the game over")
    prompt = Message(
        "Here are the chips in hand, and what one round wins or costs, new stakes included. "
        "What happens next?"
    )
    nudge = Message("Add each gain to that player's chips. Does anyone come to 0 or less?")

    chips: tuple[int, ...]
    gains: tuple[int, ...]

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        poorest, second, third = (
            one_of(rng, each) for each in ((1, 1, 2, 3), range(3, 9), range(6, 10))
        )
        chips = shuffled((poorest, second, third, 24 - poorest - second - third), rng)
        return cls(rules=rules, chips=chips, gains=one_of(rng, possible_gains(RULESETS[rules])))

    def check(self) -> None:
        common.check_length("chips", self.chips, 4, 4)
        for held in self.chips:
            common.check_range("chips", held, 1, 999)
        if self.gains not in possible_gains(RULESETS[self.ruleset]):
            raise user_error("No round of Ging gives these gains.")

    @property
    def _after(self) -> ging.Game:
        return ging.Game(RULESETS[self.ruleset], dealer=3, chips=self.chips).pay(self.gains)

    def scene(self) -> Scene:
        held = map(chips_phrase, self.chips)
        gained = (_("this round: {gain}", gain=signed(gain)) for gain in self.gains)
        return common.score_sheet(map(player_name, SEATS), held, gained)

    def form(self) -> Form:
        winners = {
            PLAYER_KEYS[player]: _("{player} wins", player=player_name(player)) for player in SEATS
        }
        return Form({"on": _("The game goes on"), **winners, "shared": _("The win is shared")})

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        winners = self._after.winners
        return (Answer("shared" if winners[1:] else PLAYER_KEYS[winners[0]] if winners else "on"),)

    def explain(self, answer: Answer) -> str:
        after = self._after
        if not after.is_over:
            return self._why_over_or_not()
        return sentences(
            self._why_over_or_not(),
            _("The final chips are {chips}.", chips=_by_player(after.chips)),
            _("The most chips: {winners}.", winners=[player_name(each) for each in after.winners]),
        )

    def _why_over_or_not(self) -> str:
        left = [held + gain for held, gain in zip(self.chips, self.gains, strict=True)]
        player = player_name(left.index(min(left)))
        if not self._after.is_over:
            return _("Nobody has run out of chips: {chips}.", chips=_by_player(tuple(left)))
        if min(left) < 0:
            return _(
                "{player} cannot stake two after the sweep, so nobody stakes and the game ends.",
                player=player,
            )
        return _(
            "{player} has no chips left, so the game ends and the layout is shared out.",
            player=player,
        )

    def object_to(self, answer: Answer) -> Feedback:
        if answer.option == "on" or not self._after.is_over:
            return Feedback(self._why_over_or_not())
        return Feedback(
            _(
                "The game does end, but compare the final chips: {chips}.",
                chips=_by_player(self._after.chips),
            )
        )


def _by_player(numbers: tuple[int, ...]) -> str:
    return ", ".join(f"{player_name(player)} {number}" for player, number in enumerate(numbers))
