"""The Avinas table, with the learner's own bot in a seat or two."""

from random import Random
from typing import Any

from htpy import Node, p

from cardwidgets.avinas.table.panel import AvinasTable
from cardwidgets.avinas.wording.bot_faults import tell_fault
from cardwidgets.coding.check_panel import with_code
from cardwidgets.coding.guard import Guard, Runaway
from cardwidgets.coding.judging import is_stub
from cardwidgets.language import Message, _
from rules.avinas import BASIC, Match, View
from rules.avinas.coach import BotError, Decision, RuleOfThumb
from rules.avinas.coach.bots import as_player


class _BotWithFallback:
    """A learner's bot, for which the rule-of-thumb player moves whenever it fails."""

    def __init__(self, bot: Any) -> None:
        self._player = as_player(bot)
        self.given_up = _("It is not written yet.") if is_stub(bot) else ""
        self.fault = ""

    def decide(self, view: View, match: Match, rng: Random) -> Any:
        return self._ask("decide", view, match, rng)

    def stops(self, view: View, match: Match, rng: Random) -> Any:
        return self._ask("stops", view, match, rng)

    def _ask(self, question: str, *arguments: object) -> Any:
        guard = Guard()
        ask = guard.watched(getattr(self._player, question))
        try:
            if not self.given_up:
                answer = guard.run(lambda: ask(*arguments))
                # The table has no words for a learner's reasons.
                return answer and Decision(answer.action, None)  # type: ignore[arg-type]
        except Runaway as why:
            self.given_up = str(why)
        except BotError as failure:
            self.fault = tell_fault(failure)
        return getattr(RuleOfThumb(), question)(*arguments)


class BotTable(AvinasTable):
    """`bot` is the learner's partner or, `against` them, both their opponents."""

    slot = "avinas-bot"

    def __init__(self, bot: Any, against: bool = False) -> None:
        self._bot = _BotWithFallback(bot)
        opponents = Message("Your bot plays West and East, against you.")
        self.describe = opponents if against else Message("Your bot plays North, as your partner.")
        self.own_bots = dict.fromkeys((1, 3) if against else (2,), self._bot)
        super().__init__(BASIC)

    def draw(self) -> Node:
        bot, note = self._bot, list[Node]()
        if bot.given_up:
            note = [_("The rule-of-thumb player stands in for your bot."), " "]
            note.append(with_code(bot.given_up))
        elif bot.fault:
            note = [_("Your bot failed, and the rule-of-thumb player made that move."), " "]
            note.append(bot.fault)
        return [p(".cs-note")[note] if note else p(".cs-quiet")[self.describe()], super().draw()]
