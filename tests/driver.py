"""Uses a panel as a page would: only through the controls that it has drawn."""

import json
from unittest.mock import patch

from bs4 import BeautifulSoup

from cardwidgets.hosts.cells import for_cells
from cardwidgets.panel.host import Host


class Driver:
    def __init__(self, shown):
        """`shown` is what a cell gives: a widget or a holder."""
        self.shown, self.holder = shown, getattr(shown, "holder", shown)
        self._parsed = None, None
        self.typed = json.loads(self.page.i["data-typed"])
        self.downloads = []

    @property
    def panel(self):
        return self.holder.panel

    @property
    def page(self):
        if self._parsed[0] != self.holder.html:
            self._parsed = self.holder.html, BeautifulSoup(self.holder.html, "html.parser")
        return self._parsed[1]

    @property
    def text(self):
        return self.page.get_text(" ", strip=True)

    @property
    def status(self):
        return self.page.select_one("[role=status]").get_text()

    @property
    def tone(self):
        return self.page.select_one("[role=status]")["class"][-1].removeprefix("cs-")

    def values(self, action):
        """The values of the usable controls that send `action`."""
        return [each.get("data-value", "") for each in self._controls(action)]

    def click(self, action, value=None):
        offered = self.values(action)
        assert offered, f"no control sends {action!r}"
        assert value is None or str(value) in offered, f"{value} is not among {offered}"
        return self._send(action, offered[0] if value is None else str(value))

    def fill(self, name, value):
        """Type, choose or tick ("on"). A control that reports changes does so."""
        control = self.page.find(attrs={"name": name})
        assert control is not None, f"no field {name!r}"
        self.typed[name] = str(value)
        reports = control.name == "select" or control.get("type") in ("checkbox", "range")
        if reports and control.get("data-action"):
            self._send(control["data-action"], str(value))
        return self

    def upload(self, action, files):
        """`files` maps names to bytes."""
        (chooser,) = self._controls(action)
        limit = int(chooser["data-limit"])
        for number, data in enumerate(files.values()):
            if len(data) <= limit:
                self.deliver({"chunk": number, "at": 0, "size": len(data)}, [data])
        sent = [{"name": n, "size": len(d), "sent": len(d) <= limit} for n, d in files.items()]
        return self._send(action, "", files=sent)

    def wait(self, most=2000):
        """Let the timers run out."""
        for _ in range(most):
            timer = self.page.select_one("[data-after]")
            if timer is None:
                return self
            self.tick(timer)
        raise AssertionError("the panel never comes to rest")

    def tick(self, timer):
        self._send(timer["data-action"], "", auto=True)

    def come_back(self):
        """Return to this tab from another."""
        return self._send("return", "", auto=True)

    @property
    def state(self):
        return self.page.i["data-state"]

    @property
    def sent_to(self):
        """The link that the page has followed to another learner's, if it has."""
        return (link := self.page.select_one("[data-follow]")) and link["href"]

    def follow(self):
        """A panel of this kind for the learner to whom the page has led, or else this one."""
        if not self.sent_to:
            return self
        old, learner = self.panel.host, self.sent_to.partition("?learner=")[2]
        host = Host(old.journal, old.language, old.lessons, learner=learner)
        host.address = old.address
        with host.serving():
            return Driver(for_cells(type(self.panel))())

    def type(self, **fields):
        """Type, and pause for long enough that the page keeps it."""
        self.typed |= fields
        return self.deliver({"typed": self.typed, "state": self.state})

    def deliver(self, message, buffers=()):
        def keep(_panel, name, data, _mime_type):
            self.downloads.append((name, data))

        with patch.object(self.panel.host, "download", keep):
            self.panel.host.deliver(self.holder, message, buffers)
        return self

    def _controls(self, action):
        found = self.page.find_all(attrs={"data-action": action})
        return [e for e in found if not e.has_attr("disabled") and not e.has_attr("aria-disabled")]

    def _drawn(self):
        return {each["name"]: _drawn_value(each) for each in self.page.select("[name]")}

    def _send(self, action, value, **extra):
        before = self._drawn()
        made_on = {"frame": self.holder.frame, "state": self.state}
        fields = before | self.typed
        self.deliver({"action": action, "value": value, "fields": fields, **made_on, **extra})
        after = self._drawn()
        self.typed = {n: v for n, v in self.typed.items() if after.get(n) == before.get(n)}
        return self


def _drawn_value(control):
    if control.name == "select":
        return (control.select_one("[selected]") or control.option)["value"]
    if control.name == "textarea":
        return control.get_text()
    if control.get("type") == "checkbox":
        return "on" if control.has_attr("checked") else ""
    return control.get("value", control.get("min", ""))
