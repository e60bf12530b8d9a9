"""A sitting of a closing test, as its stored attempts tell it."""

from dataclasses import dataclass, field

from cardwidgets.progress import Attempt, Journal, new_id

LOOK_BACK = 500


@dataclass
class Paper:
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


def read_papers(progress: Journal, exercise: str) -> list[Paper]:
    """Those with an answer, oldest first."""
    papers: dict[str, Paper] = {}
    for attempt in reversed(progress.recent(LOOK_BACK, exercise=exercise)):
        match attempt.context:
            case {"paper": str(id), "ruleset": "basic" | "traditional" as rules, "length": int(n)}:
                papers.setdefault(id, Paper(str(rules), n, id)).mark(attempt)
    return list(papers.values())


def last_result(papers: list[Paper]) -> Paper | None:
    return next((paper for paper in reversed(papers) if paper.finished), None)
