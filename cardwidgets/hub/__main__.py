"""`sudo hub/collect FOLDER`: everyone's results, in a folder that belongs to the teacher."""

import argparse
import os
import pwd
import sys
from collections.abc import Sequence
from pathlib import Path

from cardwidgets.cli.parser import Parser, run
from cardwidgets.hub import GROUP
from cardwidgets.hub.collect import collect, members
from cardwidgets.language import _, user_error


def main(arguments: Sequence[str] | None = None) -> int:
    return run(_parser, arguments)


def _parser() -> Parser:
    about = _("Collect every pupil's progress into a new folder.")
    parser = Parser(_collect, prog="sudo hub/collect", description=about)
    parser.add_argument("folder", metavar="FOLDER", type=Path, help=_("the folder to make"))
    parser.add_argument("--group", default=GROUP, help=_("only the pupils in this Unix group"))
    return parser


def _collect(options: argparse.Namespace) -> int:
    if not _is_root():
        raise user_error("Run this with sudo: it has to act as each pupil in turn.")
    # Whatever group is named, a teacher gets the progress of the hub's own users and no others.
    signed_up = members(GROUP)
    pupils = [pupil for pupil in members(options.group) if pupil in signed_up]
    teacher = pwd.getpwuid(int(os.environ.get("SUDO_UID", "0")))
    results = []
    for result in collect(pupils, options.folder, teacher):
        results.append(result)
        if not result.file:
            print(f"{result.name}: {result.fault or _('has not started')}", flush=True)
    print(
        _(
            "Collected: {collected} of {pupils}. The files are in {folder}",
            collected=sum(result.file is not None for result in results),
            pupils=len(results),
            folder=options.folder.absolute(),
        )
    )
    return int(any(result.fault for result in results))


def _is_root() -> bool:
    return os.geteuid() == 0


if __name__ == "__main__":
    sys.exit(main())
