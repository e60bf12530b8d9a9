from collections import Counter

from rules.avinas import BASIC, TRADITIONAL, Match, card_points, ranking
from rules.avinas.actions import positions
from rules.avinas.coach import Idea, explain
from rules.avinas.coach.weighing import choices


def trick_winners(deal, number):
    """Every seat that can win trick `number`, over all legal ways to finish it."""
    if len(deal.tricks) > number:
        return {deal.tricks[number].winner}
    return set().union(*(trick_winners(deal.play(card), number) for card in deal.legal_cards()))


def test_an_idea_is_claimed_only_when_it_is_true(random_deal):
    claimed = Counter()
    for seed in range(30):
        ruleset = (BASIC, TRADITIONAL)[seed % 2]
        for deal in positions(random_deal(seed, ruleset, 4))[-20:]:
            seat, order, number = deal.turn, ranking(deal.trump), len(deal.tricks)
            view = deal.view(seat)
            for play in choices(view):
                said = explain(view, Match(ruleset), play)
                claimed[said.idea] += 1
                points = [card_points([card]) for card in view.legal_cards]
                sure = {
                    Idea.FEED_PARTNER: {(seat + 2) % 4},
                    Idea.LEAVE_TO_PARTNER: {(seat + 2) % 4},
                    Idea.STARVE_OPPONENTS: {(seat + 1) % 4, (seat + 3) % 4},
                    Idea.DRAW_TRUMPS: {seat, (seat + 2) % 4},
                    Idea.CASH_WINNER: {seat, (seat + 2) % 4},
                    Idea.TAKE_TRICK: {seat, (seat + 2) % 4},
                    Idea.WIN_CHEAPLY: {seat, (seat + 2) % 4},
                    Idea.WIN_WITH_POINTS: {seat, (seat + 2) % 4},
                }
                if said.idea in sure:
                    assert trick_winners(deal.act(play), number) <= sure[said.idea]
                if said.idea is Idea.FEED_PARTNER:
                    assert said.number == card_points([play.card]) - min(points) > 0
                if said.idea in (Idea.STARVE_OPPONENTS, Idea.RISK_LITTLE, Idea.LEAD_CHEAP):
                    assert card_points([play.card]) == min(points) < max(points)
                if said.idea is Idea.KEEP_MASTER:
                    left = order.sort(card for hand in deal.hands for card in hand)
                    assert said.kept == left[0] != play.card and said.kept in view.hand
                if said.idea is Idea.DRAW_TRUMPS:
                    others = [c for at, hand in enumerate(deal.hands) if at != seat for c in hand]
                    assert said.number == sum(map(order.is_trump, others))
    assert len(claimed) >= 14, claimed
