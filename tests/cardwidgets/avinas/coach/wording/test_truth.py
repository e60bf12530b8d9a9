"""Every sentence of the coach and the computer players is said, and checked against the cards.

`TRUTH_SEED` in the environment picks other deals for `test_every_sentence_is_true`.
"""

import os
from collections import Counter, defaultdict
from functools import cache, reduce
from itertools import islice, product
from random import Random
from types import SimpleNamespace

import pytest

from cardwidgets.avinas.coach.wording import ideas, puzzles, verdicts
from cardwidgets.avinas.coach.wording.reasons import tell_reason
from cardwidgets.language import speaking
from rules import Suit, parse_cards
from rules.avinas import (
    BASIC,
    TRADITIONAL,
    Bid,
    ChooseTrump,
    Deal,
    Knock,
    Match,
    Phase,
    Play,
    Stop,
    coach,
)
from rules.avinas.actions import positions
from rules.avinas.coach import Idea
from rules.avinas.coach.arena import play_deal
from rules.avinas.coach.weighing import choices, sensible_choices
from rules.avinas.record import Record, dumps, numbered_deal
from tests.cardwidgets.avinas.coach.wording import claims_of_players as players
from tests.cardwidgets.avinas.coach.wording import claims_of_reviews as reviews
from tests.cardwidgets.avinas.coach.wording import claims_of_thumb as thumb
from tests.cardwidgets.avinas.coach.wording.claims_of_stakes import STAKES
from tests.cardwidgets.avinas.coach.wording.reading import ENGLISH, read
from tests.cardwidgets.avinas.coach.wording.spots import Spot

SEED = int(os.environ.get("TRUTH_SEED", "0"))
CLAIMS = {
    **players.HINTS,
    **players.COMPARISONS,
    **players.EXPERT,
    **thumb.RULE_OF_THUMB,
    **reviews.REVIEWS,
    **reviews.PUZZLES,
    **STAKES,
}
THUMB = coach.RuleOfThumb()
LADDER = (coach.Beginner(), coach.Forgetful(), coach.ClubPlayer())
SAMPLES = 40


@cache
def in_both_languages(tell, *arguments):
    english = tell(*arguments)
    with speaking("ru"):
        return english, tell(*arguments)


