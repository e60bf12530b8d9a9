from dataclasses import FrozenInstanceError, replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import ging, parse_cards
from rules.ging import BASIC, TRADITIONAL, Combination, Game
from rules.ging.settlement import Holding, best_combination, best_first
from tests.rules.tables import refused, rule


def table(*hands):
    return [parse_cards(hand) for hand in hands]


EXAMPLE_1 = table(
    "9♠ J♥ 9♥ 10♦ 7♦ K♣ J♣",
    "10♠ 8♠ K♥ 10♥ K♦ 9♦ 10♣",
    "K♠ J♠ 7♠ 7♥ Q♦ J♦ 8♦",
    "Q♠ Q♥ 8♥ Q♣ 9♣ 8♣ 7♣",
)
EXAMPLE_2 = table(
    "K♠ 10♠ 8♠ 10♥ 9♥ K♣ 10♣",
    "Q♠ 9♠ J♥ J♦ 9♦ Q♣ 8♣",
    "7♠ 7♥ K♦ Q♦ 10♦ J♣ 7♣",
    "J♠ K♥ Q♥ 8♥ 8♦ 7♦ 9♣",
)
# Counts 39, 28, 27 and 24; the youngest has bare shoulders.
SWEEPER_PAYS = table(
    "♣ K Q J 9; ♠ K Q J",
    "♥ K Q 8; ♣ 10 8; ♦ K Q",
    "♥ J 10 7; ♠ 10 9; ♦ J 10",
    "♦ 9 8 7; ♠ 8 7; ♥ 9; ♣ 7",
)
# Counts 24, 37 (a ging), 38 and 29.
ONE_GING = table(
    "♦ 7 8 9; ♣ 8; ♠ 7; ♥ K Q",
    "♣ 7 J Q K; ♥ 7 8; ♦ 10",
    "♠ 8 J Q K; ♣ 9; ♦ J Q",
    "♥ 9 10 J; ♣ 10; ♠ 9 10; ♦ K",
)
FLUSHES = table(*(f"{suit} 7 8 9 10 J Q K" for suit in "♦♥♠♣"))

both_rulesets = pytest.mark.parametrize("ruleset", [BASIC, TRADITIONAL], ids=lambda r: r.name)


def places(result):
    return [f"{'ABCD'[player]} {total}{suit}" for player, suit, total in result.places]


@rule("ging.most-of-a-suit")
@rule("ging.elder-wins")
@both_rulesets
@pytest.mark.parametrize(
    ("hands", "takers", "gains", "as_printed"),
    [
        (EXAMPLE_1, ["D 34♣", "C 28♦"], (-1, -1, 1, 1), (5, -3, -1, -1)),
        (EXAMPLE_2, ["C 30♦", "A 28♠"], (1, -1, 1, -1), (7, -3, -1, -3)),
    ],
)
def test_the_worked_examples(ruleset, hands, takers, gains, as_printed):
    result = ging.settle(hands, ruleset)
    assert (places(result), result.sweeper, result.gains) == (takers, None, gains)
    assert result.combinations == (None,) * 4
    assert {type(gain) for gain in result.gains} == {int}
    result = ging.settle(hands, replace(ruleset, eldest_sweeps_unclaimed=True))
    assert (places(result), result.sweeper, result.gains) == (takers, 0, as_printed)


@rule("ging.sweep")
@pytest.mark.parametrize("as_printed", [False, True])
def test_a_basic_sweep_comes_after_most_of_a_suit_is_paid(as_printed):
    result = ging.settle(ONE_GING, replace(BASIC, eldest_sweeps_unclaimed=as_printed))
    assert [count.total for count in result.counts] == [24, 37, 38, 29]
    assert (result.combinations, result.sweeper) == ((None, Combination.GING, None, None), 1)
    assert (result.suit_gains, result.sweep_gains) == ((-1, 1, 1, -1), (-2, 6, -2, -2))
    assert result.gains == ging.settle(ONE_GING).gains == (-3, 7, -1, -3)


@rule("ging.sweep-overrides")
def test_a_traditional_sweep_comes_instead():
    result = ging.settle(ONE_GING, TRADITIONAL)
    assert (result.places, result.sweeper, result.gains) == ((), 1, (-2, 6, -2, -2))


@rule("ging.sweep")
def test_the_higher_combination_sweeps_whoever_is_elder():
    order = ["FLUSH", "FOUR_SEVENS", "GING", "GENTLEMEN", "BARE_SHOULDERS"]
    for place, higher in enumerate(order):
        for lower in order[place + 1 :]:
            assert best_combination([Combination[lower], None, Combination[higher], None]) == 2


@rule("ging.elder-wins")
def test_every_tie_goes_to_the_elder_hand():
    result = ging.settle(FLUSHES)
    assert (places(result), result.gains) == (["A 64♦", "B 64♥"], (7, -1, -3, -3))
    assert ging.settle(FLUSHES, TRADITIONAL).gains == (6, -2, -2, -2)
    assert best_combination([None, Combination.GING, None, Combination.GING]) == 1
    younger, elder = Holding(2, "♣", 30), Holding(1, "♦", 30)
    assert best_first([younger, elder]) == (elder, younger)


DOUBLE = table(
    "♣ K Q J 9; ♠ K Q J",
    "♥ K Q 8; ♣ 10 8; ♦ K Q",
    "♥ J 10 7; ♠ 10 9; ♦ 10 9",
    "♦ J 8 7; ♠ 8 7; ♥ 9; ♣ 7",
)
# As DOUBLE, but the second hand's 30 ties with the first's second suit.
DOUBLE_TIED = table(
    "♣ K Q J 9; ♠ K Q J",
    "♥ K Q J; ♣ 10 8; ♦ K 10",
    "♥ 8 10 7; ♠ 10 9; ♦ J 9",
    "♦ Q 8 7; ♠ 8 7; ♥ 9; ♣ 7",
)


