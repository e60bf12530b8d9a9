"""Who may come in: the code, the teacher's key, and the ticket that each pupil's browser holds."""

import secrets
from collections.abc import Callable, Iterable

from cardwidgets.errors import UserError
from cardwidgets.formats import DOOR
from cardwidgets.language import _, user_error
from cardwidgets.progress import Journal, Learner
from cardwidgets.progress.learner import name_key, tidy_name
from cardwidgets.progress.learner_journal import LearnerJournal

MAX_PUPILS = 1000
MAX_WAITING = 100
# No 0, 1, I, L or O, which are misread on a board.
SIGNS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 6
OWN_CODE_LENGTH = 8
SECRET_BYTES = 24
_TWINS = str.maketrans("АВСЕНКМРТУХ", "ABCEHKMPTYX")  # From a Russian keyboard.


def tidy_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed.upper().translate(_TWINS)))


def is_same(secret: str, offered: str) -> bool:
    return secrets.compare_digest(secret.encode(), offered.encode(errors="replace"))


def pupils_in(journal: Journal) -> list[Learner]:
    """Of a room, open or closed, in the order of joining."""
    tickets = DOOR.read(journal.recall("door")).get("tickets", {})
    return [each for each in journal.learners() if each.id in tickets]


class KeptWaiting(UserError):
    """A refusal that the teacher is shown, and can lift."""


class Door:
    def __init__(self, values: LearnerJournal, changed: Callable[[], None]) -> None:
        self._values, self._changed = values, changed
        kept = DOOR.read(values.recall("door"))
        self.code: str = kept.get("code") or _new_code(CODE_LENGTH)
        self.key: str = kept.get("key") or secrets.token_hex(SECRET_BYTES)
        self.is_open: bool = kept.get("open", True)
        self.teacher: str = kept.get("teacher") or values.add_learner(_("Teacher")).id
        self.tickets: dict[str, str] = kept.get("tickets", {})
        """By pupil."""
        self.own_codes: dict[str, str] = kept.get("own_codes", {})
        """By pupil, for those between two devices. Each lets its pupil in once."""
        self.waiting: dict[str, str] = {}
        """The names that were turned away, by their keys, for the teacher to let in."""
        self.welcome: set[str] = set()
        """The keys of the names that the teacher lets in, each once."""
        self.address = ""
        """Where pupils find the room, once it is being served. It ends in a slash."""
        self._keep()

    def link(self) -> str:
        return f"{self.address}?code={self.code}"

    def holder(self, ticket: str) -> str | None:
        pupil = ticket.partition(".")[0]
        return pupil if pupil in self.tickets and is_same(self.tickets[pupil], ticket) else None

    def awaited(self, code: str) -> str | None:
        """The pupil whose own code this is."""
        return next((who for who, own in self.own_codes.items() if is_same(own, code)), None)

    def join(self, typed: str, *, listed: bool = True) -> Learner:
        """A newcomer, or a pupil whom the teacher lets back in. Gives them a new ticket."""
        key = name_key(name := tidy_name(typed))
        known = self._values.named(name)
        if known and known.id not in self.tickets:
            raise user_error("That name is taken. Add your last name or a number.")
        if not known and len(self.tickets) >= MAX_PUPILS:
            raise user_error("The room is full: it holds {most} people.", most=MAX_PUPILS)
        if key not in self.welcome and (why := self._refusal(name, known, listed)):
            if key not in self.waiting:
                self.waiting = dict([*self.waiting.items(), (key, name)][-MAX_WAITING:])
                self._changed()
            raise KeptWaiting(why)
        pupil = known or self._values.add_learner(name)
        self.welcome.discard(key)
        self.waiting.pop(key, None)
        self.admit(pupil.id)
        return pupil

    def _refusal(self, name: str, known: Learner | None, listed: bool) -> str:
        if known:
            return _(
                "{name} has joined already. If that is you, wait here: the teacher can let you "
                "back in. If not, add your last name or a number.",
                name=known.name,
            )
        if not self.is_open:
            return _("The door is closed. Wait here: the teacher can let you in.")
        unlisted = _(
            "“{name}” is not on the class list. Type your first and last name as the school has "
            "them, or wait here: the teacher can let you in.",
            name=name,
        )
        return "" if listed else unlisted

    def let_in(self, names: Iterable[str]) -> None:
        for key in list(map(name_key, names)):
            self.welcome.add(key)
            self.waiting.pop(key, None)
        self._changed()

    def stop_waiting(self, name: str) -> None:
        self.waiting.pop(name_key(name), None)
        self._changed()

    def admit(self, pupil: str) -> None:
        """With a new ticket, which ends the old one and any code of their own."""
        self.tickets[pupil] = f"{pupil}.{secrets.token_hex(SECRET_BYTES)}"
        self.own_codes.pop(pupil, None)
        self._keep()

    def move(self, pupil: str) -> str:
        """Shut out their device, and give the code that lets them in from another."""
        self.admit(pupil)
        self.own_codes[pupil] = _new_code(OWN_CODE_LENGTH)
        self._keep()
        return self.own_codes[pupil]

    def rename(self, learner: str, name: str) -> None:
        self._values.rename(name, learner=learner)
        self._changed()

    def remove(self, pupil: str) -> None:
        self._values.remove(pupil)
        self.tickets.pop(pupil, None)
        self.own_codes.pop(pupil, None)
        self._keep()

    def set_open(self, is_open: bool) -> None:
        self.is_open = is_open
        if not is_open:
            self.welcome.clear()
        self._keep()

    def change_code(self) -> None:
        self.code = _new_code(CODE_LENGTH)
        self._keep()

    def change_key(self) -> None:
        self.key = secrets.token_hex(SECRET_BYTES)
        self._keep()

    def _keep(self) -> None:
        kept = {"code": self.code, "key": self.key, "open": self.is_open}
        people = {"teacher": self.teacher, "tickets": self.tickets, "own_codes": self.own_codes}
        self._values.remember("door", DOOR.write(**kept, **people))
        self._changed()


def _new_code(length: int) -> str:
    return "".join(secrets.choice(SIGNS) for _place in range(length))
