"""The referee's questions, and what its form calls each part of a dispute."""

from cardwidgets.avinas.wording.events import pips_name
from cardwidgets.language import _, ngettext, player_name, side_name
from rules import avinas
from rules.cards import SEATS


def questions() -> dict[str, str]:
    """By the kind of task that asks each."""
    return {
        "legal": _("Avinas: which cards are legal?"),
        "winner": _("Avinas: who wins the trick?"),
        "points": _("Avinas: what are these cards worth?"),
        "score": _("Avinas: what does the deal score?"),
        "stopped": _("Avinas: what does a stopped deal score?"),
        "rams": _("Avinas: what does a sevens game score?"),
        "loser": _("Avinas: who has lost the match?"),
        "count": _("Ging: what is this hand's count?"),
        "combination": _("Ging: is this a combination?"),
        "payout": _("Ging: who takes chips, and who pays?"),
    }


def labels(ruleset: avinas.Ruleset) -> dict[str, str]:
    scores = {"pips": pips_name(ruleset), "rams": _("Rams")}
    return {
        "trump": _("Trumps"),
        "leader": _("Leader"),
        "trick": _("The trick, lead first"),
        "face_down": _("Led face down"),
        "hand": _("The hand"),
        "cards": _("The cards"),
        "declarers": _("Declarers"),
        "points": _("Declarers' card points"),
        "conceded": _("Defenders' card points"),
        "sevens": _("Sevens shown"),
        "knocks": _("Knocking"),
        "all_tricks": _("The declarers' tricks"),
        **{
            f"{part}{side}": f"{name}: {side_name(side)}"
            for part, name in scores.items()
            for side in (0, 1)
        },
        **{f"hand{at}": _("Hand {player}", player=player_name(at)) for at in SEATS},
        "hand0": _("Hand {player}, the eldest", player=player_name(0)),
    }


def knock_choices() -> dict[str, str]:
    return {"0": _("No knock"), "1": _("Knocked"), "2": _("Knocked back")}


def trick_choices() -> dict[str, str]:
    """How a knock came out."""
    return {"": _("Lost a trick"), "on": _("Won all eight")}


def wrong_size(field: str, given: int, least: int, most: int) -> str:
    if least == most:
        return ngettext(
            "“{field}” needs {n} card, not {given}.",
            "“{field}” needs {n} cards, not {given}.",
            most,
            field=field,
            given=given,
        )
    return ngettext(
        "“{field}” can have at most {n} card, not {given}.",
        "“{field}” can have at most {n} cards, not {given}.",
        most,
        field=field,
        given=given,
    )
