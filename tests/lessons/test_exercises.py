"""Every exercise of every lesson, through its widget."""

import json
import re
from html import unescape

import pytest

from cardwidgets import exercise
from cardwidgets.exercises import parse_task
from cardwidgets.language import LANGUAGES, speaking
from cardwidgets.progress import journal
from tests.answers import enter, wrong_answers
from tests.driver import Driver
from tests.lessons.course import NAMES, exercises, read, stored

EXERCISES = {each[0]: each[1] for name in NAMES for each in exercises(read(name))}


def assert_keeps_the_answer(task, text):
    text = unescape(text)
    assert "cs-mark-right" not in text
    for answer in task.answers():
        assert task.explain(answer) not in text


def state_of(widget):
    state = {key: value for key, value in widget.get_state().items() if key not in ("_css", "_esm")}
    return json.dumps(state, ensure_ascii=False)


@pytest.mark.parametrize("exercise_id", EXERCISES)
def test_an_empty_a_wrong_and_a_right_answer(exercise_id):
    widget = exercise(exercise_id, EXERCISES[exercise_id])
    driver, task = Driver(widget), widget.task
    assert_keeps_the_answer(task, state_of(widget))

    # Where one click is a whole answer, the page has no Check; the event is harmless all the same.
    driver._send("check", "") if task.form().one_click else driver.click("check")
    assert driver.status and driver.tone == "info"
    assert journal().attempts(exercise_id) == []
    assert_keeps_the_answer(task, state_of(widget))

    wrong = wrong_answers(task)
    assert wrong, "nothing can be got wrong here"
    enter(driver, wrong[0])
    assert driver.tone == "wrong"
    assert re.search(r"\w+ \w+", driver.status), "a verdict gives a reason"
    assert journal().solved(exercise_id) is None

    enter(driver, task.answers()[0])
    assert driver.tone == "right"
    assert task.explain(task.answers()[0]) in driver.status
    assert [attempt.correct for attempt in journal().attempts(exercise_id)] == [False, True]
    widget.close()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", [name for name in NAMES if exercises(read(name))])
def test_stored_outputs_ask_the_question_and_keep_the_answer(name, language):
    with speaking(language):
        for _id, position, cell in exercises(read(name, language)):
            task = parse_task(position)
            assert task.prompt() in unescape(stored(cell, "text/html"))
            assert_keeps_the_answer(task, stored(cell, "text/html") + stored(cell, "text/plain"))
