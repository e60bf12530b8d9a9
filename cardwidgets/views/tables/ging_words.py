"""What happens in Ging, told in sentences. `names` are by seat."""

from collections.abc import Sequence

from cardwidgets.language import _, ngettext, player_name
from cardwidgets.wording.ging import why_held, why_not_held, why_settled, why_swept
from cardwidgets.wording.rulebook import combination_name
from rules import Suit, ging
from rules.cards import SEATS, Cards, clockwise_from
from rules.ging.hands import of_suit
from rules.ging.settlement import STAKE, Holding


def player_names() -> tuple[str, ...]:
    return tuple(map(player_name, SEATS))


def eldest_first(names: Sequence[str], game: ging.Game) -> list[str]:
    return [names[seat] for seat in clockwise_from(game.eldest)]


def tell_rounds(when: str, rounds: int) -> str:
    return ngettext("{when}, {n} round", "{when}, {n} rounds", rounds, when=when)


def tell_holding(holding: Holding) -> str:
    return _("{total} in {suit:prep}", total=holding.total, suit=holding.suit)


def tell_settlement(before: ging.Game, hands: Sequence[Cards], names: Sequence[str]) -> str:
    """Who is paid for these hands, eldest first, and why; and if the game ends, who wins."""
    result, after = ging.settle(hands, before.ruleset), before.play(hands)
    told = why_settled(result, eldest_first(names, before).__getitem__, after.is_over)
    return "\n".join(filter(None, [told, tell_ending(after, names)]))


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


def tell_ending(game: ging.Game, names: Sequence[str]) -> str:
    if not game.is_over:
        return ""
    if min(game.chips) < STAKE:
        why = _("A player has too few chips to stake again, so nobody stakes and the game ends.")
    elif game.deals_played == game.deals_agreed:
        why = _("That was the last round agreed, so the game ends with the layout shared out.")
    else:
        why = _("A player has run out of chips, so the game ends with the layout shared out.")
    return f"{why} {tell_winners(game, names)}"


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
