"""How lessons fall into steps, and how they end."""

import json
from pathlib import Path

import pytest

from cardwidgets import exercise
from cardwidgets.course.catalogue import read_course
from cardwidgets.course.last_steps import LessonPlace, last_place
from cardwidgets.course.steps import read_steps, step_numbers
from cardwidgets.errors import UserError
from cardwidgets.game import game_of
from cardwidgets.panel.host import Host
from cardwidgets.progress import journal
from cardwidgets.views.steps import Ending
from cardwidgets.visitors.room import LESSON as LESSON_NEWS
from cardwidgets.visitors.room import Room
from tests.answers import enter, wrong_answers
from tests.driver import Driver
from tests.learners import make_default
from tests.lessons.course import ROOT, TUTORIALS, calls, exercises, is_aside, read, source

LESSON = "04-avinas-leading"
STEPPED = [
    lesson
    for lesson in read_course(TUTORIALS / "en")
    if lesson.on_the_way
    and lesson.file
    not in (game_of("avinas").first_page, game_of("ging").first_page, game_of("ging").trainer_page)
]


@pytest.fixture(autouse=True)
def in_the_course(monkeypatch):
    monkeypatch.chdir(TUTORIALS / "en")


def cell(text, *tags):
    kind = "code" if "(" in text or "import" in text else "markdown"
    return {"cell_type": kind, "source": text, "metadata": {"tags": tags}}


def test_a_step_is_one_idea_with_its_picture_or_exercise():
    wanted = [
        (cell("# Title"), 1),
        (cell("from cardwidgets import show"), 0),
        (cell("Before any heading."), 2),
        (cell("show.pack()"), 2),
        (cell("About that pack.", "remark"), 2),
        (cell("## An idea"), 3),
        (cell("example()"), 3),
        (cell("> Our ruling."), 3),
        (cell("exercise()"), 4),
        (cell("Now a trap."), 5),
        (cell("exercise()"), 5),
        (cell("A last word."), 5),
        (cell("show.rule()"), 5),
        (cell("A long last word.", "new-step"), 6),
        (cell("print()", "python-aside"), 0),
        (cell("from x import Ending\n\nEnding('a')"), 7),
        (cell("---"), 0),
    ]
    cells, numbers = zip(*wanted, strict=True)
    steps = read_steps(cells)
    assert step_numbers(steps, len(cells)) == list(numbers)
    assert [step.section for step in steps] == ["Title"] * 2 + ["An idea"] * 4 + [""]
    # Such is a learner's own copy of a lesson from before there were endings.
    assert step_numbers(read_steps(cells[:-2]), 15) == [None] * 15


@pytest.mark.parametrize("lesson", STEPPED, ids=lambda lesson: lesson.name)
def test_every_lesson_has_the_same_steps_in_both_languages_and_an_ending(lesson):
    cells = read(lesson.name)["cells"]
    steps = [step.cells for step in read_steps(cells)]
    assert steps == [step.cells for step in read_steps(read(lesson.name, "ru")["cells"])]
    assert calls(cells[steps[-1][0]], "Ending") in ([()], [(lesson.name,)])
    left_out = [each for at, each in enumerate(cells[:-1]) if not any(at in s for s in steps)]
    assert all(is_aside(each) or source(each).startswith("from ") for each in left_out)
    assert all(sum(len(calls(cells[at], "exercise")) for at in step) <= 1 for step in steps)
    page = Driver(Ending(lesson.name)).page
    assert page.select("details, li"), "it says what was learnt"
    (onward,) = page("a")
    assert Path(onward["href"]).is_file()


@pytest.mark.parametrize(
    ("lesson", "text"),
    [
        ("01-avinas-cards", "Next in Avinas: Trumps"),
        ("14-ging-round", "Next in Ging: Trainer"),
        ("08-avinas-guided-deal", "Next in Avinas: Drawing trumps"),
        ("20-traditional", "Next in Avinas: Eight cards"),
        ("24-traditional-cats", "Next in Avinas: Drawing trumps"),
        ("64-strategy-calls", "Next in Avinas: Play Avinas"),
    ],
)
def test_the_next_button_names_its_game(lesson, text):
    assert Driver(Ending(lesson)).page.a.text.startswith(text)


