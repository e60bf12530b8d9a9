"""What the Ging trainer deals at each level."""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum
from itertools import chain, islice
from random import Random

from cardwidgets.exercises import Answer, Form
from cardwidgets.ging.exercises.hands import HITS, NEAR_MISSES, Shape, arranged, deal_table
from cardwidgets.ging.exercises.one_hand import FindCombination
from cardwidgets.ging.exercises.showdown import Sweeper
from cardwidgets.language import Message
from rules import ging
from rules.cards import Cards, one_of, shuffled
from rules.ging import Combination
from rules.ging.hands import HAND_SIZE

TrainerTask = FindCombination | Sweeper


class Level(StrEnum):
    PLAIN = "plain"
    TRICKY = "tricky"
    TWO = "two"
    THREE = "three"
    FOUR = "four"

    @property
    def hands(self) -> int:
        return {Level.TWO: 2, Level.THREE: 3, Level.FOUR: 4}.get(self, 1)


def deals(level: Level, rng: Random) -> Iterator[TrainerTask]:
    """Endless tasks. Single hands come from a shuffled bag, so none is long in coming."""
    while True:
        if level.hands > 1:
            hits = one_of(rng, (0, 1, 1, 2, 2, 2))
            yield Sweeper(hands=deal_table(rng, hits, misses=2, players=level.hands))
            continue
        bag = _plain_hands(rng) if level is Level.PLAIN else _tricky_hands(rng)
        yield from (FindCombination(hand=hand) for hand in shuffled(bag, rng))


class NameCombination(FindCombination):
    """For quick play: naming it is enough. It is stored as the task that it shortens."""

    prompt = Message("Which combination counts?")

    def form(self) -> Form:
        return Form(super().form().options)

    def is_right(self, answer: Answer) -> bool:
        return answer.option == self.answers()[0].option


def rush(seed: int) -> Iterator[TrainerTask]:
    """Endless hands, with near misses after the first few."""
    rng = Random(seed)
    return map(_quick, chain(islice(deals(Level.PLAIN, rng), 5), deals(Level.TRICKY, rng)))


def daily_set(day: date) -> list[TrainerTask]:
    """The same for everyone, in every release: it draws on nothing but `Random.random`."""
    rng = Random(day.toordinal())
    lengths = {Level.PLAIN: 3, Level.TRICKY: 4, Level.TWO: 1, Level.THREE: 1, Level.FOUR: 1}
    return [_quick(task) for level, n in lengths.items() for task in islice(deals(level, rng), n)]


def _quick(task: TrainerTask) -> TrainerTask:
    return NameCombination(hand=task.hand) if isinstance(task, FindCombination) else task


def combination_in(task: TrainerTask) -> Combination | None:
    """The combination that decides the task."""
    hands = task.hands if isinstance(task, Sweeper) else (task.hand,)
    held = set(map(ging.combination, hands))
    return next((each for each in Combination if each in held), None)


def _plain_hands(rng: Random) -> list[Cards]:
    hands = [_hand(shapes[0], {1}, rng) for shapes in HITS.values()]
    hands.append(_hand(HITS[Combination.GING][0], {1}, rng))
    return [*hands, _hand(lambda pack: pack[:HAND_SIZE], {0}, rng)]


def _tricky_hands(rng: Random) -> list[Cards]:
    hits = [_hand(shape, {1, 2}, rng) for shapes in HITS.values() for shape in shapes]
    misses = [_hand(shape, {0}, rng) for shapes in NEAR_MISSES.values() for shape in shapes]
    return [*hits, _hand(HITS[Combination.GING][0], {1}, rng), *misses]


def _hand(shape: Shape, combinations: set[int], rng: Random) -> Cards:
    """A hand of this shape that holds one of these numbers of combinations."""
    while True:
        hand = shape(ging.shuffled_pack(rng))
        if len(ging.combinations(hand)) in combinations:
            return arranged(hand)
