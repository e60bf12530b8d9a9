"""A teacher makes a quiz, a pupil takes it and hands in, and the teacher reports."""

import re
import subprocess
from shutil import which

import nbformat
import pytest
from playwright.sync_api import expect

from cardwidgets.classroom import ClassCode, Quiz, Worksheets, read_quiz
from cardwidgets.exercises import parse_task, rules_of
from cardwidgets.hosts.jupyter.lessons import shipped_lessons
from cardwidgets.hosts.web.visit import run_cell
from cardwidgets.language import LANGUAGES, speaking
from tests.browser.support import PATIENCE
from tests.classes import pages_of

WAIT = {"timeout": PATIENCE * 1000}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def download(page, name, folder):
    with page.expect_download(**WAIT) as waiting:
        press(page, name)
    path = folder / waiting.value.suggested_filename
    waiting.value.save_as(path)
    return path


def sees(page, text):
    expect(page.locator(".cs-panel")).to_contain_text(text, **WAIT)


def test_a_quiz_goes_from_the_teacher_to_a_pupil_and_back(newcomer, course, page, tmp_path):
    course.app(page, "en/85-make-quiz.ipynb")
    page.locator("[name='ging.card-points']").check()
    page.get_by_label("Number of questions").select_option("2")
    page.get_by_label("Or type it in one line").fill("highest | trump: ♣ | cards: KH 10H 8H")
    press(page, "Add the typed exercise")
    sees(page, "Added.")
    quiz_file = download(page, "Download the quiz file", tmp_path)
    quiz = read_quiz(quiz_file.read_bytes())
    sees(page, "2 questions: What cards count in Ging ×2. 1 exercise of your own.")
    first, second, _own = (task.answers()[0] for task in quiz.tasks("Пётр <b>"))

    course.app(page, "en/90-quiz.ipynb")
    page.get_by_label("Your first and last name").fill("Пётр <b>")
    page.get_by_label("Open a quiz file").set_input_files(quiz_file)
    sees(page, "The quiz file is open.")
    press(page, "Start the quiz")
    page.get_by_label("Total").fill(str(first.numbers[0]))
    page.get_by_role("button", name="Answer and go on").dblclick()
    sees(page, "Question 2 of 3")
    page.reload()
    press(page, "I am Пётр <b>: go on")
    sees(page, "Question 2 of 3")
    page.get_by_label("Total").fill(str(second.numbers[0]))
    page.keyboard.press("Enter")
    page.get_by_role("button", name="king of hearts").click()
    sees(page, "Your answer: K♥.")
    press(page, "Answer and go on")
    sees(page, "Пётр <b>: 2 of 3")
    page.reload()
    handed_in = download(page, "Download the file to hand in", tmp_path)

    course.app(page, "ru/87-class-report.ipynb")
    class_list = tmp_path / "7b.csv"
    class_list.write_bytes("7Б\r\nФИО;Пол\r\n<b> Петр;м\r\nЛи Анна;ж\r\n".encode("cp1251"))
    page.get_by_label("Загрузить список класса").set_input_files(class_list)
    sees(page, "2 ученика")
    page.get_by_label("Загрузить файлы учеников").set_input_files([handed_in, quiz_file])
    sees(page, re.compile(f"{quiz_file.name}.*Кто не сдал работуЛи Анна.*<b> Петр2 из 3"))
    spreadsheet = download(page, "Скачать таблицу", tmp_path).read_text(encoding="utf-8-sig")
    assert '"<b> Петр";"да";3;2;' in spreadsheet


@pytest.mark.skipif(not which("pdftotext"), reason="needs pdftotext, from Poppler")
def test_no_task_is_split_across_printed_pages(browser, tmp_path):
    sheets = Worksheets(Quiz(ClassCode(rules_of("traditional"), "traditional", 30)))
    page = browser.new_page()
    page.set_content(pages_of(sheets).decode())
    page.add_style_tag(content=".task::before { content: 'TOP' } .task::after { content: 'END' }")
    page.pdf(path=tmp_path / "sheets.pdf", format="A4")
    page.close()
    command = ["pdftotext", "-raw", tmp_path / "sheets.pdf", "-"]
    printed = subprocess.run(command, capture_output=True, check=True).stdout.split(b"\f")[:-1]
    marks = [b"".join(re.findall(rb"TOP|END", each)) for each in printed]
    assert all(re.fullmatch(rb"(TOPEND)+", each) for each in marks)
    assert b"".join(marks) == b"TOPEND" * 30


def pages_printed(browser, draw, language):
    """On Letter paper, which is shorter than A4."""
    page = browser.new_page()
    with speaking(language):
        page.set_content(draw().decode())
    printed = page.pdf(format="Letter")
    page.close()
    return len(re.findall(rb"/Type /Page\b", printed))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rule", ["avinas.follow-suit", "avinas.trump-seven", "ging.sweep"])
def test_twelve_of_the_tallest_questions_fit_one_leaf(browser, language, rule):
    sheets = Worksheets(Quiz(ClassCode((rule,), length=12)), names=["Ann", "Bo", "Cy"])
    assert pages_printed(browser, lambda: pages_of(sheets), language) == 2 * 3


@pytest.mark.parametrize("plan", ["81-plan-ging", "82-plan-avinas", "83-plan-probability"])
def test_a_plans_exit_quiz_fits_one_page(browser, plan):
    cells = nbformat.read(shipped_lessons() / "ru" / f"{plan}.ipynb", as_version=4).cells
    (source,) = (cell.source for cell in cells if "ExitQuiz(" in cell.source)
    given = run_cell(source, {"ExitQuiz": lambda quiz: quiz})
    quiz = Quiz(given) if isinstance(given, ClassCode) else Quiz(own=tuple(map(parse_task, given)))
    sheets = Worksheets(quiz, names=["Ann", "Bo", "Cy"])
    assert pages_printed(browser, lambda: pages_of(sheets), "ru") == 3


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ruleset", ["basic", "traditional"])
def test_each_reference_card_is_printed_on_one_side(browser, language, ruleset):
    sheets = Worksheets(Quiz(ClassCode(("avinas.card-points", "ging.card-points"), ruleset, 2)))
    assert pages_printed(browser, lambda: pages_of(sheets, reference=True), language) == 3
