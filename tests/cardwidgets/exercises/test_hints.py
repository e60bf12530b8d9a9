"""Hints hold under the task's own rules, and the first one gives no answer away."""

from random import Random

import pytest

from cardwidgets.exercises import generate, parse_task
from cardwidgets.exercises.kinds import KINDS

NOBODY_SWEEPS = (
    "K♠ 10♠ 8♠ 10♥ 9♥ K♣ 10♣ / Q♠ 9♠ J♥ J♦ 9♦ Q♣ 8♣ / 7♠ 7♥ K♦ Q♦ 10♦ J♣ 7♣ / J♠ K♥ Q♥ 8♥ 8♦ 7♦ 9♣"
)


@pytest.mark.parametrize(
    ("kind", "ruleset", "rules"),
    [
        ("seven", "basic", ("avinas.trump-seven", "avinas.no-seven")),
        ("sweeper", "basic", ("ging.sweep", "ging.elder-wins")),
        ("payout", "traditional", ("ging.sweep", "ging.sweep-overrides")),
    ],
)
def test_the_first_hint_does_not_tell_which_case_this_is(kind, ruleset, rules):
    one, other = (generate(rule, Random(0), ruleset, KINDS[kind]) for rule in rules)
    assert one.hints()[0] == other.hints()[0]


@pytest.mark.parametrize("ruleset", ["basic", "traditional", "as-printed"])
def test_the_hint_says_that_the_chips_stay_only_where_they_do(ruleset):
    task = parse_task(f"payout | rules: {ruleset} | hands: {NOBODY_SWEEPS}")
    assert ("the chips stay" in task.hints()[0].text) == (ruleset != "as-printed")


def test_no_hint_points_at_counts_that_are_not_paid():
    task = generate("ging.sweep-overrides", Random(0))
    assert not any("counts are" in hint.text or hint.note for hint in task.hints())
