"""What the base settles for every panel: whose page, which drawing, and what survives."""

import json
import subprocess
import sys
from pathlib import Path

import ipywidgets
import pytest
from htpy import p

from cardwidgets import exercise
from cardwidgets.drawing.controls import button
from cardwidgets.exercises.exercise_panel import Exercise
from cardwidgets.hosts.cells import for_cells
from cardwidgets.language import _
from cardwidgets.panel import host as hosting
from cardwidgets.panel.host import Host
from cardwidgets.panel.panel import Panel
from cardwidgets.progress import journal
from cardwidgets.progress.database import Database
from cardwidgets.progress.people import NOBODY
from cardwidgets.views.classroom import Quiz
from cardwidgets.views.practice import ClosingTest, Practice, Trainer
from cardwidgets.views.progress import CourseMap, Learners, Welcome
from tests.driver import Driver
from tests.learners import make_default

ROOT = Path(__file__).parents[3]
FOLLOW = "play | trump: ♠ | trick: 10♥ | hand: Q♥ 9♥ 7♣"
POINTS = "points | cards: A♥ 10♠ K♦ 9♣"
TWO_LEARNERS = """
import json, os, sys
from pathlib import Path
from cardwidgets.progress import Journal
from cardwidgets.panel.host import Host
from tests.driver import Driver

store = Journal(Path(sys.argv[1]))
cells = json.loads(Path("tests/samples/code-cells-v1.json").read_text("utf-8"))
pages = {}
for name, language in (("Ann", "en"), ("Борис", "ru")):
    host = Host(store, language, Path("tutorials", language), learner=store.add_learner(name).id)
    with host.serving():
        for notebook in cells.keys() - {"70-odds-combinations", "71-odds-ging-game"}:
            exec("\\n".join(cells[notebook]), {})
        from cardwidgets import exercise
        pages[name] = Driver(exercise("one", sys.argv[2]))
assert pages["Ann"].click("card", "Q♥").tone == "wrong"
assert pages["Борис"].click("card", "9♥").status.startswith("Верно.")
assert pages["Ann"].click("card", "9♥").status.startswith("Right.")
marks = {name: [a.correct for a in store.attempts(learner=store.named(name).id)] for name in pages}
assert marks == {"Ann": [False, True], "Борис": [True]}, marks
assert not os.listdir(os.environ["CARDSCHOOL_HOME"]), "a panel used the computer's own data folder"
jupyter = ("anywidget", "ipywidgets", "traitlets", "IPython", "ipykernel", "jupyter", "comm", "nb")
assert not [name for name in sys.modules if name.split(".")[0].split("_")[0] in jupyter]
"""


def opened(position=FOLLOW):
    return Driver(exercise("one", position))


def answers(learner):
    return [attempt.answer for attempt in journal().attempts(learner=learner.id)]


@pytest.fixture
def ann():
    return journal().rename("Ann")


def choose_boris():
    return make_default(journal(), (journal().named("Boris") or journal().add_learner("Boris")).id)


def test_one_process_serves_two_learners_in_two_languages_without_jupyter(tmp_path):
    subprocess.run([sys.executable, "-c", TWO_LEARNERS, tmp_path, FOLLOW], cwd=ROOT, check=True)


def test_in_a_notebook_a_panel_is_a_widget():
    panel = exercise("one", FOLLOW)
    assert isinstance(panel.panel, Exercise) and isinstance(panel, ipywidgets.DOMWidget)
    assert ipywidgets.VBox([panel]).get_state()["children"] == [f"IPY_MODEL_{panel.model_id}"]
    Driver(panel).click("card", "9♥")
    assert "Right." in panel.get_state()["_drawing"]["html"]


@pytest.mark.parametrize(
    "make", [lambda: exercise("one", FOLLOW), Practice, Trainer, CourseMap, Learners, Welcome]
)
def test_a_drawing_reads_no_database(make, monkeypatch):
    panel = make()
    monkeypatch.setattr(Database, "read", lambda *_: pytest.fail("it read the database"))
    panel.holder.refresh()


class Counter(Panel):
    def draw(self):
        return [p[getattr(self, "said", "")], button("Count", "count")]

    def on_count(self, event):
        def steps():
            for done in range(3):
                yield done, 3
            return _("Right.")

        self.said = yield from self.work("Counting", steps())


def test_a_host_can_interleave_the_slow_work_of_two_learners():
    panels = []
    for language in ("en", "ru"):
        with Host(journal(), language).serving():
            panels.append(for_cells(Counter)())
    answering = [panel.receive({"action": "count"}) for panel in panels]
    for _turn in range(3):
        for each in answering:
            next(each)
    assert all(panel.working for panel in panels)
    assert [list(each) for each in answering] == [[], []]
    assert [(panel.panel.said, panel.working) for panel in panels] == [
        ("Right.", False),
        ("Верно.", False),
    ]


