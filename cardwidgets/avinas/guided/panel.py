"""The widget of the guided deal."""

from htpy import Node, div, li, p, ul

from cardwidgets.avinas.guided.script import EXERCISE, Step, read_answers, steps, write_answers
from cardwidgets.avinas.table.aids import trump_cheat_sheet
from cardwidgets.drawing import button, draw_cards, green_table
from cardwidgets.exercises import Answer
from cardwidgets.exercises.picker import Picker
from cardwidgets.language import Message, _, solo_names
from cardwidgets.panel import Draft, Event
from rules.avinas.play import won_by


class GuidedDeal(Picker):
    opens_alike = True

    counts_as = EXERCISE
    describe = Message("A whole deal of Avinas, with you in the South seat.")
    label = Message("Guided deal")

    def __init__(self) -> None:
        self.name_players(solo_names(self.owner.name, 0))
        self.answers: list[Answer] = []
        self.step = steps([])[0]
        super().__init__(self.step.exercise, self.step.task)

    def state(self) -> object:
        return self.step.name

    def draft(self) -> Draft:
        return {"answered": write_answers(self.answers), **super().draft()}

    def resume(self) -> None:
        kept = read_answers(self.progress.watch(EXERCISE) or "")
        left = self.recall_round()
        # A solved step is kept at once, but stays on show until the learner goes on.
        before = kept[:-1] if left and left.solved else kept
        if self.recall_draft().get("answered") != write_answers(before):
            left, before = None, kept
        reached = steps(before)
        self.answers = kept[: len(reached) - 1]
        self._enter(reached[-1])
        last = kept[len(self.answers) :][:1]
        if self.step.exercise == EXERCISE and last and self.step.task.is_right(last[0]):
            self.round.finish(last[0])
            self.say(_("You finished this deal earlier."), "right")
        elif left and self.answers == before:
            left.task = self.step.task  # Its own kind may be one that has no written form.
            if left.solved:
                left.finish(left.draft)
            self.take_up(left)
        if self.answers and not self.status:
            self.say(_("You are back where you left off."))

    def picture(self) -> Node:
        hand = steps([])[0].deal.hands[0]
        return [p[self.describe()], green_table(draw_cards(hand, label=_("Your hand")))]

    def model_answer(self) -> Answer:
        return self.step.advised or super().model_answer()

    def record(self, answer: Answer, correct: bool, tries: int, **context: str | int) -> None:
        if self.step.counts:
            super().record(answer, correct, tries, **context)
        if self.round.solved:
            self.progress.remember(EXERCISE, write_answers([*self.answers, answer]))

    def on_next(self, event: Event) -> None:
        if self.round.solved and self.step.exercise != EXERCISE:
            self.answers.append(self.round.draft)
            self._enter(steps(self.answers)[-1])

    def on_again(self, event: Event) -> None:
        self.answers = []
        self.progress.remember(EXERCISE, write_answers([]))
        self._enter(steps([])[0])

    def on_afresh(self, event: Event) -> None:
        if self.step.exercise == EXERCISE and self.round.solved:
            self.on_again(event)

    def next_controls(self) -> Node:
        if self.step.exercise == EXERCISE:
            return button(_("Play this deal again"), "again", focus="heir")
        return button(_("Go on"), "next", primary=True, focus="heir")

    def draw_preface(self) -> Node:
        return _commentary(self.step.before)

    def draw_footer(self) -> Node:
        after = self.step.after if self.round.solved else ()
        # Sooner, it would answer the first question.
        trump = self.step.deal.trump if self.answers or self.round.solved else None
        return [
            div(data_key="after", aria_live="polite")[_commentary(after)],
            super().draw_footer(),
            p(".cs-quiet", data_key="tricks")[self._tricks_taken()],
            trump and trump_cheat_sheet(trump),
        ]

    def _tricks_taken(self) -> str:
        tricks = self.step.deal.tricks
        if self.step.name.startswith("winner") and not self.round.solved:
            tricks = tricks[:-1]
        ours, theirs = (len(won_by(side, tricks)) for side in (0, 1))
        return _("Tricks taken: your side {ours}, their side {theirs}.", ours=ours, theirs=theirs)

    def _enter(self, step: Step) -> None:
        self.step, self.exercise_id = step, step.exercise
        self.begin(step.task)


def _commentary(remarks: tuple[str, ...]) -> Node:
    style = "list-style:none;margin-bottom:0.6rem"
    return ul(".cs-note", style=style)[[li[each] for each in remarks]] if remarks else None
