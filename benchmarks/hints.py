"""How many hints for a card have no idea to give: `python -m benchmarks.hints`.

A hint is asked for at every card that is not forced, in deals played by the levels in turn. Every
other traditional deal has a score near the end of the match.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from rules.avinas import BASIC, TRADITIONAL, Match, Play, Ruleset, View, coach
from rules.avinas.actions import positions
from rules.avinas.coach.arena import play_deal, random_deals
from rules.avinas.coach.expert import advise

TARGET = 0.10


def hints(ruleset: Ruleset, seed: int) -> Iterator[tuple[View, Match, coach.Explanation]]:
    rng = Random(seed)
    learners = cycle((coach.Forgetful(), coach.RuleOfThumb(), coach.ClubPlayer()))
    for number, start in enumerate(random_deals(ruleset, 10**6, rng)):
        match = Match(ruleset)
        if ruleset.rams and number % 2:
            pips = rng.randint(6, 11), rng.randint(6, 11)
            match = Match(ruleset, pips, rng.choice([(0, 0), (2, 0), (0, 2)]))
        end = play_deal(start, [next(learners), *[coach.RuleOfThumb()] * 3], rng)
        for deal in positions(end):
            if deal.turn is not None and len(deal.legal_cards()) > 1:
                hint = coach.finish(advise(view := deal.view(deal.turn), match))
                if isinstance(hint.choice, Play):
                    yield view, match, hint


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=9001)
    options = parser.parse_args()
    for ruleset in (BASIC, TRADITIONAL):
        asked = islice(hints(ruleset, options.seed), options.hints)
        ideas = Counter(hint.idea for _view, _match, hint in asked)
        share = ideas[coach.Idea.BEST_ON_AVERAGE] / options.hints
        print(f"{ruleset.name}: {share:.1%} of {options.hints} have no idea (target {TARGET:.0%})")
        print("  " + ", ".join(f"{idea.name.lower()} {n}" for idea, n in ideas.most_common()))


if __name__ == "__main__":
    main()
