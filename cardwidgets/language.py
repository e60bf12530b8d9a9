"""The learner's language, and messages in it.

Messages are whole sentences with named fields: `_("{card} wins.", card=card)`. A field that is
a `Noun` takes its grammatical form from the message, so a translation can write `{suit:gen}`.
"""

import gettext
import io
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from cardwidgets.errors import UserError
from rules.cards import Card, Rank, Suit

LOCALE = Path(__file__).parent / "locale"
LANGUAGES = ("en", *sorted({path.parent.name for path in LOCALE.glob("*/*.[pm]o")}))
COMPILED = "all.mo"
"""What the site has in a language's folder, in place of its .po files."""

_chosen: ContextVar[str | None] = ContextVar("language", default=None)
_names: ContextVar[Sequence[str]] = ContextVar("names", default=())


def current_language() -> str:
    """The language asked for, else the lesson's folder, else `CARDSCHOOL_LANG`, else English."""
    return _chosen.get() or _default_language()


@cache
def _default_language() -> str:
    candidates = (Path.cwd().name, os.environ.get("CARDSCHOOL_LANG"))
    return next((code for code in candidates if code and code in LANGUAGES), "en")


@contextmanager
def speaking(language: str, players: Sequence[str] = ()) -> Iterator[None]:
    """Seats and sides go by the names of the `players`, or else by the compass or by letters."""
    tokens = _chosen.set(language), _names.set(players)
    try:
        yield
    finally:
        _chosen.reset(tokens[0])
        _names.reset(tokens[1])


def speak(language: str) -> None:
    """For the rest of this asyncio task, such as one request to a server."""
    _chosen.set(language)


@cache
def _translations(language: str) -> gettext.NullTranslations:
    if language not in LANGUAGES[1:]:
        return gettext.NullTranslations()
    # Elsewhere the .po files are compiled in memory, so there is no .mo file to go stale.
    ready = LOCALE / language / COMPILED
    compiled = ready.read_bytes() if ready.exists() else compile_catalogues(language)
    return gettext.GNUTranslations(io.BytesIO(compiled))


def compile_catalogues(language: str) -> bytes:
    from babel.messages import Catalog, mofile, pofile

    never = datetime.fromtimestamp(0, UTC)  # The same messages give the same bytes.
    merged = Catalog(locale=language, creation_date=never, revision_date=never)
    for path in sorted((LOCALE / language).glob("*.po")):
        with path.open("rb") as file:
            for message in pofile.read_po(file):
                if message.id:
                    merged[message.id] = message
    compiled = io.BytesIO()
    mofile.write_mo(compiled, merged, use_fuzzy=False)
    return compiled.getvalue()


def _(message: str, /, **fields: object) -> str:
    return _fill(_translations(current_language()).gettext(message), fields)


def user_error(message: str, /, **fields: object) -> UserError:
    """To raise, with `message` translated as by `_`."""
    return UserError(_fill(_translations(current_language()).gettext(message), fields))


class Message:
    """A text in a table or a class's body, translated when called: `title = Message("Rams")`."""

    def __init__(self, message: str, /) -> None:
        self._message = message

    def __call__(self, **fields: object) -> str:
        return _fill(_translations(current_language()).gettext(self._message), fields)


def ngettext(singular: str, plural: str, n: int, /, **fields: object) -> str:
    """Like `_`, in the plural form that suits `n`, which is also the field `{n}`."""
    message = _translations(current_language()).ngettext(singular, plural, abs(n))
    return _fill(message, {"n": n, **fields})


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """Like `_`, for a short message whose meaning depends on where it stands."""
    return _fill(_translations(current_language()).pgettext(context, message), fields)


def _fill(message: str, fields: dict[str, object]) -> str:
    return message.format_map({name: _worded(value) for name, value in fields.items()})


def _worded(value: object) -> object:
    if isinstance(value, Card):
        return card_label(value)
    if isinstance(value, Suit):
        return suit_name(value)
    if isinstance(value, tuple | list):
        return Listing(map(_worded, value))
    return value


