import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from cardwidgets.errors import UserError
from cardwidgets.progress import Export, Journal, OutcomeCounts, Work, journal, read_export, tables
from tests.learners import counts_by_rule, make_default

SAMPLES = Path(__file__).parents[2] / "samples"


def test_there_is_one_journal_for_each_home_and_it_waits_to_touch_the_disk(home, monkeypatch):
    first = journal()
    assert journal() is first
    assert first.notice is None
    assert not list(home.iterdir())
    monkeypatch.setenv("CARDSCHOOL_HOME", str(home / "other"))
    assert journal() is not first


def test_an_attempt_comes_back_whole_in_another_kernel(computer, attempt):
    made = attempt(hints=2, tries=1, seconds=3.25, context={"code": "7K", "n": 2**64, "re": True})
    folder = "a #% Ёж" if sys.platform == "win32" else "a ?#% Ёж"
    assert computer(folder).record(made)
    assert computer(folder).attempts() == [made]


def test_recording_one_attempt_twice_stores_it_once(book, attempt):
    made = attempt()
    assert book.record(made) and book.record(made)
    assert counts_by_rule(book) == {"ging.ging": OutcomeCounts(clean=1)}


def test_assisted_answers_count_apart(book, attempt):
    for fields in [{}, {"hints": 1}, {"tries": 1}, {"correct": False, "revealed": True}]:
        book.record(attempt(**fields))
    book.record(attempt(correct=False))
    assert counts_by_rule(book) == {
        "ging.ging": OutcomeCounts(clean=1, assisted=2, shown=1, wrong=1)
    }


def test_an_exercise_that_was_shown_is_not_one_that_was_solved(book, attempt):
    book.record(attempt(exercise="alone"))
    book.record(attempt(exercise="hinted", hints=1))
    book.record(attempt(exercise="shown", correct=False, revealed=True))
    book.record(attempt(exercise="shown"))  # With the answer just seen.
    assert book.outcomes() == {"alone": "clean", "hinted": "assisted", "shown": "shown"}
    book.record(attempt(exercise="shown", task="other cards"))
    assert book.outcomes()["shown"] == "assisted" and book.count() == 5


def test_a_solved_exercise_stays_solved_and_counts_once(computer, attempt):
    before = computer()
    before.record(attempt(exercise="trumps-1", correct=False))
    assert before.solved("trumps-1") is None
    before.record(first := attempt(exercise="trumps-1", tries=1))
    after = computer()
    after.record(attempt(exercise="trumps-1", correct=False))
    after.record(attempt(exercise="trumps-1"))
    assert after.solved("trumps-1") == first
    assert after.solved_exercises() == {"trumps-1": False}
    assert counts_by_rule(after) == {"ging.ging": OutcomeCounts(assisted=1, wrong=1)}
    after.record(attempt(exercise="trumps-1", task="another"))
    assert counts_by_rule(after)["ging.ging"].clean == 1


@pytest.mark.parametrize(
    ("exercise", "count"), [("practice", 2), ("quiz-7K", 2), ("puzzle-12", 1), ("testing", 1)]
)
def test_only_a_drill_counts_the_same_task_again(book, attempt, exercise, count):
    book.record(attempt(exercise=exercise))
    book.record(attempt(exercise=exercise))
    assert counts_by_rule(book)["ging.ging"].total == count


def test_recent_attempts_are_filtered_and_newest_first(book, attempt):
    assert book.recent(1) == []
    made = [attempt(exercise=e, rule=r) for e, r in ["ax", "by", "ay", "bx"]]
    for one in reversed(made):
        book.record(one)
    assert book.recent(2) == [made[3], made[2]]
    assert book.recent(9, rule="y") == [made[2], made[1]]
    assert book.recent(9, "y", "b") == [made[1]]
    assert book.attempts("a") == [made[0], made[2]]
    assert book.recent(1)[0].exercise == "b"


def test_whatever_a_keyboard_or_clock_gives_can_be_exported(book, attempt):
    assert book.record(attempt(answer="\ud83d\0" + "x" * 50_000, seconds=float("nan"), time=-5))
    [stored] = read_export(book.export()).learners[0].attempts
    assert stored.answer.startswith("\ufffd\ufffdx") and stored.seconds == stored.time == 0
    with pytest.raises(ValueError, match="context"):
        book.record(attempt(context={"nested": [1]}))


def test_learners_share_a_computer_and_an_open_page_keeps_its_own(computer, attempt):
    page, start = computer(), computer()
    first = page.learner
    assert first.name == "" and start.learner == first
    ona = make_default(start, start.add_learner("  Ona \n B ").id)
    assert page.learner == ona and ona.name == "Ona B"
    page.record(attempt(), learner=first.id)
    page.remember("pack", "four", learner=first.id)
    assert (start.attempts(), start.recall("pack")) == ([], None)
    assert start.rename("Jonas", learner=first.id).id == first.id
    assert len(start.attempts(learner=start.named("JONAS").id)) == 1


