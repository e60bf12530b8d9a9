"""A position that is being put to the referee, part by part."""

from collections.abc import Iterable, Mapping
from dataclasses import MISSING, Field, dataclass, field, fields

from cardwidgets.errors import UserError
from cardwidgets.exercises import Task
from cardwidgets.exercises.kinds import KINDS
from cardwidgets.exercises.parts import CARDS, CODECS
from cardwidgets.exercises.position import build_task
from cardwidgets.language import _, player_name
from cardwidgets.wording.rulebook import ruleset_name
from rules import Card, Suit, avinas, ging
from rules.cards import SEATS, Cards

HANDS = tuple(f"hand{player}" for player in SEATS)
"""The part "hands" is entered one hand at a time."""


def questions() -> dict[str, str]:
    """By the kind of task that answers each."""
    return {
        "legal": _("Avinas: which cards are legal?"),
        "winner": _("Avinas: who wins the trick?"),
        "points": _("Avinas: what are these cards worth?"),
        "score": _("Avinas: what does the deal score?"),
        "stopped": _("Avinas: what does a stopped deal score?"),
        "rams": _("Avinas: what does a sevens game score?"),
        "loser": _("Avinas: who has lost the match?"),
        "count": _("Ging: what is this hand's count?"),
        "combination": _("Ging: is this a combination?"),
        "payout": _("Ging: who takes chips, and who pays?"),
    }


def labels() -> dict[str, str]:
    return {
        "rules": _("Rules"),
        "trump": _("Trumps"),
        "leader": _("Leader"),
        "trick": _("The trick, lead first"),
        "face_down": _("Led face down"),
        "hand": _("The hand"),
        "cards": _("The cards"),
        "declarers": _("Declarers"),
        "points": _("Declarers' card points"),
        "conceded": _("Defenders' card points"),
        "sevens": _("Sevens shown"),
        "knocks": _("Knocks: 0, 1 or 2"),
        "tricks": _("Declarers' tricks, after a knock"),
        "side": _("Penalised in this deal"),
        "penalty": _("By how many pips"),
        "pips": _("Pips of North–South and East–West, as in 8 3"),
        "rams": _("Rams of North–South and East–West, as in 0 2"),
        **{part: _("Hand {player}", player=player_name(at)) for at, part in enumerate(HANDS)},
        HANDS[0]: _("Hand {player}, the eldest", player=player_name(0)),
    }


def choices(kind: str, part: str) -> dict[str, str] | None:
    """For a part that is picked from a list: what a position says, and what the list shows."""
    if not ((codec := CODECS.get(part)) and codec.choices):
        return None
    words = codec.choices()
    if part == "rules":
        return {words[name]: ruleset_name(name) for name in KINDS[kind].rulesets}
    if part == "trump":
        return {words[suit]: _("{sign} {suit}", sign=str(suit), suit=suit) for suit in Suit}
    return {word: word for word in words.values()}


def _parts(of_task: Iterable[Field[object]]) -> list[str]:
    return [part for each in of_task for part in (HANDS if each.name == "hands" else [each.name])]


@dataclass
class Query:
    kind: str = "legal"
    texts: dict[str, str] = field(default_factory=dict)
    """As typed. They outlast a change of question."""
    _target: str = ""

    @property
    def parts(self) -> list[str]:
        return _parts(fields(KINDS[self.kind]))

    @property
    def _needed(self) -> list[str]:
        return _parts(each for each in fields(KINDS[self.kind]) if each.default is MISSING)

    @property
    def card_parts(self) -> list[str]:
        return [part for part in self.parts if part in HANDS or CODECS[part] is CARDS]

    @property
    def target(self) -> str:
        """The part that a clicked card goes to."""
        return self._target if self._target in self.card_parts else self.card_parts[0]

    @target.setter
    def target(self, part: str) -> None:
        self._target = part

    @property
    def pack(self) -> Cards:
        return ging.PACK if KINDS[self.kind].teaches[0].startswith("ging") else avinas.PACK

    def take(self, typed: Mapping[str, str]) -> None:
        self.texts |= {part: typed[part] for part in self.parts if part in typed}

    def cards(self, part: str) -> Cards:
        cards: Cards = CARDS.read(self.texts.get(part, ""))
        return cards

    def toggle(self, card: Card) -> None:
        """Put `card` into the target, taking it from wherever it is; or out of the target."""
        held = {part: self.cards(part) for part in self.card_parts}
        for part, cards in held.items():
            if card in cards:
                self.texts[part] = CARDS.write([each for each in cards if each != card])
            elif part == self.target:
                self.texts[part] = CARDS.write([*cards, card])

    def task(self) -> Task:
        if empty := [labels()[part] for part in self._needed if not self.texts.get(part)]:
            raise UserError(_("Fill in “{field}”.", field=empty[0]))
        texts = {part: self.texts.get(part, "") for part in self.parts if part not in HANDS}
        if HANDS[0] in self.parts:
            texts["hands"] = CODECS["hands"].write([self.cards(part) for part in HANDS])
        return build_task(KINDS[self.kind], texts)

    def show(self, task: Task) -> None:
        """Fill in the parts from `task`, if it is a question that has a form."""
        if task.kind in questions():
            self.kind = task.kind
            values = {each.name: getattr(task, each.name) for each in fields(task)}
            hands = map(CARDS.write, values.pop("hands", ()))
            self.texts = {k: "" if v is None else CODECS[k].write(v) for k, v in values.items()}
            self.texts |= dict(zip(HANDS, hands, strict=False))
