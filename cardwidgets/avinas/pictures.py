"""Pictures of Avinas. Seats, sides, suits and cards are written as in a position."""

from itertools import groupby

from htpy import Node, b

from cardwidgets.avinas.exercises.phrases import pips_phrase, rams_phrase, side_options, trump_fact
from cardwidgets.course.pictures import (
    numbered,
    rows_picture,
    scene_picture,
    suit_title,
    titled_table,
)
from cardwidgets.drawing import draw_cards, green_table, tags
from cardwidgets.exercises import Place, Scene
from cardwidgets.exercises.kinds import common
from cardwidgets.exercises.parts import SEAT, SIDE
from cardwidgets.exercises.picture import Picture
from cardwidgets.language import Message, _, ngettext, pgettext, seat_name, side_name
from rules import Card, Suit, avinas, parse_cards
from rules.avinas import calls
from rules.avinas.dealing import PACKET, Held, counting_positions, is_shown, receiver
from rules.avinas.match import Ending
from rules.avinas.ruleset import RULESETS
from rules.avinas.scoring import KNOCKS, SEVENS, TOTAL_POINTS, pips_table
from rules.cards import SEATS, Cards, clockwise_from, left_of, side_of
from rules.notation import parse_suit


def seats() -> Picture:
    notes = {seat: [_("side: {side}", side=side_name(side_of(seat)))] for seat in SEATS}
    notes[0].insert(0, _("you"))
    places = common.seats(dict.fromkeys(SEATS, (None,)), notes)
    return scene_picture(Scene(seats=places), _("Four seats and two sides"))


def trick(
    cards: str,
    leader: str,
    trump: str | None = None,
    face_down: bool = False,
    turned_up: bool = False,
) -> Picture:
    """Four cards in the order played. Without `trump` they are plain cards of one suit."""
    played, first = parse_cards(cards), SEAT.read(leader)
    suit = parse_suit(trump) if trump else next(s for s in Suit if s is not played[0].suit)
    hidden = face_down and not turned_up
    seen = (None, *played[1:]) if hidden else played
    notes = {first: [_("led face down") if face_down else _("led")]}
    if not hidden:
        winner = left_of(first, avinas.ranking(suit).winner(played))
        notes.setdefault(winner, []).append(_("takes the trick"))
    on_table = {seat: [card] for seat, card in zip(clockwise_from(first), seen, strict=True)}
    title = _("One trick. The numbers give the order of play.")
    facts = (title, trump_fact(suit)) if trump else (title,)
    return scene_picture(Scene(facts, common.seats(on_table, notes)), title, numbered(played))


def trump_order(trump: str) -> Picture:
    suit = parse_suit(trump)
    row, title = avinas.ranking(suit).trumps, _("The trumps, from the highest (1) down")
    lines = [draw_cards(half, numbered(row), title) for half in halves(row)]
    return Picture(green_table(tags([trump_fact(suit)]), b[title], lines), title)


def plain_order(suit: str, trump: str) -> Picture:
    ranking = avinas.ranking(parse_suit(trump))
    row, title = ranking.plain(parse_suit(suit)), _("A plain suit, from the highest (1) down")
    scene = Scene((trump_fact(ranking.trump),), rows=(Place(title, row),))
    return scene_picture(scene, title, numbered(row))


def suits(trump: str, hand: str | None = None) -> Picture:
    """A hand, or the whole pack, in the groups that count as suits in play."""
    ranking = avinas.ranking(parse_suit(trump))
    held = parse_cards(hand) if hand else avinas.PACK
    name = pgettext("a group of cards", "Trumps")
    groups = [(name, part) for part in ((ranking.trumps,) if hand else halves(ranking.trumps))]
    groups += [(suit_title(suit), ranking.plain(suit)) for suit in Suit]
    rows = (Place(title, tuple(card for card in group if card in held)) for title, group in groups)
    title = _("The cards sorted into trumps and plain suits")
    return rows_picture(trump_fact(ranking.trump), [r for r in rows if r.cards], title)


def dealing(dealer: str, counting: str = "", rules: str = "basic") -> Picture:
    """The hands as the table sees them, given the cards that can set trumps, as dealt."""
    giver, ruleset = SEAT.read(dealer), RULESETS[rules]
    faces: dict[int, Card] = {
        position: card
        for position, card in zip(counting_positions(ruleset), parse_cards(counting), strict=False)
        if is_shown(Held(receiver(position, giver), card), giver, ruleset)
    }

    def hand(seat: int) -> Place:
        places = [at for at in range(len(avinas.PACK)) if receiver(at, giver) == seat]
        packets = [f"{top + 1}–{top + PACKET}" for top in places[::PACKET]]
        name = seat_name(seat)
        title = _("{seat}, the dealer", seat=name) if seat == giver else str(name)
        return Place(title, tuple(map(faces.get, places)), (", ".join(packets),))

    title = _("The hands in the order dealt, with the cards' places in the pack")
    rows = tuple(map(hand, clockwise_from(receiver(0, giver))))
    return scene_picture(Scene((title,), rows=rows), title)


