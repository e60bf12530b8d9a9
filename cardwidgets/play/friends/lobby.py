"""Opening a table, and choosing a seat."""

from collections.abc import Mapping, Sequence

from htpy import Node, li, p, span, strong

from cardwidgets.drawing.controls import bar, button, text_field
from cardwidgets.errors import UserError
from cardwidgets.exercises.form_fields import optional_number
from cardwidgets.language import _
from cardwidgets.play.friends.game import SharedGame, TableOptions
from cardwidgets.play.friends.table import Occupant, SharedTable
from cardwidgets.progress.learner import name_key, tidy_name
from cardwidgets.wording.rulebook import ruleset_name
from rules.cards import SEATS

MOST_DEALS = 99


def read_options(fields: Mapping[str, str]) -> TableOptions:
    return TableOptions(
        fields["rules"],
        fields.get("level", ""),
        fields.get("pace", "normal"),
        bool(fields.get("hints")),
        optional_number(fields.get("length", ""), _("Rounds agreed"), 1, MOST_DEALS),
    )


def draw_names(kind: type[SharedGame]) -> Node:
    fields = [text_field(kind.seat_label(s), f"name-{s}", action="share") for s in SEATS]
    return [
        p[_("Type two to four names. The computer takes the seats that are left empty.")],
        kind.draw_seating_note(),
        bar(*fields),
        bar(button(_("Play on this device"), "share", primary=True)),
    ]


def read_names(fields: Mapping[str, str]) -> dict[int, Occupant]:
    names = {s: tidy_name(typed) for s in SEATS if (typed := fields[f"name-{s}"].strip())}
    if len(names) < 2:
        raise UserError(_("Type at least two names."))
    if len(set(map(name_key, names.values()))) < len(names):
        raise UserError(_("Two players have the same name. Add a letter to tell them apart."))
    return {seat: Occupant(name) for seat, name in names.items()}


def table_title(table: SharedTable) -> str:
    return _("Table {n}: {rules}", n=table.id, rules=ruleset_name(table.options.rules))


def draw_seats(table: SharedTable, names: Sequence[str], person: str, *more: Node) -> Node:
    """Its seats, with a button for each that `person` may take."""
    own = table.seat_of(person)

    def place(seat: int) -> Node:
        label, value = table.kind.seat_label(seat), f"{table.id}:{seat}"
        if seat == own and table.occupants[seat].left:
            return button(_("{seat}: return to your seat", seat=label), "sit", value, primary=True)
        if seat in table.occupants:
            return span[f"{label}: ", strong[names[seat]]]
        if not table.started:
            return button(_("{seat}: sit here", seat=label), "sit", value)
        if own is None:
            return button(_("{seat}: replace the computer", seat=label), "sit", value)
        return span[f"{label}: ", _("computer")]

    return li(data_key=f"table-{table.id}")[
        strong[table_title(table)], bar(*map(place, SEATS), *more, label=table_title(table))
    ]
