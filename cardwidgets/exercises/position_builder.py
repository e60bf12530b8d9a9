"""A position clicked together: a form made from the fields of a kind of question."""

from collections.abc import Callable
from dataclasses import MISSING, fields
from random import Random

from htpy import Node, div, p

from cardwidgets.drawing import Look, bar, button, draw_cards, select, text_field
from cardwidgets.exercises import Task, generate, rules_of
from cardwidgets.exercises.kinds import KINDS
from cardwidgets.exercises.partial_position import HANDS, PartialPosition, position_rules_field
from cardwidgets.exercises.parts import part_names
from cardwidgets.language import _, player_name
from cardwidgets.panel import Event
from cardwidgets.wording.rulebook import game_name
from rules.cards import ALL_CARDS, Suit
from rules.notation import parse_card


class PositionBuilder(PartialPosition):
    """A part of a panel, which sets `edited` to hear of each change."""

    edited: Callable[[], None]

    @classmethod
    def of(cls, task: Task) -> "PositionBuilder":
        # An example's trick is often full, so a first click there would only be refused.
        builder = cls(task.kind, wanted_pile="hand")
        builder.show(task)
        return builder

    def on_kind(self, event: Event) -> None:
        self.kind = event.value
        self.on_example(event)

    def on_example(self, event: Event) -> None:
        """Start from a possible position, so that the teacher sees what this kind needs."""
        rules, wanted, kind = self.rules, self.wanted_rules, KINDS[self.kind]
        rule = next((each for each in kind.teaches if each in rules_of(rules)), kind.teaches[0])
        self.show(generate(rule, Random(), rules, kind))
        self.wanted_rules, self.wanted_pile = wanted, "hand"
        self.edited()

    def on_part(self, event: Event) -> None:
        parts, typed = ("rules", *self.parts), event.fields
        self.take({part: typed[f"part-{part}"] for part in parts if f"part-{part}" in typed})
        self.edited()

    def on_pile(self, event: Event) -> None:
        self.on_part(event)
        self.wanted_pile = event.value

    def on_move(self, event: Event) -> None:
        """From the pack to the chosen pile, or from its pile back to the pack."""
        self.on_part(event)
        card = parse_card(event.value)
        self.wanted_pile = next((p for p, cards in self.piles.items() if card in cards), self.pile)
        self.toggle(card)

    def on_clear_cards(self, event: Event) -> None:
        self.on_part(event)
        self.texts |= dict.fromkeys(self.piles, "")
        self.wanted_pile = ""

    def draw(self) -> Node:
        kinds = {
            name: f"{game_name(kind.teaches[0])}: {kind.title()}" for name, kind in KINDS.items()
        }
        parts = [part for part in self.parts if part not in self.piles]
        typed = any(not self.choices(part) for part in parts)
        return [
            bar(
                select(_("Kind of question"), "kind", kinds, self.kind, "kind"),
                button(_("Another example"), "example"),
            ),
            bar(
                position_rules_field(self, "part-rules", "part"),
                [self._part(part) for part in parts],
                typed and button(_("Preview"), "part"),
            ),
            bool(self.piles) and self._cards(),
        ]

    def _part(self, name: str) -> Node:
        label = part_names()[name].capitalize()
        if words := self.choices(name):
            return select(label, f"part-{name}", words, self.texts[name], "part")
        if name in [each.name for each in fields(KINDS[self.kind]) if each.default is not MISSING]:
            label = _("{part} (if any)", part=label)
        return text_field(label, f"part-{name}", self.texts[name], action="part")

    def _cards(self) -> Node:
        look = Look(ALL_CARDS, "move")
        used = {card for cards in self.piles.values() for card in cards}
        spare = [[c for c in self.pack if c.suit is suit and c not in used] for suit in Suit]
        return [
            p(".cs-quiet")[
                _(
                    "Click a card in the pack to add it to the chosen row. Click it there to put "
                    "it back."
                )
            ],
            div(".cs-piles")[[self._pile(pile, look) for pile in self.piles]],
            bar(button(_("Put all cards back"), "clear_cards")),
            div(".cs-pack")[
                [draw_cards(row, look, _("The pack"), small=True) for row in spare if row]
            ],
        ]

    def _pile(self, pile: str, look: Look) -> Node:
        title = player_name(HANDS.index(pile)) if pile in HANDS else part_names()[pile].capitalize()
        return div(".cs-picked", data_key=pile)[
            button(title, "pile", pile, pressed=pile == self.pile),
            draw_cards(self.piles[pile], look, title, small=True),
        ]
