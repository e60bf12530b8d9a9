"""The Avinas table as one seat sees it, or with every hand open."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from htpy import Node, div, i, span, strong

from cardwidgets.avinas.exercises.phrases import trump_fact
from cardwidgets.avinas.rulebook import ruleset_title
from cardwidgets.avinas.table.aids import trumps_under
from cardwidgets.drawing import PLAIN, Look, draw_backs, draw_card, draw_cards, draw_fan, fold
from cardwidgets.drawing.table import green_table, tags
from cardwidgets.language import _, compass_name, ngettext, pgettext, seat_name, side_name
from rules.avinas import Deal, View, ranking
from rules.avinas.calls import next_to_knock
from rules.avinas.play import Trick, won_by
from rules.avinas.scoring import TOTAL_POINTS
from rules.avinas.view import SeenTrick
from rules.cards import SEATS, Card, Cards, Rank, Suit, left_of, side_of


@dataclass(frozen=True)
class TableScene:
    """All that is drawn on the table."""

    view: View
    hands: Sequence[Cards] | None = None
    """All four, in a replay."""
    finished: bool = False
    """The trick just won still lies on the table."""
    gather_after: int | None = None
    """Milliseconds until that trick slides to its winner."""
    look: Look = PLAIN
    points: bool = True
    number: int | None = None
    banner: Node = None
    aids: Mapping[str, bool] = field(default_factory=dict)
    bare: bool = False
    """For a first deal: no ruleset, number, roles or cards shown in the deal."""

    @property
    def trumps(self) -> frozenset[Card]:
        return trumps_under(self.view.trump) if self.aids.get("trumps") else frozenset()


def open_view(deal: Deal, seat: int) -> View:
    """The seat's view, but with the trump suit and a face-down lead in sight."""
    trick = deal.trick and SeenTrick(*deal.trick[:4])
    return replace(deal.view(seat), trump=deal.trump, trick=trick)


def draw_table(scene: TableScene, prompt: Node = None) -> Node:
    view = scene.view
    hand, look = sort_hand(view.hand, view.trump), scene.look._replace(trumps=scene.trumps)
    if scene.aids.get("playable") and view.legal_cards and look.pickable and not look.locked:
        look = look._replace(dimmed=set(hand).difference(view.legal_cards))
    return div(".cs-game.cs-avinas", data_key="table")[
        green_table(
            tags(_facts(scene)),
            div(".cs-ring")[
                [_seat(scene, left_of(view.seat, n)) for n in (1, 2, 3)], _centre(scene)
            ],
            _plate(scene, view.seat),
            draw_backs(view.hand_sizes[view.seat])  # A watcher's view has no hand.
            if view.hand_sizes[view.seat] and not hand
            else draw_fan(hand, _("The hand of {seat:gen}", seat=seat_name(view.seat)), look),
            div(".cs-calls", data_key="prompt")[prompt] if prompt is not None else None,
        )
    ]


def sort_hand(hand: Cards, trump: Suit | None) -> Cards:
    """Until trumps are known, the queens and jacks come first and each suit stays whole."""
    if trump:
        return ranking(trump).sort(hand)
    order = ranking(Suit.CLUBS)
    high = [card for card in order.trumps if card.rank in (Rank.QUEEN, Rank.JACK)]
    rest = [Card(rank, suit) for suit in Suit for rank in order.plain_ranks]
    return tuple(card for card in high + rest if card in hand)


def draw_trick_row(trick: Trick) -> Node:
    names = {card: str(seat_name(trick.seat_of(at))) for at, card in enumerate(trick.cards)}
    look = Look(captions=names, badges={trick.winning_card: "★"})
    return [draw_card(card, look) for card in trick.cards]


def draw_shares(view: View) -> Node:
    """The pack's points as a bar, which the seat's side fills from the left and theirs the right.

    After a knock they do not count.
    """
    ours, theirs = (view.points[side_of(view.seat + n)] for n in (0, 1))
    label = _("Card points: you {ours}, they {theirs}", ours=ours, theirs=theirs)
    parts = div[[i(style=f"width:{points / TOTAL_POINTS:.1%}") for points in (ours, theirs)]]
    shares = div(".cs-shares", role="img", aria_label=label)[span[ours], parts, span[theirs]]
    return not any(view.knocks) and shares


def _facts(scene: TableScene) -> list[str]:
    view = scene.view
    facts = [] if scene.bare else [ruleset_title(view.ruleset)]
    if scene.number is not None and not scene.bare:
        facts.append(_("Deal no. {number}", number=scene.number))
    if view.trump:
        facts.append(trump_fact(view.trump))
    if view.ruleset.rams and view.sevens:
        facts.append(_("Sevens: {n}", n=view.sevens))
    return facts


def _place(view: View, seat: int) -> int:
    """Where a seat is drawn: clockwise from the viewer, who is at the bottom."""
    return (seat - view.seat) % len(SEATS)


