"""A panel that sets one decision with hidden cards after another."""

from htpy import Node, p, strong

from cardwidgets.avinas.coach.board import STRATEGY
from cardwidgets.avinas.coach.dilemma import ExampleTrial
from cardwidgets.avinas.table.move_text import position_text
from cardwidgets.language import _, solo_names
from cardwidgets.panel import Panel
from cardwidgets.play.kept_games import fingerprint
from cardwidgets.progress import Attempt
from rules.avinas import Deal, Match


class Series(Panel):
    exercise: str
    board: ExampleTrial | None = None
    uncounted = ""
    """The position, until a choice has been made in it. Only the first is counted."""

    def __init__(self) -> None:
        self.name_players(solo_names(self.owner.name, 0))

    def set_out(self, deal: Deal, match: Match, stopping: bool, **context: str | int) -> None:
        self.uncounted, self._context = position_text(deal), context
        self.board = ExampleTrial(self, deal, match, stopping)
        self.board.count, self.board.leads_on = self._count, True

    def _count(self, answer: str, correct: bool) -> None:
        if task := self.uncounted:
            attempt = Attempt(
                exercise=self.exercise,
                rule=STRATEGY,
                task=task,
                answer=answer,
                correct=correct,
                context=self._context,
            )
            self.uncounted = ""
            self.progress.record(attempt)

    def parts(self) -> list[object]:
        return [self.board]

    def state(self) -> object:
        return self.board and (fingerprint(position_text(self.board.deal)), self.board.state())

    def draw(self) -> Node:
        if not self.board:
            return p[_("The coach is setting out a position.")]
        is_call = self.board.stopping or not self.board.deal.trick
        question = is_call and p(".cs-prompt")[strong[self.board.question()]]
        return [self.draw_arrival(), question, self.board.draw()]

    def draw_footer(self) -> Node:
        return self.board.draw_footer() if self.board else None
