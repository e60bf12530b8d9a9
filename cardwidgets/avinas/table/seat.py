"""One person's place at an Avinas match: what they may see, and what they are told."""

from dataclasses import dataclass, field, replace

from cardwidgets.avinas.table.levels import explain
from cardwidgets.avinas.table.match import Stage, TableMatch
from cardwidgets.avinas.table.own_count import ask_for_count
from cardwidgets.avinas.table.settings import TableSettings
from cardwidgets.avinas.wording import events as words
from cardwidgets.language import _, ngettext, seat_name
from cardwidgets.wording import sentences
from rules.avinas import Outcome, Penalty, Ruleset, View
from rules.avinas.game import Move
from rules.cards import SEATS


@dataclass
class PlayerSeat:
    match: TableMatch
    seat: int
    settings: TableSettings = field(default_factory=TableSettings)
    _heard: tuple[int, int] = field(init=False)

    def __post_init__(self) -> None:
        self._heard = self._place

    @property
    def view(self) -> View:
        """All that may be drawn."""
        return self.match.live.view(self.seat)

    @property
    def stage(self) -> Stage:
        return self.match.stage(self.seat)

    @property
    def deciding(self) -> bool:
        return self.stage in (Stage.OWN_TURN, Stage.MAY_STOP)

    @property
    def must_count(self) -> bool:
        unscored = self.stage is Stage.OVER and self.seat not in self.match.scored
        return unscored and bool(self.settings.count)

    @property
    def settled(self) -> bool:
        """Whether the deal is over and scored, so that nothing in it is secret."""
        return self.stage is Stage.OVER and not self.must_count

    @property
    def penalties(self) -> list[Penalty | None]:
        """Those on the score sheet."""
        deals = self.match.live.deals
        return [deal.penalty for deal in (deals if self.settled else deals[:-1])]

    @property
    def decision(self) -> tuple[int, int, int]:
        """Tells one of the person's decisions from another. The bots' moves do not change it."""
        own = sum(move.seat == self.seat for move in self.match.live.moves)
        return self.match.first_number, len(self.match.live.deals), own

    @property
    def origin(self) -> tuple[Ruleset, int]:
        return self.match.ruleset, self.match.first_number

    def score(self) -> None:
        """Put the deal on the sheet for good, whatever the settings become."""
        if self.stage is Stage.OVER:
            self.match.scored.add(self.seat)

    def news(self) -> str:
        """What has happened since this was last asked."""
        (deals, moves), self._heard = self._heard, self._place
        if self.settled:
            self.score()
        dealt = self._heard[0] > deals
        unheard = self.match.live.moves[0 if dealt else moves :] if self._heard[0] >= deals else []
        # A stop is baffling without its reason, and by then nothing is secret.
        explained = bool(self.settings.aloud) or (self.view.stopped and self.settled)
        return sentences(
            self.tell_deal() if dealt else None,
            *(self.tell_move(move, reason=explained) for move in unheard),
            words.tell_revealed_trumps(self.view) if unheard else None,
        )

    def tell_deal(self) -> str:
        passed = ngettext(
            "{n} deal showed no seven and was thrown in.",
            "{n} deals showed no seven and were thrown in.",
            self.match.thrown_in,
        )
        return sentences(passed if self.match.thrown_in else "", words.tell_deal(self.view))

    def tell_move(self, move: Move, *, reason: bool, secrets: bool = False) -> str:
        own = move.seat == self.seat and not isinstance(self, WatcherSeat)
        told = words.tell_action(move.seat, move.action, secrets=secrets or own)
        if not (reason and move.reason):
            return told
        return _("{move} “{reason}”", move=told, reason=explain(move.reason))

    def what_next(self) -> str:
        view, live = self.view, self.match.live
        match self.stage:
            case Stage.OWN_TURN:
                return words.question(view)
            case Stage.MAY_STOP:
                return _("Your side declares, so you may stop the play here.")
            case Stage.PERSON:
                return _("{seat} is to play.", seat=seat_name(live.waiting_for[0]))
            case Stage.GATHERING:
                return words.tell_trick(view.tricks[-1], points=not self.settings.count)
            case Stage.THROWN_IN:
                return _("The deal is thrown in.")
            case Stage.OVER if self.must_count:
                return ask_for_count(view)
            case Stage.OVER:
                penalty, sides = Outcome.of(live.deal).penalty, words.side_names()
                ending = words.tell_ending(live.match, sides)
                return sentences(words.tell_penalty(penalty, view.ruleset, sides), ending)
        return ""

    def tell_scoring(self) -> str:
        live = self.match.live
        return words.tell_outcome(Outcome.of(live.deal), live.match_before, words.side_names())

    @property
    def _place(self) -> tuple[int, int]:
        return len(self.match.live.deals), len(self.match.live.moves)


class WatcherSeat(PlayerSeat):
    """It stands behind `seat`, and knows only what all four seats know."""

    @property
    def view(self) -> View:
        views = [self.match.live.view(seat) for seat in SEATS]
        tricks = [view.trick for view in views]
        return replace(
            views[self.seat],
            hand=(),
            peeked=(),
            trump=views[0].trump if all(view.trump for view in views) else None,
            trick=next((trick for trick in tricks if trick and None in trick.cards), tricks[0]),
            legal_cards=(),
            may_lead_face_down=False,
            may_stop=False,
        )

    @property
    def stage(self) -> Stage:
        stage = super().stage
        return Stage.PERSON if stage in (Stage.OWN_TURN, Stage.MAY_STOP) else stage
