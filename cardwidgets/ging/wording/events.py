"""What happens in Ging, told in sentences. `names` are by seat."""

from collections.abc import Sequence

from cardwidgets.ging.rulebook import combination_name
from cardwidgets.ging.wording.hands import why_held, why_not_held, why_settled, why_swept
from cardwidgets.language import _, ngettext, player_name
from cardwidgets.wording import sentences
from rules import Suit, ging
from rules.cards import SEATS, Cards, clockwise_from
from rules.ging.hands import of_suit
from rules.ging.settlement import STAKE, Holding


def player_names() -> tuple[str, ...]:
    return tuple(map(player_name, SEATS))


def eldest_first(names: Sequence[str], game: ging.Game) -> list[str]:
    return [names[seat] for seat in clockwise_from(game.eldest)]


def how_to_count() -> str:
    return _("Add up each suit in your hand, with J, Q and K as 10. Type the best total.")


def tell_holding(holding: Holding) -> str:
    return _("{total} in {suit:prep}", total=holding.total, suit=holding.suit)


def tell_settlement(before: ging.Game, hands: Sequence[Cards], names: Sequence[str]) -> str:
    """Who is paid for these hands, eldest first, and why; and if the game ends, who wins."""
    result, after = ging.settle(hands, before.ruleset), before.play(hands)
    told = why_settled(result, eldest_first(names, before).__getitem__, after.is_over)
    return f"{told}\n{tell_ending(after, result.sweeper is not None, names)}".strip()


def tell_result(before: ging.Game, hands: Sequence[Cards], names: Sequence[str]) -> str:
    """In one line."""
    result, players = ging.settle(hands, before.ruleset), eldest_first(names, before)
    if (after := before.play(hands)).is_over:
        return tell_winners(after, names)
    if result.sweeper is not None:
        return tell_sweep(result.sweeper, True, players)
    takers = list(dict.fromkeys(players[place.player] for place in result.places))
    return _("The chips go to {takers}.", takers=takers)


def tell_outcome(before: ging.Game, outcome: ging.Outcome, names: Sequence[str]) -> str:
    """Like `tell_settlement`, for a result that is reported without its cards."""
    players, after = eldest_first(names, before), before.pay(outcome.gains)
    swept = outcome.sweeper is not None
    return sentences(
        tell_takers(outcome.takers, players),
        tell_sweep(outcome.sweeper, outcome.combination is not None, players),
        _("Then all four stake two again.") if swept and not after.is_over else "",
        tell_ending(after, swept, names),
    )


def tell_takers(takers: Sequence[int], players: Sequence[str]) -> str:
    """Without the totals, which a result reported from a real table does not give."""
    if not takers:
        return _("There is a combination at the table, so most of a suit is not paid.")
    if len(set(takers)) == 1:
        return _(
            "{player} holds the two best suits and takes three corner chips; the others each put "
            "one back.",
            player=players[takers[0]],
        )
    return _(
        "{takers} each take a corner chip; {payers} each put one back.",
        takers=[players[player] for player in takers],
        payers=[name for player, name in enumerate(players) if player not in takers],
    )


def tell_sweep(sweeper: int | None, claimed: bool, players: Sequence[str]) -> str:
    if sweeper is None or not claimed:
        return why_swept((None,) * len(players), sweeper, players.__getitem__)
    return _("{player} sweeps all eight chips.", player=players[sweeper])


def tell_ending(game: ging.Game, swept: bool, names: Sequence[str]) -> str:
    """Why the game has ended, and where the eight chips of the layout have gone."""
    if not game.is_over:
        return ""
    short = [names[seat] for seat in SEATS if game.chips[seat] < STAKE]
    empty = [names[seat] for seat in SEATS if game.chips[seat] == STAKE]
    shared = _("The game ends with the layout shared out: two chips each.")
    agreed = game.deals_played == game.deals_agreed
    if short:
        why = ngettext(
            "{players} has too few chips to stake again, so the game ends.",
            "{players} have too few chips to stake again, so the game ends.",
            len(short),
            players=short,
        )
    elif agreed:
        why = sentences(_("That was the last round agreed."), "" if swept else shared)
    elif swept:
        why = _(
            "The sweep takes eight chips, and the new stakes of two leave {players} with none.",
            players=empty,
        )
        why = sentences(why, shared)
    else:
        why = sentences(_("That leaves {players} with no chips.", players=empty), shared)
    unstaked = swept and (short or agreed)
    kept = _("Nobody stakes, so the sweep is worth all eight chips.") if unstaked else ""
    return sentences(why, kept, tell_winners(game, names))


def tell_winners(game: ging.Game, names: Sequence[str]) -> str:
    winners, chips = [names[seat] for seat in game.winners], max(game.chips)
    if len(winners) == 1:
        return ngettext(
            "{player} wins with {n} chip.",
            "{player} wins with {n} chips.",
            chips,
            player=winners[0],
        )
    return ngettext(
        "{players} share the win, with {n} chip each.",
        "{players} share the win, with {n} chips each.",
        chips,
        players=winners,
    )


def overlooked(hand: Cards, count: int | None, claim: ging.Combination | None) -> list[str]:
    """What is wrong in a declaration. One that names a combination may leave out the count."""
    slips = []
    if count is not None and count != ging.count(hand):
        slips.append(_miscount(hand, count))
    held = ging.combinations(hand)
    if claim and claim not in held:
        name, (why, _cards) = combination_name(claim), why_not_held(claim, hand)
        slips.append(_("You do not hold “{name}”. {why}", name=name, why=why))
    if (best := ging.combination(hand)) and best is not claim:
        name, why = combination_name(best), why_held(best, held[best])
        slips.append(_("You overlooked “{name}”. {why}", name=name, why=why))
    return slips


def _miscount(hand: Cards, count: int) -> str:
    totals = ging.suit_totals(hand)
    best = max(Suit, key=totals.__getitem__)
    fields = {"given": count, "total": totals[best], "suit": best, "cards": of_suit(hand, best)}
    if count and (other := next((suit for suit in Suit if totals[suit] == count), None)):
        return _(
            "You have {given} in {other:prep}, but you overlooked {total} in {suit:prep}: {cards}.",
            other=other,
            **fields,
        )
    return _("Your count is {total} in {suit:prep} ({cards}), not {given}.", **fields)
