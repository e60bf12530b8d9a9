"""Where a learner's data lives."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_home() -> Path:
    """The folder of all that learners keep. `CARDSCHOOL_HOME` moves it."""
    moved = os.environ.get("CARDSCHOOL_HOME")
    return Path(moved).expanduser().absolute() if moved else user_data_path("cardschool", False)
