"""Type or click a position, and ask what is legal, who wins or what it scores."""

from contextlib import suppress
from dataclasses import asdict

from htpy import Node, div, p

from cardwidgets.drawing import Look, bar, button, draw_fan, fold, green_table, select, text_field
from cardwidgets.exercises import Task, format_task, parse_task
from cardwidgets.exercises.draw_scene import draw_solution
from cardwidgets.exercises.partial_position import position_rules_field
from cardwidgets.language import Message, _, current_language, suit_name
from cardwidgets.panel import Draft, Event, Panel
from cardwidgets.play.disputes import Ruling, dispute_on, questions, ruling_on
from cardwidgets.play.kept_games import fingerprint
from cardwidgets.wording.errors import EXPECTED
from cardwidgets.wording.rulebook import rulebook
from rules import Suit
from rules.notation import parse_card


class Referee(Panel):
    """`position`, in the one-line form of exercises, is ruled on at once."""

    personal = False
    opens_alike = True
    describe = Message(
        "The referee: set out a position, and ask what is legal, who wins, what it scores."
    )

    def __init__(self, position: str | None = None) -> None:
        self.key = f"Referee.{self.host.language}.{fingerprint(position or '')}"
        self._ruling: Ruling | None = None
        self._line = ""
        self._edition = 0
        """Counted up to overwrite whatever has been typed in the fields."""
        self.dispute = dispute_on(next(iter(questions())), wanted_rules=self.owner.rules)
        if position:
            self._rule_on(parse_task(position))
        if left := self.recall_draft():
            self.dispute = dispute_on(**left["dispute"])
            self._forget_ruling()
            with suppress(*EXPECTED):
                if left["line"]:
                    self._rule_on(parse_task(left["line"], self.host.language))
                elif left["ruled"]:
                    self._announce(self.dispute.ruling())

    def draft(self) -> Draft:
        return {"dispute": asdict(self.dispute), "ruled": bool(self._ruling), "line": self._line}

    def state(self) -> object:
        return self.dispute.kind

    def on_question(self, event: Event) -> None:
        self.on_part(event)
        self._ask_about(event.value)

    def on_part(self, event: Event) -> None:
        asked = ("rules", *self.dispute.asked)
        self.dispute.take({part: text for part, text in event.fields.items() if part in asked})
        self._forget_ruling()

    def on_target(self, event: Event) -> None:
        self.on_part(event)
        self.dispute.wanted_pile = event.value

    def on_card(self, event: Event) -> None:
        self.on_part(event)
        self.dispute.toggle(parse_card(event.value))
        self._edition += 1

    def on_clear(self, event: Event) -> None:
        self.on_part(event)
        self.dispute.texts, self.dispute.wanted_pile = {}, ""
        self._edition += 1

    def on_ask(self, event: Event) -> None:
        self.on_part(event)
        self._announce(self.dispute.ruling())

    def on_line(self, event: Event) -> None:
        self._forget_ruling()
        self._rule_on(parse_task(event.fields["line"], self.host.language))

    def _ask_about(self, kind: str) -> None:
        self.dispute = dispute_on(**asdict(self.dispute) | {"kind": kind})

    def _rule_on(self, task: Task) -> None:
        """It fills the form, if it has one."""
        self._edition += 1
        if task.kind in questions():
            self._ask_about(task.kind)
            self.dispute.show(task)
            self._announce(self.dispute.ruling())
        else:
            self._announce(ruling_on(task))
        self._line = format_task(task, current_language())

    def _announce(self, ruling: Ruling) -> None:
        self._ruling = ruling
        self.say(ruling.text)

    def _forget_ruling(self) -> None:
        self._ruling, self._line = None, ""
        self.say("")

    def draw(self) -> Node:
        dispute = self.dispute
        return [
            bar(
                select(_("Question"), "question", questions(), dispute.kind, "question"),
                position_rules_field(dispute, "rules", "part"),
            ),
            div(data_key=f"parts-{self._edition}")[bar(*map(self._field, dispute.asked))],
            self._pack() if dispute.piles else None,
            bar(button(_("Ask"), "ask", primary=True), button(_("Clear"), "clear")),
        ]

    def draw_footer(self) -> Node:
        ruling = self._ruling
        task, rule = ruling and ruling.task, ruling and rulebook()[ruling.rule]
        line = format_task(task, current_language()) if task else self._line
        return [
            draw_solution(task) if task else None,
            p(".cs-quiet")[_("{title}. {rule}", title=rule.title, rule=rule.statement)]
            if rule
            else None,
            fold(
                _("The position in one line"),
                "line",
                text_field(_("Position"), "line", line, action="line", wide=True),
                bar(button(_("Ask about this line"), "line")),
            ),
        ]

    def _field(self, part: str) -> Node:
        label, text = self.dispute.label(part), self.dispute.text(part)
        if options := self.dispute.choices(part):
            return select(label, part, options, text, "part")
        cards = part in self.dispute.piles
        return text_field(label, part, text, action="ask", numeric=not cards, wide=cards)

    def _pack(self) -> Node:
        dispute = self.dispute
        piles, chosen = dispute.piles, dispute.pile
        numbers = {part: str(number) for number, part in enumerate(piles, 1)}
        badges = {card: numbers[part] for part in piles for card in piles[part] if len(piles) > 1}
        look = Look(dispute.pack, pressed=piles[chosen], badges=badges)
        targets = [
            button(
                f"{numbers[part]}. {dispute.label(part)}", "target", part, pressed=part == chosen
            )
            for part in piles
        ]
        suits = {suit: [card for card in dispute.pack if card.suit is suit] for suit in Suit}
        rows = [draw_fan(cards, str(suit_name(suit)), look, True) for suit, cards in suits.items()]
        return div(data_key="pack")[
            p(".cs-quiet")[_("Type the cards, or click them in and out.")],
            bar(*targets, label=_("Clicked cards go to")) if len(targets) > 1 else None,
            div(".cs-referee-pack")[green_table(rows)],
        ]
