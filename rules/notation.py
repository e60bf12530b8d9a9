"""Reading cards as people type them: `QC`, `♣Q`, `дама треф`, `♠ K 10 8; ♥ 10 9; ♦ —`.

A rank with a suit of its own keeps it. A bare rank takes the suit that heads its group, and a
semicolon or a new line ends the group. Text that could mean two things is refused.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rules.cards import ALL_CARDS, Card, Cards, Hand, Rank, Suit
from rules.errors import NotationError, Unreadable
from rules.vocabulary import STANDARD, Filler, Form, Vocabulary, outline, plain

MAX_LENGTH = 10_000

# The kinds of token. Each is one character, so that a run of tokens can be matched as a string.
_RANK, _SUIT, _CARD, _OF, _COMMA, _COLON, _DASH, _END = "RSCo,:-;"

_PUNCTUATION = {
    **dict.fromkeys(",，、+&()[]{}\"'«»“”„‘’`", _COMMA),
    **dict.fromkeys(":：", _COLON),
    **dict.fromkeys("-‐‑‒–—―−", _DASH),
    **dict.fromkeys(";；./|\n\r\v\f\x85\u2028\u2029", _END),
}
_FILLERS = {Filler.OF: _OF, Filler.AND: _COMMA, Filler.NONE: _DASH}
_AS_WRITTEN = {
    card.rank.symbol + suit: card for card in ALL_CARDS for suit in (card.suit, card.suit.name[0])
}
"""Our own spellings need no parsing, and a class's report reads them by the ten thousand."""
_MARKS = re.escape("".join(_PUNCTUATION))
_CHUNK = re.compile(rf"[{_MARKS}]|[^\s{_MARKS}]+")


class _Token(NamedTuple):
    kind: str
    start: int
    end: int
    rank: Rank | None = None
    suit: Suit | None = None
    form: Form | None = None
    joined_ranks: int = 0  # Ranks written right against this suit: one in `♣Q`, two in `♣KQ`.


def parse_cards(text: str, *, vocabulary: Vocabulary = STANDARD) -> Cards:
    """The cards in `text`, in the order typed. Raises `NotationError` rather than guess."""
    _check_arguments(text, vocabulary)
    words = list(filter(None, text.split(" ")))
    if vocabulary is STANDARD and _AS_WRITTEN.keys() >= set(words):
        hand = Hand(map(_AS_WRITTEN.__getitem__, words))
        if len(set(hand)) == len(hand):
            return hand
    tokens = [token for chunk in _CHUNK.finditer(text) for token in _read_chunk(chunk, vocabulary)]
    cards: list[Card] = []
    for _, group in groupby(tokens, key=lambda token: token.kind == _END):
        for token in _Group(text, list(group)).cards():
            assert token.rank and token.suit
            card = Card(token.rank, token.suit)
            if card in cards:
                raise NotationError(Unreadable.REPEATED, text[token.start : token.end])
            cards.append(card)
    return Hand(cards)


def parse_card(text: str) -> Card:
    cards = parse_cards(text)
    if len(cards) != 1:
        raise NotationError(Unreadable.NOT_ONE_CARD, text.strip())
    return cards[0]


def parse_suit(text: str, *, vocabulary: Vocabulary = STANDARD) -> Suit:
    """A suit on its own: `♥`, `h`, `hearts`, `черви`."""
    _check_arguments(text, vocabulary)
    meaning = vocabulary.meaning(plain(text).strip())
    if not isinstance(meaning, tuple):
        raise NotationError(Unreadable.NOT_A_SUIT, text.strip())
    return meaning[0]


def _check_arguments(text: object, vocabulary: object) -> None:
    if not isinstance(vocabulary, Vocabulary):
        raise TypeError(f"expected a Vocabulary, not {type(vocabulary).__name__}")
    if not isinstance(text, str):
        raise TypeError(f"expected text such as 'Q♣ 10♥', not {type(text).__name__}")
    if len(text) > MAX_LENGTH:
        raise NotationError(Unreadable.TOO_LONG, text[:20])


