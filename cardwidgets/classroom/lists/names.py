"""Pupils' names, which are typed a little differently every time."""

import re
import unicodedata

_IGNORED = str.maketrans("ё", "е", "'’ʼ`\u00ad\u200b\u200c\u200d\u200e\u200f\ufeff")
_STROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def spelling(name: str) -> str:
    """The name without case, spacing and ё."""
    return " ".join(_words(name))


def pupil_key(name: str) -> str:
    """Its spelling without word order. Class codes deal from it: keep it as is."""
    return " ".join(sorted(_words(name)))


def loose_key(name: str) -> str:
    """Without accents too."""
    return " ".join(sorted(map(unaccented, _words(name))))


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.translate(_STROKED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _words(name: str) -> list[str]:
    text = unicodedata.normalize("NFKC", name).casefold().translate(_IGNORED)
    return list(filter(None, re.split(r"[\s.,;‐–—-]+", text))) or [text.strip()]


def may_be_one(key: str, other: str) -> bool:
    return _within(key, other) or _within(other, key)


def _within(short: str, long: str) -> bool:
    spare = long.split()
    for word in sorted(short.split(), key=len, reverse=True):
        fits = [each for each in spare if word in (each, each[0]) or each == word[0]]
        if not fits:
            return False
        spare.remove(word if word in fits else fits[0])
    return True
