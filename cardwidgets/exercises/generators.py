"""Fresh tasks for any rule."""

from collections.abc import Iterable
from random import Random

from cardwidgets.errors import UserError
from cardwidgets.exercises.kinds import KINDS
from cardwidgets.exercises.task import Task, one_of
from rules import RULE_IDS, IllegalAction, ids

MOST_DRAWS = 20_000

_TRADITIONAL_ONLY = ids.AVINAS_TRADITIONAL + ids.GING_TRADITIONAL
_BASIC_ONLY = (
    "avinas.trump-seven",
    "avinas.no-seven",
    "avinas.trump-lead",
    "avinas.face-down",
    "avinas.match",
)


def rules_of(ruleset: str) -> tuple[str, ...]:
    """The ids of the rules that hold in "basic" or "traditional" play."""
    replaced = _TRADITIONAL_ONLY if ruleset == "basic" else _BASIC_ONLY
    return tuple(rule for rule in RULE_IDS if rule not in replaced)


def kinds_for(rule: str) -> tuple[type[Task], ...]:
    return tuple(kind for kind in KINDS.values() if rule in kind.teaches)


def pick_kind(kinds: Iterable[type[Task]], rules: str, rng: Random) -> type[Task]:
    return one_of(rng, [kind for kind in kinds if rules in kind.rulesets])


def generate(rule: str, rng: Random, rules: str = "basic", kind: type[Task] | None = None) -> Task:
    """A task on `rule`, under `rules` unless the rule belongs to the other ruleset alone."""
    if rule in _TRADITIONAL_ONLY or rule in _BASIC_ONLY:
        rules = "basic" if rule in _BASIC_ONLY else "traditional"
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
    while (fresh := generate(rule, rng, task.rules, type(task))) in (task, shown):
        pass
    return fresh
