"""A position that is being put together part by part, and so may still be impossible."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields

from htpy import Node, span

from cardwidgets.drawing import select
from cardwidgets.exercises.kinds import KINDS
from cardwidgets.exercises.parts import CARDS, CODECS
from cardwidgets.exercises.position import build_task
from cardwidgets.exercises.task import Task
from cardwidgets.language import _, current_language
from cardwidgets.wording.rulebook import ruleset_name
from cardwidgets.wording.typed_cards import read_cards
from rules import Card, NotationError
from rules.cards import SEATS, Cards

HANDS = tuple(f"hand{player}" for player in SEATS)
"""The part "hands" is entered one hand at a time."""


@dataclass
class PartialPosition:
    kind: str
    texts: dict[str, str] = field(default_factory=dict)
    """By part, as typed. They outlast a change of kind."""
    wanted_rules: str = "basic"
    """The person's own choice, which a kind that lacks those rules does not undo."""
    wanted_pile: str = ""

    @property
    def rules(self) -> str:
        possible = KINDS[self.kind].rulesets
        return self.wanted_rules if self.wanted_rules in possible else possible[0]

    @property
    def parts(self) -> list[str]:
        """All but the rules."""
        names = [each.name for each in fields(KINDS[self.kind]) if each.name != "rules"]
        return [part for name in names for part in (HANDS if name == "hands" else [name])]

    @property
    def piles(self) -> dict[str, Cards]:
        """The parts that hold cards. One that is half typed is complained of when it is used."""
        piles: dict[str, Cards] = {}
        for part in self.parts:
            if part in HANDS or CODECS[part] is CARDS:
                piles[part] = ()
                with suppress(NotationError):
                    piles[part] = self.cards(part)
        return piles

    @property
    def pile(self) -> str:
        """Where a clicked card goes."""
        return self.wanted_pile if self.wanted_pile in self.piles else next(iter(self.piles), "")

    @property
    def pack(self) -> Cards:
        return KINDS[self.kind].pack()

    def choices(self, part: str) -> dict[str, str] | None:
        """For a part that is picked from a list: what its field holds, and what the list shows."""
        listed = part in CODECS and CODECS[part].choices
        return {word: word for word in listed().values()} if listed else None

    def cards(self, part: str) -> Cards:
        return read_cards(self.texts.get(part, ""), current_language())

    def take(self, typed: Mapping[str, str]) -> None:
        """What a form holds. Rules that it only showed are not a choice."""
        if (rules := typed.get("rules", self.rules)) != self.rules:
            self.wanted_rules = rules
        self.texts |= {part: text for part, text in typed.items() if part != "rules"}

    def toggle(self, card: Card) -> None:
        """Put `card` on the chosen pile, taking it from any other; or take it off that pile."""
        chosen = self.pile
        for part, cards in {part: self.cards(part) for part in self.piles}.items():
            if card in cards:
                self.texts[part] = CARDS.write([each for each in cards if each != card])
            elif part == chosen:
                self.texts[part] = CARDS.write([*cards, card])

    def show(self, task: Task) -> None:
        values = {each.name: getattr(task, each.name) for each in fields(task)}
        hands = map(CARDS.write, values.pop("hands", ()))
        self.kind, rules = task.kind, values.pop("rules")
        self.texts = {k: "" if v is None else CODECS[k].write(v) for k, v in values.items()}
        self.take({"rules": rules, **dict(zip(HANDS, hands, strict=False))})

    def task(self) -> Task:
        """One of the expected errors says why it is not a task yet."""
        texts = {part: self.texts.get(part, "") for part in self.parts if part not in HANDS}
        if HANDS[0] in self.parts:
            texts["hands"] = CODECS["hands"].write([self.cards(part) for part in HANDS])
        return build_task(KINDS[self.kind], {"rules": self.rules, **texts}, current_language())


def position_rules_field(position: PartialPosition, name: str, action: str) -> Node:
    """Where there is no choice there is no field, which could pass for one later."""
    names = {each: ruleset_name(each) for each in KINDS[position.kind].rulesets}
    if len(names) == 1:
        return span(".cs-quiet")[_("{rules} only", rules=names[position.rules])]
    return select(_("Rules"), name, names, position.rules, action)
