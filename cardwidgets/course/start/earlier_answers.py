"""The offer to bring back the answers that the browser has kept from an earlier launch."""

import json
from dataclasses import replace
from datetime import datetime

from htpy import Node, div, p

from cardwidgets.drawing.controls import bar, button
from cardwidgets.language import _, ngettext
from cardwidgets.panel.panel import Event, Panel, timer
from cardwidgets.progress import Export, Work, browser_copy
from cardwidgets.wording.rulebook import GRADED


class EarlierAnswers:
    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._found: dict[str, Work] | None = None

    def draw(self) -> Node:
        if self._found is None:
            return timer("copies", 0)  # Jupyter's carrier.js sends them with this event.
        latest_first = sorted(self._found.items(), key=lambda each: -each[1].attempts[-1].time)
        return [_draw_offer(key, work) for key, work in latest_first]

    def on_copies(self, event: Event) -> None:
        self._found = browser_copy.earlier(self._panel.progress, json.loads(event.value or "{}"))

    def on_bring(self, event: Event) -> None:
        progress = self._panel.progress
        if work := (self._found or {}).get(event.value):
            # Unless it is another's here, the id is kept, so that their own file still fits.
            if progress.find(work.learner.id):
                work = replace(work, learner=progress.learner)
            progress.import_export(Export((work,)), into=progress.id)
            self.on_discard(event)
            self._panel.say(_("Your answers are back."), "right")
            self._panel.catch_up()
            self._panel.holder.reopen_neighbours()

    def on_discard(self, event: Event) -> None:
        if (self._found or {}).pop(event.value, None):
            browser_copy.discard(self._panel.progress, [event.value])


def _draw_offer(key: str, work: Work) -> Node:
    text = ngettext(
        "This browser has kept {n} answer from a visit on {day}.",
        "This browser has kept {n} answers from a visit on {day}.",
        sum(each.rule != GRADED for each in work.attempts),
        day=f"{datetime.fromtimestamp(work.attempts[-1].time):%Y-%m-%d}",
    )
    return div(".cs-note", data_key=key, style="margin-bottom:12px;padding-bottom:8px")[
        p[text],
        bar(
            button(_("They are mine: bring them back"), "bring", key, primary=True),
            button(_("Delete them from this browser"), "discard", key),
        ),
    ]
