"""A kept Avinas match in a few facts."""

from collections.abc import Iterable, Sequence

from cardwidgets.avinas.entered_scores import AvinasScores
from cardwidgets.avinas.rulebook import ruleset_title
from cardwidgets.avinas.wording.events import pips_name, side_names
from cardwidgets.language import _, ngettext
from cardwidgets.play.kept_games import tell_number, tell_score
from rules import avinas
from rules.avinas import record as avinas_record


def table_facts(text: str) -> Iterable[str]:
    record = avinas_record.loads(text)
    scored = sum(deal.penalty is not None for deal in record.deals)
    return [*tell_number(record.number), *_match(record.match, scored, side_names())]


def score_facts(text: str) -> Iterable[str]:
    scores = AvinasScores.loads(text)
    return _match(scores.match, len(scores.deals), scores.names)


def _match(match: avinas.Match, deals: int, names: Sequence[str]) -> Iterable[str]:
    yield ruleset_title(match.ruleset)
    yield ngettext("{n} deal scored", "{n} deals scored", deals)
    yield tell_score(pips_name(match.ruleset), names, match.pips)
    if any(match.rams):
        yield tell_score(_("Rams"), names, match.rams)
    if match.loser is not None:
        yield _("finished")