@pytest.mark.parametrize("name", ["", " \t", "x" * 101, "ona"])
def test_a_name_that_will_not_do_is_refused(book, name):
    book.add_learner("Ona")
    with pytest.raises(UserError):
        book.add_learner(name)
    assert len(book.learners()) == 2


@pytest.mark.parametrize("name", ["../../up", "C:\\NUL", "<b>=1+1</b>", "'); DROP TABLE x;{0}"])
def test_a_name_stays_text_and_never_becomes_a_path(book, attempt, tmp_path, name):
    make_default(book, book.add_learner(name).id)
    book.record(attempt())
    assert read_export(book.export()).learners[0].learner.name == name
    assert {path.stem for path in tmp_path.rglob("*")} == {"here", "progress"}


def test_values_are_replaced_and_forgotten(book):
    book.remember("match", "one")
    book.remember("match", "two")
    assert (book.recall("match"), book.displaced("match")) == ("two", [])
    book.forget("match")
    assert book.recall("match") is None


def test_a_click_loads_no_scheduler_and_starts_no_thread():
    code = """if True:
        import sys, threading
        from cardwidgets.progress import Attempt, journal
        assert journal().record(Attempt(exercise="e", rule="r", task="", answer="", correct=True))
        assert journal().solved("e") and journal().outcomes() and journal().count()
        assert not {"fsrs", "numpy"} & set(sys.modules) and threading.active_count() == 1
    """
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_click_and_the_start_page_do_no_more_work_with_a_long_history(computer, attempt):
    def steps(name, size):
        book, counted = computer(name), []
        history = [attempt(day=-n // 5, exercise=f"e{n % 9}", task=str(n)) for n in range(size)]
        book.import_export(Export((Work(book.learner, tuple(history)),)))
        book._database._disk.set_progress_handler(lambda: counted.append(1), 1)
        book.record(attempt(exercise="e1"))
        book.solved("e1"), book.solved_exercises(), book.recent(1), book.mastery()
        book.recent(5, rule="ging.ging"), book.recent(5, exercise="e2")
        return len(counted)

    assert 0 < steps("long", 2000) < 1.2 * steps("short", 100)


@pytest.mark.parametrize("version", [1, 2])
def test_a_database_of_each_version_opens(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / "progress.sqlite3")) as db:
        db.executescript(
            (SAMPLES / f"progress-database-v{version}.sql").read_text(encoding="utf-8")
        )
    with closing(Journal(tmp_path)) as book:
        assert read_export(book.export()) == read_export(
            (SAMPLES / "progress-v1.json").read_bytes()
        )
        assert book.notice is None


def test_a_version_1_database_gets_the_summaries_of_a_fresh_one(computer, tmp_path):
    script = (SAMPLES / "progress-database-v1.sql").read_text(encoding="utf-8")
    (tmp_path / "old").mkdir()
    with closing(sqlite3.connect(tmp_path / "old" / "progress.sqlite3")) as db:
        db.executescript(f"{script} UPDATE attempts SET revealed = 1 WHERE id = 'a2';")
    old, fresh = computer("old"), computer("fresh")
    fresh.import_export(old.export())
    assert old.outcomes() == fresh.outcomes() == {"trick-winner-1": "shown", "quiz": "clean"}
    assert counts_by_rule(old)["avinas.trick-winner"] == OutcomeCounts(wrong=1, shown=1)
    assert old.mastery(1.8e9) == fresh.mastery(1.8e9) and old.count() == 3
    assert not old._database.read(tables.are_garbled)


def test_a_removed_learner_is_not_brought_back_by_an_open_page_or_an_alias(computer, attempt):
    book, page = computer(), computer()
    first, slip, twin = book.learner, book.add_learner("Slip"), book.add_learner("Twin")
    book.combine(twin.id, into=slip.id)
    make_default(book, slip.id)
    book.record(attempt())
    assert book.remove(slip.id) == first == page.learner
    for gone in (slip.id, twin.id):
        assert not page.record(attempt(), learner=gone)
        assert not page.remember("pack", "four", learner=gone)
        assert page.find(gone) is None
        assert page.attempts(learner=gone) == [] and page.mastery(learner=gone) == {}
        with pytest.raises(UserError, match="no such learner"):
            page.rename("Back", learner=gone)
    assert read_export(book.export_all()) == Export((Work(first),))
    with pytest.raises(UserError, match="only learner"):
        book.remove(first.id)


def test_a_removed_learner_comes_back_from_their_own_file(book, attempt):
    book.rename("Ona")
    jonas = book.add_learner("Jonas")
    book.record(made := attempt(), learner=jonas.id)
    file = book.export(learner=jonas.id)
    book.remove(jonas.id)
    assert book.import_export(file).learners == (jonas,)
    assert (book.attempts(learner=jonas.id), book.attempts()) == ([made], [])
