"""What the computer players say of their moves. None names a card, so none gives one away."""

from cardwidgets.language import _
from rules.avinas.coach import Idea
from rules.avinas.coach.simple import Reason


def tell_reason(reason: Reason | Idea) -> str:
    return expert_reason(reason) if isinstance(reason, Idea) else simple_reason(reason)


def simple_reason(reason: Reason) -> str:
    return {
        Reason.AT_RANDOM: _("I chose at random."),
        Reason.BID_STRONG_HAND: _("My hand is strong enough to declare."),
        Reason.BID_TO_END_MATCH: _("Giving this deal up ends the match while they hold the rams."),
        Reason.PASS_WEAK_HAND: _("My hand is too weak, and declarers pay double."),
        Reason.PASS_OUTBID: _("I have too few trumps to beat that bid."),
        Reason.PASS_FOR_PARTNER: _("My partner's bid is about as good as mine would be."),
        Reason.STRONGEST_SUIT: _("Of the suits that my bid allows, this gives the best hand."),
        Reason.KNOCK_ALL_WINNERS: _("I hold the top trumps and no losing plain card."),
        Reason.NO_KNOCK: _("I cannot promise all eight tricks."),
        Reason.KNOCK_BACK_SURE_TRICK: _("One of my trumps should win a trick, and one is enough."),
        Reason.NO_KNOCK_BACK: _("I have no sure trick."),
        Reason.STOP_TO_END_MATCH: _("Stopping now wins us the match."),
        Reason.STOP_NOTHING_TO_GAIN: _("We have won, and more play could only help the defenders."),
        Reason.ONLY_CARD: _("It was my only legal card."),
        Reason.DRAW_TRUMPS: _("This trump should win, and it draws any that they hold."),
        Reason.LEAD_TO_PARTNER: _("My partner may well hold the best trump, so I send points."),
        Reason.CASH_WINNER: _("This card is likely to win the trick."),
        Reason.LEAD_CHEAP: _("I see no likely winner, so I lead the card that I can best spare."),
        Reason.HIDE_VALUABLE: _("I have no trump, and I ask my partner to win this one."),
        Reason.HIDE_CHEAP: _("I have no trump, and I warn my partner not to spend much on this."),
        Reason.FEED_PARTNER: _("My partner should win this trick, so I add points to it."),
        Reason.LEAVE_TO_PARTNER: _("I leave this trick to my partner."),
        Reason.WIN_CHEAPLY: _("This should win the trick, and it keeps my stronger cards."),
        Reason.FIGHT_FOR_POINTS: _(
            "This trick is worth a fight, so I beat the cards played so far."
        ),
        Reason.TRUST_SIGNAL: _("The signal says that the lead is valuable, so I try to win it."),
        Reason.SAVE_STRENGTH: _("This trick is not worth a good card."),
        Reason.CANNOT_WIN: _("I cannot win this trick, so I play the card that I can best spare."),
        Reason.OURS_EITHER_WAY: _("This beats my partner's card, but the trick should stay ours."),
        Reason.DOUBTED_BY_COUNT: _(
            "My rule of thumb picks this card, though a count of the hands puts it in doubt."
        ),
        Reason.BEST_SPARED: _("This is the card that I can best spare."),
        Reason.GRAB_TRICK: _("No card in sight beats this one, so I go for the trick."),
        Reason.THROW_FEWEST_POINTS: _(
            "I cannot beat the best card in sight, so I throw the fewest points."
        ),
        Reason.WITHOUT_COUNTING: _("It looks right, but I do not remember which cards have gone."),
        Reason.BY_EXPERIENCE: _("I go by experience here, without working it out."),
    }[reason]


def expert_reason(idea: Idea) -> str:
    keeping = Idea.KEEP_MASTER, Idea.KEEP_HIGHER_TRUMP, Idea.KEEP_TRUMP
    return {
        Idea.ONLY_CHOICE: _("I had no other choice."),
        Idea.ONLY_CARD: _("It was my only legal card."),
        Idea.LOSE_ON_PURPOSE: _("As the score stands, it pays to lose this deal."),
        Idea.DRAW_TRUMPS: _("They cannot beat this trump, and it draws any that they hold."),
        Idea.FORCE_OUT_TRUMPS: _("This cheap trump draws any that they hold."),
        Idea.CASH_WINNER: _("They cannot beat this lead."),
        Idea.LEAD_ACE: _("This is the highest card left of its suit."),
        Idea.LEAD_FACE_DOWN: _("I have no trump, so I make the others play blind."),
        Idea.LEAD_CHEAP: _("This lead risks the fewest points."),
        Idea.FEED_PARTNER: _("My partner is sure to win this trick, so I add points to it."),
        Idea.LEAVE_TO_PARTNER: _("I leave this trick to my partner."),
        Idea.STARVE_OPPONENTS: _("They are sure to win this trick, so I give them little."),
        Idea.WIN_WITH_POINTS: _("This wins the trick, and brings its own points home."),
        Idea.WIN_CHEAPLY: _("This is my lowest card that is sure to win."),
        Idea.TAKE_TRICK: _("This makes sure of the trick."),
        **dict.fromkeys(keeping, _("I am saving a stronger card for later.")),
        Idea.FEED_ON_HOPE: _("My partner may yet win this trick, so I risk points on it."),
        Idea.FIGHT_FOR_TRICK: _("They were winning this trick, so I fight for it."),
        Idea.RISK_LITTLE: _("This trick is in doubt, so I risk little."),
        Idea.BID: _("With this hand, I expect more from bidding than from passing."),
        Idea.PASS: _("With this hand, I expect nothing from a bid."),
        Idea.LONGEST_SUIT: _("This suit gives me the most trumps."),
        Idea.STRONGER_SUIT: _("This suit is not my longest, but it plays better."),
        Idea.KNOCK: _("We should take all eight tricks."),
        Idea.NO_KNOCK: _("I cannot promise all eight tricks."),
        Idea.KNOCK_BACK: _("We have good hope of a trick, and one is enough."),
        Idea.NO_KNOCK_BACK: _("A trick is not likely enough to double the stake."),
        Idea.STOP_WHEN_WON: _("We have won, and I expect nothing from more play."),
    }.get(idea) or _("Nothing did better in the deals that I imagined.")
