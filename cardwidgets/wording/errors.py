"""Refusals and notation errors as whole sentences about the very cards."""

from cardwidgets.errors import UserError
from cardwidgets.game import offered
from cardwidgets.language import Message, ngettext
from rules import IllegalAction, NotationError, Suit
from rules.errors import Refusal, Unreadable

EXPECTED = (UserError, NotationError, IllegalAction)
"""The errors that bad input may cause."""

_UNREADABLE = {
    Unreadable.UNKNOWN_WORD: Message(
        "“{piece}” is not a rank or a suit. Write cards like Q♣ or 10♥."
    ),
    Unreadable.NO_SUIT: Message("“{piece}” needs a suit."),
    Unreadable.NO_RANK: Message("“{piece}” needs a rank."),
    Unreadable.AMBIGUOUS: Message("“{piece}” can be read in two ways. Give each rank its suit."),
    Unreadable.REPEATED: Message("“{piece}” is there twice, and the pack has one of each card."),
    Unreadable.NOT_ONE_CARD: Message("“{piece}” should be exactly one card."),
    Unreadable.NOT_A_SUIT: Message("“{piece}” is not a suit. Write ♣, ♠, ♥ or ♦."),
    Unreadable.TOO_LONG: Message("This text is too long to be cards."),
}
_REFUSED = {
    Refusal.NOT_HELD: Message("The player whose turn it is does not hold {card}."),
    Refusal.NOT_IN_PACK: Message("Not in this game's pack: {cards}."),
    Refusal.REPEATED_CARD: Message(
        "The pack has one of each card, but here is more than one {cards}."
    ),
    Refusal.WRONG_PLAYER_COUNT: Message("The game needs four hands, not {given}."),
    Refusal.NO_SUCH_SEAT: Message("There is no seat or side number {given}."),
    Refusal.WRONG_PHASE: Message("That cannot be done at this point of the deal."),
    Refusal.OUT_OF_TURN: Message("It is not your turn."),
    Refusal.GAME_OVER: Message("The game is already over."),
    Refusal.TOO_FEW_CHIPS: Message("Too few chips: each player starts with at least {limit}."),
    Refusal.TOO_FEW_DEALS: Message("A game has at least one deal."),
}


def complaint(error: Exception, trump: Suit | None = None) -> str:
    """Any of the expected errors in words. With `trump`, a refused card is explained further."""
    if isinstance(error, NotationError):
        return _UNREADABLE[error.reason](piece=error.piece)
    if not isinstance(error, IllegalAction):
        return str(error)
    if message := _REFUSED.get(error.reason):
        return message(card=error.cards, cards=error.cards, given=error.given, limit=error.limit)
    if error.reason is Refusal.WRONG_CARD_COUNT:
        return ngettext(
            "There should be {n} card, not {given}.",
            "There should be {n} cards, not {given}.",
            error.limit or 0,
            given=error.given,
        )
    told = (tell(error, trump) for tell in offered(lambda game: game.refusal).values())
    return next(filter(None, told), str(error))
