"""Learners' own bots: plain functions and classes, whose every answer is checked."""

import inspect
import reprlib
from collections.abc import Callable, Generator
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import Any, TypeAlias

from rules.arguments import checked, takes
from rules.avinas import Match, Phase, Play, Stop
from rules.avinas.coach import faults
from rules.avinas.coach.simple import RuleOfThumb
from rules.avinas.player import Decision, Player
from rules.avinas.view import View, check_to_act
from rules.cards import Card

Strategy: TypeAlias = Callable[[View], object]
AnyBot: TypeAlias = Player | Strategy

_THUMB = RuleOfThumb()


class Unexplained(Enum):
    OWN_CHOICE = auto()


@dataclass(frozen=True, slots=True)
class Bot:
    """A `Player` made of functions of a view. What it leaves out is done by rule of thumb."""

    play: Strategy
    """Returns a card, or a `Play` to lead face down."""
    calls: Strategy | None = None
    """Returns a `Bid`, `ChooseTrump` or `Knock`, or None to leave this one call."""
    stop: Strategy | None = None
    """Returns whether to stop, when it may."""

    def __post_init__(self) -> None:
        for function in (self.play, *(f for f in (self.calls, self.stop) if f is not None)):
            _check_function(function)

    @checked
    def decide(self, view: View, match: Match, rng: Random) -> Decision:
        check_to_act(view)
        playing = view.phase is Phase.PLAYING
        if function := self.play if playing else self.calls:
            answer = _ask(function, view)
            if playing or answer is not None:
                return _decision(function, answer, view)
        return _THUMB.decide(view, match, rng)

    @checked
    def stops(self, view: View, match: Match, rng: Random) -> Decision | None:
        if self.stop is None:
            return _THUMB.stops(view, match, rng)
        return _stop(self.stop, _ask(self.stop, view), view)


@dataclass(frozen=True, slots=True)
class _Checked:
    """A learner's own `Player`."""

    player: Any

    def __post_init__(self) -> None:
        for name in ("decide", "stops"):
            method = getattr(self.player, name, None)
            if method is not None and not takes(method, 3):
                owner = type(self.player).__name__
                raise TypeError(f"{owner} must define it as def {name}(self, view, match, rng)")

    def decide(self, view: View, match: Match, rng: Random) -> Any:
        answer = _ask(self.player.decide, view, match, rng)
        in_steps = isinstance(answer, Generator)
        return answer if in_steps else _decision(self.player.decide, answer, view)

    def stops(self, view: View, match: Match, rng: Random) -> Any:
        if getattr(self.player, "stops", None) is None:
            return _THUMB.stops(view, match, rng)
        answer = _ask(self.player.stops, view, match, rng)
        return answer if isinstance(answer, Generator) else _stop(self.player.stops, answer, view)


def as_player(bot: object) -> Player:
    """A function of a view, or a `Player`, as a player that raises `BotError` at a fault."""
    if inspect.isclass(bot):
        raise TypeError(f"{bot.__name__} is a class. Add brackets to make a bot: {bot.__name__}()")
    if not hasattr(bot, "decide"):
        return Bot(bot)  # type: ignore[arg-type]
    is_ours = type(bot).__module__.startswith("rules.")
    return bot if is_ours else _Checked(bot)  # type: ignore[return-value]


def _check_function(function: object) -> None:
    if not callable(function) or inspect.isclass(function):
        raise TypeError(
            "a bot is a function of a view, given by its name alone with no brackets or quotes, "
            f"or a player such as coach.RuleOfThumb(); not {reprlib.repr(function)}"
        )
    name = faults.name_of(function)
    if inspect.iscoroutinefunction(function) or inspect.isgeneratorfunction(function):
        raise TypeError(f"{name} must be a plain function that returns, with no async or yield")
    if not takes(function, 1):
        raise TypeError(
            f"{name}{inspect.signature(function)} must take one argument, the view: "
            "def my_bot(view)"
        )


def _ask(function: Callable[..., object], view: View, *more: object) -> object:
    try:
        return function(view, *more)
    except Exception as error:
        raise faults.raised(function, error, view) from error


def _decision(function: object, answer: object, view: View) -> Decision:
    given = answer if isinstance(answer, Decision) else Decision(answer, Unexplained.OWN_CHOICE)  # type: ignore[arg-type]
    action = Play(given.action) if isinstance(given.action, Card) else given.action
    if action == Stop():
        action = Stop(view.seat)
    # The engine's own action is passed on, since an equal one may be of other types: Bid(5.0).
    legal = view.legal_actions
    if not isinstance(action, faults.ACTIONS) or action not in legal:
        raise faults.returned(function, given.action, view)
    return Decision(legal[legal.index(action)], given.reason)


def _stop(function: object, answer: object, view: View) -> Decision | None:
    if getattr(answer, "dtype", None) == "bool" and not getattr(answer, "ndim", 0):
        answer = bool(answer)  # What a comparison of numpy's numbers gives.
    if answer is None or answer is False:
        return None
    action = answer.action if isinstance(answer, Decision) else answer
    if action is not True and not isinstance(action, Stop):
        raise faults.returned(function, action, view, stopping=True)
    return _decision(function, Stop() if answer is True else answer, view)
