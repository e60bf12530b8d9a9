import json
from dataclasses import replace

import pytest

from cardwidgets.ging.table.game import Declare, LiveGing, Moment, payments
from cardwidgets.ging.wording.events import tell_settlement
from rules import IllegalAction, ging
from rules.ging.record import Record, numbered_hands
from rules.ging.ruleset import VARIANTS


def two_people():
    return LiveGing.start(ging.BASIC, 7, 8, people=(0, 2))


def test_the_showdown_waits_for_every_person():
    game = two_people()
    game.declare(2, Declare(29))
    assert game.waiting_for == (0,)
    assert game.view(0).hands is None and game.view(0).declared is None
    for seat in (1, 2):
        with pytest.raises(IllegalAction):
            game.declare(seat, Declare(30))
    with pytest.raises(IllegalAction):
        game.next_round()
    game.declare(0, Declare(28))
    assert game.view(1).hands == numbered_hands(7) and game.view(2).declared == Declare(29)
    assert game.shown and game.game.chips == (7, 5, 7, 5)


def test_undo_takes_back_one_seats_declaration():
    game = two_people()
    assert not game.can_undo(0)
    game.declare(2, Declare(29))
    game.declare(0, Declare(28))
    game.undo(0)
    assert game.waiting_for == (0,) and game.game.chips == (6, 6, 6, 6)
    game.declare(0, Declare(28))
    game.next_round()
    game.undo(2)
    assert game.waiting_for == (0, 2) and game.view(0).hand == numbered_hands(7)[0]


def test_a_round_that_no_number_deals_cannot_be_undone():
    game = LiveGing(Record(ging.Game.start(), (numbered_hands(3),), number=7))
    game.undo(0)
    assert game.game.deals_played == 1


def test_declarations_are_kept_beside_the_record():
    game = two_people()
    game.declare(2, Declare(claim=ging.Combination.GING))
    resumed = LiveGing.loads(game.dumps(), game.people)
    resumed.take_notes(json.loads(json.dumps(game.notes)))
    assert resumed.view(2) == game.view(2) and resumed.waiting_for == (0,)
    other = LiveGing.start(ging.BASIC, 8, 8, people=(0, 2))
    other.take_notes(game.notes)
    assert other.waiting_for == (0, 2)


@pytest.mark.parametrize("ruleset", [*VARIANTS.values(), replace(ging.BASIC, double_win=True)])
def test_the_words_for_a_last_round_say_where_the_layout_went(ruleset):
    for number in range(60):
        game = LiveGing.start(ruleset, number * 50, 3 + number % 5, 1 + number % 7, people=())
        game.play_out()
        view = game.view(0)
        told, paid = tell_settlement(view.game, view.hands, "ABCD"), payments(view.game, view.hands)
        assert sum(map(sum, paid.values())) == 8
        assert paid[Moment.SETTLED] == ((0,) * 4 if Moment.SWEPT in paid else (2,) * 4)
        assert ("two chips each" in told) != ("worth all eight chips" in told)
        assert Moment.SWEPT in paid or "two chips each" in told


def test_another_game_starts_level_though_the_record_began_in_the_middle():
    middle = ging.Game.start(chips=10).play(numbered_hands(1))
    assert LiveGing(Record(middle)).again().game.chips == (8, 8, 8, 8)
