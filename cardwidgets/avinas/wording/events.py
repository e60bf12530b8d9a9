"""What happens in Avinas, told in sentences."""

from collections.abc import Sequence

from cardwidgets.language import Message, _, compass_name, ngettext, seat_name, side_name
from cardwidgets.wording import sentences
from rules.avinas import Deal, Match, Outcome, Penalty, Phase, Ruleset, View, card_points
from rules.avinas.actions import Action, Bid, ChooseTrump, Knock, Play, Stop
from rules.avinas.dealing import trump_seven
from rules.avinas.match import LOSING_PIPS, Ending
from rules.avinas.play import Trick
from rules.avinas.scoring import FIELD_POINTS, WINNING_POINTS, Band
from rules.cards import left_of

_ENDINGS = {
    Ending.CATS: Message(
        "{winner} win the match: {loser} reached {limit} against none, and are cats."
    ),
    Ending.RAMS: Message(
        "{winner} win the match: a side has reached {limit}, and {loser} hold the rams."
    ),
    Ending.PIPS: Message("{winner} win the match: {loser} have reached {limit}."),
}


def side_names() -> tuple[str, ...]:
    return str(side_name(0)), str(side_name(1))


def tell_deal(view: View) -> str:
    dealer = seat_name(view.dealer)
    if seven := trump_seven(view.shown):
        return _(
            "{dealer} deals. {seat} shows {card} and declares: {suit} are trumps.",
            dealer=dealer,
            seat=seat_name(seven.seat),
            card=seven.card,
            suit=seven.card.suit,
        )
    if view.phase is Phase.THROWN_IN and not view.bids:
        return _("{dealer} deals. No seven is shown, so the deal is thrown in.", dealer=dealer)
    return _("{dealer} deals. No seven is shown, so the players bid.", dealer=dealer)


def tell_action(seat: int, action: Action, *, secrets: bool = False) -> str:
    """Without `secrets`, only what the whole table sees."""
    who = seat_name(seat)
    match action:
        case Bid(None):
            return _("{seat} passes.", seat=who)
        case Bid(length):
            return _("{seat} bids {length}.", seat=who, length=length)
        case ChooseTrump(suit) if secrets:
            return _("{seat} picks {suit:acc} as trumps.", seat=who, suit=suit)
        case ChooseTrump():
            return _("{seat} picks trumps; the first lead will reveal them.", seat=who)
        case Knock(True):
            return _("{seat} knocks.", seat=who)
        case Knock():
            return _("{seat} does not knock.", seat=who)
        case Stop():
            return _("{seat} stops the play.", seat=who)
        case Play(card, False):
            return _("{seat} plays {card}.", seat=who, card=card)
        case Play(card, _, signal):
            hidden = _("{seat} leads face down.", seat=who)
            known = _("{seat} leads {card} face down.", seat=who, card=card)
            return f"{known if secrets else hidden} {tell_signal(signal)}"


def tell_step(before: Deal, action: Action) -> str:
    """With every hand open: the action, and the trick or the bidding that it ends."""
    after = before.act(action)
    if isinstance(action, Stop) or before.turn is None:
        return _("The declarers stop the play.")
    told = tell_action(before.turn, action, secrets=True)
    if after.phase is Phase.THROWN_IN:
        return sentences(told, _("The deal is thrown in."))
    return sentences(told, tell_trick(after.tricks[-1]) if after.tricks != before.tricks else "")


def tell_signal(signal: bool | None) -> str:
    if signal is None:
        return _("There is no signal.")
    return _("The signal is “valuable”.") if signal else _("The signal is “not valuable”.")


def tell_trick(trick: Trick, *, points: bool = True) -> str:
    assert trick.winner is not None
    fields = {"seat": seat_name(trick.winner), "card": trick.winning_card}
    turned = _("The lead was {card}.", card=trick.cards[0]) + " " if trick.face_down else ""
    if not points:
        return turned + _("{seat} wins the trick with {card}.", **fields)
    return turned + ngettext(
        "{seat} wins the trick with {card}: {n} card point.",
        "{seat} wins the trick with {card}: {n} card points.",
        card_points(trick.cards),
        **fields,
    )


