"""What happens in Ging, told in sentences. `names` are by seat."""

from collections.abc import Sequence

from cardwidgets.language import _, ngettext, player_name
from cardwidgets.wording.ging import why_held, why_not_held
from cardwidgets.wording.rulebook import combination_name
from rules import Suit, ging
from rules.cards import SEATS, Cards, clockwise_from
from rules.ging.hands import of_suit
from rules.ging.settlement import Holding


def player_names() -> tuple[str, ...]:
    return tuple(map(player_name, SEATS))


def eldest_first(names: Sequence[str], game: ging.Game) -> list[str]:
    return [names[seat] for seat in clockwise_from(game.eldest)]


def tell_holding(holding: Holding) -> str:
    return _("{total} in {suit:prep}", total=holding.total, suit=holding.suit)


def tell_settlement(result: ging.Settlement, players: Sequence[str]) -> str:
    """Who is paid and why. `players` are eldest first."""
    sentences = [
        _("{player} has {holding}.", player=players[each.player], holding=tell_holding(each))
        for each in result.places
    ]
    placed = [each.player for each in result.places]
    rivals = [*result.places, *(each for each in result.counts if each.player not in placed)]
    if any(a.total == b.total and a.player != b.player for a in result.places for b in rivals):
        sentences.append(_("Equal totals go to the elder hand."))
    sentences.append(tell_takers(placed, players))
    held = [(players[at], each) for at, each in enumerate(result.combinations) if each]
    for player, combination in held:
        name = combination_name(combination)
        sentences.append(_("{player} holds “{name}”.", player=player, name=name))
    if len(held) > 1:
        sentences.append(_("The highest combination wins; of equal ones, the elder hand's."))
    sentences.append(tell_sweep(result.sweeper, bool(held), players))
    return " ".join(sentences)


def tell_takers(takers: Sequence[int], players: Sequence[str]) -> str:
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
    if sweeper is None:
        return _("Nobody holds a combination, so nobody sweeps.")
    if claimed:
        return _("{player} sweeps all eight chips.", player=players[sweeper])
    return _(
        "Nobody holds a combination, so {player}, the eldest, sweeps.", player=players[sweeper]
    )


def tell_ending(game: ging.Game, names: Sequence[str]) -> str:
    if not game.is_over:
        return ""
    if game.deals_played == game.deals_agreed:
        why = _("That was the last deal agreed, so the game ends with the layout shared out.")
    else:
        why = _("A player has run out of chips, so the game ends with the layout shared out.")
    winners, chips = [names[seat] for seat in game.winners], max(game.chips)
    if len(winners) == 1:
        who = ngettext(
            "{player} wins with {n} chip.",
            "{player} wins with {n} chips.",
            chips,
            player=winners[0],
        )
    else:
        who = ngettext(
            "{players} share the win, with {n} chip each.",
            "{players} share the win, with {n} chips each.",
            chips,
            players=winners,
        )
    return f"{why} {who}"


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
