"""Each rule of Ging: its title and its statement."""

from cardwidgets.language import _
from cardwidgets.wording.rulebook import Rule, rule_title, ruleset_name, with_house_rules
from rules.ging import Combination
from rules.ging.ruleset import VARIANTS
from rules.switches import Switches

RULES = {
    "ging.pack": Rule(
        "The Ging pack",
        "The pack has 28 cards, 7 to king in four suits, with no aces. Four play, each for themselves.",
    ),
    "ging.stake": Rule(
        "The stake",
        "Each player puts one chip on their own corner of the layout and one in the centre.",
    ),
    "ging.deal": Rule(
        "Dealing Ging",
        "Each draws a card, and the highest (7 8 9 10 J Q K) deals first; those tied for highest draw again. Everyone gets seven cards. The player on the dealer's left is the eldest hand, and deals next.",
    ),
    "ging.card-points": Rule(
        "What cards count in Ging",
        "A 7, 8, 9 or 10 counts its number. A jack, queen or king counts 10.",
    ),
    "ging.most-of-a-suit": Rule(
        "Most of a suit",
        "Your count is your best total in one suit. The best and the second-best player each take a corner chip, and the other two each put one back.",
    ),
    "ging.elder-wins": Rule(
        "Ties go to the elder hand",
        "Every tie goes to the elder hand: the one that comes first, clockwise from the dealer's left. Higher cards make no difference.",
    ),
    "ging.flush": Rule("Flush", "The highest combination is a flush: seven cards of one suit."),
    "ging.four-sevens": Rule("Four sevens", "The second combination is all four sevens."),
    "ging.ging": Rule(
        "Ging",
        "The third combination is a ging: all the cards that you hold in one suit total exactly 37.",
    ),
    "ging.gentlemen": Rule(
        "Gentlemen",
        "The fourth combination is gentlemen: nothing but jacks, queens and kings.",
    ),
    "ging.bare-shoulders": Rule(
        "Bare shoulders",
        "The fifth combination is bare shoulders: no jack, queen or king at all.",
    ),
    "ging.sweep": Rule(
        "The sweep",
        "The highest combination at the table takes all eight chips; then all four stake two again. That makes +6 for the winner and −2 for the others. With no combination, the chips stay.",
    ),
    "ging.end": Rule(
        "The end of the game",
        "The game ends after a round that leaves someone with no chips, or unable to stake again after a sweep. Chips left on the layout are shared equally. Most chips wins, and a tie is shared.",
    ),
    "ging.sweep-overrides": Rule(
        "A sweep overrides",
        "If anyone holds a combination, most of a suit is not paid in that round.",
    ),
    "ging.double-win": Rule(
        "The double win",
        "All sixteen suit totals compete. A player who holds both the best and the second best takes three corner chips, and the other three each put one back.",
    ),
}


def combination_name(combination: Combination | None) -> str:
    return rule_title(combination.rule) if combination else _("No combination")


def ruleset_title(ruleset: Switches) -> str:
    if ruleset == VARIANTS["as-printed"]:
        return ruleset_name("as-printed")
    switches = {
        "sweep_overrides": (
            _("most of a suit is always paid"),
            _("a combination cancels most of a suit"),
        ),
        "double_win": (_("no double win"), _("one player can hold both best suits")),
        "eldest_sweeps_unclaimed": (
            _("only a combination sweeps"),
            _("the eldest sweeps if nobody else does"),
        ),
    }
    return with_house_rules(ruleset, switches)
