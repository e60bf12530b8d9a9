from dataclasses import replace

from cardwidgets.progress import Attempt, Journal, browser_copy
from cardwidgets.progress.learner_journal import LearnerJournal

ANSWER = Attempt(exercise="e", rule="r", task="t", answer="a", correct=True)


def launch(folder):
    return LearnerJournal(journal := Journal(folder), journal.learner.id)


def test_a_copy_names_nobody_and_stays_until_it_is_taken_in_or_refused(tmp_path):
    monday, tuesday = launch(tmp_path / "monday"), launch(tmp_path / "tuesday")
    monday.rename("Ann")
    monday.record(ANSWER)
    monday.record(replace(ANSWER, id="2", exercise="quiz-1", context={"name": "Ann"}))
    monday.remember("avinas.score", "Ann and Ben")
    monday.remember("read.20-traditional", "on")
    ((key, text),) = browser_copy.changes(monday)
    assert browser_copy.changes(monday) == [] and not browser_copy.earlier(monday, {key: text})

    (work,) = browser_copy.earlier(tuesday, {key: text, "odd": "not a copy"}).values()
    assert work.attempts == (ANSWER,) and len(work.values) == 1 and "Ann" not in repr(work)
    assert browser_copy.changes(tuesday) == []
    browser_copy.discard(tuesday, [key])
    assert browser_copy.changes(tuesday) == [(key, None)]
