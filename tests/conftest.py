import os
import secrets
from random import Random

import pytest
from hypothesis import settings

from cardwidgets.progress import folders

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# A widget shows a fault in its handler and goes on; in tests the fault must also be raised.
os.environ["CARDSCHOOL_RAISE"] = "1"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test has an empty data folder, so that none touches real progress."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CARDSCHOOL_HOME", str(folder))
    yield folder
    # A process may have only so many files open: 256 on macOS.
    folders._journal_in(folder)._database._disconnect()


@pytest.fixture(autouse=True)
def quick_grades(monkeypatch):
    """Every table grades its deals, and few tests care how well."""
    monkeypatch.setattr("cardwidgets.avinas.rating.grader.SAMPLES", 20)


@pytest.fixture(autouse=True)
def chance(request, monkeypatch):
    """What the course leaves to chance falls the same way in every run of a test.

    `CARDSCHOOL_TEST_SEED=7` tries it another way. Servers and kernels keep their own luck.
    """
    dice = Random(f"{os.environ.get('CARDSCHOOL_TEST_SEED', '')} {request.node.nodeid}")
    seed = Random.seed

    def seed_from_dice(rng, a=None, version=2):
        seed(rng, dice.getrandbits(64) if a is None else a, version)

    monkeypatch.setattr(Random, "seed", seed_from_dice)
    monkeypatch.setattr(secrets, "randbelow", dice.randrange)
    monkeypatch.setattr(secrets, "randbits", dice.getrandbits)
    monkeypatch.setattr(secrets, "choice", dice.choice)
