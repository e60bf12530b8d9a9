"""Telling the learner where an update put their edits."""

import json
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from urllib.parse import quote

from cardwidgets.hosts.jupyter.lessons import KeptCopy, write_beside
from cardwidgets.hosts.jupyter.notebooks import KERNELSPEC
from cardwidgets.language import _


def notice(kept: KeptCopy, show: Callable[[str], str] = str) -> str:
    """One sentence or two about `kept`, with each file's name passed through `show`."""
    return kept.words(lesson=show(kept.lesson), copy=show(kept.copy))


def first_page(folder: Path, kept: Sequence[KeptCopy], start: str) -> str:
    """`start`, or a new notebook of notices that leads to it: few learners read the terminal."""
    if not kept:
        return start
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
