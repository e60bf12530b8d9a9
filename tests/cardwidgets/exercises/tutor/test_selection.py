from collections import Counter
from itertools import islice
from random import Random

import pytest

from benchmarks.diagnosis import first_named
from cardwidgets.exercises import generate, parse_answer, parse_task
from cardwidgets.exercises.tutor import MISCONCEPTIONS, Reason, Tutor, syllabus
from cardwidgets.exercises.tutor.selection import RETRY_AFTER_SECONDS
from cardwidgets.ging.exercises.hands import four_making
from cardwidgets.ging.trainer.deals import Level, combination_in, deals
from rules import Rank, Suit, ging
from rules.ging import Combination
from rules.ging.hands import of_suit


def tutor_of(game="avinas", ruleset="basic", **known):
    return Tutor(syllabus(game, ruleset), ruleset, Random(5), **known)


def answer_rightly(tutor, tasks, now=0):
    asked = []
    for _ in range(tasks):
        task, reason = tutor.choose(now)
        tutor.observe(task, task.answers()[0], now)
        asked.append((task.rule, reason))
    return asked


def test_a_suspicion_is_followed_up_at_once_on_other_cards():
    tutor, belief = tutor_of(), MISCONCEPTIONS["avinas.sixty-wins"]
    task = parse_task("score | points: 60")
    tutor.observe(task, parse_answer("east-west||1"), 0)
    following, reason = tutor.choose(0)
    assert reason is Reason.FOLLOW_UP
    assert following != task
    assert not following.is_right(belief.answers(following)[0])


def test_a_missed_rule_comes_back_after_two_other_tasks_and_then_rests():
    tutor = tutor_of()
    tutor.observe(generate("avinas.pack", Random(1)), None, 0)
    asked = answer_rightly(tutor, 6)
    assert asked[2] == ("avinas.pack", Reason.RETRY)
    assert [reason for _rule, reason in asked].count(Reason.RETRY) == 1


def test_a_missed_rule_comes_back_after_two_minutes_in_any_case():
    tutor = tutor_of()
    tutor.observe(generate("avinas.pack", Random(1)), None, 0)
    assert answer_rightly(tutor, 1, RETRY_AFTER_SECONDS) == [("avinas.pack", Reason.RETRY)]


def test_due_rules_of_the_game_come_first_and_once():
    asked = answer_rightly(tutor_of(due=["avinas.match", "ging.end", "avinas.deal"]), 3)
    assert asked[:2] == [("avinas.match", Reason.REVIEW), ("avinas.deal", Reason.REVIEW)]
    assert asked[2][1] is not Reason.REVIEW


def test_weak_rules_come_more_often():
    rules = ("ging.pack", "ging.stake", "ging.deal")
    tutor = Tutor(rules, "basic", Random(1), mastery={"ging.pack": 1, "ging.stake": 1})
    asked = Counter(tutor.choose(0)[0].rule for _ in range(100))
    assert asked["ging.deal"] > 60


@pytest.mark.parametrize(("game", "ruleset"), [("avinas", "traditional"), ("ging", "basic")])
def test_practice_gets_round_to_every_rule(game, ruleset):
    asked = answer_rightly(tutor_of(game, ruleset), 100)
    assert {rule for rule, _reason in asked} == set(syllabus(game, ruleset))


def test_simulated_learners_are_diagnosed():
    """A sample of what benchmarks/diagnosis.py measures."""
    beliefs = list(MISCONCEPTIONS.values())[::2]
    named = [first_named(each, each.game, each.rulesets[0], each.id) == (each,) for each in beliefs]
    assert sum(named) >= 9
    assert first_named(None, "avinas", "basic", "sound") == ()


def hands_of(level, number):
    return [task.hand for task in islice(deals(level, Random(7)), number)]


def test_the_first_level_soon_deals_all_five_and_none_but_no_doubles():
    hands = hands_of(Level.PLAIN, 70)
    assert set(map(ging.combination, hands[:7])) == {*Combination, None}
    assert max(len(ging.combinations(hand)) for hand in hands) == 1


def test_the_second_level_deals_all_five_doubles_and_every_near_miss():
    hands = hands_of(Level.TRICKY, 32)
    assert {tuple(ging.combinations(hand)) for hand in hands} == {
        (),
        *((each,) for each in Combination),
        (Combination.FOUR_SEVENS, Combination.GING),
        (Combination.FOUR_SEVENS, Combination.BARE_SHOULDERS),
    }
    misses = [hand for hand in hands if not ging.combination(hand)]
    suits = [of_suit(hand, suit) for hand in misses for suit in Suit]
    assert {36, 38} <= set(map(ging.card_points, suits))
    assert any(len(suit) == 5 and four_making(suit, 37) for suit in suits)
    assert any(len(suit) == 6 for suit in suits)
    assert 3 in {sum(card.rank is Rank.SEVEN for card in hand) for hand in misses}
    assert {1, 6} <= {sum(card.is_court for card in hand) for hand in misses}


@pytest.mark.parametrize("level", [Level.TWO, Level.THREE, Level.FOUR])
def test_showdowns_are_possible_tables_with_every_outcome(level):
    tasks = list(islice(deals(level, Random(7)), 120))
    for task in tasks:
        task.check()
        assert len(task.hands) == level.hands
    assert set(map(combination_in, tasks)) == {*Combination, None}
    assert len({task.answers() for task in tasks}) == level.hands + 1
