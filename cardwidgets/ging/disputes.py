"""The referee's questions on Ging."""

from typing import ClassVar

from cardwidgets.exercises.partial_position import HANDS
from cardwidgets.language import Message, _, player_name
from cardwidgets.play.disputes import Dispute
from rules.ging.hands import HAND_SIZE


class GingDispute(Dispute):
    questions: ClassVar = {
        "count": Message("Ging: what is this hand's count?"),
        "combination": Message("Ging: is this a combination?"),
        "payout": Message("Ging: who takes chips, and who pays?"),
    }

    def label(self, part: str) -> str:
        if part not in HANDS:
            return _("The hand")
        if seat := HANDS.index(part):
            return _("Hand {player}", player=player_name(seat))
        return _("Hand {player}, the eldest", player=player_name(seat))

    def size(self, part: str) -> tuple[int, int]:
        return HAND_SIZE, HAND_SIZE
