"""What a bot did wrong, and the likely cause. The course puts both into words."""

import inspect
import reprlib
from dataclasses import fields
from enum import Enum, auto
from pkgutil import resolve_name
from traceback import extract_tb
from typing import NamedTuple

from rules.arguments import check_card
from rules.avinas import PACK, Action, Bid, ChooseTrump, Knock, Play, Stop, View, ranking
from rules.avinas.play import Turn
from rules.cards import Card, Hand
from rules.errors import IllegalAction

ACTIONS = (Bid, ChooseTrump, Knock, Play, Stop)
VIEW_NAMES = ", ".join((*(field.name for field in fields(View)), "legal_actions"))

_WRITER = "cardwidgets.avinas.wording.bot_faults:tell_fault"
"""Imported when the error is shown, so that the rules never depend on the course."""
_brief = reprlib.Repr()
_brief.maxother, _brief.maxlist, _brief.maxtuple = 80, 8, 8


class Advice(Enum):
    RETURN_AN_ACTION = auto()
    RETURN_A_CARD = auto()
    NO_RETURN = auto()
    TEXT = auto()
    NUMBER = auto()
    SEVERAL = auto()
    NOT_A_STOP = auto()
    NOT_IN_A_VIEW = auto()
    HAND_IS_FIXED = auto()
    NO_BRACKETS = auto()
    FACE_DOWN = auto()
    EMPTY_TRICK = auto()


class Fault(NamedTuple):
    """What a bot did, in fields, so that callers can word it in any language."""

    bot: str
    advice: Advice | IllegalAction | None
    answer: str = ""
    """What it returned, as Python writes it."""
    error: str = ""
    """Or else Python's message."""
    line: int | None = None


class BotError(ValueError):
    """A bot raised an error, which is the `__cause__`, or gave an answer that is not `legal`."""

    def __init__(self, fault: Fault, view: View, returned: object = None) -> None:
        super().__init__(fault, view, returned)
        self.fault = fault
        self.view = view
        self.returned = returned

    @property
    def legal(self) -> tuple[Action, ...]:
        return self.view.legal_actions

    def __str__(self) -> str:
        told: str = resolve_name(_WRITER)(self)
        return told


def name_of(function: object) -> str:
    name: str = getattr(function, "__qualname__", type(function).__name__)
    return name.rpartition("<locals>.")[2]


def returned(function: object, answer: object, view: View, stopping: bool = False) -> BotError:
    advice = Advice.NOT_A_STOP if stopping else _advice(answer, view)
    return BotError(Fault(name_of(function), advice, _brief.repr(answer)), view, answer)


def raised(function: object, error: Exception, view: View) -> BotError:
    _asking, *frames = extract_tb(error.__traceback__)
    code = getattr(inspect.unwrap(function), "__code__", None)  # type: ignore[arg-type]
    file = code.co_filename if code else frames and frames[0].filename
    own = [frame for frame in frames if frame.filename == file]
    said, line = f"{type(error).__name__}: {str(error)[:200]}", own[-1].lineno if own else None
    return BotError(Fault(name_of(function), _likely_cause(error, view), "", said, line), view)


def _advice(answer: object, view: View) -> Advice | IllegalAction:
    if not view.legal_cards:
        return Advice.RETURN_AN_ACTION
    match answer:
        case Card():
            return _broken_rule(Play(answer), view)
        case Play(card=Card()):
            return _broken_rule(answer, view)
        case Play():
            return _advice(answer.card, view)
        case None:
            return Advice.NO_RETURN
        case str():
            return Advice.TEXT
        case int() if type(answer) is int:
            return Advice.NUMBER
        case list() | tuple() | set() | frozenset():
            return Advice.SEVERAL
    return Advice.RETURN_A_CARD


def _broken_rule(play: Play, view: View) -> Advice | IllegalAction:
    assert view.trump and view.trick
    # A face-down lead binds in the same way whichever card it is.
    played = tuple(card or PACK[0] for card in view.trick.cards)
    number, face_down = len(view.tricks) + 1, view.trick.face_down
    turn = Turn(view.ruleset, ranking(view.trump), number, view.hand, played, face_down)
    try:
        check_card(play.card)
        turn.check(play.card, play.face_down, play.signal)
    except IllegalAction as refusal:
        return refusal
    except TypeError:
        pass
    return Advice.RETURN_A_CARD


def _likely_cause(error: Exception, view: View) -> Advice | None:
    if isinstance(error, AttributeError) and isinstance(error.obj, View):
        return Advice.NOT_IN_A_VIEW
    if isinstance(error, AttributeError) and isinstance(error.obj, Hand):
        return Advice.HAND_IS_FIXED
    if isinstance(error, TypeError) and "'Hand' object is not callable" in str(error):
        return Advice.NO_BRACKETS
    if view.trick and None in view.trick.cards and "None" in str(error):
        return Advice.FACE_DOWN
    if view.trick and not view.trick.cards and isinstance(error, IndexError | ValueError):
        return Advice.EMPTY_TRICK
    return None
