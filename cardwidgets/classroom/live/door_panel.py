"""The way into a room: its network, the code for the board, and who has come in by it."""

from collections.abc import Iterable

from htpy import Node, div, p

from cardwidgets.classroom.class_panel import ClassPanel
from cardwidgets.classroom.live.teacher_panel import TeacherPanel
from cardwidgets.drawing import bar, button, confirmation, field_and_button, fold, upload_button
from cardwidgets.drawing.links import draw_qr
from cardwidgets.language import Message, _, ngettext, user_error
from cardwidgets.panel import Event, Work
from cardwidgets.progress import MAX_EXPORT_BYTES, check_export_size
from cardwidgets.progress.learner import name_key
from cardwidgets.visitors.networks import Network, NetworkAccess
from cardwidgets.visitors.room import TEACHER_FILES, WHO_IS_HERE
from cardwidgets.visitors.unsaved import restoring


class DoorPanel(ClassPanel, TeacherPanel):
    """It is made to be projected: a pupil's own code shows only when it is asked for."""

    describe = Message("The room's code, and who has joined")

    _chosen = _asking = ""

    def topics(self) -> Iterable[str]:
        return WHO_IS_HERE, TEACHER_FILES

    def state(self) -> object:
        return self._chosen

    def draw(self) -> Node:
        if not self.host.is_teacher:
            how = _("To open a room, run “python start.py room” and follow the teacher's link.")
            return p(".cs-note")[how]
        door, access, journal = self.room.door, self.room.access, self.room.journal
        notice = journal.saving and journal.notice  # Otherwise every teacher's page has a warning.
        people = {pupil.id: pupil.label for pupil in self.room.pupils()}
        count = ngettext(
            "{n} pupil has joined; here now: {here}.",
            "{n} pupils have joined; here now: {here}.",
            len(people),
            here=len(self.room.present()),
        )
        people[door.teacher] = self.room.name(door.teacher)
        persons = [button(people[x], "person", x, pressed=x == self._chosen) for x in people]
        chosen = self._chosen in people and self._draw_person(people[self._chosen])
        restore = upload_button(_("Load the file of unsaved answers"), "restore", MAX_EXPORT_BYTES)
        way_in = div[
            p[_("Open this address, and type the code:")],
            p(".cs-room-address")[door.address.rstrip("/")],
            p(".cs-room-code")[door.code],
        ]
        board = div(".cs-room-board", data_key="board")[way_in, div[draw_qr(door.link())]]
        return [
            self.draw_class_bar(),
            notice and p(".cs-note", role="alert")[notice],
            bool(not access or access.current) and board,
            access is not None and _draw_networks(access),
            p[count, " ", not door.is_open and _("The door is closed to newcomers.")],
            div[self._draw_waiting()],
            bar(
                button(_("Close the door"), "door", "close", focus="heir")
                if door.is_open
                else button(_("Open the door"), "door", "open", focus="heir"),
                bool(self._absent()) and button(_("Let the class back in"), "back_in"),
                button(_("Change the code"), "code"),
            ),
            fold(_("Rename, move or remove a pupil"), "people", bar(persons), chosen),
            fold(_("The class list"), "list", self.draw_class_list()),
            fold(_("Bring back unsaved answers"), "unsaved", bar(restore)),
        ]

    def _absent(self) -> list[str]:
        here = set(self.room.visitors.values())
        return [pupil.name for pupil in self.room.pupils() if pupil.id not in here]

    def _draw_waiting(self) -> Node:
        if not (waiting := self.room.door.waiting):
            return None
        joined = {name_key(pupil.name) for pupil in self.room.pupils()}
        absent, buttons, newcomers = set(map(name_key, self._absent())), [], []
        for key, name in waiting.items():
            if key not in joined:
                newcomers.append(name)
                text = _("Let {name} in", name=name)
            elif key in absent:
                text = _("Let {name} back in", name=name)
            else:
                text = _("{name} is here already: move them to that device", name=name)
            buttons.append(button(text, "let_in", name))
        # It carries the names that were on show, and so admits nobody who came since.
        together = button(_("Let all the newcomers in"), "let_in", "\t".join(newcomers))
        return div(".cs-note")[
            p[_("Waiting at the door:")], bar(buttons, len(newcomers) > 1 and together)
        ]

    def _draw_person(self, name: str) -> Node:
        door, who = self.room.door, self._chosen
        removal = _("Remove {name}, with all their work? This cannot be undone.", name=name)
        moved = _("{name} types this code on the new device. It works once.", name=name)
        code = self._asking == "move" and door.own_codes.get(who)
        return div(data_key=f"person:{who}:{name}")[
            bar(
                field_and_button(_("Name"), _("Rename"), "name", name, action="rename"),
                who != door.teacher
                and [button(_("Move to a new device"), "move"), button(_("Remove"), "remove")],
            ),
            self._asking == "remove" and confirmation(removal, _("Remove for good"), "removal"),
            code and div(".cs-note")[p[moved], p(".cs-room-code")[code]],
        ]

    def on_network(self, event: Event) -> None:
        assert self.room.access
        chosen = next((x for x in self.room.access.networks if _name(x) == event.value), None)
        if event.value and not chosen:
            raise user_error("This computer has left that network.")
        if not self.room.access.choose(chosen):
            raise user_error("Done, but the choice cannot be saved for next time.")

    def on_door(self, event: Event) -> None:
        self.room.door.set_open(event.value == "open")

    def on_let_in(self, event: Event) -> None:
        self.room.let_in(event.value.split("\t"))

    def on_back_in(self, event: Event) -> None:
        self.room.let_in(self._absent())
        self.say(_("In this lesson, each pupil who is not here can come back in by their name."))

    def on_code(self, event: Event) -> None:
        self.room.door.change_code()
        self.say(_("The old code lets nobody in. Those who have joined stay."))

    def on_restore(self, event: Event) -> Work[None]:
        (file,) = event.files
        check_export_size(file.size)
        new = yield from self.work(_("Reading the files…"), restoring(self.room, file.data or b""))
        self.say(ngettext("{n} result is back.", "{n} results are back.", new), "right")

    def on_person(self, event: Event) -> None:
        self._chosen, self._asking = event.value, ""
        self.say("")

    def on_rename(self, event: Event) -> None:
        self.room.door.rename(self._chosen, event.fields["name"])
        self.room.wake(TEACHER_FILES)
        self.say(_("This learner is now called {name}.", name=self.room.name(self._chosen)))

    def on_move(self, event: Event) -> None:
        self._asking = "move"
        if self._chosen not in self.room.door.own_codes:
            self.room.door.move(self._chosen)

    def on_remove(self, event: Event) -> None:
        self._asking = "remove"

    def on_removal(self, event: Event) -> None:
        self._asking = ""
        if event.value:
            name = self.room.name(self._chosen)
            self.room.door.remove(self._chosen)
            self.say(_("{name} is removed.", name=name))


def _draw_networks(access: NetworkAccess) -> Node:
    current = access.current
    clear = _(
        "Pupils' names, answers and the code cross that network unencrypted, so someone on "
        "it could read them or pose as a pupil. Your own pages stay on this computer. The "
        "choice is remembered for that network alone."
    )
    others = {_name(x): x for x in access.networks if not (current and x.continues(current))}
    offers = [
        button(
            _("Open it to {network}", network=name),
            "network",
            name,
            primary=x.is_default and not current,
        )
        for name, x in others.items()
    ]
    if current:
        title = _("The room is open to {network}", network=_name(current))
        shut = button(_("Close it to the network"), "network")
        return fold(title, "network", p[clear], bar(shut, offers))
    none = _("This computer is on no network. Join the pupils' Wi-Fi, or start a hotspot.")
    return div(".cs-note", data_key="network")[
        p[_("Only this computer can reach the room. Open it to the network that pupils use.")],
        [p[clear], bar(offers)] if offers else p[none],
    ]


def _name(network: Network) -> str:
    return f"{network.card} ({network.subnet})"
