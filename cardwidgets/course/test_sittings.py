"""A sitting of a closing test, as its stored attempts tell it."""

from dataclasses import dataclass, field

from cardwidgets.progress import Attempt, Journal, new_id

LOOK_BACK = 500


@dataclass
class Sitting:
    """One question a rule. Each attempt carries `context`, so nothing else need be stored."""

    ruleset: str
    length: int
    id: str = field(default_factory=new_id)
    marks: dict[str, bool] = field(default_factory=dict)
    """By rule: whether the first answer was right."""
    shown: set[str] = field(default_factory=set)
    """The rules answered with "I don't know"."""

    @property
    def context(self) -> dict[str, str | int]:
        return {"paper": self.id, "ruleset": self.ruleset, "length": self.length}

    @property
    def finished(self) -> bool:
        return len(self.marks) >= self.length

    @property
    def score(self) -> int:
        return sum(self.marks.values())

    def mark(self, attempt: Attempt) -> None:
        if attempt.rule not in self.marks:
            self.marks[attempt.rule] = attempt.correct and attempt.clean
            if attempt.revealed:
                self.shown.add(attempt.rule)


def read_sittings(progress: Journal, exercise: str) -> list[Sitting]:
    """Those with an answer, oldest first."""
    sittings: dict[str, Sitting] = {}
    for attempt in reversed(progress.recent(LOOK_BACK, exercise=exercise)):
        match attempt.context:
            case {"paper": str(id), "ruleset": "basic" | "traditional" as rules, "length": int(n)}:
                sittings.setdefault(id, Sitting(str(rules), n, id)).mark(attempt)
    return list(sittings.values())


def last_result(sittings: list[Sitting]) -> Sitting | None:
    return next((sitting for sitting in reversed(sittings) if sitting.finished), None)