@rule("ging.double-win")
def test_the_best_and_second_best_suit_in_one_hand():
    assert ging.settle(DOUBLE, BASIC).gains == (1, 1, -1, -1)
    assert ging.settle(DOUBLE, TRADITIONAL).gains == (3, -1, -1, -1)
    assert ging.settle(DOUBLE[::-1], TRADITIONAL).gains == (-1, -1, -1, 3)


@rule("ging.double-win")
def test_a_second_suit_wins_a_tie_only_against_a_younger_hand():
    assert ging.settle(DOUBLE_TIED, TRADITIONAL).gains == (3, -1, -1, -1)
    assert ging.settle(DOUBLE_TIED[::-1], TRADITIONAL).gains == (-1, -1, 1, 1)


def test_a_table_that_one_pack_could_not_deal():
    with refused("WRONG_PLAYER_COUNT", "ging.pack", given=3, limit=4):
        ging.settle(EXAMPLE_1[:3])
    with refused("REPEATED_CARD", "ging.pack", "9♠"):
        ging.settle([*EXAMPLE_1[:3], parse_cards("9♠ Q♥ 8♥ Q♣ 9♣ 8♣ 7♣")])
    with refused("WRONG_CARD_COUNT", "ging.deal", given=6, limit=7):
        ging.settle([*EXAMPLE_1[:3], EXAMPLE_1[3][1:]])


def test_rulesets_are_frozen():
    with pytest.raises(FrozenInstanceError):
        BASIC.eldest_sweeps_unclaimed = True


@rule("ging.stake")
def test_each_stakes_two_of_eight_chips():
    game = Game.start()
    assert (game.chips, game.layout, game.ruleset) == ((6, 6, 6, 6), 8, BASIC)
    assert (game.dealer, game.eldest, game.is_over, game.winners) == (3, 0, False, ())


@rule("ging.deal")
def test_the_deal_passes_left_and_the_dealers_left_is_eldest():
    game = Game.start(TRADITIONAL, dealer=0).play(ONE_GING)
    assert (game.chips, game.dealer, game.eldest) == ((4, 4, 12, 4), 1, 2)
    game = game.play(EXAMPLE_1)
    assert (game.chips, game.dealer, game.deals_played) == ((5, 5, 11, 3), 2, 2)


@rule("ging.end")
@pytest.mark.parametrize(
    ("chips", "hands", "after", "layout", "winners"),
    [
        (4, EXAMPLE_1, (1, 1, 3, 3), 8, ()),
        (3, EXAMPLE_1, (2, 2, 4, 4), 0, (2, 3)),  # Two are out; each gets two from the layout.
        (6, ONE_GING, (1, 11, 3, 1), 8, ()),
        (5, ONE_GING, (2, 12, 4, 2), 0, (1,)),  # Two stake their last chips.
        (4, ONE_GING, (1, 11, 3, 1), 0, (1,)),  # Two cannot stake, so nobody does.
        (3, ONE_GING, (0, 10, 2, 0), 0, (1,)),
    ],
)
def test_the_game_ends_when_a_player_has_no_chips(chips, hands, after, layout, winners):
    game = Game.start(chips=chips).play(hands)
    assert (game.chips, game.layout, game.winners) == (after, layout, winners)
    assert game.is_over == bool(winners)


@rule("ging.end")
def test_the_end_is_checked_only_after_the_whole_deal():
    # D pays a last chip for most-of-a-suit, then sweeps with bare shoulders.
    game = Game(BASIC, dealer=3, chips=(8, 8, 7, 1)).play(SWEEPER_PAYS)
    assert (game.chips, game.is_over) == ((7, 7, 4, 6), False)


@rule("ging.end")
@pytest.mark.parametrize("deals", [1, 2])
def test_an_agreed_number_of_deals(deals):
    game = Game.start(deals=deals)
    for _ in range(deals):
        game = game.play(EXAMPLE_1)
    assert game.is_over and sum(game.chips) == 32
    with refused("GAME_OVER", "ging.end"):
        game.play(EXAMPLE_1)


def test_games_that_cannot_be_played():
    with refused("TOO_FEW_CHIPS", "ging.end", given=2, limit=3):
        Game.start(chips=2)
    with refused("TOO_FEW_DEALS", "ging.end", given=0, limit=1):
        Game.start(deals=0)
    with refused("NO_SUCH_SEAT", "ging.deal", given=4):
        Game.start(dealer=4)
    with refused("WRONG_PLAYER_COUNT", "ging.pack", given=2, limit=4):
        Game.start().pay((1, -1))
    with pytest.raises(ValueError, match="add up to 0, not 4"):
        Game.start().pay((1, 1, 1, 1))


@both_rulesets
@given(seed=st.integers(0, 2**32), chips=st.integers(3, 9), as_printed=st.booleans())
def test_chips_are_conserved_to_the_last_one(ruleset, seed, chips, as_printed):
    rng = Random(seed)
    game = Game.start(replace(ruleset, eldest_sweeps_unclaimed=as_printed), chips=chips, deals=30)
    while not game.is_over:
        assert min(game.chips) > 0
        game = game.play(ging.deal_hands(ging.shuffled_pack(rng)))
        assert sum(game.chips) + game.layout == 4 * chips
    assert min(game.chips) >= 0 and game.winners
