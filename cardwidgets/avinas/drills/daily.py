"""Five deals a day, the same for everyone, scored against the computer levels."""

from datetime import date
from functools import lru_cache
from itertools import count, islice
from random import Random
from statistics import fmean

from htpy import Node, b, div, h2, p, span

from cardwidgets.avinas.coach.coached import TableCoach
from cardwidgets.avinas.table.levels import LEVELS
from cardwidgets.avinas.table.match import TableMatch
from cardwidgets.avinas.table.match_board import MatchBoard
from cardwidgets.avinas.table.seat import PlayerSeat
from cardwidgets.avinas.table.settings import PACES, TableSettings, pace_names
from cardwidgets.course.catalogue import TODAY_PAGE
from cardwidgets.drawing.controls import bar, button, copy_button, figures, select, text_field
from cardwidgets.formats import Format
from cardwidgets.language import _, solo_names
from cardwidgets.panel import Draft, Event, Panel, Work, timer
from cardwidgets.progress import Journal
from cardwidgets.wording.rulebook import ruleset_name
from rules.avinas import Match, View, coach, record
from rules.avinas.coach.arena import margin_for, play_deal
from rules.avinas.game import LiveGame, Seat
from rules.avinas.ruleset import RULESETS
from rules.pauses import with_pauses
from rules.steps import Steps

RESULTS = Format("avinas-daily", 1)
DEALS = 5
RIVALS = ("beginner", "forgetful", "thumb", "club", "expert")


class _Partner(coach.ClubPlayer):
    def stops(self, view: View, match: Match, rng: Random) -> None:
        """It leaves that to a computer level in South's seat, as it does to a person."""


_OTHERS: dict[int, Seat] = {1: coach.ClubPlayer(), 2: _Partner(), 3: coach.ClubPlayer()}


def daily_numbers(day: date, rules: str) -> list[int]:
    """They are beyond those that a table deals, so nobody meets these cards beforehand."""
    numbers = count(day.toordinal() * 1000 + 500 * (rules != "basic"))
    telling = (n for n in with_pauses(numbers) if _play_matters(n, rules))
    return list(islice(telling, DEALS))


@lru_cache(maxsize=512)
def _play_matters(number: int, rules: str) -> bool:
    """In most deals all the levels would tie. The network is not asked: it may be trained anew."""
    dealt, thumb = record.numbered_deal(number, RULESETS[rules]), coach.RuleOfThumb()
    ends = (play_deal(dealt, [bot, *[thumb] * 3], Random(0)) for bot in (coach.Beginner(), thumb))
    return len({margin_for(end, 0) for end in ends}) > 1


def results(progress: Journal, day: date, rules: str) -> list[list[int]]:
    """For each deal played: the learner's margin of penalties, and then each rival's."""
    return list(RESULTS.read(progress.recall(f"daily.{day}.{rules}")).get("margins", []))


def share_won(margins: list[int]) -> float:
    """Of the comparisons with the rivals. A tie is half."""
    return fmean((margins[0] > other) + (margins[0] == other) / 2 for other in margins[1:])


