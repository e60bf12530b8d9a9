"""A real launcher and a real browser, for tests and for scripts that take screenshots.

with running_course(Path("/tmp/home")) as course, chromium() as browser:
    page = browser.new_page(viewport={"width": 360, "height": 740})
    course.app(page, "en/00-start.ipynb", theme="dark")
    page.screenshot(path="start.png", full_page=True)
"""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import time
import urllib.request
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote, urlsplit
from uuid import uuid4

import nbformat
import psutil
from playwright.sync_api import expect, sync_playwright

from cardwidgets.hosts.jupyter.notebooks import KERNELSPEC
from cardwidgets.progress import Journal
from cardwidgets.progress.folders import give_folder
from tests.learners import make_default

PATIENCE = 90  # seconds
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
START_BUTTON = (
    '<button class="cs-start" data-commandlinker-command="notebook:run-all-cells">Start</button>'
)
BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
# The address bar's pop-ups cost most of a second of processor time in every new context.
# Chromium heeds only the last such list, so those that Playwright switches off are named too.
FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin,ThirdPartyStoragePartitioning,"
    "msEdgeUpdateLaunchServicesPreferredVersion,msForceBrowserSignIn"
)
BROWSER_FLAGS = [
    f"--disable-features={FEATURES_OFF}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))

APP_HAS_OUTPUTS = """() => !document.querySelector(
    'script[type="application/vnd.voila.cell-output+json"]'
)"""
LAB_HAS_RUN = """() => !document.querySelector(".jp-NotebookPanel[aria-busy]")"""
WIDGETS_ARE_DRAWN = """() => [...document.querySelectorAll(".jp-OutputArea-output")].every(
    (output) => !["", "Loading widget..."].includes(output.textContent)
        || output.querySelector("img, .cs-open-tables")
)"""

expect.set_options(timeout=30_000)


def find_chromium():
    """The browser named by CARDSCHOOL_CHROMIUM, else the first on PATH, else None."""
    chosen = os.environ.get("CARDSCHOOL_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else BROWSER_NAMES)), None)


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        arguments = [*BROWSER_FLAGS, *flags]
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=arguments)
        with closing(browser):
            yield browser


def watch(context, faults, host="127.0.0.1"):
    """Add to `faults` every error and outside request in the pages of `context`."""

    def on_request(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != host:
            faults.append(f"outside request: {request.url}")

    def on_console(message):
        if message.type == "error":
            faults.append(f"console: {message.text} ({message.location['url']})")

    context.on("request", on_request)
    context.on("console", on_console)
    context.on("weberror", lambda error: faults.append(f"uncaught: {error.error}"))


def wait_until(condition, what, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return result


@contextmanager
def running_course(home, *arguments, command=(sys.executable, "-m", "cardwidgets.cli"), env=None):
    """Run `cardschool` with `home` as its data folder and working directory."""
    home = Path(home).absolute()
    home.mkdir(parents=True, exist_ok=True)
    log = home / f"launcher-{uuid4().hex[:8]}.log"
    with log.open("wb") as output:
        process = psutil.Popen(
            [*command, "--no-browser", "--port", "0", *arguments],
            cwd=home,
            env={**os.environ, "CARDSCHOOL_HOME": str(home), "PYTHONUTF8": "1", **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        yield Course(process, home, log)
    finally:
        if process.poll() is None:
            family = [process, *process.children(recursive=True)]
            process.terminate()
            for survivor in psutil.wait_procs(family, timeout=20)[1]:
                survivor.kill()


class Course:
    """A running launcher. Paths are relative to the lessons' folder: "en/00-start.ipynb"."""

    def __init__(self, process, home, log):
        self.process, self.home, self._log = process, home, log
        self.folder = home / "lessons"
        wait_until(lambda: "Ctrl+C" in self.output or process.poll() is not None, "the launcher")
        assert process.poll() is None, self.output
        self.lab_link, self.live_link = re.findall(r"http://\S+", self.output)[:2]
        self.address = f"http://{urlsplit(self.lab_link).netloc}"
        self.token = self.lab_link.rpartition("token=")[2]

    @property
    def output(self):
        """All that the launcher has printed."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def give_to(self, learner):
        """Make the served folder's lessons this learner's, and a test's reading of the journal."""
        give_folder(self.folder, learner)
        with closing(Journal(self.home)) as journal:
            make_default(journal, learner)

    def notebook(self, *cells, language="en"):
        """Add a scratch lesson with a Start button. A cell is code or an nbformat cell."""
        notebook = nbformat.v4.new_notebook(
            metadata={"cardschool": {}, "kernelspec": KERNELSPEC},
            cells=[
                nbformat.v4.new_markdown_cell(f"# Scratch\n\n{START_BUTTON}"),
                *(nbformat.v4.new_code_cell(c) if isinstance(c, str) else c for c in cells),
            ],
        )
        path = f"{language}/scratch-{uuid4().hex[:8]}.ipynb"
        (self.folder / language).mkdir(exist_ok=True)
        nbformat.write(notebook, self.folder / path)
        return path

    def lab(self, page, path, *, start=True, theme=None):
        """Open a notebook in JupyterLab; with `start`, press Start and wait until it has run."""
        if theme:
            page.emulate_media(color_scheme=theme)
        workspace = f"{self.address}/lab/workspaces/{uuid4().hex[:8]}"
        page.goto(f"{workspace}/tree/{quote(path)}?token={self.token}", timeout=PATIENCE * 1000)
        page.locator(".jp-Notebook .jp-Cell").first.wait_for(timeout=PATIENCE * 1000)
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        if start:
            self.start(page)
        else:
            self.wait_for_kernel(page)
        return page

    def wait_for_kernel(self, page):
        # The indicator also says "idle" before there is any kernel.
        def connected():
            page.wait_for_timeout(50)
            kernels = [session["kernel"] for session in self.api("sessions")]
            return any(k["connections"] and k["execution_state"] == "idle" for k in kernels)

        wait_until(connected, "the kernel")
        idle = '.jp-Notebook-ExecutionIndicator[data-status="idle"]:visible'
        page.locator(idle).wait_for(timeout=PATIENCE * 1000)

    def start(self, page):
        """Press Start in JupyterLab, agree if it asks, and wait until every cell has run."""
        page.locator(".cs-start:visible").first.click()
        asks_or_has_run = f"document.querySelector('.jp-Dialog') || ({LAB_HAS_RUN})()"
        page.wait_for_function(asks_or_has_run, timeout=PATIENCE * 1000)
        if page.locator(".jp-Dialog").count():
            page.locator(".jp-Dialog .jp-mod-accept:not(.jp-mod-warn)").click()
        page.wait_for_function(LAB_HAS_RUN, timeout=PATIENCE * 1000)
        page.wait_for_function(WIDGETS_ARE_DRAWN, timeout=PATIENCE * 1000)

    def app(self, page, path, *, theme=None, whole=False):
        """Open a notebook as a live page, on a "light" or "dark" device, and wait for it."""
        if theme:
            page.emulate_media(color_scheme=theme)
        link = f"{self.address}/voila/render/{quote(path)}?token={self.token}"
        page.goto(f"{link}#whole" if whole else link, timeout=PATIENCE * 1000)
        self.wait_for_app(page)
        return page

    def wait_for_app(self, page):
        """Wait for a live page, as after following a link to it."""
        page.locator("#rendered_cells").wait_for(timeout=PATIENCE * 1000)
        page.wait_for_function(APP_HAS_OUTPUTS, timeout=PATIENCE * 1000)
        page.wait_for_function(WIDGETS_ARE_DRAWN, timeout=PATIENCE * 1000)

    def forget_trust(self):
        """Empty the trust database, so that lessons open as they would from an email."""
        with closing(sqlite3.connect(self.home / "jupyter" / "nbsignatures.db")) as store, store:
            store.execute("DELETE FROM nbsignatures")

    def api(self, path, method="GET"):
        request = urllib.request.Request(
            f"{self.address}/api/{path}",
            method=method,
            headers={"Authorization": f"token {self.token}"},
        )
        with DIRECT.open(request, timeout=PATIENCE) as reply:
            return json.loads(reply.read() or "null")

    def kernels(self):
        return [kernel["id"] for kernel in self.api("kernels")]

    def free_kernels(self):
        for kernel in self.kernels():
            # A closing page may have ended it already.
            with suppress(HTTPError):
                self.api(f"kernels/{kernel}", "DELETE")
