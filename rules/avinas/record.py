"""A deal or a match as text that a person can read and edit. See docs/formats/records.md."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from random import Random

from rules import records
from rules.arguments import checked
from rules.avinas.calls import next_to_knock
from rules.avinas.deal import Deal
from rules.avinas.dealing import next_dealer, receiver, shuffled_pack
from rules.avinas.match import Match
from rules.avinas.order import PACK
from rules.avinas.phase import Phase
from rules.avinas.play import Trick
from rules.avinas.ruleset import RULESETS, Ruleset
from rules.cards import SEATS, left_of
from rules.notation import parse_cards, parse_suit
from rules.pauses import with_pauses
from rules.records import YES_NO, Line, Problem, Section, keyword, write_cards

_NAMES = ("South", "West", "North", "East")
_SEATS = {name.lower(): seat for seat, name in enumerate(_NAMES)}
_ACTIONS = ("bids", "trumps", "knocks", "trick", "stop")
_CALLS = {Phase.BIDDING: "bids", Phase.CHOOSING_TRUMP: "trumps", Phase.KNOCKING: "knocks"}
_SWITCHES = {"eight exposed": "exposes_eight", "free leads": "free_leads", "rams": "rams"}
_LEADS = {"face down": None, "face down, valuable": True, "face down, not valuable": False}


@checked
@dataclass(frozen=True, slots=True)
class Record:
    """The deals of a match in order, those thrown in too. Only the last may be unfinished."""

    ruleset: Ruleset
    deals: tuple[Deal, ...] = ()
    number: int | None = None
    """Of the first deal, if the deals are numbered ones."""

    def __post_init__(self) -> None:
        for deal in self.deals:
            if deal.ruleset != self.ruleset:
                raise ValueError(f"a record under {self.ruleset} holds a deal under {deal.ruleset}")

    @property
    def match(self) -> Match:
        finished = (deal.penalty for deal in self.deals if deal.turn is None)
        return reduce(Match.record, finished, Match(self.ruleset))


@checked
def numbered_deal(number: int, ruleset: Ruleset) -> Deal:
    """The same deal for everyone. From one number to the next, the deal passes left."""
    return Deal.from_pack(shuffled_pack(Random(number)), number % len(SEATS), ruleset)


@checked
def dumps(record: Record) -> str:
    """Raises `ValueError` for deals that do not follow one another, which no reader would take."""
    for ordinal, (before, deal) in enumerate(pairwise(record.deals), 2):
        if before.turn is not None:
            raise ValueError(f"deal {ordinal}: {Problem.UNFINISHED_DEAL.value}")
        if deal.dealer != next_dealer(before.dealer):
            raise ValueError(f"deal {ordinal}: {Problem.WRONG_DEALER.value}")
    # Refused if a deal comes after the end of the match.
    reduce(Match.record, (deal.penalty for deal in record.deals), Match(record.ruleset))
    lines = [records.heading("avinas"), *records.write_ruleset(record.ruleset, _SWITCHES)]
    lines += records.write_number("number", record.number)
    for ordinal, deal in enumerate(with_pauses(record.deals), 1):
        lines += ["", f"deal {ordinal}", *_write_deal(deal)]
    return "\n".join(lines) + "\n"


def loads(source: str | bytes) -> Record:
    """Replay every line through the engine. Raises `RecordError` at the first wrong one."""
    top, *sections = records.sections(source, "avinas", ("dealer", *_SEATS))
    top.allow(("rules", "number", *_SWITCHES, "name"))
    ruleset = top.ruleset(RULESETS, _SWITCHES)
    settings = top.settings(["number"])
    number = settings["number"].whole_number() if "number" in settings else None
    match, deals = Match(ruleset), list[Deal]()
    for before, section in with_pauses(pairwise([top, *sections])):
        if deals and deals[-1].turn is not None:
            _check_calls(deals[-1], before, section.head)
            raise section.head.error(Problem.UNFINISHED_DEAL, rule="avinas.penalty")
        with section.head.blamed():
            match.record(None)  # Refused once the match is over.
        deal = _read_deal(section, ruleset, next_dealer(deals[-1].dealer) if deals else None)
        deals.append(deal)
        match = match.record(deal.penalty)
    return Record(ruleset, tuple(deals), number)


def _write_deal(deal: Deal) -> Iterator[str]:
    yield f"dealer: {_NAMES[deal.dealer]}"
    for seat in SEATS:
        hand = (card for at, card in enumerate(deal.pack) if receiver(at, deal.dealer) == seat)
        yield f"{_NAMES[seat] + ':':6} {write_cards(hand)}"
    if deal.bids:
        bids = (
            f"{_NAMES[left_of(deal.dealer, place)]} {bid or 'pass'}"
            for place, bid in enumerate(deal.bids, 1)
        )
        yield f"bids: {', '.join(bids)}"
        if deal.trump:
            yield f"trumps: {deal.trump.name.lower()}"
    if deal.knocks:
        yield f"knocks: {', '.join(_write_knocks(deal))}"
    begun = [deal.trick] if deal.trick and deal.trick.cards else []
    for ordinal, trick in enumerate((*deal.tricks, *begun), 1):
        yield f"trick {ordinal}: {_write_trick(trick)}"
    if deal.stopped:
        yield "stop"


def _write_knocks(deal: Deal) -> Iterator[str]:
    assert deal.declarer is not None
    for asked, knocked in enumerate(deal.knocks):
        seat = next_to_knock(deal.declarer, deal.knocks[:asked])
        assert seat is not None
        yield f"{_NAMES[seat]} {'yes' if knocked else 'no'}"


def _write_trick(trick: Trick) -> str:
    text = f"{_NAMES[trick.leader]} {write_cards(trick.cards)}"
    note = next(note for note, signal in _LEADS.items() if signal is trick.signal)
    return f"{text} ({note})" if trick.face_down else text


def _read_deal(section: Section, ruleset: Ruleset, due: int | None) -> Deal:
    section.allow(("dealer", *_SEATS, *_ACTIONS))
    line = section.required("dealer")
    dealer = line.choice(_SEATS)
    if due is not None and dealer != due:
        raise line.error(Problem.WRONG_DEALER, [_NAMES[due]], "avinas.deal")
    hands = [iter(hand) for hand in section.hands(_SEATS, PACK, "avinas")]
    pack = [next(hands[receiver(at, dealer)]) for at in range(len(PACK))]
    deal, previous = Deal.from_pack(pack, dealer, ruleset), line
    for line in section.lines:
        if line.key not in _ACTIONS:
            continue
        if line.key == "trick" and deal.trick and deal.trick.cards:
            raise previous.error(Problem.TRICK_SIZE, rule="avinas.trick-winner")
        if line.key in ("trick", "stop") or (line.key, deal.phase) == ("trumps", Phase.BIDDING):
            _check_calls(deal, section, line)
        with line.blamed():
            deal, previous = _read_action(deal, line), line
    return deal


def _check_calls(deal: Deal, section: Section, line: Line) -> None:
    """Name the line or the call that should have come before `line`, if the deal waits for one."""
    if deal.turn is None or (key := _CALLS.get(deal.phase)) is None:
        return
    if begun := [each for each in section.lines if each.key == key and each.number < line.number]:
        raise begun[-1].error(Problem.MISSING_CALL, [_NAMES[deal.turn]])
    raise line.error(Problem.MISSING_LINE, [key])


def _read_action(deal: Deal, line: Line) -> Deal:
    match line.key:
        case "bids" | "knocks":
            return _read_calls(deal, line)
        case "trumps":
            return deal.choose_trump(parse_suit(line.value))
        case "trick":
            return _read_trick(deal, line)
    return deal.stop(line.choice(_SEATS) if line.value else None)


def _read_calls(deal: Deal, line: Line) -> Deal:
    rule = "avinas.bidding" if line.key == "bids" else "avinas.knock"
    for word in re.findall(r"[^\s,;:]+", line.value):
        if keyword(word) in _SEATS:
            _check_turn(deal, line, _SEATS[keyword(word)], rule)
        elif line.key == "knocks":
            deal = deal.knock(line.choice(YES_NO, word))
        else:
            deal = deal.bid(None if keyword(word) == "pass" else line.whole_number(word))
    return deal


def _read_trick(deal: Deal, line: Line) -> Deal:
    due = len(deal.tricks) + 1
    if line.ordinal not in (None, due):
        raise line.error(Problem.WRONG_TRICK, [f"trick {due}"])
    text, face_down, signal = line.value, False, None
    if note := re.search(r"\(([^()]*)\)$", text):
        text, face_down, signal = text[: note.start()], True, line.choice(_LEADS, note[1])
    first, _space, rest = text.partition(" ")
    leader = _SEATS.get(keyword(first.rstrip(",:")))
    cards = parse_cards(text if leader is None else rest)
    if leader is not None and deal.trick:
        rule = "avinas.trick-winner" if deal.tricks else "avinas.first-lead"
        _check_turn(deal, line, leader, rule)
    if not 1 <= len(cards) <= len(SEATS):
        raise line.error(Problem.TRICK_SIZE, rule="avinas.trick-winner")
    return reduce(Deal.play, cards[1:], deal.play(cards[0], face_down, signal))


def _check_turn(deal: Deal, line: Line, seat: int, rule: str) -> None:
    if deal.turn is not None and deal.turn != seat:
        raise line.error(Problem.OUT_OF_TURN, [_NAMES[deal.turn]], rule)
