"""Every kind of task, on positions worked out from the rules and on generated ones."""

import re
from random import Random

import pytest

from cardwidgets.exercises import another, format_task, generate, parse_task, rules_of
from cardwidgets.exercises.kinds import KINDS
from cardwidgets.exercises.task import Answer, Pick, selection
from cardwidgets.language import speaking
from rules import RULE_IDS, parse_cards
from tests.answers import wrong_answers

EXAMPLE_1 = (
    "9♠ J♥ 9♥ 10♦ 7♦ K♣ J♣ / 10♠ 8♠ K♥ 10♥ K♦ 9♦ 10♣ / K♠ J♠ 7♠ 7♥ Q♦ J♦ 8♦ / Q♠ Q♥ 8♥ Q♣ 9♣ 8♣ 7♣"
)
EXAMPLE_2 = (
    "K♠ 10♠ 8♠ 10♥ 9♥ K♣ 10♣ / Q♠ 9♠ J♥ J♦ 9♦ Q♣ 8♣ / 7♠ 7♥ K♦ Q♦ 10♦ J♣ 7♣ / J♠ K♥ Q♥ 8♥ 8♦ 7♦ 9♣"
)
C_HAS_A_GING = (
    "9♣ 10♣ 9♠ 8♥ 9♥ 7♦ K♦ / 7♣ 8♠ 10♠ 10♥ K♥ 8♦ 10♦ / 8♣ K♣ 7♠ J♠ Q♠ K♠ 9♦ / J♣ Q♣ 7♥ J♥ Q♥ J♦ Q♦"
)
D_WINS_TWICE = (
    "Q♣ K♣ K♠ 7♥ 8♥ Q♥ K♦ / 8♣ 9♣ 10♠ Q♠ 9♥ J♥ 8♦ / 7♠ 8♠ 9♠ 10♥ K♥ 7♦ 10♦ / 7♣ 10♣ J♣ J♠ 9♦ J♦ Q♦"
)
OLD = "rules: traditional"
EIGHT = f"{OLD} | dealer: East | cards: 7♥ 7♣ A♠ 9♣ 7♦ 8♦ K♣ 8♠"

