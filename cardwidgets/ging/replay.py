"""A Ging record, step by step."""

from htpy import Node

from cardwidgets.ging.table.drawing import draw_ledger, draw_view
from cardwidgets.ging.table.game import GingView, Moment
from cardwidgets.ging.wording.events import player_names, tell_settlement
from cardwidgets.language import Message, _
from cardwidgets.play.replay_steps import ReplaySteps
from rules.ging import record as ging_record


class GingReplay(ReplaySteps):
    """Step 0 of a deal is the open hands, and step 1 the payment."""

    own_game = Message("My Ging game")
    records = ging_record

    def __init__(self, record: ging_record.Record) -> None:
        super().__init__(record)
        self.games = record.games

    def draw(self, deal: int, step: int) -> Node:
        view = GingView(0, self.games[deal], hands=self.record.deals[deal])
        return draw_view(view, Moment.SETTLED if step else Moment.SHOWN)

    def draw_score(self, deal: int, step: int) -> Node:
        return draw_ledger(self.games[: deal + step + 1], player_names())

    def steps(self, deal: int) -> int:
        return 2

    def title(self, deal: int) -> str:
        return _("Round {n}", n=deal + 1)

    def tell(self, deal: int, step: int) -> str:
        if not step:
            return _("The hands are open. Who takes chips, and who pays?")
        return tell_settlement(self.games[deal], self.record.deals[deal], player_names())
