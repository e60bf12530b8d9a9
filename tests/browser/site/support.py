"""The built site on a plain file server, for tests and the benchmark."""

import re
from contextlib import contextmanager
from threading import Event, Thread

from cardwidgets.cli.site import cache_folder
from cardwidgets.hosts.jupyter.lessons import shipped_lessons
from cardwidgets.hosts.site.build import build_site
from cardwidgets.hosts.site.preview import file_server
from rules.steps import finish
from tests.browser.support import PATIENCE

WAIT = {"timeout": PATIENCE * 1000}
# Unlike 127.0.0.1, a name is no secure context: it stands for plain HTTP on a school's network.
SCHOOL = "school.test"
SCHOOL_FLAGS = (f"--host-resolver-rules=MAP {SCHOOL} 127.0.0.1", "--no-proxy-server")

SETTLED = """() => document.querySelector(
    "[data-python=failed], [data-python=live] .cs-page:not([aria-busy])"
)"""
FOLLOW = """(href) => {
    document.querySelector(".cs-page").ariaBusy = "true";
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
}"""


def build(out, course=None):
    return finish(build_site(out, course or shipped_lessons(), cache_folder()))


@contextmanager
def serving(folder):
    """The file that `server.gated` names is held back while `server.gate` is cleared. While
    `server.offline`, it hangs up on every request, and while `server.failing` it answers 503. With
    `server.tidy` it redirects x.html to x. It sends no cache headers."""
    with file_server(folder) as server:
        handler, server.gate = server.RequestHandlerClass, Event()

        class Gated(handler.func):
            def do_GET(self):
                if server.gated in self.path:
                    server.gate.wait()
                if server.offline:
                    self.close_connection = True
                elif server.failing:
                    self.send_error(503)
                elif server.tidy and ".html" in self.path:
                    self.send_response(308)
                    self.send_header("Location", re.sub(r"(index)?\.html", "", self.path))
                    self.send_header("Content-Length", "0")
                    self.end_headers()
                else:
                    if server.tidy:
                        self.path = re.sub(r"/\d\d-[\w-]+(?=\?|$)", r"\g<0>.html", self.path)
                    super().do_GET()

        server.gate.set()
        server.gated = ".wasm"
        server.offline = server.failing = server.tidy = False
        server.RequestHandlerClass = lambda *request: Gated(*request, **handler.keywords)
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.gate.set()
            server.shutdown()


def live(page, address=None):
    """Wait until Python has made the page's panels."""
    if address:
        page.goto(address, **WAIT)
    page.wait_for_function(SETTLED, **WAIT)
    assert page.locator("html").get_attribute("data-python") == "live", page.url
    return page


def turn_to(page, name):
    """As by a link, to a page such as "en/50-practice"."""
    page.evaluate(FOLLOW, f"../{name}.html")
    return live(page)
