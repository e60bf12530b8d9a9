"""A kept game in a line that tells it from the others: its rules, its length and its score."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import lru_cache

from cardwidgets.errors import UserError
from cardwidgets.language import _, current_language
from cardwidgets.play.kept_games import KEPT, EarlierGame
from cardwidgets.wording.records import reading_record

Facts = Callable[[str], Iterable[str]]
"""Of a game, from its stored text."""


def summary(facts: Facts, game: EarlierGame, players: Sequence[str]) -> str:
    when = f"{datetime.fromtimestamp(game.time):%Y-%m-%d %H:%M}" if game.time else _("Imported")
    return " · ".join((when, *_facts(facts, game.text, current_language(), tuple(players))))


@lru_cache(maxsize=4 * KEPT)
def _facts(facts: Facts, text: str, *_wording: object) -> tuple[str, ...]:
    """Cached, since a score is known only by playing the game through."""
    try:
        with reading_record():
            return tuple(facts(text))
    except UserError:
        return (_("cannot be opened"),)


def tell_number(number: int | None) -> list[str]:
    return [] if number is None else [_("from deal number {number}", number=number)]


def tell_score(what: str, names: Sequence[str], figures: Sequence[int]) -> str:
    each = (f"{name}\u00a0{figure}" for name, figure in zip(names, figures, strict=True))
    return f"{what}: {', '.join(each)}"
