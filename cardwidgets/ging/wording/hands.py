"""Why a Ging hand holds a combination or does not, and how a deal is settled."""

from collections.abc import Callable

from cardwidgets.ging.rulebook import combination_name
from cardwidgets.language import Message, _, player_name
from rules import Rank, ging
from rules.cards import Cards
from rules.ging import Combination, Settlement
from rules.ging.hands import GING_TOTAL, of_suit
from rules.ging.settlement import Holding, best_first

Namer = Callable[[int], str]
"""Names a player, counted from the eldest."""


def why_held(combination: Combination, cards: Cards) -> str:
    match combination:
        case Combination.FLUSH:
            return _("All seven cards are {suit}: a flush.", suit=cards[0].suit)
        case Combination.FOUR_SEVENS:
            return _("The hand holds all four sevens.")
        case Combination.GING:
            terms = " + ".join(str(ging.card_points([card])) for card in cards)
            return _("The {suit} total {terms} = 37: a ging.", suit=cards[0].suit, terms=terms)
        case Combination.GENTLEMEN:
            return _("Every card is a jack, a queen or a king: gentlemen.")
        case Combination.BARE_SHOULDERS:
            return _("There is no jack, queen or king: bare shoulders.")


def why_not_held(combination: Combination, hand: Cards) -> tuple[str, Cards]:
    """The reason, and the cards that show it."""
    totals = ging.suit_totals(hand)
    longest = max(totals, key=totals.__getitem__)
    match combination:
        case Combination.FLUSH:
            cards = tuple(card for card in hand if card.suit is not longest)
            why = Message("A flush is seven cards of one suit, and it is spoilt by {cards}.")
        case Combination.FOUR_SEVENS:
            absent = [card for card in ging.PACK if card.rank is Rank.SEVEN and card not in hand]
            held = tuple(card for card in hand if card.rank is Rank.SEVEN)
            return _("For four sevens this hand lacks {cards}.", cards=absent), held
        case Combination.GING:
            suit = min(
                totals,
                key=lambda suit: (len(of_suit(hand, suit)) < 4, abs(totals[suit] - GING_TOTAL)),
            )
            text = _(
                "A ging is exactly 37, counting all the cards of one suit. The {suit}, {cards}, "
                "total {total}.",
                suit=suit,
                cards=of_suit(hand, suit),
                total=totals[suit],
            )
            return text, of_suit(hand, suit)
        case Combination.GENTLEMEN:
            cards = tuple(card for card in hand if not card.is_court)
            why = Message(
                "Gentlemen means only jacks, queens and kings, and it is spoilt by {cards}."
            )
        case Combination.BARE_SHOULDERS:
            cards = tuple(card for card in hand if card.is_court)
            why = Message(
                "Bare shoulders means no jack, queen or king, and it is spoilt by {cards}."
            )
    return why(cards=cards), cards


def holding_phrase(holding: Holding, named: Namer = player_name) -> str:
    return _(
        "{player} with {total} in {suit}",
        player=named(holding.player),
        total=holding.total,
        suit=holding.suit,
    )


def passed_over(result: Settlement) -> Holding | None:
    """A count that equals the second best, and lost the tie."""
    placed = [holding.player for holding in result.places]
    others = [count for count in best_first(result.counts) if count.player not in placed]
    return others[0] if placed and others[0].total == result.places[1].total else None


def why_suits_paid(result: Settlement, named: Namer = player_name) -> str:
    if not result.places:
        return _("There is a combination at the table, so most of a suit is not paid.")
    best, second = result.places
    if best.player == second.player:
        text = _(
            "{player} holds both the best suit, {best}, and the second best, {second}, and takes "
            "three chips. The others each put one back.",
            player=named(best.player),
            best=f"{best.total} {best.suit}",
            second=f"{second.total} {second.suit}",
        )
    else:
        text = _(
            "Best is {best}, and second is {second}. They each take a chip, and the other two "
            "each put one back.",
            best=holding_phrase(best, named),
            second=holding_phrase(second, named),
        )
    if tied := passed_over(result):
        tie = _(
            "{younger} also has {total}, but {elder} is the elder hand.",
            younger=named(tied.player),
            total=tied.total,
            elder=named(second.player),
        )
        return f"{text} {tie}"
    return text


def why_swept(
    held: tuple[Combination | None, ...], sweeper: int | None, named: Namer = player_name
) -> str:
    if sweeper is None:
        return _("Nobody holds a combination, so nobody sweeps.")
    player, best = named(sweeper), held[sweeper]
    if best is None:
        return _(
            "Nobody holds a combination, so by this house rule the eldest, {player}, sweeps.",
            player=player,
        )
    name = combination_name(best)
    if held.count(best) > 1:
        return _(
            "The highest combination, “{name}”, is tied, and the elder hand sweeps: {player}.",
            name=name,
            player=player,
        )
    return _(
        "{player} holds the highest combination at the table, “{name}”, and sweeps.",
        name=name,
        player=player,
    )


def why_settled(result: Settlement, named: Namer = player_name, last: bool = False) -> str:
    """After the `last` deal of a game, nothing is said of staking again."""
    stakes = _("The sweep takes eight chips, and then all four stake two again.")
    texts = [why_suits_paid(result, named), why_swept(result.combinations, result.sweeper, named)]
    return " ".join(texts if last or result.sweeper is None else [*texts, stakes])
