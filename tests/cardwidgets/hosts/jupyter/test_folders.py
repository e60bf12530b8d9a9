"""A folder of lessons for each learner, and what becomes of one that they shared."""

import asyncio
import os
import shutil
import stat
from pathlib import Path
from unittest import mock
from urllib.parse import unquote

import nbformat
import pytest
from traitlets.config import Config

from cardwidgets import exercise
from cardwidgets.errors import UserError
from cardwidgets.home import data_home
from cardwidgets.hosts.jupyter.folders import folder_of, open_lessons
from cardwidgets.hosts.jupyter.lessons import edited_files
from cardwidgets.hosts.jupyter.trust import LessonFiles
from cardwidgets.progress import Attempt, journal
from cardwidgets.progress.folders import OWNER_FILE, owner_of
from cardwidgets.server import configure
from cardwidgets.views.progress import Learners
from tests.driver import Driver
from tests.learners import counts_by_name, make_default

SAMPLES = Path(__file__).parents[3] / "samples"
POSITION = "highest | trump: ♠ | cards: 9♥ K♥"
START, EDITED = "en/00-start.ipynb", "en/04-avinas-leading.ipynb"


@pytest.fixture(autouse=True)
def own_environment():
    with mock.patch.dict(os.environ):
        yield


@pytest.fixture
def answer_in(monkeypatch):
    def answer(folder):
        monkeypatch.chdir(folder)
        page = Driver(exercise("one", POSITION))
        return page.deliver({"action": "card", "value": "9♥"})

    return answer


@pytest.mark.parametrize("name", ["Ben", "../..", "Борис #1?", "en"])
def test_a_new_learner_gets_lessons_in_which_all_is_theirs(name, answer_in, monkeypatch):
    root = configure(Config()).folder
    monkeypatch.chdir(root / "en")
    link = Driver(Learners()).fill("name", name).click("add").sent_to
    theirs = Path(unquote(link)).resolve()
    assert theirs.is_file() and theirs.parents[2] == root / "learners"
    answer_in(theirs.parent)
    journal().record(Attempt(exercise="own", rule="avinas.pack", task="", answer="", correct=True))
    assert counts_by_name(journal()) == {"": 0, name: 2}
    assert Driver(Learners()).click("learner").sent_to == f"../../../{START}"
    assert configure(Config(), language="ru", live=True).live_path == "/cardschool/live/ru"


def test_a_namesake_does_not_get_a_removed_learners_code():
    root, ben = configure(Config()).folder, journal().add_learner("Ben")
    first = folder_of(root, journal(), ben)
    assert folder_of(root, journal(), journal().rename("Bo", learner=ben.id)) == first
    journal().remove(ben.id)
    assert folder_of(root, journal(), journal().add_learner("Ben")) != first
    assert first.exists()


def test_outside_a_working_copy_no_other_learner_can_be_reached():
    journal().add_learner("Ben")
    assert "launcher" in Driver(Learners()).click("learner").status


def test_someone_alone_keeps_their_released_folder(home, answer_in):
    shutil.unpack_archive(SAMPLES / "data-folder-v1.zip", home)
    course = configure(Config())
    assert "/cardschool/" not in course.lab_path and not (course.folder / "learners").exists()
    answer_in(course.folder / "en")
    assert counts_by_name(journal()) == {"": 0, "Ona": 21}


def test_a_released_folder_that_was_shared_is_kept_and_counts_for_nobody(home, answer_in):
    shutil.unpack_archive(SAMPLES / "data-folder-v1.zip", home)
    root, ben = home / "lessons", make_default(journal(), journal().add_learner("Ben").id)
    (root / "en/my_bot.py").write_text("pass", encoding="utf-8")
    before = (root / EDITED).read_bytes()
    for _day in range(2):
        assert configure(Config()).lab_path == "/cardschool/lab/en"
        pages = {open_lessons(root, journal(), each, EDITED) for each in journal().learners()}
    assert len(pages) == 3 and before not in {page.read_bytes() for page in pages}
    assert (root / EDITED).read_bytes() == before
    assert edited_files(root) == [EDITED, "en/my_bot.py"]
    assert "Who is learning?" in answer_in(root / "en").text
    assert counts_by_name(journal()) == {"": 0, "Ona": 20, "Ben": 0}
    journal().remove(ben.id)
    assert configure(Config()).lab_path == "/cardschool/lab/en"


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"version": 1, "learner": 7}'])
def test_someone_alone_gets_back_a_folder_whose_owner_is_unreadable(damage):
    root = configure(Config()).folder
    (root / OWNER_FILE).write_bytes(damage)
    assert configure(Config()).lab_path == f"/lab/tree/{START}"
    assert owner_of(root) == journal().learner.id


def test_the_sample_of_an_owner_opens_and_a_later_one_is_refused(tmp_path):
    shutil.copy(SAMPLES / "folder-owner-v1.json", tmp_path / OWNER_FILE)
    assert owner_of(tmp_path) == "5b0c6f0e8d7a4c21"
    (tmp_path / OWNER_FILE).write_bytes(b'{"version": 2}')
    with pytest.raises(UserError, match="newer"):
        configure(Config(), folder=tmp_path)


@pytest.mark.filterwarnings("ignore:Overriding existing pre_save_hook")
def test_what_jupyterlab_saves_stays_trusted_and_what_comes_from_elsewhere_is_not():
    settings = Config()
    root = configure(settings).folder
    files, tricks = LessonFiles(config=settings, root_dir=str(root)), "en/92-python-tricks.ipynb"

    def served(path):
        return asyncio.run(files.get(path))

    def is_trusted(path):
        return all(cell.metadata.get("trusted") for cell in served(path)["content"].cells)

    def first_code(notebook):
        return next(cell for cell in notebook.cells if cell.cell_type == "code")

    for path in (START, tricks):
        model = served(path)
        first_code(model["content"]).source += "\n# mine"
        asyncio.run(files.save(model, path))
        assert files.notary.check_signature(nbformat.read(root / path, 4))
    assert is_trusted(tricks) and not is_trusted(START)  # Edited, it must not run by itself.

    for path, more in ((EDITED, ""), (tricks, "\n# another's")):
        notebook = nbformat.read(root / path, 4)
        first_code(notebook).source += more
        planted = nbformat.v4.new_output("display_data", {"text/html": "<script>planted</script>"})
        first_code(notebook).outputs = [planted]
        nbformat.write(notebook, root / path)
    assert is_trusted(EDITED) and "planted" not in str(served(EDITED))
    assert not any(cell.metadata.get("trusted") for cell in served(tricks)["content"].cells)
    files.notary.store.close()


@pytest.mark.skipif(os.name != "posix", reason="Windows has no modes")
@pytest.mark.parametrize(("was", "becomes"), [(None, 0o700), (0o755, 0o700), (0o1777, 0o1777)])
def test_the_data_folder_is_private_unless_it_is_everyones(was, becomes, tmp_path):
    folder = tmp_path / "data"
    if was:
        folder.mkdir()
        folder.chmod(was)
    os.environ["CARDSCHOOL_HOME"] = str(folder)
    assert stat.S_IMODE(data_home().stat().st_mode) == becomes
