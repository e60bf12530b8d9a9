"""Joining with a code and a name, and leaving."""

from time import time
from urllib.parse import urlencode

import htpy as h
from tornado.web import Finish, HTTPError

from cardwidgets.classroom.classes import SchoolClass
from cardwidgets.classroom.lists.pupils import pupils_called
from cardwidgets.classroom.marks.decisions import kept_pupils
from cardwidgets.classroom.marks.marking import is_quiz_answer
from cardwidgets.errors import UserError
from cardwidgets.hosts.room.handler import Handler, folder_of
from cardwidgets.hosts.room.service import START
from cardwidgets.hosts.room.tab import whose_page
from cardwidgets.language import LANGUAGES, _, own_name, user_error
from cardwidgets.progress.learner import MAX_NAME, name_key, tidy_name
from cardwidgets.visitors.door import KeptWaiting, is_same, tidy_code
from cardwidgets.visitors.room import LAST_PAGE, LESSON_SECONDS, TEACHER_FILES, Room


class JoinPage(Handler):
    """The code picks the class. With `ask`, nobody is taken to be whoever joined here last."""

    room: Room
    code = ""

    def get(self) -> None:
        asks, rooms = self.get_argument("ask", ""), self.service.rooms
        alone = not self.get_argument("code", "") and len(list(rooms)) == 1
        if alone and not asks and (pupil := self.pupil_in(rooms.first)):
            return self.redirect(self._page_for(rooms.first, pupil), status=303)
        if moved := self._read_code():
            go_on = _submit(_("Go on as {name}", name=self.room.name(moved)))
            raise self._show(self._form(go_on))
        if not asks and (pupil := self.pupil_in(self.room)):
            return self.redirect(self._page_for(self.room, pupil), status=303)
        raise self._name_form()

    def post(self) -> None:
        if pupil := self._read_code():
            self.room.door.admit(pupil)
        else:
            try:
                pupil = self._join()
            except UserError as error:
                raise self._name_form(error) from None
        self.hand(self.room, self.room.door.tickets[pupil])
        self.redirect(self._page_for(self.room, pupil), status=303)

    def _read_code(self) -> str | None:
        """Finds its room, or refuses it. If it is one pupil's own, says whose."""
        if not (code := tidy_code(self.get_argument("code", ""))):
            raise self._code_form()
        if self.caller.guesses.spent:
            raise HTTPError(429)
        for room in self.service.rooms:
            if (moved := room.door.awaited(code)) or is_same(room.door.code, code):
                self.room, self.code = room, code
                return moved
        self.caller.guesses.spend()
        raise self._code_form(_("That is not this room's code. Look at the board again."))

    def _join(self) -> str:
        room, here = self.room, self.pupil_in(self.room)
        name, listed = _name_meant(room, tidy_name(self.get_argument("name", "")))
        if name_key(before := self.get_argument("before", name)) != name_key(name):
            room.door.stop_waiting(before)
        if here and name_key(room.name(here)) == name_key(name):
            return here  # A second press of the button joins nobody.
        if self.caller.joins.spent:
            raise HTTPError(429)
        if here and (means := self.get_argument("means", "")) != "another":
            may_rename = listed and not room.journal.named(name) and _has_just_come(room, here)
            if not (means == "rename" and may_rename):
                raise self._choice_form(here, name, may_rename)
            room.door.rename(here, name)
            room.wake(TEACHER_FILES)
            return here
        pupil = room.door.join(name, listed=listed)
        self.caller.joins.spend()
        return pupil.id

    def _page_for(self, room: Room, pupil: str) -> str:
        wishes = (
            self.get_argument("page", ""),
            room.learner_journal(pupil).recall(LAST_PAGE) or "",
        )
        allowed = (page for page in wishes if self.service.allows(page, teacher=False))
        page = next(allowed, f"{self.language()}/{room.landing or START}")
        name, mark, fragment = page.partition("#")
        return f"{folder_of(room, pupil)}{name}.html{mark}{fragment}"

    def _code_form(self, trouble: str = "") -> Finish:
        field = _field(_("The code on the board"), "code", autocapitalize="characters")
        form = self._form(field, _submit(_("Go on")), method="get")
        return self._show(form, *map(self._way_back, self.service.rooms), trouble=trouble)

    def _name_form(self, error: UserError | None = None) -> Finish:
        typed, waits = self.get_argument("name", ""), isinstance(error, KeptWaiting)
        name = _name_meant(self.room, typed)[0] if waits else ""
        field = _field(_("Your name"), "name", value=typed, maxlength=str(MAX_NAME))
        # A room whose class has neither a name nor a list may be a few friends'.
        at_school = (school := SchoolClass(self.room.class_id)).given_name or kept_pupils(school)
        hint = h.p(".cs-quiet")[_("First and last, as the school has them.") if at_school else None]
        return self._show(
            self._form(field, hint, _submit(_("Join")), before=name),
            waits and self._form(name=typed, means="another"),
            self._way_back(self.room),
            trouble=str(error or ""),
        )

    def _choice_form(self, here: str, name: str, may_rename: bool) -> Finish:
        was = self.room.name(here)
        rename = _submit(_("I typed the wrong name: I am {name}", name=name))
        another = h.button(".cs-button")[_("I am another pupil: join as {name}", name=name)]
        return self._show(
            self._form(rename, name=name, means="rename")
            if may_rename
            else h.p[_("If {name}'s work is yours, ask the teacher to rename you.", name=was)],
            self._form(another, name=name, means="another"),
            self._way_back(self.room),
            trouble=_("This device has joined as {name}.", name=was),
        )

    def _way_back(self, room: Room) -> h.Node:
        if not (pupil := self.pupil_in(room)):
            return None
        text = _("Go on as {name}", name=whose_page(room, pupil))
        return h.p[h.a(".cs-button", href=self._page_for(room, pupil), data_keeps_hash=True)[text]]

    def _kept(self) -> dict[str, str]:
        asked = {name: self.get_argument(name, "") for name in ("page", "ask")}
        kept = {"code": self.code, "lang": self.language(), **asked}
        return {name: value for name, value in kept.items() if value}

    def _form(self, *content: h.Node, method: str = "post", **more: str) -> h.Element:
        """Each way is a form of its own, since Enter presses a form's first button."""
        kept = (self._kept() | more).items()
        hidden = [h.input(type="hidden", name=name, value=value) for name, value in kept if value]
        return h.form(method=method, action="./", hidden=not content)[content, hidden]

    def _show(self, *ways: h.Node, trouble: str = "") -> Finish:
        title = _("Join the room")
        if self.code and (name := SchoolClass(self.room.class_id).given_name):
            title = _("Join the class “{name}”", name=name)
        others = [
            h.a(href=f"?{urlencode(self._kept() | {'lang': x})}", lang=x, hreflang=x)[own_name(x)]
            for x in LANGUAGES
            if x != self.language()
        ]
        panel = h.div(".cs-panel")[trouble and h.p(".cs-note", role="alert")[trouble], ways]
        return self.show(title, panel, h.p[others], status=403 if trouble else 200)


