"""What the eldest seat is worth, and how long a game of Ging lasts."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from random import Random
from statistics import median_low
from typing import TYPE_CHECKING

from htpy import Node

from cardwidgets.drawing.charts import BLUE, GREY, ORANGE
from cardwidgets.drawing.controls import select, slider
from cardwidgets.language import _, ngettext, pgettext
from cardwidgets.views.odds.chart import Chart, Row, stepped_slider
from cardwidgets.views.panel import Event
from cardwidgets.wording.numbers import number, signed
from cardwidgets.wording.rulebook import ruleset_name
from rules import ging
from rules.cards import SEATS
from rules.ging import simulation
from rules.ging.game import FEWEST_CHIPS, STARTING_CHIPS
from rules.ging.ruleset import RULESETS
from rules.ging.simulation import Average

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SEED = 1
DEALS = 10_000
MOST_CHIPS = 20
CHIPS_COMPARED = (4, 8, 16)


@cache
def _gains(deals: int, ruleset: ging.Ruleset) -> tuple[tuple[int, ...], ...]:
    return simulation.gains_of(simulation.random_tables(deals, Random(SEED)), ruleset)


@cache
def _rotated(deals: int, ruleset: ging.Ruleset) -> tuple[Average, ...]:
    return simulation.rotated_worth(simulation.random_tables(deals, Random(SEED)), ruleset)


@cache
def _lengths(chips: int, ruleset: ging.Ruleset) -> Counter[int]:
    return simulation.game_lengths(_gains(DEALS, ruleset), chips)


def _rules_field(chosen: ging.Ruleset) -> Node:
    names = {name: ruleset_name(name) for name in RULESETS}
    return select(_("Rules"), "rules", names, chosen.name, "change")


class SeatWorth(Chart):
    """Each seat's average gain, with its margin of error."""

    stops: Sequence[int] = (20, 50, 100, 200, 500, 1_000, 2_000, 5_000, DEALS)

    def __init__(self, deals: int = 100) -> None:
        self.deals, self.ruleset = deals, ging.BASIC
        super().__init__()

    def worth(self) -> tuple[Average, ...]:
        return simulation.seat_worth(_gains(self.deals, self.ruleset))

    def controls(self) -> Node:
        label = _("Deals: {n}", n=number(self.deals))
        return [stepped_slider(label, "deals", self.stops, self.deals), _rules_field(self.ruleset)]

    def read(self, event: Event) -> None:
        self.deals = self.stops[int(event.fields["deals"])]
        self.ruleset = RULESETS[event.fields["rules"]]

    def describe(self) -> str:
        eldest = self.worth()[0]
        result = _(
            "The eldest hand averages {mean} chips a round, give or take {margin}.",
            mean=signed(eldest.mean, 2),
            margin=number(eldest.margin, 2),
        )
        if abs(eldest.mean) <= eldest.margin:
            return " ".join([result, _("That could be luck alone.")])
        return " ".join([result, _("That is more than luck is likely to give.")])

    def table(self) -> list[Row]:
        return [
            [_("Seat"), _("Chips a round"), _("Give or take")],
            *(
                [name, signed(each.mean, 3), number(each.margin, 3)]
                for name, each in zip(_seat_names(), self.worth(), strict=True)
            ),
        ]

    def plot(self, axes: "Axes") -> str:
        means = [float(each.mean) for each in self.worth()]
        margins = [each.margin for each in self.worth()]
        colours = [BLUE if mean > 0 else ORANGE for mean in means]
        axes.bar(SEATS, means, color=colours, yerr=margins, capsize=8)
        axes.axhline(0, color=GREY, linewidth=1)
        axes.set_xticks(SEATS, _seat_names())
        axes.set_ylabel(_("Chips a round"))
        return _("What each seat wins on average")


class RotatedSeats(SeatWorth):
    """The same, with each deal played four times so that every seat holds every hand."""

    stops = (20, 50, 100, 200, 500, 1_000, 2_000)

    def worth(self) -> tuple[Average, ...]:
        return _rotated(self.deals, self.ruleset)


def _seat_names() -> list[str]:
    return [
        pgettext("a Ging hand, by age", "Eldest"),
        pgettext("a Ging hand, by age", "Second"),
        pgettext("a Ging hand, by age", "Third"),
        pgettext("a Ging hand, by age", "Dealer"),
    ]


class GameLength(Chart):
    """How many rounds a game takes, for each number of starting chips."""

    def __init__(self) -> None:
        self.chips, self.ruleset = STARTING_CHIPS, ging.BASIC
        super().__init__()

    def controls(self) -> Node:
        label = _("Chips each at the start: {n}", n=self.chips)
        choices = range(FEWEST_CHIPS, MOST_CHIPS + 1)
        return [slider(label, "chips", choices, self.chips, "change"), _rules_field(self.ruleset)]

    def read(self, event: Event) -> None:
        self.chips, self.ruleset = int(event.fields["chips"]), RULESETS[event.fields["rules"]]

    def describe(self) -> str:
        games = self._games(self.chips)
        return ngettext(
            "With {n} chip each, the average game lasts {mean} rounds. "
            "The shortest took {shortest} and the longest {longest}.",
            "With {n} chips each, the average game lasts {mean} rounds. "
            "The shortest took {shortest} and the longest {longest}.",
            self.chips,
            mean=number(_mean(games), 1),
            shortest=min(games),
            longest=max(games),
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

    def plot(self, axes: "Axes") -> str:
        lengths, mean = _lengths(self.chips, self.ruleset), _mean(self._games(self.chips))
        axes.bar(list(lengths), list(lengths.values()), width=0.9, color=BLUE)
        axes.axvline(float(mean), color=ORANGE, linestyle="--", label=_("Mean length"))
        axes.set_xlim(0, max(10, *lengths) + 1)
        axes.locator_params(integer=True)
        axes.set(xlabel=_("Rounds in the game"), ylabel=_("Games played"))
        axes.legend()
        return _("How long the games lasted")

    def _games(self, chips: int) -> list[int]:
        return list(_lengths(chips, self.ruleset).elements())


def _mean(lengths: Sequence[int]) -> Fraction:
    return Fraction(sum(lengths), len(lengths))
