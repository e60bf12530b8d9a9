"""What the eldest seat is worth, and how long a game of Ging lasts."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from statistics import median_low
from typing import ClassVar, TypeVar

from htpy import Node

from cardwidgets.course.odds.chart import Chart, Row, repeat, stepped_slider
from cardwidgets.drawing import named_rules_field, slider
from cardwidgets.drawing.charts import Interval, interval_chart
from cardwidgets.language import _, ngettext, pgettext
from cardwidgets.panel import Event
from cardwidgets.wording import sentences
from cardwidgets.wording.numbers import number, signed
from rules import ging
from rules.cards import SEATS
from rules.ging import simulation
from rules.ging.game import FEWEST_CHIPS, STARTING_CHIPS
from rules.ging.ruleset import RULESETS
from rules.ging.simulation import Average, gains_of
from rules.steps import Progress, Steps

T = TypeVar("T")

DEALS = 10_000
MOST_CHIPS = 20
CHIPS_COMPARED = (4, 8, 16)


class SeatWorth(Chart):
    """Each seat's average gain, with its margin of error."""

    stops: Sequence[int] = (20, 50, 100, 200, 500, 1_000, 2_000, 5_000, DEALS)

    def __init__(self, deals: int = 100) -> None:
        self.deals, self.ruleset = deals, ging.BASIC
        super().__init__()

    def deal(self) -> Steps[None]:
        self.worth = simulation.seat_worth((yield from _each(gains_of, self.deals, self.ruleset)))

    def controls(self) -> Node:
        label = _("Deals: {n}", n=number(self.deals))
        return [
            stepped_slider(label, "deals", self.stops, self.deals),
            named_rules_field(self.ruleset.name, "change"),
        ]

    def read(self, event: Event) -> None:
        self.deals = self.stops[int(event.fields["deals"])]
        self.ruleset = RULESETS[event.fields["rules"]]

    def describe(self) -> str:
        worth = self.worth[0]
        result = _(
            "The eldest hand averages {mean} chips a round, give or take {margin}.",
            mean=signed(worth.mean, 2),
            margin=number(worth.margin, 2),
        )
        if abs(worth.mean) <= worth.margin:
            return sentences(result, _("That could be luck alone."))
        return sentences(result, _("That is more than luck is likely to give."))

    def table(self) -> list[Row]:
        return [
            [_("Seat"), _("Chips a round"), _("Give or take")],
            *(
                [name, signed(each.mean, 3), number(each.margin, 3)]
                for name, each in zip(_seat_names(), self.worth, strict=True)
            ),
        ]

    def chart(self) -> Node:
        rows = [
            Interval(name, float(each.mean), each.margin, signed(each.mean, 2))
            for name, each in zip(_seat_names(), self.worth, strict=True)
        ]
        return interval_chart(_("What each seat wins on average"), rows, 0)


class RotatedSeats(SeatWorth):
    """The same, with each deal played four times so that every seat holds every hand."""

    stops = (20, 50, 100, 200, 500, 1_000, 2_000)

    def deal(self) -> Steps[None]:
        totals = yield from _each(simulation.rotated_gains, self.deals, self.ruleset)
        self.worth = tuple(Average.of(seat, len(SEATS)) for seat in zip(*totals, strict=True))


def _each(measure: Callable[..., Iterable[T]], deals: int, ruleset: ging.Ruleset) -> Steps[list[T]]:
    return repeat(lambda n, rng: measure(simulation.random_tables(n, rng), ruleset), deals)


def _seat_names() -> list[str]:
    return [
        pgettext("a Ging hand, by age", "Eldest"),
        pgettext("a Ging hand, by age", "Second"),
        pgettext("a Ging hand, by age", "Third"),
        pgettext("a Ging hand, by age", "Dealer"),
    ]


class GameLength(Chart):
    """How many rounds a game takes, for each number of starting chips."""

    slow = True
    # Shared, so that a room deals these rounds once and not for each pupil.
    _gains: ClassVar[dict[ging.Ruleset, list[tuple[int, ...]]]] = {}
    _lengths: ClassVar[dict[tuple[int, ging.Ruleset], Counter[int]]] = {}

    def __init__(self) -> None:
        self.chips, self.ruleset = STARTING_CHIPS, ging.BASIC
        super().__init__()

    def deal(self) -> Steps[None]:
        rules = self.ruleset
        if rules not in self._gains:
            self._gains[rules] = yield from _each(gains_of, DEALS, rules)
        for chips in {*CHIPS_COMPARED, self.chips}:
            if (chips, rules) not in self._lengths:
                yield Progress(DEALS, DEALS)
                self._lengths[chips, rules] = simulation.game_lengths(self._gains[rules], chips)

    def controls(self) -> Node:
        label = _("Chips each at the start: {n}", n=self.chips)
        choices = range(FEWEST_CHIPS, MOST_CHIPS + 1)
        return [
            slider(label, "chips", choices, self.chips, "change"),
            named_rules_field(self.ruleset.name, "change"),
        ]

    def read(self, event: Event) -> None:
        self.chips, self.ruleset = int(event.fields["chips"]), RULESETS[event.fields["rules"]]

    def describe(self) -> str:
        lengths = self._games(self.chips)
        return ngettext(
            "With {n} chip each, the average game lasts {mean} rounds. "
            "The shortest took {shortest} and the longest {longest}.",
            "With {n} chips each, the average game lasts {mean} rounds. "
            "The shortest took {shortest} and the longest {longest}.",
            self.chips,
            mean=number(_mean(lengths), 1),
            shortest=min(lengths),
            longest=max(lengths),
        )

    def table(self) -> list[Row]:
        rows: list[Row] = [
            [_("Chips each"), _("Games played"), _("Mean length"), _("Median"), _("Longest")]
        ]
        for chips in sorted({*CHIPS_COMPARED, self.chips}):
            games = self._games(chips)
            middle, mean = median_low(games), number(_mean(games), 1)
            rows.append([str(chips), number(len(games)), mean, str(middle), str(max(games))])
        return rows

    def chart(self) -> Node:
        heights = dict.fromkeys(range(1, 11), 0) | self._lengths[self.chips, self.ruleset]
        mean = float(_mean(self._games(self.chips)))
        return self.columns(_("How long the games lasted"), _("Rounds in the game"), heights, mean)

    def _games(self, chips: int) -> list[int]:
        return list(self._lengths[chips, self.ruleset].elements())


def _mean(lengths: Sequence[int]) -> Fraction:
    return Fraction(sum(lengths), len(lengths))
