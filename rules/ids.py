"""The stable id of every rule. Refusals, exercises, lessons and progress all use these.

Class codes count a game's rules by position, so a new one goes after all that game's others.
"""

AVINAS_BASIC = (
    "avinas.pack",
    "avinas.card-points",
    "avinas.trump-order",
    "avinas.plain-order",
    "avinas.deal",
    "avinas.trump-seven",
    "avinas.no-seven",
    "avinas.first-lead",
    "avinas.trump-lead",
    "avinas.follow-suit",
    "avinas.face-down",
    "avinas.trick-winner",
    "avinas.penalty",
    "avinas.match",
)
AVINAS_TRADITIONAL = (
    "avinas.exposed-cards",
    "avinas.second-lead",
    "avinas.knock",
    "avinas.rams",
    "avinas.cancel",
    "avinas.bidding",
    "avinas.hidden-trump",
    "avinas.stop",
    "avinas.cats",
)
GING_BASIC = (
    "ging.pack",
    "ging.stake",
    "ging.deal",
    "ging.card-points",
    "ging.most-of-a-suit",
    "ging.elder-wins",
    "ging.flush",
    "ging.four-sevens",
    "ging.ging",
    "ging.gentlemen",
    "ging.bare-shoulders",
    "ging.sweep",
    "ging.end",
)
GING_TRADITIONAL = ("ging.sweep-overrides", "ging.double-win")

RULE_IDS = AVINAS_BASIC + AVINAS_TRADITIONAL + GING_BASIC + GING_TRADITIONAL

ONLY_IN = {
    "avinas.trump-seven": "basic",
    "avinas.no-seven": "basic",
    "avinas.trump-lead": "basic",
    "avinas.face-down": "basic",
    "avinas.match": "basic",
    **dict.fromkeys(AVINAS_TRADITIONAL + GING_TRADITIONAL, "traditional"),
}
"""The rules that belong to one ruleset. The others hold in both."""
