from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwidgets.errors import UserError
from cardwidgets.exercises import (
    Answer,
    format_answer,
    format_task,
    generate,
    parse_answer,
    parse_task,
)
from cardwidgets.exercises.kinds import KINDS
from cardwidgets.wording.errors import EXPECTED, complaint
from rules import RULE_IDS, parse_cards
from tests.answers import wrong_answers

FOLLOW = "play | trump: ♠ | trick: 10♥ | hand: Q♥ 9♥ 7♣"
LINES = [format_task(generate(rule, Random(seed))) for rule in RULE_IDS for seed in (1, 2)]


@pytest.mark.parametrize(
    "typed",
    [
        "PLAY|Trump:spades|hand:qh,9h,7c|trick:th|",
        "Play a legal card | trump: ♠\ufe0f | trick:\u00a010♥ | hand: ♥ Q 9; ♣ 7 | face down: no",
        "Ход по правилам | козырь: пики | взятка: 10♥ | рука: Д♥ 9♥ 7♣ | правила: базовые",
    ],
)
def test_a_position_reads_the_same_however_it_is_typed(typed):
    assert format_task(parse_task(typed)) == FOLLOW


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "starts with the kind"),
        ("dance | hand: Q♣", "“dance” is not one of these"),
        ("who wins | hand: Q♣", "The nearest: Who wins the trick"),
        ("points | crds: Q♣", "The nearest: cards."),
        ("play | trump: ♠ | trick: A♥ K♥ 9♥ 8♥ | hand: 7♥", "already has four cards"),
        ("points | Q♣", "needs a name and a colon"),
        ("points | cards: Q♣ | cards: K♣", "given twice"),
        ("points | cards: Q♣ | dealer: West", "no use for: dealer"),
        ("play | hand: Q♣", "also needs: trump"),
        ("points | cards: Q♣ X", "“X”"),
        ("score | points: many", "not a whole number"),
        ("score | points: 119", "No deal gives those card points"),
        ("cancel | rules: basic | rams: 1 0 | side: East-West | penalty: 1", "those rules"),
        ("cancel | rams: 1 1 | side: East-West | penalty: 1", "only one side"),
        ("play | trump: ♠ | trick: Q♥ | hand: Q♥", "more than one Q♥"),
        ("play | trump: ♠ | trick: Q♥ | face-down: yes | hand: 9♥", "cannot have been led"),
        ("play | trump: ♠ | hand: Q♥ 9♥ 8♥ 7♥ A♣ 9♣ 8♣ 7♣", "must have 7♠"),
        ("order | trump: ♠ | cards: A♥ A♦", "two plain suits"),
        ("count | hand: A♥ K♥ Q♥ J♥ 10♥ 9♥ 8♥", "Not in this game's pack: A♥"),
        ("count | hand: K♥", "7 cards, not 1"),
        ("knock | declarer: West | said: no no yes", "knocking was over"),
        ("end | chips: 6 6 6 6 | gains: 1 1 1 -3", "No round of Ging"),
        ("points | cards: " + "Q♣ " * 1000, "too long"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(line, cause):
    with pytest.raises(EXPECTED) as refused:
        parse_task(line)
    assert cause in complaint(refused.value)


@settings(max_examples=600)
@given(st.data())
def test_a_garbled_line_is_refused_or_is_a_task_that_works(data):
    kind, *parts = data.draw(st.sampled_from(LINES)).split(" | ")
    values = st.sampled_from([p.partition(": ")[2] for line in LINES for p in line.split(" | ")])
    at = data.draw(st.integers(0, len(parts) - 1))
    value = data.draw(values | st.text(max_size=8) | st.integers(-2, 130).map(str))
    parts[at] = f"{parts[at].partition(':')[0]}: {value}"
    kind = data.draw(st.just(kind) | st.sampled_from(sorted(KINDS)))
    try:
        task = parse_task(" | ".join([kind, *parts]))
    except EXPECTED as error:
        assert complaint(error)
        return
    assert task.rule in RULE_IDS and task.scene() and task.hints()
    assert all(task.explain(answer) for answer in task.answers())
    assert all(task.object_to(answer).text for answer in wrong_answers(task))


@pytest.mark.parametrize(
    "answer", [Answer(), Answer("up", parse_cards("Q♣ 7♥")), Answer(numbers=(-1, 3))]
)
def test_an_answer_reads_back(answer):
    assert parse_answer(format_answer(answer)) == answer


def test_other_text_is_not_an_answer():
    with pytest.raises(UserError, match="not an answer"):
        parse_answer("Q♣")
