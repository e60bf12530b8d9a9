import re
import sys

import pytest
from bs4 import BeautifulSoup

from cardwidgets.classroom import ClassCode, Quiz, Worksheets
from cardwidgets.classroom.lists.pupils import Detail, ListedPupil
from cardwidgets.cli import main
from cardwidgets.drawing.art.images import back_image, large_print_image
from cardwidgets.exercises import rules_of
from cardwidgets.language import speaking
from tests.classes import key_of, pages_of

QUIZ = Quiz(ClassCode(("avinas.follow-suit", "ging.ging"), length=4))


def parsed(data):
    return BeautifulSoup(data, "html.parser")


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("game", ["avinas", "ging"])
def test_paper_shows_every_card_and_fact_of_a_scene(game, language):
    rules = tuple(rule for rule in rules_of("traditional") if rule.startswith(game))
    with speaking(language):
        sheets = Worksheets(Quiz(ClassCode(rules, "traditional", 30)))
        page = parsed(pages_of(sheets))
        pictures = dict(re.findall(r"\.(c\d+)\{--card:url\((.*?)\)", page.style.text))
        for task, drawn in zip(sheets.sheets[0].deal(), page.select(".cs-felt"), strict=True):
            scene = task.scene()
            cards = [card for place in scene.seats + scene.rows for card in place.cards]
            assert [pictures[each["class"][0]] for each in drawn.select("i")] == [
                large_print_image(card) if card else back_image() for card in cards
            ]
            notes = [note for place in scene.seats or scene.rows for note in place.notes]
            assert [each.text for each in drawn.select("em")] == [*scene.facts, *notes]


def test_a_cards_picture_stands_once_however_many_sheets_there_are():
    few, many = (pages_of(Worksheets(QUIZ, names=["Ann"] * n)) for n in (1, 9))
    assert few.count(b"data:") == many.count(b"data:") == 33


def test_namesakes_are_told_apart_on_every_question_and_on_the_key():
    pupils = [ListedPupil("Ann Lee", [Detail("id", "ID", number)]) for number in ("71", "<i>")]
    sheets = Worksheets(QUIZ, names=pupils)
    pages, keys = parsed(pages_of(sheets)).select(".sheet"), parsed(key_of(sheets)).select(".key")
    for take, label in enumerate(["Ann Lee (71)", "Ann Lee (<i>)"]):
        assert pages[take].text.count(label) == 1 + QUIZ.length
        assert keys[take].select_one(".pupil").text == label
        assert sheets.sheets[take].deal() == QUIZ.tasks("Ann Lee", take)


def test_a_long_set_is_printed_whole_so_that_it_can_be_retyped():
    seed = "Monday " * 9 + "two"
    assert f"set {seed}".encode() in key_of(Worksheets(QUIZ, seed))


@pytest.mark.parametrize("terminal", [True, False])
def test_only_a_terminal_is_shown_the_progress(tmp_path, monkeypatch, capsys, terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert main(["worksheet", "--length", "1", "--out", str(tmp_path / "a.html")]) == 0
    assert ("Dealing the sheets… 0%" in capsys.readouterr().err) == terminal
