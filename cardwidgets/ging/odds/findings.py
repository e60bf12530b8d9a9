"""What the odds pages find, in words."""

from collections.abc import Sequence
from fractions import Fraction

from cardwidgets.ging.rulebook import combination_name
from cardwidgets.language import _, ngettext
from cardwidgets.wording import sentences
from cardwidgets.wording.numbers import number, percent, signed
from rules.ging import Combination, odds
from rules.ging.simulation import Average


def tell_combinations(chances: odds.Chances) -> str:
    return _(
        "There are {hands} different hands, and {share} of them hold a combination. "
        "The commonest is “{name}”.",
        hands=number(odds.HANDS),
        share=percent(1 - chances[None]),
        name=combination_name(max(Combination, key=chances.__getitem__)),
    )


def tell_seen(combination: Combination, seen: int, hands: int) -> str:
    return ngettext(
        "“{name}” came up in {seen} of {hands} hand: {share}. The exact chance is {exact}.",
        "“{name}” came up in {seen} of {hands} hands: {share}. The exact chance is {exact}.",
        hands,
        name=combination_name(combination),
        seen=number(seen),
        hands=number(hands),
        share=percent(Fraction(seen, hands)),
        exact=percent(odds.by_formula()[combination]),
    )


def tell_class(gings: Sequence[int], hands: int) -> str:
    return _(
        "In a hundred hands each, the pupils saw from {fewest} to {most} gings. Together they "
        "saw {seen} in {hands}: {share}. The exact chance is {exact}.",
        fewest=min(gings),
        most=max(gings),
        seen=sum(gings),
        hands=number(hands),
        share=percent(Fraction(sum(gings), hands)),
        exact=percent(odds.by_formula()[Combination.GING]),
    )


def tell_eldest(worth: Average) -> str:
    result = _(
        "The eldest hand averages {mean} chips a round, give or take {margin}.",
        mean=signed(worth.mean, 2),
        margin=number(worth.margin, 2),
    )
    if abs(worth.mean) <= worth.margin:
        return sentences(result, _("That could be luck alone."))
    return sentences(result, _("That is more than luck is likely to give."))


def tell_lengths(chips: int, lengths: Sequence[int]) -> str:
    return ngettext(
        "With {n} chip each, the average game lasts {mean} rounds. "
        "The shortest took {shortest} and the longest {longest}.",
        "With {n} chips each, the average game lasts {mean} rounds. "
        "The shortest took {shortest} and the longest {longest}.",
        chips,
        mean=number(Fraction(sum(lengths), len(lengths)), 1),
        shortest=min(lengths),
        longest=max(lengths),
    )