class Listener:
    def __init__(self):
        self.heard, self.false, self.came_true = Counter(), {}, defaultdict(list)

    def hear(self, spot, tell, *arguments, **facts):
        english, russian = in_both_languages(tell, *arguments)
        sentences = read(english, russian)
        for key, fields in sentences:
            # In a verdict these two fields name choices in words.
            renamed = {"choice": "named", "other": "other_named"}
            fields = {renamed.get(name, name): value for name, value in fields.items()}
            said = SimpleNamespace(**{"other": None, **facts, **fields})
            self.heard[key] += 1
            names_the_card = key not in players.COMPARISONS or said.card == said.choice.card
            if not (names_the_card and CLAIMS[key](spot, said)):
                record = dumps(Record(spot.deal.ruleset, (spot.deal,)))
                self.false[key] = (
                    f"{english}\n{facts.get('choice')}, {facts.get('other')}\n{record}"
                )
        return [key for key, _ in sentences]

    def explained(self, spot, said):
        self.hear(spot, ideas.tell_idea, said, choice=said.choice)
        self.hear(spot, ideas.tell_whole_hint, said, choice=said.choice)

    def thumb(self, spot, decision):
        return self.hear(spot, tell_reason, decision.reason, choice=decision.action)

    def any_card(self, spot, rng):
        """An idea must be true of whichever card it is given for, the best or not."""
        view, plays = spot.worlds.view, reviews.plays(spot.deal)
        play = rng.choice(plays)
        said = coach.explain(view, spot.match, play)
        self.explained(spot, said)
        if tell_reason(said.idea) != tell_reason(Idea.BEST_ON_AVERAGE):
            self.hear(spot, tell_reason, said.idea, choice=play)
        for other in plays if len(spot.legal) > 1 else ():
            said = coach.explain(view, spot.match, play, other)
            if other != play and said.idea is not Idea.BEST_ON_AVERAGE:
                self.hear(spot, ideas.tell_missed, said, choice=play, other=other)

    def any_call(self, spot):
        """Whichever bid or suit the coach may prefer to another, it has a reason."""
        view = spot.worlds.view
        for better, chosen in product(sensible_choices(view), choices(view)):
            if better != chosen:
                said = coach.explain(view, spot.match, better, chosen)
                assert said.idea is not Idea.BEST_ON_AVERAGE
                self.hear(spot, ideas.tell_missed, said, choice=better, other=chosen)

    def expert(self, spot, samples=12):
        expert, view = coach.Expert(samples), spot.worlds.view
        if stop := expert.stops(view, spot.match, Random(0)):
            said = coach.explain(view, spot.match, stop.action)
        elif spot.deal.turn == spot.seat:
            said = expert.hint(view, spot.match, Random(0))
        else:
            self.explained(spot, coach.explain(view, spot.match, None))
            return
        self.explained(spot, said)
        self.hear(spot, tell_reason, said.idea, choice=said.choice)

    def review(self, spot, chosen, method=False):
        def judge(deal):
            return coach.finish(coach.judge_steps(deal, spot.seat, chosen, spot.match, SAMPLES))

        j = judge(spot.deal)
        facts = {"j": j, "samples": SAMPLES, "choice": j.best.choice}
        facts["other"] = j.chosen if j.is_fault else None
        self.hear(spot, verdicts.tell_judgement, j, **facts)
        self.hear(spot, verdicts.verdict_name, j.verdict, **facts)
        self.hear(spot, verdicts.decision_name, j, **facts)
        if isinstance(reviews.name(j.chosen), str) and not isinstance(j.chosen, ChooseTrump):
            self.hear(spot, verdicts.choice_name, j.chosen, **facts)
        if j.is_fault:
            self.hear(spot, verdicts.tell_cost, j, **facts)
        if j.proof:
            self.hear(spot, verdicts.tell_lines, j.proof, **facts)
            end = j.proof.better.end
            self.hear(spot, verdicts.tell_stop, end, end=end)
            self.hear(spot, verdicts.tell_final_points, end.points[spot.side], end=end)
        if method:
            elsewhere = judge(spot.some_worlds[-1])
            self.hear(spot, lambda: " ".join(verdicts.tell_method()), j=j, elsewhere=elsewhere)
        return j

    def puzzle(self, number, ruleset):
        p = coach.puzzle(number, ruleset)
        spot = Spot(p.deal, 0, Match(ruleset))
        for tell, about in (
            (puzzles.theme_name, p.theme),
            (puzzles.tell_theme, p.theme),
            (puzzles.difficulty_name, p.difficulty),
            (puzzles.tell_task, p),
            (puzzles.tell_solution, p),
        ):
            self.hear(spot, tell, about, choice=p.solution)
        self.hear(spot, puzzles.tell_need, p, p.deal)
        after = p.deal.act(next(play for play in spot.legal if play != p.solution))
        self.hear(spot, puzzles.tell_shortfall, p, after, after=after)

    def deal(self, deal, match, rng):
        """Played by rules of thumb, with a random move now and then."""
        promises = []
        while deal.turn is not None:
            spot, late = Spot(deal, deal.turn, match), len(deal.tricks) >= 4
            for seat in (seat for seat in range(4) if deal.may_stop(seat)):
                stopper = Spot(deal, seat, match)
                if stop := THUMB.stops(deal.view(seat), match, rng):
                    self.thumb(stopper, stop)
                if late and rng.random() < 0.3:
                    self.expert(stopper)
                    self.review(stopper, rng.choice([None, Stop(seat)]))
            self.hear(spot, verdicts.tell_stakes, spot.worlds.view, match)
            if deal.phase in (Phase.BIDDING, Phase.CHOOSING_TRUMP):
                self.any_call(spot)
            decision = THUMB.decide(spot.worlds.view, match, rng)
            keys = self.thumb(spot, decision)
            if deal.trick:
                self.any_card(spot, rng)
                self.thumb(spot, LADDER[len(spot.hand) % 3].decide(spot.worlds.view, match, rng))
            if late and len(spot.legal) > 1 and rng.random() < 0.3:
                self.expert(spot)
                self.review(spot, rng.choice(reviews.plays(deal)), method=rng.random() < 0.1)
            if rng.random() < 0.1:
                decision = coach.RandomPlayer().decide(spot.worlds.view, match, rng)
                keys = self.thumb(spot, decision)
            promises += [(key, len(deal.tricks), spot.us) for key in keys if key in thumb.LIKELY]
            deal = deal.act(decision.action)
        for key, trick, seats in promises:
            self.came_true[key].append(deal.tricks[trick].winner in seats)


