"""Who is who: which hand-ins are one pupil's, and where the teacher should have a look."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations

from cardwidgets.classroom.lists.pupils import grouped, loose_key
from cardwidgets.classroom.marks.hand_ins import HandIn, short_id
from cardwidgets.classroom.marks.marking import QuizGo
from cardwidgets.classroom.marks.matching import Claim, ClassListIndex, Fit, submissions
from cardwidgets.language import _
from rules.pauses import with_pauses


@dataclass(eq=False)
class Placement:
    hand_in: HandIn
    claim: Claim
    owner: str = ""
    """A listed pupil's label, or for anyone else the id of one of their hand-ins."""
    decided: bool = False
    doubt: str = ""

    @property
    def note(self) -> str:
        return _("Your decision.") if self.decided else self.doubt

    @property
    def candidates(self) -> tuple[str, ...]:
        """Listed pupils that it may be, if that is still to be settled."""
        return () if self.decided or self.owner != self.hand_in.id else self.claim.pupils


def who_is_who(
    hand_ins: Iterable[HandIn], register: ClassListIndex, owners: Mapping[str, str]
) -> list[Placement]:
    """`owners` holds the teacher's decisions, which come before all that is inferred."""
    pieces = (piece for each in with_pauses(hand_ins) for piece in _pieces(each, owners))
    matches = {piece.id: Placement(piece, register.claim(piece)) for piece in pieces}
    for key, match in matches.items():
        if (owner := owners.get(key, "")) in register.pupils:
            match.owner, match.decided = register.pupils[owner].label, True
        elif owner in matches:
            match.owner, match.decided = owner, True
        elif register.pupils and owner in register.known:  # It must not pass to a namesake.
            name = register.known[owner]["label"][-1]
            match.owner = key
            match.doubt = _("You gave it to {name}, who is not on this list.", name=name)
    found = list(matches.values())
    for fit in Fit:
        _place_listed(found, fit)
    _place_renamed(found)
    _place_unlisted(found)
    for match, owner in [(match, _last_owner(match, matches)) for match in found]:
        match.owner = owner
    _doubt_first_goes(found)
    return found


def go_id(go: QuizGo) -> str:
    """The id that a go has as a hand-in of its own."""
    return short_id(go.quiz, go.id)


def _pieces(hand_in: HandIn, owners: Mapping[str, str]) -> Iterator[HandIn]:
    """Namesakes can be one learner: at a shared computer, or after an import."""
    goes = hand_in.goes
    for number, go in enumerate(goes):
        at_once = go.retake and any(go.take == x.take and go.overlaps(x) for x in goes[:number])
        if at_once or (owners and go_id(go) in owners):
            hand_in = hand_in.whole()
            rest = dict(hand_in.attempts)
            attempts = {key: rest.pop(key) for key, a in list(rest.items()) if go.holds(a)}
            yield replace(hand_in, id=go_id(go), own_files=[], attempts=attempts)
            hand_in = replace(hand_in, attempts=rest)
    yield hand_in


def _place_listed(matches: list[Placement], fit: Fit) -> None:
    """A pupil who has handed in under their own name gets no more on a weaker match."""
    placed = by_owner(matches)
    claimants = defaultdict(list)
    for match in matches:
        if not match.owner and match.claim.fit is fit and (pupils := match.claim.pupils):
            sure = fit <= Fit.EXACT and not pupils[1:]
            free = pupils if sure else [each for each in pupils if each not in placed]
            if len(free) == 1:
                claimants[free[0]].append(match)
    for pupil, group in claimants.items():
        group = [m for m in group if not any(_two_people(m, o) for o in placed.get(pupil, ()))]
        agreed = fit <= Fit.EXACT or len({loose_key(match.hand_in.typed) for match in group}) == 1
        by_elimination = any(match.claim.pupils[1:] for match in group)
        clash = any(_two_people(*pair) for pair in combinations(group, 2))
        if not group[1:] or (agreed and not by_elimination and not clash):
            for match in group:
                match.owner, match.doubt = pupil, _doubt(match)


