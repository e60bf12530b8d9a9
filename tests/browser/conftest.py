import os
import shutil
from pathlib import Path
from uuid import uuid4

import pytest
from filelock import FileLock

from cardwidgets.progress import journal
from tests.browser.site.support import build
from tests.browser.support import PHONE, chromium, find_chromium, running_course, watch

NO_BROWSER = "no Chromium on PATH; install it, or name a browser in CARDSCHOOL_CHROMIUM"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def has_browser():
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)


@pytest.fixture(scope="module")
def browser(has_browser):
    """Not for the whole session: Playwright's event loop would get in other tests' way."""
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def built(has_browser, tmp_path_factory):
    """One build for the session, however many processes run it."""
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the site needs npm")
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with FileLock(shared / "site.lock"):
        if not (shared / "site" / "offline.js").exists():
            build(shared / "site")
    return shared / "site"


@pytest.fixture(scope="session")
def launcher(has_browser, tmp_path_factory):
    with running_course(tmp_path_factory.mktemp("course")) as course:
        yield course


@pytest.fixture
def course(launcher):
    """The shared launcher. Its progress is shared too; kernels and files end with the test."""
    before = set(launcher.folder.glob("*/*.ipynb"))
    yield launcher
    launcher.free_kernels()
    # Or they would stand on the next test's map, as a teacher's own lessons.
    for added in set(launcher.folder.glob("*/*.ipynb")) - before:
        added.unlink()
    shutil.rmtree(launcher.home / "classroom" / "hand-ins", ignore_errors=True)


@pytest.fixture
def newcomer(course, monkeypatch):
    """The launcher is shared, so a test that plays needs a learner with no game and no settings."""
    monkeypatch.setenv("CARDSCHOOL_HOME", str(course.home))
    before = journal().learner.id
    course.give_to(journal().add_learner(f"№ {uuid4().int % 10**12}").id)
    yield
    course.give_to(before)


@pytest.fixture
def new_page(browser, course, faults):
    """Makes pages from Playwright's context options, such as `viewport` and `has_touch`."""
    contexts = []

    def make(**options):
        context = browser.new_context(**{"viewport": {"width": 1280, "height": 900}, **options})
        contexts.append(context)
        watch(context, faults)
        return context.new_page()

    yield make
    seen = list(faults)
    for context in contexts:
        context.close()
    assert not seen


@pytest.fixture
def faults():
    """Console errors and outside requests, which fail the test. Clear it if they are meant."""
    return []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(**PHONE)
