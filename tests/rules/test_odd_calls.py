"""Whatever is passed to a public function, it answers or raises TypeError or ValueError."""

import inspect
import pickle
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from enum import Enum
from fractions import Fraction
from importlib import import_module
from random import Random
from types import GeneratorType, ModuleType

import pytest

from rules import Card, Rank, Suit, avinas, format_cards, ging, parse_cards
from rules.avinas import coach
from rules.avinas.actions import positions
from rules.avinas.coach.arena import play_deal
from rules.avinas.coach.judging import FEWEST_SAMPLES

MODULES = ["", ".avinas", ".ging", ".avinas.coach", ".avinas.coach.simple"]
IN_THE_MANUAL = [".avinas.record", ".avinas.odds", ".avinas.coach.studies", ".avinas.coach.arena"]
IN_THE_MANUAL += [".ging.record", ".ging.odds", ".ging.simulation"]

THUMB = coach.RuleOfThumb()
ENDED = play_deal(avinas.record.numbered_deal(4, avinas.BASIC), [THUMB] * 4, Random(1))
LATE = positions(ENDED)[-7]
VIEW = LATE.view(LATE.turn)
CARD = VIEW.legal_cards[0]
BIDDING = avinas.record.numbered_deal(243, avinas.TRADITIONAL)
THROWN_IN = avinas.record.numbered_deal(243, avinas.BASIC)
HANDS = ging.record.numbered_hands(1)
GAME = ging.Game.start()


def lowest(view):
    return view.legal_cards[-1]


ODD = [
    *(None, True, -1, 0, 1, 2, 1.5, float("nan"), Fraction(1, 2), "", "QC", "basic", b"\xff"),
    *((), [], {}, {1: 2}, {CARD}, [None] * 4, (1, 2), (0.5, -0.5, 0, 0), [[]], ["QC"], [(1,)] * 2),
    *(object(), len, lowest, Card, CARD, Card("Q", "C"), (12, "♣"), Suit.HEARTS, Rank.ACE),
    *(parse_cards("AS AH"), HANDS, HANDS[0], [CARD] * 7, avinas.BASIC, ging.BASIC, THUMB, GAME),
    *(LATE, THROWN_IN, VIEW, ENDED.view(0), LATE.view((LATE.turn + 1) % 4), THROWN_IN.view(0)),
    *(avinas.Match(), avinas.Match(pips=(12, 0)), avinas.Penalty(7), avinas.Bid("x")),
    *(avinas.Play(None), avinas.Play(avinas.PACK[0]), avinas.Knock(True), avinas.Stop(9)),
]
"""No number is large, since a count of packs or deals would be played out."""

SOUND = {
    **dict.fromkeys(["seat", "side", "declarers", "best", "dealer", "knocks", "step"], 0),
    **dict.fromkeys(["number", "second", "sevens", "trials", "deals"], 1),
    **dict.fromkeys(["cards", "hand"], HANDS[0]),
    **dict.fromkeys(["player", "rival"], THUMB),
    **{"deal": LATE, "view": VIEW, "match": avinas.Match(), "card": CARD, "trick": HANDS[0][:4]},
    **{"trump": Suit.CLUBS, "suit": Suit.CLUBS, "text": "QC", "taken": 61, "won": True},
    **{"choice": avinas.Play(CARD), "action": CARD, "players": [THUMB] * 4, "play": lowest},
    **{"bots": {"a": lowest, "b": THUMB}, "hands": HANDS, "gains": (1, 1, -1, -1), "chips": 8},
    **{"tables": [HANDS] * 2, "chance": 0.5, "start": GAME, "penalty": avinas.Penalty(0, 1)},
}
"""By a parameter's name, so that one odd argument among sound ones gets past the first check."""

FEW = {"packs": 1, "count": 1, "samples": FEWEST_SAMPLES}

INSTANCES = [
    *(CARD, LATE, ENDED, BIDDING, THROWN_IN, VIEW, avinas.Match(), avinas.ranking(Suit.CLUBS)),
    *(GAME, THUMB, coach.RandomPlayer(), coach.Expert(1), coach.Bot(lowest), coach.puzzle(1)),
    avinas.Outcome(0, 61),
]


def public_calls():
    for suffix in MODULES + IN_THE_MANUAL:
        module = import_module(f"rules{suffix}")
        own = [n for n, v in vars(module).items() if inspect.getmodule(v) is module]
        for name in getattr(module, "__all__", own if suffix in IN_THE_MANUAL else []):
            found = getattr(module, name)
            plain = callable(found) and not isinstance(found, ModuleType) and name[0] != "_"
            if plain and not (inspect.isclass(found) and issubclass(found, Enum | Exception)):
                yield f"rules{suffix}.{name}", found
    for place, instance in enumerate(INSTANCES):
        for name, method in inspect.getmembers(instance, inspect.ismethod):
            if name[0] != "_":
                yield f"rules.{type(instance).__name__}.{name}-{place}", method


