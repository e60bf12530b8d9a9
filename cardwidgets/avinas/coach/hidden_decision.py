"""One decision with the cards hidden: make it, hear the verdict, see the lines that prove it."""

from itertools import accumulate, takewhile

from htpy import Node, div, p, strong

from cardwidgets.avinas.coach.board import PositionBoard, draw_tricks
from cardwidgets.avinas.coach.wording import verdicts
from cardwidgets.avinas.table.board import stop_button
from cardwidgets.avinas.table.drawing import TableScene, draw_seen, open_view
from cardwidgets.avinas.wording import events as words
from cardwidgets.drawing import Look, bar, button, fold
from cardwidgets.language import _
from cardwidgets.panel import Event, Panel, Tone, Work
from cardwidgets.wording import sentences
from rules.avinas import Deal, Match, Phase, coach
from rules.avinas.actions import Play, history
from rules.avinas.coach import judging
from rules.avinas.coach.proofs import Line, Proof
from rules.avinas.coach.weighing import Choice
from rules.cards import side_of


class Trial(PositionBoard):
    """With `stopping`, the decision is whether to stop the play."""

    leads_on = False
    """Whether its panel has another position to follow."""

    def __init__(self, panel: Panel, deal: Deal, match: Match, stopping: bool = False) -> None:
        super().__init__(panel)
        self.deal, self.match, self.stopping = deal, match, stopping
        self.judgement: coach.Judgement | None = None
        self._line: list[Deal] = []
        """The positions of the proof's line that is on the table, if one is."""
        self._played = 0

    @property
    def asking(self) -> bool:
        return self.judgement is None

    def question(self) -> str:
        if self.stopping:
            return _("Stop the play, or play on?")
        return words.question(self.deal.view(self.seat))

    def state(self) -> object:
        return len(list(history(self.deal))), self.stopping, self.asking

    def choose(self, choice: Choice) -> Work[None]:
        steps = coach.judge_steps(self.deal, self.seat, choice, self.match, judging.SAMPLES)
        self.show((yield from self.panel.work(_("The coach is weighing your choice."), steps)))

    def show(self, judgement: coach.Judgement) -> None:
        self.unmark()
        self.judgement, self._line = judgement, []
        tone: Tone = "wrong" if judgement.is_fault else "right"
        if isinstance(judgement.chosen, Play):
            self.marks[judgement.chosen.card] = "wrong" if judgement.is_fault else "right"
            if judgement.proof and isinstance(better := judgement.proof.better.choice, Play):
                self.marks.setdefault(better.card, "note")
        unlucky = judgement.verdict is coach.Verdict.UNLUCKY
        self.panel.say(verdicts.tell_judgement(judgement), "info" if unlucky else tone)

    def on_continue(self, event: Event) -> Work[None]:
        if self.asking and self.stopping:
            yield from self.choose(None)

    def on_retry(self, event: Event) -> None:
        self.unmark()
        self.judgement, self._line = None, []
        self.panel.say(self.question())

    def on_line(self, event: Event) -> None:
        """Lay one of the proof's lines on the table, or with no value put it away."""
        if self.judgement and (proof := self.judgement.proof) and event.value:
            line = proof.better if event.value == "better" else proof.chosen
            self._line, self._played = _positions(proof, line), 0
            self.on_along(Event("1"))
        elif self.judgement:
            self.show(self.judgement)

    def on_along(self, event: Event) -> None:
        if self._line:
            self._played = max(1, min(self._played + int(event.value), len(self._line) - 1))
            before, after = self._line[self._played - 1 : self._played + 1]
            told = words.tell_step(before, list(history(after))[-1])
            self.panel.say(sentences(told, self._tell_end(after) if after.penalty else ""))

    def _tell_end(self, end: Deal) -> str:
        assert end.penalty is not None
        points = verdicts.tell_final_points(end.points[side_of(self.seat)])
        penalty = words.tell_penalty(end.penalty, end.ruleset, words.side_names())
        after = self.match if self.match.ending else self.match.record(end.penalty)
        ending = words.tell_ending(after, words.side_names())
        return sentences("" if any(end.knocks) else points, penalty, ending)

    def draw(self) -> Node:
        if self._line:
            return self._draw_line()
        look = Look() if self.stopping else self.look()
        return self.draw_scene(TableScene(self.deal.view(self.seat), look=look), self._prompt())

    def _prompt(self) -> Node:
        if not self.asking:
            lines = [
                button(_("Show my line"), "line", "chosen"),
                button(_("Show the better line"), "line", "better"),
            ]
            proved = self.judgement and self.judgement.proof
            way_on = self.leads_on and button(_("Next"), "next", primary=True, focus="heir")
            again = _("Try this position again")
            retry = button(again, "retry", primary=not way_on, focus="heir")
            return bar(way_on, retry, lines if proved else None)
        if self.stopping:
            return bar(button(_("Play on"), "continue", focus="heir"), stop_button())
        return self.draw_question()

    def _draw_line(self) -> Node:
        before, after = self._line[self._played - 1 : self._played + 1]
        scene = TableScene(open_view(after, self.seat), after.hands, after.tricks != before.tricks)
        back = button(_("Back"), "along", -1, locked=self._played == 1, repeats=True)
        end = after.turn is None
        on = button(_("Forward"), "along", 1, primary=True, locked=end, repeats=True, focus="heir")
        return self.draw_scene(scene, bar(back, on, button(_("Back to the verdict"), "line")))

    def draw_footer(self) -> Node:
        judgement, view = self.judgement, self.deal.view(self.seat)
        cost = judgement and judgement.is_fault and verdicts.tell_cost(judgement)
        stakes = verdicts.tell_stakes(view, self.match)
        return [
            p[stakes] if stakes else None,
            p(".cs-quiet")[cost] if cost else None,
            self._draw_proof(judgement.proof) if judgement and judgement.proof else None,
            fold(_("Tricks so far"), "tricks", draw_tricks(view.tricks)) if view.tricks else None,
            draw_seen(view),
        ]

    def _draw_proof(self, proof: Proof) -> Node:
        done = len(proof.start.tricks)

        def column(title: str, line: Line) -> Node:
            steps = zip(_positions(proof, line), line.actions, strict=False)
            calls = takewhile(lambda step: step[0].phase is not Phase.PLAYING, steps)
            end, tricks = line.end, line.end.tricks[done:]
            told = sentences(*(words.tell_step(*step) for step in calls))
            ended = sentences(verdicts.tell_stop(end), self._tell_end(end)) if end.penalty else ""
            texts = [p[text] for text in (told, ended) if text]
            return div[strong[title], texts, draw_tricks(tricks, done + 1)]

        chosen, better = (verdicts.choice_name(x.choice) for x in (proof.chosen, proof.better))
        return [
            p[verdicts.tell_lines(proof)],
            div(".cs-lines")[
                column(_("Your line: {choice}", choice=chosen), proof.chosen),
                column(_("The better line: {choice}", choice=better), proof.better),
            ],
        ]


def _positions(proof: Proof, line: Line) -> list[Deal]:
    return list(accumulate(line.actions, Deal.act, initial=proof.start))
