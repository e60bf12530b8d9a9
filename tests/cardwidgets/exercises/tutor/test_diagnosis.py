from random import Random

import pytest

from cardwidgets.exercises import parse_answer, parse_task, rules_of
from cardwidgets.exercises.generators import generate
from cardwidgets.exercises.tutor import MISCONCEPTIONS, Diagnosis, diagnosed, fitting
from cardwidgets.exercises.tutor.probes import probe
from cardwidgets.ging.exercises.misconceptions import _Belief
from cardwidgets.language import speaking
from rules import RULE_IDS
from tests.answers import wrong_answers

# The rulebook's second example: C counts 30, and A (K 10 8) and D (K Q 8) tie on 28.
TIED = (
    "hands: K♠ 10♠ 8♠ 10♥ 9♥ K♣ 10♣ / Q♠ 9♠ J♥ J♦ 9♦ Q♣ 8♣ / "
    "7♠ 7♥ K♦ Q♦ 10♦ J♣ 7♣ / J♠ K♥ Q♥ 8♥ 8♦ 7♦ 9♣"
)
# A holds a ging in clubs, B 37 in spades as well; C counts 30 and D 26.
SWEPT = (
    "hands: 7♣ J♣ Q♣ K♣ 7♥ 8♥ 7♦ / 8♠ 9♠ 10♠ J♠ 9♥ 8♦ 8♣ / "
    "10♥ J♥ Q♥ 9♦ 10♦ 7♠ 9♣ / K♥ J♦ Q♦ K♦ Q♠ K♠ 10♣"
)
BELIEVERS = {
    "avinas.queens-keep-suit": ("legal | trump: ♠ | trick: A♥ | hand: Q♥ 9♥ 7♣", "|9♥ Q♥|"),
    "avinas.jacks-keep-suit": ("trumps | trump: ♠ | cards: J♥ Q♦ 8♠ A♣", "|8♠ Q♦|"),
    "avinas.seven-low": ("highest | trump: ♥ | cards: A♥ 7♥ 9♥", "|A♥|"),
    "avinas.seven-highest": ("highest | trump: ♥ | cards: Q♣ 7♥ 9♥ A♥", "|7♥|"),
    "avinas.jacks-beat-queens": ("highest | trump: ♥ | cards: Q♥ J♦ A♥", "|J♦|"),
    "avinas.king-beats-ten": ("highest | trump: ♥ | cards: K♠ 10♠ 9♠", "|K♠|"),
    "avinas.must-trump": ("legal | trump: ♠ | trick: A♥ | hand: 8♠ 9♦ 7♣", "|8♠|"),
    "avinas.must-beat": ("legal | trump: ♠ | trick: K♥ | hand: A♥ 9♥ 7♣", "|A♥|"),
    "avinas.trump-any-time": ("legal | trump: ♠ | trick: K♥ | hand: 8♠ 9♥ 7♣", "|8♠ 9♥|"),
    "avinas.sixty-wins": ("score | points: 60", "east-west||1"),
    "avinas.harsh-31": ("score | points: 31", "north-south||4"),
    "avinas.no-doubling": ("score | points: 20", "north-south||2"),
    "avinas.rams-add-up": ("cancel | rams: 3 0 | side: East–West | penalty: 2", "||3 2"),
    "avinas.plays-traditional": ("play | trump: ♠ | hand: 8♠ 9♥ 7♣", "|9♥|"),
    "avinas.plays-basic": (
        "loser | rules: traditional | pips: 11 5 | rams: 0 2 | side: North–South | penalty: 1",
        "north-south||",
    ),
    "ging.by-colour": ("count | hand: K♠ 10♠ 8♠ 10♥ 9♥ K♣ 10♣", "||48"),
    "ging.courts-count-up": ("total | cards: K♠ J♠ 7♠", "||31"),
    "ging.higher-cards-win-ties": (f"pay-suit | {TIED}", "||-1 -1 1 1"),
    "ging.younger-wins-ties": (f"sweeper | {SWEPT}", "b||"),
    "ging.37-or-more": ("combination | hand: 8♠ J♠ Q♠ K♠ 9♥ 7♦ 8♣", "ging|8♠ J♠ Q♠ K♠|"),
    "ging.part-of-a-suit": ("combination | hand: 7♠ 10♠ J♠ Q♠ K♠ 9♥ 7♦", "ging|7♠ J♠ Q♠ K♠|"),
    "ging.flush-by-colour": (
        "combination | hand: 7♠ 8♠ 9♠ 10♣ J♣ Q♣ K♠",
        "flush|7♠ 8♠ 9♠ 10♣ J♣ Q♣ K♠|",
    ),
    "ging.plays-traditional": (f"payout | {SWEPT}", "||6 -2 -2 -2"),
    "ging.plays-basic": (f"payout | rules: traditional | {SWEPT}", "||7 -1 -3 -3"),
}


def answered(position, answer):
    return parse_task(position), parse_answer(answer)


def ids(beliefs):
    return [belief.id for belief in beliefs]


