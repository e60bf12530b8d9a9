"""Every bot against every other, on the same packs from both sides."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import permutations
from random import Random
from statistics import fmean
from typing import Annotated, NamedTuple

from rules.arguments import checked, wrong_type
from rules.avinas import BASIC, Deal, Match, Ruleset, View, record
from rules.avinas.coach.arena import Estimate, play_deal, random_deals, result_for
from rules.avinas.coach.bots import AnyBot, as_player
from rules.avinas.coach.faults import BotError
from rules.avinas.coach.simple import RandomPlayer
from rules.avinas.player import Decision, Player
from rules.avinas.scoring import TOTAL_POINTS
from rules.cards import side_of
from rules.display import html_of
from rules.steps import Progress, Steps, finish

Bots = Annotated[Mapping[str, AnyBot], 'bots by name, such as {"mine": mine, "thumb": thumb}']


@dataclass(frozen=True, slots=True)
class Row:
    """Averages for one deal, over all rivals. Each pack is one sample."""

    name: str
    points: Estimate
    """Card points taken."""
    margin: Estimate
    """The rivals' pips and rams less the bot's own, so more is better."""
    faults: int
    first_fault: BotError | None = field(default=None, compare=False, repr=False)


class Played(NamedTuple):
    pack: int
    """From 1."""
    names: tuple[str, ...]
    """Of the bot in seats 0 and 2, and of its rival."""
    deal: Deal

    def as_data(self) -> dict[str, object]:
        deal, (bot, rival) = self.deal, self.names
        (points, margin), (rival_points, _margin) = (_score(deal, side) for side in (0, 1))
        return {
            "pack": self.pack,
            "bot": bot,
            "rival": rival,
            "points": points,
            "rival_points": rival_points,
            "margin": margin,
            "declarer": None if deal.declarer is None else self.names[side_of(deal.declarer)],
            "trump": deal.trump and str(deal.trump),
            "record": record.dumps(record.Record(deal.ruleset, (deal,))),
        }


def _score(deal: Deal, side: int) -> tuple[int, int]:
    points, pips, rams = result_for(deal, side)
    return points if deal.penalty else TOTAL_POINTS // 2, pips + rams


@dataclass(frozen=True, slots=True)
class Tournament:
    ruleset: Ruleset
    packs: int
    rows: tuple[Row, ...]
    """Best first."""
    played: tuple[Played, ...] = field(default=(), compare=False)

    _repr_html_ = html_of

    @property
    def results(self) -> list[dict[str, object]]:
        """A dict of plain values for each deal played, as `pandas.DataFrame` takes them."""
        return [each.as_data() for each in self.played]

    def __repr__(self) -> str:
        width = max(len("bot"), *(len(row.name) for row in self.rows))
        lines = [f"{'bot':{width}}  {'card points':>13}  {'margin':>12}  faults"]
        lines += [
            f"{row.name:{width}}  {row.points!s:>13}  {row.margin!s:>12}  {row.faults:6}"
            for row in self.rows
        ]
        lines += [f"First fault of {r.name}: {r.first_fault}" for r in self.rows if r.first_fault]
        return "\n".join(lines)


@checked
def tournament(
    bots: Bots,
    ruleset: Ruleset = BASIC,
    packs: int = 100,
    seed: int = 1,
    *,
    full_game: bool = False,
) -> Tournament:
    """Each bot partners itself. A fault is counted, and a random legal move is made instead.

    Nobody knocks or stops, so that every deal shares out all the card points, which rank the
    bots. In a `full_game` they may, and the margin ranks them.
    """
    return finish(tournament_steps(bots, ruleset, packs, seed, full_game=full_game))


@checked
def tournament_steps(
    bots: Bots,
    ruleset: Ruleset = BASIC,
    packs: int = 100,
    seed: int = 1,
    *,
    full_game: bool = False,
) -> Steps[Tournament]:
    """`tournament`, a pack at a step."""
    for name in bots:
        if not isinstance(name, str):
            raise wrong_type(name, "a bot's name, as text")
    entrants = {name: _Entrant(as_player(bot)) for name, bot in bots.items()}
    if len(entrants) < 2:
        raise ValueError('a tournament needs two bots or more: add "thumb": coach.RuleOfThumb()')
    return _rounds(entrants, ruleset, packs, seed, full_game)


@dataclass
class _Entrant:
    player: Player
    samples: list[tuple[float, float]] = field(default_factory=list)
    faults: int = 0
    first_fault: BotError | None = None

    def decide(self, view: View, match: Match, rng: Random) -> Decision:
        try:
            return self.player.decide(view, match, rng)
        except BotError as fault:
            self._count(fault)
            # A good move in its place would reward a bot for failing.
            return RandomPlayer().decide(view, match, rng)

    def stops(self, view: View, match: Match, rng: Random) -> Decision | None:
        try:
            return self.player.stops(view, match, rng)
        except BotError as fault:
            self._count(fault)
            return None

    def row(self, name: str) -> Row:
        points, margin = map(Estimate.of, zip(*self.samples, strict=True))
        return Row(name, points, margin, self.faults, self.first_fault)

    def _count(self, fault: BotError) -> None:
        self.faults += 1
        self.first_fault = self.first_fault or fault


def _rounds(
    entrants: dict[str, _Entrant], ruleset: Ruleset, packs: int, seed: int, full_game: bool
) -> Steps[Tournament]:
    deals = random_deals(ruleset, packs, Random(int(seed)))
    played: list[Played] = []
    for done, deal in enumerate(deals):
        yield Progress(done, packs)
        results: dict[str, list[tuple[int, int]]] = {name: [] for name in entrants}
        for names in permutations(entrants, 2):
            # Every table gets the same dice, so the order of the entries makes no difference.
            players, rng = [entrants[name] for name in names * 2], Random(f"{seed} {done}")
            ended = play_deal(deal, players, rng, knocks=full_game, stops=full_game)
            played.append(Played(done + 1, names, ended))
            for side, name in enumerate(names):
                results[name].append(_score(ended, side))
        for name, entrant in entrants.items():
            points_taken, margins = zip(*results[name], strict=True)
            entrant.samples.append((fmean(points_taken), fmean(margins)))
    rows = [entrant.row(name) for name, entrant in entrants.items()]
    rows.sort(key=lambda row: (-(row.margin if full_game else row.points).mean, row.faults))
    return Tournament(ruleset, packs, tuple(rows), tuple(played))
