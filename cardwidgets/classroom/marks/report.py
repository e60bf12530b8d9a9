"""What a class's answers say: by pupil, by rule, by misconception and by quiz."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property

from cardwidgets.classroom.lists.pupils import Detail, grouped, loose_key, may_be_one
from cardwidgets.classroom.marks.decisions import Counting, Decisions
from cardwidgets.classroom.marks.hand_ins import HandIns
from cardwidgets.classroom.marks.identities import Placement, by_owner, go_id, who_is_who
from cardwidgets.classroom.marks.marking import QuizGo, quiz_goes
from cardwidgets.classroom.marks.matching import ClassListIndex
from cardwidgets.classroom.marks.rule_results import (
    SECURE,
    Assessment,
    Mistake,
    Results,
    Score,
    common_mistakes,
    total,
)
from cardwidgets.classroom.quiz.quizzes import quiz_label
from cardwidgets.language import Message, _
from cardwidgets.progress.learner import MAX_NAME
from cardwidgets.unpacking import LeftOut
from cardwidgets.wording import sentences
from cardwidgets.wording.rulebook import in_order
from rules.steps import Progress, Steps

IN_SIGHT = 40  # Or a whole year's tables would be drawn and sent again for each answer.
CLOCK_WARNING = Message("Only two computers' clocks say which go was first: check it.")


@dataclass(frozen=True)
class Pupil(Results):
    name: str
    key: str
    """Our id for a pupil on the list. For any other, the id of one of their hand-ins."""
    label: str
    """The name, with what tells it from a namesake's."""
    details: tuple[Detail, ...] = ()
    listed: bool = True
    handed_in: bool = False
    unsettled: bool = False
    """Whether they may have handed in: a hand-in that fits them has no owner yet."""
    matches: tuple[Placement, ...] = ()
    goes: dict[str, list[QuizGo]] = field(default_factory=dict)
    """By quiz, the first go first."""
    counted: dict[str, QuizGo] = field(default_factory=dict)
    """By quiz, the go that gives the mark."""
    by_clocks: Set[str] = frozenset()
    """The quizzes in which a wrong clock would have picked another go."""

    def remarks(self, quiz: str) -> str:
        """What a teacher should know about the mark."""
        return sentences(*self._remarks(quiz))

    def _remarks(self, quiz: str) -> Iterator[str]:
        goes, counted = self.goes[quiz], self.counted[quiz]
        if goes[0].retake:
            yield _("This is a retake; the first go is not in the file.")
        elif counted is not goes[0]:
            yield _("This is a retake.")
        if not may_be_one(loose_key(self.name), loose_key(counted.name)):
            yield _("Taken under the name {name}.", name=counted.name[:MAX_NAME])
        if not counted.finished:
            done = counted.answered
            yield _("Unfinished: {done} of {length} answered.", done=done, length=counted.length)
        if not all(go.genuine for go in goes):
            yield _("Some answers are not to this quiz's questions, and score nothing.")
        for go in goes:
            if go is not counted and go.retake:
                yield _("Retake: {outcome}.", outcome=outcome(go))
            elif go is not counted:
                yield _("First go: {outcome}.", outcome=outcome(go))
        if quiz in self.by_clocks:
            yield CLOCK_WARNING()

    @property
    def placing(self) -> str:
        """Whom their hand-ins count for."""
        if self.listed:
            return self.label
        return _("not settled yet") if self.candidates else _("not on the list")

    @property
    def candidates(self) -> set[str]:
        """The listed pupils that they may be."""
        return {label for match in self.matches for label in match.candidates}

    @property
    def doubts(self) -> list[str]:
        return list(dict.fromkeys(match.doubt for match in self.matches if match.doubt))


