"""Opening a table, and choosing a seat."""

from collections.abc import Mapping, Sequence

from htpy import Node, h2, li, p, span, strong, ul

from cardwidgets.drawing import bar, button, fold, text_field
from cardwidgets.drawing.links import draw_link
from cardwidgets.exercises.form_fields import optional_number
from cardwidgets.language import _, user_error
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
        partner=fields.get("partner", ""),
    )


def draw_lobby(
    title: str, kind: type[SharedGame], rules: str, tables: Sequence[Node] | None, wanted: bool
) -> Node:
    """`tables` are from `draw_seats`. Outside a room there is no list of them.

    While players are `wanted` at a table of any game, the form is folded so as to hide no table.
    """
    if tables is None:
        return [h2[title], kind.draw_options(rules), _draw_names(kind)]
    form = kind.draw_options(rules), bar(button(_("Open a table"), "new", primary=True))
    share = fold(_("Share this device"), "share", _draw_names(kind))
    return [
        h2[title],
        ul(".cs-parties")[tables] if tables else p(".cs-quiet")[_("No table is open yet.")],
        fold(_("A new table"), "new", *form, share, open=not wanted),
    ]


def draw_seating(
    title: str, table: SharedTable, names: Sequence[str], person: str, link: str | None
) -> Node:
    return [
        h2[title],
        ul(".cs-parties")[draw_seats(table, names, person)],
        p[_("Friends find this table on this page. The computer takes the seats left empty.")],
        table.kind.draw_seating_note(),
        bar(button(_("Start the game"), "start", primary=True, focus="heir")),
        link and fold(_("Invite a friend"), "invite", draw_link(link, _("The link to this page"))),
    ]


def _draw_names(kind: type[SharedGame]) -> Node:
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
        raise user_error("Type at least two names.")
    if len(set(map(name_key, names.values()))) < len(names):
        raise user_error("Two players have the same name. Add a letter to tell them apart.")
    return {seat: Occupant(name) for seat, name in names.items()}


def table_title(table: SharedTable) -> str:
    return _("Table {n}: {rules}", n=table.id, rules=ruleset_name(table.options.rules))


def draw_seats(table: SharedTable, names: Sequence[str], person: str, watch: bool = False) -> Node:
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

    more = watch and button(_("Watch"), "watch", table.id)
    return li(data_key=f"table-{table.id}")[
        strong[table_title(table)], bar(*map(place, SEATS), more, label=table_title(table))
    ]
