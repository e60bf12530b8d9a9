"""Decisions to learn from: the network's, with every move played out, and the rule of thumb's."""

import ctypes
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.avinas import BASIC, TRADITIONAL, Deal, Knock, Match, Phase, Play, Ruleset, shuffled_pack
from rules.avinas.coach import RandomPlayer, RuleOfThumb, encoding
from rules.avinas.coach.stakes import ENDINGS, penalties, worth_of
from rules.avinas.dealing import counting_positions, receiver
from rules.avinas.order import ranking
from rules.cards import Card, Rank, side_of
from tools.solver import SOURCE
from tools.solver_tables import header

INPUTS, MOST_OPTIONS, MOST_DECISIONS = 832, 16, 32
EXAMPLE = np.dtype(
    [
        ("deal", "u4"),
        *((name, "u1") for name in ("seat", "options", "knocking", "chosen")),
        *((name, "u1", MOST_OPTIONS) for name in ("outputs", "endings", "points")),
        ("inputs", "u1", INPUTS),
    ]
)
Examples = NDArray[Any]

# A reward is in card points. Beside the penalty, they tell a near miss from a wide one.
PIP_REWARD, POINT_REWARD, MATCH_PIPS = 12, 0.4, 8
WIDEST_REWARDS = 56
"""Those of a deal for pips are scaled down to this range, or their luck would drown the others."""
SLIPS = 0.03
"""The share of moves made at random, so that the network knows what to do after an error."""
STRONG_HANDS = 0.1
"""The share of declarers who are given a hand near to a knock. Left to chance, few would be."""
CASUAL_SEATS = (0,) * 10 + (0b0101, 0b1010) * 2 + (1, 2, 4, 8)

_THUMB, _RANDOM = RuleOfThumb(), RandomPlayer()


class Start(NamedTuple):
    deal: Deal
    match: Match | None
    """None to play for card points."""
    setup: bytes