@dataclass(frozen=True)
class Report:
    pupils: tuple[Pupil, ...] = ()
    titles: dict[str, str] = field(default_factory=dict)
    """By the quiz's id, the oldest first. A title may be empty."""
    problems: tuple[LeftOut, ...] = ()
    only: str = ""
    """If it is about one quiz alone, its id. The rules' scores are then its first goes'."""
    start: int = 0
    """The first of the pupils that a page has in its tables."""

    @property
    def in_sight(self) -> tuple[Pupil, ...]:
        return self.pupils[self.start : self.start + IN_SIGHT]

    @cached_property
    def rules(self) -> dict[str, Score]:
        """The whole class's score, for each rule that anyone has met."""
        met = in_order({rule for pupil in self.pupils for rule in pupil.scores})
        return {rule: total(p.scores.get(rule, Score()) for p in self.pupils) for rule in met}

    @property
    def mistakes(self) -> list[Mistake]:
        return common_mistakes((pupil.label, pupil.beliefs) for pupil in self.pupils)

    @cached_property
    def shown(self) -> dict[str, str]:
        """The labels of the quizzes that it reports on."""
        return {q: quiz_label(q, title) for q, title in self.titles.items() if self.only in ("", q)}

    def title(self, quiz: str) -> str:
        return self.titles.get(quiz) or quiz

    @property
    def missing(self) -> list[str]:
        return [pupil.label for pupil in self.pupils if not (pupil.handed_in or pupil.unsettled)]

    @property
    def unsettled(self) -> list[str]:
        return [pupil.label for pupil in self.pupils if pupil.unsettled]

    def unplaced(self) -> Iterator[str]:
        """Of work that counts for nobody on the class list."""
        if self.unsettled:
            yield _("Not settled yet: {names}.", names=self.unsettled)
        if strangers := [p.label for p in self.pupils if not (p.listed or p.candidates)]:
            yield _("Not on the class list: {names}.", names=strangers)

    def length(self, quiz: str) -> int:
        lengths = Counter(p.counted[quiz].length for p in self.pupils if quiz in p.counted)
        return lengths.most_common(1)[0][0]

    def weakest(self) -> list[str]:
        """Three rules to teach again. One that few have met needs more misses to come first."""
        weak = {rule: score for rule, score in self.rules.items() if score.percent < SECURE}
        return sorted(weak, key=lambda rule: (weak[rule].right + 2) / (weak[rule].asked + 2))[:3]


@dataclass
class EarlierMarking:
    """What one report leaves for the next, which then marks only the pupils with new work."""

    terms: object = None
    register: ClassListIndex = field(default_factory=lambda: ClassListIndex((), {}))
    pupils: dict[object, Pupil] = field(default_factory=dict)


def reporting(
    hand_ins: HandIns,
    class_list: Sequence[str],
    only: str,
    decisions: Decisions,
    titles: Mapping[str, str],
    earlier: EarlierMarking | None = None,
) -> Steps[Report]:
    """`titles` are the teacher's own for quizzes, since a class code carries none."""
    earlier = earlier or EarlierMarking()
    terms = hand_ins, hand_ins.files, only
    if earlier.terms != (terms, decisions) or earlier.register.names is not class_list:
        earlier.terms, earlier.pupils = (terms, deepcopy(decisions)), {}
        earlier.register = ClassListIndex(class_list, decisions.pupils)
    known = identified(hand_ins, earlier.register, decisions)
    pupils, assessed = [], dict[object, Pupil]()
    for done, pupil in enumerate(known):
        # A room's pupil who has only joined has handed in nothing.
        has_work = any(m.hand_in.size or not m.hand_in.stored for m in pupil.matches)
        if has_work and only in ("", *pupil.goes):
            # Who is who can change with another pupil's work, so it is part of the key.
            work = (
                (m.hand_in.id, m.hand_in.size, m.owner, m.doubt, m.claim) for m in pupil.matches
            )
            if (key := (pupil.label, *work)) not in earlier.pupils:
                yield Progress(done, len(known))
            pupil = assessed[key] = earlier.pupils.get(key) or _assessed(pupil, only, decisions)
        if pupil.handed_in or (pupil.listed and (class_list or not only)):
            pupils.append(pupil)
    earlier.pupils = assessed
    claimed = {label for pupil in pupils for label in pupil.candidates}
    pupils = [
        replace(p, unsettled=True) if p.label in claimed and not p.handed_in else p for p in pupils
    ]
    named = quiz_titles(known, titles)
    if only:  # Even before its first answer, or another quiz's marks would pass for its own.
        named.setdefault(only, titles.get(only, ""))
    return Report(tuple(pupils), named, tuple(hand_ins.problems), only)


