import shutil
from pathlib import Path

import pytest

from cardwidgets.classroom import ClassCode, Quiz, Worksheets, parse_code, read_quiz, write_quiz
from cardwidgets.classroom.quiz.saved import SavedQuizzes
from cardwidgets.exercises import parse_task
from cardwidgets.views.classroom import QuizMaker, WorksheetMaker
from tests.classes import key_of, pages_of
from tests.driver import Driver

SAMPLES = Path(__file__).parents[3] / "samples"
LINE = "play | trump: ♠ | trick: 10♥ | hand: Q♥ 9♥ 7♣"
OTHER = Quiz(own=(parse_task("total | cards: 7♥ K♥"),), title="Other")


def coded(title="7/B"):
    return Driver(QuizMaker()).fill("title", title).fill("ging.end", "on").click("make")


def shown_code(driver):
    return parse_code(driver.page.select_one(".cs-code").text)


def listed(driver):
    return [each.text for each in driver.page.select(".cs-quizzes b")]


def test_each_quiz_gets_a_code_not_made_before_and_keeps_it():
    driver = Driver(QuizMaker())
    assert "at least one rule" in driver.click("make").status
    driver.fill("ruleset", "traditional").fill("length", 5).fill("avinas.knock", "on").click("make")
    codes = [shown_code(Driver(QuizMaker())), shown_code(driver.click("copy").click("make"))]
    assert codes == [ClassCode(("avinas.knock",), "traditional", 5, n) for n in (0, 1)]


def test_a_code_is_never_given_to_a_second_quiz():
    driver = coded()
    for _copy in range(32):
        driver.click("copy").click("make")
    assert "Every code" in driver.status
    assert len(SavedQuizzes().codes()) == 32


@pytest.mark.parametrize(
    ("field", "away", "back"),
    [("ging.stake", "on", ""), ("length", 3, 10), ("ruleset", "traditional", "basic")],
)
def test_undoing_a_change_brings_the_same_code_back(field, away, back):
    driver = coded()
    code = shown_code(driver)
    assert not driver.fill(field, away).page.select(".cs-code")
    assert f"changed this quiz since it was {code}" in driver.text
    assert shown_code(driver.click("make").fill(field, back)) == code
    assert "changed this quiz" not in driver.text


def test_a_reload_keeps_the_codes_questions_with_the_own_exercises():
    driver = coded()
    code = shown_code(driver)
    assert "9♥" in driver.fill("line", LINE).click("add_typed").status
    assert "already" in driver.fill("line", LINE).click("add_typed").status
    ((name, data),) = driver.click("save").downloads
    assert read_quiz(data) == Quiz(code, (parse_task(LINE),), "7/B")
    driver = Driver(QuizMaker())
    assert driver.click("save").downloads == [(name, data)]
    assert driver.click("remove").click("save").downloads[-1][0] != name


def test_the_board_is_mentioned_only_when_the_code_holds_the_whole_quiz():
    driver = coded()
    code = str(shown_code(driver))
    assert "on the board" in driver.text
    driver.fill("line", LINE).click("add_typed").click("save")
    assert "on the board" not in driver.text
    assert code not in driver.text
    assert "10 questions: The end of the game ×10. 1 exercise of your own." in driver.text


def test_an_opened_file_is_a_quiz_of_its_own():
    driver = coded().fill("line", LINE).click("add_typed")
    for _again in range(2):
        driver.upload("quiz_file", {"q.txt": write_quiz(OTHER).encode()})
    assert read_quiz(driver.click("save").downloads[0][1]) == OTHER
    assert listed(driver) == ["Other", "7/B"]
    assert driver.click("open").values("remove") == [LINE]


def test_a_removed_quiz_can_be_brought_back_and_keeps_its_title_for_the_report():
    driver = coded("<i>")
    code = shown_code(driver)
    assert listed(driver.click("discard")) == listed(Driver(QuizMaker())) == []
    assert SavedQuizzes().titles() == {str(code): "<i>"}
    assert (shown_code(driver.click("open")), listed(driver)) == (code, ["<i>"])


