"""The score of an Avinas match at a real table, and each result as its players report it."""

from dataclasses import asdict, dataclass, replace
from itertools import accumulate

from cardwidgets.errors import UserError
from cardwidgets.exercises.form_fields import Fields, optional_number, whole_number
from cardwidgets.language import _, current_language, ngettext, user_error
from cardwidgets.play.entered_scores import Entries, reading_scores, write_scores
from cardwidgets.wording.typed_cards import read_cards
from rules import avinas
from rules.avinas import Outcome
from rules.avinas.ruleset import RULESETS
from rules.avinas.scoring import TOTAL_POINTS
from rules.cards import SEATS


@dataclass(frozen=True, kw_only=True)
class AvinasScores(Entries[Outcome]):
    ruleset: avinas.Ruleset

    @property
    def matches(self) -> list[avinas.Match]:
        """The score before each deal, and then as it stands."""
        penalties = (deal.penalty for deal in self.deals)
        return list(accumulate(penalties, avinas.Match.record, initial=avinas.Match(self.ruleset)))

    @property
    def match(self) -> avinas.Match:
        return self.matches[-1]

    def dumps(self) -> str:
        deals, undone = ([asdict(deal) for deal in each] for each in (self.deals, self.undone))
        return write_scores(self.ruleset, names=self.names, deals=deals, undone=undone)

    @classmethod
    def loads(cls, text: str | bytes) -> "AvinasScores":
        with reading_scores(text, RULESETS) as data:
            first, second = map(str, data["names"])
            deals, undone = (tuple(Outcome(**d) for d in data[key]) for key in ("deals", "undone"))
            scores = cls(ruleset=data["rules"], names=(first, second), deals=deals)
            _replayed = replace(scores, deals=deals + undone).match
        return replace(scores, undone=undone)


def read_avinas_result(fields: Fields) -> Outcome:
    declarers = int(fields["declarers"])
    sevens, knocks = int(fields.get("sevens", 0)), int(fields.get("knocks", 0))
    if sevens and knocks:
        all_tricks = bool(fields.get("all_tricks"))
        return Outcome(declarers, sevens=sevens, knocks=knocks, all_tricks=all_tricks)
    label = _("Defenders', if stopped")
    typed = "" if sevens else fields.get("conceded", "")
    conceded = optional_number(typed, label, 0, TOTAL_POINTS)
    return Outcome(declarers, _taken(fields), conceded, sevens)


def _taken(fields: Fields) -> int:
    label, typed = _("Declarers' card points"), fields.get("taken", "")
    if not (cards := read_cards(fields.get("cards", ""), current_language())):
        return whole_number(typed, label, 0, TOTAL_POINTS)
    counted = avinas.card_points(cards)
    if len(cards) % len(SEATS):
        raise UserError(
            ngettext(
                "A trick has four cards, and here is {n} card. Give all the cards of their "
                "tricks, or only the points.",
                "A trick has four cards, and here are {n} cards. Give all the cards of their "
                "tricks, or only the points.",
                len(cards),
            )
        )
    if (said := optional_number(typed, label, 0, TOTAL_POINTS)) not in (None, counted):
        raise user_error(
            "The cards add up to {counted}, not {typed}. Clear one.", counted=counted, typed=said
        )
    return counted
