"""Each rule's title and statement: the first hint of an exercise, and the reference pages."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import NamedTuple

from cardwidgets.game import Game, games, load, rule_ids
from cardwidgets.language import _, current_language
from rules.switches import Switches

FIRST_GAMES = "first-games"
"""What progress files a finished first game under. It is no rule, and practice never asks it."""
GRADED = "graded-deals"
"""The same for the grade of a deal."""
FUNCTIONS = "python"
"""The same for the functions that a learner writes."""
QUESTIONS = "question."
"""The same, with a topic after it, for a teacher's questions."""


class Rule(NamedTuple):
    """A game writes it in English, and `rulebook` translates it."""

    title: str
    statement: str


def is_strategy(rule: str) -> bool:
    """Progress files a game's puzzles under its id and ".strategy", which is no rule either."""
    return rule.endswith(".strategy")


def rule_title(rule: str) -> str:
    """The title, also of an id that progress holds and this release does not know."""
    if is_strategy(rule):
        return _("Puzzles and strategy")
    if rule == FUNCTIONS:
        return _("Functions in Python")
    if rule == FIRST_GAMES:
        return _("First games")
    if rule.startswith(QUESTIONS):
        return rule.removeprefix(QUESTIONS) or _("Question")
    known = rulebook().get(rule)
    return known.title if known else rule


def ruleset_name(name: str) -> str:
    if name == "as-printed":
        return _("Basic rules, with the eldest hand's sweep")
    return _("Basic rules") if name == "basic" else _("Traditional rules")


def game_name(rule: str) -> str:
    """The name of the game that has this id or this rule. An unknown id stands for itself."""
    if f"{rule}.".startswith(QUESTIONS):
        return _("Questions")
    game = games().get(rule.partition(".")[0])
    return game.name() if game else rule


def in_order(rules: Collection[str]) -> tuple[str, ...]:
    """The games' rules as they are taught, and then the topics of questions."""
    topics = sorted(rule for rule in rules if rule.startswith(QUESTIONS))
    return (*(rule for rule in rule_ids() if rule in rules), *topics)


def full_title(rule: str) -> str:
    """With its game, for where the rules of several stand together."""
    return f"{game_name(rule)}: {rule_title(rule)}"


def rulebook() -> Mapping[str, Rule]:
    return _rulebook_in(current_language(), *games().values())


@cache
def _rulebook_in(_language: str, *registered: Game) -> Mapping[str, Rule]:
    rules = {id: rule for game in registered for id, rule in load(game.rulebook).items()}
    return {id: Rule._make(map(_, rule)) for id, rule in rules.items()}


def with_house_rules(ruleset: Switches, switches: Mapping[str, tuple[str, str]]) -> str:
    """`switches` has the words for each, off and on."""
    name = ruleset_name(ruleset.base.name)
    if changes := [switches[switch][on] for switch, on in ruleset.house_rules.items()]:
        return _("{rules}, with house rules: {changes}", rules=name, changes="; ".join(changes))
    return name
