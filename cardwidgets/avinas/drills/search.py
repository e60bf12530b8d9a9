"""Finding decisions in which one choice is clearly best, for a reason that can be said."""

from itertools import count
from random import Random
from statistics import fmean

from cardwidgets.avinas.drills.disguise import UNCHANGED, disguised
from cardwidgets.avinas.rating.habits import habit_between
from rules.avinas import Deal, Match, Play, Ruleset, Stop, View, card_points, coach, ranking
from rules.avinas.actions import history, positions
from rules.avinas.coach import Idea
from rules.avinas.coach.arena import play_deal, random_deals
from rules.avinas.coach.reading import Table
from rules.avinas.coach.stakes import Stakes
from rules.avinas.coach.weighing import Choice, sensible_choices, values, weigh
from rules.avinas.sampling import sample_layouts
from rules.steps import Progress, Steps

LEVELS = range(3)
PATIENCE = 40
"""Deals after which the next level will do, since some themes are rare at some levels."""
SIFTS = ((6, 0.08), (40, 0.16))
"""Layouts, and the lead in pips that the best choice must have in them to be looked at further."""


def find_drill(ruleset: Ruleset, theme: str, level: int, rng: Random) -> Steps[Deal]:
    """South is to choose. `theme` is the habit that would go wrong there, or empty for any."""
    for tried in count():
        dealt = next(random_deals(ruleset, 1, rng))
        ended = play_deal(dealt, [coach.ClubPlayer()] * 4, rng)
        moves = list(zip(positions(ended), history(ended), strict=False))
        for deal, best in rng.sample(moves, len(moves)):
            yield Progress(0, 1)
            assert deal.turn is not None
            view = deal.view(deal.turn)
            if isinstance(best, Stop) or not (others := rivals(view, best)):
                continue
            if theme and all(habit_between(view, each, best) != theme for each in others):
                continue
            if abs(level_of(view, best) - level) <= tried // PATIENCE:
                turned = disguised(deal, UNCHANGED, view.seat) if view.seat else deal
                if (yield from _is_clear(turned, best, theme, rng)):
                    return turned
    raise AssertionError


def rivals(view: View, best: Choice) -> list[Choice]:
    """The other choices, but for a card of the same suit and points, such as an 8 beside a 9."""

    def kind(choice: Choice) -> object:
        if not (isinstance(choice, Play) and view.trump):
            return choice
        suit = ranking(view.trump).is_trump(choice.card) or choice.card.suit
        return suit, card_points([choice.card]), choice.face_down

    return [each for each in sensible_choices(view) if kind(each) != kind(best)]


def level_of(view: View, best: Choice) -> int:
    """Easy has few choices. Hard is where the rule of thumb goes wrong."""
    others, thumb = rivals(view, best), coach.RuleOfThumb()
    usual = thumb.decide(view, Match(view.ruleset), Random(0)).action
    usual = Play(usual.card, usual.face_down) if isinstance(usual, Play) else usual
    return 2 if usual in others else int(len(others) > 2)


def _is_clear(deal: Deal, best: Choice, theme: str, rng: Random) -> Steps[bool]:
    """Whether the coach faults every rival, as it will when the learner picks one."""
    view, match = deal.view(0), Match(deal.ruleset)
    others, stakes = rivals(view, best), Stakes(view, match)
    for layouts, lead in SIFTS:
        tables = list(map(Table, sample_layouts(view, layouts, rng)))
        ends = yield from weigh(view, match, tables, [best, *others])
        worth = {choice: fmean(values(own, stakes)) for choice, own in ends.items()}
        others.sort(key=worth.__getitem__, reverse=True)
        if worth[best] - worth[others[0]] < lead:
            return False
    told = (yield from coach.judge_steps(deal, 0, best, match)).best
    if told.choice != best or told.idea is Idea.BEST_ON_AVERAGE:
        return False
    for other in others:
        judged = yield from coach.judge_steps(deal, 0, other, match)
        if not judged.is_fault or judged.best.choice in others:
            return False
    return True
