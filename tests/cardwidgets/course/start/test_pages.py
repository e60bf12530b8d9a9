import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from cardwidgets import exercise
from cardwidgets.course import catalogue as pages
from cardwidgets.course.start import backup
from cardwidgets.game import game_of
from cardwidgets.panel.host import Host
from cardwidgets.progress import Attempt, Journal, journal
from cardwidgets.views.progress import (
    Backup,
    CourseMap,
    FirstCard,
    Learners,
    ProgressReport,
    Welcome,
)
from cardwidgets.views.steps import Ending
from cardwidgets.wording.rulebook import GRADED
from tests.driver import Driver
from tests.learners import make_default
from tests.lessons.course import NAMES, TUTORIALS, calls, read

HOSTILE = '<img src=x onerror="alert(1)">../{name}'
POSITION = "highest | trump: ♥ | cards: K♠ 10♠ 9♠"


def add_lesson(name, **about):
    metadata = {"title": name.title(), "cardschool": about}
    Path(f"{name}.ipynb").write_text(json.dumps({"metadata": metadata}), encoding="utf-8")


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    for language in ("ru", "en"):
        (tmp_path / language).mkdir()
        monkeypatch.chdir(tmp_path / language)
        add_lesson("00-start", exercises=["first-card"])
    add_lesson("01-one", exercises=["a", "b"], rules=["avinas.plain-order"])
    add_lesson("11-two", exercises=["c"])
    add_lesson("12-three", exercises=["d"])
    add_lesson("52-test", test="test-ging")


def attempt(exercise="a", **fields):
    usual = {"rule": "avinas.plain-order", "task": POSITION, "answer": "|10♠|", "correct": True}
    return Attempt(exercise=exercise, **usual | fields)


def way_on(panel):
    link = Driver(panel).page.select_one("a.cs-primary")
    return link and (link.text, link["href"])


def file_of(name, tmp_path):
    elsewhere = Journal(tmp_path / "elsewhere")
    elsewhere.rename(name)
    elsewhere.record(attempt("c"))
    data = elsewhere.export()
    elsewhere.close()
    return {"progress.json": data}


def stops(panel):
    """Each lesson on a path, with its stars and what is noted beside it."""
    return {
        stop["href"][:2]: (len(stop.select(".cs-stars b")), stop.small.get_text(" "))
        for stop in Driver(panel).wait().page.select(".cs-path li a")
    }


def test_the_map_shows_stars_and_continues_from_the_last_lesson():
    assert stops(CourseMap()) == {"01": (0, "Up next"), "11": (0, "Up next"), "12": (0, "")}
    routes = [link["href"] for link in Driver(Welcome()).page.select(".cs-route")]
    assert routes == [game_of("avinas").first_page, game_of("ging").first_page]
    stored = str(CourseMap().picture())
    for solved in ("a", "c", "practice"):
        journal().record(attempt(solved))
    assert stops(CourseMap()) == {"01": (1, "Up next 1 of 2"), "11": (3, ""), "12": (0, "Up next")}
    assert way_on(Welcome()) == ("Continue: 12-Three", "12-three.ipynb")
    journal().record(attempt("d"))
    assert way_on(Welcome())[1] == "01-one.ipynb"
    journal().record(attempt("b"))
    assert "with every star" in Driver(CourseMap()).text
    assert str(CourseMap().picture()) == stored


def test_continue_skips_neither_the_trainer_nor_a_lesson_that_is_only_read():
    add_lesson("15-ging-trainer")
    add_lesson("20-traditional", game="ging")
    add_lesson("21-sevens", exercises=["e"], game="ging")
    Driver(CourseMap()).click("rules", "traditional")
    add_lesson("91-python", exercises=["f"])
    for solved in "abcd":
        journal().record(attempt(solved))
    assert way_on(Welcome())[1] == "15-ging-trainer.ipynb"
    journal().record(attempt("trainer-hand"))
    assert way_on(Welcome())[1] == "20-traditional.ipynb"
    Driver(Ending("20-traditional")).fill("seen", "on")
    assert way_on(Welcome())[1] == "21-sevens.ipynb"
    journal().record(attempt("e"))
    assert way_on(Welcome()) is None and stops(CourseMap())["91"] == (0, "Up next")


def test_a_route_comes_first_on_its_path():
    add_lesson("09-avinas-first-deal", exercises=["route"])
    assert list(stops(CourseMap()))[:2] == ["09", "01"]
    journal().record(attempt("route"))
    assert way_on(Welcome())[1] == "01-one.ipynb"


