from random import Random

import pytest

from rules import IllegalAction
from rules.avinas import BASIC, TRADITIONAL, Phase
from rules.avinas.actions import Play, Stop
from rules.avinas.coach import Progress, RandomPlayer, RuleOfThumb, finish
from rules.avinas.coach.arena import play_match
from rules.avinas.game import LiveGame
from rules.avinas.record import numbered_deal
from rules.cards import SEATS, left_of
from rules.errors import Refusal

THUMB = RuleOfThumb()


class Slow:
    def decide(self, view, match, rng):
        yield Progress(0, 1)
        return THUMB.decide(view, match, rng)

    def stops(self, view, match, rng):
        yield Progress(0, 1)
        return THUMB.stops(view, match, rng)


def seating(*people, bot=THUMB):
    return [None if seat in people else bot for seat in SEATS]


def before_a_defenders_lead():
    """In a deal that the declarers may stop, and that their bots would play on."""
    for number in range(200):
        game = LiveGame(numbered_deal(number, TRADITIONAL), seating())
        finish(game.play(Random(0)))
        for move in game.moves:
            if move.before.may_stop() and not move.before.may_stop(move.seat):
                return move.before
    raise AssertionError("no such deal")


@pytest.mark.parametrize("people", [(0,), (1,), (2,), (3,), (0, 1), (1, 3), tuple(SEATS)])
def test_people_and_bots_play_any_deal_to_its_end(people):
    rng = Random(1)
    for number in range(12):
        game = LiveGame(numbered_deal(number, TRADITIONAL), seating(*people, bot=RandomPlayer()))
        while finish(game.play(rng)).turn is not None:
            seat = game.waiting_for[0]
            assert seat in people
            actions = [each for each in game.legal_actions(seat) if not isinstance(each, Stop)]
            if actions:
                game.act(seat, rng.choice(actions))
            else:
                game.play_on(seat)
        assert not game.waiting_for
        assert all((move.reason is None) == (move.seat in people) for move in game.moves)


def test_nobody_acts_for_another_seat():
    game = LiveGame(numbered_deal(4, BASIC), seating(*SEATS))
    deal, other = game.deal, left_of(game.deal.turn)
    with pytest.raises(IllegalAction) as refused:
        game.act(other, deal.legal_cards()[0])
    assert refused.value.reason is Refusal.OUT_OF_TURN
    assert (game.deal, game.moves, game.legal_actions(other)) == (deal, [], ())


def test_a_lead_waits_for_a_person_who_may_stop():
    deal = before_a_defenders_lead()
    game = LiveGame(deal, seating(deal.declarer, deal.turn))
    assert finish(game.play(Random(0))) == deal and game.waiting_for == (deal.declarer,)
    assert game.legal_actions(deal.declarer) == (Stop(deal.declarer),)
    assert not game.legal_actions(deal.turn)
    with pytest.raises(IllegalAction):
        game.act(deal.turn, Stop(deal.declarer))
    game.play_on(deal.declarer)
    assert game.waiting_for == (deal.turn,)
    assert game.act(deal.turn, deal.legal_cards()[0]).action == Play(deal.legal_cards()[0])


@pytest.mark.parametrize("seat", SEATS)
def test_undo_goes_back_through_every_move_of_a_seat_and_every_deal(seat):
    match, deals = play_match([THUMB] * 4, BASIC, Random(1))
    game = LiveGame.resume(deals, seating(seat))
    assert (game.deals, game.match) == (deals, match)
    undone = 0
    while game.can_undo(seat):
        game.undo(seat)
        undone += 1
        assert game.waiting_for == (seat,)
    assert undone == 8 * sum(deal.phase is Phase.OVER for deal in deals)
    assert game.match.pips == (0, 0)


def test_a_slow_bot_plays_as_a_quick_one_and_reports_its_steps():
    deal, reports = before_a_defenders_lead(), []
    slow = finish(LiveGame(deal, [Slow()] * 4).play(Random(0)), reports.append)
    assert reports and slow == finish(LiveGame(deal, seating()).play(Random(0)))


def test_a_move_thought_out_before_an_undo_is_dropped():
    deal = numbered_deal(4, BASIC)
    game = LiveGame(deal, seating(deal.turn, bot=Slow()))
    game.act(deal.turn, deal.legal_cards()[0])
    thinking = game.step(Random(0))
    next(thinking)
    game.undo(deal.turn)
    assert finish(thinking) is None and game.deal == deal


def test_no_deal_follows_an_unfinished_one_or_the_match():
    _match, deals = play_match([THUMB] * 4, BASIC, Random(1))
    for game in (LiveGame(numbered_deal(4, BASIC), seating()), LiveGame.resume(deals, seating())):
        with pytest.raises(IllegalAction):
            game.next_deal(numbered_deal(5, BASIC))


@pytest.mark.parametrize("person", SEATS)
def test_a_recorded_stop_is_a_declaring_persons_to_undo_and_counts_as_nobodys_choice(person):
    deal = before_a_defenders_lead()
    game = LiveGame.resume([deal.stop()], seating(person))
    stop = game.moves[-1]
    assert (stop.seat, stop.action) == (person if deal.may_stop(person) else deal.declarer, Stop())
    assert not game.person_chose(stop.seat, len(game.moves) - 1)


def test_a_move_is_a_persons_only_if_no_bot_sat_there_at_the_time():
    game, rng = LiveGame(numbered_deal(4, BASIC), seating()), Random(0)
    own = []
    while (seat := game.deal.turn) is not None:
        if seat == 0 and len(game.moves) >= 16:  # A person takes the seat over half-way.
            game.seats[0] = None
            own.append(len(game.moves))
            game.act(0, game.deal.legal_cards()[0])
        else:
            decision = THUMB.decide(game.view(seat), game.match_before, rng)
            game.act(seat, decision.action, decision.reason)
    steps = range(len(game.moves))
    assert own and [step for step in steps if game.person_chose(0, step)] == own
    assert not any(game.person_chose(1, step) for step in steps)
    assert [n for n in steps if game.person_chose(0, n, to_play_on=True)] == [*steps[own[0] + 1 :]]


def test_a_partner_who_leads_has_played_on_for_both():
    game = LiveGame(numbered_deal(4, BASIC), seating(*SEATS))
    leader = game.deal.turn
    game.act(leader, game.deal.legal_cards()[0])
    chose = [game.person_chose(left_of(leader, n), 0, to_play_on=True) for n in SEATS]
    assert chose == [True, True, False, True]
