import pytest

from rules import format_cards
from rules.avinas import BASIC, TRADITIONAL, coach
from rules.avinas.actions import positions
from rules.avinas.coach import Difficulty, Theme
from rules.avinas.coach.puzzles import TRICKS_LEFT
from rules.avinas.coach.weighing import choices

# Learners' progress refers to these numbers. They must never change.
GOLDEN = {
    (BASIC, 1): ("7♥ 10♥", "10♥"),
    (BASIC, 2): ("A♥ 9♥", "A♥"),
    (BASIC, 3): ("A♠ 8♠", "A♠"),
    (BASIC, 4): ("A♦ 7♦", "7♦"),
    (BASIC, 5): ("A♥ 10♦", "10♦"),
    (BASIC, 6): ("K♠ A♥ 10♠", "10♠"),
    (BASIC, 7): ("8♦ 7♣ 10♦", "10♦"),
    (BASIC, 8): ("9♣ A♣ K♣", "A♣"),
    (BASIC, 9): ("8♣ A♣ 9♦", "8♣"),
    (BASIC, 10): ("J♥ 8♠ 7♥", "8♠"),
    (BASIC, 11): ("9♣ 10♣ 8♠ 9♠ 8♣", "10♣"),
    (BASIC, 12): ("A♣ K♥ 10♣ A♦", "A♦"),
    (BASIC, 13): ("K♦ 7♣ 8♣ 9♣", "K♦"),
    (BASIC, 14): ("9♣ 10♣ 10♦ K♣", "9♣"),
    (BASIC, 15): ("9♥ 8♦ 10♦ 7♦ A♠", "9♥"),
    (BASIC, 1001): ("7♦ 10♦ 10♥ K♥ 9♦", "10♦"),
    (TRADITIONAL, 1): ("8♠ A♦", "A♦"),
    (TRADITIONAL, 7): ("Q♠ K♠ 10♦", "K♠"),
    (TRADITIONAL, 13): ("8♠ A♥ 9♠ 10♠", "10♠"),
    (TRADITIONAL, 14): ("A♦ 10♦ 7♠ A♠ 7♣", "7♣"),
}


@pytest.mark.parametrize(("ruleset", "number"), GOLDEN)
def test_a_puzzle_never_changes_and_has_exactly_one_answer(ruleset, number):
    puzzle = coach.puzzle(number, ruleset)
    deal = puzzle.deal
    assert (format_cards(deal.hands[0]), str(puzzle.solution.card)) == GOLDEN[ruleset, number]
    assert positions(deal)[-1] == deal and deal.turn == 0
    assert len(deal.hands[0]) in TRICKS_LEFT[puzzle.difficulty]
    winners = [play for play in choices(deal.view(0)) if puzzle.is_on_course(deal.act(play))]
    assert winners == [puzzle.solution]
    assert (puzzle.theme is Theme.LEAD) == (not deal.trick.cards)

    for first in choices(deal.view(0)):
        end = deal.act(first)
        while end.turn is not None:
            for play in puzzle.replies(end) or [coach.best_play(end)]:
                end = end.act(play)
        assert (end.points[0] >= puzzle.target) == (first == puzzle.solution)
        assert (end.penalty.side == 1) == puzzle.is_on_course(end)


def test_the_next_number_of_every_kind_is_near():
    for theme in Theme:
        for difficulty in Difficulty:
            number = coach.next_puzzle_number(100, theme, difficulty)
            assert 100 < number <= 115
            assert coach.puzzle_kind(number) == (theme, difficulty)
    assert coach.next_puzzle_number(7) == 8


@pytest.mark.parametrize("number", [0, -1, 1.5, "1", True])
def test_a_bad_number_is_refused(number):
    with pytest.raises(ValueError, match="whole number"):
        coach.puzzle(number)
