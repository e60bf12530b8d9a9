"""A kept Ging game in a few facts."""

from collections.abc import Iterable, Sequence

from cardwidgets.ging.entered_scores import GingScores
from cardwidgets.ging.rulebook import ruleset_title
from cardwidgets.ging.wording.events import player_names
from cardwidgets.language import _, ngettext
from cardwidgets.play.kept_games import tell_number, tell_score
from rules import ging


def table_facts(text: str) -> Iterable[str]:
    record = ging.record.loads(text)
    return [*tell_number(record.number), *_game(record.games[-1], player_names())]


def score_facts(text: str) -> Iterable[str]:
    scores = GingScores.loads(text)
    return _game(scores.games[-1], scores.names)


def _game(game: ging.Game, names: Sequence[str]) -> Iterable[str]:
    yield ruleset_title(game.ruleset)
    yield ngettext("{n} round", "{n} rounds", game.deals_played)
    yield tell_score(_("Chips in hand"), names, game.chips)
    if game.is_over:
        yield _("finished")
