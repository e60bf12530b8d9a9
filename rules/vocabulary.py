"""The words and signs in which cards are typed."""

import unicodedata
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from rules.cards import Rank, Suit


class Form(Enum):
    """How a suit is written, which tells where its rank may stand."""

    SIGN = auto()
    LETTER = auto()
    NOUN = auto()
    GENITIVE = auto()  # «дама треф»
    ADJECTIVE = auto()  # «трефовая дама»


class Filler(Enum):
    """A word that is neither a rank nor a suit."""

    OF = auto()
    AND = auto()
    NONE = auto()


Meaning = Rank | tuple[Suit, Form]

# Emoji selectors, the keycap, and the marks that macOS splits off й and ё.
_IGNORED_MARKS = "\ufe0e\ufe0f\u20e3\u0306\u0308"
_LOOK_ALIKES = str.maketrans("авеёйкмнорстух", "abeeиkmhopctyx")

_RANK_SIGNS = {
    Rank.SEVEN: "7",
    Rank.EIGHT: "8",
    Rank.NINE: "9",
    Rank.TEN: "10 🔟 t",
    # Each Latin letter is followed by its Cyrillic fellow. Cyrillic т is туз, the ace.
    Rank.JACK: "j в",
    Rank.QUEEN: "q д",
    Rank.KING: "k к",
    Rank.ACE: "a а т",
}
_SUIT_SIGNS = {Suit.CLUBS: "♣♧", Suit.SPADES: "♠♤", Suit.HEARTS: "♥♡❤", Suit.DIAMONDS: "♦♢"}
_SUIT_LETTERS = {Suit.CLUBS: "cс", Suit.SPADES: "s", Suit.HEARTS: "hн", Suit.DIAMONDS: "d"}
_FILLERS = {Filler.OF: "of", Filler.AND: "and the и", Filler.NONE: "void none нет"}


def _declined(stems: str, endings: str) -> str:
    return " ".join(stem + ending for stem in stems.split() for ending in endings.split())


_RANK_WORDS = {
    Rank.SEVEN: "seven семь " + _declined("семёрк", "а и е у ой"),
    Rank.EIGHT: "eight восемь " + _declined("восьмёрк", "а и е у ой"),
    Rank.NINE: "nine девять " + _declined("девятк", "а и е у ой"),
    Rank.TEN: "ten десять " + _declined("десятк", "а и е у ой"),
    Rank.JACK: "jack knave валет " + _declined("валет вальт", "а у ом е"),
    Rank.QUEEN: "queen " + _declined("дам", "а ы е у ой"),
    Rank.KING: "king " + _declined("корол", "ь я ю ём е"),
    Rank.ACE: "ace туз " + _declined("туз", "а у ом е"),
}
_SUIT_WORDS = {
    Form.NOUN: {
        Suit.CLUBS: "club clubs трефы трефа трефу крести кресты",
        Suit.SPADES: "spade spades пики пика пику вини",
        Suit.HEARTS: "heart hearts червы черви черва черву",
        Suit.DIAMONDS: "diamond diamonds бубны буби бубна бубну бубни",
    },
    Form.GENITIVE: {
        Suit.CLUBS: "треф трефей крестей",
        Suit.SPADES: "пик пикей виней",
        Suit.HEARTS: "червей черв",
        Suit.DIAMONDS: "бубен бубей",
    },
    Form.ADJECTIVE: {
        suit: _declined(stems, "ый ой ая ую ого ому ым ом")
        for suit, stems in {
            Suit.CLUBS: "трефов крестов",
            Suit.SPADES: "пиков",
            Suit.HEARTS: "червов червонн",
            Suit.DIAMONDS: "бубнов",
        }.items()
    },
}


def plain(text: str) -> str:
    """Lower case, without the invisible characters that phones and word processors add."""
    return "".join(
        unicodedata.normalize("NFKC", char).lower()
        for char in text
        if char not in _IGNORED_MARKS and unicodedata.category(char) != "Cf"
    )


def outline(word: str) -> str:
    """A plain word as it looks, whichever keyboard each of its letters came from."""
    return word.translate(_LOOK_ALIKES)


class Vocabulary(NamedTuple):
    signs: Mapping[str, Meaning]
    """By their plain form. Several may be run together, as in `QC`."""
    words: Mapping[str, Meaning]
    """By their outline."""
    fillers: Mapping[str, Filler]
    """By their outline."""

    def meaning(self, word: str) -> Meaning | None:
        return self.signs.get(word) or self.words.get(outline(word))

    def extended(
        self,
        letters: Mapping[str, Rank],
        names: Mapping[str, Rank | Suit],
        fillers: Mapping[str, Filler],
    ) -> "Vocabulary":
        """With another language's corner letters and words, which outrank those here."""
        words = dict(self.words)
        for name, thing in names.items():
            word = outline(plain(name))
            if isinstance(thing, Rank):
                words[word] = thing
            elif words.get(word) not in [(thing, form) for form in Form]:
                words[word] = thing, Form.NOUN
        return Vocabulary(
            {**self.signs, **{plain(letter): rank for letter, rank in letters.items()}},
            words,
            {**self.fillers, **{outline(plain(word)): use for word, use in fillers.items()}},
        )


STANDARD = Vocabulary(
    signs={
        **{sign: rank for rank, signs in _RANK_SIGNS.items() for sign in signs.split()},
        **{sign: (suit, Form.SIGN) for suit, signs in _SUIT_SIGNS.items() for sign in signs},
        **{sign: (suit, Form.LETTER) for suit, signs in _SUIT_LETTERS.items() for sign in signs},
    },
    words={
        **{outline(word): rank for rank, words in _RANK_WORDS.items() for word in words.split()},
        **{
            outline(word): (suit, form)
            for form, by_suit in _SUIT_WORDS.items()
            for suit, words in by_suit.items()
            for word in words.split()
        },
    },
    fillers={outline(word): use for use, words in _FILLERS.items() for word in words.split()},
)
"""English and Russian, which do not clash. Everything stored is read in it, so it cannot change."""
