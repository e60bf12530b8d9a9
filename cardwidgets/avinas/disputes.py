"""The referee's questions on Avinas."""

from dataclasses import asdict
from typing import ClassVar

from cardwidgets.avinas.exercises.match import Loser
from cardwidgets.avinas.exercises.score import Rams
from cardwidgets.avinas.wording import events as words
from cardwidgets.errors import UserError
from cardwidgets.exercises import Task
from cardwidgets.exercises.form_fields import optional_number, whole_number
from cardwidgets.exercises.kinds import KINDS
from cardwidgets.exercises.parts import FLAG, SIDE
from cardwidgets.language import Message, _, side_name, user_error
from cardwidgets.play.disputes import Dispute, Ruling, ruled
from cardwidgets.wording import sentences
from rules import Suit, avinas
from rules.avinas import Outcome
from rules.avinas.dealing import HAND_SIZE
from rules.avinas.match import LOSING_PIPS
from rules.avinas.ruleset import RULESETS
from rules.avinas.scoring import SEVENS, TOTAL_POINTS

MOST_PENALTIES = 999
PIPS, RAMS = ("pips0", "pips1"), ("rams0", "rams1")


class AvinasDispute(Dispute):
    """Scores are judged as the scorekeeper has them."""

    questions: ClassVar = {
        "legal": Message("Avinas: which cards are legal?"),
        "winner": Message("Avinas: who wins the trick?"),
        "points": Message("Avinas: what are these cards worth?"),
        "score": Message("Avinas: what does the deal score?"),
        "stopped": Message("Avinas: what does a stopped deal score?"),
        "rams": Message("Avinas: what does a sevens game score?"),
        "loser": Message("Avinas: who has lost the match?"),
    }

    @property
    def asked(self) -> list[str]:
        if self.kind == "loser":
            return [*PIPS, *(RAMS if RULESETS[self.rules].rams else ())]
        if self.kind == "rams":
            return ["declarers", "sevens", "knocks", "all_tricks" if self._knocks else "points"]
        return self.parts

    def label(self, part: str) -> str:
        scores = {"pips": words.pips_name(RULESETS[self.rules]), "rams": _("Rams")}
        return {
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
            "knocks": _("Knocking"),
            "all_tricks": _("The declarers' tricks"),
            **{
                f"{part}{side}": f"{name}: {side_name(side)}"
                for part, name in scores.items()
                for side in (0, 1)
            },
        }[part]

    def choices(self, part: str) -> dict[str, str] | None:
        return {
            "trump": {str(suit): _("{sign} {suit}", sign=str(suit), suit=suit) for suit in Suit},
            "sevens": {str(number): str(number) for number in SEVENS},
            "knocks": words.knock_choices(),
            "all_tricks": words.trick_choices(),
        }.get(part) or super().choices(part)

    def show(self, task: Task) -> None:
        super().show(task)
        if isinstance(task, Loser):
            pips = [
                held + task.penalty * (side == task.side) for side, held in enumerate(task.pips)
            ]
            self.texts = dict(zip(PIPS + RAMS, map(str, (*pips, *task.rams)), strict=True))
        if isinstance(task, Rams):
            self.texts["all_tricks"] = "on" * (task.tricks == HAND_SIZE)

    def ruling(self) -> Ruling:
        if self.kind == "loser":
            return self._on_match()
        if self.kind in ("score", "stopped", "rams"):
            return self._on_deal()
        return super().ruling()

    def size(self, part: str) -> tuple[int, int]:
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
        return ruled(self.rules, answer, why, rule, self._as_task(outcome))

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
            raise user_error("The match ends when one side reaches 12, so both cannot have.")
        held = [
            ruleset.rams and optional_number(self.text(part), self.label(part), 0, MOST_PENALTIES)
            for part in RAMS
        ]
        if all(held):
            raise user_error("Rams cancel, so only one side can hold any.")
        match = avinas.Match(ruleset, (ours, theirs), (held[0] or 0, held[1] or 0))
        rule = "avinas.cats" if ruleset.rams else "avinas.match"
        if match.loser is None:
            why = _("It takes {limit} or more to end the match.", limit=LOSING_PIPS)
            return ruled(self.rules, _("The match goes on"), why, rule)
        answer = _("{side} lose the match", side=words.side_names()[match.loser])
        return ruled(self.rules, answer, words.tell_ending(match, words.side_names()), rule)
