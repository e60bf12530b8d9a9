"""Each rule of Avinas: its title and its statement."""

from cardwidgets.language import _
from cardwidgets.wording.rulebook import Rule, with_house_rules
from rules.switches import Switches

RULES = {
    "avinas.pack": Rule(
        "Pack and partners",
        "The pack has 32 cards, 7 to ace in four suits. Four play, clockwise, and partners sit opposite each other.",
    ),
    "avinas.card-points": Rule(
        "Card points",
        "An ace is worth 11, a ten 10, a king 4, a queen 3, a jack 2 and the rest nothing: 120 in the pack. Partners pool their tricks.",
    ),
    "avinas.trump-order": Rule(
        "The order of trumps",
        "Every queen and jack is a trump, and does not belong to its printed suit. From the top: Q♣, the trump seven, Q♠ Q♥ Q♦, J♣ J♠ J♥ J♦, then A 10 K 9 8 of the trump suit.",
    ),
    "avinas.plain-order": Rule(
        "The order of a plain suit",
        "A plain suit runs A 10 K 9 8 7 from the top: the ten beats the king.",
    ),
    "avinas.deal": Rule(
        "Dealing Avinas",
        "The dealer gives four cards at a time, clockwise from the left, twice round. The first dealer is drawn by lot; then the deal passes to the left.",
    ),
    "avinas.trump-seven": Rule(
        "The seven sets trumps",
        "Each player shows the last card dealt to them. A seven among these sets the trump suit; of several, the one dealt last. Its holder is the declarer.",
    ),
    "avinas.no-seven": Rule(
        "No seven shown",
        "If no seven is shown, the deal is thrown in, nothing is scored, and the next dealer deals.",
    ),
    "avinas.first-lead": Rule(
        "The first lead",
        "The declarer leads to the first trick, and must lead a trump, face up.",
    ),
    "avinas.trump-lead": Rule(
        "Later leads",
        "The winner of a trick leads to the next. A leader who holds a trump must lead one, face up. A leader with none leads any card, face up or face down.",
    ),
    "avinas.follow-suit": Rule(
        "Following suit",
        "Follow the suit of a face-up lead if you can; the trumps count as one suit. If you cannot, play any card. Nobody has to trump, or to beat a card.",
    ),
    "avinas.face-down": Rule(
        "The face-down lead",
        "Only a leader with no trump may lead face down, and may signal whether the card is valuable: an ace or a ten. The others play any card. Then the lead is turned up, and counts as the suit led.",
    ),
    "avinas.trick-winner": Rule(
        "Winning a trick",
        "The highest trump wins the trick. With no trump in it, the highest card of the suit led wins.",
    ),
    "avinas.penalty": Rule(
        "The penalty",
        "The declarers need 61 card points. The penalty depends on the losers' card points: with 31 or more it is 1; with 2 to 30 it is 2; with none it is 3. Declarers who lose pay double: 2, 4 or 6.",
    ),
    "avinas.match": Rule(
        "The match",
        "Penalties add up from deal to deal. The first side to reach 12 or more loses the match.",
    ),
    "avinas.exposed-cards": Rule(
        "The eight cards that count",
        "Each player's 4th and 8th cards count. The dealer's opponents' are shown to all; of the dealer's own side, only sevens are. The seven dealt last sets trumps and its holder declares. With no seven, the players bid.",
    ),
    "avinas.second-lead": Rule(
        "The second lead",
        "The second trick is led with a trump, face up. A leader with none leads any card, face up or down, and the others must still play a trump if they can. From the third trick any card may be led, always face up.",
    ),
    "avinas.knock": Rule(
        "Knocking",
        "Before a sevens game the declarer, then the partner, may knock, promising all eight tricks. After a knock the defender on the declarer's left, then the other, may knock back. A knocked deal is lost as soon as the defenders win any trick.",
    ),
    "avinas.rams": Rule(
        "Rams",
        "A sevens game is played for one ram for each seven shown, doubled by a knock and again by a knock back. Defenders who lose take that many rams; declarers who lose take twice that many. Without a knock the declarers need 61 card points.",
    ),
    "avinas.cancel": Rule(
        "Cancelling rams",
        "Each new ram first cancels one of the other side's, so only one side ever holds rams. Pips never cancel.",
    ),
    "avinas.bidding": Rule(
        "Bidding",
        "With no seven, each player in turn from the dealer's left passes or bids a trump length longer than any so far. Queens and jacks count. You may bid less than you hold, but never more. The longest bid declares; if all pass, the deal is thrown in.",
    ),
    "avinas.hidden-trump": Rule(
        "The hidden trump",
        "The declarer picks a suit that gives at least the length bid, counting queens and jacks. The others learn it with the first lead, and not before.",
    ),
    "avinas.stop": Rule(
        "Stopping the play",
        "In a no-sevens game either declaring player may stop between tricks. It is scored in pips on the card points that each side has taken so far; with under 61 the declarers lose, even if they are ahead.",
    ),
    "avinas.cats": Rule(
        "Cats, and who loses",
        "The match ends when a side reaches 12 pips. If the other side has no pips, those on 12 are cats, and lose. Otherwise the side that holds rams loses. With no rams, the side with more pips loses.",
    ),
}


def ruleset_title(ruleset: Switches) -> str:
    switches = {
        "exposes_eight": (_("only the last cards are shown"), _("the 4th and 8th cards count")),
        "free_leads": (_("a trump is always led"), _("any lead from the third trick on")),
        "rams": (_("no bidding, knocking or rams"), _("bidding, knocking and rams")),
    }
    return with_house_rules(ruleset, switches)
