"""An Avinas record, step by step."""

from dataclasses import replace
from random import Random

from htpy import Node

from cardwidgets.avinas.score_sheet import draw_sheet
from cardwidgets.avinas.table.drawing import TableScene, draw_table, open_view
from cardwidgets.avinas.wording import events as words
from cardwidgets.language import Message, _
from cardwidgets.play.replay_steps import ReplaySteps
from cardwidgets.wording import sentences
from rules import avinas
from rules.avinas import Outcome, Phase
from rules.avinas import record as avinas_record
from rules.avinas.actions import history, positions
from rules.avinas.coach import RuleOfThumb, play_deal

SAMPLE_DEAL = 4


class AvinasReplay(ReplaySteps):
    """Step 0 of a deal is the cards as dealt, and each action is one more."""

    own_game = Message("My Avinas match")
    records = avinas_record
    record: avinas_record.Record

    def __init__(self, record: avinas_record.Record) -> None:
        super().__init__(record)
        self.played = [n for n in self.played if record.deals[n].phase is not Phase.THROWN_IN]

    @classmethod
    def sample(cls) -> "AvinasReplay":
        """A deal among four rule-of-thumb players."""
        dealt = avinas_record.numbered_deal(SAMPLE_DEAL, avinas.BASIC)
        played = play_deal(dealt, [RuleOfThumb()] * 4, Random(SAMPLE_DEAL))
        return cls(avinas_record.Record(avinas.BASIC, (played,), SAMPLE_DEAL))

    def finished(self) -> "AvinasReplay":
        deals = list(self.record.deals)
        while deals and not deals[-1].penalty:
            deals.pop()
        return AvinasReplay(replace(self.record, deals=tuple(deals)))

    def draw(self, deal: int, step: int) -> Node:
        before, at = self.position(deal, max(0, step - 1)), self.position(deal, step)
        return draw_table(TableScene(open_view(at, 0), at.hands, at.tricks != before.tricks))

    def draw_score(self, deal: int, step: int) -> Node:
        penalties = (it.penalty for it in (*self.record.deals[:deal], self.position(deal, step)))
        return draw_sheet(self.record.ruleset, penalties, words.side_names())

    def steps(self, deal: int) -> int:
        return len(list(history(self.record.deals[deal]))) + 1

    def position(self, deal: int, step: int) -> avinas.Deal:
        return positions(self.record.deals[deal])[step]

    def match_before(self, deal: int) -> avinas.Match:
        return replace(self.record, deals=self.record.deals[:deal]).match

    def title(self, deal: int) -> str:
        if deal in self.played:
            return _("Deal {n}", n=deal + 1)
        return _("Deal {n}, thrown in", n=deal + 1)

    def tell(self, deal: int, step: int) -> str:
        position = self.position(deal, step)
        if not step:
            return words.tell_deal(position.view(0))
        *_earlier, action = history(position)
        told = words.tell_step(self.position(deal, step - 1), action)
        if not position.penalty:
            return told
        before, names = self.match_before(deal), words.side_names()
        return sentences(told, words.tell_outcome(Outcome.of(position), before, names))
