"""A new teacher follows docs/lessons.md, with the package installed outside the checkout."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import expect

from tests.browser.site.support import live, serving
from tests.browser.support import running_course
from tests.room_server import running_room

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs/lessons.md").read_text(encoding="utf-8")
SOON = {"timeout": 120_000}
TREE = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><circle r="50"/></svg>'


def blocks(kind):
    return re.findall(rf"```{kind}\n(.*?)\n```", MANUAL, re.DOTALL)


def arguments(command):
    (line,) = (it for it in "\n".join(blocks("sh")).splitlines() if it.split()[1] == command)
    return shlex.split(line)[1:]


def python(*words):
    return subprocess.check_output([sys.executable, *words], encoding="utf-8")


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """The teacher's working folder, in which the lesson is written and checked."""
    source, installed, desk = map(tmp_path_factory.mktemp, ("source", "installed", "desk"))
    for name in ("rules", "cardwidgets", "tutorials"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    python("-m", "pip", "install", "--quiet", "--no-deps", "--target", installed, source)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(installed))
        patch.chdir(desk)
        assert str(installed) in python("-c", "import cardwidgets; print(cardwidgets.__file__)")
        python("-m", "cardwidgets.cli", *arguments("new-lesson"))
        notebook = nbformat.read(path := desk / "my-lessons/two-aces.ipynb", 4)
        added = [*map(new_markdown_cell, blocks("markdown")), *map(new_code_cell, blocks("python"))]
        notebook.cells[2:-1] = added
        nbformat.write(notebook, path)
        path.with_name("tree.svg").write_text(TREE)
        python("-m", "cardwidgets.cli", *arguments("check-lessons"))
        yield desk


def sees_formula_and_picture(page):
    expect(page.locator("math mfrac").first).to_be_visible(**SOON)
    assert page.get_by_alt_text("A tree of the two draws").evaluate("it => it.naturalWidth") == 90


def work_through(page, first_try):
    def step(name):
        return page.locator(f".cs-panel:has([data-exercise=two-aces-{name}])")

    def answer(name, text):
        step(name).get_by_role("textbox").fill(text)
        page.keyboard.press("Enter")

    def right_and_on(name):
        expect(step(name).locator(".cs-status.cs-right")).to_be_visible(**SOON)
        page.locator("[data-go=next]").click()

    page.locator(".cs-page:not([aria-busy]) [data-go=next]").click()
    sees_formula_and_picture(page)
    if first_try:
        answer("both", first_try)
        expect(step("both").locator(".cs-status.cs-wrong")).to_be_visible(**SOON)
    answer("both", "12/992")
    right_and_on("both")
    step("second").get_by_role("button", name="rarer").click()
    right_and_on("second")
    answer("total", "28")
    right_and_on("total")
    stars = "2 stars of 3" if first_try else "3 stars of 3"
    expect(page.get_by_role("img", name=stars)).to_be_visible(**SOON)


def test_in_a_room(desk, new_page, home):
    with running_room(home, *arguments("room")[1:]) as room:
        teacher, ann, bob = (new_page("127.0.0.1") for _ in range(3))
        teacher.goto(room.teacher)
        for name, page in (("Ann", ann), ("Bob", bob)):
            page.goto(room.pupils)
            page.get_by_label("Your name").fill(name)
            page.keyboard.press("Enter")
            expect(page.get_by_role("link", name="Two aces")).to_be_visible(**SOON)
        teacher.locator("select[name=lesson]").select_option(label="Two aces")
        teacher.get_by_role("button", name="Send everyone there").click()
        for page, first_try in ((ann, ""), (bob, "1/64")):
            expect(page.get_by_role("heading", name="Two aces")).to_be_visible(**SOON)
            work_through(page, first_try)
        for name, result in (("Ann", "3 right, 0 wrong"), ("Bob", "3 right, 1 wrong")):
            expect(teacher.locator(".cs-watch tr", has_text=name)).to_contain_text(result, **SOON)
        ann.emulate_media(media="print")
        sees_formula_and_picture(ann)
        for page in (teacher, ann, bob):
            page.close()


def test_on_a_site(desk, new_page):
    python("-m", "cardwidgets.cli", *arguments("site"))
    with serving(desk / "site") as server:
        site, files = f"http://127.0.0.1:{server.server_port}/en", []
        for name, first_try in (("Ann", ""), ("Bob", "1/64")):
            page = live(new_page("127.0.0.1"), f"{site}/00-start.html")
            page.get_by_role("link", name="Two aces").click()
            expect(page.get_by_role("heading", name="Two aces")).to_be_visible(**SOON)
            work_through(live(page), first_try)
            live(page, f"{site}/00-start.html")
            with page.expect_download() as saved:
                page.locator("[data-action=download]").dispatch_event("click")
            files.append(desk / f"{name}.json")
            saved.value.save_as(files[-1])
            page.close()
        teacher = live(new_page("127.0.0.1"), f"{site}/87-class-report.html")
        teacher.get_by_label("Upload pupils' files").set_input_files(files)
        expect(teacher.get_by_text("2 pupils have handed in.")).to_be_visible(**SOON)
        for name, result in (("Ann", "1/1"), ("Bob", "0/1")):
            row = teacher.locator("table", has_text="two-aces-both").locator("tr", has_text=name)
            expect(row.locator("td").first).to_have_text(result)


def test_in_jupyter(desk, new_page, home):
    with running_course(home, "--dir", str(desk / "my-lessons")) as course:
        page = new_page("127.0.0.1")
        course.app(page, "en/00-start.ipynb")
        page.get_by_role("link", name="Two aces").click()
        page.locator("[data-go=next]").click(**SOON)
        sees_formula_and_picture(page)
        page.close()
        page = course.lab(new_page("127.0.0.1"), "two-aces.ipynb")
        expect(page.locator("mjx-container").first).to_be_attached(**SOON)
        expect(page.get_by_text("Exercises: 0 of 3")).to_be_attached(**SOON)
        page.close()
