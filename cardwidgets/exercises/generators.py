"""Fresh tasks for any rule."""

from collections.abc import Iterable
from random import Random

from cardwidgets.errors import UserError
from cardwidgets.exercises.task import Task
from cardwidgets.game import game_of, games, load
from rules import IllegalAction
from rules.cards import one_of

MOST_DRAWS = 20_000


def kinds_for(rule: str) -> tuple[type[Task], ...]:
    kinds: Iterable[type[Task]] = map(load, game_of(rule).kinds.values())
    return tuple(kind for kind in kinds if rule in kind.teaches)


def pick_kind(kinds: Iterable[type[Task]], rules: str, rng: Random) -> type[Task]:
    return one_of(rng, [kind for kind in kinds if rules in kind.rulesets])


def generate(rule: str, rng: Random, rules: str = "basic", kind: type[Task] | None = None) -> Task:
    """A task on `rule`, under `rules` unless the rule belongs to the other ruleset alone."""
    rules = game_of(rule).only_in.get(rule, rules)
    kind = kind or pick_kind(kinds_for(rule), rules, rng)
    for _draw in range(MOST_DRAWS):
        task = kind.draw(rng, rules, rule)
        try:
            task.check()
        except (UserError, IllegalAction):
            continue
        if task.rule == rule and task.worth_asking():
            return task
    raise LookupError(f"{kind.kind} gives no task on {rule} under {rules} rules")


def another(task: Task, rng: Random, shown: Task | None = None) -> Task:
    """The same question on cards other than its own, and than those now `shown`."""
    rule = one_of(rng, sorted({task.rule, *task.foils()}))
    while (fresh := generate(rule, rng, task.ruleset, type(task))) in (task, shown):
        pass
    return fresh


def example_task() -> Task:
    """Always the same, for a form that must open on something."""
    game = next(iter(games().values()))
    return generate(game.example_rule or game.rules[0], Random(0))
