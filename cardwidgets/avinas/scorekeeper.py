"""The score of an Avinas match played with real cards."""

from htpy import Node, li, ol, p

from cardwidgets.avinas.entered_scores import AvinasScores, read_avinas_result
from cardwidgets.avinas.rulebook import ruleset_title
from cardwidgets.avinas.score_sheet import draw_sheet
from cardwidgets.avinas.summaries import score_facts
from cardwidgets.avinas.wording import events as words
from cardwidgets.avinas.wording.events import knock_choices, trick_choices
from cardwidgets.drawing import bar, button, fold, select, tags, text_field
from cardwidgets.language import Message, _, pgettext
from cardwidgets.panel import Event
from cardwidgets.play.entered_scores import tidy_names
from cardwidgets.play.scorekeeper import Scorekeeper
from rules.avinas.ruleset import RULESETS


class AvinasScorekeeper(Scorekeeper[AvinasScores]):
    slot, facts = "avinas-score", score_facts
    kind, rulesets = AvinasScores, RULESETS
    describe = Message("The Avinas scorekeeper: enter each deal's result, and get the score.")

    def on_new(self, event: Event) -> None:
        names = tidy_names([event.fields[f"name{side}"] for side in (0, 1)], words.side_names())
        scores = AvinasScores(ruleset=self.chosen_rules(event), names=names)
        self.chosen = {}
        self.begin(scores, _("Enter the first deal's result."))

    def on_form(self, event: Event) -> None:
        self.chosen = {k: int(v) for k, v in event.fields.items() if k in ("sevens", "knocks")}

    def on_enter(self, event: Event) -> None:
        scores, outcome = self.playing, read_avinas_result(event.fields)
        told = words.tell_outcome(outcome, scores.match, scores.names)
        self.chosen = {}
        self.change(scores.enter(outcome), told)

    def draw_scores(self, scores: AvinasScores) -> Node:
        ending = words.tell_ending(scores.match, scores.names)
        form = p(".cs-prompt")[ending] if ending else self._deal_form(scores)
        return [
            tags([ruleset_title(scores.ruleset)]),
            draw_sheet(scores.ruleset, (deal.penalty for deal in scores.deals), scores.names),
            self.draw_entry(form, _("Score the deal"), bool(ending)),
        ]

    def draw_footer(self) -> Node:
        scores = self.game
        if scores is None:
            return self.draw_kept()
        story = [
            li[words.tell_outcome(deal, before, scores.names)]
            for deal, before in zip(scores.deals, scores.matches, strict=False)
        ]
        return [
            fold(_("Deal by deal"), "story", ol[story]) if story else None,
            fold(_("New match"), "new", self.draw_new_form()),
            self.draw_kept(),
        ]

    def _deal_form(self, scores: AvinasScores) -> Node:
        rams = scores.ruleset.rams
        sevens = self.chosen.get("sevens", 1) if rams else 0
        knocks = self.chosen.get("knocks", 0) if sevens else 0
        counts = {"0": pgettext("sevens", "None"), **{str(n): str(n) for n in range(1, 5)}}
        sides = {str(side): name for side, name in enumerate(scores.names)}
        points = text_field(
            _("Declarers' card points"), "taken", numeric=True, action="enter", focus="heir"
        )
        stopped = text_field(_("Defenders', if stopped"), "conceded", numeric=True, action="enter")
        cards = text_field(_("Or the cards in their tricks"), "cards", wide=True, action="enter")
        return [
            bar(
                select(_("Declarers"), "declarers", sides, 0),
                select(_("Sevens shown"), "sevens", counts, sevens, "form") if rams else None,
                select(_("Knocking"), "knocks", knock_choices(), knocks, "form")
                if sevens
                else None,
            ),
            bar(select(_("The declarers' tricks"), "all_tricks", trick_choices(), ""))
            if knocks
            else bar(points, stopped if rams and not sevens else None, cards),
        ]

    def draw_new_form(self) -> Node:
        names = self.game.names if self.game else words.side_names()
        return bar(
            self.draw_rules(ruleset_title),
            text_field(_("One side"), "name0", names[0], action="new"),
            text_field(_("The other side"), "name1", names[1], action="new"),
            button(_("Start a match"), "new", primary=True),
        )
