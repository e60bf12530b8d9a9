"""The engine's values as pictures, for the cell that ends in one. See `rules.display`."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from htpy import Node, b, div, p

from cardwidgets.avinas.exercises.phrases import pips_phrase, rams_phrase, trump_fact
from cardwidgets.avinas.rulebook import ruleset_title
from cardwidgets.course.pictures import titled_table
from cardwidgets.drawing import Look, draw_card, draw_cards
from cardwidgets.exercises import Place, Scene
from cardwidgets.exercises.draw_scene import draw_scene
from cardwidgets.exercises.kinds import common
from cardwidgets.language import _, ngettext, pgettext, seat_name, side_name
from cardwidgets.wording.numbers import number
from rules import Card, avinas
from rules.cards import SEATS, Cards, Hand, left_of

if TYPE_CHECKING:
    from rules.avinas.coach import Tournament


def draw_value(value: "Card | Hand | avinas.Deal | avinas.View | Tournament") -> str | None:
    """None where text says more, as of an empty hand."""
    match value:
        case Card() | Hand():
            cards = (value,) if isinstance(value, Card) else value
            if not cards or not all(card in avinas.PACK for card in cards):
                return None
            row = div(style="display:flex")[draw_cards(cards, small=True)]
            content = draw_card(value) if isinstance(value, Card) else row
        case avinas.Deal():
            content = _position(value, dict(enumerate(value.hands)), value.legal_cards())
        case avinas.View():
            content = _position(value, {value.seat: value.hand}, value.legal_cards)
        case _:
            content = _standings(value)
    return str(div(".cs-picture", style="max-width:800px")[content])


def _position(at: avinas.Deal | avinas.View, hands: Mapping[int, Cards], legal: Cards) -> Node:
    """The trick on the table, then the hands that can be seen, with their legal cards marked."""
    trick = at.trick
    laid = {left_of(trick.leader, n): [card] for n, card in enumerate(trick.cards)} if trick else {}
    seats = common.seats(laid, {seat: _roles(at, seat) for seat in SEATS})
    order = avinas.ranking(at.trump).sort if at.trump else tuple
    rows = [Place(str(seat_name(seat)), order(hand)) for seat, hand in hands.items() if hand]
    look = Look(captions=dict.fromkeys(legal, "▲"))
    return [
        draw_scene(Scene(_facts(at), seats, trick=trick is not None)),
        bool(rows) and draw_scene(Scene(rows=tuple(rows)), look),
        bool(legal) and p[_("▲ marks the legal cards.")],
    ]


def _facts(at: avinas.Deal | avinas.View) -> tuple[str, ...]:
    knocked = _("Knocked, and knocked back") if sum(at.knocks) > 1 else _("A declarer knocked")
    facts = [
        ruleset_title(at.ruleset),
        trump_fact(at.trump) if at.trump else "",
        _("The deal is thrown in") if at.phase is avinas.Phase.THROWN_IN else "",
        knocked if any(at.knocks) else "",
        _("Led face down") if at.trick and at.trick.face_down else "",
    ]
    if at.tricks:
        facts += [
            ngettext(
                "{side} took {n} card point", "{side} took {n} card points", n, side=side_name(side)
            )
            for side, n in enumerate(at.points)
        ]
    if penalty := at.penalty:
        pips = pips_phrase(penalty.pips, "traditional" if at.ruleset.rams else "basic")
        cost = rams_phrase(penalty.rams) if penalty.rams else pips
        facts.append(_("Penalty for {side}: {cost}", side=side_name(penalty.side), cost=cost))
    return tuple(filter(None, facts))


def _roles(at: avinas.Deal | avinas.View, seat: int) -> Sequence[str]:
    roles = [common.dealer_note()] if seat == at.dealer else []
    bids = {left_of(at.dealer, place): bid for place, bid in enumerate(at.bids, 1)}
    if seat in bids and not at.tricks:
        roles.append(_("bid {length}", length=bids[seat]) if bids[seat] else _("passed"))
    if seat == at.declarer:
        roles.append(pgettext("a seat's role", "declarer"))
    if seat == at.turn:
        acts = {
            avinas.Phase.BIDDING: _("to bid"),
            avinas.Phase.CHOOSING_TRUMP: _("to pick trumps"),
            avinas.Phase.KNOCKING: _("may knock"),
        }
        roles.append(acts.get(at.phase, _("to play")))
    return roles


def _standings(table: "Tournament") -> Node:
    from cardwidgets.avinas.wording.bot_faults import tell_fault  # A rule lesson loads no coach.

    rules = ruleset_title(table.ruleset)
    title = ngettext("{rules}: {n} pack", "{rules}: {n} packs", table.packs, rules=rules)
    head = (_("Bot"), _("Card points a deal"), _("Penalty margin"), _("Faults"))
    rows, faults = list[Sequence[Node]](), list[Node]()
    for row in table.rows:
        means = (f"{number(n, 2)} ± {number(by, 2)}" for n, by in (row.points, row.margin))
        rows.append((row.name, *means, row.faults))
        if row.first_fault:
            whose = b[_("First fault of {name}:", name=row.name)]
            faults.append(p[whose, " ", tell_fault(row.first_fault)])
    noise = _(
        "More is better, faults aside. After ± stands one standard error: "
        "luck can move a figure by about twice that."
    )
    return [titled_table(title, head, rows), p[noise], faults]
