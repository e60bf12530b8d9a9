"""What a class's answers say: by pupil, by rule, by misconception and by quiz."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property

from cardwidgets.classroom.lists.names import loose_key, may_be_one
from cardwidgets.classroom.lists.pupils import Detail
from cardwidgets.classroom.marks.decisions import Counting, Decisions
from cardwidgets.classroom.marks.hand_ins import HandIns
from cardwidgets.classroom.marks.identities import Placement, go_id, who_is_who
from cardwidgets.classroom.marks.marking import QuizGo, quiz_goes
from cardwidgets.classroom.marks.matching import ClassListIndex
from cardwidgets.classroom.marks.rule_results import (
    LOST,
    NO_FUNCTIONS,
    NO_SCORE,
    RECENT,
    SECURE,
    Assessment,
    FunctionCounts,
    Mistake,
    Score,
    common_mistakes,
    total,
)
from cardwidgets.classroom.quiz.quizzes import quiz_label
from cardwidgets.exercises.tutor import Misconception
from cardwidgets.language import _
from cardwidgets.progress.graded_deals import Rated, rating_from
from cardwidgets.progress.learner import MAX_NAME
from cardwidgets.unpacking import LeftOut
from cardwidgets.wording import sentences
from cardwidgets.wording.rulebook import in_order
from rules.steps import Progress, Steps, finish

IN_SIGHT = 40  # Or a whole year's tables would be drawn and sent again for each answer.


@dataclass(frozen=True)
class Pupil:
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
    scores: dict[str, Score] = field(default_factory=dict)
    """By rule: the questions met, and those right at the first try with no help."""
    stuck_on: tuple[str, ...] = ()
    goes: dict[str, list[QuizGo]] = field(default_factory=dict)
    """By quiz, the first go first."""
    counted: dict[str, QuizGo] = field(default_factory=dict)
    """By quiz, the go that gives the mark."""
    by_clocks: frozenset[str] = frozenset()
    """The quizzes in which a wrong clock would have picked another go."""
    beliefs: tuple[Misconception, ...] = ()
    """The mistaken rules that their answers point to."""
    puzzles: Score = NO_SCORE
    """Those tried, and those solved unaided. As the file says: marking them needs the solver."""
    functions: FunctionCounts = NO_FUNCTIONS
    """As the file says, too: it holds no code, and none is run."""
    rating: Rated | None = None

    @cached_property
    def overall(self) -> Score:
        return total(self.scores.values())

    @property
    def stuck(self) -> bool:
        overall = self.overall
        return bool(self.stuck_on) or (overall.asked >= RECENT and overall.percent < LOST)

    def remarks(self, quiz: str) -> str:
        said = remarks(self.goes[quiz], self.name, self.counted[quiz])
        return sentences(said, clock_warning() if quiz in self.by_clocks else None)

    @property
    def candidates(self) -> set[str]:
        """The listed pupils that they may be."""
        return {label for match in self.matches for label in match.candidates}

    @property
    def doubts(self) -> list[str]:
        return list(dict.fromkeys(match.doubt for match in self.matches if match.doubt))


@dataclass(frozen=True)
class Report:
    pupils: tuple[Pupil, ...]
    rules: dict[str, Score]
    """The whole class's score, for each rule that anyone has met."""
    mistakes: tuple[Mistake, ...]
    quizzes: dict[str, str]
    """Labels by id, the oldest first."""
    problems: tuple[LeftOut, ...]
    namesakes: tuple[str, ...]
    """Names that the class list has more than once."""
    titles: dict[str, str] = field(default_factory=dict)
    """By id, what a gradebook should call each quiz."""
    only: str = ""
    class_name: str = ""
    start: int = 0
    """The first of the pupils that a page has in its tables."""

    @property
    def in_sight(self) -> tuple[Pupil, ...]:
        return self.pupils[self.start : self.start + IN_SIGHT]

    @property
    def shown(self) -> dict[str, str]:
        """The quizzes that it reports on."""
        return {quiz: label for quiz, label in self.quizzes.items() if self.only in ("", quiz)}

    @property
    def missing(self) -> list[str]:
        return [pupil.label for pupil in self.pupils if not (pupil.handed_in or pupil.unsettled)]

    @property
    def unsettled(self) -> list[str]:
        return [pupil.label for pupil in self.pupils if pupil.unsettled]

    @property
    def strangers(self) -> list[str]:
        return [pupil.label for pupil in self.pupils if not (pupil.listed or pupil.candidates)]

    @property
    def has_puzzles(self) -> bool:
        return any(pupil.puzzles.asked for pupil in self.pupils)

    @property
    def has_ratings(self) -> bool:
        return any(pupil.rating for pupil in self.pupils)

    @property
    def has_functions(self) -> bool:
        return any(pupil.functions.tried for pupil in self.pupils)

    def length(self, quiz: str) -> int:
        lengths = Counter(p.counted[quiz].length for p in self.pupils if quiz in p.counted)
        return lengths.most_common(1)[0][0]

    def weakest(self, most: int = 3) -> list[str]:
        """The rules to teach again. A rule that few have met needs more misses to come first."""
        weak = {rule: score for rule, score in self.rules.items() if score.percent < SECURE}
        return sorted(weak, key=lambda rule: (weak[rule].right + 2) / (weak[rule].asked + 2))[:most]


@dataclass
class EarlierMarking:
    """What one report leaves for the next, which then marks only the pupils with new work."""

    terms: object = None
    register: ClassListIndex = field(default_factory=lambda: ClassListIndex((), {}))
    pupils: dict[object, Pupil] = field(default_factory=dict)


