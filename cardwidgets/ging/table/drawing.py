"""The Ging table from any seat: four corners of the layout, and the chips on their way."""

from collections.abc import Sequence

from htpy import Node, div, img, li, ol, span, strong

from cardwidgets.drawing import draw_backs, draw_chips, draw_fan, figures, fold, green_table, tags
from cardwidgets.drawing.art import chip_image
from cardwidgets.drawing.cache import remembered
from cardwidgets.ging.layout import draw_layout
from cardwidgets.ging.rulebook import combination_name, ruleset_title
from cardwidgets.ging.table.game import GingView, Moment, payments
from cardwidgets.ging.wording.events import player_names, tell_holding, tell_winners
from cardwidgets.language import _, pgettext
from cardwidgets.play.cheat_sheet import draw_cheat_sheet, draw_values
from cardwidgets.wording.numbers import signed
from cardwidgets.wording.rulebook import rulebook
from rules import Suit, ging
from rules.cards import SEATS, Cards, clockwise_from
from rules.ging.hands import HAND_SIZE
from rules.ging.record import Hands

ROWS_SHOWN = 12


def draw_view(view: GingView, moment: Moment = Moment.SETTLED, *, bare: bool = False) -> Node:
    """`bare`, for a first game, names no ruleset or role."""
    game, hand, flying = view.game, view.hand, None
    middle = draw_layout(first=view.seat)
    if view.hands:
        hand = view.hands[(view.seat - game.eldest) % 4]
        seats, flying = _showdown(game, view.hands, moment, view.seat, bare)
        if moment is Moment.SWEPT:
            middle = draw_layout((0, 0, 0, 0), 0, view.seat)
        elif moment is Moment.SETTLED and (after := game.play(view.hands)).is_over:
            middle = div(".cs-banner", data_key="banner")[
                strong[_("The game is over")], span[tell_winners(after, player_names())]
            ]
    else:
        you = div(".cs-holding")[_("That is you. Your hand is below.")]
        held = [you if seat == view.seat and hand else draw_backs(HAND_SIZE) for seat in SEATS]
        seats = [[_plate(game, seat, game.chips[seat], bare), held[seat]] for seat in SEATS]
    played = game.deals_played + 1
    facts = [
        ruleset_title(game.ruleset),
        _("Round {n} of {agreed}", n=played, agreed=game.deals_agreed)
        if game.deals_agreed
        else _("Round {n}", n=played),
    ]
    players = [
        div(class_=f"cs-player cs-at-{place}")[seats[seat]]
        for place, seat in enumerate(clockwise_from(view.seat))
    ]
    return div(".cs-game.cs-ging", data_key="table")[
        green_table(
            tags(facts[1:] if bare else facts),
            div(".cs-square")[players, div(".cs-middle")[middle], flying],
            _fan(hand, view.seat) if hand else None,  # A watcher's view has none.
        )
    ]


def _showdown(
    before: ging.Game, hands: Hands, moment: Moment, viewer: int, bare: bool
) -> tuple[list[Node], list[Node]]:
    """Each seat with its hand open, and its chips on their way."""
    result, paid = ging.settle(hands, before.ruleset), payments(before, hands)
    seats: list[Node] = []
    for seat in SEATS:
        player = (seat - before.eldest) % 4
        gain = sum(chips[seat] for stage, chips in paid.items() if stage.value <= moment.value)
        fan = None if seat == viewer else _fan(hands[player], seat, small=True)
        holding = _holding(result, player, gain if moment is Moment.SETTLED else None)
        seats.append([_plate(before, seat, before.chips[seat] + gain, bare), fan, holding])
    return seats, [_flying((seat - viewer) % 4, paid[moment][seat], moment) for seat in SEATS]


def _fan(hand: Cards, seat: int, small: bool = False) -> Node:
    label = _("The hand of player {player}", player=player_names()[seat])
    return draw_fan(by_suit(hand), label, small=small)


def by_suit(hand: Cards) -> Cards:
    suits = [Suit.CLUBS, Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS]
    return tuple(sorted(hand, key=lambda card: (suits.index(card.suit), -card.rank)))


def draw_ledger(games: Sequence[ging.Game], names: Sequence[str]) -> Node:
    """The chips in each hand after each of the latest deals, newest first."""
    rows = [
        [str(game.deals_played or _("After staking")), *map(str, game.chips)]
        for game in reversed(games[-ROWS_SHOWN:])
    ]
    return figures([_("After round"), *names], rows, _("Chips in hand"))


@remembered
def ging_cheat_sheet() -> Node:
    statements = [li[rulebook()[each.rule].statement] for each in ging.Combination]
    sheet = draw_cheat_sheet(
        (
            _("Card values: your count is your best suit's total"),
            draw_values(ging.PACK, ging.card_points),
        ),
        (_("Combinations"), [ol[statements]]),
    )
    return fold(_("Crib: card values and combinations"), "crib", sheet)


def _plate(game: ging.Game, seat: int, chips: int, bare: bool) -> Node:
    roles = {
        game.dealer: pgettext("a seat's role", "dealer"),
        game.eldest: pgettext("a seat's role", "eldest"),
    }
    role = None if bare else roles.get(seat)
    return div(".cs-plate")[
        strong(".cs-sitter")[player_names()[seat]],
        draw_chips(chips),
        role and [" ", span(".cs-role")[role]],
    ]


def _holding(result: ging.Settlement, player: int, gain: int | None) -> Node:
    combination = result.combinations[player]
    return div(".cs-holding")[
        tell_holding(result.counts[player]),
        [" ", strong(".cs-cue")[combination_name(combination)]] if combination else None,
        None
        if gain is None
        else [" ", span(class_=["cs-gain", gain > 0 and "cs-won-chips"])[signed(gain, 0)]],
    ]


def _flying(place: int, chips: int, moment: Moment) -> Node:
    """Chips that go to the place from the layout, or, if negative, the other way."""
    return [
        img(
            class_=["cs-flying", f"cs-to-{place}", chips < 0 and "cs-paying"],
            src=chip_image(),
            alt="",
            style=f"animation-delay:{number * 50}ms",
            data_key=f"{moment.name}-{place}-{number}",
        )
        for number in range(abs(chips))
    ]
