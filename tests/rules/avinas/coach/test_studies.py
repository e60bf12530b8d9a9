import pytest

from rules.avinas.coach import studies

NAMES = [
    "first_lead",
    "drawing_trumps",
    "feeding",
    "counting",
    "face_down",
    "knocking",
    "solid_knock",
    "bidding",
    "stopping",
]


@pytest.mark.parametrize("name", NAMES)
def test_a_study_repeats_with_its_seed(name):
    study = getattr(studies, name)
    assert study(count=3, seed=1) == study(count=3, seed=1)


def test_feeding_lost_tricks_costs_points():
    lost = studies.feeding(count=40).opponents_have_won
    assert lost.mean < -2 * lost.error


def test_stopping_pays_only_with_61():
    result = studies.stopping(count=25)
    assert result.with_61.mean > 0 > result.ahead_without_61.mean
