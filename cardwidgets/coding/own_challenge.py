"""A teacher's function to write: right where it agrees with theirs."""

import inspect
from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import deepcopy
from typing import Any

from cardwidgets.coding.challenge import FLAG, NUMBER, Case, Challenge, Returns, without_numpy
from cardwidgets.coding.judging import as_python
from cardwidgets.errors import UserError
from cardwidgets.exercises import Place, Scene
from cardwidgets.language import _, user_error
from rules import Card
from rules.arguments import takes


class OwnChallenge(Challenge):
    game, engine = "", None

    @property
    def solution(self) -> str:
        return self.body

    def copied(self, case: Case) -> Case:
        return deepcopy(case)


def own_challenge(
    challenge_id: str,
    function: object,
    reference: Callable[..., Any],
    cases: Iterable[Any],
    hint: str,
) -> Challenge:
    """A case is a tuple of arguments or, for a function of one, the argument itself."""
    given, name = list(cases), getattr(function, "__name__", "function")
    if not given or not callable(reference):
        raise user_error("check needs a function as `against`, and a list of `cases`.")
    packed = all(type(it) is tuple and takes(reference, len(it)) for it in given)
    calls = [it if packed else (it,) for it in given]

    def answers(_beliefs: object, *case: Any) -> list[object]:
        try:
            return [without_numpy(reference(*deepcopy(case)))]
        except Exception as error:
            text = _(
                "The reference function fails on {case}: {error}",
                case=as_python(case),
                error=repr(error),
            )
            raise UserError(text) from error

    right = [answers(None, *case)[0] for case in calls]
    alike = Returns(
        lambda: _("a value such as `{value}`", value=as_python(right[0])),
        lambda value: value is not None or any(each is None for each in right),
        _comparable,
    )
    number = NUMBER._replace(tidy=lambda value: value)  # Rounded, every rare chance would be 0.
    source = ""
    with suppress(OSError, TypeError):
        source = inspect.getsource(reference).replace(f"def {reference.__name__}(", f"def {name}(")
    return OwnChallenge(
        id=challenge_id,
        signature=f"{name}({', '.join(inspect.signature(reference).parameters)})",
        returns=next((it for it in (number, FLAG) if all(map(it.fits, right))), alike),
        positions=lambda _rng: calls,
        answers=answers,
        scene=lambda *case: _scene(case),
        hints=lambda: (hint,) if hint else (),
        body=source,
    )


def _comparable(value: Any) -> object:
    """A tuple does for a list, and floats may differ by how they were rounded."""
    if isinstance(value, list | tuple):
        return [_comparable(each) for each in value]
    if type(value) is dict:
        return {key: _comparable(each) for key, each in value.items()}
    return float(f"{value:.9g}") if isinstance(value, float) else value


def _scene(case: Case) -> Scene:
    piles = (each for each in case if isinstance(each, list | tuple) and each)
    return Scene(
        rows=tuple(Place("", tuple(it)) for it in piles if all(isinstance(c, Card) for c in it))
    )