def build_report(hand_ins: HandIns, class_list: Sequence[str] = (), only: str = "") -> Report:
    """With a quiz's id as `only`, it is about that quiz alone: the rules are its first goes'."""
    return finish(reporting(hand_ins, class_list, only, Decisions(), {}))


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
    listed = earlier.register.pupils.values()
    known = identified(hand_ins, earlier.register, decisions)
    pupils, assessed = [], dict[object, Pupil]()
    for done, pupil in enumerate(known):
        if pupil.matches and only in ("", *pupil.goes):
            # Who is who can change with another pupil's work, so it is part of the key.
            work = (
                (m.hand_in.id, m.hand_in.size, m.owner, m.doubt, m.claim) for m in pupil.matches
            )
            if (key := (pupil.label, *work)) not in earlier.pupils:
                yield Progress(done, len(known))
            pupil = assessed[key] = earlier.pupils.get(key) or _assessed(pupil, only, decisions)
        if pupil.handed_in or (listed and pupil.listed):
            pupils.append(pupil)
    earlier.pupils = assessed
    claimed = {label for pupil in pupils for label in pupil.candidates}
    pupils = [
        replace(p, unsettled=True) if p.label in claimed and not p.handed_in else p for p in pupils
    ]
    rules = in_order({rule for pupil in pupils for rule in pupil.scores})
    met = {rule: total(p.scores[rule] for p in pupils if rule in p.scores) for rule in rules}
    named = quiz_titles(known, titles)
    if only:  # Even before its first answer, or another quiz's marks would pass for its own.
        named.setdefault(only, titles.get(only, ""))
    return Report(
        tuple(pupils),
        {rule: score for rule, score in met.items() if score.asked},
        common_mistakes((pupil.label, pupil.beliefs) for pupil in pupils),
        {quiz: quiz_label(quiz, title) for quiz, title in named.items()},
        tuple(hand_ins.problems),
        tuple(dict.fromkeys(str(pupil) for pupil in listed if pupil.tag)),
        {quiz: title or quiz for quiz, title in named.items()},
        only,
    )


def identified(hand_ins: HandIns, register: ClassListIndex, decisions: Decisions) -> list[Pupil]:
    """Those on the list, in its order, and then the others. Nothing is marked yet."""
    owned, listed = defaultdict(list), register.pupils.values()
    for match in who_is_who(hand_ins.each(), register, decisions.owners):
        owned[match.owner].append(match)
    pupils = [
        _holding(owned.pop(each.label, []), str(each), key, each.label, each.details)
        for key, each in register.pupils.items()
    ]
    heads = [m.hand_in for key in owned for m in owned[key] if m.hand_in.id == key]
    taken = Counter(loose_key(name) for name in (*listed, *(head.name for head in heads)))
    for head in sorted(
        heads, key=lambda h: (not h.named, h.name.casefold().replace("ё", "е"), h.id)
    ):
        label = f"{head.name} ({head.id})" if taken[loose_key(head.name)] > 1 else head.name
        pupils.append(_holding(owned[head.id], head.name, head.id, label, (), not listed))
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


def placing(pupil: Pupil) -> str:
    """Whom a hand-in counts for."""
    if pupil.listed:
        return pupil.label
    return _("not settled yet") if pupil.candidates else _("not on the list")


def counting_titles() -> dict[Counting, str]:
    return {"first": _("The first go"), "best": _("The best go"), "latest": _("The latest go")}


def remarks(goes: Sequence[QuizGo], name: str, counted: QuizGo | None = None) -> str:
    """What a teacher should know about the mark, which is the first go's unless `counted`."""
    return sentences(*_remarks(goes, name, counted or goes[0]))


def outcome(go: QuizGo) -> str:
    if go.finished:
        return _("{score} of {length}", score=go.score, length=go.length)
    return _(
        "unfinished, {score} right with {done} of {length} answered",
        score=go.score,
        done=go.answered,
        length=go.length,
    )


def clock_warning() -> str:
    return _("Only two computers' clocks say which go was first: check it.")


def _remarks(goes: Sequence[QuizGo], name: str, counted: QuizGo) -> Iterator[str]:
    if goes[0].retake:
        yield _("This is a retake; the first go is not in the file.")
    elif counted is not goes[0]:
        yield _("This is a retake.")
    if not may_be_one(loose_key(name), loose_key(counted.name)):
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


def _holding(
    matches: list[Placement],
    name: str,
    key: str,
    label: str,
    details: tuple[Detail, ...],
    listed: bool = True,
) -> Pupil:
    goes = defaultdict(list)
    for go in matches[0].hand_in.goes if len(matches) == 1 else _goes_together(matches):
        goes[go.quiz].append(go)
    return Pupil(name, key, label, details, listed, matches=tuple(matches), goes=dict(goes))


def _goes_together(matches: Sequence[Placement]) -> list[QuizGo]:
    goes = (go for match in matches for go in match.hand_in.goes_with_answers())
    return quiz_goes(attempt for go in goes for attempt in go.attempts)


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
    return replace(
        pupil,
        handed_in=True,
        scores=dict(found.scores),
        stuck_on=found.stuck_on,
        beliefs=found.diagnosis.suspected(),
        counted={quiz: decisions.counted(pupil.key, goes) for quiz, goes in pupil.goes.items()},
        by_clocks=frozenset(
            quiz for quiz, goes in pupil.goes.items() if decisions.rests_on_clocks(pupil.key, goes)
        ),
        puzzles=found.puzzles,
        functions=found.functions,
        rating=rating_from(found.graded),
    )
