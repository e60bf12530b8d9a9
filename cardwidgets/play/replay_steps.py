"""A record as numbered steps to show and to tell, for the replay."""

from dataclasses import replace
from random import Random

from cardwidgets.avinas.wording import events as avinas_words
from cardwidgets.errors import UserError
from cardwidgets.ging.wording import events as ging_words
from cardwidgets.language import _
from cardwidgets.wording import sentences
from cardwidgets.wording.records import reading_record
from rules import avinas, records
from rules.avinas import record as avinas_record
from rules.avinas.actions import history, positions
from rules.avinas.coach.arena import play_deal
from rules.avinas.coach.simple import RuleOfThumb
from rules.avinas.outcome import Outcome
from rules.ging import record as ging_record

SAMPLE_DEAL = 4


class AvinasReel:
    """Step 0 of a deal is the cards as dealt, and each action is one more."""

    slot = "avinas"

    def __init__(self, record: avinas_record.Record) -> None:
        self.record, self.text = record, avinas_record.dumps(record)
        self.deals = len(record.deals)
        self.played = [n for n, deal in enumerate(record.deals) if not _is_thrown_in(deal)]

    def steps(self, deal: int) -> int:
        return len(list(history(self.record.deals[deal]))) + 1

    def position(self, deal: int, step: int) -> avinas.Deal:
        return positions(self.record.deals[deal])[step]

    def match_before(self, deal: int) -> avinas.Match:
        return replace(self.record, deals=self.record.deals[:deal]).match

    def ends_trick(self, deal: int, step: int) -> bool:
        before, after = self.position(deal, max(0, step - 1)), self.position(deal, step)
        return len(after.tricks) > len(before.tricks)

    def title(self, deal: int) -> str:
        if deal in self.played:
            return _("Deal {n}", n=deal + 1)
        return _("Deal {n}, thrown in", n=deal + 1)

    def tell(self, deal: int, step: int) -> str:
        position = self.position(deal, step)
        if not step:
            return avinas_words.tell_deal(position.view(0))
        *_earlier, action = history(position)
        told = avinas_words.tell_step(self.position(deal, step - 1), action)
        if not position.penalty:
            return told
        before, names = self.match_before(deal), avinas_words.side_names()
        return sentences(told, avinas_words.tell_outcome(Outcome.of(position), before, names))


class GingReel:
    """Step 0 of a deal is the open hands, and step 1 the payment."""

    slot = "ging"

    def __init__(self, record: ging_record.Record) -> None:
        self.record, self.text = record, ging_record.dumps(record)
        self.deals = len(record.deals)
        self.played = list(range(self.deals))
        self.games = record.games

    def steps(self, deal: int) -> int:
        return 2

    def title(self, deal: int) -> str:
        return _("Round {n}", n=deal + 1)

    def tell(self, deal: int, step: int) -> str:
        if not step:
            return _("The hands are open. Who takes chips, and who pays?")
        names = ging_words.player_names()
        return ging_words.tell_settlement(self.games[deal], self.record.deals[deal], names)


Reel = AvinasReel | GingReel


def load_reel(source: str | bytes) -> Reel:
    if not (reel := _read(source)).deals:
        raise UserError(_("This record has no deals."))
    return reel


def finished_reel(stored: str | None) -> Reel:
    """A table's game, up to the last deal that was played to its end."""
    reel = _read(stored) if stored else None
    if isinstance(reel, AvinasReel):
        deals = list(reel.record.deals)
        while deals and not deals[-1].penalty:
            deals.pop()
        reel = AvinasReel(replace(reel.record, deals=tuple(deals)))
    if reel is None or not reel.deals:
        raise UserError(_("Nothing has been played to its end at that table yet."))
    return reel


def sample_reel() -> AvinasReel:
    """A deal among four rule-of-thumb players."""
    dealt = avinas_record.numbered_deal(SAMPLE_DEAL, avinas.BASIC)
    played = play_deal(dealt, [RuleOfThumb()] * 4, Random(SAMPLE_DEAL))
    return AvinasReel(avinas_record.Record(avinas.BASIC, (played,), SAMPLE_DEAL))


def _read(source: str | bytes) -> Reel:
    with reading_record():
        if records.game_of(source) == "avinas":
            return AvinasReel(avinas_record.loads(source))
        return GingReel(ging_record.loads(source))


def _is_thrown_in(deal: avinas.Deal) -> bool:
    return deal.phase is avinas.Phase.THROWN_IN
