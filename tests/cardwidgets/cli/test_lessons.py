"""A teacher's own lessons, from `new-lesson` to the folder that a room or a site serves."""

import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from cardwidgets.cli import main
from cardwidgets.cli.lessons import served_course
from cardwidgets.course.catalogue import OWN, read_course
from cardwidgets.course.new_lesson import write_lesson
from cardwidgets.errors import UserError
from cardwidgets.hosts.jupyter.lessons import shipped_lessons, update_lessons
from cardwidgets.hosts.web.pages import read_page
from cardwidgets.hosts.web.prose import draw_prose, with_pictures
from cardwidgets.views.steps import NewLesson
from tests.driver import Driver
from tests.room_server import running_room

SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>'
TOTAL = '"total | cards: K♣ 8♣"'


def write(path, *cells):
    """A cell that starts with "#" is Markdown."""
    made = [(new_markdown_cell if it[0] == "#" else new_code_cell)(it) for it in cells]
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=made), path)


@pytest.mark.parametrize(("language", "title"), [("en", 'Test <b> "$1$" *'), ("ru", "Два туза")])
def test_a_new_lesson_works_and_replaces_nothing(tmp_path, capsys, language, title):
    command = ["new-lesson", title, "--dir", str(tmp_path), "--lang", language]
    assert main(command) == 0
    (path,) = tmp_path.iterdir()
    written = path.read_bytes()
    assert main(command) == 1 and len(capsys.readouterr().err.splitlines()) == 1
    with served_course(tmp_path) as course:
        for code in ("en", "ru"):
            (lesson,) = (it for it in read_course(course / code) if it.path == OWN)
            assert (lesson.title, len(lesson.exercises)) == (title, 3) and lesson.name.isascii()
            body = read_page(course / code / lesson.file).body
            assert "<mfrac>" in body and "<b>" not in body.partition("</h1>")[0]
    assert path.read_bytes() == written


