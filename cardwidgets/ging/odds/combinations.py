"""The chance of each Ging combination: exactly, and by dealing."""

import itertools
from collections import Counter
from fractions import Fraction
from functools import cache
from math import log10

from htpy import Node, div

from cardwidgets.course.odds.chart import Chart, Row, repeat, stepped_slider
from cardwidgets.drawing import button, checkbox, draw_cards, select, slider, text_field
from cardwidgets.drawing.charts import Bar, bar_chart, line_chart
from cardwidgets.drawing.table import green_table
from cardwidgets.exercises.form_fields import whole_number
from cardwidgets.exercises.picture import Picture
from cardwidgets.ging.rulebook import combination_name
from cardwidgets.language import _, ngettext
from cardwidgets.panel import Event
from cardwidgets.wording.numbers import number, percent, short
from rules import Suit, ging
from rules.ging import Combination, odds
from rules.ging.hands import GING_TOTAL, HAND_SIZE, of_suit
from rules.ging.simulation import margin, random_combinations
from rules.steps import Progress, Steps, finish

HAND_COUNTS = (10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000)
POINTS_DRAWN = 400
CLASS_SIZES = range(1, 41)
HANDS_EACH = 100

_counted = cache(odds.by_counting)


def ways_to_ging() -> Picture:
    """Every set of hearts that makes a ging."""
    hearts = of_suit(ging.PACK, Suit.HEARTS)
    sets = (cards for n in range(HAND_SIZE) for cards in itertools.combinations(hearts, n + 1))
    ways = [cards for cards in sets if ging.card_points(cards) == GING_TOTAL]
    text = ngettext(
        "There is {n} way to make 37 in hearts.",
        "There are {n} ways to make 37 in hearts.",
        len(ways),
    )
    rows = div(style="display:flex;flex-wrap:wrap;justify-content:center;gap:0 28px")[
        [draw_cards(cards, small=True) for cards in ways]
    ]
    return Picture(green_table(text, rows), text)


class CombinationOdds(Chart):
    """The exact chances, found two ways."""

    highest = True

    def controls(self) -> Node:
        label = _("Count only the highest combination in a hand, as at the table")
        return checkbox(label, "highest", self.highest, "change")

    def read(self, event: Event) -> None:
        self.highest = bool(event.fields["highest"])

    def describe(self) -> str:
        chances = _counted(highest=self.highest)
        return _(
            "There are {hands} different hands, and {share} of them hold a combination. "
            "The commonest is “{name}”.",
            hands=number(odds.HANDS),
            share=percent(1 - chances[None]),
            name=combination_name(max(Combination, key=chances.__getitem__)),
        )

    def table(self) -> list[Row]:
        counted, formula = _counted(highest=self.highest), odds.by_formula(highest=self.highest)
        return [
            [_("Combination"), _("By counting"), _("By formula"), _("Chance"), _("Per cent")],
            *(
                [
                    combination_name(each),
                    number(chance * odds.HANDS),
                    number(formula[each] * odds.HANDS),
                    str(chance),
                    percent(chance),
                ]
                for each, chance in counted.items()
            ),
        ]

    def chart(self) -> Node:
        chances = _counted(highest=self.highest)
        hands = {each: int(chances[each] * odds.HANDS) for each in Combination}
        bars = [Bar(f"{c.value}. {combination_name(c)}", n, number(n)) for c, n in hands.items()]
        return bar_chart(_("Hands that hold it"), bars)


