"""A Ging record, step by step."""

from htpy import Node

from cardwidgets.ging.table.drawing import draw_ledger, draw_showdown
from cardwidgets.ging.table.game import Moment
from cardwidgets.ging.wording import events as ging_words
from cardwidgets.language import Message, _
from cardwidgets.play.replay_steps import ReplaySteps
from rules.ging import record as ging_record


class GingReplay(ReplaySteps):
    """Step 0 of a deal is the open hands, and step 1 the payment."""

    own_game = Message("My Ging game")

    def __init__(self, record: ging_record.Record) -> None:
        self.record, self.text = record, ging_record.dumps(record)
        self.deals = len(record.deals)
        self.played = list(range(self.deals))
        self.games = record.games

    @classmethod
    def loads(cls, source: str | bytes) -> "GingReplay":
        return cls(ging_record.loads(source))

    def draw(self, deal: int, step: int) -> Node:
        moment = Moment.SETTLED if step else Moment.SHOWN
        return draw_showdown(self.games[deal], self.record.deals[deal], moment)

    def draw_score(self, deal: int, step: int) -> Node:
        return draw_ledger(self.games[: deal + step + 1], ging_words.player_names())

    def steps(self, deal: int) -> int:
        return 2

    def title(self, deal: int) -> str:
        return _("Round {n}", n=deal + 1)

    def tell(self, deal: int, step: int) -> str:
        if not step:
            return _("The hands are open. Who takes chips, and who pays?")
        names = ging_words.player_names()
        return ging_words.tell_settlement(self.games[deal], self.record.deals[deal], names)