def _name_meant(room: Room, typed: str) -> tuple[str, bool]:
    """As the room or its class list has it, and whether a list, if there is one, allows it."""
    listed = kept_pupils(SchoolClass(room.class_id))
    joined = {name_key(each.name): each.name for each in room.pupils()}
    if name_key(typed) in joined or not (found := pupils_called(typed, listed)):
        return joined.get(name_key(typed), typed), not listed
    if found[1:]:
        raise user_error(
            "More than one pupil on the class list has this name. Type your whole name, and "
            "after it your school ID, your e-mail address or a number from the teacher."
        )
    if name_key(found[0].label) not in joined:
        # They may have joined before there was a list, and spelt it their own way.
        for name in joined.values():
            fits = pupils_called(name, found) and pupils_called(name, listed)
            if [each.label for each in fits] == [found[0].label]:
                return name, True
    return found[0].label, True


def _has_just_come(room: Room, pupil: str) -> bool:
    """Marks and earlier lessons change their name only at the teacher's word."""
    oldest = room.journal.following(None, 1, learner=pupil)
    if oldest and oldest[0].time < time() - LESSON_SECONDS:
        return False
    return not any(map(is_quiz_answer, room.journal.attempts(learner=pupil)))


class LeavePage(Handler):
    """For a device that pupils share."""

    def get(self) -> None:
        if not (owner := self.owner()):
            return self.redirect(f"{self.root}?ask=1")
        how = _(
            "Your work stays in the room. You will get a code of your own, which lets you "
            "back in on any device."
        )
        stay = h.a(".cs-button", href=f"{self.language()}/{START}.html")[_("Cancel")]
        form = h.form(method="post")[h.p[how], h.div(".cs-bar")[_submit(_("Leave")), stay]]
        name = whose_page(*owner)
        raise self.show(_("Leave this device, {name}?", name=name), h.div(".cs-panel")[form])

    def post(self) -> None:
        if not (owner := self.owner()):
            return self.redirect(f"{self.root}?ask=1", status=303)
        room, pupil = owner
        note = _("Write it down: it works once. If you lose it, the teacher has it too.")
        content = h.div(".cs-panel")[
            h.p[whose_page(room, pupil)],
            h.p(".cs-room-code")[room.door.move(pupil)],
            h.p[note],
            h.a(".cs-button.cs-primary", href=self.root)[_("Done")],
        ]
        raise self.show(_("Your own code"), content)


def _field(label: str, name: str, **more: str) -> h.Node:
    control = h.input(more, type="text", name=name, autofocus=True, autocomplete="off")
    return h.label(".cs-field.cs-wide")[h.span[label], control]


def _submit(text: str) -> h.Node:
    return h.button(".cs-button.cs-primary")[text]
