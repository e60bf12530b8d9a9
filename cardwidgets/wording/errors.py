"""Refusals and notation errors as whole sentences about the very cards."""

from cardwidgets.errors import UserError
from cardwidgets.game import offered
from cardwidgets.language import _, ngettext
from rules import IllegalAction, NotationError, Suit
from rules.errors import Refusal, Unreadable

EXPECTED = (UserError, NotationError, IllegalAction)
"""The errors that bad input may cause."""


def complaint(error: Exception, trump: Suit | None = None) -> str:
    """Any of the expected errors in words. With `trump`, a refused card is explained further."""
    if isinstance(error, IllegalAction):
        return _refusal(error, trump)
    return _unreadable(error) if isinstance(error, NotationError) else str(error)


def _unreadable(error: NotationError) -> str:
    piece = error.piece
    match error.reason:
        case Unreadable.UNKNOWN_WORD:
            return _("“{piece}” is not a rank or a suit. Write cards like Q♣ or 10♥.", piece=piece)
        case Unreadable.NO_SUIT:
            return _("“{piece}” needs a suit.", piece=piece)
        case Unreadable.NO_RANK:
            return _("“{piece}” needs a rank.", piece=piece)
        case Unreadable.AMBIGUOUS:
            return _("“{piece}” can be read in two ways. Give each rank its suit.", piece=piece)
        case Unreadable.REPEATED:
            return _("“{piece}” is there twice, and the pack has one of each card.", piece=piece)
        case Unreadable.NOT_ONE_CARD:
            return _("“{piece}” should be exactly one card.", piece=piece)
        case Unreadable.NOT_A_SUIT:
            return _("“{piece}” is not a suit. Write ♣, ♠, ♥ or ♦.", piece=piece)
        case Unreadable.TOO_LONG:
            return _("This text is too long to be cards.")


def _refusal(error: IllegalAction, trump: Suit | None) -> str:
    cards, given, limit = error.cards, error.given, error.limit
    match error.reason:
        case Refusal.NOT_HELD:
            return _("The player whose turn it is does not hold {card}.", card=cards)
        case Refusal.NOT_IN_PACK:
            return _("Not in this game's pack: {cards}.", cards=cards)
        case Refusal.REPEATED_CARD:
            return _(
                "The pack has one of each card, but here is more than one {cards}.", cards=cards
            )
        case Refusal.WRONG_CARD_COUNT:
            return ngettext(
                "There should be {n} card, not {given}.",
                "There should be {n} cards, not {given}.",
                limit or 0,
                given=given,
            )
        case Refusal.WRONG_PLAYER_COUNT:
            return _("The game needs four hands, not {given}.", given=given)
        case Refusal.NO_SUCH_SEAT:
            return _("There is no seat or side number {given}.", given=given)
        case Refusal.WRONG_PHASE:
            return _("That cannot be done at this point of the deal.")
        case Refusal.OUT_OF_TURN:
            return _("It is not your turn.")
        case Refusal.GAME_OVER:
            return _("The game is already over.")
        case Refusal.TOO_FEW_CHIPS:
            return _("Too few chips: each player starts with at least {limit}.", limit=limit)
        case Refusal.TOO_FEW_DEALS:
            return _("A game has at least one deal.")
    told = (tell(error, trump) for tell in offered(lambda game: game.refusal).values())
    return next(filter(None, told), str(error))
