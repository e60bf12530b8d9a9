"""Pictures of Ging. Hands are written as in a position, eldest first."""

from cardwidgets.course.pictures import (
    numbered,
    rows_picture,
    scene_picture,
    suit_title,
    titled_table,
)
from cardwidgets.drawing import green_table, tags
from cardwidgets.exercises import Place, Scene, signed
from cardwidgets.exercises.kinds import common
from cardwidgets.exercises.parts import HANDS, SEAT
from cardwidgets.exercises.picture import Picture
from cardwidgets.ging.layout import draw_layout
from cardwidgets.ging.rulebook import combination_name
from cardwidgets.language import _, pgettext, player_name
from cardwidgets.wording.rulebook import ruleset_name
from rules import Suit, ging, parse_cards
from rules.cards import SEATS, Cards, clockwise_from
from rules.ging.hands import eldest, highest_draws, of_suit
from rules.ging.ruleset import VARIANTS
from rules.ging.settlement import CENTRE_STAKE, CORNER_STAKE

# The engine names and ranks these, so their order here means nothing.
_SPECIMENS = (
    "K♥ Q♥ J♥ 10♥ 9♥ 8♥ 7♥",
    "7♣ 7♠ 7♥ 7♦ K♠ J♦ 9♣",
    "K♠ Q♠ 9♠ 8♠ J♥ 10♦ 8♣",
    "K♣ Q♣ K♠ J♠ Q♥ K♦ J♦",
    "10♣ 8♣ 9♠ 7♠ 10♥ 9♦ 8♦",
)


def layout() -> Picture:
    title = _("The layout, once all four have staked")
    chips = draw_layout((CORNER_STAKE,) * len(SEATS), CENTRE_STAKE * len(SEATS))
    return Picture(green_table(tags([title]), chips), title)


def draw_order() -> Picture:
    """The ranks in the draw for the first deal."""
    left, row = list(of_suit(ging.PACK, Suit.SPADES)), []
    while left:
        row.append(left.pop(highest_draws(left)[0]))
    title = _("In the draw, from the highest (1) down")
    return scene_picture(Scene(rows=(Place(title, tuple(row)),)), title, numbered(tuple(row)))


def elders(dealer: str) -> Picture:
    """The seats, lettered from the eldest hand to the youngest."""
    giver = SEAT.read(dealer)
    order = clockwise_from(eldest(giver))
    notes = {seat: [player_name(player)] for player, seat in enumerate(order)}
    notes[order[0]].append(pgettext("a seat's role", "eldest"))
    notes[order[-1]].append(pgettext("a seat's role", "youngest"))
    notes[giver].append(common.dealer_note())
    places = common.seats(dict.fromkeys(SEATS, (None,)), notes)
    return scene_picture(Scene(seats=places), _("The seats from eldest to youngest"))


def suit_totals(hand: str) -> Picture:
    held = parse_cards(hand)
    rows = tuple(
        Place(suit_title(suit), of_suit(held, suit), (_("total: {total}", total=total),))
        for suit, total in ging.suit_totals(held).items()
        if total
    )
    count = _("This hand's count: {count}", count=ging.count(held))
    return rows_picture(count, rows, count)


def combinations() -> Picture:
    """The cards that make each combination."""
    rows = tuple(
        Place(f"{each.value}. {combination_name(each)}", made) for each, made in specimens().items()
    )
    title = _("The combinations, from the highest (1) down")
    return rows_picture(title, rows, title)


def settlement(hands: str, rules: str = "basic") -> Picture:
    """A deal's chips, stage by stage."""
    result = ging.settle(HANDS.read(hands), VARIANTS[rules])
    stages = {
        _("Most of a suit"): result.suit_gains,
        _("The sweep, less the new stake"): result.sweep_gains,
        pgettext("chips won or lost", "In all"): result.gains,
    }
    title = _("Chips won and lost · {rules}", rules=ruleset_name(rules))
    head = (_("Stage"), *map(player_name, SEATS))
    rows = [(name, *map(signed, gains)) for name, gains in stages.items()]
    return Picture(titled_table(title, head, rows), title)


def specimens() -> dict[ging.Combination, Cards]:
    """The cards that make each combination in one sample hand, highest first."""
    found = dict(
        held
        for hand in _SPECIMENS
        for held in list(ging.combinations(parse_cards(hand)).items())[:1]
    )
    return {each: found[each] for each in sorted(found, key=lambda each: each.value)}
