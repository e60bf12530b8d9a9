"""The chips of a Ging game played with real cards."""

from collections.abc import Sequence

from htpy import Node, p

from cardwidgets.drawing import bar, button, fold, select, tags, text_field
from cardwidgets.exercises.form_fields import optional_number, whole_number
from cardwidgets.ging.entered_scores import GingScores, read_ging_hands, read_ging_result
from cardwidgets.ging.rulebook import ruleset_title
from cardwidgets.ging.summaries import score_facts
from cardwidgets.ging.table.drawing import draw_ledger
from cardwidgets.ging.wording import events as words
from cardwidgets.language import Message, _
from cardwidgets.panel import Event
from cardwidgets.play.entered_scores import tidy_names
from cardwidgets.play.scorekeeper import Scorekeeper
from rules import ging
from rules.cards import SEATS
from rules.ging.game import FEWEST_CHIPS, STARTING_CHIPS
from rules.ging.ruleset import VARIANTS


class GingScorekeeper(Scorekeeper[GingScores]):
    slot, facts = "ging-score", score_facts
    kind, rulesets = GingScores, VARIANTS
    describe = Message(
        "The Ging scorekeeper: enter each round's result or its hands, and get the chips."
    )

    def on_new(self, event: Event) -> None:
        fields = event.fields
        names = tidy_names([fields[f"name{seat}"] for seat in SEATS], words.player_names())
        chips = whole_number(fields["chips"], _("Chips each"), FEWEST_CHIPS)
        deals = optional_number(fields["deals"], _("Rounds agreed"), 1, 999)
        ruleset = self.chosen_rules(event)
        start = ging.Game.start(ruleset, int(fields["dealer"]), chips, deals)
        scores = GingScores(ruleset=ruleset, start=start, names=names)
        self.begin(scores, _("Enter the first round's result."))

    def on_mode(self, event: Event) -> None:
        self.chosen = {"hands": True} if event.value == "hands" else {}

    def on_enter(self, event: Event) -> None:
        scores = self.playing
        game = scores.games[-1]
        if self.chosen:
            hands = read_ging_hands(event.fields, words.eldest_first(scores.names, game))
            gains = ging.settle(hands, game.ruleset).gains
            told = words.tell_settlement(game, hands, scores.names)
        else:
            outcome = read_ging_result(event.fields, game.ruleset)
            gains, told = outcome.gains, words.tell_outcome(game, outcome, scores.names)
        self.change(scores.enter(gains), told)

    def draw_scores(self, scores: GingScores) -> Node:
        game = scores.games[-1]
        facts = [ruleset_title(game.ruleset)]
        if game.is_over:
            form: Node = p(".cs-prompt")[words.tell_winners(game, scores.names)]
        else:
            facts.append(_("Dealer: {player}", player=scores.names[game.dealer]))
            facts.append(_("Eldest: {player}", player=scores.names[game.eldest]))
            form = self._round_form(words.eldest_first(scores.names, game))
        return [tags(facts), self.draw_entry(form, _("Score the round"), game.is_over)]

    def draw_footer(self) -> Node:
        scores = self.game
        if scores is None:
            return self.draw_kept()
        return [
            draw_ledger(scores.games, scores.names),
            fold(_("New game"), "new", self.draw_new_form()),
            self.draw_kept(),
        ]

    def _round_form(self, players: Sequence[str]) -> Node:
        modes = bar(
            button(_("Enter the result"), "mode", "result", pressed=not self.chosen),
            button(_("Enter the hands"), "mode", "hands", pressed=bool(self.chosen)),
        )
        if self.chosen:
            labels = [_("The hand of player {player}", player=name) for name in players]
            fields = [
                text_field(label, f"hand{player}", wide=True, action="enter")
                for player, label in enumerate(labels)
            ]
        else:
            options = {"": "—", **{str(player): name for player, name in enumerate(players)}}
            fields = [
                select(_("Best suit: whose?"), "best", options, ""),
                select(_("Second best: whose?"), "second", options, ""),
                select(
                    _("Highest combination: whose?"), "sweeper", options | {"": _("Nobody")}, ""
                ),
            ]
        return [modes, bar(*fields)]

    def draw_new_form(self) -> Node:
        names = self.game.names if self.game else words.player_names()
        dealer = (self.game.start if self.game else ging.Game.start()).dealer
        labels = [_("Player {n}", n=seat + 1) for seat in SEATS]
        dealers = {str(seat): label for seat, label in enumerate(labels)}
        return [
            p(".cs-quiet")[_("Name the players clockwise.")],
            bar(*(text_field(labels[s], f"name{s}", names[s], action="new") for s in SEATS)),
            bar(
                self.draw_rules(ruleset_title),
                select(_("First dealer"), "dealer", dealers, dealer),
                text_field(_("Chips each"), "chips", STARTING_CHIPS, numeric=True, action="new"),
                text_field(_("Rounds agreed"), "deals", numeric=True, action="new"),
                button(_("Start a game"), "new", primary=True),
            ),
        ]
