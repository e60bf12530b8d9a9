"""A numbered deal as questions and answers, for the projector."""

from cardwidgets.avinas.slides import avinas_slides
from cardwidgets.classroom.projector.slide import Slide as Slide
from cardwidgets.classroom.projector.slide import Spot as Spot
from cardwidgets.errors import UserError
from cardwidgets.ging.slides import ging_slides
from cardwidgets.language import _
from rules.avinas.ruleset import RULESETS as AVINAS_RULESETS
from rules.ging.ruleset import RULESETS as GING_RULESETS

GAMES = ("ging", "avinas")


def slides_of(game: str, rules: str, number: int) -> tuple[Slide, ...]:
    if game not in GAMES or rules not in AVINAS_RULESETS:
        raise UserError(
            _(
                "The projector shows {games}, by the rules {rulesets}.",
                games=GAMES,
                rulesets=list(AVINAS_RULESETS),
            )
        )
    if game == "ging":
        return ging_slides(number, GING_RULESETS[rules])
    return avinas_slides(number, AVINAS_RULESETS[rules])
