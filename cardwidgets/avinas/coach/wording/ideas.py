"""The coach's ideas in words: as advice before a choice, and as what a choice missed."""

from cardwidgets.language import Message, _, ngettext
from cardwidgets.wording import sentences
from rules.avinas import Bid, ChooseTrump, Knock, Play, Stop
from rules.avinas.coach import Explanation, Idea
from rules.avinas.coach.weighing import Choice


def tell_idea(explanation: Explanation) -> str:
    """The first step of a hint. It does not name the card to play."""
    n = explanation.number
    if explanation.idea is Idea.KEEP_MASTER:
        return _(
            "{card} is the highest trump not yet played. Keep it for later.", card=explanation.kept
        )
    if explanation.kept:
        return _("It is too soon for {card}. Keep that trump for later.", card=explanation.kept)
    return {
        Idea.ONLY_CHOICE: _("The rules leave you only one choice."),
        Idea.ONLY_CARD: _("If you play on, the rules leave you only one card to lead."),
        Idea.LOSE_ON_PURPOSE: _("Look at the score: as it stands, it pays to lose this deal."),
        Idea.DRAW_TRUMPS: ngettext(
            "{n} trump is still out, and you have one that the opponents cannot beat. Draw trumps.",
            "{n} trumps are still out, and you have one that the opponents cannot beat. Draw "
            "trumps.",
            n,
        ),
        Idea.FORCE_OUT_TRUMPS: _("Lead a cheap trump: opponents who hold trumps must spend one."),
        Idea.CASH_WINNER: _("You have a lead that the opponents cannot beat."),
        Idea.LEAD_ACE: _("You hold the highest card left of a plain suit: only a trump beats it."),
        Idea.LEAD_FACE_DOWN: _("You have no trump, so you can make the others play blind."),
        Idea.LEAD_CHEAP: _("Put as few points at risk as you can with this lead."),
        Idea.FEED_PARTNER: _("Your partner is sure to win this trick. Add points to it."),
        Idea.LEAVE_TO_PARTNER: _("Your partner is sure to win this trick. Do not overtake."),
        Idea.STARVE_OPPONENTS: _("The opponents are sure to win this trick. Give them little."),
        Idea.WIN_WITH_POINTS: _("You can win this trick and bring a valuable card home with it."),
        Idea.WIN_CHEAPLY: _("Several of your cards win this trick. Spend no more than you must."),
        Idea.TAKE_TRICK: _("You can make sure of this trick."),
        Idea.FIGHT_FOR_TRICK: _("The opponents are winning this trick so far. Fight for it."),
        Idea.RISK_LITTLE: _("Either side may yet win this trick. Put few points at risk."),
        Idea.EQUAL_CARDS: _(
            "Your choices are equals: the same points, and no card in play ranks between them."
        ),
        Idea.PICK_A_SUIT: _(
            "Your cards all have the same points, and none takes the trick, so ask which suit "
            "to keep."
        ),
        Idea.FEED_ON_HOPE: _(
            "Your partner may yet win this trick. Here it is worth risking points on that."
        ),
        Idea.SPARE_VALUABLE: _(
            "The opponents may win this trick. Keep your aces and tens out of it."
        ),
        Idea.STOP_TO_COME: _(
            "Whatever you play, the declarers can stop after this trick and win the match."
        ),
        Idea.WIN_MAY_LOSE_MATCH: _(
            "Look at the score: winning this deal could lose you the match."
        ),
        Idea.WHOLE_LENGTH: _(
            "Bid your whole length: it is harder to outbid, and it tells your partner more."
        ),
        Idea.EQUAL_SUITS: _(
            "Two suits are equally long. Compare their trumps, and the plain cards beside them."
        ),
        Idea.BID: _("Count your trumps in each suit: this hand is worth declaring."),
        Idea.PASS: _("Declarers who lose pay double. Would a bid really gain anything here?"),
        Idea.LONGEST_SUIT: _("Length matters most here. Count your trumps in each suit."),
        Idea.STRONGER_SUIT: _("The longest suit is not the best one here."),
        Idea.KNOCK: _("Go through your hand: can the defenders win any trick at all?"),
        Idea.NO_KNOCK: _("After a knock, one lost trick loses the deal. Can you win all eight?"),
        Idea.KNOCK_BACK: _("One trick beats the declarers, and your side has good hope of one."),
        Idea.NO_KNOCK_BACK: _("Knocking back doubles the stake. Are you sure of a trick?"),
        Idea.STOP_WHEN_WON: _("Your side has won already. What could more tricks bring?"),
        Idea.PLAY_ON: _("Your side is short of 61, and unplayed cards count for nobody."),
    }.get(explanation.idea) or _("The coach has no simple rule here. Try each choice in your head.")


