"""Why a move of Avinas is refused, in whole sentences about the very cards."""

from cardwidgets.language import _
from rules import IllegalAction, Suit, avinas
from rules.errors import Refusal


def refusal(error: IllegalAction, trump: Suit | None) -> str | None:
    cards, given, limit = error.cards, error.given, error.limit
    match error.reason:
        case Refusal.MUST_FOLLOW:
            return _not_following(error, trump)
        case Refusal.MUST_LEAD_TRUMP:
            return _not_leading_trump(error)
        case Refusal.MUST_PLAY_TRUMP:
            return _(
                "The second trick counts as a trump lead, whatever was led. Your {card} is not a "
                "trump, and you still hold {trumps}.",
                card=cards,
                trumps=error.instead,
            )
        case Refusal.MUST_LEAD_FACE_UP:
            return _not_face_up(error)
        case Refusal.ONLY_LEAD_FACE_DOWN:
            return _("Only a lead may be face down. Play your {card} face up.", card=cards)
        case Refusal.SIGNAL_FACE_UP:
            return _("Everyone can see {card}: only a face-down lead has a signal.", card=cards)
        case Refusal.BAD_SIGNAL:
            return _("A signal says that the card is valuable, or that it is not.")
        case Refusal.BID_TOO_LOW:
            return _(
                "A bid of {given} is too low: bid {limit} or more, or pass.",
                given=given,
                limit=limit,
            )
        case Refusal.OVERBID:
            return _(
                "No suit gives you {given}: your greatest trump length is {limit}. At a real "
                "table, bidding more than you hold loses the match.",
                given=given,
                limit=limit,
            )
        case Refusal.SUIT_TOO_SHORT:
            return _(
                "You bid {limit}, and that suit gives you a trump length of only {given}.",
                given=given,
                limit=limit,
            )
        case Refusal.NO_STOPPING:
            return _("Only a no-sevens game of the traditional rules can be stopped.")
        case Refusal.STOP_MID_TRICK:
            return _("Play can be stopped only between tricks.")
        case Refusal.DEFENDER_STOPS:
            return _("Only the declarer or the declarer's partner may stop the play.")
        case Refusal.IMPOSSIBLE_POINTS:
            return _("No deal gives those card points: the pack holds 120, and no card is worth 1.")
        case Refusal.IMPOSSIBLE_PENALTY:
            return _("No deal gives that penalty under these rules.")
    return None


def _not_following(error: IllegalAction, trump: Suit | None) -> str:
    (card,), lead = error.cards, error.lead
    fields = {"card": card, "lead": lead, "suit": lead and lead.suit, "held": error.instead}
    if trump is None or lead is None:
        return _("{card} does not follow {lead}, and the player still holds {held}.", **fields)
    ranking = avinas.ranking(trump)
    if ranking.is_trump(lead):
        return _(
            "{lead} is a trump, so trumps were led. Your {card} is not a trump, and you still hold "
            "{held}.",
            **fields,
        )
    if ranking.is_trump(card):
        return _(
            "{suit:Cap} were led. Your {card} is a trump, not a {suit:one}, and you still hold "
            "{held}.",
            **fields,
        )
    return _(
        "{suit:Cap} were led. Your {card} is not a {suit:one}, and you still hold {held}.", **fields
    )


def _not_leading_trump(error: IllegalAction) -> str:
    fields = {"card": error.cards, "held": error.instead}
    if error.rule == "avinas.first-lead":
        return _(
            "The first trick must be led with a trump. Your {card} is not one, and you hold "
            "{held}.",
            **fields,
        )
    if error.rule == "avinas.second-lead":
        return _(
            "The second trick must be led with a trump if you have one. Your {card} is not one, "
            "and you still hold {held}.",
            **fields,
        )
    return _(
        "A leader who has a trump must lead one. Your {card} is not a trump, and you still hold "
        "{held}.",
        **fields,
    )


def _not_face_up(error: IllegalAction) -> str:
    if error.instead:
        return _(
            "Only a leader with no trump may lead face down, and you hold {held}.",
            held=error.instead,
        )
    return _(
        "Under the traditional rules only the second trick may be led face down, so {card} "
        "goes face up.",
        card=error.cards,
    )
