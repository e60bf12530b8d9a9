"""How often no seven shows in a deal of Avinas."""

from collections import Counter
from fractions import Fraction

from htpy import Node

from cardwidgets.course.odds.chart import Chart, Row, repeat, stepped_slider
from cardwidgets.drawing import named_rules_field, slider
from cardwidgets.drawing.charts import BLUE, FILLS, Bar, bar_chart
from cardwidgets.language import _, ngettext
from cardwidgets.panel import Event
from cardwidgets.wording.numbers import number, percent
from cardwidgets.wording.rulebook import ruleset_name
from rules import avinas
from rules.avinas import odds
from rules.avinas.dealing import counting_positions
from rules.avinas.odds import dealt_sevens, no_seven, no_seven_among
from rules.avinas.ruleset import RULESETS
from rules.steps import Steps

CARDS_SHOWN = range(1, 17)
DEAL_COUNTS = (10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, 20_000)
RUNS = range(1, 11)


class NoSeven(Chart):
    """The chance of no seven, however many cards are turned up."""

    shown = len(counting_positions(avinas.BASIC))

    def controls(self) -> Node:
        label = _("Cards turned up: {n}", n=self.shown)
        return slider(label, "shown", CARDS_SHOWN, self.shown, "change")

    def read(self, event: Event) -> None:
        self.shown = int(event.fields["shown"])

    def describe(self) -> str:
        chance = no_seven_among(self.shown)
        return ngettext(
            "With {n} card turned up, the chance of no seven is {exact}, or {share}.",
            "With {n} cards turned up, the chance of no seven is {exact}, or {share}.",
            self.shown,
            exact=str(chance),
            share=percent(chance),
        )

    def table(self) -> list[Row]:
        head = [_("Rules"), _("Cards turned up"), _("Card by card"), _("By formula"), _("Per cent")]
        rows: list[Row] = [head]
        for name, ruleset in RULESETS.items():
            shown, chance = len(counting_positions(ruleset)), no_seven(ruleset)
            exact = map(str, (shown, no_seven_among(shown), chance))
            rows.append([ruleset_name(name), *exact, percent(chance)])
        return rows

    def chart(self) -> Node:
        chances = {n: float(100 * no_seven_among(n)) for n in CARDS_SHOWN}
        title = _("The chance that no seven shows")
        return self.columns(title, _("Cards turned up"), chances, self.shown, "%")


class SevensDealt(Chart):
    """The number of sevens shown: the exact chances beside an experiment."""

    def __init__(self, deals: int = 100) -> None:
        self.deals, self.ruleset = deals, avinas.BASIC
        super().__init__()

    def controls(self) -> Node:
        label = _("Deals: {n}", n=number(self.deals))
        return [
            stepped_slider(label, "deals", DEAL_COUNTS, self.deals),
            named_rules_field(self.ruleset.name, "change"),
        ]

    def read(self, event: Event) -> None:
        self.deals = DEAL_COUNTS[int(event.fields["deals"])]
        self.ruleset = RULESETS[event.fields["rules"]]

    def describe(self) -> str:
        return ngettext(
            "No seven showed in {seen} of {deals} deal: {share}. The exact chance is {exact}.",
            "No seven showed in {seen} of {deals} deals: {share}. The exact chance is {exact}.",
            self.deals,
            seen=number(self._dealt[0]),
            deals=number(self.deals),
            share=percent(self._share(0)),
            exact=percent(no_seven(self.ruleset)),
        )

    def table(self) -> list[Row]:
        rows: list[Row] = [[_("Sevens shown"), _("Chance"), _("Per cent"), _("Share seen")]]
        for n, chance in odds.sevens_shown(self.ruleset).items():
            rows.append([str(n), str(chance), percent(chance), percent(self._share(n))])
        return rows

    def chart(self) -> Node:
        bars = [
            Bar(f"{n} · {name}", float(share), percent(share), fill)
            for n, chance in odds.sevens_shown(self.ruleset).items()
            for name, share, fill in (
                (_("Exact chance"), chance, FILLS[1]),
                (_("Share seen"), self._share(n), BLUE),
            )
        ]
        return bar_chart(_("How many sevens show in a deal"), bars)

    def deal(self) -> Steps[None]:
        shown = repeat(lambda n, rng: dealt_sevens(n, rng, self.ruleset).elements(), self.deals)
        self._dealt = Counter((yield from shown))

    def _share(self, sevens: int) -> Fraction:
        return Fraction(self._dealt[sevens], self.deals)


class ThrownIn(Chart):
    """The chance that the next few deals are all thrown in, under the basic rules."""

    run = 3

    def controls(self) -> Node:
        return slider(_("Deals in a row: {n}", n=self.run), "run", RUNS, self.run, "change")

    def read(self, event: Event) -> None:
        self.run = int(event.fields["run"])

    def describe(self) -> str:
        return ngettext(
            "The chance of throwing in {n} deal in a row is {share}. "
            "On average it takes {mean} deals to get one that is played.",
            "The chance of throwing in {n} deals in a row is {share}. "
            "On average it takes {mean} deals to get one that is played.",
            self.run,
            share=percent(no_seven() ** self.run),
            mean=number(1 / (1 - no_seven()), 1),
        )

    def table(self) -> list[Row]:
        rows = ([str(n), percent(no_seven() ** n)] for n in sorted({1, 2, 5, 10, self.run}))
        return [[_("Deals in a row"), _("All thrown in")], *rows]

    def chart(self) -> Node:
        chances = {n: float(100 * odds.no_seven() ** n) for n in RUNS}
        title = _("The chance that all are thrown in")
        return self.columns(title, _("Deals in a row"), chances, self.run, "%")