class DailyDeals(Panel):
    """Each deal is played once, from a score of nothing, with no hint and no undo."""

    opens_alike = True

    def __init__(self, day: date, rules: str) -> None:
        self.key, self.day, self.rules = f"daily.{day}.{rules}", day, rules
        kept, self.margins = self.recall_draft(), results(self.progress, day, rules)
        self.progress.watch(self.key)
        self._settings = TableSettings(pace=TableSettings.recall(self.progress).pace)
        self.board = MatchBoard(self, self._run, TableCoach)
        self.board.grader.seat = 0
        self.name_players(solo_names(self.owner.name, 0))
        self._sit_at(kept if kept.get("place") == len(self.margins) else {})

    def _sit_at(self, kept: Draft) -> None:
        self.place = len(self.margins)
        if self.place < DEALS:
            number = daily_numbers(self.day, self.rules)[self.place]
            fresh = record.Record(RULESETS[self.rules], number=number)
            played = record.loads(kept["record"]) if kept else fresh
            self.match = TableMatch(played, _OTHERS, kept.get("notes", ""))
            self.board.player = PlayerSeat(self.match, 0, self._settings)
            self.board.announce(new_deal=not kept)

    def parts(self) -> list[object]:
        return self.board.parts() if self.place < DEALS else [self.board.grader]

    def state(self) -> object:
        return self.place < DEALS and (self.board.player.decision, self.board.coach.state())

    def draft(self) -> Draft:
        if self.place < len(self.margins) or self.place == DEALS:
            return {}
        text = record.dumps(self.match.record)
        return {"place": self.place, "record": text, "notes": self.match.notes}

    def _run(self, steps: Steps[None]) -> Work[None]:
        yield from self.work(_("The computer players are thinking."), steps)
        if self.match.deal.turn is None and self.place == len(self.margins):
            row = yield from self.work(_("The computer players are thinking."), self._compare())
            self.margins.append(row)
            self.progress.remember(self.key, RESULTS.write(margins=self.margins))
        self.board.announce()

    def _compare(self) -> Steps[list[int]]:
        dealt = record.numbered_deal(self.match.first_number, self.match.ruleset)
        row = [margin_for(self.match.deal, 0)]
        for level in RIVALS:
            game = LiveGame(dealt, [LEVELS[level].player(0), *_OTHERS.values()])
            row.append(margin_for((yield from game.play(Random(0))), 0))
        return row

    def on_step(self, event: Event) -> Work[None]:
        if event.value:
            self.match.live.play_on(0)
        return self._run(self.match.step())

    def on_deal(self, event: Event) -> None:
        self.say("")
        self._sit_at({})
        self.arriving = True

    def on_pace(self, event: Event) -> None:
        self._settings.change({"pace": event.value}, self.progress)

    def draw(self) -> Node:
        if self.place == DEALS:
            return [self.draw_arrival(), self._draw_result(), self.board.grader.draw_timer()]
        board, match = self.board, self.match
        # Four passes end the deal, which a match would replace by itself.
        over = match.deal.turn is None and not match.gathering
        pause = None if over or board.looking_back else match.pause(PACES[self._settings.pace])
        way_on = _("Next deal") if self.place < DEALS - 1 else _("See the result")
        ending = bar(
            button(way_on, "deal", primary=True, focus="heir"),
            board.player.settled and board.coach.draw_afterwards(),
        )
        prompt = ending if over else "" if pause else board.draw_question()
        return board.coach.draw() or [
            self.draw_arrival(),
            div(".cs-meters", data_key="meters")[
                b[_("Deal {n} of {total}", n=self.place + 1, total=DEALS)],
                span[self._squares()],
            ],
            timer("step", pause) if pause else None,
            board.draw_scene(board.scene(pause), prompt),
        ]

    def draw_footer(self) -> Node:
        if self.place == DEALS:
            return None
        pace = select(_("Pace"), "pace", pace_names(), self._settings.pace, "pace")
        return self.board.coach.draw_footer() or [
            self.place < len(self.margins) and self._draw_margins(),
            bar(self.board.draw_last_button(), div(".cs-pace")[pace]),
            self.board.draw_notes(sheet=False),
        ]

    def _squares(self) -> str:
        shares = map(share_won, self.margins)
        return "".join("▲" if each > 0.5 else "▼" if each < 0.5 else "●" for each in shares)

    def _draw_margins(self) -> Node:
        names: list[Node] = [b[_("You")], *(LEVELS[level].name() for level in RIVALS)]
        rows: list[list[Node]] = [
            [name, *(f"{n:+}".replace("-", "−") if n else "0" for n in (*own, sum(own)))]
            for name, own in zip(names, zip(*self.margins, strict=True), strict=True)
        ]
        head = [_("Deal"), *(str(n + 1) for n in range(len(self.margins))), "Σ"]
        about = _(
            "Each computer level played your cards, at the same table. A figure is the other "
            "side's penalty less yours, so more is better. You score for each level that you "
            "beat in a deal, and half for a tie."
        )
        signs = _("▲ marks a deal in which you scored over half, ● just half, and ▼ less.")
        table = figures(head, rows, _("Beside the computer levels"))
        return [table, p(".cs-quiet")[about, " ", signs]]

    def _draw_result(self) -> Node:
        score = f"{self._squares()} {fmean(map(share_won, self.margins)):.0%}"
        line = _(
            "Avinas, the five deals of {day} ({rules}): {score} against the computer levels.",
            day=str(self.day),
            rules=ruleset_name(self.rules),
            score=score,
        )
        link = self.host.link_to_share(TODAY_PAGE, day=self.day, rules=self.rules)
        line += f" {link}" if link else f" #day={self.day}&rules={self.rules}"
        return [
            h2[_("Your score: {score}", score=score)],
            self._draw_margins(),
            text_field(_("A line to share"), "share", line, wide=True, readonly=True),
            bar(copy_button("share")),
        ]