def identified(hand_ins: HandIns, register: ClassListIndex, decisions: Decisions) -> list[Pupil]:
    """Those on the list, in its order, and then the others. Nothing is marked yet."""
    matches = who_is_who(hand_ins.each(), register, decisions.owners)
    owned, listed = by_owner(matches), register.pupils.values()
    pupils = [
        _holding(Pupil(str(each), key, each.label, each.details), owned.pop(each.label, []))
        for key, each in register.pupils.items()
    ]
    heads = [m.hand_in for key in owned for m in owned[key] if m.hand_in.id == key]
    taken = Counter(loose_key(name) for name in (*listed, *(head.name for head in heads)))
    heads.sort(key=lambda h: (not h.typed, h.name.casefold().replace("ё", "е"), h.id))
    for head in heads:
        label = f"{head.name} ({head.id})" if taken[loose_key(head.name)] > 1 else head.name
        pupils.append(_holding(Pupil(head.name, head.id, label, listed=not listed), owned[head.id]))
    return pupils


def quiz_titles(pupils: Sequence[Pupil], own: Mapping[str, str]) -> dict[str, str]:
    """By id, the oldest first. A title may be empty."""
    titles: dict[str, str] = {}
    firsts = (goes[0] for pupil in pupils for goes in pupil.goes.values())
    for go in sorted(firsts, key=lambda go: go.began):
        titles[go.quiz] = own.get(go.quiz) or titles.get(go.quiz) or go.title
    return titles


def hand_in_ids(pupils: Sequence[Pupil]) -> list[str]:
    """With those of the goes in them, which can be set apart too."""
    held = [match.hand_in for pupil in pupils for match in pupil.matches]
    return [key for each in held for key in (each.id, *map(go_id, each.goes))]


def counting_titles() -> dict[Counting, str]:
    return {"first": _("The first go"), "best": _("The best go"), "latest": _("The latest go")}


def outcome(go: QuizGo) -> str:
    if go.finished:
        return _("{score} of {length}", score=go.score, length=go.length)
    return _(
        "unfinished, {score} right with {done} of {length} answered",
        score=go.score,
        done=go.answered,
        length=go.length,
    )


def _holding(pupil: Pupil, matches: list[Placement]) -> Pupil:
    goes = matches[0].hand_in.goes if matches else []
    if matches[1:]:
        apart = (go for match in matches for go in match.hand_in.goes_with_answers())
        goes = quiz_goes(attempt for go in apart for attempt in go.attempts)
    return replace(pupil, matches=tuple(matches), goes=grouped(goes, lambda go: go.quiz))


def _assessed(pupil: Pupil, only: str, decisions: Decisions) -> Pupil:
    hand_ins = [match.hand_in for match in pupil.matches]
    stored = None if hand_ins[1:] else hand_ins[0].stored
    if only:
        first = (stored.goes_at(only) if stored else pupil.goes[only])[0]
        found = Assessment().add(first.attempts, [first])
    elif stored:
        found = stored.assessment
    else:
        attempts = (attempt for each in hand_ins for attempt in each.whole().attempts.values())
        found = Assessment().add(attempts, (go for each in pupil.goes.values() for go in each))
    counted = {quiz: decisions.counted(pupil.key, goes) for quiz, goes in pupil.goes.items()}
    by_clocks = {q for q, goes in pupil.goes.items() if decisions.rests_on_clocks(pupil.key, goes)}
    results = vars(found.results())
    return replace(pupil, handed_in=True, counted=counted, by_clocks=by_clocks, **results)
