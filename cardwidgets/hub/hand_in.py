"""Write this account's progress to standard output. `collect` runs it as each pupil."""

import sys

from cardwidgets.home import data_home
from cardwidgets.progress import journal

NOT_STARTED = 3
UNREADABLE = 1  # As after any exception.


def main() -> int:
    try:
        (data_home() / "progress.sqlite3").stat()
    except FileNotFoundError:
        return NOT_STARTED
    export = journal().export_all()
    if not journal().readable:
        return UNREADABLE
    sys.stdout.buffer.write(export)
    return 0


if __name__ == "__main__":
    sys.exit(main())
