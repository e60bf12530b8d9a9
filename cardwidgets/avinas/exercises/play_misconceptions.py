"""Wrong beliefs about playing and scoring Avinas."""

from dataclasses import replace

from cardwidgets.avinas.exercises.beliefs import Beliefs
from cardwidgets.exercises.tutor.misconception import Misconception
from cardwidgets.language import _
from rules.avinas import Match, Penalty
from rules.avinas.play import Turn
from rules.avinas.scoring import FIELD_POINTS, TOTAL_POINTS, WINNING_POINTS
from rules.cards import Cards

_SCORE_RULES = ("avinas.penalty", "avinas.stop")


class _Following(Misconception, Beliefs):
    rules_touched = ("avinas.follow-suit",)


class MustTrump(_Following):
    id = "avinas.must-trump"

    def title(self) -> str:
        return _("A player who cannot follow must trump")

    def sentence(self) -> str:
        return _("That would be right if you had to trump whenever you cannot follow suit.")

    def legal_cards(self, turn: Turn) -> Cards:
        legal = turn.legal_cards()
        return tuple(filter(turn.ranking.is_trump, legal)) or legal


class MustBeat(_Following):
    id = "avinas.must-beat"

    def title(self) -> str:
        return _("A player must beat the best card if able")

    def sentence(self) -> str:
        return _("That would be right if you had to beat the best card in the trick when you can.")

    def legal_cards(self, turn: Turn) -> Cards:
        legal, best = turn.legal_cards(), turn.played[turn.ranking.winner(turn.played)]
        return tuple(card for card in legal if turn.ranking.beats(card, best)) or legal


class TrumpAnyTime(_Following):
    id = "avinas.trump-any-time"

    def title(self) -> str:
        return _("A trump may be played at any time")

    def sentence(self) -> str:
        return _("That would be right if you could trump while still holding the suit led.")

    def legal_cards(self, turn: Turn) -> Cards:
        legal = turn.legal_cards()
        return tuple(card for card in turn.hand if card in legal or turn.ranking.is_trump(card))


class SixtyWins(Misconception, Beliefs):
    id = "avinas.sixty-wins"
    rules_touched = _SCORE_RULES

    def title(self) -> str:
        return _("60 card points win")

    def sentence(self) -> str:
        return _("That would be right if 60 card points were enough for the declarers.")

    def pips_penalty(self, declarers: int, taken: int, conceded: int | None) -> Penalty:
        if taken != WINNING_POINTS - 1:
            return super().pips_penalty(declarers, taken, conceded)
        # All that is left of the points, so long as the defenders stay in their band.
        rest = min(TOTAL_POINTS if conceded is None else conceded, WINNING_POINTS - 2)
        return super().pips_penalty(declarers, TOTAL_POINTS - rest, rest)


class HarshThirtyOne(Misconception, Beliefs):
    id = "avinas.harsh-31"
    rules_touched = _SCORE_RULES

    def title(self) -> str:
        return _("31 card points are in the harsher band")

    def sentence(self) -> str:
        return _("That would be right if exactly 31 card points fell in the harsher band.")

    def pips_penalty(self, declarers: int, taken: int, conceded: int | None) -> Penalty:
        true = super().pips_penalty(declarers, taken, conceded)
        conceded = TOTAL_POINTS - taken if conceded is None else conceded
        losers_took = taken if true.side == declarers else conceded
        return replace(true, pips=2 * true.pips) if losers_took == FIELD_POINTS else true


class NoDoubling(Misconception, Beliefs):
    id = "avinas.no-doubling"
    rules_touched = (*_SCORE_RULES, "avinas.rams", "avinas.knock")

    def title(self) -> str:
        return _("Declarers pay no more than defenders")

    def sentence(self) -> str:
        return _("That would be right if declarers who lose did not pay double.")

    def pips_penalty(self, declarers: int, taken: int, conceded: int | None) -> Penalty:
        true = super().pips_penalty(declarers, taken, conceded)
        return replace(true, pips=true.pips // 2) if true.side == declarers else true

    def rams_penalty(self, declarers: int, won: bool, sevens: int, knocks: int) -> Penalty:
        true = super().rams_penalty(declarers, won, sevens, knocks)
        return true if won else replace(true, rams=true.rams // 2)


class RamsAddUp(Misconception, Beliefs):
    id = "avinas.rams-add-up"
    rules_touched = ("avinas.cancel",)
    rulesets = ("traditional",)

    def title(self) -> str:
        return _("Rams do not cancel")

    def sentence(self) -> str:
        return _("That would be right if each side's rams simply added up.")

    def record(self, match: Match, penalty: Penalty) -> Match:
        rams = list(match.rams)
        rams[penalty.side] += penalty.rams
        return replace(match.record(penalty), rams=(rams[0], rams[1]))


class PlaysTraditional(Misconception, Beliefs):
    id = "avinas.plays-traditional"
    rules_touched = (
        "avinas.trump-lead",
        "avinas.follow-suit",
        "avinas.face-down",
        "avinas.no-seven",
    )
    rulesets = ("basic",)

    def title(self) -> str:
        return _("Leading freely or bidding, as in traditional Avinas")

    def sentence(self) -> str:
        return _("That would be right under the traditional rules.")

    def rules(self, name: str) -> str:
        return "traditional"


class PlaysBasic(Misconception, Beliefs):
    id = "avinas.plays-basic"
    rules_touched = ("avinas.second-lead", "avinas.cats", "avinas.exposed-cards")
    rulesets = ("traditional",)

    def title(self) -> str:
        return _("Basic rules in traditional Avinas")

    def sentence(self) -> str:
        return _("That would be right under the basic rules.")

    def rules(self, name: str) -> str:
        return "basic"
