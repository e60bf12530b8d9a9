"""Where a learner's data lives."""

import os
import stat
from contextlib import suppress
from pathlib import Path


def data_home() -> Path:
    """The folder of all that learners keep. `CARDSCHOOL_HOME` moves it.

    It is made here, and closed to other accounts, so nothing that is put in it need be.
    """
    if moved := os.environ.get("CARDSCHOOL_HOME"):
        folder = Path(moved).expanduser().absolute()
    else:
        from platformdirs import user_data_path  # Here, since the site has no use for it.

        folder = user_data_path("cardschool", False)
    with suppress(OSError):  # Whatever goes on to use the folder reports that.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        mode = stat.S_IMODE(folder.stat().st_mode)
        if mode & 0o077 and not mode & stat.S_ISVTX:  # A folder such as /tmp is everyone's.
            folder.chmod(mode & ~0o077)
    return folder