def after(number, *actions):
    return reduce(Deal.act, actions, numbered_deal(number, TRADITIONAL))


def dealt(hands):
    pack = [card for half in (0, 4) for hand in hands for card in parse_cards(hand)[half:][:4]]
    return Deal.from_pack(pack, 3, TRADITIONAL)


def counted_out():
    """West is to lead, and can tell that South has three cards left and all three trumps."""
    hands = [
        "AC 10C KC QS JC AS 8H JS",
        "9C QH 9S 10S JH AD KS 8C",
        "7S 8D 9D KH 10H AH 8S 7C",
        "7H QD 7D 9H JD KD QC 10D",
    ]
    played = parse_cards("7C QC KC 8C JD QS 9C 9D AS 9S 7S QD 7H 8H JH KH QH 8S 7D JS")
    return reduce(Deal.act, played, dealt(hands).knock(False).knock(False))


def some_score(ruleset, rng):
    """Mostly near 12, with cats in sight or not, and with either side holding the rams."""
    pips = rng.choice([0, 7, 9, 10, 11, 11]), rng.choice([0, 6, 8, 10, 11, 11])
    return Match(ruleset, pips, rng.choice([(0, 0), (2, 0), (0, 3)]) if ruleset.rams else (0, 0))


def to_act(deal, match=None):
    return Spot(deal, deal.turn, match or Match(deal.ruleset))


@pytest.fixture(scope="module")
def listener():
    listener, rng = Listener(), Random(SEED)
    for number in range(1000 * SEED + 1, 1000 * SEED + 71):
        ruleset = (BASIC, TRADITIONAL)[number % 2]
        listener.deal(numbered_deal(number, ruleset), some_score(ruleset, rng), rng)
    for_pips = (numbered_deal(1000 * SEED + n, TRADITIONAL) for n in range(100, 1000))
    for deal in islice((deal for deal in for_pips if not deal.sevens), 24):
        listener.deal(deal, some_score(TRADITIONAL, rng), rng)
    for number in range(15 * SEED + 1, 15 * SEED + 16):
        listener.puzzle(number, (BASIC, TRADITIONAL)[number % 2])
    rare_cases(listener)
    more_mistakes(listener, rng)
    return listener


def more_mistakes(listener, rng):
    """Which chance a mistake gives up hangs on the weights, so play on until each is named."""
    for number in range(1, 300):
        if set(STAKES) <= set(listener.heard):
            return
        end = play_deal(numbered_deal(number, BASIC), [THUMB] * 4, rng)
        for deal in positions(end)[12:24]:
            if len(deal.legal_cards()) > 1:
                listener.review(to_act(deal), rng.choice(reviews.plays(deal)))


