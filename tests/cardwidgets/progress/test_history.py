import time
from random import Random

import pytest

from benchmarks.diagnosis import follow
from cardwidgets.exercises import format_answer, format_task, generate
from cardwidgets.exercises.tutor import MISCONCEPTIONS, Reason, syllabus
from cardwidgets.exercises.tutor.diagnosis import mistakes
from cardwidgets.progress import Attempt
from cardwidgets.progress.history import DIGEST, diagnosis_of, tutor_of

DAY = 86400
SIXTY = MISCONCEPTIONS["avinas.sixty-wins"]
BELIEVED = {
    "score | points: 60": "east-west||1",
    "score | declarers: East–West | points: 60": "north-south||1",
}


def believe(book, ago=DAY):
    for n, (task, answer) in enumerate(BELIEVED.items()):
        fields = {"rule": SIXTY.rules_touched[0], "task": task, "answer": answer}
        book.record(Attempt(time=time.time() - ago + n, exercise="e", correct=False, **fields))


def answer_rightly(book, task):
    texts = {"task": format_task(task), "answer": format_answer(task.answers()[0])}
    book.record(Attempt(exercise="practice", rule=task.rule, correct=True, **texts))


def open_practice(book, seed=0):
    return tutor_of(book, None, syllabus("avinas", "basic"), "basic", Random(seed))


@pytest.mark.parametrize("belief", list(MISCONCEPTIONS)[1::4])
def test_a_named_belief_is_tested_soon_and_next_day_and_leaves_when_mended(belief):
    """A sample of what benchmarks/diagnosis.py measures."""
    belief = MISCONCEPTIONS[belief]
    waits = follow(belief, belief.rulesets[0], belief.id)
    assert waits.to_retest <= 5 and waits.next_day == 1 and waits.to_leave <= 15


@pytest.mark.parametrize("looked", [False, True])
def test_unrelated_answers_do_not_clear_a_belief_and_two_right_ones_do(book, looked):
    believe(book)
    if looked:
        assert diagnosis_of(book, None).named() == (SIXTY,)
    for _ in range(120):
        answer_rightly(book, generate("avinas.pack", Random(1)))
    assert diagnosis_of(book, None).named() == (SIXTY,)
    for seed in range(2):
        task, reason = open_practice(book, seed).choose(time.time())
        assert reason is Reason.RETEST and mistakes(SIXTY, task)
        answer_rightly(book, task)
    assert diagnosis_of(book, None).suspected() == ()


def test_answers_from_a_fast_clock_do_not_outweigh_later_ones(book):
    believe(book, ago=-3650 * DAY)
    assert diagnosis_of(book, None).named() == (SIXTY,)
    for seed in range(2):
        answer_rightly(book, open_practice(book, seed).choose(time.time())[0])
    assert diagnosis_of(book, None).suspected() == ()
    assert book.recent(1)[0].correct and len(book.recent(9)) == 4


def test_the_digest_follows_an_import_of_earlier_answers_and_survives_garbling(computer):
    here, there = computer("here"), computer("there")
    believe(there)
    answer_rightly(here, generate("avinas.pack", Random(1)))
    assert diagnosis_of(here, None).named() == ()
    here.import_export(there.export(), into=here.learner.id)
    fresh = diagnosis_of(here, None)
    assert fresh.named() == (SIXTY,) and diagnosis_of(here, None).evidence == fresh.evidence
    here.remember(DIGEST, here.recall(DIGEST)[:-9])
    assert diagnosis_of(here, None).evidence == fresh.evidence