def tell_penalty(penalty: Penalty, ruleset: Ruleset, names: Sequence[str]) -> str:
    side = names[penalty.side]
    if penalty.rams:
        return ngettext("{side} take {n} ram.", "{side} take {n} rams.", penalty.rams, side=side)
    if ruleset.rams:
        return ngettext("{side} take {n} pip.", "{side} take {n} pips.", penalty.pips, side=side)
    return ngettext(
        "{side} take {n} penalty point.", "{side} take {n} penalty points.", penalty.pips, side=side
    )


def pips_name(ruleset: Ruleset) -> str:
    return _("Pips") if ruleset.rams else _("Penalty points")


def tell_score(match: Match, side: int) -> list[str]:
    """The penalties so far, as `side` would say them."""
    counts = {pips_name(match.ruleset): match.pips}
    if match.ruleset.rams:
        counts[_("Rams")] = match.rams
    line = Message("{what}: you\u00a0{ours}, they\u00a0{theirs}")
    return [line(what=what, ours=n[side], theirs=n[1 - side]) for what, n in counts.items()]


def tell_outcome(outcome: Outcome, before: Match, names: Sequence[str]) -> str:
    """The score of a deal with its reason, and what it does to the match."""
    penalty = outcome.penalty
    after = before.record(penalty)
    cancelled = before.rams[1 - penalty.side] - after.rams[1 - penalty.side]
    crossed_out = ngettext(
        "New rams first cancel the other side's, so {n} ram is crossed out.",
        "New rams first cancel the other side's, so {n} rams are crossed out.",
        cancelled,
    )
    return sentences(
        _verdict(outcome, names[outcome.declarers]),
        tell_stake(outcome.sevens, outcome.knocks) if penalty.rams else _band(outcome),
        "" if outcome.won else _("Declarers who lose pay double."),
        tell_penalty(penalty, before.ruleset, names),
        crossed_out if cancelled else "",
        tell_ending(after, names),
    )


def tell_ending(match: Match, names: Sequence[str]) -> str:
    if match.loser is None or match.ending is None:
        return ""
    loser, winner = names[match.loser], names[1 - match.loser]
    return _ENDINGS[match.ending](loser=loser, winner=winner, limit=LOSING_PIPS)


def _verdict(outcome: Outcome, side: str) -> str:
    if outcome.knocks and outcome.won:
        return _("The declarers, {side}, knocked and won every trick.", side=side)
    if outcome.knocks:
        return _("The declarers, {side}, knocked and lost a trick.", side=side)
    if outcome.won:
        return ngettext(
            "The declarers, {side}, win with {n} card point.",
            "The declarers, {side}, win with {n} card points.",
            outcome.taken,
            side=side,
        )
    return ngettext(
        "The declarers, {side}, lose with {n} card point: they needed {needed}.",
        "The declarers, {side}, lose with {n} card points: they needed {needed}.",
        outcome.taken,
        side=side,
        needed=WINNING_POINTS,
    )


def _band(outcome: Outcome) -> str:
    points = outcome.losers_points
    if outcome.band is Band.HARSH:
        return _("The losing side has no card points at all.")
    if outcome.band is Band.MIDDLE:
        return _("The losing side has {n}, which is under {field}.", n=points, field=FIELD_POINTS)
    return _("The losing side has {n}, which is at least {field}.", n=points, field=FIELD_POINTS)


def tell_stake(sevens: int, knocks: int) -> str:
    shown = _("The stake is a ram for each seven shown: {number}.", number=sevens)
    once, twice = _("The knock doubles that."), _("The knock and the knock back each double that.")
    return sentences(shown, ("", once, twice)[knocks])


def knock_choices() -> dict[str, str]:
    return {"0": _("No knock"), "1": _("Knocked"), "2": _("Knocked back")}


def trick_choices() -> dict[str, str]:
    """How a knock came out."""
    return {"": _("Lost a trick"), "on": _("Won all eight")}


def tell_seating(seat: int) -> str:
    first, second = sorted((left_of(seat), left_of(seat, 3)))
    return _(
        "You sit {seat}. {partner} is your partner, against {first} and {second}.",
        seat=compass_name(seat),
        partner=seat_name(left_of(seat, 2)),
        first=seat_name(first),
        second=seat_name(second),
    )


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
