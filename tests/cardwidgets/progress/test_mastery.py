import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwidgets.progress import Attempt, Journal
from cardwidgets.progress.mastery import Schedule
from tests.learners import counts_by_rule

DAY = 86400
RULE = "ging.ging"


def test_a_burst_does_not_pass_for_memory(computer, attempt):
    crammed, spaced = computer("crammed"), computer("spaced")
    for n in range(200):  # Half a minute apart, across midnight.
        crammed.record(last := attempt(time=1_700_003_000 + 30 * n))
    assert 0.4 < crammed.mastery(last.time)[RULE].level < 0.6
    assert crammed.due_rules(last.time) == []
    assert crammed.due_rules(last.time + 3 * DAY) == [RULE]

    for day in (0, 3, 14) * 4:
        spaced.record(last := attempt(day))
    assert spaced.mastery(last.time)[RULE].level > 0.85
    assert spaced.due_rules(last.time + 20 * DAY) == []
    assert spaced.mastery(last.time + 900 * DAY)[RULE].level < 0.75


@pytest.fixture(params=["UTC0", "EST5", "MSK-3", "NZST-12"])
def midnight(request):
    """A local midnight, in each of several time zones."""
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be set")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", request.param)
        time.tzset()
        yield time.mktime((2023, 11, 14, 0, 0, 0, 0, 0, -1))
    time.tzset()


def test_daily_sessions_count_alike_at_whatever_hour(computer, attempt, midnight):
    def after(name, minutes):
        book = computer(name)
        for day, minute in enumerate(minutes):
            for second in range(5):
                book.record(attempt(time=midnight + day * DAY + minute * 60 + second))
        return book.mastery(midnight + 5 * DAY + 7200)[RULE]

    earlier = after("earlier", range(19 * 60 + 2, 19 * 60 - 3, -1))
    assert earlier.level > 0.9
    assert after("later", range(24 * 60 - 2, 24 * 60 + 3)) == earlier
    assert after("any", [23 * 60, 7 * 60, 22 * 60, 12 * 60, 8 * 60]) == earlier


def test_a_sitting_across_the_turn_of_the_day_is_one_days_work(book, attempt, midnight):
    for n in range(-100, 100):
        book.record(last := attempt(time=midnight + 4 * 3600 + 30 * n))
    assert book.mastery(last.time)[RULE].level < 0.6


def test_a_missed_rule_is_due_the_next_morning(book, attempt, midnight):
    book.record(attempt(time=midnight + 21 * 3600, correct=False))
    assert book.due_rules(midnight + DAY) == []
    assert book.due_rules(midnight + DAY + 7 * 3600) == [RULE]


def test_an_answer_under_a_fast_clock_hides_no_rule(book, attempt):
    book.record(first := attempt())
    before = book.mastery(first.time)[RULE]
    book.record(attempt(day=3650))
    book.record(attempt(day=3650, rule="only then"))
    book.mastery(first.time + 3651 * DAY)  # The wrong clock fills the cache too.
    after = book.mastery(first.time)[RULE]
    assert (after.level, after.due, after.clean) == (before.level, before.due, 2)
    assert book.due_rules(first.time) == ["only then"]
    assert RULE in book.due_rules(first.time + 3 * DAY)


def test_weak_rules_come_back_first(book, attempt):
    book.record(attempt(rule="known"))
    book.record(attempt(rule="helped", hints=1))
    book.record(last := attempt(rule="wrong", correct=False))
    assert book.due_rules(last.time + DAY) == ["helped", "wrong"]
    levels = book.mastery(last.time)
    assert levels["known"].level > levels["helped"].level == 0
    assert (levels["helped"].assisted, levels["wrong"].wrong) == (1, 1)


def test_a_schedule_is_not_cached_if_another_kernel_answered_meanwhile(computer, attempt):
    slow, quick = computer(), computer()
    slow.record(attempt())
    learner = slow.learner.id
    stale = slow._database.read(lambda db: Schedule(db, learner, 1_700_000_100))
    quick.record(last := attempt(correct=False))
    slow._database.write(stale.store)
    assert slow.mastery(last.time) != stale.mastery()
    assert slow.mastery(last.time)[RULE].level < stale.mastery()[RULE].level


ATTEMPTS = st.builds(
    Attempt,
    time=st.integers(0, 12).map(lambda n: n * DAY / 2),
    exercise=st.sampled_from(["practice", "lesson"]),
    rule=st.sampled_from("xy"),
    task=st.sampled_from("ab"),
    answer=st.just(""),
    correct=st.booleans(),
    revealed=st.sampled_from([False, False, True]),
    hints=st.integers(0, 1),
    tries=st.integers(0, 1),
)


@settings(max_examples=40)
@given(st.lists(ATTEMPTS, min_size=6, max_size=20), st.randoms(use_true_random=True))
def test_summaries_do_not_depend_on_the_order_of_arrival_or_on_the_cache(attempts, rng):
    def summary(arriving, look_between):
        with TemporaryDirectory() as folder, closing(Journal(Path(folder))) as book:
            for one in arriving:
                book.record(one)
                if look_between:
                    book.mastery()
            return (
                book.mastery(9 * DAY),
                counts_by_rule(book),
                book.solved("lesson"),
                book.outcomes(),
            )

    attempts = [replace(one, id=str(n)) for n, one in enumerate(attempts)]
    in_order = sorted(attempts, key=lambda one: one.order)
    assert summary(rng.sample(attempts, len(attempts)), True) == summary(in_order, False)
