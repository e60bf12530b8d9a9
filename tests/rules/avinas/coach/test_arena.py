from random import Random

from rules.avinas import TRADITIONAL
from rules.avinas.coach.arena import Estimate, duplicate, play_match
from rules.avinas.coach.simple import RandomPlayer, RuleOfThumb
from rules.avinas.view import View


def test_a_player_draws_with_itself_exactly():
    player = RuleOfThumb()
    result = duplicate(player, player, TRADITIONAL, 8, Random(1), sevens_only=True, knocks=False)
    assert (result.points, result.pips, result.rams) == ((60, 0), (0, 0), (0, 0))


def test_rule_of_thumb_beats_random():
    result = duplicate(
        RuleOfThumb(), RandomPlayer(), TRADITIONAL, 60, Random(2), sevens_only=True, knocks=False
    )
    assert result.points.mean > 72 and result.rams.mean > 0


def test_the_standard_error():
    assert Estimate.of([1, 3]) == (2, 1)


def test_a_player_is_given_only_its_own_view():
    class Watched(RuleOfThumb):
        def __init__(self, seat):
            self.seat, self.asked = seat, 0

        def decide(self, view, match, rng):
            assert type(view) is View and view.seat == self.seat
            self.asked += 1
            return super().decide(view, match, rng)

    players = [Watched(seat) for seat in range(4)]
    match, _deals = play_match(players, TRADITIONAL, Random(3))
    assert match.loser is not None and all(player.asked for player in players)
