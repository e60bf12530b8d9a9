from random import Random

import pytest

from rules import IllegalAction
from rules.avinas import BASIC, TRADITIONAL, Match, coach
from rules.avinas.actions import Knock, Play, Stop, positions
from rules.avinas.coach import Idea, Verdict
from rules.avinas.coach.arena import play_deal, random_deals
from rules.avinas.coach.prospects import Chance
from rules.avinas.coach.weighing import choices
from rules.cards import Suit

OTHERS = ("7S AS 10S KS 9S 8S 10C KC", "7H AH 10H KH 9H 8H JH 9C", "7D AD 10D KD 9D 8D JD 8C")


def judge(deal, seat, choice, samples=120):
    return coach.finish(coach.judge_steps(deal, seat, choice, samples=samples))


def test_a_review_covers_each_unforced_decision_and_proves_its_faults(random_deal):
    deal, seen = random_deal(5, BASIC, 4), []
    review = coach.finish(coach.review_steps(deal, 1, samples=20), seen.append)
    steps = positions(deal)
    free = [at for at, d in enumerate(steps[:-1]) if d.turn == 1 and len(choices(d.view(1))) > 1]
    assert [judgement.step for judgement in review.judgements] == free
    assert seen == sorted(seen) and seen[-1].done < seen[-1].total == 20 * len(free)
    assert [worth.step for worth in review.worth] == list(range(29))
    assert review.worth[-1].value == coach.value(deal)
    for judgement in review.judgements:
        assert judgement.deal == steps[judgement.step]
        assert bool(judgement.proof) == (judgement.verdict not in (Verdict.BEST, Verdict.GOOD))


def test_verdicts_rest_on_what_the_seat_knew(random_deal):
    verdicts, imagined = set(), 0
    for seed in range(40):
        deal = random_deal(seed, BASIC, 12 + seed % 4)
        seat, view = deal.turn, deal.view(deal.turn)
        other = view.sample(Random(1))
        first, second = (judge(each, seat, choices(view)[-1]) for each in (deal, other))
        assert (first.is_fault, first.best) == (second.is_fault, second.best)
        assert first.points_loss == second.points_loss
        for judgement in (first, second):
            verdicts.add(judgement.verdict)
            if proof := judgement.proof:
                assert proof.better.end.points[seat % 2] > proof.chosen.end.points[seat % 2]
                assert proof.start.view(seat) == view
                assert not proof.imagined or judgement.is_fault
                imagined += proof.imagined
            if judgement.verdict is Verdict.MISTAKE:
                assert proof.better.end.penalty != proof.chosen.end.penalty
                assert judgement.penalty_loss.mean > 3 * judgement.penalty_loss.error
    assert verdicts == set(Verdict)
    assert imagined


def test_a_missed_ten_on_partners_trick_is_explained(random_deal):
    for seed in range(400):
        deal = random_deal(seed, BASIC, 9)
        for play in choices(deal.view(deal.turn)):
            judgement = judge(deal, deal.turn, play, samples=40)
            if judgement.is_fault and judgement.best.idea is Idea.FEED_PARTNER:
                fed, kept = deal.act(judgement.best.choice), deal.act(play)
                assert fed.tricks[-1].winner == (deal.turn + 2) % 4
                side = deal.turn % 2
                assert fed.points[side] - kept.points[side] == judgement.best.number
                return
    pytest.fail("no such position")


def test_calls_are_judged_too(dealt):
    hands = ("AC KC QS QH QD JC JS 7C", "7S AS 10S KS 9S 8S 10C QC", *OTHERS[1:])
    knocked = dealt(*hands, ruleset=TRADITIONAL).knock(True)
    (knock,) = coach.review(knocked, 0, samples=60).judgements
    assert (knock.verdict, knock.best.choice) == (Verdict.MISTAKE, Knock(False))

    deal = dealt("7C QC QS QH QD JC JS AC", *OTHERS, ruleset=TRADITIONAL)
    stopped = deal.bid(8).bid(None).bid(None).bid(None).choose_trump(Suit.CLUBS).stop()
    bid, stop = coach.review(stopped, 0, samples=20).judgements
    assert not bid.is_fault
    assert (stop.chosen, stop.verdict, stop.best.idea) == (Stop(0), Verdict.MISTAKE, Idea.PLAY_ON)
    assert knock.proof.chosen.end.penalty.rams and knock.proof.better.choice == Knock(False)
    assert (stop.proof.chosen.end.penalty.side, stop.proof.better.end.penalty.side) == (0, 1)
    assert stop.proof.better.end.stopped and stop.proof.better.end.points[0] > 60
    on_purpose = coach.review(stopped, 0, Match(TRADITIONAL, (7, 1), (0, 3)), 20).judgements[-1]
    assert (on_purpose.verdict, on_purpose.best.idea) == (Verdict.BEST, Idea.LOSE_ON_PURPOSE)


def test_each_choice_has_its_prospects_and_they_add_up_to_the_loss(random_deal):
    deals = (random_deal(seed, BASIC, 13) for seed in range(200))
    judgements = (judge(deal, deal.turn, choices(deal.view(deal.turn))[-1]) for deal in deals)
    fault = next(each for each in judgements if each.verdict is Verdict.MISTAKE)
    view = fault.deal.view(fault.deal.turn)
    assert [prospect.choice for prospect in fault.prospects] == choices(view)
    own, better = fault.prospect(fault.chosen), fault.prospect(fault.best.choice)
    assert better.points - own.points == pytest.approx(fault.points_loss.mean)
    assert not (own.chances[Chance.WINS_MATCH] or own.chances[Chance.LOSES_MATCH])
    assert own.chances[Chance.WINS_BIG] <= own.chances[Chance.WINS_DEAL]
    kind = fault.difference
    assert (better.chances[kind] - own.chances[kind]) * kind.value > 0


def test_no_card_is_a_fault_where_a_stop_under_61_will_win_the_match(dealt):
    deal = dealt("7C QC QS QH QD JC JS AC", *OTHERS, ruleset=TRADITIONAL)
    deal = deal.bid(8).bid(None).bid(None).bid(None).choose_trump(Suit.CLUBS)
    match = Match(TRADITIONAL, (10, 1), (0, 3))
    for play in choices(deal.view(0)):
        judgement = coach.finish(coach.judge_steps(deal, 0, play, match, 20))
        assert not judgement.is_fault and judgement.match_at_stake
        assert judgement.prospect(play).chances[Chance.WINS_MATCH] == 1
        assert judgement.best.idea is Idea.STOP_TO_COME


@pytest.mark.parametrize("ruleset", [BASIC, TRADITIONAL])
def test_nobody_who_took_every_point_had_bad_luck(ruleset):
    rng, sweeps = Random(0), 0
    for start in random_deals(ruleset, 120, rng):
        end = play_deal(start, [coach.ClubPlayer(), coach.RandomPlayer()] * 2, rng)
        if end.points[0] == 120:
            verdicts = {each.verdict for each in coach.review(end, 0, samples=20).judgements}
            assert Verdict.UNLUCKY not in verdicts
            sweeps += 1
    assert sweeps


def test_an_illegal_retry_and_too_few_samples_are_refused(random_deal):
    deal = random_deal(0, BASIC, 12)
    with pytest.raises(IllegalAction):
        judge(deal, deal.turn, Play(deal.tricks[0].cards[0]))
    with pytest.raises(ValueError, match="samples"):
        judge(deal, deal.turn, Play(deal.legal_cards()[0]), samples=2)
