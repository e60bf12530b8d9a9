"""What `check` shows: the verdict on a function, with hints and a solution on request."""

from collections.abc import Iterable

from htpy import Node, b, code, div, p, pre

from cardwidgets.coding.challenge import INDEX, Case, Challenge
from cardwidgets.coding.judging import Verdict, as_python
from cardwidgets.course.standing import HINTS
from cardwidgets.drawing import Look, Mark, bar, button, confirmation
from cardwidgets.exercises.draw_scene import draw_scene
from cardwidgets.exercises.stored_tries import StoredTries
from cardwidgets.language import _
from cardwidgets.panel import Event, Panel, Tone
from cardwidgets.wording.rulebook import FUNCTIONS
from rules import Card, format_cards

SHOWN_LINES, SHOWN_CHARACTERS = 6, 300


class Checked(Panel):
    def __init__(self, challenge: Challenge, verdict: Verdict) -> None:
        self.challenge, self.verdict, self.counts_as = challenge, verdict, challenge.id
        self.key = f"check.{challenge.id}"
        self._tries = StoredTries(self.progress, challenge.id, challenge.signature, FUNCTIONS)
        self._helped, self._asking, self._comparing = self._tries.hints, False, False
        tone: Tone = "right" if verdict.passed else "wrong" if verdict.attempted else "info"
        self.say(self.describe(), tone)

    @property
    def passed(self) -> bool:
        return self.verdict.passed

    def describe(self) -> str:
        return self.verdict.text.replace("`", "")

    def state(self) -> object:
        return self._helped

    def record(self) -> None:
        """Running a cell again with the same result is no new attempt."""
        verdict = self.verdict
        result = " ".join(verdict.mistakes) or ("passed" if verdict.passed else "failed")
        answer = f"{result} {_call(self.challenge, verdict.case)}" if verdict.case else result
        last = self.progress.recent(1, exercise=self.challenge.id)
        asked = verdict.attempted and not self.host.hides_code
        if asked and [each.answer for each in last] != [answer]:
            self._tries.record(answer, verdict.passed)
            self.holder.refresh()  # It may have to say that nothing is being saved.

    def on_hint(self, event: Event) -> None:
        self._help(min(self._helped + 1, HINTS))

    def on_solution(self, event: Event) -> None:
        if self.passed:
            self._comparing = not self._comparing
        elif event.value:
            self._help(HINTS + 1)
        self._asking = not (self.passed or self._asking or event.value)

    def _help(self, level: int) -> None:
        for _step in range(self._tries.hints, level):
            self._tries.take_hint()
        self._helped = self._tries.hints

    def picture(self) -> Node:
        return [self.draw(), p[with_code(self.verdict.text)]]

    def draw(self) -> Node:
        verdict, title = self.verdict, div(".cs-quiet")[code[self.challenge.signature]]
        if verdict.case is None:
            return title
        expected = " | ".join(map(as_python, verdict.expected))
        several, call = len(verdict.expected) > 1, _call(self.challenge, verdict.case)
        return [
            title,
            draw_scene(self.challenge.scene(*verdict.case), self._look(verdict.case)),
            call != self.challenge.signature and python(call),
            [p[b[_("Returned:")], " ", code[as_python(each)]] for each in verdict.returned],
            expected
            and p[b[_("Expected one of:") if several else _("Expected:")], " ", code[expected]],
            verdict.error and python(verdict.error),
            verdict.printed and [p[_("It printed:")], python(_beginning(verdict.printed))],
        ]

    def _look(self, case: Case) -> Look:
        trick = case[0] if self.challenge.returns is INDEX and isinstance(case[0][0], Card) else ()

        def cards(values: Iterable[object]) -> list[Card]:
            meant = [trick[v] if type(v) is int and 0 <= v < len(trick) else v for v in values]
            each = (one for v in meant for one in (v if isinstance(v, list) else [v]))
            return [card for card in each if isinstance(card, Card)]

        marks: dict[Card, Mark] = dict.fromkeys(cards(self.verdict.returned), "wrong")
        marks.update(dict.fromkeys(cards(self.verdict.expected), "right"))
        return Look(marks=marks, captions={card: str(n) for n, card in enumerate(trick)})

    def draw_footer(self) -> Node:
        solution = python(self.challenge.solution)
        if self.passed:
            compare = button(_("Compare with ours"), "solution", pressed=self._comparing)
            return self.challenge.solution and [bar(compare), self._comparing and solution]
        hints = [p(".cs-note")[with_code(each)] for each in self.challenge.hints()[: self._helped]]
        if self._helped > HINTS:
            rest = _("Type it in, and run the cell again. It will count as solved with help.")
            return [hints, solution, p(tabindex=-1, data_focus="heir")[rest]]
        question = _(
            "With the solution, this function counts as solved with help, and earns no stars."
        )
        controls = bar(
            self._helped < len(self.challenge.hints()) and button(_("Hint"), "hint"),
            self.challenge.solution and button(_("Show the solution"), "solution", focus="heir"),
        )
        asking = confirmation(question, _("Show the solution"), "solution")
        return [div(aria_live="polite")[hints], asking if self._asking else controls]


def python(text: str) -> Node:
    return pre(".cs-python", tabindex=0)[code[text]]


def _beginning(printed: str) -> str:
    shown = "".join(printed[:SHOWN_CHARACTERS].splitlines(keepends=True)[:SHOWN_LINES])
    return shown if shown == printed else f"{shown}…"


def with_code(text: str) -> Node:
    return [code[part] if n % 2 else part for n, part in enumerate(text.split("`"))]


def _call(challenge: Challenge, case: Case) -> str:
    """Python that the learner can paste into a cell, unless it takes a whole view."""
    return f"{challenge.name}({', '.join(map(_argument, case))})"


def _argument(value: object) -> str:
    if hasattr(value, "legal_cards"):
        return "view"
    if isinstance(value, Card):
        return f'parse_cards("{value}")[0]'
    if not isinstance(value, list | tuple):
        return as_python(value)
    if value and isinstance(value[0], Card):
        return f'parse_cards("{format_cards(value)}")'
    return f"[{', '.join(map(_argument, value))}]"
