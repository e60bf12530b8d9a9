"""A page in a browser that takes WebDriver's commands. Every step waits for what it needs."""

import time
from contextlib import suppress

from tests.browser.support import wait_until

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
FIND = """const [selector, text] = arguments;
const found = [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility() && each.textContent.includes(text));"""
# A point at which a press would meet it. Of a card in a fan, only the left edge is free.
REACH = """const [target] = found;
if (!target) return null;
const box = target.getBoundingClientRect();
const x = Math.round(box.x + Math.min(box.width / 2, 12)), y = Math.round(box.y + box.height / 2);
const moving = target.getAnimations().length;
if (target.contains(document.elementFromPoint(x, y))) return moving ? null : { x, y };
target.scrollIntoView({ block: "center" });"""
CHOOSE = """found[0].value = arguments[2];
found[0].dispatchEvent(new Event("change", { bubbles: true }));"""


class Refused(Exception):
    """The browser's name for the error, and its message."""


class Tab:
    def __init__(self, ask, downloads, printed, screenshot):
        self._ask, self._downloads = ask, downloads
        self._clicked = None
        self.printed = printed
        """Gives the page as a PDF on A4."""
        self.screenshot = screenshot

    def run(self, script, *arguments):
        return self._ask("ExecuteScript", script=script, args=arguments)

    def resize(self, width, height):
        self._ask("SetWindowRect", width=width, height=height)
        wait_until(lambda: self.run("return innerWidth") == width, f"a width of {width}")
        return self

    def go(self, address):
        self._ask("Navigate", url=address)

    def reload(self):
        self._ask("Refresh")

    def texts(self, selector, text=""):
        """Of what is on show, matches, and has `text` in it."""
        return self.run(f"{FIND} return found.map((each) => each.textContent)", selector, text)

    def wait_for(self, selector, text=""):
        return self._until(lambda: self.texts(selector, text), f"{selector} {text}")[0]

    def _until(self, condition, what):
        def met():
            with suppress(Refused):  # As when the page is being replaced.
                return condition()

        try:
            return wait_until(met, what)
        except AssertionError as error:
            error.add_note(self.run("return `${location}\\n${document.body.innerText}`"))
            raise

    def click(self, selector, text=""):
        """With the mouse, on the first that is on show."""

        # A click would miss if the page moved between finding the spot and pressing it.
        def at_rest():
            before = self.run(FIND + REACH, selector, text)
            time.sleep(0.1)
            return before == self.run(FIND + REACH, selector, text) and before

        spot = self._until(at_rest, f"{selector} {text}")
        # WebKit's driver makes a double click of two quick ones on one spot.
        if spot == self._clicked:
            time.sleep(0.6)
        self._clicked = spot
        moves = [{"type": "pointerMove", "duration": 0, **spot}]
        moves += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._ask("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": moves}])

    def type(self, selector, text):
        """Into a field; or the path of a file, to choose it."""
        self.wait_for(selector)
        field = self.run(f"{FIND} return found[0]", selector, "")
        self._ask("ElementSendKeys", id=field[ELEMENT], text=str(text))

    def choose(self, selector, value):
        """By script, since a list of options opens outside the page."""
        self.wait_for(selector)
        self.run(FIND + CHOOSE, selector, "", value)

    def download(self, cause):
        """The file that `cause()` has the browser save."""
        for earlier in self._downloads.iterdir():
            earlier.unlink()
        cause()

        # Each browser makes an empty file, and then moves the whole one into its place.
        def saved():
            files = list(self._downloads.iterdir())
            whole = len(files) == 1 and files[0].suffix not in (".part", ".wkdownload")
            with suppress(FileNotFoundError):
                return whole and files[0].stat().st_size and files[0]

        return self._until(saved, "a download")
