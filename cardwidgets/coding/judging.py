"""Trying a learner's function on a challenge's positions, and saying what is wrong with it."""

import dis
import inspect
import reprlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from math import isclose
from numbers import Real
from typing import Any

from cardwidgets.coding.challenge import Case, Challenge, without_numpy
from cardwidgets.coding.guard import Guard, Runaway, own_lines
from cardwidgets.exercises.tutor import Misconception
from cardwidgets.game import Gathered, game_of, load
from cardwidgets.language import _, ngettext
from cardwidgets.wording import sentences
from rules.arguments import takes

CHALLENGES: Gathered[Challenge] = Gathered(lambda game: {it.id: it for it in load(game.challenges)})
MOSTLY = 0.8
"""A mistaken rule is mentioned if the function follows it in this share of its positions."""

_IDLE = {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST"}
_brief = reprlib.Repr()
_brief.maxother, _brief.maxlist, _brief.maxtuple = 80, 8, 8


@dataclass(frozen=True)
class Verdict:
    text: str
    passed: bool = False
    attempted: bool = True
    case: Case | None = None
    """The simplest position in which it fails."""
    returned: tuple[object, ...] = ()
    """One value, if it returned there."""
    expected: tuple[object, ...] = ()
    """Any of these is right."""
    error: str = ""
    """The learner's line, and Python's message."""
    printed: str = ""
    mistakes: tuple[str, ...] = ()
    """The ids of the tutor's misconceptions that it follows in every position."""


def is_stub(function: object) -> bool:
    """Whether its body is just `...`, `pass` or a docstring."""
    return inspect.isfunction(function) and all(
        step.opname in _IDLE and ("CONST" not in step.opname or step.argval is None)
        for step in dis.get_instructions(function)
    )


def as_python(value: object) -> str:
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    return _brief.repr(value)


def own_line(error: BaseException, function: object) -> str:
    """Python's message, under the last line that ran in the function or its neighbours."""
    where = "".join(own_lines(error, getattr(function, "__globals__", None))[-1:])
    return f"{where}{type(error).__name__}: {str(error)[:300]}"


def judge(challenge: Challenge, function: Any) -> Verdict:
    unwritten = Verdict(_("Not attempted yet. Write your code, and run it."), attempted=False)
    if is_stub(function):
        return unwritten
    if not callable(function):
        text = _("Give check the function itself: its name, with no brackets or quotes.")
        return Verdict(text, attempted=False)
    if not takes(function, len(challenge.cases[0])):
        text = _("The function must begin with `def {signature}:`.", signature=challenge.signature)
        return Verdict(text, attempted=False)
    guard, cases = Guard(), challenge.cases
    call = guard.watched(function)
    given: list[object] = []
    failures: list[Verdict] = []

    def try_all() -> None:
        for case in cases:
            value = call(*challenge.copied(case))
            if challenge.returns.fits(plain := without_numpy(value)):
                value = plain
            given.append(value)
            if not failures and not _accepts(challenge, challenge.engine, case, value):
                failures.append(Verdict("", case=case, returned=(value,), printed=guard.getvalue()))

    try:
        guard.run(try_all)
    except NotImplementedError:
        return unwritten
    except (Runaway, Exception) as error:
        case = cases[min(len(given), len(cases) - 1)]
        if isinstance(error, Runaway):
            return Verdict(str(error), case=case, printed=guard.getvalue())
        text = _("Your function stopped with an error in this position.")
        text = sentences(text, challenge.advice_on_error(case, function, error))
        return Verdict(text, case=case, error=own_line(error, function), printed=guard.getvalue())
    if failures:
        return _explained(challenge, failures[0], given)
    text = ngettext("Right in all {n} position.", "Right in all {n} positions.", len(cases))
    return Verdict(text, passed=True)


def _accepts(challenge: Challenge, beliefs: object, case: Case, value: object) -> bool:
    if not challenge.returns.fits(value):
        return False
    given, right = challenge.returns.tidy(value), _right(challenge, beliefs, case)
    return any(given == each or _nearly(given, each) for each in right)


def _nearly(given: Any, right: Any) -> bool:
    """A float may have been worked out in single precision, but a count must not be out by one."""
    pair = given, right
    if float not in map(type, pair) or not all(isinstance(each, Real) for each in pair):
        return False
    counted = type(right) is int and abs(right) > 1000
    return isclose(given, right, rel_tol=1e-12 if counted else 1e-6, abs_tol=1e-15)


def _right(challenge: Challenge, beliefs: object, case: Case) -> list[Any]:
    return [challenge.returns.tidy(each) for each in challenge.answers(beliefs, *case)]


def _explained(challenge: Challenge, failure: Verdict, given: Sequence[object]) -> Verdict:
    assert failure.case is not None
    (value,), case, wanted = failure.returned, failure.case, challenge.returns.wanted()
    failure = replace(failure, expected=tuple(_right(challenge, challenge.engine, case)))
    if not challenge.returns.fits(value):
        if value is None:
            text = _(
                "Your function returned nothing here, and should return {wanted}. "
                "Does every path through it end in `return`? Printing is not enough.",
                wanted=wanted,
            )
        else:
            text = _(
                "Your function returned a value of type `{type}`, and should return {wanted}.",
                type=type(value).__name__,
                wanted=wanted,
            )
        return replace(failure, text=text)
    if advice := challenge.advice_on_answer(case, value):
        return replace(failure, text=advice)
    tried = list(zip(challenge.cases, given, strict=True))
    beliefs = load(game_of(challenge.game).misconceptions) if challenge.game else ()
    fitting = [each for each in beliefs if _accepts(challenge, each, case, value)]
    if held := [it for it in fitting if all(_accepts(challenge, it, *each) for each in tried)]:
        named = (
            _("Your function follows a mistaken rule: “{rule}”.", rule=e.title()) for e in held
        )
        return replace(failure, text=sentences(*named), mistakes=tuple(each.id for each in held))
    likely = [each.sentence() for each in fitting if _mostly_follows(challenge, each, tried)]
    return replace(failure, text=sentences(_("Not right in this position."), *likely[:1]))


def _mostly_follows(
    challenge: Challenge, belief: Misconception, tried: Sequence[tuple[Case, object]]
) -> bool:
    telling = [
        _accepts(challenge, belief, case, value)
        for case, value in tried
        if _right(challenge, belief, case) != _right(challenge, challenge.engine, case)
    ]
    return sum(telling) >= MOSTLY * len(telling)
