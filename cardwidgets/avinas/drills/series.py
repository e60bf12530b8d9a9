"""A panel that sets one decision with hidden cards after another."""

from htpy import Node, p, strong

from cardwidgets.avinas.coach.dilemma import ExampleTrial
from cardwidgets.avinas.table.move_text import write_move
from cardwidgets.drawing.controls import button
from cardwidgets.language import _
from cardwidgets.panel.panel import Panel, Work
from cardwidgets.play.kept_games import fingerprint
from cardwidgets.play.names import solo_names
from cardwidgets.progress import Attempt
from rules.avinas import Deal, Match, record
from rules.avinas.coach.weighing import Choice


class SeriesTrial(ExampleTrial):
    """Only the first choice is counted, and `context` is stored with it."""

    def __init__(
        self, panel: "Series", deal: Deal, match: Match, stopping: bool, **context: str | int
    ) -> None:
        super().__init__(panel, deal, 0, match, stopping)
        self.text = record.dumps(record.Record(deal.ruleset, (deal,)))
        self.counted, self._context, self._exercise = False, context, panel.exercise

    def choose(self, choice: Choice) -> Work[None]:
        yield from super().choose(choice)
        if self.judgement and not self.counted:
            attempt = Attempt(
                exercise=self._exercise,
                rule="avinas.strategy",
                task=self.text,
                answer=write_move(choice),
                correct=not self.judgement.is_fault,
                context=self._context,
            )
            self.counted = True
            self.panel.progress.record(attempt)

    def draw_way_on(self) -> Node:
        way_on = button(_("Next"), "next", primary=True, focus="heir")
        return [way_on, button(_("Try this position again"), "retry")]


class Series(Panel):
    exercise: str
    board: SeriesTrial | None = None

    def __init__(self) -> None:
        self.name_players(solo_names(self.owner.name, 0))

    def parts(self) -> list[object]:
        return [self.board]

    def state(self) -> object:
        return self.board and (fingerprint(self.board.text), self.board.state())

    def draw(self) -> Node:
        if not self.board:
            return p[_("The coach is setting out a position.")]
        is_call = self.board.stopping or not self.board.deal.trick
        question = is_call and p(".cs-prompt")[strong[self.board.question()]]
        return [self.draw_arrival(), question, self.board.draw()]

    def draw_footer(self) -> Node:
        return self.board.draw_footer() if self.board else None
