"""A code that has been given out deals the same cards for ever.

If one of these fails, a generator has changed. Keep the old one for codes of version A, and give
the new one to a new version; do not edit the sample.
"""

import hashlib
import json
from pathlib import Path
from random import Random

import pytest

from cardwidgets.classroom import Quiz, parse_code
from cardwidgets.classroom.quiz.quizzes import coded_kinds
from cardwidgets.exercises import format_task, generate, rules_of
from cardwidgets.exercises.generators import pick_kind

SAMPLE = Path(__file__).parents[3] / "samples" / "class-codes-v1.json"
GOLDEN = json.loads(SAMPLE.read_text(encoding="utf-8"))
DRAWS = 20


def fingerprint(rule, ruleset):
    """Of many tasks of every kind that the rule has, so that a rare branch shows too."""
    kinds = coded_kinds(rule, ruleset)
    tasks = [generate(rule, Random(n), ruleset, kind) for kind in kinds for n in range(DRAWS)]
    for rng in map(Random, range(DRAWS)):
        tasks.append(generate(rule, rng, ruleset, pick_kind(kinds, ruleset, rng)))
    return hashlib.sha256("\n".join(map(format_task, tasks)).encode()).hexdigest()[:16]


@pytest.mark.parametrize("paper", GOLDEN["papers"], ids=lambda paper: paper["code"])
def test_a_code_and_a_name_deal_what_they_always_have(paper):
    code = parse_code(paper["code"])
    assert [list(code.rules), code.ruleset, code.length, code.variant] == paper["settings"]
    tasks = Quiz(code).tasks(paper["name"], paper["take"], paper["seed"])
    assert list(map(format_task, tasks)) == paper["tasks"]
    assert {task.rule for task in tasks} <= set(code.rules)


@pytest.mark.parametrize("ruleset", ["basic", "traditional"])
def test_no_generator_has_changed(ruleset):
    found = {rule: fingerprint(rule, ruleset) for rule in rules_of(ruleset)}
    assert found == GOLDEN["generators"][ruleset]


@pytest.mark.parametrize("ruleset", ["basic", "traditional"])
def test_the_papers_cover_every_rule(ruleset):
    codes = [parse_code(paper["code"]) for paper in GOLDEN["papers"]]
    asked = {t.rule for code in codes if code.ruleset == ruleset for t in Quiz(code).tasks("")}
    assert asked == set(rules_of(ruleset))
