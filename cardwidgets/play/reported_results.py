"""The result of a deal, as players at a real table report it."""

from collections.abc import Sequence

from cardwidgets.errors import UserError
from cardwidgets.exercises.form_fields import Fields, blaming, optional_number, whole_number
from cardwidgets.language import _, current_language, ngettext
from cardwidgets.wording.typed_cards import read_cards
from rules import avinas, ging
from rules.avinas.outcome import Outcome
from rules.avinas.scoring import TOTAL_POINTS
from rules.cards import SEATS, Cards


def read_avinas_result(fields: Fields) -> Outcome:
    declarers = int(fields["declarers"])
    sevens, knocks = int(fields.get("sevens", 0)), int(fields.get("knocks", 0))
    if sevens and knocks:
        all_tricks = bool(fields.get("all_tricks"))
        return Outcome(declarers, sevens=sevens, knocks=knocks, all_tricks=all_tricks)
    label = _("Defenders', if stopped")
    typed = "" if sevens else fields.get("conceded", "")
    conceded = optional_number(typed, label, 0, TOTAL_POINTS)
    return Outcome(declarers, _taken(fields), conceded, sevens)


def _taken(fields: Fields) -> int:
    label, typed = _("Declarers' card points"), fields.get("taken", "")
    if not (cards := read_cards(fields.get("cards", ""), current_language())):
        return whole_number(typed, label, 0, TOTAL_POINTS)
    counted = avinas.card_points(cards)
    if len(cards) % len(SEATS):
        raise UserError(
            ngettext(
                "A trick has four cards, and here is {n} card. Give all the cards of their "
                "tricks, or only the points.",
                "A trick has four cards, and here are {n} cards. Give all the cards of their "
                "tricks, or only the points.",
                len(cards),
            )
        )
    if (said := optional_number(typed, label, 0, TOTAL_POINTS)) not in (None, counted):
        raise UserError(
            _("The cards add up to {counted}, not {typed}. Clear one.", counted=counted, typed=said)
        )
    return counted


def read_ging_hands(fields: Fields, players: Sequence[str]) -> list[Cards]:
    """Eldest first, as `players` are."""
    hands = []
    for player, name in enumerate(players):
        with blaming(name):
            hands.append(read_cards(fields[f"hand{player}"], current_language()))
            ging.count(hands[-1])
    return hands


def read_ging_result(fields: Fields, ruleset: ging.Ruleset) -> ging.Outcome:
    sweeper = int(fields["sweeper"]) if fields["sweeper"] else None
    outcome = ging.Outcome(ruleset, int(fields["best"] or 0), int(fields["second"] or 0), sweeper)
    if outcome.takers and not (fields["best"] and fields["second"]):
        raise UserError(_("Say who has the best suit, and who the second best."))
    if outcome.takers and not outcome.is_possible:
        raise UserError(_("Under these rules the best and the second best are different players."))
    return outcome
