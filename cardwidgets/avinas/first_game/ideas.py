"""The rules for someone who knows no card game. A word in *stars* is explained where it stands."""

from cardwidgets.language import _, card_labels, seat_name
from rules import Suit, avinas
from rules.avinas.match import LOSING_PIPS
from rules.avinas.scoring import TOTAL_POINTS, WINNING_POINTS


def avinas_ideas(trump: Suit) -> dict[str, str]:
    """None uses a word that a later one explains."""
    return {
        "trick": _(
            "{partner} is your partner. All four of you play one card from your "
            "*hand*: that is a *trick*. The strongest card takes it.",
            partner=seat_name(2),
        ),
        "points": _(
            "Eight tricks make a *deal*. Win it by taking *points*: an ace (A) is 11, a ten 10, "
            "a king (K) 4, a queen (Q) 3, a jack (J) 2, the rest nothing."
        ),
        "trump": _(
            "*Trumps* beat all other cards. They are the queens (Q), the jacks (J) and, this "
            "time, the {suit} {sign}.",
            suit=trump,
            sign=str(trump),
        ),
        "lead": _("A trick's first card is the *lead*. Whoever takes a trick leads next."),
        "order": _(
            "The trumps, strongest first: {cards}.",
            cards=card_labels(avinas.ranking(trump).trumps),
        ),
        "seven": _(
            "Why {sign}? The *dealer* gave out the cards, and everyone showed their last. The "
            "last seven shown sets trumps. Its holder is the *declarer*, whose side needs "
            "{needed} of the {total} points.",
            sign=str(trump),
            needed=WINNING_POINTS,
            total=TOTAL_POINTS,
        ),
        "suit": _(
            "Clubs ♣, spades ♠, hearts ♥ and diamonds ♦ are *suits*. Trumps count as a suit of "
            "their own."
        ),
        "follow": _("Everyone must *follow* the lead with the same suit, if they can."),
        "plain": _(
            "If no trump is played, the strongest card of the suit led wins: A, 10, K, 9, 8, 7."
        ),
        "down": _(
            "With no trump, a player may lead *face down*, and hint whether the card is "
            "*valuable*: an ace or a ten. The others may then play anything."
        ),
        "penalty": _(
            "The losers of a deal get *penalty points*. The first side to reach "
            "{limit} loses the whole game.",
            limit=LOSING_PIPS,
        ),
    }