class SelfPlay:
    """The module's C code, built for this processor."""

    def __init__(self, clang: str, rng: Random) -> None:
        self._rng = rng
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            Path(folder, "tables.h").write_text(header(), encoding="utf-8")
            source, library = Path(__file__).with_name("selfplay.c"), f"{folder}/selfplay.so"
            flags = ["-O3", "-march=native", "-shared", "-fPIC", "-I", folder, f"-I{SOURCE.parent}"]
            subprocess.run([clang, *flags, str(source), "-o", library, "-lm"], check=True)
            self._code = ctypes.CDLL(library)
        self._code.weights_address.restype = ctypes.c_void_p

    def load(self, weights: bytes) -> None:
        ctypes.memmove(self._code.weights_address(), weights, len(weights))

    def practise(self, deals: int, penalty_share: float) -> tuple[Examples, NDArray[np.float32]]:
        """The decisions of these many deals, and what each move brought the side that chose.

        Where card points are worth having, they make up all of a reward but `penalty_share`.
        """
        starts = [self._start() for _ in range(deals)]
        examples = np.empty(deals * MOST_DECISIONS, EXAMPLE)
        setups, seed = b"".join(each.setup for each in starts), self._rng.getrandbits(63)
        made = self._code.practise(
            setups, deals, ctypes.c_uint64(seed), ctypes.c_float(SLIPS), examples.ctypes
        )
        examples = examples[:made]
        tables = np.array([_rewards(start) for start in starts], np.float32)
        deal, endings = examples["deal"][:, None], examples["endings"]
        knocked = (endings >= len(ENDINGS)).any(axis=1, keepdims=True)
        # A knock is always a matter of the penalty alone.
        for_penalty = knocked | np.array([start.match is not None for start in starts])[deal]
        rewards = for_penalty * tables[deal, endings]
        rewards += ~knocked * tables[deal, -1] * examples["points"]
        rewards += (~knocked * (tables[deal, -1] > 0) * np.float32(1 - penalty_share)) * (
            examples["points"] - rewards
        )
        return examples, rewards * np.where(examples["seat"] % 2, -1, 1).astype("f4")[:, None]

    def watch(self, deals: int) -> Examples:
        """The rule-of-thumb player's decisions. The engine plays these deals."""
        examples, made = np.empty(deals * MOST_DECISIONS, EXAMPLE), 0
        for _ in range(deals):
            deal, match, setup = self._start()
            assert deal.trump is not None
            trump, steps, match = deal.trump, bytearray(), match or Match(deal.ruleset)
            while deal.turn is not None and len(deal.hands[deal.turn]) > 1:
                view = deal.view(deal.turn)
                made_move = taught = _THUMB.decide(view, match, self._rng).action
                if self._rng.random() < 3 * SLIPS:
                    made_move = _RANDOM.decide(view, match, self._rng).action
                assert isinstance(made_move, Play | Knock) and isinstance(taught, Play | Knock)
                signal = encoding.SIGNALS[getattr(made_move, "signal", None)]
                steps += bytes(
                    [encoding.move_of(made_move, trump), signal, encoding.move_of(taught, trump)]
                )
                deal = deal.act(made_move)
            made += self._code.watch(setup, bytes(steps), len(steps) // 3, examples[made:].ctypes)
        return examples[:made]

    def _start(self) -> Start:
        """A deal that is ready for its first knock or lead, under any rules and at any score."""
        rng = self._rng
        ruleset = rng.choices((BASIC, TRADITIONAL, None), (35, 57, 8))[0]
        ruleset = ruleset or Ruleset(BASIC.name, *(rng.random() < 0.5 for _switch in range(3)))
        match: Match | None = _score(ruleset, rng) if rng.random() < 0.2 else _fresh(ruleset)
        while True:
            deal = Deal.from_pack(shuffled_pack(rng), 0, ruleset)
            while deal.turn is not None and deal.trump is None:
                player = _RANDOM if rng.random() < SLIPS else _THUMB
                deal = deal.act(player.decide(deal.view(deal.turn), _fresh(ruleset), rng).action)
            if deal.trump is not None and deal.declarer is not None:
                break
        if deal.phase is Phase.KNOCKING and rng.random() < STRONG_HANDS:
            deal = _strengthened(deal, rng)
        elif rng.random() < (0.35 if deal.phase is Phase.KNOCKING else 0.05):
            match = None
        assert deal.trump is not None and deal.declarer is not None
        contract, casual = (deal.declarer, deal.trump), rng.choice(CASUAL_SEATS)
        hidden = encoding.hidden_part(deal.hands, None, casual, *contract)
        return Start(deal, match, hidden + encoding.public_part(deal.view(0), match, *contract))


def _strengthened(deal: Deal, rng: Random) -> Deal:
    """The cards that set trumps stay where they are. The declarer gets good ones of the rest."""
    assert deal.trump is not None
    trumps, blur = ranking(deal.trump).trumps, rng.uniform(1, 6)

    def weakness(card: Card) -> float:
        plain = len(trumps) if card.rank is Rank.ACE else 2 * len(trumps)
        return rng.gauss(trumps.index(card) if card in trumps else plain, blur)

    pack = list(deal.pack)
    free = [at for at in range(len(pack)) if at not in counting_positions(deal.ruleset)]
    rng.shuffle(free)
    free.sort(key=lambda at: receiver(at, deal.dealer) != deal.declarer)
    for at, card in zip(free, sorted((pack[at] for at in free), key=weakness), strict=True):
        pack[at] = card
    return Deal.from_pack(pack, deal.dealer, deal.ruleset)


@cache
def _fresh(ruleset: Ruleset) -> Match:
    return Match(ruleset)


def _score(ruleset: Ruleset, rng: Random) -> Match:
    """Late in a match."""
    pips = rng.sample([rng.randrange(7, 12), rng.choice([0, *range(12), 9, 10, 11])], 2)
    rams = rng.sample([0, rng.randrange(4) * ruleset.rams], 2)
    return Match(ruleset, (pips[0], pips[1]), (rams[0], rams[1]))


def _rewards(start: Start) -> tuple[float, ...]:
    deal = start.deal
    assert deal.declarer is not None
    rams = deal.phase is Phase.KNOCKING
    return _reward_table(start.match, side_of(deal.declarer), rams)


@cache
def _reward_table(match: Match | None, declarers: int, rams: bool) -> tuple[float, ...]:
    """For the declarers: the reward of each ending, and last that of a card point."""
    endings = penalties(declarers, int(rams))
    worths = [worth_of(each, declarers, match or Match(TRADITIONAL)) for each in endings]
    rewards = [PIP_REWARD * max(-MATCH_PIPS, min(worth, MATCH_PIPS)) * 1.0 for worth in worths]
    rewards += [0] * (len(penalties(0, 1)) - len(rewards))
    if match is None:
        return (*rewards, 1)
    loses_on_purpose = worths[ENDINGS.index((31, 31))] > worths[ENDINGS.index((61, 31))]
    scale = 1 if rams else min(1, WIDEST_REWARDS / (max(rewards) - min(rewards)))
    return tuple(scale * each for each in (*rewards, 0 if loses_on_purpose else POINT_REWARD))
