"""A decision in a strategy lesson, made with the cards hidden and judged by the coach."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from zlib import crc32

from htpy import Node, div, p, strong

from cardwidgets.avinas.coach.board import STRATEGY
from cardwidgets.avinas.coach.hidden_decision import Trial
from cardwidgets.avinas.exercises.phrases import trump_fact
from cardwidgets.avinas.table.drawing import sort_hand
from cardwidgets.avinas.table.move_text import position_text, read_choice, read_move, write_move
from cardwidgets.drawing import draw_cards, green_table, tags
from cardwidgets.exercises.stored_tries import StoredTries
from cardwidgets.language import _, user_error
from cardwidgets.panel import Draft, Event, Panel, Work, timer
from cardwidgets.wording.rulebook import ruleset_name
from rules.avinas import BASIC, Deal, Match, Ruleset
from rules.avinas.coach import Judgement, Verdict
from rules.avinas.coach.puzzles import LEARNER
from rules.avinas.coach.weighing import Choice
from rules.avinas.record import numbered_deal


class ExampleTrial(Trial):
    count: Callable[[str, bool], None]
    """Set by the panel, and told South's choice and whether it was sound."""

    def choose(self, choice: Choice) -> Work[None]:
        yield from super().choose(choice)
        assert self.judgement is not None
        self.count(write_move(choice), not self.judgement.is_fault)

    def show(self, judgement: Judgement) -> None:
        """The deal is only an example, so what hindsight says of it would blur the lesson."""
        if judgement.verdict is Verdict.UNLUCKY:
            verdict = Verdict.BEST if judgement.best.choice == judgement.chosen else Verdict.GOOD
            judgement = replace(judgement, verdict=verdict, proof=None)
        super().show(judgement)


class Dilemma(Panel):
    """South decides in deal `number`, after `moves`. Progress is kept under the id `exercise`."""

    opens_alike = True

    def __init__(
        self,
        exercise: str,
        number: int,
        moves: str = "",
        ruleset: Ruleset = BASIC,
        stopping: bool = False,
    ) -> None:
        deal = reduce(Deal.act, map(read_move, moves.split()), numbered_deal(number, ruleset))
        if not (deal.may_stop(LEARNER) if stopping else deal.turn == LEARNER):
            raise user_error("South has nothing to decide after these moves.")
        self.counts_as = exercise
        tries = StoredTries(self.progress, exercise, position_text(deal), STRATEGY)
        self.board = ExampleTrial(self, deal, Match(ruleset), stopping)
        self.board.count = tries.record
        # A teacher may put another position under the same id.
        position = crc32(repr((number, moves, ruleset, stopping)).encode())
        self.key = f"dilemma.{position}.{exercise}"
        self._left = self.recall_draft()
        if tries.earlier_solution():
            self.say(_("You solved this earlier."), "right")

    def parts(self) -> list[object]:
        return [self.board]

    def state(self) -> object:
        return self.board.state()

    def draft(self) -> Draft:
        judgement = self.board.judgement
        return {"choice": write_move(judgement.chosen)} if judgement else self._left

    def on_resume(self, event: Event) -> Work[None]:
        left, self._left = self._left, {}
        if left and self.board.asking:  # The choice has been counted already.
            yield from Trial.choose(self.board, read_choice(left["choice"]))

    def on_afresh(self, event: Event) -> None:
        self._left = {}
        self.board.on_retry(event)

    def describe(self) -> str:
        return self.board.question()

    def picture(self) -> Node:
        view = self.board.deal.view(LEARNER)
        facts = [ruleset_name(view.ruleset.name)]
        if view.trump:
            facts.append(trump_fact(view.trump))
        trick = view.trick.cards if view.trick else ()
        return [
            p[strong[self.describe()]],
            green_table(
                tags(facts),
                [div[_("The trick")], draw_cards(trick, small=True)] if trick else None,
                div[_("Your hand")],
                draw_cards(sort_hand(view.hand, view.trump)),
            ),
        ]

    def draw(self) -> Node:
        heading = p(".cs-prompt")[strong[self.describe()]]
        return [heading, self.board.draw(), timer("resume", 0) if self._left else None]

    def draw_footer(self) -> Node:
        return self.board.draw_footer()