def test_a_stale_tab_does_not_roll_a_quiz_back():
    first, second = coded(), Driver(QuizMaker())
    first.fill("line", LINE).click("add_typed")
    assert "another tab" in second.fill("length", 3).status
    assert second.values("remove") == Driver(QuizMaker()).values("remove") == [LINE]


def test_what_the_first_release_kept_is_taken_over(home):
    (home / "classroom").mkdir(parents=True)
    (home / "classroom/own-exercises.txt").write_text(write_quiz(OTHER), encoding="utf-8")
    (home / "classroom/codes.txt").write_text(str(ClassCode(("ging.end",))), encoding="utf-8")
    driver = Driver(QuizMaker())
    assert read_quiz(driver.click("save").downloads[0][1]) == OTHER
    assert shown_code(driver.click("discard").fill("ging.end", "on").click("make")).variant == 1
    assert listed(Driver(QuizMaker())) == ["Untitled quiz"]


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"version": 2}', b'{"version": 1}'])
def test_the_sample_opens_and_an_unreadable_file_is_named_and_left(home, damage):
    folder = home / "classroom/quizzes"
    folder.mkdir(parents=True)
    shutil.copy(SAMPLES / "named-quiz-v1.json", folder / "1.json")
    (folder / "2.json").write_bytes(damage)
    driver = Driver(QuizMaker())
    assert str(shown_code(driver)) == "A02-0G4-0MA"
    assert "quizzes/2.json" in driver.click("new").fill("ging.end", "on").text
    assert (folder / "2.json").read_bytes() == damage


def test_a_quiz_can_be_downloaded_when_nothing_can_be_saved(home):
    home.mkdir(exist_ok=True)
    (home / "classroom").touch()
    driver = Driver(QuizMaker()).fill("line", LINE).click("add_typed")
    assert "until you close the page" in driver.text
    quiz = read_quiz(driver.fill("ging.end", "on").click("save").downloads[0][1])
    assert (quiz.code.rules, quiz.own) == (("ging.end",), (parse_task(LINE),))


@pytest.mark.parametrize("seed", [None, "7"])
def test_retyping_a_sheets_code_gives_the_same_key(seed):
    driver = Driver(WorksheetMaker()).fill("ging.sweep", "on")
    first = (driver.fill("seed", seed) if seed else driver).click("key").downloads
    code = ClassCode(("ging.sweep",), length=12)
    assert f"{code} · set {seed or 1}" in driver.status
    driver = Driver(WorksheetMaker()).click("tick", "ging none").fill("code", code).click("code")
    assert driver.click("key").downloads == first


def test_sheets_have_the_cards_of_the_screen_on_request():
    quiz = Quiz(shown_code(coded()), title="7/B")
    driver = Driver(WorksheetMaker()).fill("named", quiz.id).fill("screen", "on")
    driver = Driver(WorksheetMaker()).fill("reference", "").click("sheets").click("key")
    sheets = Worksheets(quiz)
    assert [data for _name, data in driver.downloads] == [pages_of(sheets), key_of(sheets)]
    assert "no set" in driver.status


def test_a_quiz_files_id_is_not_taken_for_a_mistyped_code():
    assert "Open the file" in Driver(WorksheetMaker()).fill("code", OTHER.id).click("code").status


def test_a_half_built_position_survives_a_reload():
    driver = Driver(QuizMaker()).click("build").click("clear_cards").click("move", "10♥")
    assert Driver(QuizMaker()).page.select(".cs-piles") == driver.page.select(".cs-piles") != []


def test_two_versions_of_a_quiz_have_different_titles_in_the_report():
    driver = coded()
    first = str(shown_code(driver))
    assert "3 questions from these rules: The end" in driver.fill("length", 3).text
    second = str(shown_code(driver.click("make")))
    assert SavedQuizzes().titles() == {first: f"7/B ({first})", second: "7/B"}
