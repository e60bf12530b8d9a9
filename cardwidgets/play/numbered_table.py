"""What the tables of all games share: numbered deals, links to them, and records."""

from collections.abc import Mapping
from typing import Any, ClassVar

from htpy import Node, p

from cardwidgets.drawing.controls import button, text_field
from cardwidgets.drawing.forms import fold
from cardwidgets.language import _
from cardwidgets.panel.panel import Event, timer
from cardwidgets.play.deal_links import Numbered, Sharing, draw_offer, read_link
from cardwidgets.play.kept_panel import Game, KeptPanel
from cardwidgets.play.record_forms import draw_loading, offered_record
from cardwidgets.play.ruleset_choices import Offer
from cardwidgets.wording.rulebook import ruleset_name


class NumberedTable(KeptPanel[Game]):
    """A link starts its deal at an empty table. With another game there, it asks."""

    page: ClassVar[str]
    rulesets: ClassVar[Mapping[str, Any]]
    _link: Numbered | None = None

    def __init__(self, ruleset: Any, number: int | None) -> None:
        self._ruleset, self._number = ruleset, number
        self._sharing = Sharing(self.host, self.page)
        super().__init__()

    def opened(self) -> None:
        link = read_link(self, self.rulesets)
        if link and not (self.game and self.origin() == (link.number, self.rulesets[link.rules])):
            self._link = link

    def origin(self) -> tuple[int, Any]:
        """The number and the ruleset that the game began with."""
        raise NotImplementedError

    def start_numbered(self, number: int, ruleset: Any) -> None:
        raise NotImplementedError

    def draw_emblem(self) -> Node:
        """What stands for the table until a game begins."""
        raise NotImplementedError

    def picture(self) -> Node:
        return [p[self.describe()], self.draw_emblem()]

    def parts(self) -> list[object]:
        return [self._sharing]

    @property
    def offer(self) -> Offer[Any]:
        return Offer(self.rulesets, self._ruleset, self.origin()[1] if self.game else None)

    def on_save(self, event: Event) -> None:
        name = f"{self.slot}-{self.origin()[0]}.txt"
        self.holder.download(name, self.write(self.playing).encode("utf-8"), "text/plain")

    def on_load(self, event: Event) -> None:
        self.begin(self.read(offered_record(event)), _("The record is loaded."))

    on_upload = on_load

    def on_linked(self, event: Event) -> None:
        link, self._link = self._link, None
        if link and (event.value or not self._shelf.current):
            self.start_numbered(link.number, self.rulesets[link.rules])

    def draw_linked(self) -> Node:
        if not self._link:
            return None
        if not self._shelf.current:
            return timer("linked", 0)
        text = _(
            "This link is for deal {number} ({rules}). If you open it, the game that you have "
            "here is kept under “Earlier games”.",
            number=self._link.number,
            rules=ruleset_name(self._link.rules),
        )
        return draw_offer(text, _("Open this deal"), button(_("Stay with my game"), "linked"))

    def draw_number_field(self) -> Node:
        return text_field(
            _("Deal number"), "number", self._number or "", numeric=True, action="new"
        )

    def draw_records(self) -> Node:
        save = button(_("Save the record"), "save", disabled=self.game is None)
        return fold(_("Save or load"), "records", draw_loading(save))

    def draw_deal_link(self, number: int | None, ruleset: object) -> Node:
        """House rules have no name that a link could carry."""
        name = next((name for name, each in self.rulesets.items() if each == ruleset), None)
        shown = Numbered(number, name) if number and name else None
        return self._sharing.draw(shown, _("Link to deal {number}", number=number))
