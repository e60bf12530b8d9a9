"""How soon practice names the misconception of a simulated learner.

Each learner holds one misconception, or none, and answers as it dictates. One time in ten they
slip, and give at random another answer: the right one, or the right one with one thing changed.
The tutor is the practice page's own. It is told the game and the ruleset, and sees the answers.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from cardwidgets.exercises.task import Answer, Pick, Task, selection
from cardwidgets.exercises.tutor import MISCONCEPTIONS, Misconception, Tutor, syllabus

SLIP = 0.1
SECONDS_A_TASK = 20
RULESETS = ("basic", "traditional")


def near_answers(task: Task) -> Iterator[Answer]:
    form, right = task.form(), task.answers()[0]
    either = form.pick is Pick.ONE and not form.preset
    yield right
    for option in form.options:
        cards = () if either or option == "none" else right.cards or form.cards
        yield replace(right, option=option, cards=tuple(sorted(cards)))
    for card in form.cards:
        if form.pick is Pick.ONE:
            yield Answer("" if either else right.option, (card,))
        elif form.pick is Pick.MANY:
            yield selection(list(set(right.cards) ^ {card}), right.option)
        else:
            yield Answer(cards=(card, *(each for each in right.cards if each != card)))
    for index, number in enumerate(right.numbers):
        for changed in (number - 1, number + 1):
            numbers = (*right.numbers[:index], changed, *right.numbers[index + 1 :])
            yield replace(right, numbers=numbers)


def answer_of(belief: Misconception | None, task: Task, rng: Random) -> Answer:
    meant = (belief.answers(task) if belief else ()) or task.answers()
    if rng.random() < SLIP:
        slips = [
            each for each in near_answers(task) if each not in meant and not task.missing(each)
        ]
        return rng.choice(slips or meant)
    return rng.choice(meant)


def first_named(
    belief: Misconception | None, game: str, ruleset: str, seed: str, tasks: int = 10
) -> tuple[Misconception, ...]:
    """What the tutor first names. Naming a wrong one first is a failure, whatever follows."""
    rng = Random(seed)
    tutor = Tutor(syllabus(game, ruleset), ruleset, Random(rng.random()))
    for now in range(0, tasks * SECONDS_A_TASK, SECONDS_A_TASK):
        task, _reason = tutor.choose(now)
        tutor.observe(task, answer_of(belief, task, rng), now)
        if named := tutor.diagnosis.named():
            return named
    return ()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=40, help="a misconception and ruleset")
    parser.add_argument("--tasks", type=int, default=10)
    parser.add_argument("--seed", default="0")
    parser.add_argument("--both-games", action="store_true", help="do not tell it the game")
    options = parser.parse_args()

    def run(belief: Misconception | None, game: str, ruleset: str, times: int) -> list[object]:
        told = "" if options.both_games else game
        seeds = (f"{options.seed} {belief} {game} {ruleset} {n}" for n in range(times))
        return [first_named(belief, told, ruleset, seed, options.tasks) for seed in seeds]

    found = wrong = holders = 0
    for belief in MISCONCEPTIONS.values():
        for ruleset in belief.rulesets:
            named = run(belief, belief.game, ruleset, options.learners)
            found, holders = found + named.count((belief,)), holders + len(named)
            wrong += len(named) - named.count((belief,)) - named.count(())
            print(f"{belief.id:28} {ruleset:12} {named.count((belief,)) / len(named):.0%}")
    sound = [
        named
        for game in ("avinas", "ging")
        for ruleset in RULESETS
        for named in run(None, game, ruleset, 3 * options.learners)
    ]
    print(f"Named within {options.tasks} tasks: {found / holders:.1%} of {holders} (target 90%)")
    print(f"Another named first: {wrong / holders:.1%}")
    print(f"Wrongly pinned: {sum(map(bool, sound)) / len(sound):.1%} of {len(sound)} (target 5%)")


if __name__ == "__main__":
    main()
