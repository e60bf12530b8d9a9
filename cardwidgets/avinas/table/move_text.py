"""Choices as short words, the same in every language: `pass 5 ♥ no knock Q♣ A♦/down stop on`."""

from rules import Suit
from rules.avinas import Action, Bid, ChooseTrump, Deal, Knock, Play, Stop, record
from rules.avinas.coach.weighing import Choice
from rules.notation import parse_card

_DOWN = "/down"
_CALLS: dict[str, Action] = {
    "pass": Bid(None),
    "knock": Knock(True),
    "no": Knock(False),
    **{str(suit): ChooseTrump(suit) for suit in Suit},
}


def read_move(word: str) -> Action:
    if word.isdecimal():
        return Bid(int(word))
    return _CALLS.get(word) or Play(parse_card(word.removesuffix(_DOWN)), word.endswith(_DOWN))


def read_choice(word: str) -> Choice:
    """A move, a stop, or playing on."""
    return None if word == "on" else Stop() if word == "stop" else read_move(word)


def write_move(choice: Choice) -> str:
    match choice:
        case None:
            return "on"
        case Stop():
            return "stop"
        case Play(card, face_down):
            return f"{card}{_DOWN if face_down else ''}"
        case Bid(length) if length:
            return str(length)
    return next(word for word, call in _CALLS.items() if call == choice)


def position_text(deal: Deal) -> str:
    """A record of this deal alone."""
    return record.dumps(record.Record(deal.ruleset, (deal,)))
