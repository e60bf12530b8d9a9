from random import Random

import pytest
from htpy import div
from markupsafe import escape

from cardwidgets.classroom import ClassCode, Quiz
from cardwidgets.exercises import generate
from cardwidgets.exercises.kinds import KINDS
from cardwidgets.exercises.position_builder import PositionBuilder
from cardwidgets.language import speaking
from cardwidgets.progress import Attempt, journal
from cardwidgets.views.classroom import ClassReport, QuizMaker, WorksheetMaker
from cardwidgets.wording.rulebook import ruleset_name
from tests.classes import export, sit
from tests.driver import Driver
from tests.learners import make_default

QUIZ = Quiz(ClassCode(("avinas.card-points", "ging.card-points"), length=6), title="<i>")
LINE = "play | trump: ♠ | trick: 10♥ | hand: Q♥ 9♥ 7♣"


def test_an_impossible_position_is_refused_with_the_reason_and_stays_typed():
    line = LINE.replace("7♣", "10♥")
    driver = Driver(QuizMaker()).fill("line", line).click("add_typed")
    assert (driver.tone, driver.values("remove")) == ("wrong", [])
    assert "10♥" in driver.status
    assert driver.page.find(attrs={"name": "line"})["value"] == line


def test_a_position_is_clicked_together():
    driver = Driver(QuizMaker()).click("build").fill("kind", "play").click("clear_cards")
    assert "hand" in driver.click("add_built").status
    driver.fill("part-trump", "♠").click("move", "10♥").click("pile", "hand")
    for card in ("Q♥", "A♦", "9♥", "7♣", "A♦"):
        driver.click("move", card)
    assert "Answer: 9♥." in driver.text
    assert driver.click("add_built").values("remove") == [LINE]


def test_the_first_card_clicked_joins_the_examples_hand():
    driver = Driver(QuizMaker()).click("build")
    before = driver.panel.builder.task()
    card = driver.page.select_one(".cs-pack button")["data-value"]
    assert len(driver.click("move", card).panel.builder.task().hand) == len(before.hand) + 1


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_form_holds_every_kind_of_position(language):
    for kind, rules in [(each, name) for each in KINDS.values() for name in each.rulesets]:
        task = generate(kind.teaches[0], Random(1), rules, kind)
        with speaking(language):
            builder = PositionBuilder.of(task)
            assert builder.task() == task
            assert escape(ruleset_name(rules)) in str(div[builder.draw()])


@pytest.mark.parametrize("rules", ["basic", "traditional"])
def test_the_builder_keeps_the_chosen_rules_through_every_kind(rules):
    driver = Driver(QuizMaker()).click("build").fill("part-rules", rules)
    for name, kind in KINDS.items():
        task = driver.fill("kind", name).click("example").panel.builder.task()
        assert task.rules == (rules if rules in kind.rulesets else "traditional")


def test_the_worksheet_button_gives_sheets_and_a_key():
    driver = Driver(WorksheetMaker())
    assert "at least one rule" in driver.click("sheets").status
    driver.upload("class_list", {"7b.csv": b"Name\nAnn\n<b>\n"})
    assert [name.text for name in driver.page.select("details[open] .cs-check:has([checked])")] == [
        "Ann",
        "<b>",
    ]
    driver.fill("code", QUIZ.id)
    (_name, sheets), (_name, key) = driver.click("sheets").click("key").downloads
    assert sheets.count(b'class="task"') == 12
    assert b'class="cs-reference"' in sheets
    assert key.count(b'class="key"') == 2
    assert "Class list: 2 pupils" in Driver(ClassReport()).text


def test_the_report_page_shows_it_all_and_keeps_names_as_text():
    files = {
        "a.json": export("<b>x", sit(QUIZ, "<b>x", wrong={0, 1, 2})),
        "b.json": export("=1+1", sit(QUIZ, "=1+1")),
        "<u>.json": b"{}",
    }
    driver = Driver(ClassReport()).upload("files", files)
    driver.upload("class_list", {"7b.txt": b"<b>x\n=1+1\nCy\n"})
    assert not driver.page.select("u, i:not([hidden]), b b")
    for words in (
        "<u>.json: This is not",
        "What to teach again Avinas: Card points",
        "Who is stuck <b>x",
        "Who has not handed in Cy",
        "<b>x 3 of 6",
    ):
        assert words in driver.text
    assert [cell.text for cell in driver.page.select(".cs-heat td")] == [
        *("0/3", "3/3", "50", "3/3", "3/3", "100")
    ]
    driver.fill("only", QUIZ.id).fill("semicolons", "on").click("csv")
    assert b'"\'=1+1";"yes";6;6' in driver.downloads[0][1]
    assert journal().attempts() == []
    assert "Who is stuck" not in driver.click("forget").click("forget", "yes").text


def test_the_report_page_reads_a_folder(tmp_path):
    (tmp_path / "ann.json").write_bytes(export("Ann", sit(QUIZ, "Ann")))
    driver = Driver(ClassReport())
    assert "no folder" in driver.fill("folder", tmp_path / "absent").click("folder").status
    assert driver.fill("folder", f'"{tmp_path}"').click("folder").status == "1 pupil has handed in."


def test_what_the_teacher_keeps_belongs_to_no_learner():
    Driver(WorksheetMaker()).upload("class_list", {"7b.txt": b"Ann Lee"})
    Driver(QuizMaker()).fill("line", LINE).click("add_typed")
    assert b"Ann Lee" not in journal().export_all()
    make_default(journal(), journal().add_learner("Bo").id)
    assert Driver(QuizMaker()).values("remove") == [LINE]
    assert "Ann Lee" in Driver(ClassReport()).text


def test_each_drill_and_returning_mistake_counts_as_a_puzzle():
    work = [
        Attempt(exercise=exercise, rule="avinas.strategy", task="-", answer="-", correct=correct)
        for exercise in ("practice-play", "practice-mistakes")
        for correct in (False, True, True)
    ]
    files = {"a.json": export("Ann", work), "again.json": export("Ann", work)}
    assert "solved first time Ann 6 4" in Driver(ClassReport()).upload("files", files).text


def test_puzzles_are_counted_apart_by_their_first_try():
    def tried(number, correct, **fields):
        return Attempt(
            exercise=f"puzzle-{number}",
            rule="avinas.strategy",
            task="-",
            answer="-",
            correct=correct,
            **fields,
        )

    work = [
        tried(1, True),
        tried(2, False, time=1),
        tried(2, True, time=2),
        tried(3, True, hints=1),
    ]
    driver = Driver(ClassReport()).upload("files", {"a.json": export("Ann", work)})
    assert "Puzzles solved first time Ann 3 1" in driver.text
    driver.upload("class_list", {"7b.txt": b"Ann\nCy\n"})
    rows = driver.click("csv").downloads[0][1].splitlines()
    assert rows[1:] == [b'"Ann","yes",0,0,"",3,1', b'"Cy","no","","","","",""']