def knock_order(declarer: str) -> Picture:
    first = SEAT.read(declarer)
    turns = {
        (): _("1. may knock"),
        (False,): _("2. may knock, if the declarer did not"),
        (True,): _("3. may knock back"),
        (True, False): _("4. may knock back, if the partner did not"),
    }
    notes = {first: [pgettext("a seat's role", "declarer")]}
    for said, note in turns.items():
        seat = calls.next_to_knock(first, said)
        assert seat is not None
        notes.setdefault(seat, []).append(note)
    return scene_picture(Scene(seats=common.seats(notes=notes)), _("The order of knocking"))


def trump_lengths(hand: str) -> Picture:
    """The trumps that a hand would hold with each suit as trumps."""
    held = parse_cards(hand)
    rows = [Place(_("Your hand"), held)]
    for suit in Suit:
        ranking, length = avinas.ranking(suit), calls.trump_length(held, suit)
        trumps = ranking.sort(filter(ranking.is_trump, held))
        count = ngettext("{n} trump", "{n} trumps", length)
        rows.append(Place(trump_fact(suit), trumps, (count,)))
    title = _("One hand's trump length in each suit")
    return rows_picture(title, rows, title)


def penalty_table(rules: str = "basic") -> Picture:
    return Picture(draw_penalty_table(rules), _("The penalty, by card points"))


def rams_table() -> Picture:
    return Picture(draw_rams_table(), _("The rams that a sevens game costs"))


def score_sheet(*deals: tuple[str, int]) -> Picture:
    """A basic match, from each deal's declarers and the card points that they took."""
    match, rows = avinas.Match(avinas.BASIC), []
    for declarers, points in deals:
        side = SIDE.read(declarers)
        match = match.record(avinas.pips_penalty(side, points))
        totals = [
            _("{total}: lost", total=total) if each == match.loser else str(total)
            for each, total in enumerate(match.pips)
        ]
        rows.append((f"{side_name(side)}: {points}", *totals))
    title = _("A match: each side's penalty points so far")
    head = (_("Declarers, and their card points"), *side_options().values())
    return Picture(titled_table(title, head, rows), title)


def match_endings(*sheets: tuple[tuple[int, int], tuple[int, int]]) -> Picture:
    """Who has lost a traditional match, for each final sheet of pips and of rams."""
    reasons = {
        Ending.CATS: _("they are cats"),
        Ending.RAMS: _("they hold the rams"),
        Ending.PIPS: _("they have more pips"),
    }
    rows = []
    for pips, rams in sheets:
        match = avinas.Match(avinas.TRADITIONAL, pips, rams)
        assert match.loser is not None and match.ending, "the match is not over"
        scores = (
            f"{pips_phrase(pips[side], 'traditional')}, {rams_phrase(rams[side])}"
            for side in (0, 1)
        )
        rows.append((*scores, f"{side_name(match.loser)}: {reasons[match.ending]}"))
    title = _("How a match can end")
    head = (*side_options().values(), _("Who loses, and why"))
    return Picture(titled_table(title, head, rows), title)


def halves(row: Cards) -> tuple[Cards, Cards]:
    """The fourteen trumps do not fit in one line."""
    return row[: len(row) // 2], row[len(row) // 2 :]


def draw_penalty_table(rules: str) -> Node:
    rows = []
    for penalty, band in groupby(pips_table().items(), key=lambda result: result[1]):
        taken = [points for points, _penalty in band]
        cost = pips_phrase(penalty.pips, rules)
        payers = Message("Defenders: {cost}") if penalty.side else Message("Declarers: {cost}")
        rows.append((_span(taken), _span([TOTAL_POINTS - n for n in taken]), payers(cost=cost)))
    head = (_("Declarers took"), _("Defenders took"), _("Who pays what"))
    return titled_table(_("The penalty, by card points"), head, rows)


def draw_rams_table() -> Node:
    def stakes(sevens: int, knocks: int) -> str:
        won, lost = (avinas.rams_penalty(0, won, sevens, knocks).rams for won in (True, False))
        return f"{won}\u00a0/\u00a0{lost}"

    return titled_table(
        _("Rams: for the defenders if they lose / for the declarers if they lose"),
        (_("Sevens shown"), _("No knock"), _("A knock"), _("Knocked back")),
        [(sevens, *(stakes(sevens, knocks) for knocks in KNOCKS)) for sevens in SEVENS],
    )


def _span(points: list[int]) -> str:
    return f"{min(points)}–{max(points)}" if points[1:] else str(points[0])