@pytest.mark.parametrize(("pause", "bars"), [(0, ["0", "1", "2"]), (60, [])])
def test_only_work_that_lasts_shows_its_progress(pause, bars, monkeypatch):
    monkeypatch.setattr(hosting, "REDRAW_SECONDS", pause)
    page, seen = Driver(for_cells(Counter)()), []
    monkeypatch.setattr(page.panel.host, "show", lambda _panel: seen.extend(page.page("progress")))
    assert not page.click("count").page.progress
    assert [bar["value"] for bar in seen] == bars


def test_a_page_stays_its_learners_whoever_is_the_default(ann):
    page = opened()
    boris = choose_boris()
    assert "Learning now: Ann" in page.come_back().click("card", "9♥").text
    assert (answers(ann), answers(boris)) == (["|9♥|"], [])


@pytest.mark.parametrize("make", [Practice, Trainer, Quiz, Learners, lambda: ClosingTest("ging")])
@pytest.mark.parametrize("removed", [False, True])
def test_a_page_that_is_nobodys_only_asks_who_is_learning(make, removed, ann):
    gone = journal().add_learner("Boris").id
    journal().remove(gone)
    before = journal().export_all()
    with Host(journal(), learner=gone if removed else NOBODY).serving():
        page = Driver(make())
    assert page.text == "Who is learning? I am Ann"
    page.deliver({"action": "reveal", "value": ""}).type(name="typed")
    assert page.click("learner").sent_to == f"00-start.ipynb?learner={ann.id}"
    assert journal().export_all() == before


def test_an_open_page_saves_nothing_once_its_learner_is_removed(ann):
    boris = choose_boris()
    page = opened()
    journal().remove(boris.id)
    assert "Who is learning?" in page.click("card", "9♥").text
    assert answers(ann) == []


def test_a_repeated_message_counts_once_and_another_card_counts_too():
    page = opened()
    made_on = {"action": "card", "frame": page.holder.frame, "state": page.state}
    for card in ("Q♥", "Q♥", "7♣"):
        page.deliver({**made_on, "value": card})
    assert answers(journal().learner) == ["|Q♥|", "|7♣|"]


def test_a_click_made_for_the_last_task_does_not_land_on_the_next():
    page = Driver(Trainer())
    late = {"action": "hint", "frame": page.holder.frame, "state": page.state}
    page.click("reveal").click("next").deliver(late)
    assert page.panel.round.hints == 0


def test_a_reload_keeps_the_task_its_hints_and_a_half_made_answer():
    page = opened("legal | trump: ♠ | trick: 10♥ | hand: Q♥ 9♥ 7♣").click("another")
    page.click("hint").click("card")
    again = opened("legal | trump: ♠ | trick: 10♥ | hand: Q♥ 9♥ 7♣")
    assert again.text == page.text and again.panel.round.hints == 1
    assert again.panel.round.draft == page.panel.round.draft


def test_a_reload_keeps_typing_for_its_own_task_and_learner(ann):
    opened(POINTS).type(**{"number-0": "2"})
    assert opened(POINTS).typed == {"number-0": "2"}
    assert opened("points | cards: A♥ 9♣").typed == {}
    choose_boris()
    assert opened(POINTS).typed == {}


def test_typing_does_not_stay_behind_when_the_visitor_is_sent_to_another_learner(ann):
    with Host(journal()).serving():
        opened(POINTS).type(**{"number-0": "2"}).holder.send_to(journal().add_learner("Vera").id)
        assert opened(POINTS).typed == {}


def test_opening_a_lesson_stores_nothing_and_drafts_are_not_exported():
    page = opened().come_back()
    assert journal().recall("page.draft.exercise.one") is None
    page.click("hint")
    assert journal().recall("page.draft.exercise.one") and b"page." not in journal().export()


def test_a_tab_that_has_been_overtaken_catches_up_and_says_so():
    one, two = opened(), opened()
    one.click("hint")
    assert "not counted" in two.click("card", "9♥").status
    two.click("card", "9♥")
    assert [attempt.hints for attempt in journal().attempts()] == [1]
    assert one.come_back().status.startswith("You solved this earlier.")


def test_the_sample_of_a_draft_opens_and_a_later_version_is_passed_over():
    sample = json.loads((ROOT / "tests/samples/page-draft-v1.json").read_text("utf-8"))
    journal().remember("page.draft.exercise.one", json.dumps(sample))
    assert opened().panel.round.hints == 2
    journal().remember("page.draft.exercise.one", json.dumps(sample | {"version": 2}))
    assert opened().panel.round.hints == 0


def test_a_marked_card_shows_whether_it_is_picked():
    page = opened("legal | trump: ♠ | trick: 10♥ | hand: Q♥ 9♥ 7♣").click("hint").click("hint")
    marked = page.page.select_one("button.cs-mark-note")
    assert marked.select_one(".cs-badge").text == "!"
    assert (
        page.click("card", marked["data-value"]).page.select_one(".cs-mark-note .cs-badge").text
        == "!●"
    )