def _seat(scene: TableScene, seat: int) -> Node:
    view = scene.view
    if scene.hands is None:
        cards = draw_backs(view.hand_sizes[seat])
    else:
        label = _("The hand of {seat:gen}", seat=seat_name(seat))
        hand = sort_hand(scene.hands[seat], view.trump)
        cards = draw_fan(hand, label, Look(trumps=scene.trumps), small=True)
    classes = ["cs-player", f"cs-at-{_place(view, seat)}", scene.hands is not None and "cs-open"]
    return div(class_=classes)[_plate(scene, seat), cards]


def _plate(scene: TableScene, seat: int) -> Node:
    view = scene.view
    roles = [
        seat == view.dealer and pgettext("a seat's role", "dealer"),
        seat == view.declarer and pgettext("on a name plate", "declarer"),
        _call(view, seat),
    ]
    to_act = seat == view.turn and not scene.finished
    name, place = str(seat_name(seat)), str(compass_name(seat))
    return div(class_=["cs-plate", to_act and "cs-to-act"], aria_current=to_act and "true")[
        [strong(".cs-sitter")[name], span[place]] if name != place else strong[name],
        [[" ", span(".cs-role")[role]] for role in roles if role and not scene.bare],
    ]


def _call(view: View, seat: int) -> str:
    """The seat's bid or knock. Passes are shown only until the play begins."""
    place = (seat - view.dealer - 1) % 4
    if place < len(view.bids):
        if bid := view.bids[place]:
            return _("bid {length}", length=bid)
        return "" if view.trick or view.tricks else pgettext("a call made", "pass")
    for asked, knocked in enumerate(view.knocks):
        assert view.declarer is not None
        if knocked and seat == next_to_knock(view.declarer, view.knocks[:asked]):
            return _("knocked")
    return ""


def _centre(scene: TableScene) -> Node:
    view = scene.view
    trick = view.tricks[-1] if scene.finished else view.trick
    content: Node
    if scene.banner:
        content = div(".cs-banner", data_key="banner")[scene.banner]
    elif trick and trick.cards:
        content = _trick(scene, trick)
    else:
        content = None if view.tricks or scene.bare else _shown(view)
    return [div(".cs-middle")[content], [_pile(scene, side) for side in (0, 1)]]


def _trick(scene: TableScene, trick: Trick | SeenTrick) -> Node:
    view, winner = scene.view, trick.winner if isinstance(trick, Trick) else None
    slots, look = [], Look(marks=scene.look.marks, trumps=scene.trumps)
    for place, card in enumerate(trick.cards):
        seat, down = left_of(trick.leader, place), trick.face_down and not place and winner is None
        classes = ["cs-slot", f"cs-from-{_place(view, seat)}", seat == winner and "cs-winner"]
        signal = down and span(".cs-signal")[_signal(trick.signal)]
        content = span(".cs-unseen")[str(seat_name(seat))], draw_card(card, look), signal
        slots.append(div(class_=classes, data_key=f"slot-{seat}")[content])
    leaving = winner is not None and scene.gather_after is not None
    return div(
        class_=["cs-trick", leaving and f"cs-gather cs-from-{_place(view, winner or 0)}"],
        style=f"--cs-wait:{scene.gather_after}ms" if leaving else None,
        data_key=f"trick-{len(scene.view.tricks) - scene.finished}",
        role="group",
        aria_label=_("The trick"),
    )[slots]


def _signal(signal: bool | None) -> str:
    if signal is None:
        return _("face down")
    return "😉 " + _("valuable") if signal else "😐 " + _("not valuable")


def _shown(view: View) -> Node:
    sevens = Look(marks={card: "note" for _seat, card in view.shown if card.rank is Rank.SEVEN})
    title = _("Shown in the deal")
    return div(".cs-trick.cs-shown", data_key="shown", role="group", aria_label=title)[
        span(".cs-shown-title", aria_hidden="true")[title],  # Or they would pass for a trick.
        [
            div(class_=["cs-slot", "cs-small", f"cs-from-{_place(view, seat)}"])[
                span(".cs-unseen")[str(seat_name(seat))],
                [draw_card(card, sevens, True) for owner, card in view.shown if owner == seat],
            ]
            for seat in SEATS
        ],
    ]


def _pile(scene: TableScene, side: int) -> Node:
    view = scene.view
    return div(class_=["cs-pile", f"cs-side-{side_of(_place(view, side))}"])[
        div[str(side_name(side))],
        div[ngettext("{n} trick", "{n} tricks", len(won_by(side, view.tricks)))],
        strong[ngettext("{n} point", "{n} points", view.points[side])] if scene.points else None,
    ]


def draw_seen(view: View) -> Node:
    names = {card: str(seat_name(seat)) for seat, card in (*view.shown, *view.peeked)}
    cards = draw_cards(names, Look(captions=names), small=True)
    return fold(_("Cards you saw in the deal"), "seen", cards)