def _doubt(match: Placement) -> str:
    fit, pupils, others = match.claim
    if pupils[1:]:
        return _("The others whom the name fits have handed in.")
    if fit is Fit.PATH:
        return _("The name is not on the list, so it is matched by the file's path.")
    if fit is Fit.EARLIER:
        return _("An earlier list had this pupil under that name.")
    if fit is Fit.PARTLY:
        return _("The name fits only in part.")
    if others:
        return _("It could also be: {names}.", names=", ".join(others))
    if match.hand_in.borrowed:
        return _("The quiz is in a file that bears another name.")
    return ""


def _place_renamed(matches: list[Placement]) -> None:
    """A learner's other name is the same pupil, unless the list or a quiz says otherwise."""
    learners = grouped(matches, lambda match: match.hand_in.learner)
    for family in (each for each in learners.values() if each[1:]):
        family = [match for match in family if match.owner != match.hand_in.id]  # Not set apart.
        current = [match for match in family if match.hand_in.typed and match.hand_in.own_files]
        heads = [m for m in family if m.owner or m.claim.pupils] or (current or family)[-1:]
        if len({head.owner or head.hand_in.id for head in heads}) != 1:
            continue
        head, name = heads[0], heads[0].hand_in.name
        if any(_first_goes_twice(*pair) for pair in combinations(family, 2)):
            continue
        for match in family:
            if match not in heads:
                match.owner = head.hand_in.id
                if match.hand_in.typed and match.hand_in.size:
                    match.doubt = _("The same learner is also called {name}.", name=name)


def _place_unlisted(matches: list[Placement]) -> None:
    """Those of one name are one pupil who used two computers, unless they cannot be."""
    unplaced = [match for match in matches if not match.owner]
    for match in unplaced:
        match.owner = match.hand_in.id
        if match.claim.pupils:
            match.doubt = _("It may be: {names}.", names=", ".join(match.claim.pupils))
    named = (match for match in unplaced if match.hand_in.typed and not match.claim.pupils)
    for group in grouped(named, lambda match: loose_key(match.hand_in.typed)).values():
        apart = any(_two_people(*pair) for pair in combinations(group, 2))
        for match in group:
            if apart:
                match.doubt = _("Two people have this name: they worked or handed in apart.")
            else:
                match.owner = group[0].owner


def _last_owner(match: Placement, matches: Mapping[str, Placement]) -> str:
    """A hand-in that is joined to another goes where that one goes."""
    chain = [match.hand_in.id]
    while (owner := matches[chain[-1]].owner) in matches and owner not in chain:
        chain.append(owner)
    return min(chain[chain.index(owner) :]) if owner in chain else owner


def _doubt_first_goes(matches: list[Placement]) -> None:
    for group in by_owner(matches).values():
        for pair in combinations(group, 2):
            for match in pair if _first_goes_twice(*pair) else ():
                if not (match.decided or match.doubt):
                    match.doubt = _("The quiz was begun on two computers. Is it one pupil?")


def by_owner(matches: list[Placement]) -> dict[str, list[Placement]]:
    return grouped((match for match in matches if match.owner), lambda match: match.owner)


def _two_people(one: Placement, other: Placement) -> bool:
    """They were at a quiz at the same time, or the platform got them from two accounts."""
    ours, theirs = submissions(one.hand_in), submissions(other.hand_in)
    at_once = any(a.overlaps(b) for a in one.hand_in.goes for b in other.hand_in.goes)
    # Two weeks' zips may have one name, or be unpacked into one folder.
    quizzes = [{go.quiz for go in each.hand_in.goes} for each in (one, other)]
    one_task = not all(quizzes) or not quizzes[0].isdisjoint(quizzes[1])
    apart = any(ours[place].isdisjoint(theirs[place]) for place in ours.keys() & theirs.keys())
    return at_once or (one_task and apart)


def _first_goes_twice(one: Placement, other: Placement) -> bool:
    ours, theirs = ({go.quiz for go in m.hand_in.goes if not go.take} for m in (one, other))
    return bool(ours & theirs)
