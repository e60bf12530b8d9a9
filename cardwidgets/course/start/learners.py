"""Who is learning at this computer, and how they like their cards."""

from htpy import Node, div, p

from cardwidgets.course.start.learner_panel import LearnerPanel
from cardwidgets.drawing import bar, button, checkbox, confirmation, draw_cards, text_field
from cardwidgets.language import Message, _, ngettext
from cardwidgets.panel import Event
from cardwidgets.panel.owner import FOUR_COLOUR_SETTING, draw_learners
from cardwidgets.wording.rulebook import GRADED
from rules import Card, Rank, Suit


class Learners(LearnerPanel):
    describe = Message("Add, switch or rename learners, and choose the four-colour pack.")

    def __init__(self) -> None:
        self._names_given = 0
        self._at_stake: int | None = None
        """How many answers would go with the learner, while their removal is being confirmed."""

    def draw(self) -> Node:
        now = _("Learning now: {name}", name=self.owner.name)
        if self.host.room:  # There, the door says who is who.
            return div[now]
        shown = self.owner.learner
        others = [each for each in self.owner.everyone if each != shown]
        named = bool(shown and shown.name)
        rename = _("Rename this learner") if named else _("This is my name")
        # Enter must not rename someone else, so it adds a learner unless this one has no name.
        buttons = [
            button(rename, "rename", primary=not named, focus="heir"),
            button(_("Add as a new learner"), "add", primary=named),
        ]
        about = _(
            "Several people can share this computer, each with their own progress. "
            "On your own, you need no name."
        )
        strip = div(".cs-strip")[now, button(_("Remove this learner"), "remove")]
        name = text_field(_("Name"), "name", action="add" if named else "rename")
        form = bar(name, buttons[::-1] if named else buttons)
        return [
            p[about],
            bool(others) and [strip, draw_learners(others)],
            self._draw_removal(),
            # A new key empties the field.
            div(data_key=f"name-{self._names_given}")[form],
        ]

    def _draw_removal(self) -> Node:
        if self._at_stake is None:
            return None
        question = ngettext(
            "Remove {name}, with {n} answer and any saved games? This cannot be undone.",
            "Remove {name}, with {n} answers and any saved games? This cannot be undone.",
            self._at_stake,
            name=self.owner.name,
        )
        return confirmation(question, _("Remove for good"), "removal")

    def draw_footer(self) -> Node:
        label = _("Four-colour pack: a colour for each suit")
        sample = tuple(Card(Rank.ACE, suit) for suit in Suit)
        return div(".cs-strip")[
            checkbox(label, "four-colour", self.owner.four_colours, "colours"),
            draw_cards(sample, small=True),
        ]

    def on_add(self, event: Event) -> None:
        added = self.progress.add_learner(event.fields.get("name", ""))
        self._names_given += 1
        self.holder.send_to(added.id)

    def on_rename(self, event: Event) -> None:
        renamed = self.progress.rename(event.fields.get("name", ""))
        self._names_given += 1
        self.say(_("This learner is now called {name}.", name=renamed.name))
        self.holder.reopen_neighbours()

    def on_remove(self, event: Event) -> None:
        self._at_stake = sum(each.rule != GRADED for each in self.progress.attempts())
        self.say("")

    def on_removal(self, event: Event) -> None:
        asked, self._at_stake = self._at_stake is not None, None
        if asked and event.value:
            self.say(_("{name} is removed.", name=self.owner.name))
            self.progress.remove(self.progress.id)
            self.holder.reopen_neighbours()
            if len(self.owner.everyone) == 1:
                self.holder.send_to(self.owner.everyone[0].id)

    def on_colours(self, event: Event) -> None:
        self.progress.remember(FOUR_COLOUR_SETTING, event.value)
        self.holder.reopen_neighbours()
