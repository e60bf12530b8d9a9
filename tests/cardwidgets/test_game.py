"""One registration takes a game to every shared page, and nothing of it loads before its time."""

import json
import shutil
import subprocess
import sys
from dataclasses import fields, replace
from random import Random

import pytest
from bs4 import BeautifulSoup

from cardwidgets import exercise, game, show
from cardwidgets.classroom import ClassCode, Quiz, parse_code
from cardwidgets.cli import main
from cardwidgets.exercises import format_task, parse_task
from cardwidgets.game import games, load, register, rules_of
from cardwidgets.views import classroom
from cardwidgets.views.practice import ClosingTest, Practice
from cardwidgets.views.progress import CourseMap, ProgressReport
from cardwidgets.views.steps import Ending
from rules import RULE_IDS
from tests import toy_game
from tests.answers import enter
from tests.driver import Driver
from tests.lessons.course import ROOT, TUTORIALS

POSITION = "low-card | cards: 9♥ A♥ 8♥"
SAMPLE = json.loads((ROOT / "tests/samples/class-codes-v2.json").read_bytes())
CODE = SAMPLE["code"]


@pytest.fixture
def toy(monkeypatch, tmp_path):
    monkeypatch.setattr(game, "_registered", dict(games()))
    register(toy_game.GAME)
    shutil.copy(TUTORIALS / "en" / "11-ging-layout.ipynb", tmp_path)
    about = {"path": "low", "rules": ["low.winner"], "exercises": ["low-first"]}
    metadata = {"title": "Going low", "cardschool": about}
    (tmp_path / "85-going-low.ipynb").write_text(json.dumps({"metadata": metadata}))
    monkeypatch.chdir(tmp_path)


def test_a_lesson_earns_its_stars_on_the_map(toy):
    assert "Aces are high" in repr(show.rule("low.winner"))
    driver = Driver(exercise("low-first", POSITION))
    enter(driver, parse_task(POSITION).answers()[0])
    assert driver.tone == "right"
    assert "Lesson complete" in Driver(Ending("85-going-low")).text
    path = Driver(CourseMap()).page.select_one("section[data-key=low]")
    assert path.select_one("[role=heading]").text == "Low Card"
    assert path.select_one(".cs-done a")["href"] == "85-going-low.ipynb"
    assert "3 / 3" in path.text
    assert "Low Card" in Driver(ProgressReport()).text


def test_practice_asks_it_and_the_tutor_names_its_mistaken_rule(toy):
    practice = Driver(Practice(Random(1))).fill("game", "low")
    for _task in range(10):
        task = practice.panel.round.task
        assert task.rule == "low.winner"
        enter(practice, task.answers(toy_game.AceIsLow())[0])
        if "keep following a mistaken rule: “The ace is the lowest card”" in practice.text:
            break
        if not practice.panel.round.solved:
            enter(practice, task.answers()[0])
        practice.click("next")
    else:
        pytest.fail("the tutor never named it")
    assert "if the ace were low" in practice.status
    assert "Lesson: Going low" in practice.text
    assert "Question 1 of 1" in Driver(ClosingTest("low")).text


def test_a_quiz_is_made_and_taken(toy):
    assert "The winner" in Driver(classroom.QuizMaker()).text
    code = ClassCode(("low.winner",), length=4)
    assert (str(code), parse_code(CODE)) == (CODE, code)
    quiz = Driver(classroom.Quiz()).fill("name", "Ona").fill("code", CODE).click("start")
    assert "Which card wins at Low Card?" in quiz.text
    assert quiz.panel.round.task == Quiz(code).tasks("Ona")[0]
    assert format_task(quiz.panel.round.task) == SAMPLE["first task"]


def test_a_worksheet_has_its_questions_and_its_rules(toy, tmp_path):
    main(["worksheet", "--game", "low", "--length", "3", "--out", "low.html"])
    sheet, key = (
        BeautifulSoup((tmp_path / name).read_bytes(), "html.parser").body.text
        for name in ("low.html", "low-key.html")
    )
    assert sheet.count("Which card wins at Low Card?") == key.count("No card is lower.") == 3
    assert "Aces are high" in sheet
    assert "Ging" not in sheet


def test_a_position_may_begin_with_the_title_of_a_game_registered_late(request):
    parse_task("Add up Ging cards | cards: 7♥")
    request.getfixturevalue("toy")
    assert parse_task("Find the low card | cards: 9♥ A♥ 8♥") == parse_task(POSITION)


@pytest.mark.parametrize(
    "clash", [{"id": "ging"}, {"number": 0}, {"number": 32}, {"kinds": {"play": toy_game.Winning}}]
)
def test_a_game_cannot_take_anothers_place(monkeypatch, clash):
    monkeypatch.setattr(game, "_registered", dict(games()))
    with pytest.raises(ValueError, match="number"):
        register(replace(toy_game.GAME, **clash))


@pytest.mark.parametrize("shipped", games().values(), ids=games())
def test_every_part_that_a_game_names_is_there(shipped):
    for value in (getattr(shipped, each.name) for each in fields(shipped)):
        if isinstance(value, str) and ":" in value:
            assert load(value)
    assert [load(kind).kind for kind in shipped.kinds.values()] == list(shipped.kinds)
    assert set(load(shipped.rulebook)) == set(shipped.rules)


def test_the_start_page_loads_only_the_kind_of_its_first_card():
    script = """
import sys
from cardwidgets.views.progress import CourseMap, FirstCard, Welcome
def loaded():
    print(*(name for name in sys.modules if {"avinas", "ging"} & set(name.split("."))))
Welcome(), CourseMap(), loaded()
FirstCard("highest | trump: ♠ | cards: 9♥ K♥ 10♥ 8♥"), loaded()
"""
    run = [sys.executable, "-c", script]
    lines = subprocess.check_output(run, cwd=TUTORIALS / "en", text=True).splitlines()
    the_map, the_card = (set(line.split()) for line in lines)
    packages = {f"cardwidgets.{id}{part}" for id in games() for part in ("", ".registration")}
    assert the_map == packages | {"cardwidgets.avinas.first_card"}
    assert {name for name in the_card - the_map if not name.startswith("rules.avinas")} == {
        f"cardwidgets.avinas.{name}"
        for name in (
            *("exercises", "exercises.beliefs", "exercises.card_order", "exercises.phrases"),
            *("wording", "wording.tricks"),
        )
    }


def test_each_rule_holds_in_one_ruleset_or_in_both():
    basic, traditional = set(rules_of("basic")), set(rules_of("traditional"))
    assert basic | traditional == set(RULE_IDS)
    assert "avinas.follow-suit" in basic & traditional
    assert "avinas.face-down" in basic - traditional and "avinas.knock" in traditional - basic
    with pytest.raises(ValueError, match=r"""^expected "basic" or "traditional", not 'house'$"""):
        rules_of("house")
