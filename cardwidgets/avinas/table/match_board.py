"""The board of a match, which the solo table and the friends' table both hold."""

from collections.abc import Callable
from itertools import groupby

from htpy import Node, div, li, ol, p, span, strong

from cardwidgets.avinas.rating.grader import Grader
from cardwidgets.avinas.rating.summary import draw_summary
from cardwidgets.avinas.score_sheet import draw_sheet
from cardwidgets.avinas.table.board import Board, stop_button
from cardwidgets.avinas.table.drawing import TableScene, draw_seen, draw_shares, draw_trick_row
from cardwidgets.avinas.table.match import Stage
from cardwidgets.avinas.table.seat import PlayerSeat
from cardwidgets.avinas.wording import events as words
from cardwidgets.drawing import bar, button, fold
from cardwidgets.language import _
from cardwidgets.panel import Event, Panel, Work
from cardwidgets.play.coaching import Coaching
from cardwidgets.wording import sentences
from rules.avinas import Action, Play, View
from rules.cards import side_of
from rules.steps import Steps


class MatchBoard(Board):
    """`run` makes a move's steps, keeps the match wherever it is kept, and calls `announce`."""

    player: PlayerSeat
    """Set by the panel, which offers the board no event until it has a match."""
    last_deal = False
    """Whether the match ends here by agreement."""

    def __init__(
        self,
        panel: Panel,
        run: Callable[[Steps[None]], Work[None]],
        coach: Callable[["MatchBoard"], Coaching] | None,
    ) -> None:
        super().__init__(panel)
        self._run, self.looking_back = run, False
        self.grader = Grader(panel)
        self.coach = coach(self) if coach else Coaching()

    @property
    def view(self) -> View:
        return self.player.view

    @property
    def asking(self) -> bool:
        return self.player.deciding

    def act(self, action: Action) -> Work[None]:
        return self._run(self.player.match.act(self.player.seat, action))

    def parts(self) -> list[object]:
        return [*self.coach.parts(), self, self.aids, self.grader]

    def announce(self, *news: str, new_deal: bool = False) -> None:
        """Also tells whatever the seat has not yet heard, such as another person's move."""
        self.unmark()
        self.looking_back = False
        self.coach.forget()
        self.grader.follow(self.player.match.live)
        dealt = self.player.tell_deal() if new_deal else ""
        self.panel.say(sentences(*news, dealt, self.player.news(), self.player.what_next()))

    def on_rethink(self, event: Event) -> None:
        self.announce()

    def on_last(self, event: Event) -> None:
        self.looking_back = not self.looking_back

    def scene(self, pause: int | None) -> TableScene:
        player = self.player
        return TableScene(
            player.view,
            finished=player.stage is Stage.GATHERING,
            gather_after=None if pause is None else pause * 3 // 4,
            look=self.look(),
            points=player.settled or not player.settings.count,
            banner=self._banner(),
        )

    def draw_scene(self, scene: TableScene, prompt: Node, *, aided: bool = True) -> Node:
        idle = scene.gather_after is None
        return [super().draw_scene(scene, prompt, aided=aided), idle and self.grader.draw_timer()]

    def draw_summary(self) -> Node:
        player, live = self.player, self.player.match.live
        over = player.settled and (self.last_deal or live.match.loser is not None)
        if not over or self.grader.busy or self.grader.seat != player.seat:
            return None
        return draw_summary(self.panel.progress, live.deals, player.seat)

    def draw_question(self) -> Node:
        """Out of turn, it is only whether to go on."""
        if self.player.stage is Stage.OWN_TURN:
            return super().draw_question()
        return bar(
            button(_("Play on"), "step", "on" if self.asking else "", primary=True, focus="heir"),
            stop_button() if self.asking else None,
        )

    def draw_last_button(self) -> Node:
        text, empty = _("Last trick"), not self.view.tricks
        return button(text, "last", pressed=self.looking_back, disabled=empty)

    def draw_notes(self, *, reasons: bool = True, sheet: bool = True) -> Node:
        player, view, last = self.player, self.view, _("Last trick")
        scoring = player.settled and player.tell_scoring()
        return [
            self.draw_summary(),
            div(".cs-last", role="group", aria_label=last)[draw_trick_row(view.tricks[-1])]
            if self.looking_back and view.tricks
            else None,
            self.aids.draw(view.trump),
            sheet and draw_sheet(view.ruleset, player.penalties, words.side_names()),
            scoring and fold(_("How it was scored"), "scoring", p[scoring]),
            draw_seen(view),
            self._draw_reasons() if reasons and player.settled else None,
        ]

    def _draw_reasons(self) -> Node:
        """For a deal that is over, since it gives every secret away."""
        moves, tell = self.player.match.live.moves, self.player.tell_move
        tricks = groupby(
            moves, lambda it: isinstance(it.action, Play) and len(it.before.tricks) + 1
        )
        story = [
            [
                strong[_("Trick {n}", n=trick) if trick else _("Calls")],
                ol(".cs-story")[[li[tell(move, reason=True, secrets=True)] for move in part]],
            ]
            for trick, part in tricks
        ]
        why = fold(_("Why they played as they did"), "why", story)
        return any(move.reason for move in moves) and why

    def _banner(self) -> Node:
        if not (self.player.settled and (penalty := self.view.penalty)):
            return None
        side, match = side_of(self.player.seat), self.player.match.live.match
        return [
            strong[words.tell_result(side, penalty, match)],
            draw_shares(self.view),
            [span[line] for line in words.tell_score(match, side)],
        ]
