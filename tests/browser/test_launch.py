import re
import shutil
import sys
from urllib.parse import urlsplit

import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import Page, expect

from cardwidgets.hosts.jupyter.notebooks import WIDGET_VIEW
from cardwidgets.language import speaking
from cardwidgets.views.progress import Welcome
from tests.browser.support import running_course, wait_until

EXERCISE = """
from cardwidgets import exercise
exercise("launch", "highest | trump: ♠ | cards: Q♣ 9♥ A♥")
"""
LONG_TEXT = new_markdown_cell("A paragraph.\n\n" * 60)


def check_is_live(page):
    page.get_by_role("button", name="nine of hearts").click()
    expect(page.locator(".cs-panel").get_by_role("status")).to_contain_text("9♥")


def test_the_server_is_on_loopback_and_needs_its_token(course, page):
    sockets = course.process.net_connections("tcp")
    assert {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
    path = course.notebook("1")
    (course.folder / "photo.png").write_bytes(b"private")
    for place in ("api/contents", "voila/api/contents", "voila/files/photo.png"):
        assert page.request.get(f"{course.address}/{place}").status == 403
    for place in ("lab/tree", "voila/render", "files"):
        reply = page.request.get(f"{course.address}/{place}/{path}")
        assert urlsplit(reply.url).path == "/login"
    assert course.kernels() == []


def test_start_run_save_restart_and_reopen_untrusted(course, page):
    path = course.notebook(EXERCISE, LONG_TEXT)
    course.lab(page, path)
    expect(page.locator(".cs-start")).to_be_in_viewport()
    assert page.locator(".cs-start").bounding_box()["height"] >= 44
    check_is_live(page)
    started = page.locator("[data-cs-started] .cs-start")
    expect(started).to_be_visible()

    page.locator('[data-command="docmanager:save"]').click()
    wait_until(lambda: b"output_type" in (course.folder / path).read_bytes(), "the save")
    page.locator('[data-jp-item-name="restart"]').click()
    with page.expect_response(re.compile("/restart")):
        page.locator(".jp-Dialog .jp-mod-accept").click()
    course.wait_for_kernel(page)
    expect(started).to_have_count(0)
    course.start(page)
    check_is_live(page)
    assert WIDGET_VIEW not in nbformat.read(course.folder / path, 4).cells[1].outputs[0].data

    page.goto("about:blank")
    course.free_kernels()
    course.forget_trust()
    course.lab(page, path, start=False)
    expect(page.locator(".jp-OutputArea-output img").first).to_be_visible()
    course.start(page)
    check_is_live(page)


def test_start_asks_first_only_if_the_lesson_is_not_as_shipped(course, page):
    lesson = "en/00-start.ipynb"
    shutil.copy(course.folder / lesson, course.folder / "en/from-a-pupil.ipynb")
    for path, trusted in [(lesson, True), ("en/from-a-pupil.ipynb", False)]:
        cells = course.api(f"contents/{path}")["content"]["cells"]
        assert all(cell["metadata"].get("trusted") for cell in cells) == trusted
    course.lab(page, lesson, start=False)
    page.locator(".cs-start").press("Enter")
    expect(page.locator(".cs-panel button").first).to_be_visible()


def test_jupyterlab_on_a_phone_gives_the_lesson_the_width(course, phone):
    workspace = f"{course.address}/lab/workspaces/phone"
    phone.goto(f"{workspace}/tree/{course.notebook(LONG_TEXT)}?token={course.token}")
    expect(phone.locator(".jp-Notebook .jp-Cell").first).to_be_visible()
    expect(phone.locator("#filebrowser")).to_be_hidden()
    assert phone.locator(".jp-Notebook").bounding_box()["width"] > 250


def test_a_live_page_fits_a_phone_and_shows_only_the_lesson(course, phone):
    aside = {"tags": ["python-aside"]}
    path = course.notebook(
        new_markdown_cell('Shown. <span class="cs-lab-only">Hidden.</span>'),
        new_markdown_cell("Hidden.", metadata=aside),
        new_code_cell("print('Hidden.')", metadata=aside),
        new_markdown_cell("|" + "wide|" * 20 + "\n|" + "-|" * 20),
        EXERCISE,
        LONG_TEXT,
    )
    course.app(phone, path, theme="dark")
    check_is_live(phone)
    text = phone.locator("body").inner_text()
    assert "Shown." in text
    assert not re.search("Hidden|Start|import", text)
    panel = phone.locator(".cs-panel").bounding_box()
    assert panel["x"] == pytest.approx(360 - panel["x"] - panel["width"], abs=1)
    assert phone.title() == "Scratch"
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    phone.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
    expect(phone.get_by_text("A paragraph.").last).to_be_in_viewport()
    expect(phone.locator("body")).to_have_css("background-color", "rgb(20, 24, 22)")
    phone.emulate_media(color_scheme="light")
    expect(phone.locator("body")).to_have_css("background-color", "rgb(245, 243, 236)")


def test_a_live_page_asks_for_its_scripts_once_and_before_its_cells_run(course, page):
    path = course.notebook("print('The' + 'Output')")
    text = page.request.get(f"{course.address}/voila/render/{path}?token={course.token}").text()
    assert text.count("/voila.js") == 1
    assert text.index("/voila.js") < text.index("TheOutput")


def test_a_live_page_with_no_cells_stops_loading(course, page):
    nbformat.write(nbformat.v4.new_notebook(), course.folder / "en/empty.ipynb")
    page.goto(f"{course.address}/voila/render/en/empty.ipynb?token={course.token}")
    expect(page.locator("#loading")).to_have_count(0)


def test_the_course_opens_in_the_language_last_used_unless_told_otherwise(home):
    def opens_in(*arguments):
        with running_course(home, *arguments) as course:
            return re.search(r"/(\w+)/00-start", course.lab_link)[1]

    with speaking("ru"):
        Welcome()
    assert [opens_in(), opens_in("--lang", "en")] == ["ru", "en"]
    Welcome()
    assert opens_in() == "en"


def test_links_lead_between_languages(course, page):
    russian = course.notebook("import os; print('in', os.getcwd()[-2:])", language="ru")
    english = course.notebook(new_markdown_cell(f"[Onward](../{russian})"))
    course.app(page, english)
    page.get_by_role("link", name="Onward").click()
    expect(page.get_by_text("in ru")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "ru")

    course.lab(page, english, start=False)
    page.get_by_role("link", name="Onward").click()
    expect(page.locator(".lm-DockPanel-tabBar .lm-mod-current")).to_have_text(russian[3:])


def test_old_lessons_are_saved_and_closed_and_give_up_their_kernels(course, page):
    paths, rule = [], "show.rule('avinas.pack')"  # Which makes a notebook a lesson.
    for _each in range(7):
        onward = f"[Onward](../{paths[0]})" if paths else "The end."
        code = rule if len(paths) < 6 else "1"
        paths.insert(0, course.notebook(new_markdown_cell(onward), code))
    other, oldest, *kept = paths
    course.lab(page, other, start=False)
    for path in (oldest, *kept):
        page.locator(".jp-NotebookPanel a:visible", has_text="Onward").click()
        expect(page.locator(".lm-DockPanel-tabBar .lm-mod-current")).to_have_text(path[3:])
        if path == oldest:
            page.locator(".cm-content:visible").fill(f"{rule}; 'my own edit'")

    def running():
        page.wait_for_timeout(50)
        return {session["path"] for session in course.api("sessions")}

    wait_until(lambda: running() == {other, *kept}, "the oldest lesson to close")
    expect(page.locator(".jp-NotebookPanel")).to_have_count(6)
    assert "my own edit" in (course.folder / oldest).read_text(encoding="utf-8")


@pytest.mark.parametrize("leave", [lambda page: page.goto("about:blank"), Page.close])
def test_a_live_page_ends_its_kernel_as_it_is_left(course, page, leave):
    course.app(page, course.notebook(EXERCISE))
    assert len(course.kernels()) == 1
    leave(page)
    wait_until(lambda: not course.kernels(), "the kernel to end")


def test_a_missing_page_asks_no_cdn(course, page, faults):
    assert page.goto(f"{course.address}/voila/render/none.ipynb?token={course.token}").status == 404
    faults[:] = [fault for fault in faults if "404" not in fault]


@pytest.fixture
def impatient_course(has_browser, tmp_path):
    script = "from cardwidgets import cli; from cardwidgets.hosts.jupyter import config\n"
    script += "config.CULL_SECONDS = 12; cli.main()"
    home = tmp_path / "дом с пробелом"
    with running_course(home, "--lang", "ru", command=[sys.executable, "-c", script]) as course:
        yield course


def test_closed_pages_are_culled_and_open_ones_spared(impatient_course, new_page):
    course = impatient_course
    reading, leaving = new_page(), new_page()
    course.app(reading, course.notebook(EXERCISE))
    spared = course.kernels()
    course.lab(leaving, course.notebook(EXERCISE), start=False)
    expect(leaving.get_by_role("menuitem", name="Файл")).to_be_visible()
    assert len(course.kernels()) == 2
    leaving.close()
    wait_until(lambda: len(course.kernels()) < 2, "the cull")
    assert course.kernels() == spared
    check_is_live(reading)
    reading.close()
