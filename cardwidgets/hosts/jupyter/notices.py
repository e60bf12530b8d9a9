"""Telling the learner where an update put their edits."""

import json
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from urllib.parse import quote

from cardwidgets.hosts.jupyter.lessons import KeptCopy, WhyKept, write_beside
from cardwidgets.hosts.jupyter.notebooks import KERNELSPEC
from cardwidgets.language import _


def notice(kept: KeptCopy, show: Callable[[str], str] = str) -> str:
    """One sentence or two about `kept`, with each file's name passed through `show`."""
    lesson, copy = show(kept.lesson), show(kept.copy)
    match kept.reason:
        case WhyKept.CORRECTED:
            return _(
                "{lesson} has a new version. Yours, with your edits, is kept as {copy}.",
                lesson=lesson,
                copy=copy,
            )
        case WhyKept.WRITTEN_IN:
            return _(
                "{lesson} stays as you left it, with your code. Its new version is {copy}.",
                lesson=lesson,
                copy=copy,
            )
        case WhyKept.DAMAGED:
            return _(
                "{lesson} could not be read and has been restored. "
                "The damaged file is kept as {copy}.",
                lesson=lesson,
                copy=copy,
            )
        case WhyKept.WITHDRAWN:
            return _(
                "{lesson} is no longer part of the course. It stays because you edited it.",
                lesson=lesson,
            )


def write_notice_page(folder: Path, kept: Sequence[KeptCopy], start: str) -> str:
    """Write the notices as a notebook, since few learners read the terminal. Returns its name."""
    title, onward = _("The lessons have been updated"), _("Go on to the course")
    notices = "\n".join(f"- {notice(each, _link)}" for each in kept)
    text = f"# {title}\n\n{notices}\n\n**[{onward}]({quote(start)})**"
    page = {
        "cells": [{"cell_type": "markdown", "id": "notice", "metadata": {}, "source": text}],
        "metadata": {"title": title, "kernelspec": KERNELSPEC},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    content = json.dumps(page, ensure_ascii=False, indent=1).encode()
    return write_beside(folder / f"update-{date.today()}.ipynb", content).name


def _link(name: str) -> str:
    return f"[`{name}`]({quote(name)})"
