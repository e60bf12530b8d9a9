"""Ruling on a dispute at a real table. It asks only for what decides the answer."""

from dataclasses import asdict, dataclass
from typing import NamedTuple

from cardwidgets.avinas.exercises.match import Loser
from cardwidgets.avinas.exercises.score import Rams
from cardwidgets.avinas.wording import events as words
from cardwidgets.errors import UserError
from cardwidgets.exercises import Task
from cardwidgets.exercises.form_fields import blaming, optional_number, whole_number
from cardwidgets.exercises.kinds import KINDS
from cardwidgets.exercises.partial_position import Sketch
from cardwidgets.exercises.parts import CODECS, FLAG, SIDE
from cardwidgets.language import _
from cardwidgets.wording import sentences
from cardwidgets.wording.referee import knock_choices, labels, questions, trick_choices, wrong_size
from cardwidgets.wording.rulebook import ruleset_name
from rules import Suit, avinas, ging
from rules.avinas.dealing import HAND_SIZE
from rules.avinas.match import LOSING_PIPS
from rules.avinas.outcome import Outcome
from rules.avinas.ruleset import RULESETS
from rules.avinas.scoring import SEVENS, TOTAL_POINTS
from rules.ging.hands import HAND_SIZE as GING_HAND_SIZE

MOST_PENALTIES = 999
PIPS, RAMS = ("pips0", "pips1"), ("rams0", "rams1")


class Ruling(NamedTuple):
    text: str
    """The answer and the ruleset, and on a second line the reason."""
    rule: str
    task: Task | None = None
    """The position, if an exercise can state it."""


