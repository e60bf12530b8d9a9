"""The score of a Ging game at a real table, and each result as its players report it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from cardwidgets.exercises.form_fields import Fields, blaming
from cardwidgets.language import current_language, user_error
from cardwidgets.play.entered_scores import Entries, reading_scores, write_scores
from cardwidgets.wording.typed_cards import read_cards
from rules import ging
from rules.cards import SEATS, Cards
from rules.ging.ruleset import VARIANTS
from rules.ging.settlement import STAKE

Gains = tuple[int, ...]
"""A round's net gains, eldest first."""


@dataclass(frozen=True, kw_only=True)
class GingScores(Entries[Gains]):
    start: ging.Game

    @property
    def games(self) -> list[ging.Game]:
        """The game before each round, and then as it stands."""
        return list(accumulate(self.deals, ging.Game.pay, initial=self.start))

    def dumps(self) -> str:
        start = self.start
        return write_scores(
            self.ruleset,
            names=self.names,
            dealer=start.dealer,
            chips=start.chips[0] + STAKE,
            agreed=start.deals_agreed,
            deals=self.deals,
            undone=self.undone,
        )

    @classmethod
    def loads(cls, text: str | bytes) -> "GingScores":
        with reading_scores(text, VARIANTS) as data:
            start = ging.Game.start(data["rules"], data["dealer"], data["chips"], data["agreed"])
            ruleset, names = start.ruleset, tuple(str(data["names"][seat]) for seat in SEATS)
            deals, undone = (tuple(map(tuple, data[key])) for key in ("deals", "undone"))
            scores = cls(ruleset=ruleset, start=start, names=names, deals=deals, undone=undone)
            _replayed = replace(scores, deals=deals + undone).games
        return scores


def read_ging_hands(fields: Fields, players: Sequence[str]) -> list[Cards]:
    """Eldest first, as `players` are."""
    hands = []
    for player, name in enumerate(players):
        with blaming(name):
            hands.append(read_cards(fields[f"hand{player}"], current_language()))
            ging.count(hands[-1])
    return hands


def read_ging_result(fields: Fields, ruleset: ging.Ruleset) -> ging.Outcome:
    sweeper = int(fields["sweeper"]) if fields["sweeper"] else None
    outcome = ging.Outcome(ruleset, int(fields["best"] or 0), int(fields["second"] or 0), sweeper)
    if outcome.takers and not (fields["best"] and fields["second"]):
        raise user_error("Say who has the best suit, and who the second best.")
    if outcome.takers and not outcome.is_possible:
        raise user_error("Under these rules the best and the second best are different players.")
    return outcome
