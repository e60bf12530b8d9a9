"""A link and its QR code for any page of the course."""

from htpy import Node, p

from cardwidgets.course.catalogue import PUZZLE_PAGE, TEACH, read_course
from cardwidgets.drawing import bar, button, named_rules_field, select, text_field
from cardwidgets.drawing.links import draw_link
from cardwidgets.exercises.form_fields import optional_number
from cardwidgets.game import games
from cardwidgets.language import Message, _
from cardwidgets.panel import START_PAGE, Draft, Event, Panel
from cardwidgets.play.deal_links import Numbered


class BoardLink(Panel):
    personal = False
    describe = Message("A link and a QR code for a lesson, a numbered deal or a puzzle.")

    def __init__(self) -> None:
        course = read_course(self.host.lessons)
        lessons = {it.file: it.title for it in course if it.path != TEACH and not it.for_teachers}
        self._pages = {START_PAGE: _("The start page"), **lessons}
        kept = self.recall_draft()
        self._page: str = kept["page"] if kept.get("page") in self._pages else START_PAGE
        self._number: int | None = kept.get("number")
        self._rules: str = kept.get("rules", "basic")

    def draft(self) -> Draft:
        return {"page": self._page, "number": self._number, "rules": self._rules}

    def on_page(self, event: Event) -> None:
        if event.value in self._pages:
            self._page, self._number = event.value, None
        self.say("")

    def on_number(self, event: Event) -> None:
        self._number = optional_number(event.fields["number"], self._number_label, 1)
        self._rules = event.fields["rules"]
        self.say("")

    def draw(self) -> Node:
        if not self.host.link_to(START_PAGE):
            return p[
                _(
                    "Links need an address that your pupils can reach. Open this page on the "
                    "course's site, or in a room."
                )
            ]
        number = text_field(
            self._number_label, "number", self._number or "", action="number", numeric=True
        )
        form = (
            number,
            named_rules_field(self._rules, "number"),
            button(_("Make the link"), "number"),
        )
        numbered = self._page in (PUZZLE_PAGE, *(game.table_page for game in games().values()))
        return bar(select(_("Page"), "page", self._pages, self._page, "page"), numbered and form)

    def draw_footer(self) -> Node:
        label, carried = self._pages[self._page], {}
        if self._number:
            label = f"{label} · {self._number_label} {self._number}"
            carried = Numbered(self._number, self._rules)._asdict()
        address = self.host.link_to(self._page, **carried)
        return address and draw_link(address, label)

    @property
    def _number_label(self) -> str:
        return _("Puzzle number") if self._page == PUZZLE_PAGE else _("Deal number")