@dataclass
class Dispute(Sketch):
    """Cards are judged as an exercise is, and scores as the scorekeeper has them."""

    kind: str = "legal"

    @property
    def asked(self) -> list[str]:
        """The parts that matter, given the answers so far."""
        if self.kind == "loser":
            return [*PIPS, *(RAMS if RULESETS[self.rules].rams else ())]
        if self.kind == "rams":
            return ["declarers", "sevens", "knocks", "all_tricks" if self._knocks else "points"]
        return self.parts

    def label(self, part: str) -> str:
        return labels(RULESETS.get(self.rules, avinas.BASIC))[part]

    def text(self, part: str) -> str:
        """A list that nobody has touched stands at its first choice."""
        typed, offered = self.texts.get(part, ""), choices(part)
        return typed if not offered or typed in offered else next(iter(offered))

    def judge(self, task: Task) -> Ruling:
        """Rule on a position in one line, which fills the form if it has one."""
        if task.kind not in questions():
            return _on_cards(task)
        self.show(task)
        if isinstance(task, Loser):
            pips = [
                held + task.penalty * (side == task.side) for side, held in enumerate(task.pips)
            ]
            self.texts = dict(zip(PIPS + RAMS, map(str, (*pips, *task.rams)), strict=True))
        if isinstance(task, Rams):
            self.texts["all_tricks"] = "on" * (task.tricks == HAND_SIZE)
        return self.ruling()

    def ruling(self) -> Ruling:
        if self.kind == "loser":
            return self._on_match()
        if self.kind in ("score", "stopped", "rams"):
            return self._on_deal()
        for part in self.piles:
            self._check_pile(part)
        self.texts |= {part: self.text(part) for part in self.parts}
        return _on_cards(self.task())

    def _check_pile(self, part: str) -> None:
        with blaming(self.label(part)):
            cards = self.cards(part)
        least, most = self._size(part)
        if not cards and least:
            raise UserError(_("Fill in “{field}”.", field=self.label(part)))
        if not least <= len(cards) <= most:
            raise UserError(wrong_size(self.label(part), len(cards), least, most))

    def _size(self, part: str) -> tuple[int, int]:
        if self.pack is ging.PACK:
            return GING_HAND_SIZE, GING_HAND_SIZE
        if part == "trick":
            return (4, 4) if self.kind == "winner" else (FLAG.read(self.text("face_down")) * 1, 3)
        return 1, HAND_SIZE if part == "hand" else len(avinas.PACK)

    @property
    def _knocks(self) -> int:
        return int(self.text("knocks"))

    def _number(self, part: str, most: int) -> int:
        return whole_number(self.text(part), self.label(part), 0, most)

    def _outcome(self) -> Outcome:
        declarers = SIDE.read(self.text("declarers"))
        sevens = int(self.text("sevens")) if self.kind == "rams" else 0
        if sevens and self._knocks:
            kept = bool(self.text("all_tricks"))
            return Outcome(declarers, sevens=sevens, knocks=self._knocks, all_tricks=kept)
        outcome = Outcome(declarers, self._number("points", TOTAL_POINTS), sevens=sevens)
        if self.kind != "stopped":
            return outcome
        label = self.label("conceded")
        conceded = optional_number(self.text("conceded"), label, 0, TOTAL_POINTS)
        if conceded is None and outcome.won:
            why = _("The declarers have won, so the penalty depends on what the defenders took.")
            raise UserError(sentences(why, _("Fill in “{field}”.", field=label)))
        return Outcome(declarers, outcome.taken, conceded)

    def _on_deal(self) -> Ruling:
        outcome, ruleset, names = self._outcome(), RULESETS[self.rules], words.side_names()
        answer = words.tell_penalty(outcome.penalty, ruleset, names)
        told = words.tell_outcome(outcome, avinas.Match(ruleset), names)
        rule = KINDS[self.kind].teaches[1 if outcome.knocks else 0]
        why = told.removesuffix(answer).strip()
        return _ruled(self.rules, answer, why, rule, self._as_task(outcome))

    def _as_task(self, outcome: Outcome) -> Task | None:
        """None where a task would need figures that nobody was asked for."""
        figures = {"points": outcome.taken, **asdict(outcome)}
        parts = {part: figures[part] for part in self.parts if part in figures}
        return (
            None
            if outcome.knocks or None in parts.values()
            else KINDS[self.kind](rules=self.rules, **parts)
        )

    def _on_match(self) -> Ruling:
        ruleset = RULESETS[self.rules]
        ours, theirs = (self._number(part, MOST_PENALTIES) for part in PIPS)
        if min(ours, theirs) >= LOSING_PIPS:
            raise UserError(_("The match ends when one side reaches 12, so both cannot have."))
        held = [
            ruleset.rams and optional_number(self.text(part), self.label(part), 0, MOST_PENALTIES)
            for part in RAMS
        ]
        if all(held):
            raise UserError(_("Rams cancel, so only one side can hold any."))
        match = avinas.Match(ruleset, (ours, theirs), (held[0] or 0, held[1] or 0))
        rule = "avinas.cats" if ruleset.rams else "avinas.match"
        if match.loser is None:
            why = _("It takes {limit} or more to end the match.", limit=LOSING_PIPS)
            return _ruled(self.rules, _("The match goes on"), why, rule)
        answer = _("{side} lose the match", side=words.side_names()[match.loser])
        return _ruled(self.rules, answer, words.tell_ending(match, words.side_names()), rule)


def choices(part: str) -> dict[str, str] | None:
    """For a part that is picked from a list: what its field holds, and what the list shows."""
    own = {
        "trump": {str(suit): _("{sign} {suit}", sign=str(suit), suit=suit) for suit in Suit},
        "sevens": {str(number): str(number) for number in SEVENS},
        "knocks": knock_choices(),
        "all_tricks": trick_choices(),
    }
    if part not in own and (codec := CODECS.get(part)) and codec.choices:
        return {word: word for word in codec.choices().values()}
    return own.get(part)


def _on_cards(task: Task) -> Ruling:
    answers = task.answers()
    answer = " / ".join(map(task.word, answers))
    return _ruled(task.ruleset, answer, task.explain(answers[0]), task.rule, task)


def _ruled(rules: str, answer: str, why: str, rule: str, task: Task | None = None) -> Ruling:
    heading = _("Answer: {answer}.", answer=answer.rstrip("."))
    return Ruling(f"{heading} ({ruleset_name(rules)})\n{why}", rule, task)
