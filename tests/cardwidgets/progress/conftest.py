import itertools

import pytest

from cardwidgets.progress import Attempt, Journal

START = 1_700_000_000  # Late in a UTC day.


@pytest.fixture
def attempt():
    """Makes attempts a second apart: by default a clean right answer in practice."""
    clock = itertools.count(START)

    def make(day=0, **fields):
        usual = {"exercise": "practice", "rule": "ging.ging", "task": "A♥ K♥", "answer": "yes"}
        return Attempt(**{**usual, "correct": True, "time": next(clock) + day * 86400, **fields})

    return make


@pytest.fixture
def computer(tmp_path):
    """Opens a journal in a named folder. A second in the same folder is like another kernel."""
    opened = []

    def open_journal(name="here"):
        opened.append(Journal(tmp_path / name))
        return opened[-1]

    yield open_journal
    for one in opened:
        one.close()


@pytest.fixture
def book(computer):
    return computer()