def tell_advice(choice: Choice) -> str:
    """The second step of a hint."""
    match choice:
        case Play(card, True):
            return _("Lead {card} face down.", card=card)
        case Play(card):
            return _("Play {card}.", card=card)
        case Bid(None):
            return _("The coach would pass.")
        case Bid(length):
            return _("The coach would bid {length}.", length=length)
        case ChooseTrump(suit):
            return _("The coach would pick {suit:acc}.", suit=suit)
        case Knock(True):
            return _("The coach would knock.")
        case Knock():
            return _("The coach would not knock.")
        case Stop():
            return _("The coach would stop the play.")
        case None:
            return _("The coach would play on.")


def tell_whole_hint(advice: Explanation) -> str:
    idea = "" if advice.idea is Idea.BEST_ON_AVERAGE else tell_idea(advice)
    return sentences(idea, tell_advice(advice.choice))


_MISSED = {
    Idea.LOSE_ON_PURPOSE: Message(
        "As the score stood, it paid to lose this deal, and {card} would have given more away."
    ),
    Idea.FEED_ON_HOPE: Message(
        "Your partner could still win this trick, and it was worth risking {card} on that."
    ),
    Idea.SPARE_VALUABLE: Message(
        "The opponents could win this trick: {card} would have kept a valuable card out of it."
    ),
    Idea.DRAW_TRUMPS: Message("The opponents could not beat {card}: it would have drawn trumps."),
    Idea.FORCE_OUT_TRUMPS: Message(
        "{card} is a cheap trump, and opponents with trumps would have had to spend one."
    ),
    Idea.CASH_WINNER: Message(
        "The opponents could not beat {card}: the trick would have been your side's."
    ),
    Idea.LEAD_ACE: Message(
        "{card} was the highest card left of its suit: only a trump could beat it."
    ),
    Idea.LEAD_FACE_DOWN: Message("It was better to lead {card} face down."),
    Idea.LEAD_FACE_UP: Message("Led face up, {card} would have made the others follow suit."),
    Idea.LEAD_CHEAP: Message("Leading {card} would have put fewer points at risk."),
    Idea.LEAVE_TO_PARTNER: Message(
        "Your partner was sure to win this trick: {card} would have left it to them."
    ),
    Idea.WIN_WITH_POINTS: Message(
        "{card} was sure to win this trick, and to bring its own points home."
    ),
    Idea.WIN_CHEAPLY: Message(
        "{card} was enough to win this trick, and would have saved a higher card."
    ),
    Idea.KEEP_HIGHER_TRUMP: Message(
        "It was too soon for {kept}: {card} would have kept the higher trump for later."
    ),
    Idea.KEEP_TRUMP: Message(
        "It was too soon for {kept}: {card} would have kept that trump for later."
    ),
    Idea.KEEP_MASTER: Message(
        "{kept} was the highest trump not yet played: {card} would have saved it for later."
    ),
    Idea.FIGHT_FOR_TRICK: Message(
        "The opponents were winning this trick, and {card} would have beaten their card."
    ),
}
_NO_RULE = Message("{card} does better on average, though the coach has no simple rule to say why.")


def tell_missed(better: Explanation) -> str:
    """What the better choice would have done, against the one that was made."""
    if not isinstance(better.choice, Play):
        return tell_whole_hint(better)
    card, n = better.choice.card, better.number
    counted = {
        Idea.FEED_PARTNER: ngettext(
            "Your partner was sure to win this trick: {card} would have added {n} more point.",
            "Your partner was sure to win this trick: {card} would have added {n} more points.",
            n,
            card=card,
        ),
        Idea.STARVE_OPPONENTS: ngettext(
            "The opponents were sure to win this trick: {card} would have saved {n} point.",
            "The opponents were sure to win this trick: {card} would have saved {n} points.",
            n,
            card=card,
        ),
        Idea.TAKE_TRICK: ngettext(
            "{card} was sure to win this trick for your side, with at least {n} point in it.",
            "{card} was sure to win this trick for your side, with at least {n} points in it.",
            n,
            card=card,
        ),
        Idea.RISK_LITTLE: ngettext(
            "Either side could still win this trick: {card} would have risked {n} point less.",
            "Either side could still win this trick: {card} would have risked {n} points less.",
            n,
            card=card,
        ),
    }.get(better.idea)
    return counted or _MISSED.get(better.idea, _NO_RULE)(card=card, kept=better.kept)
