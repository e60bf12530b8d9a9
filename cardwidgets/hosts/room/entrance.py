"""Joining with a code and a name, and leaving."""

from contextlib import suppress
from urllib.parse import urlencode

import htpy as h
from tornado.web import Finish, HTTPError

from cardwidgets.classroom.classes import SchoolClass
from cardwidgets.classroom.marks.decisions import kept_class_list
from cardwidgets.errors import UserError
from cardwidgets.hosts.room.handler import Handler
from cardwidgets.hosts.room.school import START
from cardwidgets.language import LANGUAGES, _, own_name, speaking
from cardwidgets.progress.learner import MAX_NAME, name_key
from cardwidgets.visitors import LAST_PAGE
from cardwidgets.visitors.door import is_same, tidy_code


class Entrance(Handler):
    def get(self) -> None:
        with speaking(self.language()):
            code = tidy_code(self.get_argument("code", ""))
            if (pupil := self.visitor()) and len(code) <= len(self.door.code):
                return self._go_in(pupil)
            if moved := self._check(code):
                name = self.school.room.name(moved)
                raise self._form("post", code, _submit(_("Go on as {name}", name=name)))
            raise self._name_form(code)

    def post(self) -> None:
        with speaking(self.language()):
            code = tidy_code(self.get_argument("code", ""))
            if pupil := self.door.awaited(code) and self._check(code):
                self.door.admit(pupil)
            elif not (pupil := self.visitor()):  # A second press of the button joins nobody.
                self._check(code)
                pupil = self._join(code)
            self.hand(self.door.tickets[pupil])
            self._go_in(pupil)

    def _check(self, code: str) -> str | None:
        """Refuses a wrong code. If it is one pupil's own, says whose."""
        if not code:
            raise self._code_form()
        if self.caller.guesses.spent:
            raise HTTPError(429)
        moved = self.door.awaited(code)
        if not (moved or is_same(self.door.code, code)):
            self.caller.guesses.spend()
            raise self._code_form(_("That is not this room's code. Look at the board again."))
        return moved

    def _join(self, code: str) -> str:
        if self.caller.joins.spent:
            raise HTTPError(429)
        try:
            pupil = self.door.join(self.get_argument("listed", "") or self.get_argument("name", ""))
        except UserError as error:
            raise self._name_form(code, str(error)) from None
        self.caller.joins.spend()
        return pupil.id

    def _go_in(self, pupil: str) -> None:
        room, language = self.school.room, self.language()
        last = room.logbook(pupil).recall(LAST_PAGE) or ""
        wishes = (self.get_argument("page", ""), last)
        allowed = (page for page in wishes if self.school.allows(page, pupil))
        name, mark, fragment = next(allowed, f"{language}/{room.landing or START}").partition("#")
        self.redirect(f"{name}.html{mark}{fragment}", status=303)

    def _code_form(self, trouble: str = "") -> Finish:
        field = _field(_("The code on the board"), "code", autocapitalize="characters")
        return self._form("get", "", [field, _submit(_("Go on"))], trouble=trouble)

    def _name_form(self, code: str, trouble: str = "") -> Finish:
        if not self.door.is_open:
            closed = _("The teacher has closed the door. Ask them to open it.")
            return self._form("get", code, _submit(_("Try again")), trouble=closed)
        typed = self.get_argument("name", "")
        free = [h.button(".cs-button", name="listed", value=x)[x] for x in self._free_names()]
        # The list comes first and no keyboard covers it: a typed nickname has no gradebook row.
        listed = bool(free) and [h.p[_("Find yourself on the class list:")], h.div(".cs-bar")[free]]
        label = _("Or type your name") if free else _("Your name")
        field = _field(label, "name", value=typed, maxlength=str(MAX_NAME), autofocus=not free)
        return self._form("post", code, listed, [field, _submit(_("Join"))], trouble=trouble)

    def _free_names(self) -> list[str]:
        taken = {name_key(pupil.name) for pupil in self.door.pupils()}
        with suppress(UserError):
            known = kept_class_list(SchoolClass(self.school.room.class_id))
            listed = known.pupils() if known else ()
            return [each.label for each in listed if name_key(each.label) not in taken]
        return []

    def _form(self, method: str, code: str, *ways: h.Node, trouble: str = "") -> Finish:
        """Each way is a form of its own, since Enter presses a form's first button."""
        kept = {"code": code, "page": self.get_argument("page", ""), "lang": self.language()}
        kept = {name: value for name, value in kept.items() if value}
        hidden = [h.input(type="hidden", name=name, value=value) for name, value in kept.items()]
        forms = [h.form(method=method, action="./")[way, hidden] for way in ways if way]
        others = [_language_link(code, kept) for code in LANGUAGES if code != self.language()]
        panel = h.div(".cs-panel")[trouble and h.p(".cs-note", role="alert")[trouble], forms]
        return self.show(_("Join the room"), panel, h.p[others], status=403 if trouble else 200)


class Exit(Handler):
    """For a device that pupils share."""

    def get(self) -> None:
        with speaking(self.language()):
            if not (pupil := self.visitor()):
                return self.redirect("./")
            how = _(
                "Your work stays in the room. You will get a code of your own, which lets you "
                "back in on any device."
            )
            stay = h.a(".cs-button", href="./")[_("Cancel")]
            form = h.form(method="post")[h.p[how], h.div(".cs-bar")[_submit(_("Leave")), stay]]
            name = self.school.room.name(pupil)
            raise self.show(_("Leave this device, {name}?", name=name), h.div(".cs-panel")[form])

    def post(self) -> None:
        with speaking(self.language()):
            if not (pupil := self.visitor()):
                return self.redirect("./", status=303)
            note = _("Write it down: it works once. If you lose it, the teacher has it too.")
            content = h.div(".cs-panel")[
                h.p(".cs-room-code")[self.door.move(pupil)],
                h.p[note],
                h.a(".cs-button.cs-primary", href="./")[_("Done")],
            ]
            raise self.show(_("Your own code"), content)


def _field(label: str, name: str, *, autofocus: bool = True, **more: str) -> h.Node:
    control = h.input(more, type="text", name=name, autofocus=autofocus, autocomplete="off")
    return h.label(".cs-field.cs-wide")[h.span[label], control]


def _submit(text: str) -> h.Node:
    return h.button(".cs-button.cs-primary")[text]


def _language_link(code: str, kept: dict[str, str]) -> h.Node:
    return h.a(href=f"?{urlencode(kept | {'lang': code})}", lang=code, hreflang=code)[
        own_name(code)
    ]
