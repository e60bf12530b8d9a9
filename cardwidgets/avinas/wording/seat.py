"""What the Avinas table says to one seat, from that seat's view."""

from cardwidgets.avinas.wording.events import tell_deal
from cardwidgets.language import _, compass_name, ngettext, seat_name
from rules.avinas import Match, Penalty, Phase, View, card_points
from rules.avinas.play import won_by
from rules.cards import Cards, left_of, side_of


def tell_seating(seat: int) -> str:
    first, second = sorted((left_of(seat), left_of(seat, 3)))
    return _(
        "You sit {seat}. {partner} is your partner, against {first} and {second}.",
        seat=compass_name(seat),
        partner=seat_name(left_of(seat, 2)),
        first=seat_name(first),
        second=seat_name(second),
    )


def tell_new_deal(view: View, thrown_in: int) -> str:
    if not thrown_in:
        return tell_deal(view)
    passed = ngettext(
        "{n} deal showed no seven and was thrown in.",
        "{n} deals showed no seven and were thrown in.",
        thrown_in,
    )
    return f"{passed} {tell_deal(view)}"


def question(view: View) -> str:
    """What the seat, whose turn it is, must decide."""
    match view.phase:
        case Phase.BIDDING:
            return _("Bid a trump length, or pass.")
        case Phase.CHOOSING_TRUMP:
            return _("You declare. Pick the trump suit.")
        case Phase.KNOCKING if any(view.knocks):
            return _("Knock back? One trick beats the declarers.")
        case Phase.KNOCKING:
            return _("Knock, promising all eight tricks?")
    return _("Your turn.") if view.trick and view.trick.cards else _("Your lead.")


def tell_revealed_trumps(view: View) -> str:
    """Said with the first lead of a deal that was bid for."""
    first_lead = view.trick and len(view.trick.cards) == 1 and not view.tricks
    return _("{suit:Cap} are trumps.", suit=view.trump) if view.bids and first_lead else ""


def tell_result(side: int, penalty: Penalty, after: Match) -> str:
    if after.loser is not None:
        return _("You lose the match") if after.loser == side else _("You win the match")
    return _("You lose the deal") if penalty.side == side else _("You win the deal")


def own_tricks(view: View) -> list[Cards]:
    return won_by(side_of(view.seat), view.tricks)


def ask_for_count(view: View) -> str:
    """After a stop the two totals do not make 120, so one's own tricks are not enough to score."""
    ask = _("The deal is over. Count your side's card points, and score it.")
    theirs = ngettext(
        "The other side has {n} card point.",
        "The other side has {n} card points.",
        view.points[1 - side_of(view.seat)],
    )
    return f"{ask} {theirs}" if view.stopped else ask


def tell_slips(view: View, points: int, side: int, amount: int, rams: bool) -> list[str]:
    """What is wrong in a count of the seat's `points`, and of the penalty of `side`."""
    penalty, slips = view.penalty, []
    assert penalty is not None
    if points != view.points[side_of(view.seat)]:
        slips.append(_miscount(own_tricks(view), points))
    if side != penalty.side:
        slips.append(_("It is the other side that is penalised."))
    elif rams != bool(penalty.rams):
        slips.append(_("A sevens game scores rams, and a no-sevens game scores pips."))
    elif amount != penalty.pips + penalty.rams:
        slips.append(_("The penalty is not {given}.", given=amount))
    return slips


def _miscount(tricks: list[Cards], given: int) -> str:
    """The sum is spelled out trick by trick, or card by card if there is only one."""
    if not tricks:
        return _("Your side won no trick.")
    parts = tricks if len(tricks) > 1 else [(card,) for card in tricks[0]]
    terms = [card_points(cards) for cards in parts]
    return ngettext(
        "Your tricks hold {n} card point ({terms}), not {given}.",
        "Your tricks hold {n} card points ({terms}), not {given}.",
        sum(terms),
        terms=" + ".join(map(str, terms)),
        given=given,
    )
