from dataclasses import replace

import pytest

from cardwidgets import classroom
from cardwidgets.exercises import parse_task, rules_of
from cardwidgets.panel.host import Host
from cardwidgets.progress import journal
from cardwidgets.views.classroom import Quiz
from cardwidgets.views.tables import GingTable
from tests.answers import enter, wrong_answers
from tests.classes import add, attempt, build_report
from tests.driver import Driver
from tests.learners import counts_by_name

CODE = classroom.ClassCode(("avinas.card-points", "avinas.trick-winner"), length=3)


@pytest.fixture(autouse=True)
def own_page():
    with Host(journal()).serving():
        yield


def start(name="Ann Lee", code=CODE):
    return Driver(Quiz()).fill("name", name).fill("code", str(code).lower()).click("start")


def answer(driver, right=True):
    task = driver.panel.round.task
    enter(driver, task.answers()[0] if right else wrong_answers(task)[0])
    driver.typed.clear()
    return driver.click("confirm") if task.form().one_click else driver


def handed_in(driver):
    hand_ins = classroom.HandIns()
    add(hand_ins, *driver.click("hand_in").downloads[-1])
    (pupil,) = build_report(hand_ins).pupils
    return pupil


@pytest.mark.parametrize("game", ["avinas", "ging"])
def test_every_rule_can_be_answered_and_reviewed(game):
    rules = tuple(rule for rule in rules_of("traditional") if rule.startswith(game))
    code = classroom.ClassCode(rules, "traditional", len(rules))
    driver = start(code=code)
    for number in range(code.length):
        answer(driver, right=number % 2 == 0)
    score = (code.length + 1) // 2
    assert f"Ann Lee: {score} of {code.length}" in driver.text
    assert len(driver.page.select("details[open]")) == code.length - score
    assert handed_in(driver).goes[str(code)][0].score == score


def test_the_page_is_the_same_after_a_right_answer_and_a_wrong_one(monkeypatch, tmp_path):
    def state_after(right):
        monkeypatch.setenv("CARDSCHOOL_HOME", str(tmp_path / str(right)))
        with Host(journal()).serving():
            driver = answer(start(), right)
        assert not driver.values("hint") + driver.values("reveal")
        for action in ("hint", "reveal"):
            driver._send(action, "")
        sent = str(driver.holder.drawing)
        return sent.replace(driver.panel.round.id, "").replace(driver.panel.progress.id, "")

    assert state_after(True) == state_after(False)


def test_a_picked_answer_can_be_changed_until_it_is_confirmed():
    driver = start(code=classroom.ClassCode(("avinas.trick-winner",), length=1))
    assert driver.click("confirm").status == "Pick your answer first."
    enter(driver, wrong_answers(driver.panel.round.task)[0])
    assert (driver.tone, journal().attempts()) == ("info", [])
    assert "1 of 1" in answer(driver).page.h2.text


def test_the_review_shows_the_wrong_card_beside_the_right_one():
    own = parse_task("play | trump: ♠ | trick: 10♥ | hand: Q♥ 9♥ 7♣")
    file = classroom.write_quiz(classroom.Quiz(own=(own,))).encode()
    driver = Driver(Quiz()).upload("quiz_file", {"quiz.txt": file}).fill("name", "Ann")
    page = driver.click("start").click("card", "Q♥").click("confirm").page
    marked = [page.select_one(f".cs-mark-{mark}")["data-key"] for mark in ("wrong", "right")]
    assert marked == ["Q♥", "9♥"]


def test_a_double_click_answers_one_question():
    driver = start(code=classroom.ClassCode(("avinas.card-points",), length=3))
    message = {"action": "check", "fields": {"number-0": "5"}, "state": driver.state}
    for _click in range(2):
        driver.deliver(message)
    assert "Question 2 of 3" in driver.text
    assert "Question 3 of 3" in driver.click("skip").click("skip").text


def test_a_restart_resumes_and_a_second_tab_cannot_answer_again():
    first = answer(start(), right=False)
    second = Driver(Quiz()).click("go_on")
    assert "Ann Lee · Question 2 of 3" in second.text
    answer(first, right=False)
    assert "another tab" in second.click("skip").status
    answer(second.click("go_on"))
    assert "Ann Lee: 1 of 3" in second.text
    assert len(journal().attempts()) == 3


def test_a_retake_has_new_cards_and_is_marked():
    driver = start()
    tasks = driver.panel.taking.tasks
    answer(answer(answer(driver, right=False)))
    driver = start("LEE  ann").click("go_on").click("retake")
    assert "Retake" in driver.text
    assert driver.panel.taking.tasks != tasks
    answer(answer(answer(driver)))
    assert "Your first go was 2 of 3" in driver.text
    goes = handed_in(driver).goes[str(CODE)]
    assert [(go.score, go.retake) for go in goes] == [(2, False), (3, True)]