class Convergence(Chart):
    """The share of random hands that hold a combination, as more and more are dealt."""

    def __init__(self, hands: int = HANDS_EACH) -> None:
        self.hands, self.experiment, self.watched = hands, 1, Combination.GING
        super().__init__()

    def controls(self) -> Node:
        names = {each.name: combination_name(each) for each in Combination}
        label = _("Hands dealt: {n}", n=number(self.hands))
        return [
            stepped_slider(label, "hands", HAND_COUNTS, self.hands),
            select(_("Combination"), "watched", names, self.watched.name, "change"),
            text_field(
                _("Experiment number"), "experiment", self.experiment, action="change", numeric=True
            ),
            button(_("Run this experiment"), "change"),
        ]

    def read(self, event: Event) -> None:
        self.experiment = whole_number(event.fields["experiment"], _("Experiment number"), 1)
        self.hands = HAND_COUNTS[int(event.fields["hands"])]
        self.watched = Combination[event.fields["watched"]]

    def describe(self) -> str:
        seen, hands = sum(self._hits), self.hands
        return ngettext(
            "“{name}” came up in {seen} of {hands} hand: {share}. The exact chance is {exact}.",
            "“{name}” came up in {seen} of {hands} hands: {share}. The exact chance is {exact}.",
            hands,
            name=combination_name(self.watched),
            seen=number(seen),
            hands=number(hands),
            share=percent(Fraction(seen, hands)),
            exact=percent(self._exact()),
        )

    def table(self) -> list[Row]:
        hits, exact = self._hits, self._exact()
        rows: list[Row] = [[_("Hands dealt"), _("Seen"), _("Expected"), _("Share seen")]]
        for n in sorted({n for n in (10, 100, 1_000, 10_000) if n < self.hands} | {self.hands}):
            seen = sum(hits[:n])
            rows.append([number(n), number(seen), number(exact * n, 1), percent(Fraction(seen, n))])
        return rows

    def chart(self) -> Node:
        seen, chance = list(itertools.accumulate(self._hits)), self._exact()
        dealt = sorted({round(self.hands ** (k / POINTS_DRAWN)) for k in range(POINTS_DRAWN + 1)})
        found = [100 * seen[n - 1] / n for n in dealt]
        usual = ([100 * (chance + way * margin(chance, n)) for n in dealt] for way in (-1, 1))
        exact, top = float(100 * chance), max(float(400 * chance), 1.3 * found[-1])
        shares, low, high = (
            [(log10(n), min(max(share, 0), top)) for n, share in zip(dealt, curve, strict=True)]
            for curve in (found, *usual)
        )
        # A smaller figure is too long for the margin. The sentence under the chart has it.
        marked = [0, *(at for at in (exact, top) if at >= 0.1)]
        return line_chart(
            _("How often “{name}” has come up so far", name=combination_name(self.watched)),
            self.describe(),
            shares,
            across=(0, log10(self.hands)),
            up=(0, top),
            x_labels={power: number(10**power) for power in range(len(str(self.hands)))},
            y_labels={at: f"{short(float(f'{at:.2g}'))}%" for at in marked},
            x_title=_("Hands dealt"),
            target=exact,
            band=low + high[::-1],
        )

    def deal(self) -> Steps[None]:
        dealt = yield from repeat(random_combinations, self.hands, self.experiment)
        self._hits = [each is self.watched for each in dealt]

    def _exact(self) -> Fraction:
        return odds.by_formula()[self.watched]


class ClassResults(Chart):
    """What a class finds, if pupil N runs experiment N of `Convergence`."""

    pupils = 30

    def controls(self) -> Node:
        return slider(_("Pupils: {n}", n=self.pupils), "pupils", CLASS_SIZES, self.pupils, "change")

    def read(self, event: Event) -> None:
        self.pupils = int(event.fields["pupils"])

    def describe(self) -> str:
        gings, hands = self._gings, self.pupils * HANDS_EACH
        return _(
            "In a hundred hands each, the pupils saw from {fewest} to {most} gings. Together they "
            "saw {seen} in {hands}: {share}. The exact chance is {exact}.",
            fewest=min(gings),
            most=max(gings),
            seen=sum(gings),
            hands=number(hands),
            share=percent(Fraction(sum(gings), hands)),
            exact=percent(odds.by_formula()[Combination.GING]),
        )

    def table(self) -> list[Row]:
        gings = self._gings
        return [
            [_("Gings seen"), _("Experiment numbers")],
            *(
                [str(seen), ", ".join(str(n) for n, each in enumerate(gings, 1) if each == seen)]
                for seen in sorted(set(gings))
            ),
        ]

    def chart(self) -> Node:
        pupils = Counter(self._gings)
        bars = [
            Bar(f"{_('Gings seen')}: {seen}", pupils[seen], _("Pupils: {n}", n=pupils[seen]))
            for seen in range(max(pupils) + 1)
        ]
        return bar_chart(_("Gings in a hundred hands"), bars)

    def deal(self) -> Steps[None]:
        self._gings: list[int] = []
        for pupil in range(self.pupils):
            yield Progress(pupil, self.pupils)
            dealt = finish(repeat(random_combinations, HANDS_EACH, pupil + 1))
            self._gings.append(dealt.count(Combination.GING))
