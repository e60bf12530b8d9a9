"""What makes a table for one person into a table for several."""

from collections.abc import Iterable
from pathlib import Path
from typing import ClassVar

from htpy import Node, div, h2, p, span, ul

from cardwidgets.drawing.controls import bar, button, confirmation
from cardwidgets.drawing.forms import fold
from cardwidgets.errors import UserError
from cardwidgets.language import _
from cardwidgets.panel.drafts import Draft
from cardwidgets.panel.panel import Event, timer
from cardwidgets.play.arrival import draw_arrival
from cardwidgets.play.friends import lobby
from cardwidgets.play.friends.party import PATIENCE_SECONDS, Party
from cardwidgets.play.friends.room_tables import SEATING, Hall, topic
from cardwidgets.play.kept_panel import Game, KeptPanel
from cardwidgets.visitors import ROSTER
from rules.cards import SEATS


class Together(KeptPanel[Game]):
    """It stands before a table among the bases, and gives it the party's game for the shelf's.

    With no `viewer` the page is a watcher's. That is also the curtain at a shared device.
    """

    styles: ClassVar[tuple[Path, ...]] = (Path(__file__).with_name("friends.css"),)
    kind: ClassVar[type[Party]]
    party: Party | None = None
    viewer: int | None = None
    """The seat whose cards are on show."""
    facing = 0
    """The seat drawn at the bottom: the last viewer."""
    _position: object = None
    _drawn: object = None
    _leaving = False

    def opened(self) -> None:
        draft, room = self.recall_draft(), self.host.room
        self._hall = room.shared(Hall) if room else None
        self._watching: int | None = draft.get("watching")
        self._own = self.kind.from_json(draft["party"]) if draft.get("party") else None
        self.follow_party()

    # What each game changes.

    def title(self) -> str:
        raise NotImplementedError

    def take_seat(self, party: Party) -> None:
        """Set `game`, as `viewer` sees it."""
        raise NotImplementedError

    def moved(self) -> None:
        self.announce(self._tell_undo())

    def draw_game(self, party: Party, prompt: Node) -> Node:
        """`prompt`, if any, takes the place of the game's own."""
        raise NotImplementedError

    def draw_below(self, party: Party) -> Node:
        raise NotImplementedError

    def way_on(self, party: Party) -> str:
        raise NotImplementedError

    def draw_afterwards(self) -> Node:
        return None

    # Following the party.

    @property
    def on_device(self) -> bool:
        return self.party is not None and self.party is self._own

    @property
    def seats(self) -> set[int]:
        """Those that this page speaks for."""
        if self.party and self.on_device:
            return self.party.people
        return set() if self.viewer is None else {self.viewer}

    def picture(self) -> Node:
        return p[self.describe()]

    def topics(self) -> Iterable[str]:
        return (SEATING, ROSTER, topic(self.party)) if self.party else (SEATING, ROSTER)

    def draft(self) -> Draft:
        draft = {"watching": self._watching, "party": self._own and self._own.as_json()}
        return {name: value for name, value in draft.items() if value}

    def keep(self) -> None:
        """The party keeps itself, out of reach of the learner's export."""

    def catch_up(self) -> bool:
        # Anybody's turning of a page wakes every table, and few of them concern this one.
        drawn, self._drawn = self._drawn, None
        self._look_round()
        if self.party and drawn == self._drawn:
            return False
        self.follow_party()
        return True

    def follow_party(self) -> None:
        before = self.party, self.viewer, self.game is None
        party = self.party = self._find()
        position = party.position if party and party.started else None
        self._look_round()
        if party and not self.on_device:
            self.viewer = party.seat_of(self.progress.id)
        elif position != self._position or (party and party.asker is not None):
            self.viewer = None
        if party is not before[0]:
            self.arriving, self._leaving = hasattr(self, "holder"), False
        if not (party and party.started):
            if self.game is not None:
                self.say("")
            self.game = None
        elif before != (party, self.viewer, False) or not self.is_seated_at(party):
            self.facing = self.facing if self.viewer is None else self.viewer
            self.take_seat(party)
        elif position != self._position:
            self.moved()
        self._position = position

    def is_seated_at(self, party: Party) -> bool:
        """Whether `game` is still the party's."""
        raise NotImplementedError

    def _find(self) -> Party | None:
        if not (hall := self._hall):
            return self._own
        if isinstance(seated := hall.table_of(self.progress.id), self.kind):
            return seated
        watched = hall.tables.get(self._watching or 0)
        if not (watched and self._may_watch(watched)) or seated:
            watched = None
        return self._own or watched

    def _may_watch(self, party: Party) -> bool:
        unseated = party.seat_of(self.progress.id) is None
        return unseated and party.started and type(party) is self.kind and not party.terms.compared

    def _look_round(self) -> None:
        """Read what a drawing needs to know of other people."""
        hall, party = self._hall, self._find()
        offered = hall.on_offer(self.progress.id) if hall and not party else []
        self._offered = [
            (each, self._names_at(each)) for each in offered if type(each) is self.kind
        ]
        self.names = self._names_at(party) if party else []
        self._away: set[int] = set()
        if hall and party and party is not self._own:
            self._away = {seat for seat, each in party.sitters.items() if not hall.is_here(each.id)}
        self._drawn = party, party and party.changes, self.names, self._away

    def _names_at(self, party: Party) -> list[str]:
        ids, room = {seat: each.id for seat, each in party.sitters.items()}, self.host.room
        if room and party is not self._own:
            ids = {seat: room.name(id) or "—" for seat, id in ids.items()}
        return [ids.get(seat, "") for seat in SEATS]

    def plates(self, party: Party) -> list[str]:
        return [
            name if seat in party.people else _("computer") for seat, name in enumerate(self.names)
        ]

    def _tell_undo(self) -> str:
        if not self.party or (seat := self.party.undone) is None:
            return ""
        return _("{name}: the last move is taken back.", name=self.names[seat])

    def _gone(self, party: Party) -> set[int]:
        """Those whom the table waits for, and whom this page may replace."""
        if self.on_device or not self.seats & party.people:
            return set()
        return {seat for seat in party.awaited - self.seats if party.overdue or seat in self._away}

    # Events.

    def on_new(self, event: Event) -> None:
        if self._hall and not self.party:
            self._hall.open(self.kind, lobby.read_terms(event.fields), [self.progress.id])
            self.say("")
            self.follow_party()

    def on_share(self, event: Event) -> None:
        if not self.party:
            self._own = self.kind(lobby.read_terms(event.fields), lobby.read_names(event.fields))
            self._own.start()
            self.follow_party()

    def on_sit(self, event: Event) -> None:
        id, seat = map(int, event.value.split(":"))
        if not (self._hall and (party := self._hall.tables.get(id))):
            raise UserError(_("That table has closed."))
        if party in self._hall.on_offer(self.progress.id):
            self._hall.sit(self.progress.id, party, SEATS[seat])
            self._watching = None
            self.follow_party()

    def on_watch(self, event: Event) -> None:
        self._watching = int(event.value)
        self.follow_party()

    def on_start(self, event: Event) -> None:
        if self.party and self.seats:
            self.party.start()
            self.follow_party()

    def on_quit(self, event: Event) -> None:
        """A game on this device is lost, so that is asked about."""
        if self.on_device and not (event.value or (self.party and self.party.over)):
            self._leaving = not self._leaving
            return
        if self.on_device:
            self._own = None
        elif self._hall and self.seats:
            self._hall.leave(self.progress.id)
        self._watching = None
        self.follow_party()

    def on_lift(self, event: Event) -> None:
        party, seat = self.party, int(event.value) if event.value else None
        if party and self.on_device and (seat in (None, *party.to_move) or party.between_deals):
            self.viewer = seat
            self.facing = self.facing if seat is None else seat
            self.take_seat(party)

    def on_replace(self, event: Event) -> None:
        if self.party and int(event.value) in self._gone(self.party):
            self.party.stand_in(int(event.value))
            self.follow_party()

    def on_deal(self, event: Event) -> None:
        if self.party:
            self.party.go_on(self.seats)
            self.follow_party()

    def on_undo(self, event: Event) -> None:
        if self.party and self.seats and self.facing in self.seats:
            self.party.ask_to_undo(self.facing)
            self.follow_party()

    def on_consent(self, event: Event) -> None:
        if self.party:
            self.party.answer(self.seats, bool(event.value))
            self.follow_party()

    def on_save(self, event: Event) -> None:
        if self.party and self.seats:
            text = self.party.public_record()
            self.holder.download(f"{self.party.kind}.txt", text.encode("utf-8"), "text/plain")

    def on_load(self, event: Event) -> None:
        """Nothing that changes the game for one person alone is done here."""

    on_upload = on_settings = on_finish = on_again = on_load

    # Drawing.

    def draw(self) -> Node:
        if (party := self.party) is None:
            return div(".cs-lobby", data_key="lobby")[draw_arrival(self), self._lobby()]
        body = (
            self.draw_game(party, self._company_prompt(party))
            if self.game
            else self._seating(party)
        )
        # The timer has no handler: being drawn again is all that it is for.
        waiting = party.started and not self.on_device and party.awaited - self.seats
        return div(".cs-at-table", data_key="party")[
            draw_arrival(self),
            body,
            timer("look", PATIENCE_SECONDS * 1000) if waiting and not party.overdue else None,
        ]

    def draw_footer(self) -> Node:
        if not (party := self.party):
            return None
        question = _("Leave the table? This game will not be kept.")
        return [
            self.draw_below(party) if self.game else None,
            bar(
                button(_("Hide my cards"), "lift")
                if self.on_device and self.viewer is not None and not party.between_deals
                else None,
                button(_("Save the finished deals"), "save")
                if self.game and self.seats and party.has_record
                else None,
                button(_("Leave the table"), "quit", "" if self.on_device else "yes"),
            ),
            confirmation(question, _("Leave the table"), "quit") if self._leaving else None,
        ]

    def draw_undo(self, party: Party) -> Node:
        if not self.seats:
            return None
        refused = self.facing in party.refused
        return [
            button(_("Undo"), "undo", disabled=not party.may_ask(self.facing)),
            span(role="alert")[_("The others want the move to stand.")] if refused else None,
        ]

    def _lobby(self) -> Node:
        kind, me = self.kind, self.progress.id
        head = [h2[self.title()], kind.draw_terms()]
        if not self._hall:
            return [head, lobby.draw_names(kind)]
        tables = [
            lobby.draw_party(
                party, names, me, self._may_watch(party) and button(_("Watch"), "watch", party.id)
            )
            for party, names in self._offered
        ]
        return [
            head[0],
            ul(".cs-parties")[tables] if tables else p(".cs-quiet")[_("No table is open yet.")],
            head[1],
            bar(button(_("Open a table"), "new", primary=True)),
            fold(_("Share this device"), "share", lobby.draw_names(kind)),
        ]

    def _seating(self, party: Party) -> Node:
        return [
            h2[self.title()],
            ul(".cs-parties")[lobby.draw_party(party, self.names, self.progress.id)],
            p[_("Friends find this table on this page. The computer takes the seats left empty.")],
            party.draw_seating_note(),
            bar(button(_("Start the game"), "start", primary=True, focus="heir")),
        ]

    def _company_prompt(self, party: Party) -> Node:
        mine = self.seats & party.awaited
        if self.seats - party.people:
            back = f"{party.id}:{self.viewer}"
            return _cue(
                _("The computer is playing for you."),
                button(_("Take my seat back"), "sit", back, primary=True, focus="heir"),
            )
        if party.asker is not None and (mine or self.on_device):
            return _cue(
                _("{name} asks to take back a move.", name=self.names[party.asker]),
                button(_("We all agree") if self.on_device else _("I agree"), "consent", "yes"),
                button(_("Let it stand"), "consent"),
                alert=True,
            )
        if (
            party.between_deals
            and party.asker is None
            and self.seats
            and (mine or not party.awaited)
        ):
            onward = button(self.way_on(party), "deal", primary=True, focus="heir")
            return bar(
                onward if mine else span(".cs-cue")[_("That was the last deal agreed.")],
                self.draw_afterwards(),
            )
        if self.on_device and mine and self.viewer is None:
            name = self.names[seat := min(mine)]
            return _cue(
                _("Pass the device on. Next is {name}.", name=name),
                button(_("I am {name}", name=name), "lift", seat, primary=True, focus="heir"),
                alert=True,
            )
        if mine or not party.awaited:
            return None
        return _cue(
            _("Waiting for: {names}", names=[self.names[seat] for seat in sorted(party.awaited)]),
            party.asker in self.seats and button(_("Let it stand"), "consent"),
            [
                button(_("{name}: let the computer stand in", name=self.names[s]), "replace", s)
                for s in sorted(self._gone(party))
            ],
        )


def _cue(text: str, *controls: Node, alert: bool = False) -> Node:
    return bar(span(".cs-cue", role="alert" if alert else None, data_key=text)[text], *controls)
