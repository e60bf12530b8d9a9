"""Numbered endings, played with open cards, in which exactly one play makes or stops 61.

A number must mean the same puzzle for ever. So a puzzle depends only on the rules, on exact
values and on `Random.random`, and nothing here may use the other players or the `Idea`s.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from rules.arguments import checked
from rules.avinas import BASIC, Deal, Phase, Ruleset, card_points, ranking
from rules.avinas.actions import Play, history
from rules.avinas.coach import solver
from rules.avinas.dealing import HAND_SIZE, draw_dealer, shuffled_pack
from rules.avinas.scoring import TOTAL_POINTS, WINNING_POINTS
from rules.cards import one_of, side_of

LEARNER = 0


class Theme(Enum):
    """What the one winning play does."""

    FEED_PARTNER = auto()  # Adds points to a trick that partner is winning and will win.
    LEAD = auto()  # Leads the right card, the right way up.
    TAKE_TRICK = auto()  # Beats the opponents' card, and keeps the trick.
    DISCARD = auto()  # Cannot beat the opponents' card, and parts with the right one.
    HOLD_BACK = auto()  # Lets the opponents' card stand, though it could be beaten.


class Difficulty(Enum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


TRICKS_LEFT = {Difficulty.EASY: (2,), Difficulty.MEDIUM: (3,), Difficulty.HARD: (4, 5)}
FEWEST_CARDS = {Difficulty.EASY: 2, Difficulty.MEDIUM: 3, Difficulty.HARD: 3}
"""How many legal cards there must be to choose from."""
_KINDS = tuple((theme, difficulty) for difficulty in Difficulty for theme in Theme)


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Seat 0 is to play in `deal`."""

    number: int
    theme: Theme
    difficulty: Difficulty
    deal: Deal
    solution: Play

    @property
    def declaring(self) -> bool:
        """Whether the task is to make 61, rather than to stop it."""
        return self.deal.declarer in (LEARNER, LEARNER + 2)

    @property
    def target(self) -> int:
        """The card points that the learner's side needs in all."""
        return WINNING_POINTS if self.declaring else TOTAL_POINTS - WINNING_POINTS + 1

    @checked
    def missing_points(self, deal: Deal) -> int:
        return max(0, self.target - deal.points[side_of(LEARNER)])

    @checked
    def most_points(self, deal: Deal) -> int:
        """The learner's side's final card points, with perfect play from a later position."""
        value = solver.value(deal)
        return value if self.declaring else TOTAL_POINTS - value

    def is_on_course(self, deal: Deal) -> bool:
        """Whether the task can still be done in a later position; at the end, whether it was."""
        return self.most_points(deal) >= self.target

    @checked
    def replies(self, deal: Deal) -> tuple[Play, ...]:
        """Perfect play by the other three, up to the learner's next turn or the end."""
        plays = []
        while deal.turn not in (LEARNER, None):
            plays.append(solver.best_play(deal))
            deal = deal.act(plays[-1])
        return tuple(plays)


def puzzle_kind(number: int) -> tuple[Theme, Difficulty]:
    """The kinds come round in a fixed order, so this needs no search."""
    if isinstance(number, bool) or not isinstance(number, int) or number < 1:
        raise ValueError(f"a puzzle's number is a whole number from 1, not {number!r}")
    return _KINDS[(number - 1) % len(_KINDS)]


@checked
def next_puzzle_number(
    after: int = 0, theme: Theme | None = None, difficulty: Difficulty | None = None
) -> int:
    """The first number above `after` with this theme and difficulty; None is any."""
    for number in range(after + 1, after + 1 + len(_KINDS)):
        its_theme, its_difficulty = puzzle_kind(number)
        if theme in (None, its_theme) and difficulty in (None, its_difficulty):
            return number
    raise ValueError(f"no puzzle has theme {theme!r} and difficulty {difficulty!r}")


@checked
def puzzle(number: int, ruleset: Ruleset = BASIC) -> Puzzle:
    """Each ruleset has its own series. Traditional puzzles are unknocked sevens games."""
    theme, difficulty = puzzle_kind(number)
    rng = Random(number)
    while True:
        for deal in _random_positions(ruleset, rng):
            if HAND_SIZE - len(deal.tricks) not in TRICKS_LEFT[difficulty]:
                continue
            if len(deal.legal_cards()) < FEWEST_CARDS[difficulty]:
                continue
            play = _only_winning_play(deal)
            if play and _theme(deal, play) is theme:
                return Puzzle(number, theme, difficulty, _turned_to_learner(deal), play)


def _random_positions(ruleset: Ruleset, rng: Random) -> Iterator[Deal]:
    """The positions of one randomly played deal, for as long as neither side has won it."""
    deal = Deal.from_pack(shuffled_pack(rng), draw_dealer(rng), ruleset)
    while deal.phase is Phase.KNOCKING:
        deal = deal.knock(False)
    while deal.phase is Phase.PLAYING and max(deal.points) < WINNING_POINTS - 1:
        yield deal
        deal = deal.play(one_of(rng, sorted(deal.legal_cards())))


def _only_winning_play(deal: Deal) -> Play | None:
    search = solver.OpenCards(deal)
    wins = [p for p in search.plays() if search.reaches(WINNING_POINTS, p) == search.declarers_turn]
    return wins[0] if len(wins) == 1 else None


def _theme(deal: Deal, play: Play) -> Theme | None:
    assert deal.trick is not None and deal.trump is not None and deal.turn is not None
    order, cards = ranking(deal.trump), deal.trick.cards
    if not cards:
        return Theme.LEAD
    winning = order.winner(cards)
    partners = side_of(deal.trick.seat_of(winning)) == side_of(deal.turn)
    beaters = [card for card in deal.legal_cards() if order.beats(card, cards[winning])]
    if play.card in beaters:
        return Theme.TAKE_TRICK if not partners and _stands(deal, play) else None
    if not partners:
        return Theme.HOLD_BACK if beaters else Theme.DISCARD
    cheapest = min(card_points([card]) for card in deal.legal_cards())
    fed = card_points([play.card]) > cheapest
    return Theme.FEED_PARTNER if fed and _stands(deal, play) else None


def _stands(deal: Deal, play: Play) -> bool:
    """Whether the next player, the only opponent who may be left, cannot take the trick."""
    after = deal.act(play)
    if after.trick is None or not after.trick.cards:
        return True
    assert after.trump is not None
    order, cards = ranking(after.trump), after.trick.cards
    return not any(order.beats(card, cards[order.winner(cards)]) for card in after.legal_cards())


def _turned_to_learner(deal: Deal) -> Deal:
    """The same deal with the table turned, so that the seat to play is the learner's."""
    assert deal.turn is not None
    turned = Deal.from_pack(deal.pack, (deal.dealer - deal.turn + LEARNER) % 4, deal.ruleset)
    for action in history(deal):
        turned = turned.act(action)
    return turned