CALLS = dict(public_calls())


def sound_arguments(name, function):
    game = ging if "ging" in name or "Game" in name else avinas
    sound = SOUND | {"ruleset": game.BASIC, "pack": game.PACK, "rng": Random(1)}
    parameters = inspect.signature(function).parameters.values()
    return {
        each.name: sound.get(each.name) if each.default is each.empty else each.default
        for each in parameters
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    } | {each.name: FEW[each.name] for each in parameters if each.name in FEW}


def call(function, arguments):
    """Also take the first steps of slow work, and read all that a new value offers."""
    result = function(**arguments)
    if isinstance(result, GeneratorType):
        next(result, None), next(result, None)
    elif inspect.isclass(function) and hasattr(function.__init__, "__wrapped__"):
        for name, _ in inspect.getmembers(function, lambda each: isinstance(each, property)):
            with suppress(ValueError):
                getattr(result, name)


@pytest.mark.parametrize("name", CALLS)
def test_an_odd_call_is_answered_or_refused(name):
    function, rng = CALLS[name], Random(name)
    sound = sound_arguments(name, function)
    changes = [{parameter: odd} for parameter in sound for odd in ODD]
    changes += [{parameter: rng.choice(ODD) for parameter in sound} for _ in range(30)]
    crashes = {}
    for change in changes if sound else [{}]:
        try:
            call(function, sound | change)
        except (TypeError, ValueError):
            pass
        except Exception as error:
            crashes.setdefault(repr(error)[:60], repr(change)[:120])
    assert crashes == {}


# Results and actions are plain values: the engine makes the one and checks the other in `act`.
PLAIN_VALUES = {
    name
    for name, found in CALLS.items()
    if inspect.isclass(found) and not hasattr(found.__init__, "__wrapped__")
}


@pytest.mark.parametrize("name", sorted(CALLS.keys() - PLAIN_VALUES))
def test_no_argument_is_taken_on_trust(name):
    sound = sound_arguments(name, CALLS[name])
    for parameter in sound:
        with pytest.raises((TypeError, ValueError)):
            call(CALLS[name], sound | {parameter: object()})
            pytest.fail(f"{parameter} may be anything")


@pytest.mark.parametrize(
    "nonsense",
    [
        lambda: avinas.ranking(Suit.CLUBS).is_trump("QC"),
        lambda: avinas.ranking(Suit.CLUBS).beats("QC", CARD),
        lambda: avinas.ranking(Suit.CLUBS).winner([CARD, "QC"]),
        lambda: avinas.ranking(Suit.CLUBS).winner([]),
        lambda: avinas.Match(avinas.BASIC, rams=(0, 3)),
        lambda: avinas.Match(avinas.TRADITIONAL, rams=(0, -1)),
        lambda: avinas.Match(pips=(-1, 0)),
        lambda: avinas.Match(pips=(1, 2, 3)),
        lambda: avinas.Ruleset("mine", "no", False, False),
        lambda: GAME.pay((0.5, -0.5, 0, 0)),
        lambda: GAME.pay((100, -100, 0, 0)),
        lambda: ging.Outcome(ging.BASIC, 0, 7),
        lambda: ging.Outcome(ging.BASIC, 1, 1).gains,
        lambda: ging.record.dumps(ging.record.Record(replace(GAME, layout=1))),
        lambda: ging.record.dumps(ging.record.Record(replace(GAME, is_over=True))),
        lambda: ging.record.dumps(ging.record.Record(replace(GAME, chips=(0, 6, 6, 6)))),
        lambda: format_cards("QC"),
        lambda: THUMB.decide(LATE.view((LATE.turn + 1) % 4), avinas.Match(), Random(1)),
    ],
)
def test_nonsense_is_refused(nonsense):
    with pytest.raises((TypeError, ValueError)):
        nonsense()


def test_a_trick_with_no_order_is_told_that_it_needs_one():
    with pytest.raises(TypeError, match=r"expected a trick's cards in the order played, not \{"):
        avinas.ranking(Suit.CLUBS).winner(set(HANDS[0][:4]))


def test_a_ranking_is_a_value():
    clubs = avinas.ranking(Suit.CLUBS)
    assert {clubs, deepcopy(clubs), pickle.loads(pickle.dumps(clubs))} == {clubs}
    assert clubs != avinas.ranking(Suit.HEARTS)
    with pytest.raises(AttributeError):
        clubs.trump = Suit.HEARTS
