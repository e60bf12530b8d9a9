"""`cardschool progress export|import FILE`."""

import argparse
import sys
from pathlib import Path

from cardwidgets.cli.parser import AddCommand
from cardwidgets.cli.terminal import metered
from cardwidgets.errors import UserError
from cardwidgets.language import _, ngettext, user_error
from cardwidgets.output import write_output
from cardwidgets.progress import journal, read_export
from cardwidgets.progress.export import file_bytes, in_bulk


def add_commands(command: AddCommand) -> None:
    parser = command("progress", help=_("move progress between computers"))
    action = parser.add_subparsers(required=True, metavar="export|import").add_parser

    export = action("export", run=_export, help=_("write progress to a file"))
    export.add_argument("file", metavar="FILE", type=Path)
    export.add_argument("--learner", metavar="NAME", help=_("only this learner, not everyone"))

    merge = action("import", run=_import, help=_("add the progress in a file to what is here"))
    merge.add_argument("file", metavar="FILE", type=Path)
    merge.add_argument("--learner", metavar="NAME", help=_("give the file's work to this learner"))


def _export(options: argparse.Namespace) -> None:
    learner = _learner_id(options.learner)
    data = journal().export(learner=learner) if learner else journal().export_all()
    if not journal().readable:
        raise user_error("Nothing was exported: the progress database cannot be read.")
    _refuse_to_lose_work(options.file)
    write_output({options.file: data})
    _warn_of_damage()
    print(_("Progress is saved in {file}.", file=options.file))


def _import(options: argparse.Namespace) -> None:
    steps = journal().import_steps(file_bytes(options.file), into=_learner_id(options.learner))
    with in_bulk():
        imported = metered(_("Importing…"), steps)
    _warn_of_damage()
    print(ngettext("Imported {n} new attempt.", "Imported {n} new attempts.", imported.attempts))
    if imported.learners and imported.current not in imported.learners:
        names = [learner.label for learner in imported.learners]
        print(_("To see this work, choose its learner on the start page: {names}.", names=names))


def _learner_id(name: str | None) -> str | None:
    if name is None:
        return None
    if learner := journal().named(name):
        return learner.id
    raise user_error(
        "There is no learner called {name}. The learners here are: {names}.",
        name=name,
        names=[learner.label for learner in journal().learners()],
    )


def _warn_of_damage() -> None:
    if journal().saving and journal().notice:
        print(journal().notice, file=sys.stderr)


def _refuse_to_lose_work(path: Path) -> None:
    """An earlier export may be the last copy of a learner who has since been removed."""
    try:
        old = read_export(file_bytes(path)).learners if path.is_file() else ()
    except UserError:
        return  # `write_output` judges what is no export.
    here = {a.id for one in journal().learners() for a in journal().attempts(learner=one.id)}
    if any(attempt.id not in here for work in old for attempt in work.attempts):
        raise user_error(
            "{file} holds progress that is not on this computer. "
            "Import it first, or choose another name.",
            file=path,
        )