def test_the_teachers_button_puts_a_lesson_on_the_map(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = Driver(NewLesson()).fill("title", "Two aces").click("write")
    assert page.page.a["href"] == "two-aces.ipynb" and "python start.py room" in page.status
    assert [(it.title, it.path) for it in read_course(tmp_path)] == [("Two aces", OWN)]


def test_outputs_are_made_once_and_a_page_runs_only_what_its_questions_need(tmp_path):
    write(
        tmp_path / "My chart.ipynb",
        "# Chart\n\n[again](My%20chart.ipynb)",
        "%matplotlib inline\nimport matplotlib.pyplot as plt\nfrom cardwidgets import exercise",
        "cards = ['K♣']\nslow = sum(range(9))\nprint('<i>', slow)",
        "cards.append('8♣')\nplt.bar(cards, [10, 8])",
        "exercise('mine', 'total | cards: ' + ' '.join(cards))",
    )
    for ignored in ("Untitled", "My chart-Copy1", "learners/ann/en/x", "en/01-avinas-cards-mine"):
        write(tmp_path / f"{ignored}.ipynb", "1 / 0")
    with served_course(tmp_path) as course:
        (path,) = course.glob("en/lesson-*")
        page = read_page(path)
    code = "\n".join(page.code.values())
    assert "append" in code and "plt" not in code and "slow" not in code
    for part in (
        "&lt;i&gt; 36",
        "data:image/png",
        "The end of the lesson",
        f'href="{path.stem}.html"',
    ):
        assert part in page.body


def test_a_translation_stands_in_its_own_language_only(tmp_path):
    for name, title in (("a.ipynb", "Aces"), ("ru/a.ipynb", "Тузы")):
        write(
            tmp_path / name, f"# {title}", f"import cardwidgets\ncardwidgets.exercise('a', {TOTAL})"
        )
    with served_course(tmp_path) as course:
        assert [read_course(course / code)[-1].title for code in ("en", "ru")] == ["Aces", "Тузы"]


def test_each_fault_is_named_by_file_and_cell(tmp_path, capsys):
    start = "from cardwidgets import exercise, question"
    write(
        tmp_path / "a.ipynb",
        start,
        "1 / 0",
        f"exercise('ging-count', {TOTAL})",
        "question('q', 'Which?', 'C', choices=['A', 'B'])",
        r"# $\nosuch$",
        "# ![x](https://example.org/x.png)",
        f"exercise('quiz-1', {TOTAL})",
        "from IPython.display import Image\nImage(url='https://example.org/y.png')",
    )
    write(tmp_path / "b.ipynb", start, "import numpy", "question('n', '?', int(numpy.sum([1])))")
    write(tmp_path / "c.ipynb", start, f"exercise('c1', {TOTAL})\nexercise('c2', {TOTAL})")
    (tmp_path / "d.ipynb").write_text("{")
    checking = "check('double', lambda x: x, against=lambda x: 2 * x, cases=[1, 2])"
    write(tmp_path / "e.ipynb", "from cardwidgets import check", checking, "import matplotlib")
    assert main(["check-lessons", str(tmp_path)]) == 1
    expected = [
        ("a.ipynb, cell 2", "ZeroDivisionError"),
        ("a.ipynb, cell 3", "12-ging-most-of-a-suit"),
        ("a.ipynb, cell 4", "C"),
        ("a.ipynb, cell 5", "nosuch"),
        ("a.ipynb, cell 6", "example.org"),
        ("a.ipynb, cell 7", "quiz"),
        ("a.ipynb, cell 8", "y.png"),
        ("b.ipynb, cell 2", "numpy"),
        ("c.ipynb, cell 2", "last line"),
        ("d.ipynb", "damaged"),
        ("e.ipynb, cell 3", "matplotlib"),
    ]
    for line, (where, why) in zip(capsys.readouterr().err.splitlines(), expected, strict=True):
        assert why in line.partition(f"{where}: ")[2]


@pytest.mark.parametrize(
    "line", ["--dir no room", "room --dir no", "--dir no site", "check-lessons no"]
)
def test_a_folder_is_never_ignored(line, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(line.split()) == 1
    assert capsys.readouterr().err == "cardschool: There is no lesson of your own in no.\n"


def test_a_room_serves_only_what_was_there_when_it_opened(tmp_path, home):
    write(tmp_path / "first.ipynb", "# First")
    with running_room(home, "--dir", str(tmp_path)) as room:
        write(tmp_path / "later.ipynb", "# Later")
        ann = room.join("Ann")
        replies = (room.ask(f"{ann.prefix}/ru/{it}.html", ann.cookie) for it in ("first", "later"))
        assert [it.status for it in replies] == [200, 404]
        assert "Course map" in ann.open("en/first")[0].text


def test_a_picture_cannot_reach_outside_the_folder(tmp_path):
    (folder := tmp_path / "lessons").mkdir()
    for path in (tmp_path / "private.svg", folder / "my tree.svg", folder / "marks.csv"):
        path.write_text(SVG)
    (folder / "link.svg").symlink_to(tmp_path / "private.svg")
    for name in (
        "../private.svg",
        "%2e%2e/private.svg",
        tmp_path / "private.svg",
        "link.svg",
        "marks.csv",
    ):
        for text in (f"![x]({name})", f'<img alt="x" src="{name}">'):
            with pytest.raises(UserError, match="no picture"):
                with_pictures({"source": text}, folder)
    cell = {
        "source": '![a](my%20tree.svg) <img src="my tree.svg"> ![b](attachment:c.png) `![x](y)`',
        "attachments": {"c.png": {"image/png": "AAAA\n"}},
    }
    assert draw_prose(with_pictures(cell, folder)).count('src="data:image/') == 3
    with pytest.raises(UserError, match=r"x\.png"):
        draw_prose("![a][b]\n\n[b]: https://example.org/x.png")


def test_text_stays_text():
    html = draw_prose(
        r"$5 or $10, `$x$`, a < b, $\text{<b>}$ <script>1</script><p onclick=x>[a](javascript:b)"
    )
    assert html.count("<math") == 1 and "$5 or $10, <code>$x$</code>, a &lt; b" in html
    assert not any(part in html for part in ("<b>", "<script", "onclick", 'href="javascript'))
    assert draw_prose("|a|\n|-|\n|$P(A|B)$|").count("<td>") == 1


def test_a_question_that_a_page_would_ask_differently_is_refused(tmp_path, capsys):
    setup = "import numpy\nfrom cardwidgets import question\ndeck = [*range(20)]"
    asking = "question('top', f'Add up {deck[:9]}', sum(deck[:9]))"
    write(tmp_path / "a.ipynb", setup, "numpy.random.default_rng(1).shuffle(deck)", asking)
    assert main(["check-lessons", str(tmp_path)]) == 1
    assert "a.ipynb, cell 3: A pupil's page would ask another" in capsys.readouterr().err


def test_a_teachers_own_lessons_outlast_an_upgrade(tmp_path):
    shipped, folder = tmp_path / "shipped/en", tmp_path / "lessons/en"
    shipped.mkdir(parents=True)
    first = "01-avinas-cards.ipynb"
    for name in (first, withdrawn := "02-avinas-dealing.ipynb"):
        shutil.copy(shipped_lessons() / "en" / first, shipped / name)
    update_lessons(folder.parent, shipped.parent)
    own = [write_lesson("Aces", folder.parent), write_lesson("Kings", folder)]
    own.append(shutil.copy(folder / first, folder / "queens.ipynb"))
    own.append(picture := folder / "tree.svg")
    picture.write_text("<svg/>")
    before = {path: path.read_bytes() for path in own}

    write(shipped / first, "# A correction")
    (shipped / withdrawn).rename(shipped / "03-avinas-new.ipynb")
    assert not update_lessons(folder.parent, shipped.parent)

    assert "correction" in (folder / first).read_text("utf-8")
    assert not (folder / withdrawn).exists()
    assert {path: path.read_bytes() for path in own} == before
    on_the_map = [each.file for each in read_course(folder) if each.path == OWN]
    assert on_the_map == ["../aces.ipynb", "kings.ipynb", "queens.ipynb"]