def rare_cases(listener):
    """Calls are slow to weigh and some are seldom made, so these are picked."""
    passes = [Bid(None)] * 3
    for deal in (
        after(135),
        after(121, Bid(4), Bid(None)),
        after(196),
        after(135, Bid(6), *passes),
        after(8, Bid(3), *passes),
        after(7, Bid(1), *passes),
        after(4, Knock(True)),
        after(1030),
        after(859, Knock(True)),
        after(145),
        after(145, Knock(True)),
        after(145, Knock(True), Knock(False)),
    ):
        spot = to_act(deal)
        listener.expert(spot)
        listener.thumb(spot, THUMB.decide(spot.worlds.view, spot.match, Random(0)))
    for deal, chosen in (
        (after(135), Bid(None)),
        (after(135), Bid(6)),
        (after(145), Knock(True)),
        (after(145), Knock(False)),
    ):
        listener.review(to_act(deal), chosen)
    picking = after(8, Bid(3), *passes)
    shorter = min(picking.legal_trumps(), key=to_act(picking).length)
    # Whether the expert makes these calls here is close, and their ideas must hold if it does.
    for deal, call in (
        (after(5), Bid(None)),
        (picking, ChooseTrump(shorter)),
    ):
        spot = to_act(deal)
        said = coach.explain(spot.worlds.view, spot.match, call)
        listener.explained(spot, said)
        listener.hear(spot, tell_reason, said.idea, choice=call)
    listener.puzzle(112, BASIC)
    listener.thumb(
        to_act(counted_out()), THUMB.decide(counted_out().view(1), Match(TRADITIONAL), Random(0))
    )
    for deal in (after(859, Knock(True)), after(145, Knock(True))):
        listener.deal(deal, Match(TRADITIONAL), Random(0))


def test_every_sentence_has_a_check():
    assert set(CLAIMS) == set(ENGLISH)


def test_every_sentence_is_said(listener):
    assert not set(ENGLISH) - set(listener.heard), "\n".join(set(ENGLISH) - set(listener.heard))


def test_every_sentence_is_true(listener):
    assert not listener.false, "\n\n".join(listener.false.values())


def test_what_should_happen_mostly_does(listener):
    for key in thumb.LIKELY:
        assert sum(listener.came_true[key]) > len(listener.came_true[key]) / 2, key


def missed(deal, better, chosen):
    better, chosen = map(Play, parse_cards(f"{better} {chosen}"))
    view = deal.view(deal.turn)
    return ideas.tell_missed(coach.explain(view, Match(deal.ruleset), better, chosen))


def test_a_lead_that_cannot_lose_puts_no_points_at_risk():
    deal = after(135, Bid(6), Bid(None), Bid(None), Bid(None), ChooseTrump(Suit.CLUBS))
    assert missed(deal, "8♣", "Q♣") == (
        "It was too soon for Q♣: 8♣ would have kept the higher trump for later."
    )


def test_a_trick_that_the_last_player_can_trump_is_not_the_opponents_for_sure():
    played = parse_cards("Q♣ K♣ 9♣ J♦ 7♣ J♣ J♠ J♥ A♥ 9♥ 7♥ K♥ A♦ 7♦ 10♦")
    deal = reduce(Deal.act, played, numbered_deal(54, BASIC))
    assert missed(deal, "9♠", "A♣") == (
        "It was too soon for A♣: 9♠ would have kept that trump for later."
    )


def test_an_ace_led_to_a_declarer_with_only_trumps_left_is_not_called_likely_to_win():
    hands = [
        "AS JD 7H AC QS 8D JC 9C",
        "JH 7D KH 10D QD QC 7S AH",
        "AD 8S JS KD KS 9H 7C 8C",
        "QH 10C 9S 9D 10S 8H 10H KC",
    ]
    calls = Bid(4), Bid(5), Bid(None), Bid(None), ChooseTrump(Suit.DIAMONDS)
    played = parse_cards("QC KD QH 8D 10D JS 9D JD 7C KC 9C AH 10H 7H KH 9H 8H QS 7S AD")
    deal = reduce(Deal.act, (*calls, *played), dealt(hands))
    decision = THUMB.decide(deal.view(0), Match(TRADITIONAL), Random(0))
    assert (str(decision.action.card), decision.reason.name) == ("A♠", "DOUBTED_BY_COUNT")


def test_an_ace_that_is_sure_to_be_trumped_is_not_called_likely_to_win():
    decision = THUMB.decide(counted_out().view(1), Match(TRADITIONAL), Random(0))
    assert (str(decision.action.card), decision.reason.name) == ("A♦", "DOUBTED_BY_COUNT")
