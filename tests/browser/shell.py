"""The pages of the site and the room, with their panels run in the test's own process."""

from functools import cache
from urllib.parse import urlsplit

from cardwidgets.hosts.web import addresses, pages
from cardwidgets.hosts.web.visit import Visit
from tests.lessons.course import TUTORIALS

CARRIER = """let line = Promise.resolve();
const shell = startShell({ send(message) {
  line = line.then(() => window.python(message))
    .then((all) => all.forEach((it) => shell.receive(it)));
} });"""


@cache
def read(name):
    return pages.read_page(TUTORIALS / f"{name}.ipynb")


def serve(page, journal, folder):
    """Answer all of the page's requests, and return a function that opens "en/LESSON#…"."""
    replies = []
    visit = Visit(
        journal, TUTORIALS, lambda name: read(name).code, lambda it, _: replies.append(it)
    )
    (carrier := folder / "carrier.js").write_text(CARRIER, encoding="utf-8")
    files = {"static/x.js": pages.script(carrier), "static/course.css": pages.styles()}
    files |= addresses.picture_files()
    types = {
        "html": "text/html",
        "js": "text/javascript",
        "css": "text/css",
        "svg": "image/svg+xml",
    }

    def python(message):
        replies.clear()
        list(visit.receive(message))
        return list(replies)

    def answer(route):
        path = urlsplit(route.request.url).path[1:]
        name, _dot, kind = path.rpartition(".")
        body = files.get(path) or read(name).document("x.js", "course.css", None, None, None)
        route.fulfill(body=body, content_type=f"{types[kind]}; charset=utf-8")

    def go(address):
        name, mark, fragment = address.partition("#")
        page.goto("about:blank")
        page.goto(f"http://127.0.0.1/{name}.html{mark}{fragment}")
        page.locator(".cs-page:not([aria-busy])").wait_for()

    page.expose_function("python", python)
    page.route("**/*", answer)
    return go
