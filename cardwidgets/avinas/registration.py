"""Avinas as the shared code knows it. Every page imports this, so it imports nothing of weight."""

from cardwidgets.game import Game, register
from cardwidgets.language import _
from rules.ids import AVINAS_BASIC, AVINAS_TRADITIONAL, ONLY_IN

_HERE = "cardwidgets.avinas"
_EXERCISES = f"{_HERE}.exercises"

register(
    Game(
        id="avinas",
        number=0,
        name=lambda: _("Avinas"),
        rules=AVINAS_BASIC + AVINAS_TRADITIONAL,
        only_in=ONLY_IN,
        rulebook=f"{_HERE}.rulebook:RULES",
        kinds={
            "partner": f"{_EXERCISES}.dealing:Partner",
            "points": f"{_EXERCISES}.score:Points",
            "trumps": f"{_EXERCISES}.card_order:Trumps",
            "highest": f"{_EXERCISES}.card_order:Highest",
            "order": f"{_EXERCISES}.card_order:Order",
            "dealing": f"{_EXERCISES}.dealing:Dealing",
            "next-dealer": f"{_EXERCISES}.dealing:NextDealer",
            "seven": f"{_EXERCISES}.dealing:Seven",
            "shown": f"{_EXERCISES}.dealing:Shown",
            "play": f"{_EXERCISES}.play:PlayCard",
            "legal": f"{_EXERCISES}.play:Legal",
            "play-down": f"{_EXERCISES}.play:PlayDown",
            "winner": f"{_EXERCISES}.card_order:Winner",
            "score": f"{_EXERCISES}.score:Score",
            "stopped": f"{_EXERCISES}.score:Stopped",
            "rams": f"{_EXERCISES}.score:Rams",
            "loser": f"{_EXERCISES}.match:Loser",
            "cancel": f"{_EXERCISES}.match:Cancel",
            "knock": f"{_EXERCISES}.calls:KnockTurn",
            "bid": f"{_EXERCISES}.calls:HighestBid",
            "choose-trump": f"{_EXERCISES}.calls:TrumpChoice",
        },
        misconceptions=f"{_EXERCISES}.misconceptions:ALL",
        example_rule="avinas.follow-suit",
        first_page="09-avinas-first-deal.ipynb",
        invitation=lambda: _("Play a real deal in ten minutes"),
        table_page="40-avinas-table.ipynb",
        exercise_panels={
            "Dilemma": "{}",
            "Puzzles": "puzzle-{}",
            "GuidedDeal": "avinas-guided-deal",
            "FirstDeal": "avinas-first-deal",
        },
        tradition=lambda: _("The traditional ones are Avinas as it is played in Lithuania."),
        long_exercises=("avinas-guided-deal",),
        refusal=f"{_HERE}.wording.refusals:refusal",
        reference=f"{_HERE}.reference:NOTES",
        slides=f"{_HERE}.slides:avinas_slides",
        replay=f"{_HERE}.replay:AvinasReplay",
        dispute=f"{_HERE}.disputes:AvinasDispute",
        shared=f"{_HERE}.table.shared:SharedAvinas",
        rating=f"{_HERE}.rating.grades:rating_in",
        challenges=f"{_HERE}.coding.bot_ideas:ALL",
    )
)
