import shutil

from cardwidgets.progress import Attempt, Journal, store


def answer(journal, learner):
    attempt = Attempt(exercise="e", rule="r", task="t", answer="a", correct=False)
    journal.record(attempt, learner=learner.id)


def test_unsaved_work_joins_the_other_tabs_but_brings_no_removed_learner_back(tmp_path):
    here, there = Journal(tmp_path / "here"), Journal(tmp_path / "there")
    ann, ben = here.rename("Ann"), here.add_learner("Ben")
    here.close()
    shutil.copytree(tmp_path / "here", tmp_path / "there")
    for learner in (ann, ben, here.add_learner("Cy")):
        answer(here, learner)
    here.remember("page.draft.x", "half done")
    answer(there, ann)
    there.remove(ben.id)
    there.close()

    put_back = store.take_work(here)
    shutil.copy(tmp_path / "there" / "progress.sqlite3", tmp_path / "here")
    put_back()
    assert {it.name: here.count(learner=it.id) for it in here.learners()} == {"Ann": 2, "Cy": 1}
    assert here.recall("page.draft.x") == "half done"