class Noun:
    """A word with its forms, written `"hearts|one=heart"`.

    The format spec picks a form, and a capital spec capitalises: `{suit:one}`, `{suit:One}`,
    `{suit:Cap}`. A form that the word lacks is its first.
    """

    def __init__(self, forms: str) -> None:
        self._first, *others = forms.split("|")
        self._forms = dict(form.split("=") for form in others)

    def __format__(self, spec: str) -> str:
        word = self._forms.get(spec.lower(), self._first)
        return word[:1].upper() + word[1:] if spec[:1].isupper() else word

    def __str__(self) -> str:
        return self._first

    def __iter__(self) -> Iterator[str]:
        return iter((self._first, *self._forms.values()))


class _Name(Noun):
    """A person's, which may hold any sign."""

    def __init__(self, name: str) -> None:
        self._first, self._forms = name, {}


class Listing:
    """Items worded as "a, b and c"; the format spec goes to each noun among them."""

    def __init__(self, items: Iterable[object]) -> None:
        self._items = list(items)

    def __format__(self, spec: str) -> str:
        words = [format(item, spec if isinstance(item, Noun) else "") for item in self._items]
        if len(words) < 2:
            return "".join(words)
        return _("{others} and {last}", others=", ".join(words[:-1]), last=words[-1])


def own_name(language: str) -> str:
    """For a link to the course in that language. Its catalogues would take long to load."""
    if (named := LOCALE / language / "name.txt").exists():
        return named.read_text(encoding="utf-8-sig").strip()
    return "In English" if language == "en" else language


def rank_letter(rank: Rank) -> str:
    """The index printed in a card's corner."""
    if rank <= Rank.TEN:
        return rank.symbol
    return pgettext("corner letters: jack, queen, king, ace", "J Q K A").split()[rank - Rank.JACK]


def card_label(card: Card) -> str:
    return f"{rank_letter(card.rank)}{card.suit}"


def card_labels(cards: Iterable[Card]) -> str:
    return " ".join(map(card_label, cards))


def rank_name(rank: Rank) -> str:
    return pgettext("ranks", "seven eight nine ten jack queen king ace").split()[rank - Rank.SEVEN]


def card_name(card: Card) -> str:
    """The card in words, as a screen reader says it."""
    return pgettext("a card's name", "{rank} of {suit}", rank=rank_name(card.rank), suit=card.suit)


def suit_name(suit: Suit) -> Noun:
    forms = {
        Suit.CLUBS: Message("clubs|one=club"),
        Suit.SPADES: Message("spades|one=spade"),
        Suit.HEARTS: Message("hearts|one=heart"),
        Suit.DIAMONDS: Message("diamonds|one=diamond"),
    }
    return Noun(forms[suit]())


def name_players(players: Sequence[str]) -> None:
    """For the rest of this `speaking`."""
    _names.set(players)


def compass_name(seat: int) -> Noun:
    """An Avinas seat. The learner sits South, at seat 0."""
    return Noun((_("South"), _("West"), _("North"), _("East"))[seat])


def seat_name(seat: int) -> Noun:
    return _Name(names[seat]) if (names := _names.get()) else compass_name(seat)


def side_name(side: int) -> Noun:
    if names := _names.get():
        return _Name(format(Listing(names[side::2])))
    return Noun((_("North–South"), _("East–West"))[side])


def player_name(index: int) -> str:
    """A Ging player."""
    return (_names.get() or pgettext("the four Ging players", "A B C D").split())[index]


def computer_names() -> list[str]:
    """By seat."""
    return pgettext("the computer players", "Eglė Jonas Rūta Petras").split()


def solo_names(learner: str, seat: int) -> list[str]:
    """By seat. The learner's namesake takes the name that their own seat leaves free."""
    usual = computer_names()
    names = [usual[seat] if each == learner else each for each in usual]
    names[seat] = learner or _("Guest")
    return names