@pytest.mark.parametrize("belief", MISCONCEPTIONS.values(), ids=MISCONCEPTIONS)
class TestEachMisconception:
    def test_gives_the_answer_that_a_believer_would(self, belief):
        assert belief in fitting(*answered(*BELIEVERS[belief.id]))

    def test_can_be_told_from_the_right_rule(self, belief):
        assert set(belief.rules_touched) <= set(RULE_IDS)
        for ruleset in belief.rulesets:
            task = probe(belief, rules_of(ruleset), ruleset, Random(1))
            assert task.rules == ruleset
            assert belief in fitting(task, belief.answers(task)[0])
            assert fitting(task, task.answers()[0]) == ()

    def test_is_worded_in_both_languages(self, belief):
        assert belief.sentence().startswith("That would be right")
        with speaking("ru"):
            assert belief.sentence().startswith("Это было бы верно")
            assert not belief.title().isascii()


def test_no_wrong_answer_to_any_task_upsets_the_diagnosis():
    rng = Random(2)
    for ruleset in ("basic", "traditional"):
        for rule in rules_of(ruleset) * 2:
            task = generate(rule, rng, ruleset)
            for answer in wrong_answers(task)[:4]:
                assert bool(diagnosed(task, answer)) == bool(fitting(task, answer))


@pytest.mark.parametrize("ruleset", ["basic", "traditional"])
def test_a_ging_belief_with_no_step_wrong_agrees_with_the_engine(ruleset):
    sound = type("Sound", (_Belief,), {"title": str, "sentence": str})()
    rng = Random(3)
    for rule in [each for each in rules_of(ruleset) if each.startswith("ging")] * 4:
        task = generate(rule, rng, ruleset)
        assert task.answers(sound) == task.answers()


def test_a_wrong_answer_that_no_belief_gives_is_not_explained():
    assert diagnosed(*answered("highest | trump: ♥ | cards: A♥ 7♥ 9♥", "|9♥|")) == ""


def test_a_belief_that_leaves_cards_unranked_explains_nothing():
    assert "avinas.queens-keep-suit" not in ids(
        fitting(*answered("highest | trump: ♦ | cards: Q♥ Q♠ Q♣", "|Q♠|"))
    )


def test_when_two_fit_neither_is_claimed():
    sentence = diagnosed(*answered(f"pay-suit | {TIED}", "||-1 -1 1 1"))
    assert "Higher cards break a tie" in sentence
    assert "The younger hand wins a tie" in sentence
    assert "That would be right if" not in sentence


def test_one_belief_opens_a_verdict_and_a_list_of_them_closes_it():
    one = diagnosed(*answered("highest | trump: ♥ | cards: K♠ 10♠ 9♠", "|K♠|"), "Facts.")
    assert one.splitlines() == ["That would be right if the king beat the ten.", "Facts."]
    two = diagnosed(*answered(f"pay-suit | {TIED}", "||-1 -1 1 1"), "Facts.").splitlines()
    assert (two[0], two[-1]) == ("Facts.", "• “The younger hand wins a tie”")


KING_OVER_TEN = [
    answered(f"highest | trump: ♥ | cards: K{suit} 10{suit} 9{suit}", f"|K{suit}|")
    for suit in "♠♣♦"
]


def test_one_answer_is_a_suspicion_and_two_are_a_diagnosis():
    once, twice = Diagnosis(KING_OVER_TEN[:1]), Diagnosis(KING_OVER_TEN[:2])
    assert (ids(once.suspected()), once.named()) == (["avinas.king-beats-ten"], ())
    assert ids(twice.named()) == ["avinas.king-beats-ten"]


def test_the_same_task_twice_is_one_piece_of_evidence():
    assert Diagnosis(KING_OVER_TEN[:1] * 5).named() == ()


def test_a_misconception_is_dropped_once_the_learner_has_mended_it():
    mended = [(task, task.answers()[0]) for task, _answer in KING_OVER_TEN[:2]]
    assert Diagnosis(KING_OVER_TEN + mended).suspected() == ()


def test_rivals_that_fit_the_same_answers_are_not_named_until_one_is_ruled_out():
    # With spades as trumps the queen of hearts beats the jack, unless either belief is held.
    both = [answered(f"highest | trump: ♠ | cards: Q♥ J{suit}", f"|J{suit}|") for suit in "♣♦"]
    diagnosis = Diagnosis(both)
    assert set(ids(diagnosis.suspected())) == {
        "avinas.queens-keep-suit",
        "avinas.jacks-beat-queens",
    }
    assert diagnosis.named() == ()
    diagnosis.observe(*answered(*BELIEVERS["avinas.queens-keep-suit"]))
    assert ids(diagnosis.named()) == ["avinas.queens-keep-suit"]


def test_a_learner_can_hold_two():
    sixty = [
        answered("score | points: 60", "east-west||1"),
        answered("score | declarers: East–West | points: 60", "north-south||1"),
    ]
    named = Diagnosis(KING_OVER_TEN + sixty).named()
    assert set(ids(named)) == {"avinas.king-beats-ten", "avinas.sixty-wins"}