KNOWN = [
    ("partner | seat: West", ["East"]),
    ("points | cards: A♥ 10♠ K♦ Q♣ J♣ 9♣", ["30"]),
    ("trumps | trump: ♥ | cards: Q♠ 7♥ A♠ J♦", ["Q♠ 7♥ J♦"]),
    ("highest | trump: ♦ | cards: Q♠ 7♦ A♦", ["7♦"]),
    ("order | trump: ♦ | cards: K♠ 7♠ 10♠ J♥", ["J♥ 10♠ K♠ 7♠"]),
    ("dealing | dealer: West | number: 17", ["North"]),
    ("next-dealer | dealer: East", ["South"]),
    ("seven | dealer: South | cards: 7♣ 7♠ A♥ K♦", ["7♠"]),
    ("seven | dealer: South | cards: 8♣ 8♠ A♥ K♦", ["The deal is thrown in"]),
    (f"seven | {EIGHT}", ["7♦"]),
    (f"shown | {EIGHT}", ["7♥ 7♣ A♠ 7♦ K♣"]),
    ("play | trump: ♠ | trick: 10♥ | hand: Q♥ 9♥ 7♣", ["9♥"]),
    ("legal | trump: ♠ | trick: 10♥ | hand: Q♥ 7♣", ["Q♥ 7♣"]),
    ("legal | trump: ♠ | hand: Q♥ 9♥ 7♣", ["Q♥"]),
    (f"legal | {OLD} | trump: ♠ | hand: Q♥ 9♥ 7♣", ["Q♥ 9♥ 7♣"]),
    (f"play | {OLD} | trump: ♠ | trick: 10♥ | hand: J♦ 9♥ 8♥ 7♥ 9♣ 8♣ 7♣", ["J♦"]),
    ("play-down | trump: ♠ | hand: A♥", ["Face down, signal “valuable”; A♥"]),
    ("play-down | trump: ♠ | hand: A♥ J♥", ["Face up; J♥"]),
    ("winner | trump: ♠ | leader: East | trick: K♥ A♦ 10♥ 9♥", ["West"]),
    ("score | points: 60", ["North–South; Penalty points: 2"]),
    ("score | declarers: East-West | points: 90", ["North–South; Penalty points: 2"]),
    ("stopped | points: 50 | conceded: 0", ["North–South; Pips: 2"]),
    ("stopped | points: 61 | conceded: 0", ["East–West; Pips: 3"]),
    ("rams | points: 120 | sevens: 2 | knocks: 2 | tricks: 7", ["North–South; Rams: 16"]),
    ("rams | points: 61 | sevens: 3", ["East–West; Rams: 3"]),
    ("loser | pips: 9 11 | side: North-South | penalty: 2", ["The match goes on"]),
    (
        f"loser | {OLD} | pips: 10 1 | rams: 0 1 | side: North-South | penalty: 2",
        ["East–West lose the match"],
    ),
    ("cancel | rams: 3 0 | side: East-West | penalty: 4", ["North–South: 0; East–West: 1"]),
    ("knock | declarer: West | said: no yes", ["North"]),
    ("bid | hand: Q♣ J♦ A♥ 9♥ 7♥ A♠ 8♣ 9♦ | bids: 4", ["5"]),
    ("bid | hand: Q♣ J♦ A♥ 9♥ 7♥ A♠ 8♣ 9♦ | bids: pass 5", ["I must pass"]),
    ("choose-trump | hand: Q♣ J♦ A♥ 9♥ 7♠ A♠ 8♣ 9♦ | bid: 4", ["Spades ♠", "Hearts ♥"]),
    ("strangers | cards: A♠ K♠ 7♥", ["A♠"]),
    ("stake | number: 8", ["Left to each player: 6; On the layout in all: 8"]),
    ("draw | cards: 10♠ J♥ 7♦ 10♣", ["West"]),
    ("draw | cards: Q♠ J♥ 7♦ Q♣", ["Some must draw again"]),
    ("eldest | dealer: North", ["East"]),
    ("total | cards: K♠ 10♠ 8♠", ["28"]),
    ("count | hand: Q♠ Q♥ 8♥ Q♣ 9♣ 8♣ 7♣", ["34"]),
    ("combination | hand: 7♠ 10♠ J♠ Q♠ 8♠ 9♦ 9♥", ["No combination"]),
    ("combination | hand: 7♠ 10♠ J♠ Q♠ 7♥ 7♦ 7♣", ["Four sevens; 7♠ 7♥ 7♦ 7♣"]),
    (f"pay-suit | hands: {EXAMPLE_1}", ["A: −1; B: −1; C: +1; D: +1"]),
    (f"payout | hands: {EXAMPLE_2}", ["A: +1; B: −1; C: +1; D: −1"]),
    (f"payout | rules: as-printed | hands: {EXAMPLE_1}", ["A: +5; B: −3; C: −1; D: −1"]),
    (f"sweeper | hands: {EXAMPLE_1}", ["Nobody"]),
    (f"payout | hands: {C_HAS_A_GING}", ["A: −3; B: −3; C: +7; D: −1"]),
    (f"payout | {OLD} | hands: {C_HAS_A_GING}", ["A: −2; B: −2; C: +6; D: −2"]),
    (f"pay-suit | {OLD} | hands: {D_WINS_TWICE}", ["A: −1; B: −1; C: −1; D: +3"]),
    ("end | chips: 1 7 8 8 | gains: -1 -1 1 1", ["The win is shared"]),
    ("end | chips: 2 6 8 8 | gains: -1 -1 1 1", ["The game goes on"]),
]
DRAWN = [
    pytest.param(kind, rule, rules, id=f"{kind.kind}-{rule}-{rules}")
    for kind in KINDS.values()
    for rules in ("basic", "traditional")
    for rule in kind.teaches
    if rules in kind.rulesets and rule in rules_of(rules)
]


