"""Links to a quiz, a lesson, a puzzle and a numbered deal."""

import zlib
from base64 import urlsafe_b64encode
from pathlib import Path
from random import Random

import pytest

from cardwidgets import classroom
from cardwidgets.classroom.quiz.quiz_files import MAX_PACKED, pack_quiz, unpack_quiz
from cardwidgets.classroom.quiz.quizzes import MAX_OWN
from cardwidgets.drawing.links import MAX_QR, draw_link, draw_qr
from cardwidgets.errors import UserError
from cardwidgets.exercises import generate
from cardwidgets.panel.host import Host
from cardwidgets.progress import journal
from cardwidgets.views.classroom import Quiz, QuizMaker
from cardwidgets.views.coach import Puzzles
from cardwidgets.views.projector import BoardLink
from cardwidgets.views.tables import AvinasTable, GingTable
from tests.driver import Driver
from tests.lessons.course import TUTORIALS

SITE = "https://example.org/course/en/"
SAMPLE = (Path(__file__).parents[2] / "samples" / "quiz-link-v1.txt").read_text().strip()
OWN = "highest | trump: ♣ | cards: KH 10H 8H"


def opened(kind, address=SITE + "any.html?key=secret"):
    host = Host(journal(), "en", TUTORIALS / "en")
    host.address = address
    with host.serving():
        return Driver(kind())


def link_on(page):
    assert page.page.select_one("img.cs-qr")
    return page.page.select_one("[name=link]")["value"]


def test_the_sample_opens():
    quiz = unpack_quiz(SAMPLE)
    assert (quiz.title, str(quiz.code), len(quiz.own)) == ("Козыри & #1", "A02-0G4-0MA", 2)


def test_a_cut_or_changed_link_is_never_another_quiz():
    whole = unpack_quiz(SAMPLE)
    for at in range(len(SAMPLE)):
        with pytest.raises(UserError, match="damaged"):
            unpack_quiz(SAMPLE[:at])
        for slip in "A_я":
            try:
                assert unpack_quiz(SAMPLE[:at] + slip + SAMPLE[at + 1 :]) == whole
            except UserError as error:
                assert "damaged" in str(error)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2" + SAMPLE[1:], "newer"),
        ("1." + "A" * MAX_PACKED, "too long"),
        ("1." + urlsafe_b64encode(zlib.compress(b"\n" * 1_000_000)).decode(), "damaged"),
    ],
    ids=["newer", "long", "swollen"],
)
def test_other_links_are_refused_with_the_cause(text, cause):
    with pytest.raises(UserError, match=cause):
        unpack_quiz(text)


def test_the_longest_quiz_has_a_link_but_no_qr_code():
    quiz = classroom.Quiz(own=tuple(generate("ging.sweep", Random(n)) for n in range(MAX_OWN)))
    assert unpack_quiz(packed := pack_quiz(quiz)) == quiz
    assert "too long for a QR code" in str(draw_link(SITE + packed, "Link"))
    assert "<img" in str(draw_qr("x" * MAX_QR))


def test_a_quiz_link_carries_own_exercises_and_leaves_a_begun_quiz_on_offer():
    opened(Quiz).fill("name", "Ann Lee").fill("code", "A02-0G4-0MA").click("start")
    maker = opened(QuizMaker).fill("line", OWN).click("add_typed").click("link")
    link = link_on(maker)
    assert link.startswith(SITE + "90-quiz.html#quiz=1.")
    page = opened(Quiz, link)
    assert "Ann Lee has begun the quiz A02-0G4-0MA" in page.text
    page = page.fill("name", "Bo Li").click("start").follow()
    page.click("card", "10♥").click("confirm")
    assert "Bo Li: 1 of 1" in page.text
    assert maker.panel.named.quiz.id in page.click("leave").text
    cut = opened(Quiz, link[:-9])
    assert "cut short" in cut.status and cut.panel.entrance.file is None


@pytest.mark.parametrize("table", [AvinasTable, GingTable])
def test_a_deals_link_starts_an_empty_table_and_asks_at_any_other(table):
    def follow(number):
        return opened(table, f"{SITE}any.html#number={number}&rules=traditional")

    page = follow(7)
    page.tick(page.page.select_one("[data-after]"))
    assert link_on(page.click("link")).endswith("-table.html#number=7&rules=traditional")
    assert not follow(7).values("linked")
    assert "#number=7&" in link_on(follow(8).click("linked", "").click("link"))
    page = follow(8).click("linked", "yes")
    assert "#number=8&" in link_on(page.click("link")) and page.values("shelf")
    assert "damaged" in follow("8x").status


def test_a_puzzles_link_leaves_the_learners_own_puzzle_alone():
    own = opened(Puzzles).wait().fill("number", 2).click("number")
    assert link_on(own.click("link")) == SITE + "65-puzzles.html#number=2&rules=basic"
    linked = opened(Puzzles, SITE + "65-puzzles.html#number=3&rules=basic").wait()
    assert "Puzzle 3 ·" in linked.text and not linked.values("linked")
    assert "Puzzle 3 ·" in linked.fill("number", 1).click("number").click("linked").text
    assert "Puzzle 2 ·" in opened(Puzzles).wait().text


def test_the_board_links_to_a_lesson_and_to_a_deal():
    page = opened(BoardLink).fill("page", "04-avinas-leading.ipynb")
    assert link_on(page) == SITE + "04-avinas-leading.html"
    page.fill("page", "41-ging-table.ipynb").fill("number", 59).click("number")
    assert link_on(opened(BoardLink)) == SITE + "41-ging-table.html#number=59&rules=basic"


def test_a_host_with_no_address_offers_no_link():
    assert not opened(GingTable, "").click("new").values("link")
    assert not opened(QuizMaker, "").values("link")
    assert "Links need an address" in opened(BoardLink, "").text
