"""`sudo hub/collect FOLDER`: everyone's results, in a folder that belongs to the teacher."""

import argparse
import os
import pwd
import sys
from collections.abc import Sequence
from pathlib import Path

from cardwidgets.errors import UserError
from cardwidgets.hub import GROUP
from cardwidgets.hub.collect import Account, collect, members
from cardwidgets.language import LANGUAGES, _, current_language, speaking
from cardwidgets.wording.system import os_reason

COMMAND = "hub/collect"


def main(arguments: Sequence[str] | None = None) -> int:
    # `--lang` is read ahead of the rest, so that the help is in that language too.
    ahead = argparse.ArgumentParser(prog=COMMAND, add_help=False)
    ahead.add_argument("--lang", choices=LANGUAGES, default=current_language())
    with speaking(ahead.parse_known_args(arguments)[0].lang):
        parser = _parser()
        options = parser.parse_args(arguments)
        if options.folder is None:
            parser.print_help(sys.stderr)
            return 1
        try:
            return _run(options.folder, options.group)
        except UserError as error:
            print(error, file=sys.stderr)
        except OSError as error:
            text = _("Cannot use {path}: {cause}.", path=options.folder, cause=os_reason(error))
            print(text, file=sys.stderr)
    return 1


def _parser() -> argparse.ArgumentParser:
    """argparse's own headings are in English, so it is left none to print."""
    parser = argparse.ArgumentParser(
        prog=COMMAND,
        usage=argparse.SUPPRESS,
        description=_("Collect every pupil's progress into a new folder."),
        add_help=False,
    )
    option = parser.add_argument_group(f"sudo {COMMAND} FOLDER").add_argument
    option("folder", metavar="FOLDER", type=Path, nargs="?", help=_("the folder to make"))
    option("--group", default=GROUP, help=_("only the pupils in this Unix group"))
    option("--lang", choices=LANGUAGES, help=_("the language to use"))
    option("-h", "--help", action="help", help=_("show this help"))
    return parser


def _run(folder: Path, group: str) -> int:
    if not _is_root():
        raise UserError(_("Run this with sudo: it has to act as each pupil in turn."))
    # Whatever group is named, a teacher gets the progress of the hub's own users and no others.
    signed_up = members(GROUP)
    pupils = [pupil for pupil in members(group) if pupil in signed_up]
    teacher = Account.of(pwd.getpwuid(int(os.environ.get("SUDO_UID", "0"))))
    results = []
    for result in collect(pupils, folder, teacher):
        results.append(result)
        if not result.file:
            print(f"{result.name}: {result.fault or _('has not started')}", flush=True)
    print(
        _(
            "Collected: {collected} of {pupils}. The files are in {folder}",
            collected=sum(result.file is not None for result in results),
            pupils=len(results),
            folder=str(folder.absolute()),
        )
    )
    return int(any(result.fault for result in results))


def _is_root() -> bool:
    return os.geteuid() == 0


if __name__ == "__main__":
    sys.exit(main())
