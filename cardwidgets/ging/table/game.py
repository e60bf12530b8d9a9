"""A game of Ging in progress: four seats, each a person or a bot."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from cardwidgets.exercises.deal_numbers import random_deal_number
from cardwidgets.wording.records import reading_record
from rules import IllegalAction, ging
from rules.cards import SEATS, Cards
from rules.errors import Refusal
from rules.ging import record
from rules.ging.record import Hands, Record, numbered_hands
from rules.ging.settlement import LAYOUT
from rules.pauses import with_pauses

MOST_ROUNDS = 5000
"""A longer game would not fit in a record."""


@dataclass(frozen=True)
class Declare:
    """What a player says that they hold. The chips are paid by the cards all the same."""

    count: int | None = None
    claim: ging.Combination | None = None


@dataclass(frozen=True)
class GingView:
    """What one seat knows of the round on the table."""

    seat: int
    game: ging.Game
    """As it stood when the cards were dealt."""
    hand: Cards = ()
    declared: Declare | None = None
    waiting_for: tuple[int, ...] = ()
    hands: Hands | None = None
    """Eldest first, from the showdown on."""


class LiveGing:
    """The showdown comes when every person has declared. Ging leaves a bot nothing to decide."""

    def __init__(self, played: Record, people: Collection[int] = (0,)) -> None:
        """Further rounds follow from the record's number, which is drawn by lot if it has none."""
        self.number = random_deal_number() if played.number is None else played.number
        self.people = tuple(sorted(people))
        self.games = list(played.games)
        self._rounds = list(played.deals)
        self._declared: dict[int, Declare] = {}
        self.shown = not self.can_deal
        """Whether the hands lie open."""

    @classmethod
    def start(
        cls,
        ruleset: ging.Ruleset,
        number: int,
        chips: int,
        rounds: int | None = None,
        people: Collection[int] = (0,),
    ) -> "LiveGing":
        """A number fixes the first dealer as well as the cards."""
        game = ging.Game.start(ruleset, number % len(SEATS), chips, rounds)
        return cls(Record(game, number=number), people)

    @classmethod
    def loads(cls, text: str | bytes, people: Collection[int] = (0,)) -> "LiveGing":
        with reading_record():
            return cls(record.loads(text), people)

    def dumps(self) -> str:
        return record.dumps(self.record)

    def again(self) -> "LiveGing":
        """A new game on the same terms."""
        first = self.games[0]
        chips = (sum(first.chips) + first.layout) // len(SEATS)
        number, rounds = random_deal_number(), first.deals_agreed
        return LiveGing.start(first.ruleset, number, chips, rounds, self.people)

    @property
    def record(self) -> Record:
        return Record(self.games[0], tuple(self._rounds), self.number)

    @property
    def game(self) -> ging.Game:
        """After the latest showdown."""
        return self.games[-1]

    @property
    def origin(self) -> tuple[ging.Ruleset, int]:
        return self.game.ruleset, self.number

    @property
    def is_numbered(self) -> bool:
        """Whether its number deals its first round, which someone's own record need not."""
        return self._rounds[:1] in ([], [self._dealt(0)])

    @property
    def can_deal(self) -> bool:
        return not self.game.is_over and len(self._rounds) < MOST_ROUNDS

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The people who have yet to declare."""
        return () if self.shown else tuple(s for s in self.people if s not in self._declared)

    def seat(self, people: Collection[int]) -> None:
        """Bots take the other seats. If those who stay have all declared, the hands open."""
        self.people = tuple(sorted(people))
        if self.people and not (self.shown or self.waiting_for):
            self._show_down()

    def view(self, seat: int) -> GingView:
        game = self.games[-1 - self.shown]
        hands = self._rounds[-1] if self.shown else self._dealt(len(self._rounds))
        hand, shown = hands[(seat - game.eldest) % len(SEATS)], hands if self.shown else None
        return GingView(seat, game, hand, self._declared.get(seat), self.waiting_for, shown)

    def declare(self, seat: int, said: Declare) -> None:
        """Like `next_round`, it raises `IllegalAction` at the wrong moment."""
        self._require(seat in self.waiting_for)
        self._declared[seat] = said
        if not self.waiting_for:
            self._show_down()

    def next_round(self) -> None:
        self._require(self.shown and self.can_deal)
        self.shown, self._declared = False, {}

    def play_out(self) -> int:
        """Play to the end with no declarations, and say how many rounds that took."""
        played = len(self._rounds)
        for _round in with_pauses(iter(lambda: self.can_deal, False)):
            self._declared = {}
            self._show_down()
        return len(self._rounds) - played

    def can_undo(self, seat: int) -> bool:
        """A round from someone's own record stays, since no number would deal it again."""
        if seat in self._declared and not self.shown:
            return True
        last = len(self._rounds) - 1
        return seat in self.people and last >= 0 and self._rounds[last] == self._dealt(last)

    def undo(self, seat: int) -> None:
        """Go back to before the seat's last declaration, be it in the round before."""
        if not self.can_undo(seat):
            return
        if self.shown or seat not in self._declared:
            self._declared = self._declared if self.shown else {}
            del self._rounds[-1], self.games[-1]
            self.shown = False
        self._declared.pop(seat, None)

    @property
    def notes(self) -> dict[str, Any]:
        """What a record leaves out, as JSON: whether the hands lie open, and who said what."""
        said = [[s, d.count, d.claim and d.claim.name] for s, d in self._declared.items()]
        return {"round": self._round, "open": self.shown, "said": said}

    def take_notes(self, notes: Mapping[str, Any]) -> None:
        """Unless they are of another round."""
        if notes.get("round") == self._round:
            self.shown = notes["open"]
            self._declared = {s: Declare(n, c and ging.Combination[c]) for s, n, c in notes["said"]}

    @property
    def _round(self) -> list[int]:
        return [self.number, len(self._rounds), *self.game.chips]

    def _require(self, allowed: bool) -> None:
        if not allowed:
            reason = Refusal.GAME_OVER if self.game.is_over else Refusal.WRONG_PHASE
            raise IllegalAction(reason, "ging.deal")

    def _dealt(self, index: int) -> Hands:
        return numbered_hands(self.number + index)

    def _show_down(self) -> None:
        self._rounds.append(self._dealt(len(self._rounds)))
        self.games.append(self.game.play(self._rounds[-1]))
        self.shown = True


class Moment(Enum):
    """The stages in which a round is paid."""

    SHOWN = auto()
    SUITS_PAID = auto()
    SWEPT = auto()
    SETTLED = auto()


def payments(before: ging.Game, hands: Hands) -> Mapping[Moment, tuple[int, ...]]:
    """The chips that each seat takes from the layout, at each stage that the round has."""
    result, after = ging.settle(hands, before.ruleset), before.play(hands)
    players = [(seat - before.eldest) % len(SEATS) for seat in SEATS]
    paid: dict[Moment, tuple[int, ...]] = {Moment.SHOWN: (0,) * len(SEATS)}
    if result.places:
        paid[Moment.SUITS_PAID] = tuple(result.suit_gains[player] for player in players)
    if result.sweeper is not None:
        paid[Moment.SWEPT] = tuple(LAYOUT * (player == result.sweeper) for player in players)
    # What is left is the new stake or, at the end of a game, a share of the layout.
    so_far = map(sum, zip(before.chips, *paid.values(), strict=True))
    paid[Moment.SETTLED] = tuple(end - held for end, held in zip(after.chips, so_far, strict=True))
    return paid
