"""Why a move of Avinas is refused, in whole sentences about the very cards."""

from cardwidgets.language import Message, _
from rules import IllegalAction, Suit, avinas
from rules.errors import Refusal

_REFUSALS = {
    Refusal.MUST_PLAY_TRUMP: Message(
        "The second trick counts as a trump lead, whatever was led. Your {card} is not a "
        "trump, and you still hold {trumps}."
    ),
    Refusal.MUST_LEAD_FACE_UP: Message(
        "Under the traditional rules only the second trick may be led face down, so {card} "
        "goes face up."
    ),
    Refusal.ONLY_LEAD_FACE_DOWN: Message("Only a lead may be face down. Play your {card} face up."),
    Refusal.SIGNAL_FACE_UP: Message("Everyone can see {card}: only a face-down lead has a signal."),
    Refusal.BAD_SIGNAL: Message("A signal says that the card is valuable, or that it is not."),
    Refusal.BID_TOO_LOW: Message("A bid of {given} is too low: bid {limit} or more, or pass."),
    Refusal.OVERBID: Message(
        "No suit gives you {given}: your greatest trump length is {limit}. At a real "
        "table, bidding more than you hold loses the match."
    ),
    Refusal.SUIT_TOO_SHORT: Message(
        "You bid {limit}, and that suit gives you a trump length of only {given}."
    ),
    Refusal.NO_STOPPING: Message("Only a no-sevens game of the traditional rules can be stopped."),
    Refusal.STOP_MID_TRICK: Message("Play can be stopped only between tricks."),
    Refusal.DEFENDER_STOPS: Message(
        "Only the declarer or the declarer's partner may stop the play."
    ),
    Refusal.IMPOSSIBLE_POINTS: Message(
        "No deal gives those card points: the pack holds 120, and no card is worth 1."
    ),
    Refusal.IMPOSSIBLE_PENALTY: Message("No deal gives that penalty under these rules."),
}
_LEADS = {
    "avinas.first-lead": Message(
        "The first trick must be led with a trump. Your {card} is not one, and you hold {held}."
    ),
    "avinas.second-lead": Message(
        "The second trick must be led with a trump if you have one. Your {card} is not one, "
        "and you still hold {held}."
    ),
}
_LATER_LEAD = Message(
    "A leader who has a trump must lead one. Your {card} is not a trump, and you still hold {held}."
)


def refusal(error: IllegalAction, trump: Suit | None) -> str | None:
    card, held = error.cards, error.instead
    match error.reason:
        case Refusal.MUST_FOLLOW:
            return _not_following(error, trump)
        case Refusal.MUST_LEAD_TRUMP:
            return _LEADS.get(str(error.rule), _LATER_LEAD)(card=card, held=held)
        case Refusal.MUST_LEAD_FACE_UP if held:
            return _(
                "Only a leader with no trump may lead face down, and you hold {held}.", held=held
            )
    told = _REFUSALS.get(error.reason)
    return told(card=card, trumps=held, given=error.given, limit=error.limit) if told else None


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
