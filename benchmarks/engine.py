"""Random play through the public, validating API, beside RLCard's bridge and OpenSpiel's skat.

Each engine shuffles, deals, bids and plays whole deals; only card plays are counted.
Needs `pip install -e .[bench]`.
"""

import argparse
from collections.abc import Callable
from functools import partial
from importlib import import_module
from random import Random
from statistics import median
from time import process_time

from rules.avinas import BASIC, TRADITIONAL, Deal, Phase, Ruleset, shuffled_pack

TARGET = 1.5

Playout = Callable[[Random], int]
"""Plays one deal at random, and returns the number of cards played."""


def avinas(ruleset: Ruleset, rng: Random) -> int:
    deal, plays = Deal.from_pack(shuffled_pack(rng), 3, ruleset), 0
    while deal.turn is not None:
        if deal.phase is Phase.PLAYING:
            deal = deal.play(rng.choice(deal.legal_cards()))
            plays += 1
        elif deal.phase is Phase.BIDDING:
            deal = deal.bid(rng.choice([None, *deal.legal_bids()]))
        elif deal.phase is Phase.CHOOSING_TRUMP:
            deal = deal.choose_trump(rng.choice(deal.legal_trumps()))
        else:
            deal = deal.knock(rng.random() < 0.5)
    return plays


def rlcard_bridge() -> Playout:
    game = import_module("rlcard.games.bridge.game").BridgeGame()
    card_play = import_module("rlcard.games.bridge.utils.action_event").PlayCardAction

    def playout(rng: Random) -> int:
        game.init_game()
        plays = 0
        while not game.is_over():
            action = rng.choice(game.judger.get_legal_actions())
            game.step(action)
            plays += isinstance(action, card_play)
        return plays

    return playout


def open_spiel_skat() -> Playout:
    game = import_module("pyspiel").load_game("skat")
    cards, discards = 32, 2

    def playout(rng: Random) -> int:
        state, cards_laid = game.new_initial_state(), 0
        while not state.is_terminal():
            action = rng.choice(state.legal_actions())
            cards_laid += action < cards and not state.is_chance_node()
            state.apply_action(action)
        return max(0, cards_laid - discards)

    return playout


def plays_a_second(playout: Playout, seconds: float, rng: Random) -> float:
    plays, start = 0, process_time()
    while (spent := process_time() - start) < seconds:
        plays += playout(rng)
    return plays / spent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=0.5, help="of CPU, per engine and round")
    options = parser.parse_args()
    ours = {f"Avinas, {each.name}": partial(avinas, each) for each in (BASIC, TRADITIONAL)}
    theirs = {"RLCard bridge": rlcard_bridge(), "OpenSpiel skat": open_spiel_skat()}
    engines: dict[str, Playout] = {**ours, **theirs}
    rng = Random(1)
    # Taking turns spreads any change in the machine's load over all the engines.
    rounds = [
        {name: plays_a_second(playout, options.seconds, rng) for name, playout in engines.items()}
        for _ in range(options.rounds)
    ]
    rates = {name: median(each[name] for each in rounds) for name in engines}
    for name, rate in rates.items():
        print(
            f"{name:20} {rate:9,.0f} card plays a second  {rate / rates['RLCard bridge']:5.2f}× "
            f"RLCard  {rate / rates['OpenSpiel skat']:5.2f}× OpenSpiel"
        )
    print(f"target: at least {TARGET}× RLCard")
    return int(min(rates[name] for name in ours) < TARGET * rates["RLCard bridge"])


if __name__ == "__main__":
    raise SystemExit(main())
