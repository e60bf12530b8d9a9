"""The worth of a deal card by card, with a seat's decisions marked on it."""

from htpy import Node

from cardwidgets.drawing.charts import BLUE, GREEN, GREY, ORANGE, draw_chart, new_figure
from cardwidgets.language import _
from cardwidgets.views.coach.verdicts import verdict_name
from rules.avinas import Deal
from rules.avinas.actions import Play
from rules.avinas.coach import Judgement, Review, Verdict
from rules.avinas.scoring import TOTAL_POINTS, WINNING_POINTS
from rules.cards import SEATS, side_of

_MARKERS = {
    Verdict.BEST: ("*", GREEN),
    Verdict.GOOD: ("o", GREEN),
    Verdict.UNLUCKY: ("s", GREY),
    Verdict.INACCURACY: ("v", ORANGE),
    Verdict.MISTAKE: ("X", "#b3261e"),
}


def own_worth(review: Review, deal: Deal) -> tuple[list[int], int]:
    """The reviewed side's final points after each card, and how many it needs."""
    assert deal.declarer is not None
    values = [each.value for each in review.worth]
    if side_of(deal.declarer) == side_of(review.seat):
        return values, WINNING_POINTS
    return [TOTAL_POINTS - value for value in values], TOTAL_POINTS - WINNING_POINTS + 1


def draw_worth(review: Review, deal: Deal, current: Judgement | None) -> Node:
    values, target = own_worth(review, deal)
    cards = {each.step - 1: card for card, each in enumerate(review.worth)}
    played = [each for each in review.judgements if isinstance(each.chosen, Play)]
    figure = new_figure(4.9, 2.8)
    axes = figure.subplots()
    axes.spines[["top", "right"]].set_visible(False)
    places = range(len(values))
    axes.plot(places, values, color=BLUE)
    axes.fill_between(places, values, target, color=BLUE, alpha=0.1)
    axes.axhline(target, color=GREY, linestyle="--", linewidth=1)
    for verdict, (marker, colour) in _MARKERS.items():
        if at := [cards[each.step] for each in played if each.verdict is verdict]:
            heights, name = [values[card] for card in at], verdict_name(verdict)
            axes.scatter(at, heights, 70, colour, marker=marker, label=name, zorder=3)
    if current in played:
        axes.axvspan(cards[current.step] - 0.5, cards[current.step] + 0.5, color="#ffd54a", lw=0)
    starts = range(0, len(deal.pack), len(SEATS))
    axes.set_xticks([start + 0.5 for start in starts], [], minor=True)
    axes.set_xticks([start + 2.5 for start in starts], [str(n + 1) for n in range(len(starts))])
    axes.tick_params(axis="x", length=0)
    axes.grid(axis="x", which="minor", color="#e4e4e4")
    axes.set_axisbelow(True)
    axes.set(xlim=(-0.5, len(deal.pack) + 0.5), ylim=(-6, TOTAL_POINTS + 6), xlabel=_("Trick"))
    axes.set_yticks([0, 30, target, 90, TOTAL_POINTS])
    title = _("Your side's final points, if all play perfectly from here")
    axes.set_title(title, loc="left", fontsize="medium")
    if played:
        figure.legend(
            loc="outside lower center",
            ncols=5,
            frameon=False,
            columnspacing=0.6,
            handletextpad=0,
            fontsize="small",
        )
    description = _(
        "A chart of your side's final points with perfect play, card by card: {values}.",
        values=", ".join(map(str, values)),
    )
    return draw_chart(figure, description)