def _read_chunk(chunk: re.Match[str], vocabulary: Vocabulary) -> list[_Token]:
    """The tokens in a punctuation mark, or in a run of characters with no space among them."""
    typed, span = chunk[0], chunk.span()
    word = plain(typed)
    if kind := _PUNCTUATION.get(typed):
        return [_Token(kind, *span)]
    if filler := vocabulary.fillers.get(outline(word)):
        return [_Token(_FILLERS[filler], *span)]

    tokens = []
    for part in re.findall(r"10|[^\W\d_]+|.", word):
        whole = vocabulary.meaning(part)
        for meaning in [whole] if whole else map(vocabulary.signs.get, part):
            if meaning is None:
                raise NotationError(Unreadable.UNKNOWN_WORD, typed)
            if isinstance(meaning, Rank):
                tokens.append(_Token(_RANK, *span, rank=meaning))
            else:
                tokens.append(_Token(_SUIT, *span, suit=meaning[0], form=meaning[1]))

    shape = _shape(tokens)
    if re.fullmatch("(RS)+", shape):
        return [_join(*pair) for pair in zip(tokens[::2], tokens[1::2], strict=True)]
    if word.isalpha() and _SUIT in shape and len(shape) > 2:
        # "cat" is a word, not the ace and ten of clubs.
        raise NotationError(Unreadable.UNKNOWN_WORD, typed)
    if re.match("R+S", shape):
        raise NotationError(Unreadable.NO_SUIT, typed)
    ranks_after = iter(shape.split(_SUIT)[1:])
    return [
        token._replace(joined_ranks=len(next(ranks_after))) if token.suit else token
        for token in tokens
    ]


def _shape(tokens: list[_Token]) -> str:
    return "".join(token.kind for token in tokens)


def _join(first: _Token, last: _Token) -> _Token:
    return _Token(_CARD, first.start, last.end, first.rank or last.rank, first.suit or last.suit)


class _Group:
    """The tokens up to a semicolon or the end of a line."""

    def __init__(self, text: str, tokens: list[_Token]) -> None:
        self._text = text
        self._tokens = _join_phrases(tokens)
        self._shape = _shape(self._tokens)

    def cards(self) -> Iterator[_Token]:
        heading: _Token | None = None
        at = 0
        while at < len(self._tokens):
            token = self._tokens[at]
            if token.kind == _CARD:
                yield token
            elif token.kind == _RANK and self._own_suit_follows(at, heading):
                at += 1
                yield _join(token, self._tokens[at])
            elif token.kind == _RANK:
                if heading is None:
                    raise self._error(Unreadable.NO_SUIT, at, at)
                if self._matches("R-R", at):  # A list, or a range?
                    raise self._error(Unreadable.AMBIGUOUS, at, at + 2)
                yield token._replace(suit=heading.suit)
            elif token.kind == _SUIT:
                self._check_heading(at, heading)
                heading = token
            elif token.kind == _OF:
                raise self._error(Unreadable.UNKNOWN_WORD, at, at)
            at += 1

    def _own_suit_follows(self, at: int, heading: _Token | None) -> bool:
        """Whether the rank at `at` starts `Q ♣`, as opposed to ending `♠ K Q` before `♣ 10`."""
        if not self._matches("RS(?![:-])", at) or self._tokens[at + 1].joined_ranks:
            return False
        run_start = len(self._shape[:at].rstrip(_RANK + _SUIT))
        return heading is None or self._matches("(RS)+(?![RS:-])", run_start)

    def _check_heading(self, at: int, previous: _Token | None) -> None:
        suit = self._tokens[at]
        if self._matches("S[:-]", at):
            return
        if self._shape[:at].endswith(_RANK) and previous and not suit.joined_ranks:
            # In `♠ K Q ♣` and `♠ K queen clubs 8`, the queen may be a club.
            if not self._matches("SR", at) or suit.form is not previous.form:
                raise self._error(Unreadable.AMBIGUOUS, at - 1, at)
        elif previous and not previous.joined_ranks and suit.joined_ranks == 1:
            # In `♠ K ♣Q 10`, the ten may be a spade.
            if self._matches("SR[^RS]*R", at):
                raise self._error(Unreadable.AMBIGUOUS, at, self._shape.index(_RANK, at + 2))
        elif not self._matches("S[^RS]*R", at):
            is_label = self._matches("SC", at) and self._tokens[at + 1].suit is suit.suit  # ♠ K♠
            if not is_label:
                raise self._error(Unreadable.NO_RANK, at, at)

    def _matches(self, pattern: str, at: int) -> bool:
        return re.match(pattern, self._shape[at:]) is not None

    def _error(self, reason: Unreadable, first: int, last: int) -> NotationError:
        return NotationError(reason, self._text[self._tokens[first].start : self._tokens[last].end])


def _join_phrases(tokens: list[_Token]) -> list[_Token]:
    """Make cards of "queen of clubs", «дама треф» and «трефовая дама»."""
    joined: list[_Token] = []
    for token in tokens:
        joined.append(token)
        tail = _shape(joined[-3:])
        if tail == "RoS":
            joined[-3:] = [_join(joined[-3], token)]
        elif (tail.endswith("SR") and joined[-2].form is Form.ADJECTIVE) or (
            # In «треф Д К пик Т» the genitives head their ranks.
            tail.endswith("RS") and token.form is Form.GENITIVE is not joined[0].form
        ):
            joined[-2:] = [_join(joined[-2], token)]
    return joined
