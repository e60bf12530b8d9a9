"""Two computer players that need no search."""

from random import Random

from rules.arguments import checked
from rules.avinas import Action, Knock, Match, Phase, Play
from rules.avinas.coach import thumb_calls, thumb_play
from rules.avinas.coach.thumb_reasons import Reason
from rules.avinas.player import Decision
from rules.avinas.view import View, check_to_act
from rules.cards import one_of, side_of

__all__ = ["RandomPlayer", "Reason", "RuleOfThumb"]


class RandomPlayer:
    """Makes any legal move, but knocks seldom and never stops: either cuts a deal short."""

    KNOCK_RATE = 0.05

    @checked
    def decide(self, view: View, match: Match, rng: Random) -> Decision:
        check_to_act(view)
        return Decision(self._action(view, rng), Reason.AT_RANDOM)

    @checked
    def stops(self, view: View, match: Match, rng: Random) -> Decision | None:
        return None

    def _action(self, view: View, rng: Random) -> Action:
        if view.phase is Phase.KNOCKING:
            return Knock(rng.random() < self.KNOCK_RATE)
        if view.phase is not Phase.PLAYING:
            return one_of(rng, view.legal_actions)
        card = one_of(rng, view.legal_cards)
        if view.may_lead_face_down and rng.random() < 0.5:
            return Play(card, face_down=True, signal=one_of(rng, [None, True, False]))
        return Play(card)


class RuleOfThumb:
    """Remembers the cards, plays by maxims, signals honestly and believes signals."""

    @checked
    def decide(self, view: View, match: Match, rng: Random) -> Decision:
        check_to_act(view)
        match view.phase:
            case Phase.BIDDING:
                return thumb_calls.choose_bid(view.hand, view.bids, side_of(view.seat), match)
            case Phase.CHOOSING_TRUMP:
                return thumb_calls.choose_trump(view)
            case Phase.KNOCKING:
                return thumb_calls.choose_knock(view)
        return thumb_play.choose_card(view)

    @checked
    def stops(self, view: View, match: Match, rng: Random) -> Decision | None:
        return thumb_calls.choose_stop(view, match)
