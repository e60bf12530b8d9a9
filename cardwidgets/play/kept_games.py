"""A learner's game in progress, and the games that it displaced."""

import time
import zlib
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from cardwidgets import formats
from cardwidgets.errors import UserError
from cardwidgets.language import _, current_language
from cardwidgets.progress.learner import MAX_VALUE
from cardwidgets.progress.learner_journal import LearnerJournal
from cardwidgets.wording.records import reading_record

KEPT = 20
Facts = Callable[[str], Iterable[str]]
"""Of a game, from its stored text."""


class EarlierGame(NamedTuple):
    time: float
    text: str


class KeptGames:
    """The games of one `slot`, such as "ging". Its page is overtaken if another plays on."""

    def __init__(self, progress: LearnerJournal, slot: str) -> None:
        self._progress, self._key = progress, f"tables.{slot}"
        self.current = progress.watch(self._key)
        self.notes = progress.watch(f"{self._key}.notes") or ""
        """What a table knows of the current game beyond its text."""
        self.earlier = self._read_earlier()

    def save(self, text: str) -> None:
        """Store the game as it now stands. What another tab has stored meanwhile is put away."""
        if text == self.current:
            return
        if (stored := self._progress.recall(self._key)) and stored != self.current:
            self._put_away(stored, text)
        self._progress.remember(self._key, text)
        self.current = text

    def save_notes(self, notes: str) -> None:
        if notes != self.notes:
            self._progress.remember(f"{self._key}.notes", notes)
            self.notes = notes

    def replace(self, text: str) -> bool:
        """Store another game, and say whether there was one to put away."""
        old = self.current
        if old and old != text:
            self._put_away(old, text)
        self.save(text)
        return bool(old) and old != text

    def _put_away(self, text: str, successor: str) -> None:
        # A record grows at its end, so one that begins this one is the same game, less advanced.
        others = [
            old
            for old in self._read_earlier()
            if old.text != successor and not text.startswith(old.text.rstrip())
        ]
        self.earlier = [EarlierGame(time.time(), text), *others][:KEPT]
        # The oldest make room if the journal could not hold them all.
        while len(stored := formats.KEPT_GAMES.write(games=self.earlier)) > MAX_VALUE:
            self.earlier.pop()
        self._progress.remember(f"{self._key}.earlier", stored)

    def _read_earlier(self) -> list[EarlierGame]:
        """With the games that lost to newer ones when progress was imported."""
        key = f"{self._key}.earlier"
        lists = [self._progress.recall(key) or "", *self._progress.displaced(key)]
        games = [game for stored in lists for game in _read(stored)]
        games += [EarlierGame(0, text) for text in self._progress.displaced(self._key)]
        return sorted({game.text: game for game in sorted(games)}.values(), reverse=True)


def stored_game(progress: LearnerJournal, slot: str) -> str | None:
    """For a page that only looks at it."""
    return progress.recall(f"tables.{slot}")


def fingerprint(text: str) -> str:
    """A short name for a stored game, which gives away no card."""
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def _read(stored: str) -> list[EarlierGame]:
    try:
        with formats.KEPT_GAMES.reading(stored) as kept:
            games = kept["games"]
            return [EarlierGame(float(at), str(text)) for at, text in games if 0 <= at < 2**33]
    except formats.TooNew:
        raise
    except UserError:
        return []


def summary(facts: Facts, game: EarlierGame, players: Sequence[str]) -> str:
    """A line that tells it from the others: its rules, its length and its score."""
    when = f"{datetime.fromtimestamp(game.time):%Y-%m-%d %H:%M}" if game.time else _("Imported")
    return " · ".join((when, *_facts(facts, game.text, current_language(), tuple(players))))


@lru_cache(maxsize=4 * KEPT)
def _facts(facts: Facts, text: str, *_wording: object) -> tuple[str, ...]:
    """Cached, since a score is known only by playing the game through."""
    try:
        with reading_record():
            return tuple(facts(text))
    except UserError:
        return (_("cannot be opened"),)


def tell_number(number: int | None) -> list[str]:
    return [] if number is None else [_("from deal number {number}", number=number)]


def tell_score(what: str, names: Sequence[str], figures: Sequence[int]) -> str:
    each = (f"{name}\u00a0{figure}" for name, figure in zip(names, figures, strict=True))
    return f"{what}: {', '.join(each)}"