def test_pupils_who_share_a_computer_hand_in_only_their_own_work():
    journal().record(attempt(parse_task("points | cards: A♥ K♠")))
    driver = answer(start("Ann").fill("whose", "mine").click("start"))
    assert handed_in(driver).overall.asked == 2  # Her lesson, done without a name, comes along.
    driver.click("leave").fill("name", "<b>").fill("code", CODE).click("start")
    assert driver.sent_to == f"90-quiz.ipynb?learner={journal().named('<b>').id}"
    driver = driver.follow()
    assert "<b> · Question 1 of 3" in driver.text
    pupil = handed_in(answer(driver))
    assert (pupil.name, pupil.overall.asked) == ("<b>", 1)
    driver.click("leave").fill("name", "Ann").fill("code", CODE).click("start")
    assert "Ann · Question 2 of 3" in driver.click("go_on").follow().text


def test_unnamed_work_that_is_not_mine_stays_where_it_is():
    journal().record(attempt(parse_task("points | cards: A♥ K♠")))
    start("Bo").fill("whose", "other").click("start")
    assert counts_by_name(journal()) == {"": 1, "Bo": 0}


def test_a_saved_game_is_unnamed_work_too():
    unnamed = journal().learner
    Driver(GingTable()).click("new")
    assert journal().count() == 0
    driver = start("Bo")
    assert "First say whether" in driver.status
    driver.fill("whose", "other").click("start")
    assert journal().learners() == [unnamed, journal().named("Bo")]


@pytest.mark.parametrize("known", [False, True])
def test_unnamed_work_goes_to_a_pupil_only_once_they_say_that_it_is_theirs(known):
    journal().record(attempt(parse_task("points | cards: A♥ K♠")))
    if known:
        journal().add_learner("Bo")
    before = counts_by_name(journal())
    driver = start("Bo")
    assert "First say whether" in driver.status and counts_by_name(journal()) == before
    driver.fill("whose", "mine").click("start")
    assert counts_by_name(journal()) == {"Bo": 1}


def test_a_quiz_file_is_taken_and_resumed_without_the_file():
    quiz = classroom.Quiz(replace(CODE, length=1), (parse_task("total | cards: 7♥ K♥"),), "<i>")
    driver = Driver(Quiz()).upload("quiz_file", {"q.txt": classroom.write_quiz(quiz).encode()})
    assert "<i>" in driver.text
    answer(driver.fill("name", "Ann").click("start"))
    assert handed_in(answer(Driver(Quiz()).click("go_on"))).goes[quiz.id][0].score == 2


@pytest.mark.parametrize(
    ("name", "code", "cause"), [(" ", CODE, "name"), ("Ann", "A00000000", "slip")]
)
def test_a_bad_start_says_why_and_makes_no_learner(name, code, cause):
    assert cause in start(name, code).status
    assert [learner.name for learner in journal().learners()] == [""]


def test_the_next_pupil_is_asked_before_entering_an_interrupted_quiz():
    answer(start())
    driver = Driver(Quiz())
    assert "Ann Lee has begun" in driver.text
    assert not driver.page.select(".cs-task")
    driver.type(name="Bo", code=str(CODE)).click("start")
    assert "Bo · Question 1 of 3" in driver.follow().text
    driver = Driver(Quiz()).fill("name", "ann lee").click("start")  # The code is off the board.
    assert "Ann Lee · Question 2 of 3" in driver.click("go_on").text
    assert Driver(Quiz()).typed == {}


def test_a_namesake_is_not_let_into_the_others_quiz():
    answer(start())
    driver = start()
    assert "another Ann Lee" in driver.status
    answer(driver.fill("name", "Ann Lee 2").click("start").follow())
    assert [len(journal().attempts(learner=each.id)) for each in journal().learners()] == [1, 1]


def test_a_reload_on_the_result_keeps_the_download_and_shows_no_answers():
    answer(answer(answer(start())))
    driver = Driver(Quiz())
    assert not driver.page.select(".cs-quiz-review")
    assert handed_in(driver).goes[str(CODE)][0].score == 3
    assert "Ann Lee: 3 of 3" in driver.click("go_on").text
    driver.click("leave")
    assert not Driver(Quiz()).values("hand_in")


def test_a_reload_keeps_an_opened_file_and_a_picked_card():
    file = classroom.write_quiz(classroom.Quiz(replace(CODE, rules=("avinas.follow-suit",))))
    Driver(Quiz()).upload("quiz_file", {"quiz.txt": file.encode()})
    driver = Driver(Quiz()).fill("name", "Ann").click("start")
    picked = driver.click("card").panel.round.draft
    assert picked.cards
    assert Driver(Quiz()).click("go_on").panel.round.draft == picked