def test_the_map_shows_what_is_due_beside_its_lesson_and_its_game():
    journal().record(attempt(time=0))
    course_map = CourseMap()
    assert stops(course_map)["01"][1].endswith("Due for review")
    (due,) = Driver(course_map).page.select(".cs-path > a")
    assert (due.text, due["href"]) == ("Practise: 1 rule is due", pages.PRACTICE_PAGE)


def test_the_real_map_has_three_doors_and_leads_to_every_notebook(monkeypatch):
    monkeypatch.chdir(TUTORIALS / "en")
    page = Driver(CourseMap()).page
    assert [door.div.text for door in page.select(".cs-door")] == ["Play", "Practise", "Teach"]
    assert {link["href"] for link in page("a")} == {f"{name}.ipynb" for name in NAMES[1:]}


def test_the_map_shows_a_finished_test():
    context = {"paper": "p", "ruleset": "basic", "length": 2}
    journal().record(attempt("test-ging", rule="ging.pack", context=context))
    assert "scored" not in Driver(CourseMap()).text
    journal().record(attempt("test-ging", rule="ging.end", correct=False, context=context))
    assert "scored 1 of 2" in Driver(CourseMap()).text


def test_the_map_passes_over_copies_and_damaged_files():
    for copy in ("01-one-Copy1", "01-one-mine", "01-one-mine-2", "01-one-old", "13-gone-mine"):
        add_lesson(copy, exercises=["a"])
    for name, text in {"02-cut": "{", "03-list": "[]", "04-own": '{"metadata": {}}'}.items():
        Path(f"{name}.ipynb").write_text(text, encoding="utf-8")
    assert len(Driver(CourseMap()).page.select("li")) == 4


def test_the_first_screen_offers_russian_and_warns_only_where_nothing_is_kept(monkeypatch):
    page = Driver(Welcome())
    assert page.page.find("a", string="По-русски")["href"] == "../ru/00-start.ipynb"
    assert "forgets" not in page.text
    monkeypatch.setenv("CARDSCHOOL_EPHEMERAL", "1")
    assert "forgets everything" in Driver(Welcome()).text
    assert "forgets" not in str(Welcome()._repr_mimebundle_())


def test_the_first_card_says_nothing_of_trumps_and_once_solved_leads_on():
    ((position,),) = [
        call for cell in read("00-start")["cells"] for call in calls(cell, "FirstCard")
    ]
    page = Driver(FirstCard(position))
    for card in sorted(page.values("card"), key=lambda card: card == "10♥"):
        assert way_on(page.panel) is None
        assert "trump" not in (page.click("card", card).text + page.shown.still()).lower()
    assert way_on(FirstCard(position)) == ("Now play a whole deal", game_of("avinas").first_page)


def test_the_pages_that_panels_link_to_are_in_the_course():
    linked = {file for file in vars(pages).values() if str(file).endswith(".ipynb")}
    assert len(linked) > 5 and linked <= {f"{name}.ipynb" for name in NAMES}


@pytest.fixture
def own_page():
    with Host(journal()).serving():
        yield


def test_adding_a_learner_leads_to_their_pages_and_leaves_this_one_whose_it_is(own_page):
    journal().record(attempt("c"))
    course_map, page = Driver(CourseMap()), Driver(Learners())
    for name in ("Ann", "Boris"):  # Enter names a nameless learner, and then adds others.
        page.fill("name", name).click(page.page.select_one("[name=name]")["data-action"])
    ann, boris = journal().learners()
    assert (ann.name, page.sent_to) == ("Ann", f"00-start.ipynb?learner={boris.id}")
    assert "★ 3 /" in course_map.come_back().text
    page = page.follow()
    assert "Learning now: Boris" in page.text
    assert "already a learner" in page.fill("name", " ann ").click("add").status
    assert "Learning now: Ann" in page.click("learner", ann.id).follow().text


def test_a_learner_is_removed_only_once_that_is_confirmed(own_page):
    page = Driver(Learners()).fill("name", "Ann").click("rename")
    assert not page.values("remove")
    page = page.fill("name", "Oops").click("add").follow()
    page.panel.progress.record(attempt())
    page.panel.progress.record(attempt("a-deal", rule=GRADED))
    assert "Remove Oops, with 1 answer " in page.click("remove").text
    page.click("removal", "")
    assert len(journal().learners()) == 2
    assert page.click("remove").click("removal", "yes").status == "Oops is removed."
    assert [each.name for each in journal().learners()] == ["Ann"]
    assert page.sent_to.endswith(journal().learner.id)


def test_a_download_is_of_the_learner_named_on_the_page_and_bears_their_name():
    journal().rename("Ann")
    page = Driver(Backup())
    make_default(journal(), journal().add_learner("Boris").id)
    ((name, data),) = page.click("download").downloads
    assert name.startswith("cardschool-Ann-2") and b"Ann" in data and b"Boris" not in data


