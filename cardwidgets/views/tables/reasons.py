"""What the simple players say of their moves. None names a card, so none gives one away."""

from cardwidgets.language import _
from rules.avinas.coach.simple import Reason


def simple_reason(reason: Reason) -> str:
    return {
        Reason.AT_RANDOM: _("I chose at random."),
        Reason.BID_STRONG_HAND: _("My trumps are long and high enough to declare."),
        Reason.BID_TO_END_MATCH: _("Losing this deal ends the match while they hold the rams."),
        Reason.PASS_WEAK_HAND: _("My hand is too weak, and declarers pay double."),
        Reason.PASS_OUTBID: _("I have no longer trump suit to bid."),
        Reason.PASS_FOR_PARTNER: _("My partner's bid is about as good as mine would be."),
        Reason.STRONGEST_SUIT: _("This suit gives me the strongest trumps."),
        Reason.KNOCK_ALL_WINNERS: _("I hold the top trumps and no losing plain card."),
        Reason.NO_KNOCK: _("I cannot promise all eight tricks."),
        Reason.KNOCK_BACK_SURE_TRICK: _("One of my trumps should win a trick, and one is enough."),
        Reason.NO_KNOCK_BACK: _("I have no sure trick."),
        Reason.STOP_TO_END_MATCH: _("Stopping now wins us the match."),
        Reason.STOP_NOTHING_TO_GAIN: _("We have won, and more play could only help the defenders."),
        Reason.ONLY_CARD: _("It was my only legal card."),
        Reason.DRAW_TRUMPS: _("A high trump should win, and it draws their trumps."),
        Reason.LEAD_TO_PARTNER: _("My partner may well hold the best trump, so I send points."),
        Reason.CASH_WINNER: _("This card is likely to win the trick."),
        Reason.LEAD_CHEAP: _("I have no likely winner to lead, so I risk little."),
        Reason.HIDE_VALUABLE: _("I have no trump, and I ask my partner to win this one."),
        Reason.HIDE_CHEAP: _("I have no trump, and I warn my partner not to spend much on this."),
        Reason.FEED_PARTNER: _("My partner should win this trick, so I add points to it."),
        Reason.LEAVE_TO_PARTNER: _("I leave this trick to my partner."),
        Reason.WIN_CHEAPLY: _("This should win the trick, and it keeps my stronger cards."),
        Reason.FIGHT_FOR_POINTS: _("This trick is worth a fight, so I play high."),
        Reason.TRUST_SIGNAL: _("The signal says that the lead is valuable, so I try to win it."),
        Reason.SAVE_STRENGTH: _("This trick is not worth a good card."),
        Reason.CANNOT_WIN: _("I cannot win this trick, so I give up as little as I can."),
    }[reason]
