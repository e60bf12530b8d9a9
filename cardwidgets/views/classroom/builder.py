"""A position clicked together: a form made from the fields of a kind of question."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
from random import Random

from htpy import Node, div, p

from cardwidgets.drawing.cards import Look, draw_cards
from cardwidgets.drawing.controls import bar, button, select, text_field
from cardwidgets.exercises import Task, generate
from cardwidgets.exercises.kinds import KINDS
from cardwidgets.exercises.parts import CARDS, CODECS, HANDS, part_names
from cardwidgets.exercises.position import build_task
from cardwidgets.language import _, player_name
from cardwidgets.wording.rulebook import game_name
from rules import Card, Suit, avinas, ging
from rules.cards import SEATS


class Builder:
    """It holds a draft, which may be impossible; `task` says why."""

    def __init__(self, task: Task) -> None:
        self.show(task)

    def show(self, task: Task) -> None:
        self.kind = type(task)
        self.texts: dict[str, str] = {}
        self.piles: dict[str, list[Card]] = {}
        """The cards of each part. The four hands of Ging are "hands 0" to "hands 3"."""
        for name in (each.name for each in fields(task)):
            value = getattr(task, name)
            if CODECS[name] is HANDS:
                self.piles |= {f"{name} {n}": list(hand) for n, hand in enumerate(value)}
            elif CODECS[name] is CARDS:
                self.piles[name] = list(value)
            else:
                self.texts[name] = "" if value is None else CODECS[name].write(value)
        # An example's trick is often full, so a first click there would only be refused.
        self.target = "hand" if "hand" in self.piles else next(iter(self.piles), "")

    def deal(self, kind: type[Task], rules: str) -> None:
        """Start from a possible position of a kind, so that the teacher sees what it needs."""
        rules = rules if rules in kind.rulesets else kind.rulesets[0]
        self.show(generate(kind.teaches[0], Random(), rules, kind))

    def task(self) -> Task:
        texts = dict(self.texts)
        for pile, cards in self.piles.items():
            name, text = pile.split()[0], CARDS.write(tuple(cards))
            if name != pile:
                text = " / ".join(CARDS.write(tuple(self.piles[f"{name} {n}"])) for n in SEATS)
            texts[name] = text
        return build_task(self.kind, texts)

    def read(self, typed: Mapping[str, str]) -> None:
        self.texts = {name: typed.get(f"part-{name}", text) for name, text in self.texts.items()}

    def move(self, card: Card) -> None:
        """From the pack to the chosen pile, or from its pile back to the pack."""
        for pile, cards in self.piles.items():
            if card in cards:
                cards.remove(card)
                self.target = pile
                return
        if self.target:
            self.piles[self.target].append(card)

    def clear(self) -> None:
        self.piles = {pile: [] for pile in self.piles}
        self.target = next(iter(self.piles), "")

    def draw(self) -> Node:
        kinds = {
            name: f"{game_name(kind.teaches[0])}: {kind.title()}" for name, kind in KINDS.items()
        }
        typed = any(CODECS[name].choices is None for name in self.texts)
        return [
            bar(
                select(_("Kind of question"), "kind", kinds, self.kind.kind, "kind"),
                button(_("Another example"), "example"),
            ),
            bar([self._part(name) for name in self.texts], typed and button(_("Preview"), "part")),
            bool(self.piles) and self._cards(),
        ]

    def _part(self, name: str) -> Node:
        label, codec = part_names()[name].capitalize(), CODECS[name]
        if codec.choices is None:
            needed = (
                next(each for each in fields(self.kind) if each.name == name).default is MISSING
            )
            label = label if needed else _("{part} (if any)", part=label)
            return text_field(label, f"part-{name}", self.texts[name], action="part")
        words = [
            word
            for value, word in codec.choices().items()
            if name != "rules" or value in self.kind.rulesets
        ]
        return select(label, f"part-{name}", {w: w for w in words}, self.texts[name], "part")

    def _cards(self) -> Node:
        pack = avinas.PACK if self.kind.teaches[0].startswith("avinas") else ging.PACK
        pack = avinas.PACK if self.kind.kind == "strangers" else pack  # It asks what to take out.
        look = Look(avinas.PACK, "move")
        used = {card for cards in self.piles.values() for card in cards}
        spare = [[c for c in pack if c.suit is suit and c not in used] for suit in Suit]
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
        name, _space, player = pile.partition(" ")
        title = player_name(int(player)) if player else part_names()[name].capitalize()
        return div(".cs-picked", data_key=pile)[
            button(title, "pile", pile, pressed=pile == self.target),
            draw_cards(self.piles[pile], look, title, small=True),
        ]