def test_a_lesson_done_by_show_me_does_not_look_solved():
    for name in "abcd":
        journal().record(attempt(name, revealed=name != "a", correct=name == "a"))
    assert [stars for stars, _notes in stops(CourseMap()).values()] == [1, 1, 1]
    assert "stars that you missed" in Driver(CourseMap()).text


def test_the_four_colour_pack_reaches_the_lessons():
    def pictures():
        return [each["src"] for each in Driver(exercise("a", hand)).page.select("img")]

    hand = "highest | trump: ♥ | cards: K♦ 10♦"
    before, page = pictures(), Driver(Learners())
    page.fill("four-colour", "on")
    assert pictures() != before
    page.fill("four-colour", "")
    assert pictures() == before


def test_a_name_stays_text(tmp_path):
    Driver(Learners()).fill("name", HOSTILE).click("rename")
    offer = Driver(Backup()).upload("upload", file_of(HOSTILE + "2", tmp_path))
    for page in (*(Driver(kind()) for kind in (Welcome, Learners, ProgressReport)), offer):
        assert HOSTILE in page.text
        assert not page.page.select("[onerror]")
    assert re.fullmatch(r"[\w-]+\.json", offer.click("download").downloads[0][0])


def test_a_download_can_be_uploaded_elsewhere_and_twice(tmp_path, monkeypatch):
    journal().record(attempt("c"))
    files = dict(Driver(Backup()).click("download").downloads)
    monkeypatch.setenv("CARDSCHOOL_HOME", str(tmp_path / "new"))
    course_map, page = Driver(CourseMap()), Driver(Backup())
    assert page.upload("upload", files).status == "Imported 1 new attempt."
    assert "★ 3 /" in course_map.text
    assert page.upload("upload", files).status == "Imported 0 new attempts."


def test_another_learners_file_offers_their_pages_or_to_combine(own_page, tmp_path):
    journal().record(attempt("a"))
    page = Driver(Backup()).upload("upload", file_of("Ann", tmp_path))
    assert page.click("learner").sent_to.endswith(journal().named("Ann").id)
    assert set(journal().solved_exercises()) == {"a"}
    page = Driver(Backup()).upload("upload", file_of("Ann", tmp_path))
    assert not page.values("combine")
    assert "never be parted" in page.click("same").text
    assert len(page.click("combine", "").values("same")) == 1 < len(journal().learners())
    assert page.click("same").click("combine", "yes").status == "Learning now: Ann"
    assert set(page.panel.progress.solved_exercises()) == {"a", "c"}
    assert not page.values("combine")


@pytest.mark.parametrize(("data", "cause"), [(b"", "empty"), (b"x" * 101, "too large")])
def test_a_bad_file_is_refused_in_one_line(data, cause, monkeypatch):
    monkeypatch.setattr(backup, "MAX_EXPORT_BYTES", 100)
    monkeypatch.setattr("cardwidgets.progress.export.MAX_EXPORT_BYTES", 100)
    page = Driver(Backup()).upload("upload", {"file": data})
    assert (page.tone, cause in page.status, "\n" in page.status) == ("wrong", True, False)


def test_the_progress_page_keeps_clean_and_assisted_answers_apart():
    page = Driver(ProgressReport())
    assert "Nothing to chart" in page.text
    shown = {"revealed": True, "correct": False}
    for fields in (
        {},
        {},
        {},
        {"hints": 1},
        {"tries": 1},
        {"correct": False, "answer": "|9♠|"},
        shown,
    ):
        journal().record(attempt("practice", **fields))
    (row,) = page.come_back().page.select("tbody tr")
    assert [cell.text for cell in row.select("td")[1:5]] == ["3", "2", "1", "1"]
    assert row.a["href"] == "01-one.ipynb"
    assert page.page.select_one(".cs-plot li")


def test_the_progress_page_sends_rules_to_practice_and_puzzles_to_their_own_page():
    add_lesson("65-puzzles")
    journal().record(attempt("puzzle-1", rule="avinas.strategy", time=0))
    (row,) = Driver(report := ProgressReport()).page.select("tbody tr")
    assert (row.a["href"], row.select("td")[-1].text) == ("65-puzzles.ipynb", "–")
    assert way_on(report) is None
    journal().record(attempt(time=0))
    assert way_on(ProgressReport()) == ("Practise: 1 rule is due", "50-practice.ipynb")


def test_the_start_page_loads_no_heavy_library():
    journal().record(attempt())
    code = (
        "import sys; from cardwidgets.views.progress import *;"
        "Welcome(), CourseMap(), Learners(), Backup();"
        "sys.exit(any(name in sys.modules for name in ('matplotlib', 'numpy', 'wasmtime', 'fsrs')))"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
