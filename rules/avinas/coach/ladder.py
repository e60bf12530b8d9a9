"""Computer players on the way from beginner to expert. Each errs as a person of its level does.

From the weakest: `Beginner`, `Forgetful`, `RuleOfThumb`, `ClubPlayer`, `Expert`.
"""

from dataclasses import replace
from random import Random

from rules.arguments import checked
from rules.avinas import Knock, Match, Play, View, card_points, ranking
from rules.avinas.coach.network import Network
from rules.avinas.coach.simple import Reason, RuleOfThumb
from rules.avinas.coach.weighing import choices
from rules.avinas.player import Decision


class Beginner(RuleOfThumb):
    """Takes any trick that it can with its highest card, forgets its partner, and never stops."""

    @checked
    def decide(self, view: View, match: Match, rng: Random) -> Decision:
        if len(view.legal_cards) < 2:
            return super().decide(view, match, rng)
        assert view.trump and view.trick
        order, table = ranking(view.trump), [*filter(None, view.trick.cards)]
        cards = sorted(order.sort(view.legal_cards), key=lambda card: -card_points([card]))
        takers = [card for card in cards if order.winner([*table, card]) == len(table)]
        if takers:
            trumps = order.sort(filter(order.is_trump, takers))
            return Decision(Play((trumps or takers)[0]), Reason.GRAB_TRICK)
        return Decision(Play(cards[-1]), Reason.THROW_FEWEST_POINTS)

    @checked
    def stops(self, view: View, match: Match, rng: Random) -> Decision | None:
        return None


class Forgetful(RuleOfThumb):
    """Knows the maxims, but remembers no card that has gone or was shown."""

    @checked
    def decide(self, view: View, match: Match, rng: Random) -> Decision:
        if len(view.legal_cards) < 2:
            return super().decide(view, match, rng)
        remembered = replace(view, tricks=(), shown=(), peeked=())
        return Decision(super().decide(remembered, match, rng).action, Reason.WITHOUT_COUNTING)


class ClubPlayer(RuleOfThumb):
    """Plays and knocks as the network likes at first sight, without trying anything out."""

    @checked
    def decide(self, view: View, match: Match, rng: Random) -> Decision:
        moves = [option for option in choices(view) if isinstance(option, Play | Knock)]
        if len(moves) < 2:
            return super().decide(view, match, rng)
        scores = Network(view, match).scores(moves)
        return Decision(moves[scores.index(max(scores))], Reason.BY_EXPERIENCE)
