"""What the released manual and lessons show goes on working. Nothing else is promised."""

import ast
import inspect
import json
import sys
from enum import Enum
from pathlib import Path
from pkgutil import resolve_name

import pytest
from IPython.core.formatters import DisplayFormatter

from tests.lessons.course import ROOT

SAMPLES = Path(__file__).parents[1] / "samples"
NAMES = dict(map(json.loads, (SAMPLES / "names-v1.jsonl").read_text("utf-8").splitlines()))
CELLS = json.loads((SAMPLES / "code-cells-v1.json").read_text("utf-8"))


def describe(name):
    """A callable's parameters as [name, kind, has a default], and None for anything else."""
    found = resolve_name(name)
    if not callable(found) or (inspect.isclass(found) and issubclass(found, Enum)):
        return None
    try:
        parameters = inspect.signature(found).parameters.values()
    except ValueError:
        return None
    return [[each.name, each.kind.name, each.default is not each.empty] for each in parameters]


def broken_calls(then, now):
    """How a call that fitted the parameters `then` could fail with the parameters `now`."""
    places = {name: (place, kind, optional) for place, (name, kind, optional) in enumerate(now)}
    for place, (name, kind, optional) in enumerate(then):
        new_place, new_kind, new_optional = places.pop(name, (None, None, None))
        if kind == "KEYWORD_ONLY":
            same = new_kind in (kind, "POSITIONAL_OR_KEYWORD")
        else:
            same = new_kind == kind and (new_place == place or kind == "VAR_KEYWORD")
        if not same or (optional and not new_optional):
            yield f"{name} has changed"
    for name, (_place, kind, optional) in places.items():
        if not optional and not kind.startswith("VAR_"):
            yield f"{name} is new and required"


def test_every_released_name_takes_the_calls_that_it_took():
    broken = {}
    for name, then in NAMES.items():
        if name.startswith("cardwidgets.hub.") and sys.platform == "win32":
            continue  # JupyterHub needs Unix.
        try:
            now = describe(name)
        except (ImportError, AttributeError):
            broken[name] = ["gone"]
            continue
        if faults := then and list(broken_calls(then, now or [])):
            broken[name] = faults
    assert broken == {}


@pytest.mark.parametrize(
    ("now", "faults"),
    [
        ([["deal", "POSITIONAL_OR_KEYWORD", True], ["rng", "KEYWORD_ONLY", True]], 0),
        ([["deal", "POSITIONAL_OR_KEYWORD", False]], 1),
        ([["deal", "KEYWORD_ONLY", True]], 1),
        ([["position", "POSITIONAL_OR_KEYWORD", False]], 2),
    ],
)
def test_a_changed_signature_is_noticed(now, faults):
    assert len(list(broken_calls([["deal", "POSITIONAL_OR_KEYWORD", True]], now))) == faults


@pytest.mark.parametrize("name", CELLS)
def test_a_learners_copy_of_a_released_notebook_runs(name, monkeypatch):
    monkeypatch.chdir(ROOT / "tutorials" / "en")
    shown, formatter = [], DisplayFormatter()
    monkeypatch.setattr("sys.displayhook", shown.append)
    scope = {}
    for cell in CELLS[name]:
        for statement in ast.parse(cell).body:
            exec(compile(ast.Interactive([statement]), name, "single"), scope)
    assert shown
    for value in shown:
        if type(value).__module__.startswith("cardwidgets"):
            assert formatter.format(value)[0]["text/html"]
