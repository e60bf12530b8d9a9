"""A kept game in a line that tells it from the others: its rules, its length and its score."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import lru_cache

from cardwidgets.avinas.wording.events import pips_name, side_names
from cardwidgets.errors import UserError
from cardwidgets.ging.wording.events import player_names
from cardwidgets.language import _, current_language, ngettext
from cardwidgets.play.entered_scores import AvinasTally, GingTally
from cardwidgets.play.kept_games import KEPT, Shelved
from cardwidgets.wording.records import reading_record
from cardwidgets.wording.rulesets import ruleset_title
from rules import avinas, ging
from rules.avinas import record as avinas_record


def summary(slot: str, game: Shelved) -> str:
    when = f"{datetime.fromtimestamp(game.time):%Y-%m-%d %H:%M}" if game.time else _("Imported")
    return " · ".join((when, *_facts(slot, game.text, current_language())))


@lru_cache(maxsize=4 * KEPT)
def _facts(slot: str, text: str, _language: str) -> tuple[str, ...]:
    """Cached, since a score is known only by playing the game through."""
    try:
        with reading_record():
            return tuple(_READERS[slot](text))
    except UserError:
        return (_("cannot be opened"),)


def _avinas_table(text: str) -> Iterable[str]:
    record = avinas_record.loads(text)
    scored = sum(deal.penalty is not None for deal in record.deals)
    return [*_numbered(record.number), *_match(record.match, scored, side_names())]


def _avinas_score(text: str) -> Iterable[str]:
    tally = AvinasTally.loads(text)
    return _match(tally.match, len(tally.deals), tally.names)


def _ging_table(text: str) -> Iterable[str]:
    record = ging.record.loads(text)
    return [*_numbered(record.number), *_game(record.games[-1], player_names())]


def _ging_score(text: str) -> Iterable[str]:
    tally = GingTally.loads(text)
    return _game(tally.games[-1], tally.names)


_READERS: dict[str, Callable[[str], Iterable[str]]] = {
    "avinas": _avinas_table,
    "avinas-bot": _avinas_table,
    "avinas-score": _avinas_score,
    "ging": _ging_table,
    "ging-score": _ging_score,
}


def _numbered(number: int | None) -> list[str]:
    return [] if number is None else [_("from deal number {number}", number=number)]


def _match(match: avinas.Match, deals: int, names: Sequence[str]) -> Iterable[str]:
    yield ruleset_title(match.ruleset)
    yield ngettext("{n} deal scored", "{n} deals scored", deals)
    yield _score(pips_name(match.ruleset), names, match.pips)
    if any(match.rams):
        yield _score(_("Rams"), names, match.rams)
    if match.loser is not None:
        yield _("finished")


def _game(game: ging.Game, names: Sequence[str]) -> Iterable[str]:
    yield ruleset_title(game.ruleset)
    yield ngettext("{n} round", "{n} rounds", game.deals_played)
    yield _score(_("Chips in hand"), names, game.chips)
    if game.is_over:
        yield _("finished")


def _score(what: str, names: Sequence[str], figures: Sequence[int]) -> str:
    each = (f"{name}\u00a0{figure}" for name, figure in zip(names, figures, strict=True))
    return f"{what}: {', '.join(each)}"
