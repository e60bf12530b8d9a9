"""Deals laid out by hand, and ways to play them, for the engine's tests."""

from contextlib import contextmanager

import pytest

from rules import RULE_IDS, IllegalAction, avinas, format_cards, parse_cards
from rules.errors import Refusal

# Hands by seat, in the order dealt. In the first three, the 7♥ sets trumps for seat 0.
SLAM = (
    "QC QS QH QD JC JS JH 7H",
    "JD AH AC 10C KC 9C 7C 8C",
    "10H KH AS 10S KS 9S 7S 8S",
    "9H 8H AD 10D KD 9D 7D 8D",
)
LONE_TRUMP = (
    "AC 10C KC 9C 8C 7C AS 7H",
    "QC QS 10S KS 9S 7S 8H 8S",
    "QH QD JC JS AD 10D 9H KD",
    "JH JD AH 10H KH 7D 9D 8D",
)
EMPTY_TRICK = (
    "8H QC QS QH QD JC JS 7H",
    "9H JH JD AH 10H KH 7C 8C",
    "AC 10C KC 9C AS 10S 7S KS",
    "9S 8S AD 10D KD 9D 7D 8D",
)
# The longest trumps: six hearts, six spades, seven diamonds and four clubs.
NO_SEVEN = (
    "QC QS JC AH 10H 7H 7C AC",
    "QH JS 7S AS 10S KS 9H 10C",
    "QD JH 7D AD 10D KD 9D KH",
    "JD 8H KC 9C 8C 9S 8S 8D",
)


def card(text):
    [only] = parse_cards(text)
    return only


def dealt(hands, ruleset=avinas.BASIC, dealer=3):
    in_turn = [parse_cards(hands[(dealer + place) % 4]) for place in (1, 2, 3, 4)]
    pack = [each for half in (0, 4) for hand in in_turn for each in hand[half : half + 4]]
    return avinas.Deal.from_pack(pack, dealer, ruleset)


def knocked(hands, *answers):
    deal = dealt(hands, avinas.TRADITIONAL)
    for answer in answers:
        deal = deal.knock(answer)
    return deal


def bid(*lengths, dealer=3):
    deal = dealt(NO_SEVEN, avinas.TRADITIONAL, dealer)
    for length in lengths:
        deal = deal.bid(length)
    return deal


def play(deal, text):
    for each in parse_cards(text):
        deal = deal.play(each)
    return deal


def play_out(deal):
    while deal.phase.name == "PLAYING":
        deal = deal.play(deal.legal_cards()[0])
    return deal


@contextmanager
def refused(reason, rule, cards="", *, instead="", lead=None, given=None, limit=None):
    """Expect this refusal, with exactly these fields."""
    with pytest.raises(IllegalAction) as caught:
        yield
    error = caught.value
    assert (error.reason, error.rule) == (Refusal[reason], rule)
    assert format_cards(error.cards) == format_cards(parse_cards(cards))
    assert error.instead == parse_cards(instead)
    assert (error.lead, error.given, error.limit) == (lead and card(lead), given, limit)


def rule(rule_id):
    """Label a test with the rule that it checks. Every rule must have such a test."""
    assert rule_id in RULE_IDS
    return lambda test: test
