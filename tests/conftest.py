import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# A widget shows a fault in its handler and goes on; in tests the fault must also be raised.
os.environ["CARDSCHOOL_RAISE"] = "1"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test has an empty data folder, so that none touches real progress."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CARDSCHOOL_HOME", str(folder))
    return folder