def test_every_lesson_has_a_cover_of_its_own():
    covers = [read(lesson.name)["cells"][0]["metadata"]["cover"] for lesson in STEPPED]
    assert len(set(covers)) == len(covers)
    for lesson, cover in zip(STEPPED, covers, strict=True):
        assert read_steps(read(lesson.name, "ru")["cells"])[0].cover == cover.split()


def test_a_lesson_without_a_cover_shows_its_first_cards():
    cells = [cell("# Two aces"), cell("show.cards('A♠ 10♥ A♠')"), cell("Ending()")]
    assert read_steps(cells)[0].cover == ["A♠", "10♥", "?"]


def stars(ending):
    return len(ending.page.select(".cs-stars b"))


def test_stars_follow_the_answers_and_a_retry_on_fresh_cards_wins_them_back():
    pickers = [Driver(exercise(name, text)) for name, text, _cell in exercises(read(LESSON))]
    ending = Driver(Ending(LESSON))
    assert (stars(ending), "8 exercises are still to do" in ending.text) == (0, True)
    shown, slipped, hinted, *rest = pickers
    shown.click("reveal")
    enter(slipped, wrong_answers(slipped.panel.task)[0])
    for picker in (slipped, hinted.click("hint"), *rest):
        enter(picker, picker.panel.task.answers()[0])
    assert ending.page.select_one("[role=progressbar]")["aria-valuenow"] == "8"
    assert (stars(ending), "Lesson complete" in ending.text) == (1, True)

    ending.click("retry")
    assert [picker.panel.round.solved for picker in pickers] == [False] * 3 + [True] * 5
    for picker, won in ((shown, 2), (slipped, 2), (hinted, 3)):
        assert picker.panel.round.task != picker.panel.task
        enter(picker, picker.panel.round.task.answers()[0])
        assert stars(ending) == won
    assert not ending.values("retry") and stars(Driver(Ending(LESSON))) == 3


def test_a_retry_is_not_upset_by_cells_that_have_been_run_twice():
    name, text, _cell = exercises(read(LESSON))[0]
    Driver(exercise(name, text)).click("reveal")
    copies = [Driver(exercise(name, text)) for _run in range(2)]
    Driver(Ending(LESSON)).click("retry")
    assert [(each.status, each.state) for each in copies] == [("", copies[0].state)] * 2


def test_a_retry_leaves_a_rooms_news_for_the_room_to_pass_on():
    room = Room(journal())
    host = Host(journal(), learner=room.door.join("Ann").id, room=room)
    with host.serving():
        picker, ending = Driver(exercise(*exercises(read(LESSON))[0][:2])), Ending(LESSON)
    picker.click("reveal")
    room.pause(True)
    list(host.answer(ending, {"action": "retry"}, ()))
    assert not picker.panel.round.solved and LESSON_NEWS in room.take_news()


def test_each_learner_has_a_step_of_their_own_in_each_lesson():
    def resumed(lesson):
        return json.loads(Driver(Ending(lesson)).page.find("cs-ending")["data-news"])["step"]

    page = Driver(Ending(LESSON)).fill("steps", 14).fill("step", 5)
    for impossible in (0, 15, "", "five"):
        page.fill("step", impossible)
    assert last_place(journal()) == LessonPlace(LESSON, 5, 14)
    assert (resumed(LESSON), resumed("05-avinas-tricks")) == (5, 1)
    assert LESSON.encode() not in journal().export()
    make_default(journal(), journal().add_learner("Boris").id)
    assert (resumed(LESSON), last_place(journal())) == (1, None)


def test_a_stored_step_of_version_1_opens():
    journal().remember("page.step", (ROOT / "tests/samples/page-step-v1.json").read_text("utf-8"))
    assert last_place(journal()) == LessonPlace(LESSON, 5, 14)


def test_an_ending_names_a_lesson_that_is_not_there():
    with pytest.raises(UserError, match="no lesson called 04-gone"):
        Ending("04-gone")
