"""Trains the coach's network by self-play, on one core. It needs clang and the `train` extra.

In each round the network plays some deals, and every move that it could have made is played out.
It then learns to prefer the moves that did better, and beside that to imitate the rule of thumb.
"""

import argparse
from pathlib import Path
from random import Random
from time import process_time

import numpy as np
import torch
from torch import Tensor

from tools.solver import SOURCE
from tools.training.examples import EXAMPLE, MOST_OPTIONS, Examples, SelfPlay
from tools.training.model import BEST, CASUAL, GAIN, Network
from tools.training.muon import Muon

ROUNDS = 8000
DEALS, WATCHED_DEALS = 256, 4
"""In a round. Learning from each deal much more than once would learn its luck."""
STEPS, BATCH, WATCHED_BATCH = 2, 3072, 384
KEPT = 400_000
"""How many of the latest examples of each kind are learnt from."""
HOTTEST, COOLEST = 3, 0.6
"""A move that is worse by this many card points is e times less likely; first and last."""
POINTS_FIRST = 0.7
"""Over this share of the rounds, the reward turns from card points, which vary less, to penalty."""
MATRIX_RATE, OTHER_RATE, DECAY = 0.002, 0.001, 0.03


class Latest:
    """The latest rows that were added."""

    def __init__(self, empty: Examples, rng: np.random.Generator) -> None:
        self.rows, self._added, self._rng = empty, 0, rng

    def add(self, rows: Examples) -> None:
        self.rows[np.arange(self._added, self._added + len(rows)) % len(self.rows)] = rows
        self._added += len(rows)

    def pick(self, count: int) -> Examples:
        return self._rng.integers(min(self._added, len(self.rows)), size=count)


def loss(network: Network, examples: Examples, rewards: Tensor, left: float) -> Tensor:
    """The first `BATCH` examples are the network's own. `left` is the share of rounds to go."""
    heat = COOLEST + (HOTTEST - COOLEST) * left**2
    # Idle units make the network quicker. Asked for at once, that would put out nearly all of them.
    thrift = 0.1 * min(1, 4 * (1 - left))
    scores, legal, activity = network(examples)
    chances = scores[:, :GAIN].masked_fill(~legal[:, None], -1e4).log_softmax(2)

    def centred(values: Tensor) -> Tensor:
        values = values * legal[:BATCH]
        return (values - values.sum(1, True) / legal[:BATCH].sum(1, True)) * legal[:BATCH]

    best, gains = chances[:BATCH, BEST], centred(rewards)
    # A knock is seldom right, so its scores are plain estimates, which rank even hopeless hands.
    knocking = torch.from_numpy(examples["knocking"][:BATCH, None] > 0)
    regret = (~knocking * best.exp() * (heat * best - gains)).sum(1).mean()
    estimates = torch.where(knocking, scores[:BATCH, BEST], scores[:BATCH, GAIN])
    misjudged = (centred(estimates) - gains / 4).square().sum(1).mean()
    taught = torch.from_numpy(examples["chosen"][BATCH:].astype(np.int64))
    unlike = torch.nn.functional.nll_loss(chances[BATCH:, CASUAL], taught)
    return regret + 0.05 * misjudged + 0.5 * unlike + thrift * activity


def train(rounds: int, seed: int, out: Path, clang: str) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    network, play = Network(), SelfPlay(clang, Random(f"training {seed}"))
    matrices = [layer.weight for layer in (network.first, network.second, network.third)]
    others = [network.second.bias, network.third.bias, network.last.weight]
    muon = Muon(matrices, weight_decay=DECAY)
    rates = {muon: MATRIX_RATE, torch.optim.AdamW(others, weight_decay=DECAY): OTHER_RATE}
    own, watched = (Latest(np.zeros(KEPT, EXAMPLE), rng) for _ in range(2))
    rewarded = Latest(np.zeros((KEPT, MOST_OPTIONS), np.float32), rng)
    watched.add(play.watch(50 * WATCHED_DEALS))
    for done in range(1, rounds + 1):
        left = 1 - (done - 1) / rounds
        play.load(network.export())
        examples, rewards = play.practise(DEALS, min(1, done / rounds / POINTS_FIRST))
        own.add(examples)
        rewarded.add(rewards)
        watched.add(play.watch(WATCHED_DEALS))
        for _ in range(STEPS):
            picked = own.pick(BATCH)
            batch = np.empty(BATCH + WATCHED_BATCH, EXAMPLE)
            own.rows.take(picked, out=batch[:BATCH], mode="clip")
            watched.rows.take(watched.pick(WATCHED_BATCH), out=batch[BATCH:], mode="clip")
            network.zero_grad()
            loss(network, batch, torch.from_numpy(rewarded.rows[picked]), left).backward()
            for optimiser, rate in rates.items():
                optimiser.param_groups[0]["lr"] = rate * left * min(1, done / 10)
                optimiser.step()
        if done % 100 == 0 or done == rounds:
            out.write_bytes(network.export())
            print(f"Round {done:,} of {rounds:,}, after {process_time():.0f} s.", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=SOURCE.with_name("weights.bin"))
    parser.add_argument("--clang", default="clang", help="the compiler, such as clang-19")
    train(**vars(parser.parse_args()))


if __name__ == "__main__":
    main()