@pytest.mark.parametrize(("position", "expected"), KNOWN)
def test_the_answer_is_the_rulebooks(position, expected):
    task = parse_task(position)
    assert [task.word(answer) for answer in task.answers()] == expected


@pytest.mark.parametrize("position", [position for position, _answers in KNOWN])
def test_the_reason_does_not_say_the_answer_again(position):
    task = parse_task(position)
    answer = task.answers()[0]
    word, reason = task.word(answer), task.explain(answer)
    assert len(word.split()) == 1 or word.casefold() not in reason.casefold()
    if answer.cards and (task.form().pick is Pick.MANY or task.kind in ("play", "seven")):
        assert not all(str(card) in reason for card in answer.cards)


def test_every_kind_has_a_known_answer_and_every_rule_a_kind():
    assert {parse_task(position).kind for position, _answers in KNOWN} == set(KINDS)
    assert {rule for kind in KINDS.values() for rule in kind.teaches} == set(RULE_IDS)


def everything_said(task):
    yield task.prompt()
    yield from (hint.text for hint in task.hints())
    yield from (task.explain(answer) for answer in task.answers())
    yield from (task.object_to(answer).text for answer in wrong_answers(task))


@pytest.mark.parametrize(("kind", "rule", "rules"), DRAWN)
def test_a_generated_task_can_be_stored_asked_and_explained(kind, rule, rules):
    rng = Random(1)
    for _each in range(4):
        task = generate(rule, rng, rules, kind)
        assert (task.rule, task.rules) == (rule, rules)
        assert parse_task(format_task(task)) == parse_task(format_task(task, "ru")) == task
        assert not any(task.missing(answer) for answer in task.answers())
        assert wrong_answers(task)
        assert all(len(text) > 12 for text in everything_said(task))
        with speaking("ru"):
            assert not re.search("[A-Za-z]", " ".join(everything_said(task)))


@pytest.mark.parametrize("position", [position for position, _answers in KNOWN])
def test_another_one_asks_the_same_of_other_cards(position):
    task = parse_task(position)
    fresh = another(task, Random(2))
    assert fresh != task
    assert (fresh.kind, fresh.rules) == (task.kind, task.rules)
    assert fresh.rule in (task.rule, *task.foils())


@pytest.mark.parametrize(
    "position",
    [
        "seven | dealer: South | cards: 8♣ 8♠ A♥ K♦",
        "legal | trump: ♦ | trick: A♣ | face-down: yes | hand: Q♠ 8♣ 10♥",
    ],
)
def test_another_one_cannot_be_answered_without_looking(position):
    def blind(task):
        return Answer("thrown-in") if task.kind == "seven" else selection(task.hand)

    rng = Random(0)
    fresh = [another(parse_task(position), rng) for _each in range(30)]
    assert 5 < sum(task.is_right(blind(task)) for task in fresh) < 25


def test_a_legal_card_is_told_with_the_others_that_would_do():
    task = parse_task("play | trump: ♠ | trick: 10♥ | hand: A♥ 9♥ 7♣")
    assert task.explain(task.answers()[0]).endswith("The rules also allow 9♥.")


def test_an_illegal_card_is_explained_by_these_very_cards():
    task = parse_task("play | trump: ♠ | trick: 10♥ | hand: Q♥ 9♥ 7♣")
    feedback = task.object_to(wrong_answers(task)[0])
    assert feedback.text == (
        "Hearts were led. Your Q♥ is a trump, not a heart, and you still hold 9♥."
    )
    assert (feedback.wrong, feedback.note) == (parse_cards("Q♥"), parse_cards("9♥"))
